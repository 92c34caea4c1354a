//! A section is a part of a link that follows the board part: the table, or the ghost. It has its own length and
//! checksum, so that damage to it leaves the parts before it readable.

use super::base32::{DigitReader, DigitWriter, is_blank};
use super::cut::first_word;
use super::{LONGEST_RUN, LinkError, ReplayError, TableError, base62, checksum};

const LENGTH_DIGITS: u32 = 4;
const CHECKSUM_BYTES: usize = 3;

/// Whether a section has a hyphen after every [`LONGEST_RUN`] digits. Version 3 does, and version 2 does not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hyphens {
    Absent,
    Present,
}

impl Hyphens {
    fn has_hyphen_before(self, place: usize) -> bool {
        self == Self::Present && place > 0 && place.is_multiple_of(LONGEST_RUN)
    }
}

/// What happened to a section on its way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Damage {
    CutShort,
    Changed,
}

/// The checksum includes the board part, so that a section cannot be attached to another board.
fn checksum_bytes(board_part: &str, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let [_, bytes @ ..] = checksum(&mut board_part.bytes().chain(body.iter().copied())).to_be_bytes();
    bytes
}

/// Writes a version 3 section. Its length has its own check and can be read in either letter case, so that a
/// changed link is not reported as cut short.
pub(super) fn seal(board_part: &str, body: &[u8]) -> String {
    let mut head = DigitWriter::new();
    head.symbol('-');
    head.number(body.len() as u64, LENGTH_DIGITS);
    let mut text = head.finish();
    for (place, digit) in base62::encode(&[&checksum_bytes(board_part, body), body].concat()).char_indices() {
        text.extend(Hyphens::Present.has_hyphen_before(place).then_some('-'));
        text.push(digit);
    }
    text
}

/// `text` starts at the section's hyphen. It gives the body, and the text after the section.
pub(super) fn open<'a>(
    board_part: &str,
    text: &'a str,
    hyphens: Hyphens,
) -> Result<(Vec<u8>, &'a str), Damage> {
    let read = |text| read(board_part, text, hyphens);
    read(text).map_err(|damage| read(first_word(text)).err().unwrap_or(damage))
}

/// The text from the start of a version 2 link's second section. It is found by its hyphen, so it can be read even
/// if the first section is damaged.
pub(super) fn second(text: &str) -> &str {
    text.match_indices('-').nth(1).map_or("", |(at, _)| &text[at..])
}

fn read<'a>(board_part: &str, text: &'a str, hyphens: Hyphens) -> Result<(Vec<u8>, &'a str), Damage> {
    let (length, rest) = read_length(text)
        .map_err(|error| if error == LinkError::CutShort { Damage::CutShort } else { Damage::Changed })?;
    let (mut rest, mut digits) = (rest.chars(), String::new());
    let mut next = |fits: fn(&char) -> bool| {
        Some(rest.find(|&symbol| !is_blank(symbol)).ok_or(Damage::CutShort)?)
            .filter(fits)
            .ok_or(Damage::Changed)
    };
    for place in 0..base62::length(CHECKSUM_BYTES + length) {
        if hyphens.has_hyphen_before(place) {
            next(|&symbol| symbol == '-')?;
        }
        digits.push(next(char::is_ascii_alphanumeric)?);
    }
    let mut expected = base62::decode(&digits).ok_or(Damage::Changed)?;
    let body = expected.split_off(CHECKSUM_BYTES);
    if expected == checksum_bytes(board_part, &body) {
        Ok((body, rest.as_str()))
    } else {
        Err(Damage::Changed)
    }
}

fn read_length(text: &str) -> Result<(usize, &str), LinkError> {
    let mut reader = DigitReader::new(text);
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
