//! How a game counts in a race.
//!
//! The sender of a link opens the first cell while their clock runs, but a friend can study that opening before
//! theirs starts. To be fair to both, a race is timed from the first move after the opening.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{MAX_MILLIS, Marks, Record};
use crate::game::State;
use crate::grid::{Setup, Size};
use crate::layout::Layout;

/// The result of a finished game.
///
/// ```
/// use minesweeper::grid::Level;
/// use minesweeper::record::{Marks, Score};
///
/// let score = |opened, millis| Score::new(Level::Beginner.setup(), opened, millis, Marks::default()).unwrap();
/// let (slow_win, quick_loss) = (score(71, 60_000), score(70, 5_000));
/// assert!(slow_win.won && slow_win.compare(quick_loss).is_gt());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[non_exhaustive]
pub struct Score {
    /// Whether the game was won.
    pub won: bool,
    /// How many safe cells were opened.
    pub opened: usize,
    /// Milliseconds from the first move after the opening to the end.
    pub race_millis: u32,
    /// How the game was played, such as with a pause or a hint.
    pub marks: Marks,
}

impl Score {
    /// The result of opening that many safe cells, which is a win where they are all. `None` where no
    /// game on `setup` has these figures.
    pub fn new(setup: Setup, opened: usize, race_millis: u32, marks: Marks) -> Option<Self> {
        let safe = setup.safe_cells();
        let is_possible = (1..=safe).contains(&opened) && race_millis <= MAX_MILLIS;
        is_possible.then_some(Self { won: opened == safe, opened, race_millis, marks })
    }

    /// `Greater` where this is the better result on the same board. A win beats a loss, two wins
    /// compare by time, in the hundredths that players see, and two losses by progress.
    pub fn compare(self, other: Self) -> Ordering {
        if self.won && other.won {
            (other.race_millis / 10).cmp(&(self.race_millis / 10))
        } else {
            (self.won, self.opened).cmp(&(other.won, other.opened))
        }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    won: bool,
    opened: usize,
    race_millis: u32,
    marks: Marks,
}

impl TryFrom<Unchecked> for Score {
    type Error = &'static str;

    fn try_from(Unchecked { won, opened, race_millis, marks }: Unchecked) -> Result<Self, Self::Error> {
        let is_possible =
            (1..usize::from(Size::MAX_SIDE).pow(2)).contains(&opened) && race_millis <= MAX_MILLIS;
        is_possible.then_some(Self { won, opened, race_millis, marks }).ok_or("no game has this score")
    }
}

impl Record {
    /// The first press after the opening that changed a cell.
    pub(crate) fn first_move(&self, layout: &Layout) -> Option<usize> {
        let mut game = self.start(Some(layout));
        self.presses.iter().position(|press| {
            let was_open = game.state() != State::Ready;
            game.play(press.action).changed() && was_open
        })
    }

    /// The clock when the race began.
    fn race_start(&self, layout: &Layout) -> Option<u32> {
        Some(self.presses[self.first_move(layout)?].millis)
    }

    /// The result. There is none for a game under way, or one that its first cell won.
    pub fn score(&self, layout: &Layout) -> Option<Score> {
        let race_millis = self.millis().saturating_sub(self.race_start(layout)?);
        let game = self.game_after(usize::MAX, Some(layout));
        let won = game.state() == State::Won;
        game.state().is_over().then(|| Score { won, opened: game.opened(), race_millis, marks: self.marks })
    }

    /// Each race time at which more safe cells opened, with how many were open then.
    pub(crate) fn progress(&self, layout: &Layout) -> Vec<(u32, usize)> {
        let start = self.race_start(layout).unwrap_or(0);
        let mut game = self.start(Some(layout));
        let mut points = Vec::new();
        for press in &self.presses {
            if !game.play(press.action).opened().is_empty() {
                points.push((press.millis.saturating_sub(start), game.opened()));
            }
        }
        points
    }
}
