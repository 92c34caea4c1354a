//! A replay on the board, with its own cells and cursor so that the game behind it stays as it was.

mod speed;
mod subject;
mod trail;

pub use speed::Speed;
pub use subject::{Subject, Whose};
pub use trail::PointerTrail;

use crate::app::cell_view::{self, CellView};
use crate::app::clock::Instant;
use crate::app::output::{FocusTarget, JobKind, Output};
use crate::app::session::Change;
use crate::evf;
use crate::game::{Game, Outcome, Refusal, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{PointerPath, Press, Record};
use crate::tutor::{Badge, Finding, Job, Judgement, Played, Risk};

pub const REPLAY_FILE: &str = "minesweeper.evf";
/// A replay does not sit through a long think.
const LONGEST_WAIT: u32 = 5000;
/// The pointer moves this often while a replay plays.
const FRAME_MILLIS: u64 = 33;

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

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewEvent {
    Started {
        whose: Whose,
        steps: usize,
    },
    Replayed(Replayed),
    Playing,
    Paused,
    /// The step on show turns out to have been a guess or a mistake.
    StepJudged(Judgement),
    StepsMarked(MarkedSteps),
    Saved,
    TakesNoPress,
    Left,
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
    subject: Subject,
    record: Record,
    layout: Layout,
    path: Option<PointerPath>,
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
    /// The player's own loss opens on its last step.
    pub(super) fn start(
        subject: Subject,
        record: Record,
        layout: Layout,
        path: Option<PointerPath>,
    ) -> (Self, Output<ReviewEvent>) {
        let (whose, steps) = (subject.whose(), record.presses.len());
        let mut output = Output::job(JobKind::Findings, Job::Findings(Played::new(&record, &layout, steps)));
        output.emit(ReviewEvent::Started { whose, steps });
        let is_lost = record.game_after(steps, Some(&layout)).state() == State::Lost;
        let mut review = Self {
            game: record.start(Some(&layout)),
            cursor: record.first().unwrap_or_default(),
            subject,
            record,
            layout,
            path,
            step: 0,
            findings: None,
            speed: Speed::Real,
            due: None,
        };
        if is_lost && matches!(review.subject, Subject::Own | Subject::Past(..)) {
            output = output.and(review.step_to(steps));
        }
        (review, output.focusing(FocusTarget::ShowBoard))
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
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

    /// When a replay that plays next changes what it shows.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let next_frame = self.path.as_ref().map(|_| now - now % FRAME_MILLIS + FRAME_MILLIS);
        self.due.map(|due| next_frame.map_or(due, |frame| frame.min(due)))
    }

    /// The pointer's latest way: to the press on show, or on towards the next while the replay plays.
    pub fn trail(&self, now: Instant) -> Option<PointerTrail> {
        let (press, millis) = match self.due.zip(self.gap()) {
            Some((due, gap)) => {
                let wait = u64::from(self.wait_for(gap));
                let to_go =
                    (u64::from(gap) * due.saturating_sub(now).min(wait)).checked_div(wait).unwrap_or(0);
                (self.step, self.millis() + gap - to_go as u32)
            }
            None => (self.step.saturating_sub(1), self.millis()),
        };
        PointerTrail::of(self.path.as_ref()?, press, millis)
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

    /// Whether the position to try is the one before the step on show: that was a slip, or left no move.
    pub fn tries_position_before(&self) -> bool {
        self.judgement().is_some() || self.game.state().is_over()
    }

    /// The game up to the press that the player is to find again.
    pub(super) fn to_try(&self) -> Played {
        Played::new(&self.record, &self.layout, self.step + usize::from(!self.tries_position_before()))
    }

    pub(super) fn stop(&mut self) {
        self.due = None;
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

    pub fn millis(&self) -> u32 {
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
            cell_view::draw_marks(&judgement.explanation, cells, size);
        }
        if let Some(press) = self.press() {
            cells[size.index(press.action.cell())].badge.get_or_insert(Badge::Step);
        }
    }

    pub(super) fn take_findings(&mut self, findings: Vec<Finding>) -> Output<ReviewEvent> {
        self.findings = Some(findings);
        let judged = self.judgement().cloned().map(ReviewEvent::StepJudged);
        Output::of(judged.into_iter().chain(self.marked_steps().map(ReviewEvent::StepsMarked)))
    }

    pub(super) fn control(&mut self, control: Control, now: Instant) -> Output<ReviewEvent> {
        match control {
            Control::Back => self.step_to(self.step.saturating_sub(1)),
            Control::Forward => self.step_to(self.step + 1),
            Control::Seek(step) => self.step_to(step),
            Control::NextGuess => self.step_to_next(&self.marked_steps().unwrap_or_default().risky),
            Control::NextHesitation => {
                self.step_to_next(&self.marked_steps().unwrap_or_default().hesitations)
            }
            Control::PlayOrPause => self.play_or_pause(now),
            Control::Speed(speed) => {
                self.speed = speed;
                self.due = self.due.and(self.next_due(now));
                Output::default()
            }
            Control::Save => Output::event(ReviewEvent::Saved)
                .downloading(REPLAY_FILE, evf::write(&self.record, &self.layout, self.path.as_ref())),
        }
    }

    fn play_or_pause(&mut self, now: Instant) -> Output<ReviewEvent> {
        if self.due.take().is_some() {
            return Output::event(ReviewEvent::Paused);
        }
        let rewound = if self.step == self.steps() { self.step_to(0) } else { Output::default() };
        self.due = self.next_due(now);
        rewound.and(Output::event(ReviewEvent::Playing))
    }

    /// After the last of `steps` comes the first again.
    fn step_to_next(&mut self, steps: &[usize]) -> Output<ReviewEvent> {
        let next = steps.iter().find(|&&step| step > self.step).or(steps.first());
        next.map(|&step| self.step_to(step)).unwrap_or_default()
    }

    fn step_to(&mut self, step: usize) -> Output<ReviewEvent> {
        self.due = None;
        show(self.seek(step))
    }

    /// Plays the steps that have come due. Where several have, the last is told.
    pub(super) fn advance(&mut self, now: Instant) -> Output<ReviewEvent> {
        let mut latest = None;
        while let Some(due) = self.due.filter(|&due| due <= now) {
            latest = Some(self.seek(self.step + 1));
            self.due = self.next_due(due);
        }
        latest.map(show).unwrap_or_default()
    }

    /// At the end the replay stops.
    fn next_due(&self, from: Instant) -> Option<Instant> {
        Some(from + u64::from(self.wait_for(self.gap()?)))
    }

    /// The time that the player took over the next press.
    fn gap(&self) -> Option<u32> {
        Some(self.record.presses.get(self.step)?.millis.saturating_sub(self.millis()))
    }

    fn wait_for(&self, gap: u32) -> u32 {
        self.speed.wait_for(gap.min(LONGEST_WAIT))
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

fn show(replayed: Replayed) -> Output<ReviewEvent> {
    Output::event(ReviewEvent::Replayed(replayed)).focusing(FocusTarget::ShowCursor)
}
