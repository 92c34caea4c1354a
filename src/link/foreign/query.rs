//! The boards and sizes that other programs put in a query: `?b=0505&m=g0001` and `?board=30x16x99`.

use std::cmp::Ordering;

use super::size_alone;
use crate::grid::{Level, Setup};
use crate::link::{Foreign, Link, LinkError, mines};

pub(super) fn read(word: &str) -> Option<Result<Link, LinkError>> {
    let digits = parameter(word, "b=").filter(|size| size.bytes().all(|byte| byte.is_ascii_digit()));
    if let Some((size, mines)) = digits.zip(parameter(word, "m=")) {
        return Some(board(size, mines));
    }
    let size = size(parameter(word, "board=").unwrap_or(word))?;
    let is_position = parameter(word, "analysis=").is_some();
    Some(Err(if is_position { LinkError::Foreign(Foreign::Position) } else { size_alone(size) }))
}

/// The letters and digits after `name`. A semicolon ends the `&amp;` of a link that was copied from markup.
pub(super) fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let rest = address.split(['?', '&', '#', ';']).find_map(|part| part.strip_prefix(name))?;
    rest.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
}

/// The width, the height and the mine count in `30x16x99`.
pub(super) fn size(text: &str) -> Option<[usize; 3]> {
    let mut numbers = text.splitn(3, 'x').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

fn board(size: &str, mines: &str) -> Result<Link, LinkError> {
    let size = match size.as_bytes() {
        &[level @ b'1'..=b'3'] => Level::ALL[usize::from(level - b'1')].setup().size(),
        digits if matches!(digits.len(), 2 | 4 | 6) => {
            let (width, height) = size.split_at(digits.len() / 2);
            let side = |digits: &str| digits.parse().unwrap_or(0);
            Setup::new(side(width), side(height), 1).map_err(LinkError::Unplayable)?.size()
        }
        _ => return Err(LinkError::WrongCharacter),
    };
    let digits: Option<Vec<u8>> = mines.chars().map(|digit| Some(digit.to_digit(32)? as u8)).collect();
    let digits = digits.ok_or(LinkError::WrongCharacter)?;
    let layout = match digits.len().cmp(&mines::digit_count(size)) {
        Ordering::Less => return Err(LinkError::CutShort),
        Ordering::Greater => return Err(LinkError::ExtraCharacters),
        Ordering::Equal => mines::from_digits(size, &digits).ok_or(LinkError::WrongCharacter)?,
    };
    Link::given(layout, None).map_err(LinkError::Unplayable)
}
