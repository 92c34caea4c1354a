//! What the solver puts on the board: a hint's marks, the odds of a mine, and the reason for a loss.

use super::cell_view::CellView;
use super::event::{Decline, Event};
use super::id::Id;
use super::jobs::{Explanation, Hint, Job, JobKind, Judgement, Odds};
use super::learn::Pattern;
use super::play::{Activity, Loss, Play, Session};
use super::turn::Turn;
use crate::game::{Face, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintRequest {
    /// Where to look, and then the move.
    Button,
    /// As `Button`, with a warning first where a best time is at stake.
    Key,
    /// Why the next of the mines that the move rests on is one.
    Mines,
}

/// What can follow the part of a hint that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintOffer {
    Move,
    ExplainMines,
    NextMine,
    Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Look,
    Move,
    /// A place among the hint's explanations of mines.
    Mine(usize),
}

#[derive(Debug, Default)]
enum OddsState {
    #[default]
    Hidden,
    /// `was_exact` is of the odds last shown, so that a replay does not announce them at every step.
    Awaited {
        was_exact: Option<bool>,
    },
    Shown(Odds),
}

#[derive(Debug, Default)]
pub struct Coach {
    hint: Option<(Hint, Stage)>,
    odds: OddsState,
    /// Why the game on the board was lost.
    judgement: Option<Judgement>,
    /// The game whose player has been told what a hint costs.
    warned: Option<Id>,
}

impl Coach {
    pub fn shows_odds(&self) -> bool {
        !matches!(self.odds, OddsState::Hidden)
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.hint.as_ref().map(|(hint, stage)| match *stage {
            Stage::Look => &hint.look,
            Stage::Move => &hint.answer,
            Stage::Mine(place) => &hint.mines[place],
        })
    }

    fn offer(&self) -> Option<HintOffer> {
        let (hint, stage) = self.hint.as_ref()?;
        match *stage {
            Stage::Move if hint.is_guess => Some(HintOffer::Odds),
            Stage::Move => (!hint.mines.is_empty()).then_some(HintOffer::ExplainMines),
            Stage::Mine(place) if place + 1 < hint.mines.len() => Some(HintOffer::NextMine),
            Stage::Look | Stage::Mine(_) => Some(HintOffer::Move),
        }
    }

    /// The hint, or the reason for the loss on the board.
    fn on_show(&self, play: &Play) -> Option<&Explanation> {
        self.explanation().or(self.judgement().filter(|_| !play.is_covered()).map(|loss| &loss.explanation))
    }

    pub(super) fn pattern(&self, play: &Play) -> Option<Pattern> {
        self.on_show(play)?.pattern
    }

    pub(super) fn draw(&self, cells: &mut [CellView], play: &Play) {
        if let Some(explanation) = self.on_show(play) {
            explanation.draw(cells, play.cells_on_show().size());
        }
        if let OddsState::Shown(odds) = &self.odds {
            odds.draw(cells);
        }
    }

    pub(super) fn hint(&mut self, request: HintRequest, play: &Play, turn: &mut Turn) {
        let session = play.game();
        if !play.takes_moves() {
            return turn.emit(Event::Declined(Decline::NoGameForHint));
        }
        if request == HintRequest::Mines && self.hint.is_none() {
            return turn.emit(Event::Declined(Decline::NoMinesToExplain));
        }
        // Readers use H for headings, so one stray H must not cost a best time.
        let is_at_stake = request == HintRequest::Key && session.has_best_time_at_stake();
        if is_at_stake && self.warned.replace(session.id()) != Some(session.id()) {
            return turn.emit(Event::HintWarning);
        }
        let Some((hint, stage)) = &mut self.hint else {
            let game = session.game();
            let flags = game.size().cells().filter(|&cell| game.face(cell) == Face::Flag).collect();
            let near = session.record().presses.last().map_or(play.cursor(), |press| press.action.cell());
            return turn.start_job(Job::Hint { position: game.position(), flags, near });
        };
        let next_mine = if let Stage::Mine(place) = *stage { place + 1 } else { 0 };
        let explains = request == HintRequest::Mines && next_mine < hint.mines.len();
        *stage = if explains { Stage::Mine(next_mine) } else { Stage::Move };
        self.show_hint(turn);
    }

