//! A race against the ghost that a result link carried.

use std::cmp::Ordering;

use crate::layout::Layout;
use crate::link::{Replay, ReplayError};
use crate::record::{Record, Score};

/// A reader hears of a change of lead no more often than this.
const MILLIS_BETWEEN_NEWS: u32 = 10_000;

/// Race times, with how many safe cells were open from then on.
pub type Progress = Vec<(u32, usize)>;

#[derive(Clone, Debug)]
pub struct Race {
    pub ghost: Replay,
    pub score: Score,
    /// The player's own result on this board, from before the link came.
    pub earlier: Option<Score>,
    pub progress: Progress,
    told: Told,
}

#[derive(Clone, Copy, Debug, Default)]
struct Told {
    /// The last lead that was announced, and when.
    lead: Option<(Ordering, u32)>,
    finish: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// `Greater` where the player has gone ahead.
    Lead(Ordering),
    GhostFinished,
}

/// A game's progress, which never falls below the opening that a racer is given.
pub fn progress(record: &Record, layout: &Layout) -> Progress {
    let opening = Record::new(record.board, record.first()).start(Some(layout)).opened();
    let later = record.progress(layout).into_iter().filter(|&(_, opened)| opened > opening);
    [(0, opening)].into_iter().chain(later).collect()
}

pub fn opened_at(progress: &Progress, millis: u32) -> usize {
    progress[progress.partition_point(|&(at, _)| at <= millis) - 1].1
}

impl Race {
    pub fn new(ghost: Replay, layout: &Layout) -> Result<Self, ReplayError> {
        let score = ghost.check(layout)?;
        let progress = progress(&ghost.record, layout);
        Ok(Self { ghost, score, earlier: None, progress, told: Told::default() })
    }

    pub fn after(self, earlier: Option<Score>) -> Self {
        Self { earlier, ..self }
    }

    /// The same ghost, back at the start.
    pub fn again(&self) -> Self {
        Self { earlier: None, told: Told::default(), ..self.clone() }
    }

    /// The next race time at which the ghost opens a cell or finishes.
    pub fn next_change(&self, millis: u32) -> Option<u32> {
        let times = self.progress.iter().map(|&(at, _)| at).chain([self.score.race_millis]);
        times.filter(|&at| at > millis).min()
    }

    /// What is worth telling at race time `millis`, with `opened` cells open on the player's board.
    pub fn news(&mut self, millis: u32, opened: usize) -> Option<News> {
        if millis >= self.score.race_millis && !std::mem::replace(&mut self.told.finish, true) {
            return Some(News::GhostFinished);
        }
        let lead = opened.cmp(&opened_at(&self.progress, millis));
        let is_stale = |(told, at): (Ordering, u32)| told != lead && millis >= at + MILLIS_BETWEEN_NEWS;
        (lead.is_ne() && self.told.lead.is_none_or(is_stale)).then(|| {
            self.told.lead = Some((lead, millis));
            News::Lead(lead)
        })
    }
}
