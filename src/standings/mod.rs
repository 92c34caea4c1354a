//! Who raced on a board, in what order they came, and the series that the board is a round of.
//!
//! No server keeps the table. Every link carries a copy, and copies merge to the same table in any
//! order. This is the table of version 2 links, and [`crate::group`] has that of version 3.
//!
//! ```
//! use minesweeper::grid::Level;
//! use minesweeper::record::{Marks, Score};
//! use minesweeper::standings::{Name, Racer, RacerId, Table};
//!
//! let branch = |game, name, millis| {
//!     let score = Score::new(Level::Beginner.setup(), 71, millis, Marks::default()).unwrap();
//!     let mut table = Table::default();
//!     table.standings.enter(Racer::new(RacerId::of_game(game), Name::new(name), score, 0));
//!     table
//! };
//! let mut table = branch(1, "Ann", 12_340);
//! table.merge(&branch(2, "Bo", 9_870));
//! assert_eq!(table.standings.place(RacerId::of_game(1)), Some(2));
//!
//! let series = table.next_round().series;
//! assert_eq!((series.round(), series.wins()[0].name.as_str()), (2, "Bo"));
//! ```

mod name;
mod racer;
mod rematch;
mod results;
mod series;

use serde::{Deserialize, Serialize};

pub use name::Name;
pub(crate) use name::is_forbidden;
pub use racer::{Racer, RacerId};
pub use rematch::next_board;
pub use results::{Row, Standings};
pub use series::{Series, Wins};

/// All that is known of the race on one board with one first cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    /// The results on this board.
    pub standings: Standings,
    /// The rounds before it.
    pub series: Series,
}

impl Table {
    /// Takes in another table for the same board. The outcome is the same in any order, and however often.
    pub fn merge(&mut self, other: &Self) {
        self.standings.merge(&other.standings);
        self.series.merge(&other.series);
    }

    /// The table for [`next_board`]: no racer yet, and the series with this round counted.
    #[must_use]
    pub fn next_round(&self) -> Self {
        Self { standings: Standings::default(), series: self.series.next(&self.standings) }
    }
}

/// The first output of SplitMix64 from this seed. Links rest on it.
pub(crate) fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