    pub(super) fn take_hint(&mut self, hint: Hint, turn: &mut Turn) {
        self.hint = Some((hint, Stage::Look));
        self.show_hint(turn);
    }

    fn show_hint(&self, turn: &mut Turn) {
        if let Some(explanation) = self.explanation().cloned() {
            let next = self.offer().filter(|&offer| offer != HintOffer::Odds || !self.shows_odds());
            turn.emit(Event::HintShown { explanation, next });
        }
    }

    pub(super) fn toggle_odds(&mut self, play: &Play, turn: &mut Turn) {
        if self.shows_odds() {
            self.hide_odds(turn);
            turn.emit(Event::OddsHidden);
        } else if play.review().is_some() || self.offer() == Some(HintOffer::Odds) {
            self.ask_for_odds(play, turn);
        } else {
            turn.emit(Event::Declined(Decline::NoOddsHere));
        }
    }

    fn ask_for_odds(&mut self, play: &Play, turn: &mut Turn) {
        let was_exact = match &self.odds {
            OddsState::Hidden => None,
            OddsState::Awaited { was_exact } => *was_exact,
            OddsState::Shown(odds) => Some(odds.is_exact),
        };
        self.odds = OddsState::Awaited { was_exact };
        turn.start_job(Job::Odds { position: play.cells_on_show().position() });
    }

    fn hide_odds(&mut self, turn: &mut Turn) {
        self.odds = OddsState::Hidden;
        turn.cancel_job(JobKind::Odds);
    }

    pub(super) fn take_odds(&mut self, odds: Odds, turn: &mut Turn) {
        if !matches!(self.odds, OddsState::Awaited { was_exact } if was_exact == Some(odds.is_exact)) {
            turn.emit(Event::OddsShown { is_exact: odds.is_exact });
        }
        self.odds = OddsState::Shown(odds);
    }

    /// The journal wants the judgement even if the player has gone on to another game.
    pub(super) fn take_judgement(
        &mut self,
        game: Id,
        judgement: Option<Judgement>,
        play: &Play,
        turn: &mut Turn,
    ) {
        let Some(judgement) = judgement else { return };
        let is_on_board = game == play.game().id();
        if is_on_board {
            self.judgement = Some(judgement.clone());
        }
        let is_on_show = is_on_board && matches!(play.activity(), Activity::Playing);
        turn.emit(Event::LossJudged { game, judgement, is_on_show });
    }

    pub(super) fn hear(&mut self, event: &Event, play: &Play, turn: &mut Turn) {
        if event.outdates_advice() {
            self.hint = None;
            turn.cancel_job(JobKind::Hint);
            self.hide_odds(turn);
        }
        match event {
            Event::Lost(_) | Event::BoardChanged(_) => {
                self.judgement = None;
                if let Some(job) = loss_job(play.game()) {
                    turn.start_job(job);
                }
            }
            Event::Replayed(_) if self.shows_odds() => self.ask_for_odds(play, turn),
            Event::JobFailed(JobKind::Odds) => self.odds = OddsState::Hidden,
            _ => {}
        }
    }
}

fn loss_job(session: &Session) -> Option<Job> {
    let (record, game) = (session.record(), session.game());
    let fatal = record.presses.last().filter(|_| game.state() == State::Lost)?;
    let Loss { mines, wrong_flags } = Loss::of(game, fatal.action.cell());
    let position = record.game_after(record.presses.len() - 1, game.layout()).position();
    Some(Job::Loss { game: session.id(), position, mines, wrong_flags })
}
