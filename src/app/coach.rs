//! What the solver puts on the board: a hint's marks, the odds of a mine, and the reason for a loss.

use super::cell_view::{self, CellView};
use super::controls::Controls;
use super::id::Id;
use super::output::{JobKind, Output};
use super::session::Session;
use crate::game::{Face, Game, Move, State};
use crate::grid::Size;
use crate::tutor::{Badge, Explanation, Hint, Job, Judgement, Loss, Odds, Pattern, Played};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintRequest {
    /// Where to look, and then the move.
    Button,
    /// As `Button`, with a warning first where a best time is at stake.
    Key,
    /// The next step of a long reason, or why the next of the mines that the move rests on is one.
    Mines,
    PreviousStep,
}

/// What can follow the part of a hint that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HintOffer {
    Move,
    ExplainMines,
    NextMine,
    Odds,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachEvent {
    /// A hint would cost the best time, so the first H only says so.
    HintWarning,
    HintShown {
        explanation: Explanation,
        next: Option<HintOffer>,
    },
    /// A step of a long reason, counted from 1.
    StepShown {
        explanation: Explanation,
        step: usize,
        steps: usize,
    },
    /// A guided game's next move.
    MovePointedOut(Explanation),
    /// How to make that move.
    MoveAsked {
        is_flag: bool,
        controls: Controls,
    },
    /// The player has made such a move before, so only its number is pointed out.
    YourTurn {
        look: Explanation,
        is_flag: bool,
    },
    /// A guided game has refused to open a cell, or to flag one.
    HeldBack {
        is_flag: bool,
    },
    /// Strict has refused a press, and this is the count of those.
    Slipped {
        reason: Explanation,
        slips: u32,
    },
    OddsShown {
        is_exact: bool,
    },
    OddsHidden,
    LossJudged {
        game: Id,
        judgement: Judgement,
        is_displayed: bool,
    },

    NoGameForHint,
    NoMinesToExplain,
    NoOddsHere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum HintPart {
    Look,
    Move,
    /// A place among the hint's explanations of mines.
    Mine(usize),
}

/// The moves that the player of a guided game has made at least once.
#[derive(Clone, Copy, Debug)]
struct Practised {
    flagging: bool,
    opening: bool,
}

#[derive(Debug, Default)]
pub struct Coach {
    hint: Option<(Hint, HintPart)>,
    /// It is there if the hint that was asked for last is a guided game's own.
    pointing: Option<Practised>,
    slip: Option<Explanation>,
    /// How many steps of the explanation on show have been shown.
    pub(super) steps_shown: usize,
    shows_odds: bool,
    /// They stay on the board while those of a replay's next step are counted, so that it is drawn only once.
    odds: Option<Odds>,
    /// Why the game on the board was lost.
    judgement: Option<Judgement>,
    /// Its reason, all in steps, so that nothing is marked until the player asks why.
    loss_reason: Option<Explanation>,
    /// The game whose player has been told what a hint costs.
    warned: Option<Id>,
}

impl Coach {
    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.hint.as_ref().map(|(hint, part)| match *part {
            HintPart::Look => &hint.look,
            HintPart::Move => &hint.answer,
            HintPart::Mine(place) => &hint.mines[place],
        })
    }

    pub fn offer(&self) -> Option<HintOffer> {
        let (hint, part) = self.hint.as_ref()?;
        match *part {
            HintPart::Move if hint.is_guess => Some(HintOffer::Odds),
            HintPart::Move => (!hint.mines.is_empty()).then_some(HintOffer::ExplainMines),
            HintPart::Mine(place) if place + 1 < hint.mines.len() => Some(HintOffer::NextMine),
            HintPart::Look | HintPart::Mine(_) => Some(HintOffer::Move),
        }
    }

    /// A slip, the hint, or the reason for the loss where nothing covers that game.
    pub(super) fn displayed(&self, is_covered: bool) -> Option<&Explanation> {
        self.slip.as_ref().or(self.explanation()).or(self.loss_reason.as_ref().filter(|_| !is_covered))
    }

    pub(super) fn pattern(&self) -> Option<Pattern> {
        self.displayed(false)?.pattern
    }

    pub(super) fn draw(&self, cells: &mut [CellView], size: Size, is_covered: bool) {
        if let Some(explanation) = self.displayed(is_covered) {
            cell_view::draw_marks(explanation, cells, size);
        }
        if let Some(odds) = &self.odds {
            cell_view::draw_odds(odds, cells);
        }
    }

    /// `in_play` is the game, where it takes moves.
    pub(super) fn hint(
        &mut self,
        request: HintRequest,
        in_play: Option<&Session>,
        controls: Controls,
    ) -> Output<CoachEvent> {
        let Some(session) = in_play else { return Output::event(CoachEvent::NoGameForHint) };
        if request == HintRequest::Mines && self.hint.is_none() {
            return Output::event(CoachEvent::NoMinesToExplain);
        }
        // Readers use H for headings, so one stray H must not cost a best time.
        let is_at_stake = request == HintRequest::Key && session.has_best_time_at_stake();
        if is_at_stake && self.warned.replace(session.id()) != Some(session.id()) {
            return Output::event(CoachEvent::HintWarning);
        }
        (self.pointing, self.slip, self.steps_shown) = (None, None, 0);
        let Some((hint, part)) = &mut self.hint else { return ask_for_hint(session) };
        let next_mine = if let HintPart::Mine(place) = *part { place + 1 } else { 0 };
        let explains = request == HintRequest::Mines && next_mine < hint.mines.len();
        *part = if explains { HintPart::Mine(next_mine) } else { HintPart::Move };
        let asked = move_asked(hint, controls).filter(|_| session.kind().is_guided && !explains);
        self.show_hint().and(Output::of(asked))
    }

    pub(super) fn take_hint(&mut self, hint: Hint, controls: Controls) -> Output<CoachEvent> {
        let Some(practised) = self.pointing else {
            self.hint = Some((hint, HintPart::Look));
            return self.show_hint();
        };
        let (asked, is_flag) = (move_asked(&hint, controls), hint.answer.is_of_mine());
        let is_known = asked.is_some() && if is_flag { practised.flagging } else { practised.opening };
        let (output, part) = match is_known {
            true => {
                (Output::event(CoachEvent::YourTurn { look: hint.look.clone(), is_flag }), HintPart::Look)
            }
            false => (
                Output::event(CoachEvent::MovePointedOut(hint.answer.clone())).and(Output::of(asked)),
                HintPart::Move,
            ),
        };
        self.hint = Some((hint, part));
        output
    }

    pub(super) fn point_out_move(&mut self, session: &Session) -> Output<CoachEvent> {
        self.pointing = (session.kind().is_guided && !session.is_over()).then(|| {
            let has_made = |is_flag| {
                session.record().presses.iter().any(|press| matches!(press.action, Move::Flag(_)) == is_flag)
            };
            Practised { flagging: has_made(true), opening: has_made(false) }
        });
        if self.pointing.is_some() { ask_for_hint(session) } else { Output::default() }
    }

    /// Answers a press that a guided game has refused, and points to a number that gives a move.
    pub(super) fn hold_back(&mut self, is_flag: bool, session: &Session) -> Output<CoachEvent> {
        Output::event(CoachEvent::HeldBack { is_flag }).and(self.point_out_move(session))
    }

    /// `step` counts from 1.
    pub(super) fn show_step(&mut self, reason: &Explanation, step: usize) -> Output<CoachEvent> {
        let (explanation, steps) = (reason.steps.get(step - 1).cloned(), reason.steps.len());
        self.steps_shown = step;
        Output::of(explanation.map(|explanation| CoachEvent::StepShown { explanation, step, steps }))
    }

    pub(super) fn show_slip(&mut self, reason: Explanation, slips: u32) -> Output<CoachEvent> {
        let dropped = self.drop_advice();
        self.slip = Some(reason.clone());
        dropped.and(Output::event(CoachEvent::Slipped { reason, slips }))
    }

    /// Asks whether the game that has just been won was won by logic alone.
    pub(super) fn audit(session: &Session) -> Output<CoachEvent> {
        let layout = session.layout().filter(|_| session.may_be_by_logic());
        let job = layout.map(|layout| Job::Audit(Played::new(session.record(), layout, usize::MAX)));
        job.map(|job| Output::job(JobKind::Audit(session.id()), job)).unwrap_or_default()
    }

    fn show_hint(&self) -> Output<CoachEvent> {
        let next = self.offer().filter(|&offer| offer != HintOffer::Odds || !self.shows_odds());
        Output::of(self.explanation().cloned().map(|explanation| CoachEvent::HintShown { explanation, next }))
    }

    pub(super) fn toggle_odds(&mut self, cells: &Game, is_in_review: bool) -> Output<CoachEvent> {
        if self.shows_odds() {
            self.hide_odds().and(Output::event(CoachEvent::OddsHidden))
        } else if is_in_review || self.offer() == Some(HintOffer::Odds) {
            self.ask_for_odds(cells)
        } else {
            Output::event(CoachEvent::NoOddsHere)
        }
    }

    /// Odds that are on show follow a replay's steps.
    pub(super) fn renew_odds(&mut self, cells: &Game) -> Output<CoachEvent> {
        if self.shows_odds() { self.ask_for_odds(cells) } else { Output::default() }
    }

    fn ask_for_odds(&mut self, cells: &Game) -> Output<CoachEvent> {
        self.shows_odds = true;
        Output::job(JobKind::Odds, Job::Odds { position: cells.position() })
    }

    pub(super) fn hide_odds(&mut self) -> Output<CoachEvent> {
        (self.shows_odds, self.odds) = (false, None);
        Output::default().cancelling(JobKind::Odds)
    }

    pub(super) fn take_odds(&mut self, odds: Odds) -> Output<CoachEvent> {
        let is_exact = odds.is_exact;
        // A replay does not announce them at every step.
        let is_news = self.odds.replace(odds).is_none_or(|before| before.is_exact != is_exact);
        Output::of(is_news.then_some(CoachEvent::OddsShown { is_exact }))
    }

    pub(super) fn drop_advice(&mut self) -> Output<CoachEvent> {
        (self.hint, self.slip, self.steps_shown) = (None, None, 0);
        self.hide_odds().cancelling(JobKind::Hint)
    }

    /// Asks why the game that is now on the board was lost, if it was.
    pub(super) fn judge(&mut self, session: &Session) -> Output<CoachEvent> {
        (self.judgement, self.loss_reason) = (None, None);
        loss_job(session).map(|job| Output::job(JobKind::Loss(session.id()), job)).unwrap_or_default()
    }

    /// The journal wants the judgement even if the player has gone on to another game.
    pub(super) fn take_judgement(
        &mut self,
        game: Id,
        judgement: Judgement,
        on_board: Id,
        is_covered: bool,
    ) -> Output<CoachEvent> {
        if game == on_board {
            self.loss_reason = Some(in_steps(&judgement.explanation));
            self.judgement = Some(judgement.clone());
        }
        Output::event(CoachEvent::LossJudged {
            game,
            judgement,
            is_displayed: game == on_board && !is_covered,
        })
    }
}

