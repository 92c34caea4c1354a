//! One game as the page holds it: its record, the cells that result from it, the clock and the cursor.

mod change;
mod kind;
mod summary;

pub use change::Change;
pub use kind::{GameKind, Origin, Uncounted};
pub use summary::{Credit, GameSummary, efficiency, rate};

use super::clock::{Instant, Stopwatch};
use super::environment::Environment;
use super::id::Id;
use crate::deal::Board;
use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::Cell;
use crate::group::Entry;
use crate::layout::Layout;
use crate::link;
use crate::record::{Mark, Press, Record, Score};

/// The state before a long press placed a flag, so that the flag can be taken back.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    game: Id,
    presses: usize,
    clock: Stopwatch,
    questions: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Session {
    id: Id,
    kind: GameKind,
    /// The presses that Strict has refused.
    pub slips: u32,
    record: Record,
    game: Game,
    /// The record's first cell, and how many cells it opens on a board with no flags.
    opening: Option<(Cell, usize)>,
    clock: Stopwatch,
    pub(super) cursor: Cell,
    /// The question marks, by their place in reading order. The rules know nothing of them.
    pub(super) questions: Vec<usize>,
    summary: Option<GameSummary>,
    /// When it ended, in milliseconds since 1970.
    pub(super) finished_at: i64,
    has_opened_a_cell: bool,
    /// Whether the player has seen mines by another way than playing.
    pub(super) was_shown_mines: bool,
    /// The lost game that this one plays on from, whose result stands.
    pub(super) continues: Option<Id>,
    /// Whether the board belongs in the address bar.
    pub(super) is_linked: bool,
    /// Whether it came from the journal, and has had no press since.
    pub(super) is_restored: bool,
    /// Its record's revision when it came from the journal.
    pub(super) recalled_revision: Option<u64>,
}

impl Session {
    /// A board whose mines wait for the player's first cell.
    pub(super) fn unopened(id: Id, board: Board, kind: GameKind) -> Self {
        Self::new(id, Record::new(board, None), None, kind)
    }

    /// A board with its first cell opened for the player.
    pub(super) fn opened(id: Id, board: Board, first: Cell, layout: &Layout, kind: GameKind) -> Self {
        Self::new(id, Record::new(board, Some(first)), Some(layout), kind)
    }

    /// The game as of its last press, with the clock stopped.
    pub(super) fn new(id: Id, record: Record, layout: Option<&Layout>, kind: GameKind) -> Self {
        let mut game = record.start(layout);
        let opened: usize = record.presses.iter().map(|press| game.play(press.action).opened().len()).sum();
        let first = record.first();
        Self {
            id,
            kind,
            slips: 0,
            opening: first.zip(layout).map(|(first, layout)| opening(record.board, first, layout)),
            clock: Stopwatch::stopped_at(record.millis()),
            cursor: record.presses.last().map(|press| press.action.cell()).or(first).unwrap_or_default(),
            questions: Vec::new(),
            summary: GameSummary::of(&record, &game, kind),
            finished_at: 0,
            has_opened_a_cell: opened > 0,
            was_shown_mines: false,
            continues: None,
            is_linked: kind.is_shared(),
            is_restored: false,
            recalled_revision: None,
            record,
            game,
        }
    }

