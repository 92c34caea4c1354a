//! Bytes as letters and digits alone, so that no name can put punctuation into a link.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;

/// How many digits that many bytes take.
pub(super) fn length(bytes: usize) -> usize {
    (bytes * BLOCK_DIGITS).div_ceil(BLOCK_BYTES)
}

pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        for place in (0..length(block.len()) as u32).rev() {
            text.push(char::from(DIGITS[(number / 62_u64.pow(place) % 62) as usize]));
        }
    }
    text
}

/// `None` for a character that is no digit, or a block whose number is too large for its bytes.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.as_bytes().chunks(BLOCK_DIGITS) {
        let number = block.iter().try_fold(0_u64, |number, symbol| {
            number.checked_mul(62)?.checked_add(DIGITS.iter().position(|digit| digit == symbol)? as u64)
        })?;
        let whole = number.to_be_bytes();
        let (spare, used) = whole.split_at(BLOCK_BYTES - block.len() * BLOCK_BYTES / BLOCK_DIGITS);
        if spare.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
