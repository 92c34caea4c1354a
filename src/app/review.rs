//! A replay on the board, with its own cells and cursor so that the game behind it stays as it was.

use super::cell_view::{Badge, CellView};
use super::clock::Instant;
use super::command::Command;
use super::event::Event;
use super::jobs::{Finding, Job, Judgement, Played, Risk};
use super::play::{Change, Session};
use super::turn::Turn;
use crate::evf;
use crate::game::{Game, Outcome, Refusal, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Press, Record};

pub const REPLAY_FILE: &str = "minesweeper.evf";
const BY_EAR_MILLIS: u32 = 4000;
/// A replay does not sit through a long think.
const LONGEST_WAIT: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Half,
    Real,
    Double,
    Quadruple,
    /// Leaves time to hear each step.
    ByEar,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Half, Self::Real, Self::Double, Self::Quadruple, Self::ByEar];

    fn wait_for(self, gap: u32) -> u32 {
        match self {
            Self::Half => gap * 2,
            Self::Real => gap,
            Self::Double => gap / 2,
            Self::Quadruple => gap / 4,
            Self::ByEar => BY_EAR_MILLIS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Forward,
    Seek(usize),
    NextGuess,
    NextHesitation,
    PlayOrPause,
    Speed(Speed),
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Ghost,
    File,
    /// A game from History, which took this long.
    Past {
        millis: u32,
    },
}

/// The step that a replay has come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Replayed {
    Start,
    Step {
        step: usize,
        steps: usize,
        cell: Cell,
        is_chord: bool,
        state: State,
        change: Result<Change, Refusal>,
        judgement: Option<Judgement>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedSteps {
    /// Every mistake and guess.
    pub risky: Vec<usize>,
    /// Those of them where the numbers gave a better move.
    pub avoidable: Vec<usize>,
    pub hesitations: Vec<usize>,
}

#[derive(Debug)]
pub struct Review {
    record: Record,
    layout: Layout,
    past_game: Option<Session>,
    /// Whether the game behind has a clock to start again.
    holds_clock: bool,
    step: usize,
    /// The game after `step` presses.
    game: Game,
    cursor: Cell,
    /// The presses that took a risk or a long time, once the solver has found them.
    findings: Option<Vec<Finding>>,
    speed: Speed,
    /// When the next step is due, while the replay plays.
    due: Option<Instant>,
}

impl Review {
    pub(super) fn start(
        whose: Whose,
        record: Record,
        layout: Layout,
        past_game: Option<Session>,
        holds_clock: bool,
        turn: &mut Turn,
    ) -> Self {
        turn.start_job(Job::Findings(Played::new(&record, &layout, usize::MAX)));
        turn.emit(Event::ReviewStarted { whose, steps: record.presses.len() });
        let is_lost = record.game_after(usize::MAX, Some(&layout)).state() == State::Lost;
        let mut review = Self {
            game: record.start(Some(&layout)),
            cursor: record.first().unwrap_or_default(),
            record,
            layout,
            past_game,
            holds_clock,
            step: 0,
            findings: None,
            speed: Speed::Real,
            due: None,
        };
        if is_lost && !matches!(whose, Whose::Ghost | Whose::File) {
            review.step_to(review.steps(), turn);
        }
        review
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn steps(&self) -> usize {
        self.record.presses.len()
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// The steps that the timeline marks, once they are known.
    pub fn marked_steps(&self) -> Option<MarkedSteps> {
        let findings = self.findings.as_ref()?;
        let steps = |is_one: fn(&Finding) -> bool| {
            findings.iter().filter(|it| is_one(it)).map(|it| it.step).collect()
        };
        Some(MarkedSteps {
            risky: steps(|it| it.judgement.risk != Risk::None),
            avoidable: steps(|it| matches!(it.judgement.risk, Risk::Mistake | Risk::NeedlessGuess)),
            hesitations: steps(|it| it.is_hesitation),
        })
    }

    /// The game up to the step on show.
    pub(super) fn so_far(&self) -> Played {
        Played::new(&self.record, &self.layout, self.step.max(1))
    }

    pub(super) fn stop(&mut self) {
        self.due = None;
    }

    pub(super) fn past_game(&self) -> Option<&Session> {
        self.past_game.as_ref()
    }

    pub(super) fn holds_clock(&self) -> bool {
        self.holds_clock
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    pub(super) fn millis(&self) -> u32 {
        self.press().map_or(0, |press| press.millis)
    }

    /// The press that led to the cells on show.
    fn press(&self) -> Option<Press> {
        self.record.presses.get(self.step.checked_sub(1)?).copied()
    }

    pub(super) fn judgement(&self) -> Option<&Judgement> {
        Some(&self.findings.as_ref()?.iter().find(|finding| finding.step == self.step)?.judgement)
    }

    pub(super) fn draw(&self, cells: &mut [CellView]) {
        let size = self.game.size();
        if let Some(judgement) = self.judgement() {
            judgement.explanation.draw(cells, size);
        }
        if let Some(press) = self.press() {
            cells[size.index(press.action.cell())].badge.get_or_insert(Badge::Step);
        }
    }

    pub(super) fn take_findings(&mut self, findings: Vec<Finding>, turn: &mut Turn) {
        self.findings = Some(findings);
        if let Some(judgement) = self.judgement() {
            turn.emit(Event::StepJudged(judgement.clone()));
        }
        turn.events.extend(self.marked_steps().map(Event::StepsMarked));
    }

    pub(super) fn control(&mut self, control: Control, turn: &mut Turn) {
        match control {
            Control::Back => self.step_to(self.step.saturating_sub(1), turn),
            Control::Forward => self.step_to(self.step + 1, turn),
            Control::Seek(step) => self.step_to(step, turn),
            Control::NextGuess => self.step_to_next(&self.marked_steps().unwrap_or_default().risky, turn),
            Control::NextHesitation => {
                self.step_to_next(&self.marked_steps().unwrap_or_default().hesitations, turn)
            }
            Control::PlayOrPause => self.play_or_pause(turn),
            Control::Speed(speed) => {
                self.speed = speed;
                self.due = self.due.and(self.next_due(turn.world.now));
            }
            Control::Save => {
                turn.command(Command::Download {
                    name: REPLAY_FILE,
                    bytes: evf::write(&self.record, &self.layout),
                });
                turn.emit(Event::ReplaySaved);
            }
        }
    }

    fn play_or_pause(&mut self, turn: &mut Turn) {
        if self.due.take().is_some() {
            return turn.emit(Event::ReviewPaused);
        }
        if self.step == self.steps() {
            self.step_to(0, turn);
        }
        self.due = self.next_due(turn.world.now);
        turn.emit(Event::ReviewPlaying);
    }

    /// After the last of `steps` comes the first again.
    fn step_to_next(&mut self, steps: &[usize], turn: &mut Turn) {
        if let Some(&step) = steps.iter().find(|&&step| step > self.step).or(steps.first()) {
            self.step_to(step, turn);
        }
    }

    fn step_to(&mut self, step: usize, turn: &mut Turn) {
        self.due = None;
        let replayed = self.seek(step);
        show(replayed, turn);
    }

    /// Plays the steps that have come due. Where several have, the last is told.
    pub(super) fn advance(&mut self, turn: &mut Turn) {
        let mut latest = None;
        while let Some(due) = self.due.filter(|&due| due <= turn.world.now) {
            latest = Some(self.seek(self.step + 1));
            self.due = self.next_due(due);
        }
        if let Some(replayed) = latest {
            show(replayed, turn);
        }
    }

    /// At the end the replay stops.
    fn next_due(&self, from: Instant) -> Option<Instant> {
        let gap = self.record.presses.get(self.step)?.millis.saturating_sub(self.millis());
        Some(from + u64::from(self.speed.wait_for(gap.min(LONGEST_WAIT))))
    }

    fn seek(&mut self, step: usize) -> Replayed {
        let step = step.min(self.steps());
        if step != self.step + 1 {
            self.game = self.record.game_after(step.saturating_sub(1), Some(&self.layout));
        }
        self.step = step;
        let Some(Press { action, .. }) = self.press() else { return Replayed::Start };
        let (cell, outcome) = (action.cell(), self.game.play(action));
        self.cursor = cell;
        Replayed::Step {
            step,
            steps: self.steps(),
            cell,
            is_chord: matches!(outcome, Outcome::Chorded(_)),
            state: self.game.state(),
            change: Change::of(&self.game, cell, &outcome),
            judgement: self.judgement().cloned(),
        }
    }
}

fn show(replayed: Replayed, turn: &mut Turn) {
    turn.emit(Event::Replayed(replayed));
    turn.command(Command::ShowCursor);
}
