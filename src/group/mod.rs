//! A group's results on up to seven boards: one match of rematches, or one week of dailies.
//!
//! No server keeps the table. Every link carries a copy, and copies merge to the same table in any order,
//! because scores are derived from results and never merged. `docs/links.md` specifies the rules.
//!
//! ```
//! use minesweeper::group::{Entry, Group, Nickname};
//! use minesweeper::link;
//! use minesweeper::record::{Marks, Score};
//!
//! let link = link::parse("f1b-00000002-018N2")?;
//! let branch = |game, name, millis| {
//!     let score = Score::new(link.board.setup, 71, millis, Marks::default()).unwrap();
//!     let mut group = Group::new(link.board, link.first.unwrap());
//!     group.insert(Entry::new(game, Nickname::new(name), score, 0));
//!     group
//! };
//! let mut group = branch(1, "Ann", 12_340);
//! group.merge(&branch(2, "Bo", 9_870));
//! let leader = &group.totals()[0];
//! assert_eq!((leader.name.as_str(), leader.sum), ("Bo", 1));
//! # Ok::<(), link::LinkError>(())
//! ```

mod entry;
mod nickname;
mod round;
mod totals;

pub use entry::Entry;
pub(crate) use entry::EntryId;
pub use nickname::Nickname;
pub use round::{Placed, Round};
pub use totals::{Note, NoteKind, Total};

use crate::daily::Day;
use crate::deal::{Board, Kind};
use crate::grid::Cell;

/// The rounds of a match, and the days of a week.
pub const ROUNDS: usize = 7;

/// Which boards a group's rounds are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Rematches, known by the first board and its first cell.
    Match(Board, Cell),
    /// The dailies from Monday to Sunday, as [`Day::week_and_weekday`] numbers the week.
    Week(u32),
}

/// The results of one match or week, as seen from the board in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub(crate) span: Span,
    pub(crate) in_play: usize,
    pub(crate) rounds: [Round; ROUNDS],
    pub(crate) note: Option<Note>,
    pub(crate) is_partial: bool,
}

impl Group {
    /// An empty table: the week of a daily, or else the match that begins with this board.
    pub fn new(board: Board, first: Cell) -> Self {
        if let Some(day) = Day::of(board).filter(|day| day.first() == first) {
            let (week, weekday) = day.week_and_weekday();
            return Self::empty(Span::Week(week), weekday);
        }
        // Ordinary boards follow a given one, and their links must name the same match.
        let kind = if board.kind == Kind::Given { Kind::Ordinary } else { board.kind };
        Self::empty(Span::Match(Board { kind, ..board }, first), 0)
    }

    pub(crate) fn empty(span: Span, in_play: usize) -> Self {
        Self { span, in_play, rounds: Default::default(), note: None, is_partial: false }
    }

    /// Which match or week this is.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Which round is in play, from 0. In a week, Monday is 0.
    pub fn in_play(&self) -> usize {
        self.in_play
    }

    /// The results on each board.
    pub fn rounds(&self) -> &[Round; ROUNDS] {
        &self.rounds
    }

    /// The results on the board in play.
    pub fn round(&self) -> &Round {
        &self.rounds[self.in_play]
    }

    /// How the match or week before this one ended. It is only shown, and adds to nobody's total.
    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// Whether some of the table was left out to make its link fit in a message.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// Every result, with its round.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(place, round)| round.entries().iter().map(move |entry| (place, entry)))
    }

    /// Adds a result on the board in play, or merges it with the copy that is here.
    pub fn insert(&mut self, entry: Entry) {
        self.rounds[self.in_play].insert(entry);
    }

    /// Renames the results that `is_chosen`. The new name wins any merge with an earlier copy.
    pub fn rename(&mut self, name: &Nickname, is_chosen: impl Fn(&Entry) -> bool) {
        self.rounds.iter_mut().for_each(|round| round.rename(name, &is_chosen));
    }

    /// Takes in another table of the same match or week, and ignores any other. The outcome is the same in any
    /// order, and however often.
    pub fn merge(&mut self, other: &Self) {
        if self.span == other.span {
            self.merge_results(other, |_| true);
            self.note = self.note.take().max(other.note.clone());
            self.is_partial |= other.is_partial;
        }
    }

    pub(crate) fn merge_results(&mut self, other: &Self, is_wanted: impl Fn(&Entry) -> bool) {
        for (round, entry) in other.entries().filter(|(_, entry)| is_wanted(entry)) {
            self.rounds[round].insert(entry.clone());
        }
    }

    /// This table with only the results that are wanted, and no note.
    pub(crate) fn only(&self, is_wanted: impl Fn(&Entry) -> bool) -> Self {
        let mut part = Self::empty(self.span, self.in_play);
        part.merge_results(self, is_wanted);
        part
    }

    /// This table, moved into the match or week of `other` so that the two can merge. Someone who played a rematch
    /// from its bare code has started another match on the same board, and then only that board's results are kept.
    /// `None` where the tables have neither a match nor a board in common.
    pub(crate) fn fitted_to(&self, other: &Self, is_on_same_board: bool) -> Option<Self> {
        if self.span == other.span {
            return Some(Self { in_play: other.in_play, ..self.clone() });
        }
        let mut fitted = Self::empty(other.span, other.in_play);
        fitted.rounds[other.in_play] = self.round().clone();
        is_on_same_board.then_some(fitted)
    }

    /// The table for a rematch on this board, which [`next_board`](crate::deal::next_board) gives. After a daily or a
    /// seventh round, the rematch starts a new match.
    pub fn followed_by(&self, board: Board, first: Cell) -> Self {
        match self.span {
            Span::Match(..) if self.in_play + 1 < ROUNDS => {
                Self { in_play: self.in_play + 1, ..self.clone() }
            }
            Span::Match(..) => Self { note: Note::of_ending(self), ..Self::new(board, first) },
            Span::Week(_) => Self::new(board, first),
        }
    }

    /// The table for the daily board of `day`. In this table's own week it has the same results, and in the next
    /// week it is empty, with a note of how this one ended. `None` for any other week, and for a match.
    pub fn on_day(&self, day: Day) -> Option<Self> {
        let (Span::Week(own_week), (week, weekday)) = (self.span, day.week_and_weekday()) else {
            return None;
        };
        match week.checked_sub(own_week)? {
            0 => Some(Self { in_play: weekday, ..self.clone() }),
            1 => Some(Self { note: Note::of_ending(self), ..Self::empty(Span::Week(week), weekday) }),
            _ => None,
        }
    }

    /// Drops the least important item, to shorten a link, and says whether there was one. The note goes first, then
    /// the worst result on the fullest of the other boards, and last the worst result on the board in play for
    /// which `keep` is false.
    pub fn shed(&mut self, keep: impl Fn(&Entry) -> bool) -> bool {
        let others = (0..ROUNDS).filter(|&round| round != self.in_play);
        let fullest = others.max_by_key(|&round| self.rounds[round].entries().len()).unwrap_or_default();
        let has_shed = self.note.take().is_some()
            || self.rounds[fullest].drop_worst(|_| false)
            || self.rounds[self.in_play].drop_worst(keep);
        self.is_partial |= has_shed;
        has_shed
    }
}
