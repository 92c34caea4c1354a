//! The game ids of Mines in Simon Tatham's Portable Puzzle Collection: `9x9:3,8,mb3214227634531245fe40`.

use std::cmp::Ordering;

use sha1_smol::Sha1;

use super::size_alone;
use crate::grid::{Cell, Setup, Size};
use crate::layout::Layout;
use crate::link::{Foreign, Link, LinkError};

/// What stands before the colon: `9x9`, or `9x9n10` with any further settings.
struct Parameters {
    width: usize,
    height: usize,
    mines: Option<usize>,
}

/// The id, seed or size in a word or an address, if there is one.
pub(super) fn read(word: &str) -> Option<Result<Link, LinkError>> {
    let is_break = |symbol: char| !symbol.is_ascii_alphanumeric();
    let with_rest = word.split_inclusive(is_break).scan(word, |rest, piece| {
        let run = piece.trim_end_matches(is_break);
        let after = &rest[run.len()..];
        *rest = &rest[piece.len()..];
        Some((run, after))
    });
    with_rest.into_iter().find_map(|(run, rest)| game(Parameters::read(run)?, rest))
}

fn game(parameters: Parameters, rest: &str) -> Option<Result<Link, LinkError>> {
    let seed = Some(Err(LinkError::Foreign(Foreign::Seed)));
    match *rest.as_bytes() {
        // An id that was copied before the first click holds only the state of the generator.
        [b'#', ..] | [b':', b'r', b'0'..=b'9', ..] => seed,
        [b':', b'0'..=b'9' | b'm' | b'u', ..] => Some(board(&parameters, &rest[1..])),
        _ => Some(Err(size_alone([parameters.width, parameters.height, parameters.mines?]))),
    }
}

impl Parameters {
    fn read(text: &str) -> Option<Self> {
        let (width, rest) = number(text)?;
        let (height, rest) = number(rest.strip_prefix('x')?)?;
        let mines = rest.strip_prefix('n').and_then(number).map(|(mines, _)| mines);
        (mines.is_some() || rest.is_empty()).then_some(Self { width, height, mines })
    }
}

/// The number that `text` begins with, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn board(parameters: &Parameters, description: &str) -> Result<Link, LinkError> {
    let size = Setup::new(parameters.width, parameters.height, 1).map_err(LinkError::Unplayable)?.size();
    let (first, rest) = first_cell(description, size)?;
    let is_masked = rest.starts_with('m');
    let mut bits = hex_bits(rest.strip_prefix(['m', 'u']).unwrap_or(rest), size)?;
    if is_masked {
        unmask(&mut bits, size.area());
    }
    let layout = Layout::from_bits(size, &bits);
    // An id has no check digits. But only Tatham's program masks an id, and it always starts on a blank, so a
    // masked id that starts elsewhere is damaged.
    let is_bad_start = |first| layout.is_mine(first) || is_masked && layout.number(first) > 0;
    if first.is_some_and(is_bad_start) || parameters.mines.is_some_and(|mines| mines != layout.mine_count()) {
        return Err(LinkError::Mines);
    }
    Link::given(layout, first).map_err(LinkError::Unplayable)
}

/// The `3,8,` that most descriptions begin with, and what follows it.
fn first_cell(description: &str, size: Size) -> Result<(Option<Cell>, &str), LinkError> {
    let place = |text| number(text).and_then(|(place, rest)| Some((place, rest.strip_prefix(',')?)));
    let Some((column, rest)) = place(description) else { return Ok((None, description)) };
    let (row, rest) = place(rest).ok_or(LinkError::CutShort)?;
    let is_on_board = column < usize::from(size.width()) && row < usize::from(size.height());
    is_on_board.then(|| (Some(Cell::new(column as u8, row as u8)), rest)).ok_or(LinkError::FirstCell)
}

/// One bit a cell, from four cells to a digit.
fn hex_bits(text: &str, size: Size) -> Result<Vec<u8>, LinkError> {
    let digits = text.chars().take_while(char::is_ascii_alphanumeric).map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>().ok_or(LinkError::WrongCharacter)?;
    let byte = |pair: &[u32]| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8;
    match digits.len().cmp(&size.area().div_ceil(4)) {
        Ordering::Less => Err(LinkError::CutShort),
        Ordering::Greater => Err(LinkError::ExtraCharacters),
        Ordering::Equal => Ok(digits.chunks(2).map(byte).collect()),
    }
}

/// Undoes Tatham's masking, in which each half of the bytes is the seed of the other half's mask. The bits past the
/// last cell stay zero.
fn unmask(bytes: &mut [u8], cells: usize) {
    let spare_bits = bytes.len() * 8 - cells;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(back, front);
    back.last_mut().into_iter().for_each(|last| *last &= u8::MAX << spare_bits);
    apply_mask(front, back);
}

/// The mask is the SHA-1 digests of the seed followed by "0", by "1", and so on.
fn apply_mask(bytes: &mut [u8], seed: &[u8]) {
    let digest = |count: usize| Sha1::from([seed, count.to_string().as_bytes()].concat()).digest().bytes();
    bytes.iter_mut().zip((0..).flat_map(digest)).for_each(|(byte, mask)| *byte ^= mask);
}
