//! Where the mouse went during a game. A path is stored apart from the game's record, and is never put in a link.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::grid::Cell;

/// One place of the pointer on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PathPoint {
    /// Pixels from the board's left edge.
    pub x: u16,
    /// Pixels from the board's top edge.
    pub y: u16,
    /// Milliseconds on the game's clock.
    pub millis: u32,
    /// How many presses came before it.
    pub presses: u32,
}

/// The places of the pointer, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointerPath {
    cell_pixels: u8,
    points: Vec<PathPoint>,
}

impl PointerPath {
    /// The side of a cell by which the ranking programs measure a path.
    pub const USUAL_CELL_PIXELS: u8 = 16;
    /// The most points in a path, which is nearly an hour of movement at 60 points a second.
    const MOST_POINTS: usize = 200_000;

    /// An empty path over cells of this side.
    pub fn new(cell_pixels: u8) -> Self {
        Self { cell_pixels: cell_pixels.max(1), points: Vec::new() }
    }

    /// The side of a cell.
    pub fn cell_pixels(&self) -> u8 {
        self.cell_pixels
    }

    /// Every point.
    pub fn points(&self) -> &[PathPoint] {
        &self.points
    }

    /// Adds a point. While the clock stands, only the last one before each press is kept.
    pub fn extend(&mut self, point: PathPoint, is_clock_running: bool) {
        // A right click stops being a press when it turns out to be half of a chord.
        for earlier in self.points.iter_mut().rev().take_while(|it| it.presses > point.presses) {
            earlier.presses = point.presses;
        }
        self.points.pop_if(|last| !is_clock_running && last.presses == point.presses);
        if self.points.len() < Self::MOST_POINTS {
            self.points.push(point);
        }
    }

    /// The points that were recorded before press number `press`, counted from 0.
    pub(crate) fn before(&self, press: usize) -> &[PathPoint] {
        &self.points[..self.points.partition_point(|point| point.presses as usize <= press)]
    }

    /// Where the pointer was at press number `press`, if that was on `cell`.
    pub(crate) fn on_cell(&self, cell: Cell, press: usize) -> Option<PathPoint> {
        let is_within = |pixels: u16, place: u8| pixels / u16::from(self.cell_pixels) == u16::from(place);
        self.before(press)
            .last()
            .copied()
            .filter(|it| is_within(it.x, cell.column) && is_within(it.y, cell.row))
    }

    /// Whether at least half of a game's presses were made where the pointer was.
    pub(crate) fn has_played(&self, record: &Record) -> bool {
        let presses = record.presses.iter().enumerate();
        let under_pointer =
            presses.filter_map(|(place, press)| self.on_cell(press.action.cell(), place)).count();
        2 * under_pointer >= record.presses.len().max(1)
    }
}
