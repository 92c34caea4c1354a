//! Finding links among other words, in time that is linear in the text.

use percent_encoding::percent_decode_str;

use super::board::{self, BoardPart};
use super::cut::first_word;
use super::{Link, LinkError, read_link};

/// More bytes than any board part has. This limits how far a damaged one is read to find out what is wrong.
const BOARD_PART_BYTES: usize = 600;
/// More than any link that the page copies.
const LINK_BYTES: usize = 2000;
/// More than any board part takes up to its second hyphen.
const HEAD_BYTES: usize = 64;

/// A place where a link could begin: a run of letters and digits, and all the text after it.
#[derive(Clone, Copy)]
struct Start<'a> {
    text: &'a str,
    /// Only punctuation or white space lies between a hash sign and here, as in an address.
    after_hash: bool,
}

/// Undoes percent-encoding, and a mail's quoting of each line. A link that passed through a redirect can be encoded
/// twice.
pub(super) fn decode(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    twice.split_inclusive('\n').map(|line| line.trim_start_matches(['>', ' '])).collect()
}

fn starts(text: &str) -> impl Iterator<Item = Start<'_>> {
    let (mut in_word, mut after_hash) = (false, false);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let was_in_word = std::mem::replace(&mut in_word, byte.is_ascii_alphanumeric());
        let start = (in_word && !was_in_word).then(|| Start { text: &text[at..], after_hash });
        after_hash = !in_word && (after_hash || byte == b'#');
        start
    })
}

/// A link whose board part is sound. Its sections are yet to be read.
pub(super) struct Found<'a> {
    pub part: BoardPart,
    /// `text` runs from the link's start to the next link. `rest` is the part of that after the board part.
    pub text: &'a str,
    pub rest: &'a str,
    after_hash: bool,
}

impl Found<'_> {
    pub fn link(&self) -> Link {
        read_link(&self.part, self.rest)
    }
}

/// The first link that is part of an address, or else the first bare code.
pub(super) fn first(text: &str) -> Option<Found<'_>> {
    sound_boards(text).min_by_key(|found| !found.after_hash)
}

pub(super) fn sound_boards(text: &str) -> impl Iterator<Item = Found<'_>> {
    let mut found = starts(text).filter_map(|start| Some((start, board::read(start.text).ok()?))).peekable();
    std::iter::from_fn(move || {
        let (Start { text, after_hash }, (part, rest)) = found.next()?;
        // Each link ends where the next begins, whatever length it claims, so no text is read over and over.
        let later = found.peek().map_or(0, |(next, _)| next.text.len()).min(rest.len());
        Some(Found { part, text: &text[..text.len() - later], rest: &rest[..rest.len() - later], after_hash })
    })
}

/// Each word that begins as a link does and gives no board, with what is wrong with it.
pub(super) fn damaged_boards(text: &str) -> impl Iterator<Item = (&str, LinkError)> {
    // A tag such as "#b1" is no link.
    let links =
        starts(text).filter(|start| looks_like_link(start) && start.text.as_bytes().get(3) == Some(&b'-'));
    links
        .filter_map(|start| Some((error_at(start.text)?, start.text)))
        .map(|(error, text)| (word_within(text, LINK_BYTES), error))
}

/// What is wrong with the text that is most like a link: an address before a bare code, then one from
/// a newer release, then the last.
pub(super) fn most_telling_error(text: &str) -> Option<LinkError> {
    let errors = starts(text)
        .filter(looks_like_link)
        .filter_map(|start| Some((start, board::read(start.text).err()?)));
    let best = errors.max_by_key(|(start, error)| (start.after_hash, matches!(error, LinkError::Newer(_))));
    error_at(best?.0.text)
}

/// What is wrong with `text` where nothing in it begins as a link does. It is a damaged link only where the rest has
/// a code's shape, or where a cut has left just its first letter.
pub(super) fn plain_error(text: &str) -> LinkError {
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
    let has_shape = matches!(fragment, "b" | "f" | "r" | "t")
        || fragment.split('-').skip(1).any(|part| part.len() == board::CODE_DIGITS as usize);
    let start = starts(fragment).next().filter(|_| has_shape);
    start.and_then(|start| error_at(start.text)).unwrap_or(LinkError::NotABoard)
}

fn looks_like_link(start: &Start<'_>) -> bool {
    let head: Vec<u8> = start.text.bytes().take(4).map(|byte| byte.to_ascii_lowercase()).collect();
    match head[..] {
        [b'b' | b'f' | b'r', b'1', ref rest @ ..] | [b'r' | b't', b'2' | b'3', ref rest @ ..] => {
            // Another site's "#t3_abc" is no link, but ours may be cut or changed within its head.
            let may_be_ours = |word: &str| word.len() <= 3 || word.contains('-');
            matches!(rest, [b'a'..=b'z', b'-'])
                || start.after_hash && may_be_ours(word_within(start.text, HEAD_BYTES))
        }
        // Words such as "b2b-sales" begin this way too, but a bare code has a second hyphen.
        [b'a'..=b'z', b'2'..=b'9', b'a'..=b'z', b'-'] => {
            start.after_hash || word_within(start.text, HEAD_BYTES).matches('-').count() > 1
        }
        _ => false,
    }
}

fn error_at(text: &str) -> Option<LinkError> {
    let error = board::read(text).err()?;
    let is_cut = matches!(error, LinkError::WrongCharacter | LinkError::Check | LinkError::ExtraCharacters)
        && board::read(word_within(text, BOARD_PART_BYTES)).err() == Some(LinkError::CutShort);
    Some(if is_cut { LinkError::CutShort } else { error })
}

fn word_within(text: &str, bytes: usize) -> &str {
    first_word(&text[..text.floor_char_boundary(bytes)])
}
