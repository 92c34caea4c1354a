//! The page's whole state, in parts, and the only place where two parts meet.
//!
//! `routing` hands an intent to the part that owns it. The part returns what happened, and `reactions` tells
//! whichever others need to know. `games` keeps the game in step with its record and its address, and
//! `races` with its race. `coaching` brings the solver's advice and rulings to it, and `measuring` the
//! statistics. `later` lists the work whose code comes after the first screen.

mod coaching;
mod command;
mod event;
mod games;
mod intent;
mod later;
mod measuring;
mod races;
mod reactions;
mod routing;

pub use command::Command;
pub use event::Event;
pub use intent::Intent;
use later::LaterWork;
pub use later::{LaterEvent, LaterIntent, LaterStatus};

use super::backup::Backup;
use super::board_fit::{BoardFit, Room};
use super::cell_view::{self, CellView};
use super::clock::Instant;
use super::coach::Coach;
use super::dialogs::{Dialogs, Layer};
use super::displayed::Displayed;
use super::environment::Environment;
use super::files::FileGame;
use super::jobs::Jobs;
use super::journal::Journal;
use super::opening::Opening;
use super::output::{Output, Request};
use super::overlay::Overlay;
use super::overlay::review::{Review, Subject};
use super::play::Play;
use super::race::Racing;
use super::settings::{Settings, Switch};
use super::sharing::Sharing;
use super::statistics::Statistics;
use super::storage::Storage;
use super::strict::Referee;
use super::tab_memory::TabMemory;
use super::translation::Translation;
use crate::game::Game;
use crate::grid::Cell;
use crate::tutor::{Explanation, Pattern};

/// Whoever holds a `&Model` may read its parts. Only [`Model::apply`] and [`Model::follow_pointer`] change them.
#[derive(Debug)]
pub struct Model {
    pub play: Play,
    pub racing: Racing,
    pub overlay: Overlay,
    pub coach: Coach,
    pub journal: Journal,
    pub statistics: Statistics,
    pub settings: Settings,
    pub translation: Translation,
    pub storage: Storage,
    pub dialogs: Dialogs,
    pub jobs: Jobs,
    /// The screen's room for the board, once it is measured.
    pub room: Option<Room>,
    /// As of the latest intent.
    pub environment: Environment,
    /// Whether the host has a newer release than this page.
    pub is_outdated: bool,
    pub later: LaterStatus,
    /// The one door to the later part's logic, once it has come, and the work that waits for it.
    later_door: Option<fn(&mut Self, LaterWork)>,
    waiting: Vec<LaterWork>,
    backup: Backup,
    referee: Referee,
    opening: Opening,
    sharing: Sharing,
    /// What the tab's history entry was last given.
    tab_memory: TabMemory,
    /// What the intent in hand has come to so far.
    output: Output<Event, Command>,
}

impl Model {
    /// `address` is the page's own, without query or fragment. The fresh id names this tab.
    pub fn new(address: String, translation: Translation, environment: Environment) -> Self {
        Self {
            play: Play::new(environment),
            racing: Racing::default(),
            overlay: Overlay::default(),
            coach: Coach::default(),
            journal: Journal::default(),
            statistics: Statistics::default(),
            settings: Settings::default(),
            translation,
            storage: Storage::new(environment.fresh_id),
            dialogs: Dialogs::default(),
            jobs: Jobs::default(),
            room: None,
            environment,
            is_outdated: false,
            later: LaterStatus::default(),
            later_door: None,
            waiting: Vec::new(),
            backup: Backup::default(),
            referee: Referee::default(),
            opening: Opening::default(),
            sharing: Sharing::new(address),
            tab_memory: TabMemory::default(),
            output: Output::default(),
        }
    }

    pub fn apply(&mut self, intent: Intent, environment: Environment) -> Output<Event, Command> {
        self.environment = environment;
        self.route(intent);
        self.follow_language(false);
        let work = self.jobs.advance(environment.now);
        self.pass_on(work);
        if self.later_door.is_some() {
            self.hand_over(LaterWork::Save);
        }
        std::mem::take(&mut self.output)
    }

    /// Notes the mouse's place, in cells across and down the grid as it is drawn. It moves many times a frame and
    /// changes nothing on show, so this is no intent.
    pub fn follow_pointer(&mut self, (across, down): (f64, f64), now: Instant) {
        if self.takes_moves() {
            let place =
                if self.fit().is_some_and(|fit| fit.is_turned) { (down, across) } else { (across, down) };
            self.statistics.paths.extend(place, &self.play, now);
        }
    }

    /// Only the later part calls this, so all that lies behind the door is linked into that part.
    pub fn complete(&mut self) {
        self.later_door = Some(Self::do_later_work);
        self.later = LaterStatus::Here;
    }

    /// Has the later part do this, now or when it comes.
    fn hand_over(&mut self, work: impl Into<LaterWork>) {
        match self.later_door {
            Some(door) => door(self, work.into()),
            None => {
                self.waiting.push(work.into());
                self.emit([LaterEvent::Awaited]);
            }
        }
    }

    /// Takes a part's output. Its jobs go to the queue, and the rest to the browser.
    fn take(&mut self, Output { events, commands }: Output<impl Into<Event>>) {
        commands.into_iter().for_each(|request| self.request(request));
        self.emit(events);
    }

