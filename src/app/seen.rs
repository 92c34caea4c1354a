//! The boards whose mines this page has shown something of.

use std::collections::VecDeque;

use super::session::Session;
use crate::deal::Board;
use crate::grid::Cell;
use crate::record::Score;

/// A page can stay open for weeks, so the oldest boards are forgotten.
const CAPACITY: usize = 1000;

#[derive(Clone, Copy, Debug)]
struct Entry {
    board: Board,
    first: Cell,
    /// The latest result on it.
    score: Option<Score>,
}

#[derive(Clone, Debug)]
pub(super) struct Seen(VecDeque<Entry>);

impl Seen {
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(CAPACITY))
    }

    fn find(&self, session: &Session) -> Option<usize> {
        self.0.iter().position(|entry| (entry.board, Some(entry.first)) == (session.board(), session.first))
    }

    pub fn contains(&self, session: &Session) -> bool {
        self.find(session).is_some()
    }

    pub fn score(&self, session: &Session) -> Option<Score> {
        self.0[self.find(session)?].score
    }

    pub fn note(&mut self, session: &Session) {
        let Some(first) = session.first else { return };
        match self.find(session) {
            Some(place) => self.0[place].score = session.score().or(self.0[place].score),
            None => {
                self.0.truncate(CAPACITY - 1);
                self.0.push_front(Entry { board: session.board(), first, score: session.score() });
            }
        }
    }
}