    /// This lost game without its last press. The clock keeps the time that led up to it.
    pub(super) fn played_on(&self, id: Id) -> Self {
        let mut record = self.record.clone();
        record.presses.pop();
        [Mark::PlayedOn, Mark::MinesKnown].into_iter().for_each(|mark| record.marks.insert(mark));
        Self {
            clock: self.clock,
            cursor: self.cursor,
            slips: self.slips,
            questions: self.questions.clone(),
            was_shown_mines: true,
            continues: self.continues.or(Some(self.id)),
            is_linked: self.is_linked,
            ..Self::new(id, record, self.game.layout(), self.kind)
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn kind(&self) -> GameKind {
        self.kind
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.game.layout()
    }

    pub fn board(&self) -> Board {
        self.record.board
    }

    pub fn first(&self) -> Option<Cell> {
        self.opening.map(|(first, _)| first)
    }

    /// The board part of this game's link.
    pub fn code(&self) -> String {
        link::to_board_with(self.board(), self.game.layout(), self.first())
    }

    pub(super) fn has_question(&self, cell: Cell) -> bool {
        self.questions.contains(&self.game.size().index(cell))
    }

    pub(super) fn set_question(&mut self, cell: Cell, is_on: bool) {
        let index = self.game.size().index(cell);
        self.questions.retain(|&other| other != index);
        self.questions.extend(is_on.then_some(index));
    }

    pub fn clock(&self) -> Stopwatch {
        self.clock
    }

    /// This game as an unnamed result in a race, once it is over. A game that is played on has none of its own.
    pub(super) fn result(&self) -> Option<Entry> {
        let score = self.score().filter(|_| !self.is_played_on())?;
        Some(Entry::new(self.id.0, Default::default(), score, self.finished_at))
    }

    pub fn is_played_on(&self) -> bool {
        self.continues.is_some()
    }

    pub fn summary(&self) -> Option<GameSummary> {
        self.summary
    }

    pub fn score(&self) -> Option<Score> {
        self.summary?.score
    }

    pub fn is_over(&self) -> bool {
        self.game.state().is_over()
    }

    /// Whether the player has opened a cell, or a flag of theirs stands.
    pub fn has_moves(&self) -> bool {
        self.has_opened_a_cell || self.has_flag()
    }

    fn has_flag(&self) -> bool {
        !self.is_over() && self.game.faces().contains(&Face::Flag)
    }

    /// Whether any other fresh board of its kind would do as well.
    pub(super) fn is_blank(&self) -> bool {
        self.kind.origin == Origin::Fresh && !self.has_moves()
    }

    /// Whether the player has seen more than the opening, which any racer is given.
    pub(super) fn has_seen_mines(&self) -> bool {
        let is_past_opening = self.opening.is_some_and(|(_, cells)| self.game.opened() > cells);
        self.was_shown_mines || self.is_over() || is_past_opening
    }

    pub fn has_best_time_at_stake(&self) -> bool {
        !self.is_over() && self.kind.uncounted(self.board(), self.record.marks, false).is_none()
    }

    pub(super) fn needs_layout_for(&self, action: Move) -> bool {
        self.game.layout().is_none()
            && matches!(action, Move::Open(cell) if self.game.face(cell) == Face::Hidden)
    }

    pub(super) fn lay(&mut self, first: Cell, layout: Layout) {
        self.opening = Some(opening(self.board(), first, &layout));
        self.game.lay(layout);
    }

    /// Marks a game that can still change, and says whether the mark is new.
    pub(super) fn mark(&mut self, mark: Mark) -> bool {
        let is_new = !self.is_over() && !self.record.marks.contains(mark);
        if is_new {
            self.record.marks.insert(mark);
        }
        is_new
    }

    /// Whether this is a win that had no help, so that only an unproved press can keep it from being by logic alone.
    pub(super) fn may_be_by_logic(&self) -> bool {
        let had_help =
            [Mark::Hinted, Mark::MinesKnown].into_iter().any(|mark| self.record.marks.contains(mark));
        self.score().is_some_and(|score| score.won)
            && !self.record.marks.contains(Mark::ByLogic)
            && self.slips == 0
            && !had_help
            && self.kind.origin != Origin::Cleared
    }

    pub(super) fn mark_by_logic(&mut self) {
        self.record.marks.insert(Mark::ByLogic);
        self.summary = GameSummary::of(&self.record, &self.game, self.kind);
    }

    /// A fresh board stays fresh until a cell of it is open.
    pub(super) fn mark_brought_back(&mut self) {
        if self.first().is_some() && !self.record.presses.is_empty() {
            self.mark(Mark::BroughtBack);
        }
    }

    /// Where the clock was stopped after the last press.
    pub(super) fn stopped_millis(&self) -> Option<u32> {
        let millis = (!self.clock.is_running() && !self.is_over()).then(|| self.clock.read(0));
        millis.filter(|&millis| millis > self.record.millis())
    }

    pub(super) fn restore_clock(&mut self, millis: u32) {
        self.clock = Stopwatch::stopped_at(millis.max(self.record.millis()));
    }

    pub(super) fn start_clock(&mut self, now: Instant) {
        self.clock.start(now);
    }

    pub(super) fn stop_clock(&mut self, now: Instant) {
        self.clock.stop(now);
    }

    pub(super) fn press(&mut self, action: Move, Environment { now, wall, .. }: Environment) -> Outcome {
        if self.is_over() {
            return self.game.play(action);
        }
        let outcome = self.game.play(action);
        self.record.presses.push(Press { action, millis: self.clock.read(now) });
        self.is_restored = false;
        self.has_opened_a_cell |= !outcome.opened().is_empty();
        match self.game.state() {
            State::Playing if outcome.changed() => self.clock.start(now),
            State::Ready | State::Playing => {}
            State::Won | State::Lost => {
                self.clock.stop(now);
                self.finished_at = wall;
            }
        }
        self.summary = GameSummary::of(&self.record, &self.game, self.kind);
        outcome
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let (presses, questions) = (self.record.presses.len(), self.questions.clone());
        Checkpoint { game: self.id, presses, clock: self.clock, questions }
    }

    /// Undoes the flags since then, and says whether it could. They are pressed again, since a record only grows.
    pub(super) fn undo_flags(&mut self, since: Checkpoint) -> bool {
        let is_flag = |press: &Press| matches!(press.action, Move::Flag(_));
        let later = self.record.presses.get(since.presses..).filter(|_| since.game == self.id);
        let Some(flags) = later.filter(|later| later.iter().all(is_flag)).map(Vec::from) else {
            return false;
        };
        for press in flags {
            self.game.play(press.action);
            self.record.presses.push(Press { millis: self.record.millis(), ..press });
        }
        (self.clock, self.questions) = (since.clock, since.questions);
        true
    }

    /// When the running clock's face next changes.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.clock.is_running().then(|| now + u64::from(1000 - self.clock.read(now) % 1000))
    }
}

fn opening(board: Board, first: Cell, layout: &Layout) -> (Cell, usize) {
    (first, Record::new(board, Some(first)).start(Some(layout)).opened())
}
