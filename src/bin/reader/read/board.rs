//! A file's mines as a layout that we can play, and the MBF format, which holds nothing else.

use minesweeper::app::files::{FileFault, Format};
use minesweeper::grid::{Cell, Setup, SetupError};
use minesweeper::layout::Layout;

pub fn setup(width: usize, height: usize, mines: usize) -> Result<Setup, FileFault> {
    Setup::new(width, height, mines).map_err(|error| match error {
        SetupError::Mines { most } => FileFault::Mines { mines, most },
        _ => FileFault::Size { width, height },
    })
}

/// A mine that is off the board, or is there twice, leaves fewer than the file says.
pub fn layout(setup: Setup, mines: impl Iterator<Item = Cell>, format: Format) -> Result<Layout, FileFault> {
    let layout = Layout::new(setup.size(), mines);
    (layout.mine_count() == setup.mines()).then_some(layout).ok_or(FileFault::Damaged(format))
}

/// Any four bytes read as the header of an MBF file.
#[derive(Clone, Copy)]
pub struct Mbf<'a> {
    pub width: usize,
    pub height: usize,
    pub mine_count: usize,
    /// Each mine's column and row.
    places: &'a [u8],
}

impl<'a> Mbf<'a> {
    pub fn split(bytes: &'a [u8]) -> Option<Self> {
        let (&[width @ 1..=u8::MAX, height @ 1..=u8::MAX, high, low], places) = bytes.split_first_chunk()?
        else {
            return None;
        };
        let mine_count = u16::from_be_bytes([high, low]).into();
        Some(Self { width: width.into(), height: height.into(), mine_count, places })
    }

    pub fn is_whole(self) -> bool {
        self.places.len() == 2 * self.mine_count
    }

    pub fn is_cut(self) -> bool {
        self.places.len() < 2 * self.mine_count
    }

    pub fn has_mines_on_board(self) -> bool {
        self.mines().all(|mine| usize::from(mine.column) < self.width && usize::from(mine.row) < self.height)
    }

    fn mines(self) -> impl Iterator<Item = Cell> {
        self.places.as_chunks().0.iter().map(|&[column, row]| Cell::new(column, row))
    }
}

pub fn mbf(bytes: &[u8]) -> Result<Layout, FileFault> {
    let mbf = Mbf::split(bytes).filter(|mbf| !mbf.is_cut()).ok_or(FileFault::CutShort(Format::Mbf))?;
    layout(setup(mbf.width, mbf.height, mbf.mine_count)?, mbf.mines(), Format::Mbf)
}
