//! A replay's bytes as text that survives a chat program, with their length and a checksum.

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::ReplayError;
use super::base32::is_blank;
use super::cut::first_word;

/// Markdown italicises between underscores, so there are none.
pub(crate) static BASE64: GeneralPurpose =
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
        Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
        Err(_) => panic!("the alphabet is valid"),
    };

/// The length and the checksum each take three bytes, which are four characters.
const FIELD: usize = 3;
/// No real replay is this long. A length this large means that the link was put into lower case.
const IMPOSSIBLE_LENGTH: u32 = 1 << 22;

/// FNV-1a, folded to three bytes.
pub(crate) fn checksum(bytes: &mut dyn Iterator<Item = u8>) -> u32 {
    let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash >> 24 ^ hash) & 0xff_ffff
}

/// The checksum includes the board part, so that a replay cannot be attached to another board.
fn replay_checksum(board_part: &str, body: &[u8]) -> u32 {
    checksum(&mut board_part.bytes().chain(body.iter().copied()))
}

/// The whole link for a replay. It ends on a letter, since Markdown drops punctuation from the end of a link.
pub(super) fn seal(board_part: &str, body: &[u8]) -> String {
    let (length, checksum) =
        ((body.len() as u32).to_be_bytes(), replay_checksum(board_part, body).to_be_bytes());
    format!("{board_part}-{}z", BASE64.encode([&length[1..], &checksum[1..], body].concat()))
}

/// `text` is what follows the board part. Whatever is stuck to its end is ignored.
pub(super) fn open(board_part: &str, text: &str) -> Result<Vec<u8>, ReplayError> {
    read(board_part, text).map_err(|error| read(board_part, first_word(text)).err().unwrap_or(error))
}

fn read(board_part: &str, text: &str) -> Result<Vec<u8>, ReplayError> {
    let mut symbols = text.chars().filter(|&symbol| !is_blank(symbol));
    if symbols.next().ok_or(ReplayError::CutShort)? != '-' {
        return Err(ReplayError::Changed);
    }
    let mut take = |bytes: usize| {
        let length = (bytes * 4).div_ceil(3);
        let text: String = symbols.by_ref().take(length).collect();
        if text.len() < length {
            return Err(ReplayError::CutShort);
        }
        BASE64.decode(text).map_err(|_| ReplayError::Changed)
    };
    let number = |bytes: Vec<u8>| bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
    let (length, expected) = (number(take(FIELD)?), number(take(FIELD)?));
    if length >= IMPOSSIBLE_LENGTH {
        return Err(ReplayError::Changed);
    }
    let body = take(length as usize)?;
    if replay_checksum(board_part, &body) == expected { Ok(body) } else { Err(ReplayError::Changed) }
}
