//! The game that a result link carried, played back beside the player's own.

use std::cmp::Ordering;

use crate::deal::Board;
use crate::layout::Layout;
use crate::link::{Replay, ReplayError};
use crate::record::{Record, Score};

/// A reader hears of a change of lead no more often than this.
const MILLIS_BETWEEN_NEWS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceNews {
    /// `Greater` where the player has gone ahead.
    Lead(Ordering),
    GhostFinished(Score, Board),
}

/// Race times, with how many safe cells were open from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline(Vec<(u32, usize)>);

impl Timeline {
    /// It never falls below the opening that a racer is given.
    pub fn of(record: &Record, layout: &Layout) -> Self {
        let opening = Record::new(record.board, record.first()).start(Some(layout)).opened();
        let later = record.progress(layout).into_iter().filter(|&(_, opened)| opened > opening);
        Self([(0, opening)].into_iter().chain(later).collect())
    }

    pub fn points(&self) -> &[(u32, usize)] {
        &self.0
    }

    pub fn opened_at_start(&self) -> usize {
        self.0[0].1
    }

    pub fn opened_at(&self, millis: u32) -> usize {
        self.0[self.0.partition_point(|&(at, _)| at <= millis) - 1].1
    }
}

#[derive(Clone, Debug)]
pub struct Ghost {
    record: Record,
    score: Score,
    timeline: Timeline,
    /// The last lead that was announced, and when.
    told_lead: Option<(Ordering, u32)>,
    has_told_finish: bool,
}

impl Ghost {
    pub(super) fn new(replay: &Replay, layout: &Layout) -> Result<Self, ReplayError> {
        let (score, timeline) = (replay.check(layout)?, Timeline::of(&replay.record, layout));
        Ok(Self { record: replay.record.clone(), score, timeline, told_lead: None, has_told_finish: false })
    }

    /// The same ghost, back at the start.
    pub(super) fn again(&self) -> Self {
        Self { told_lead: None, has_told_finish: false, ..self.clone() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The next race time at which it opens a cell or finishes.
    pub(in crate::app) fn next_change(&self, millis: u32) -> Option<u32> {
        let times = self.timeline.0.iter().map(|&(at, _)| at).chain([self.score.race_millis]);
        times.filter(|&at| at > millis).min()
    }

    /// What is worth telling at race time `millis`, with `opened` cells open on the player's board.
    pub(super) fn news(&mut self, millis: u32, opened: usize) -> Option<RaceNews> {
        if millis >= self.score.race_millis && !std::mem::replace(&mut self.has_told_finish, true) {
            return Some(RaceNews::GhostFinished(self.score, self.record.board));
        }
        let lead = opened.cmp(&self.timeline.opened_at(millis));
        let is_stale = |(told, at): (Ordering, u32)| told != lead && millis >= at + MILLIS_BETWEEN_NEWS;
        (lead.is_ne() && self.told_lead.is_none_or(is_stale)).then(|| {
            self.told_lead = Some((lead, millis));
            RaceNews::Lead(lead)
        })
    }
}
