//! One game as the page holds it: the record, its cached fold, the clock and the cursor.

use serde::{Deserialize, Serialize};

use super::summary::{GameSummary, Uncounted};
use crate::app::clock::{Instant, Stopwatch};
use crate::app::event::Event;
use crate::app::id::Id;
use crate::app::journal::{BoardCode, GameRecord, Journal, SavedReplay, Status};
use crate::app::json::UnknownFields;
use crate::app::race::{Ghost, Race, RaceStanding};
use crate::app::turn::{Turn, World};
use crate::deal::Board;
use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::link;
use crate::record::{Mark, Press, Record, Score};
use crate::standings::{Name, Racer, RacerId};

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Fresh,
    Cleared,
    Shared,
    Sample,
    Daily,
}

#[derive(Clone, Debug)]
pub struct Session {
    id: Id,
    origin: Origin,
    record: Record,
    game: Game,
    /// The record's first cell, and how many cells it opens on a board with no flags.
    opening: Option<(Cell, usize)>,
    clock: Stopwatch,
    pub(super) cursor: Cell,
    pub(super) race: Option<Race>,
    /// The question marks, by their place in reading order. The rules know nothing of them.
    questions: Vec<usize>,
    summary: Option<GameSummary>,
    /// When it ended, in milliseconds since 1970.
    finished_at: i64,
    has_opened_a_cell: bool,
    /// Whether the player has seen mines by another way than playing.
    pub(super) was_shown_mines: bool,
    /// The lost game that this one plays on from, whose result stands.
    continues: Option<Id>,
    /// Whether the board belongs in the address bar.
    pub(super) is_linked: bool,
    /// Whether it came from the journal, and has had no press since.
    is_restored: bool,
    /// Who played it, where it is the replay in a file. Such a game is never recorded.
    pub(in crate::app) file_player: Option<Name>,
}

impl Session {
    /// A board whose mines wait for the player's first cell.
    pub(super) fn unopened(id: Id, board: Board, origin: Origin) -> Self {
        Self::new(id, Record::new(board, None), None, origin)
    }

    /// A board with its first cell opened for the player.
    pub(super) fn opened(id: Id, board: Board, first: Cell, layout: &Layout, origin: Origin) -> Self {
        Self::new(id, Record::new(board, Some(first)), Some(layout), origin)
    }

    /// The game as of its last press, with the clock stopped.
    pub(in crate::app) fn new(id: Id, record: Record, layout: Option<&Layout>, origin: Origin) -> Self {
        let mut game = record.start(layout);
        let opened: usize = record.presses.iter().map(|press| game.play(press.action).opened().len()).sum();
        let first = record.first();
        Self {
            id,
            origin,
            opening: first.zip(layout).map(|(first, layout)| opening(record.board, first, layout)),
            clock: Stopwatch::stopped_at(record.millis()),
            cursor: record.presses.last().map(|press| press.action.cell()).or(first).unwrap_or_default(),
            race: None,
            questions: Vec::new(),
            summary: GameSummary::of(&record, &game, origin),
            finished_at: 0,
            has_opened_a_cell: opened > 0,
            was_shown_mines: false,
            continues: None,
            is_linked: matches!(origin, Origin::Shared | Origin::Daily),
            is_restored: false,
            file_player: None,
            record,
            game,
        }
    }

    /// `None` where the journal has kept no replay, or one that does not fit its board.
    pub(in crate::app) fn from_record(saved: &GameRecord) -> Option<Self> {
        let (mut record, layout, mut race) = saved.replay.as_ref()?.read()?;
        saved.table().iter().for_each(|table| race.merge(table));
        let race = (!race.is_empty()).then_some(race);
        // A replay has room for only the first four marks.
        record.marks = saved.marks;
        let session = Self::new(saved.id, record, layout.as_ref(), saved.origin);
        let was_shown_mines = saved.saw_mines && !session.has_seen_mines();
        let questions = saved.questions.clone();
        let (continues, finished_at) = (saved.continues, saved.at);
        Some(Self { race, questions, was_shown_mines, continues, is_restored: true, finished_at, ..session })
    }

    /// This lost game without its last press. The clock keeps the time that led up to it.
    pub(super) fn played_on(&self, id: Id) -> Self {
        let mut record = self.record.clone();
        record.presses.pop();
        [Mark::PlayedOn, Mark::MinesKnown].into_iter().for_each(|mark| record.marks.insert(mark));
        Self {
            clock: self.clock,
            cursor: self.cursor,
            race: self.race.clone(),
            questions: self.questions.clone(),
            was_shown_mines: true,
            continues: self.continues.or(Some(self.id)),
            is_linked: self.is_linked,
            ..Self::new(id, record, self.game.layout(), self.origin)
        }
    }

