//! The board links that other programs share: `?b=0505&m=g0001`.

use std::cmp::Ordering;

use super::{Link, LinkError, mines};
use crate::grid::{Level, Setup};

/// The last such link in `text`, if there is one.
pub(super) fn last(text: &str) -> Option<Result<Link, LinkError>> {
    text.split(char::is_whitespace).rev().find_map(|word| {
        let size = parameter(word, "b=").filter(|size| size.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(read(size, parameter(word, "m=")?))
    })
}

/// The letters and digits after `name`. A semicolon ends the `&amp;` of a link that was copied from markup.
fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let rest = address.split(['?', '&', '#', ';']).find_map(|part| part.strip_prefix(name))?;
    rest.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
}

fn read(size: &str, mines: &str) -> Result<Link, LinkError> {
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
