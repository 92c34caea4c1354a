//! The table or the ghost of a version 2 link as text, with its length and a checksum.

use super::base32::{Reader, Writer, is_blank};
use super::cut::first_word;
use super::{LinkError, ReplayError, TableError, base62, checksum};

const LENGTH_DIGITS: u32 = 4;
const CHECKSUM_BYTES: usize = 3;

/// What happened to a section on its way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Damage {
    CutShort,
    Changed,
}

/// It covers the board part, so that no section fits another board.
fn checksum_bytes(board_part: &str, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let [_, bytes @ ..] = checksum(&mut board_part.bytes().chain(body.iter().copied())).to_be_bytes();
    bytes
}

/// The length has a check of its own and reads in either case, so a change is not taken for a cut.
pub(super) fn seal(board_part: &str, body: &[u8]) -> String {
    let mut head = Writer::new();
    head.symbol('-');
    head.number(body.len() as u64, LENGTH_DIGITS);
    head.finish() + &base62::encode(&[&checksum_bytes(board_part, body), body].concat())
}

/// `text` starts at the section's hyphen. Whatever follows the section is ignored.
pub(super) fn open(board_part: &str, text: &str) -> Result<Vec<u8>, Damage> {
    read(board_part, text).map_err(|damage| read(board_part, first_word(text)).err().unwrap_or(damage))
}

/// The text from the second section's hyphen. No section has another, so damage to the first hides nothing.
pub(super) fn second(text: &str) -> &str {
    text.match_indices('-').nth(1).map_or("", |(at, _)| &text[at..])
}

fn read(board_part: &str, text: &str) -> Result<Vec<u8>, Damage> {
    let (length, rest) = read_length(text)
        .map_err(|error| if error == LinkError::CutShort { Damage::CutShort } else { Damage::Changed })?;
    let wanted = base62::length(CHECKSUM_BYTES + length);
    let digits: String = rest.chars().filter(|&symbol| !is_blank(symbol)).take(wanted).collect();
    if !digits.bytes().all(|symbol| symbol.is_ascii_alphanumeric()) {
        return Err(Damage::Changed);
    }
    if digits.len() < wanted {
        return Err(Damage::CutShort);
    }
    let mut expected = base62::decode(&digits).ok_or(Damage::Changed)?;
    let body = expected.split_off(CHECKSUM_BYTES);
    if expected == checksum_bytes(board_part, &body) { Ok(body) } else { Err(Damage::Changed) }
}

fn read_length(text: &str) -> Result<(usize, &str), LinkError> {
    let mut reader = Reader::new(text);
    reader.hyphen()?;
    Ok((reader.number(LENGTH_DIGITS)? as usize, reader.check()?))
}

impl From<Damage> for TableError {
    fn from(damage: Damage) -> Self {
        match damage {
            Damage::CutShort => Self::CutShort,
            Damage::Changed => Self::Changed,
        }
    }
}

impl From<Damage> for ReplayError {
    fn from(damage: Damage) -> Self {
        match damage {
            Damage::CutShort => Self::CutShort,
            Damage::Changed => Self::Changed,
        }
    }
}
