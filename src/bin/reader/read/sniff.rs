//! Telling a file's format from its content. Only RMV and MVF have a signature, so the others are known by a
//! header that makes sense.

use minesweeper::app::files::{FileFault, Format};
use minesweeper::grid::Size;

use super::board::Mbf;

const RMV_SIGNATURE: &[u8] = b"*rmv";
const MVF_SIGNATURE: &[u8] = b"\x11\x4d";
/// An AVF file begins with Arbiter's version, and 0.52 is the last.
const LAST_ARBITER: u8 = 52;
const LAST_EVF: u8 = 4;
/// Two bytes of settings, one event, the time and a checksum.
const SHORTEST_EARLY_GAME: usize = 2 + 8 + 3 + 10;

/// `None` where it is in none of the binary formats.
pub fn format(bytes: &[u8]) -> Result<Option<Format>, FileFault> {
    let mbf = Mbf::split(bytes);
    // The surest signs come first: a cut file's weak ones could fit another format.
    let format = match *bytes {
        _ if bytes.starts_with(RMV_SIGNATURE) => Ok(Format::Rmv),
        _ if mbf.is_some_and(|mbf| mbf.is_whole() && mbf.has_mines_on_board()) => Ok(Format::Mbf),
        _ if bytes.starts_with(MVF_SIGNATURE) => Ok(Format::Mvf),
        [version, _, _, _, _, 3..=6, ..] if version == LAST_ARBITER || has_avf_summary(bytes) => {
            Ok(Format::Avf)
        }
        _ if is_early_mvf(bytes) => Err(FileFault::UnknownVersion(Format::Mvf)),
        [0..=LAST_EVF, ..] if has_evf_header(bytes) => Ok(Format::Evf),
        [3 | 4, ref rest @ ..] if rest.len() < 7 => Err(FileFault::CutShort(Format::Evf)),
        _ if mbf.is_some_and(is_spoilt_mbf) => Ok(Format::Mbf),
        [0..=9, ..] if has_evf_header(bytes) => Err(FileFault::UnknownVersion(Format::Evf)),
        _ => return Ok(None),
    };
    format.map(Some)
}

/// Up to 0.96, Minesweeper Clone wrote no header. A replay begins as the MBF of a standard level does, and goes on.
fn is_early_mvf(bytes: &[u8]) -> bool {
    let &[width, height, 0, mines, ref rest @ ..] = bytes else { return false };
    let Some((cells, game)) = rest.split_at_checked(2 * usize::from(mines)) else { return false };
    matches!((width, height, mines), (8, 8, 10) | (16, 16, 40) | (30, 16, 99))
        && cells.chunks(2).all(|cell| cell[0] <= width && cell[1] <= height)
        && game.len() >= SHORTEST_EARLY_GAME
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