    pub(in crate::app) fn to_record(&self, holder: Id) -> GameRecord {
        let stats = self.summary.map(|summary| summary.stats).unwrap_or_default();
        GameRecord {
            id: self.id,
            board: self.board_code(),
            origin: self.origin,
            status: match self.game.state() {
                _ if !self.is_touched() => Status::Unplayed,
                State::Ready => Status::Unplayed,
                State::Playing => Status::UnderWay,
                State::Won => Status::Won,
                State::Lost => Status::Lost,
            },
            at: 0,
            revision: 0,
            holder,
            presses: self.record.presses.len(),
            millis: self.record.millis(),
            race_millis: self.score().map(|score| score.race_millis),
            opened: self.game.opened(),
            bbbv: stats.bbbv,
            flags: stats.right,
            marks: self.record.marks,
            saw_mines: self.has_seen_mines(),
            lost_by: None,
            is_in_baseline: false,
            is_on_its_day: false,
            questions: self.questions.clone(),
            continues: self.continues,
            table: self.race().zip(self.first()).map(|(race, first)| {
                link::to_table_with(self.board(), self.game.layout(), first, race.table(), None)
            }),
            replay: Some(SavedReplay::new(&self.record, self.game.layout(), self.ghost())),
            unknown: UnknownFields::default(),
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> Board {
        self.record.board
    }

    pub fn first(&self) -> Option<Cell> {
        self.opening.map(|(first, _)| first)
    }

    pub(in crate::app) fn board_code(&self) -> BoardCode {
        BoardCode::new(self.board(), self.game.layout(), self.first())
    }

    /// The board part of this game's link.
    pub fn code(&self) -> String {
        link::to_board_with(self.board(), self.game.layout(), self.first())
    }

    /// The fragment that brings this board back after a reload, where it came from one.
    pub(in crate::app) fn address(&self) -> Option<String> {
        self.is_linked.then(|| match (&self.race, self.first(), self.game.layout()) {
            (Some(race), Some(first), Some(layout)) => race.link(self.board(), first, layout),
            _ => link::to_board_with(self.board(), self.game.layout(), self.record.given),
        })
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

    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.race()?.ghost()
    }

    /// `name` is the player's.
    pub fn race_standing(&self, name: &Name, now: Instant) -> Option<RaceStanding> {
        self.race()?.standing(self, name, now)
    }

    pub(in crate::app) fn racer_id(&self) -> RacerId {
        RacerId::of_game(self.continues.unwrap_or(self.id).0)
    }

    pub fn is_played_on(&self) -> bool {
        self.continues.is_some()
    }

    /// This game as a result in a race, once it has one. For a game that is played on, that is the loss.
    pub(in crate::app) fn own_result(&self, name: &Name) -> Option<Racer> {
        if self.is_played_on() {
            let mut loss = self.race()?.table().standings.get(self.racer_id())?.clone();
            loss.name = name.clone();
            return Some(loss);
        }
        Some(Racer::new(self.racer_id(), name.clone(), self.score()?, self.finished_at))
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
    pub fn is_touched(&self) -> bool {
        let has_flag = || !self.is_over() && self.game.faces().contains(&Face::Flag);
        self.has_opened_a_cell || has_flag()
    }

    /// Whether any other fresh board of its kind would do as well.
    pub(super) fn is_blank(&self) -> bool {
        self.origin == Origin::Fresh && !self.is_touched()
    }

    pub(super) fn is_restored(&self) -> bool {
        self.is_restored
    }

    /// Whether the journal has, or should have, a record of it.
    pub(in crate::app) fn is_recorded(&self) -> bool {
        self.is_touched() || self.was_shown_mines || self.race.is_some()
    }

    /// Whether the journal must learn which tab has it. A hint or a wasted press leaves a record too.
    pub(super) fn needs_holder(&self, journal: &Journal) -> bool {
        !self.is_over() && (self.is_recorded() || journal.game(self.id).is_some())
    }

    /// Whether the player has seen more than the opening, which any racer is given.
    fn has_seen_mines(&self) -> bool {
        let is_past_opening = self.opening.is_some_and(|(_, cells)| self.game.opened() > cells);
        self.was_shown_mines || self.is_over() || is_past_opening
    }

    pub fn has_best_time_at_stake(&self) -> bool {
        !self.is_over() && Uncounted::of(self.origin, self.record.marks, self.board()).is_none()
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

    /// A fresh board stays fresh until a cell of it is open.
    pub(super) fn mark_brought_back(&mut self) {
        if self.first().is_some() && !self.record.presses.is_empty() {
            self.mark(Mark::BroughtBack);
        }
    }

    pub(super) fn start_clock(&mut self, now: Instant) {
        self.clock.start(now);
    }

    pub(super) fn stop_clock(&mut self, now: Instant) {
        self.clock.stop(now);
    }

    pub(super) fn press(&mut self, action: Move, World { now, wall, .. }: World) -> Outcome {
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
        self.summary = GameSummary::of(&self.record, &self.game, self.origin);
        outcome
    }

    pub(super) fn tell_race_news(&mut self, turn: &mut Turn) {
        let Some(race) = self.race.as_mut().filter(|_| self.clock.is_running() && self.continues.is_none())
        else {
            return;
        };
        if let Some(news) = race.news(self.clock.read(turn.world.now), self.game.opened()) {
            turn.emit(Event::RaceNews(news));
        }
    }

    /// When the clock's face or the ghost next changes.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        let millis = self.clock.is_running().then(|| self.clock.read(now))?;
        let second = millis - millis % 1000 + 1000;
        let ghost = self.ghost().and_then(|ghost| ghost.next_change(millis));
        Some(now + u64::from(ghost.map_or(second, |ghost| ghost.min(second)) - millis))
    }
}

fn opening(board: Board, first: Cell, layout: &Layout) -> (Cell, usize) {
    (first, Record::new(board, Some(first)).start(Some(layout)).opened())
}
