//! The links in a pasted chat, and a count of those that were damaged on their way.

use std::collections::BTreeSet;

use super::base32::is_blank;
use super::cut::first_word;
use super::{Link, LinkError, ReplayError, TableError, find};

/// How much of a link follows its board part up to the end of the first checksum, in any version.
const SIGNATURE_CHARS: usize = 18;
/// Two links that end in this many equal characters are one.
const TAIL_CHARS: usize = 16;

/// What a chat holds. A damaged link that has a whole copy in the chat, as a quotation has, is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chat {
    /// Every link that gives a board, in order.
    pub links: Vec<Link>,
    /// How many links are cut short, whether or not they still give a board.
    pub cut: usize,
    /// How many links are damaged in another way.
    pub changed: usize,
}

impl From<Link> for Chat {
    fn from(link: Link) -> Self {
        Self { links: vec![link], ..Self::default() }
    }
}

/// `Some(true)` for a link that is cut short, `Some(false)` for other damage, and `None` for a whole link.
fn fault(link: &Link) -> Option<bool> {
    let ghost = link.replay.as_ref().and_then(|replay| replay.as_ref().err());
    (link.table_error().map(|error| error == TableError::CutShort))
        .or(ghost.map(|&error| error == ReplayError::CutShort))
}

/// The whole links of a chat, by how they begin and end.
#[derive(Default)]
struct WholeLinks<'a> {
    texts: BTreeSet<String>,
    tails: BTreeSet<&'a str>,
}

impl WholeLinks<'_> {
    /// Whether a whole link has the same first `signature` characters as the damaged one in `word`, or the same
    /// ending.
    fn has_copy_of(&self, word: &str, signature: usize) -> bool {
        let head = &word[..word.floor_char_boundary(signature)];
        self.texts.range(head.to_owned()..).next().is_some_and(|whole| whole.starts_with(head))
            || tail(word).is_some_and(|tail| self.tails.contains(tail))
    }
}

fn tail(word: &str) -> Option<&str> {
    word.get(word.len().checked_sub(TAIL_CHARS)?..)
}

pub(super) fn read(text: &str) -> Chat {
    let found: Vec<_> = find::sound_boards(text).map(|found| (found.link(), found)).collect();
    let mut whole = WholeLinks::default();
    for (_, found) in found.iter().filter(|(link, _)| !link.is_damaged()) {
        whole.texts.insert(found.text.chars().filter(|&symbol| !is_blank(symbol)).collect());
        whole.tails.extend(tail(first_word(found.text)));
    }
    let mut chat = Chat::default();
    let mut count = |is_cut| *(if is_cut { &mut chat.cut } else { &mut chat.changed }) += 1;
    for (word, error) in find::damaged_boards(text) {
        if !whole.has_copy_of(word, usize::MAX) {
            count(error == LinkError::CutShort);
        }
    }
    let is_kept = |(link, found): &(Link, find::Found<'_>)| {
        let Some(is_cut) = fault(link) else { return true };
        let signature = found.text.len() - found.rest.len() + SIGNATURE_CHARS;
        let is_copy = whole.has_copy_of(first_word(found.text), signature);
        if !is_copy {
            count(is_cut);
        }
        !is_copy
    };
    chat.links = found.into_iter().filter(is_kept).map(|(link, _)| link).collect();
    chat
}
