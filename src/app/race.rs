//! A race against the ghost that a result link carried.

use std::cmp::Ordering;

use super::clock::Instant;
use super::play::Session;
use crate::deal::Board;
use crate::layout::Layout;
use crate::link::{self, Replay, ReplayError};
use crate::record::{Record, Score};

/// A reader hears of a change of lead no more often than this.
const MILLIS_BETWEEN_NEWS: u32 = 10_000;

/// Race times, with how many safe cells were open from then on.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress(Vec<(u32, usize)>);

impl Progress {
    /// It never falls below the opening that a racer is given, and it ends with the game.
    pub fn of(record: &Record, layout: &Layout) -> Self {
        let opening = Record::new(record.board, record.first()).start(Some(layout)).opened();
        let later = record.progress(layout).into_iter().filter(|&(_, opened)| opened > opening);
        Self([(0, opening)].into_iter().chain(later).collect())
    }

    pub fn points(&self) -> &[(u32, usize)] {
        &self.0
    }

    pub fn opened_at(&self, millis: u32) -> usize {
        self.0[self.0.partition_point(|&(at, _)| at <= millis) - 1].1
    }
}

/// Whose two results are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rivals {
    PlayerAndGhost,
    ReplyAndChallenge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub rivals: Rivals,
    pub scores: (Score, Score),
}

/// How a race stands.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceStanding {
    pub board: Board,
    pub ghost_score: Score,
    /// The safe cells that each has open. A finished race shows both results.
    pub player_opened: usize,
    pub ghost_opened: usize,
    pub stage: Stage,
    /// The result of this race, or until the first move, of those that the link settles.
    pub comparisons: Vec<Comparison>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RaceNews {
    /// `Greater` where the player has gone ahead.
    Lead(Ordering),
    GhostFinished(Score, Board),
    /// The player asked for the status.
    Asked(RaceStanding),
}

#[derive(Clone, Debug)]
pub struct Race {
    ghost: Replay,
    score: Score,
    progress: Progress,
    /// The player's own result on this board, from before the link came.
    earlier: Option<Score>,
    /// The last lead that was announced, and when.
    told_lead: Option<(Ordering, u32)>,
    has_told_finish: bool,
}

impl Race {
    pub(super) fn new(ghost: Replay, layout: &Layout) -> Result<Self, ReplayError> {
        let (score, progress) = (ghost.check(layout)?, Progress::of(&ghost.record, layout));
        Ok(Self { ghost, score, progress, earlier: None, told_lead: None, has_told_finish: false })
    }

    pub(super) fn after(self, earlier: Option<Score>) -> Self {
        Self { earlier, ..self }
    }

    /// The same ghost, back at the start.
    pub(super) fn again(&self) -> Self {
        Self { earlier: None, told_lead: None, has_told_finish: false, ..self.clone() }
    }

    pub(super) fn ghost(&self) -> &Replay {
        &self.ghost
    }

    pub fn ghost_score(&self) -> Score {
        self.score
    }

    pub fn ghost_progress(&self) -> &Progress {
        &self.progress
    }

    /// The fragment that this race came in.
    pub(super) fn link(&self, layout: Option<&Layout>) -> String {
        link::to_result(&self.ghost.record, layout, self.ghost.answers)
    }

    pub(super) fn reply_with(&self, score: Score) -> Comparison {
        Comparison { rivals: Rivals::ReplyAndChallenge, scores: (score, self.score) }
    }

    pub(super) fn standing(&self, player: &Session, now: Instant) -> RaceStanding {
        let against_ghost =
            |score| Comparison { rivals: Rivals::PlayerAndGhost, scores: (score, self.score) };
        let (player_opened, millis) = (player.game().opened(), player.clock().read(now));
        let (stage, ghost_opened, comparisons) = if player.is_over() {
            (Stage::Over, self.score.opened, player.score().map(against_ghost).into_iter().collect())
        } else if millis > 0 || player.clock().is_running() {
            (Stage::Running, self.progress.opened_at(millis), Vec::new())
        } else {
            let answered = (self.ghost.answers.filter(|&score| Some(score) != self.earlier))
                .map(|score| Comparison { rivals: Rivals::ReplyAndChallenge, scores: (self.score, score) });
            (
                Stage::Waiting,
                player_opened,
                self.earlier.map(against_ghost).into_iter().chain(answered).collect(),
            )
        };
        RaceStanding {
            board: player.board(),
            ghost_score: self.score,
            player_opened,
            ghost_opened,
            stage,
            comparisons,
        }
    }

    /// The next race time at which the ghost opens a cell or finishes.
    pub(super) fn next_change(&self, millis: u32) -> Option<u32> {
        let times = self.progress.0.iter().map(|&(at, _)| at).chain([self.score.race_millis]);
        times.filter(|&at| at > millis).min()
    }

    /// What is worth telling at race time `millis`, with `opened` cells open on the player's board.
    pub(super) fn news(&mut self, millis: u32, opened: usize) -> Option<RaceNews> {
        if millis >= self.score.race_millis && !std::mem::replace(&mut self.has_told_finish, true) {
            return Some(RaceNews::GhostFinished(self.score, self.ghost.record.board));
        }
        let lead = opened.cmp(&self.progress.opened_at(millis));
        let is_stale = |(told, at): (Ordering, u32)| told != lead && millis >= at + MILLIS_BETWEEN_NEWS;
        (lead.is_ne() && self.told_lead.is_none_or(is_stale)).then(|| {
            self.told_lead = Some((lead, millis));
            RaceNews::Lead(lead)
        })
    }
}
