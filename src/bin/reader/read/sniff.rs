//! Telling a file's format from its content. Only RMV and MVF have a signature, so the others are known by a
//! header that makes sense.

use minesweeper::app::files::{FileFault, Format};
use minesweeper::grid::Size;
use minesweeper::link::{self, Foreign, LinkError};

use super::board::Mbf;

const RMV_SIGNATURE: &[u8] = b"*rmv";
const MVF_SIGNATURE: &[u8] = b"\x11\x4d";
/// An AVF file begins with Arbiter's version, and 0.52 is the last.
const LAST_ARBITER: u8 = 52;
const LAST_EVF: u8 = 4;
/// A text says what it is within this much.
const TELLING_BYTES: usize = 16_000;

pub fn format(bytes: &[u8]) -> Result<Format, FileFault> {
    let mbf = Mbf::split(bytes);
    // The surest signs come first: a cut file's weak ones could fit another format.
    match *bytes {
        _ if bytes.starts_with(RMV_SIGNATURE) => Ok(Format::Rmv),
        _ if mbf.is_some_and(|mbf| mbf.is_whole() && mbf.has_mines_on_board()) => Ok(Format::Mbf),
        _ if bytes.starts_with(MVF_SIGNATURE) => Ok(Format::Mvf),
        [version, _, _, _, _, 3..=6, ..] if version == LAST_ARBITER || has_avf_summary(bytes) => {
            Ok(Format::Avf)
        }
        [0..=LAST_EVF, ..] if has_evf_header(bytes) => Ok(Format::Evf),
        [3 | 4, ref rest @ ..] if rest.len() < 7 => Err(FileFault::CutShort(Format::Evf)),
        _ if mbf.is_some_and(is_spoilt_mbf) => Ok(Format::Mbf),
        [0..=9, ..] if has_evf_header(bytes) => Err(FileFault::UnknownVersion(Format::Evf)),
        _ => Err(kind_of_text(bytes)),
    }
}

fn kind_of_text(bytes: &[u8]) -> FileFault {
    match link::parse(&String::from_utf8_lossy(&bytes[..bytes.len().min(TELLING_BYTES)])) {
        Err(LinkError::Foreign(Foreign::RawReplay)) => FileFault::RawReplay,
        Err(LinkError::Foreign(Foreign::Position)) => FileFault::Position,
        _ => FileFault::Foreign,
    }
}

/// After its mines an AVF file has the question marks' setting, a byte, and a summary that begins like `[2|`.
fn has_avf_summary(bytes: &[u8]) -> bool {
    bytes.windows(5).take(1 << 16).any(|five| matches!(five, [17 | 127, _, b'[', b'0'..=b'3', b'|']))
}

fn has_evf_header(bytes: &[u8]) -> bool {
    // Version 0.3 added a byte of settings.
    let ([0..=2, summary, figures @ ..] | [_, summary, _, figures @ ..]) = bytes else { return false };
    let &[rows, columns, high, low, cell_pixels, ..] = figures else { return false };
    let mines = u16::from_be_bytes([high, low]);
    summary & 0b111 == 0 && mines < u16::from(rows) * u16::from(columns) && cell_pixels >= 5
}

/// Whether it has a size that we play, and either the right length or sound mines as far as they go.
fn is_spoilt_mbf(mbf: Mbf<'_>) -> bool {
    let is_likely = Size::new(mbf.width, mbf.height).is_some_and(|size| mbf.mine_count < size.area());
    is_likely && (mbf.is_whole() || mbf.is_cut() && mbf.has_mines_on_board())
}