fn ask_for_hint(session: &Session) -> Output<CoachEvent> {
    let game = session.game();
    let flags = game.size().cells().filter(|&cell| game.face(cell) == Face::Flag).collect();
    let near = session.record().presses.last().map_or(session.cursor, |press| press.action.cell());
    let position = game.position();
    let job = match session.kind().is_guided {
        true => Job::Guide { position, flags, near },
        false => Job::Hint { position, flags, near },
    };
    Output::job(JobKind::Hint, job)
}

/// `None` where the hint's move is neither a flag nor a safe cell.
fn move_asked(Hint { answer, .. }: &Hint, controls: Controls) -> Option<CoachEvent> {
    matches!(answer.badge(answer.focus), Some(Badge::Mine | Badge::Safe))
        .then(|| CoachEvent::MoveAsked { is_flag: answer.is_of_mine(), controls })
}

/// An explanation with nothing of its own to show, whose steps are `reason` and then that one's steps.
fn in_steps(reason: &Explanation) -> Explanation {
    let first = Explanation { steps: Vec::new(), ..reason.clone() };
    let steps = [first].into_iter().chain(reason.steps.clone()).collect();
    Explanation { pattern: reason.pattern, steps, ..Explanation::new(reason.focus) }
}

fn loss_job(session: &Session) -> Option<Job> {
    let (record, game) = (session.record(), session.game());
    let fatal = record.presses.last().filter(|_| game.state() == State::Lost)?;
    let Loss { mines, wrong_flags } = Loss::of(game, fatal.action.cell());
    let position = record.game_after(record.presses.len() - 1, game.layout()).position();
    Some(Job::Loss { position, mines, wrong_flags })
}