    /// Takes the output of a part that has commands of its own.
    fn pass_on(&mut self, Output { events, commands }: Output<impl Into<Event>, impl Into<Command>>) {
        self.output.commands.extend(commands.into_iter().map(Into::into));
        self.emit(events);
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Focus(target) => self.output.command(target.into()),
            Request::Download(file) => self.output.command(file.into()),
            Request::Job(request) => self.jobs.request(request, self.environment.now),
        }
    }

    /// Events are told in the order that they came, each before whatever follows from them.
    fn emit(&mut self, events: impl IntoIterator<Item = impl Into<Event>>) {
        let first = self.output.events.len();
        self.output.events.extend(events.into_iter().map(Into::into));
        self.react_from(first);
    }

    fn react_from(&mut self, first: usize) {
        for place in first..self.output.events.len() {
            self.on_event(self.output.events[place].clone());
        }
    }

    /// When the page must next send [`Intent::Tick`]. An idle page has nothing to wait for.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let (session, replay) =
            (self.play.session(), self.overlay.review().and_then(|review| review.next_tick(now)));
        let ticks =
            [replay, session.next_tick(now), self.racing.next_tick(session, now), self.jobs.next_tick()];
        ticks.into_iter().flatten().chain(self.can_compare_import().then_some(now)).min()
    }

    /// The game that the page describes.
    pub fn displayed(&self) -> Displayed<'_> {
        displayed(&self.overlay, &self.play, &self.racing)
    }

    /// The cells on show, and their cursor.
    pub fn board(&self) -> (&Game, Cell) {
        self.overlay.board().unwrap_or((self.play.session().game(), self.play.session().cursor))
    }

    /// How they are drawn, once the screen's room is measured.
    pub fn fit(&self) -> Option<BoardFit> {
        self.room.map(|room| BoardFit::new(self.board().0.size(), room, &self.settings))
    }

    /// What each cell shows, in reading order.
    pub fn cells(&self) -> Vec<CellView> {
        let mut cells = self.overlay.cells().unwrap_or_else(|| self.play.cells(&self.settings));
        self.coach.draw(&mut cells, self.board().0.size(), self.overlay.is_open());
        if let Some(step) =
            self.explanation().and_then(|it| it.steps.get(self.coach.steps_shown.checked_sub(1)?))
        {
            cells.iter_mut().for_each(|cell| cell.badge = None);
            cell_view::draw_marks(step, &mut cells, self.board().0.size());
        }
        cells
    }

    /// The explanation whose marks are on the board.
    fn explanation(&self) -> Option<&Explanation> {
        if self.overlay.is_open() { self.overlay.explanation() } else { self.coach.displayed(false) }
    }

    /// The place of its next step, if it has one to come.
    pub fn next_step(&self) -> Option<usize> {
        self.explanation()
            .filter(|it| self.coach.steps_shown < it.steps.len())
            .map(|_| self.coach.steps_shown)
    }

    /// The pattern that the explanation on show uses.
    pub fn pattern(&self) -> Option<Pattern> {
        if self.overlay.is_open() { self.overlay.pattern() } else { self.coach.pattern() }
    }

    /// What is on top of the game, which Back would close.
    pub fn top_layer(&self) -> Option<Layer> {
        let is_sheet_up = self.dialogs.is_result_raised
            && self.later == LaterStatus::Here
            && !self.room.unwrap_or_default().is_wide;
        (self.dialogs.current().map(|_| Layer::Dialog))
            .or(self.overlay.lesson().map(|_| Layer::Lesson))
            .or(self.overlay.review().map(|_| Layer::Review))
            .or(is_sheet_up.then_some(Layer::ResultSheet))
    }

    /// Whether the board shows a pause.
    pub fn is_paused(&self) -> bool {
        self.play.is_paused() && !self.overlay.is_open()
    }

    /// Whether the board shows the game, and that can go on.
    pub fn takes_moves(&self) -> bool {
        self.play.takes_moves() && !self.overlay.is_open()
    }

    /// The clock's time, or `None` while it is hidden.
    pub fn clock_millis(&self, now: Instant) -> Option<u32> {
        let session = self.play.session();
        let is_shown =
            !self.overlay.is_open() && (session.is_over() || !self.settings.is_on(Switch::HideClock));
        self.overlay.review().map(Review::millis).or_else(|| is_shown.then(|| session.clock().read(now)))
    }

    /// Whether a reload now would lose nothing and interrupt nothing.
    pub fn is_between_games(&self) -> bool {
        let is_busy = self.dialogs.current().is_some() || self.overlay.is_open() || self.opening.is_waiting();
        self.storage.is_settled() && self.play.is_idle() && self.backup.is_idle() && !is_busy
    }
}

fn displayed<'a>(overlay: &'a Overlay, play: &'a Play, racing: &'a Racing) -> Displayed<'a> {
    match overlay.review().map(Review::subject) {
        Some(Subject::Past(game, race)) => Displayed::Own(game, race.as_deref()),
        Some(Subject::File(file)) => Displayed::File(file),
        Some(Subject::Own | Subject::Ghost) | None => {
            Displayed::Own(play.session(), racing.of(play.session()))
        }
    }
}

/// The file whose replay is on top.
fn displayed_file(overlay: &Overlay) -> Option<&FileGame> {
    if let Subject::File(file) = overlay.review()?.subject() { Some(file) } else { None }
}
