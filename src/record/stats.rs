//! The figures that ranking players judge a game by.

use super::Record;
use crate::game::Move;
use crate::layout::Layout;

/// A game's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The board's 3BV: the fewest clicks that clear it without chords.
    pub bbbv: usize,
    /// How much of the 3BV was cleared.
    pub bbbv_solved: usize,
    /// Presses to open a cell.
    pub left: usize,
    /// Presses to put a flag on or take it off.
    pub right: usize,
    /// Presses on an open cell, to chord.
    pub chords: usize,
    /// How many of all those presses changed nothing.
    pub wasted: usize,
}

impl Record {
    /// The figures as of the last press. A first cell that was opened for the player is no press.
    pub fn stats(&self, layout: &Layout) -> Stats {
        let mut stats = Stats { bbbv: layout.bbbv(), ..Stats::default() };
        let mut game = self.start(Some(layout));
        for press in &self.presses {
            *match press.action {
                Move::Flag(_) => &mut stats.right,
                _ if game.would_chord(press.action) => &mut stats.chords,
                Move::Open(_) => &mut stats.left,
            } += 1;
            stats.wasted += usize::from(!game.play(press.action).changed());
        }
        stats.bbbv_solved = layout.bbbv_solved(&|cell| game.face(cell).is_open());
        stats
    }
}
