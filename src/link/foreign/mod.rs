//! What other programs share: boards, which open here, and other things, which are named for what they are.

mod query;
mod tatham;

use super::{Foreign, Link, LinkError};
use crate::grid::Setup;

/// Fewer symbols than this are more likely a date or a number than a position.
const SMALLEST_POSITION: usize = 15;

/// The last link of another program in `text`, if there is one.
pub(super) fn last(text: &str) -> Option<Result<Link, LinkError>> {
    text.split(char::is_whitespace).rev().find_map(|word| query::read(word).or_else(|| tatham::read(word)))
}

/// What the whole of `text` is, where it is no link at all. Parts of such a text can look like a damaged one.
pub(super) fn document(text: &str) -> Option<Foreign> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let has_line = |name: &&str| text.lines().any(|line| line.starts_with(name));
    if text.starts_with("RawVF_Version") || ["Width:", "Height:", "Mines:", "Board:"].iter().all(has_line) {
        return Some(Foreign::RawReplay);
    }
    let rows = text.split_once(char::is_whitespace).filter(|(head, _)| query::size(head).is_some());
    is_position(rows.map_or(text, |(_, rows)| rows)).then_some(Foreign::Position)
}

/// Whether `rows` looks like a drawing of a board. Our links never do: each has a letter that no program uses for a
/// cell.
fn is_position(rows: &str) -> bool {
    let is_cell = |symbol: char| {
        "012345678.*?#_-+!@fhoxFHIOX".contains(symbol) || !symbol.is_ascii() && !symbol.is_alphanumeric()
    };
    let cells = || rows.chars().filter(|&symbol| !symbol.is_whitespace() && !",|\"[]".contains(symbol));
    cells().all(is_cell) && cells().count() >= SMALLEST_POSITION && !cells().all(|it| it.is_ascii_digit())
}

fn size_alone([width, height, mines]: [usize; 3]) -> LinkError {
    Setup::new(width, height, mines)
        .map_or_else(LinkError::Unplayable, |setup| LinkError::Foreign(Foreign::Size(setup)))
}

/// Whether a query or a fragment looks like another program's link. This is only a quick test, which the page can
/// make before it has loaded the code that reads such links.
#[doc(hidden)]
pub fn looks_foreign(address: &str) -> bool {
    let has = |name| query::parameter(address, name).is_some();
    let is_size =
        matches!(address.as_bytes(), [b'#', b'1'..=b'9', b'x', ..] | [b'#', b'1'..=b'9', _, b'x', ..]);
    has("b=") && has("m=") || has("board=") || is_size
}
