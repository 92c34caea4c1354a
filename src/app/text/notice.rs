//! What the notice beside the board needs to show a reason: its marks, and the names of its buttons.

use crate::t;
use crate::tutor::{Badge, Pattern};

/// A mark stands in a text as a private-use character: these first, and then the letters of clues.
const MARKS: [Badge; 7] =
    [Badge::Safe, Badge::Mine, Badge::Guess, Badge::WrongFlag, Badge::Shared, Badge::IfMine, Badge::IfSafe];
const FIRST_MARK: u32 = 0xe000;

pub(super) fn symbol(badge: Badge) -> String {
    let place = match badge {
        Badge::Clue(letter) => u32::from(letter),
        _ => MARKS.iter().position(|&mark| mark == badge).unwrap_or(0) as u32,
    };
    char::from_u32(FIRST_MARK + place).into_iter().collect()
}

fn badge(symbol: char) -> Option<Badge> {
    let place = u32::from(symbol).checked_sub(FIRST_MARK)?;
    let clue = char::from_u32(place).filter(char::is_ascii_uppercase).map(Badge::Clue);
    MARKS.get(place as usize).copied().or(clue)
}

/// Splits a text for the eye into runs of words, each with the mark that follows it.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<Badge>)> {
    let is_mark = |symbol| badge(symbol).is_some();
    text.split_inclusive(is_mark)
        .map(move |piece| (piece.trim_end_matches(is_mark), piece.chars().last().and_then(badge)))
}

pub fn pattern(pattern: Pattern) -> String {
    match pattern {
        Pattern::Corner => t!("pattern-corner"),
        Pattern::OneOne => t!("pattern-one-one"),
        Pattern::OneTwo => t!("pattern-one-two"),
        Pattern::OneTwoOne => t!("pattern-one-two-one"),
        Pattern::OneTwoTwoOne => t!("pattern-one-two-two-one"),
        Pattern::Reduction => t!("pattern-reduction"),
        Pattern::MineCount => t!("pattern-mine-count"),
        Pattern::Suppose => t!("pattern-suppose"),
        Pattern::Guess => t!("pattern-guess"),
    }
}

/// The name of the button that shows the step at this place.
pub fn step_label(place: usize) -> String {
    if place == 0 { t!("offer-first-step") } else { t!("offer-next-step") }
}
