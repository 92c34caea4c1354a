//! The page's whole state. It is made of parts, and only the model tells one part what another has done.
//!
//! `routing` hands an intent to the part that owns it. The part returns events, and `reactions` passes each to
//! whichever other parts need it. Then `derived` works out what follows from the new state. The other files each
//! join the parts for one subject.

mod answers;
mod coaching;
mod command;
mod covering;
mod derived;
mod event;
mod games;
mod intent;
mod keeping;
mod later;
mod later_reactions;
mod later_status;
mod on_show;
mod parts;
mod pressing;
mod races;
mod reactions;
mod routing;
mod saving;
mod starting;

pub use command::Command;
pub use event::Event;
pub use intent::Intent;
use keeping::KeptInTab;
use later::LaterWork;
pub use later_status::{LaterEvent, LaterIntent, LaterStatus};
pub use starting::Start;
use starting::Starting;

use super::backup::Backup;
use super::board_fit::Room;
use super::clock::Instant;
use super::coach::Coach;
use super::environment::Environment;
use super::jobs::Jobs;
use super::journal::Journal;
use super::layers::Layers;
use super::opening::{Opening, OpeningEvent};
use super::output::{FocusTarget, Output, Request};
use super::play::Play;
use super::race::Racing;
use super::settings::Settings;
use super::sharing::Sharing;
use super::statistics::Statistics;
use super::storage::Storage;
use super::strict::Referee;
use super::translation::Translation;
use crate::grid::Size;
use derived::Sent;

/// Whoever holds a `&Model` may read its parts. Only [`Model::apply`] and [`Model::follow_pointer`] change them.
#[derive(Debug)]
pub struct Model {
    pub play: Play,
    pub racing: Racing,
    pub layers: Layers,
    pub coach: Coach,
    pub journal: Journal,
    pub statistics: Statistics,
    pub settings: Settings,
    pub translation: Translation,
    pub storage: Storage,
    pub jobs: Jobs,
    /// The screen's room for the board, once it is measured.
    pub room: Option<Room>,
    /// As of the latest intent.
    pub environment: Environment,
    /// Whether the host has a newer release than this page.
    pub is_outdated: bool,
    pub later: LaterStatus,
    /// The later part's one function, once that part has come.
    do_later: Option<fn(&mut Self, LaterWork)>,
    /// The latest press, while it waits for the later part or the journal.
    waiting_press: Option<LaterWork>,
    /// The work that games are owed, until the later part comes. No press cancels it.
    owed: Vec<LaterWork>,
    starting: Option<Starting>,
    /// The kept settings, where they came in the middle of a game.
    late_settings: Option<Settings>,
    kept: KeptInTab,
    /// The size of cell that a pinch has chosen, in pixels, and the size of board that it is for.
    pinched: Option<(Size, u16)>,
    /// When the game on the board ended, if a mouse's press ended it.
    pub ended_by_mouse_at: Option<Instant>,
    /// Whether the player has gone Back in mid-game, and has not played since.
    has_warned_of_back: bool,
    backup: Backup,
    referee: Referee,
    opening: Opening,
    sharing: Sharing,
    /// Whether the page has been told its address.
    is_open: bool,
    /// Whether Next move has been used in the cell's dialog. Each move there then goes on to the next.
    is_in_run: bool,
    /// Whether the journal lacks the latest presses of the game. It gets them before any other intent.
    is_record_behind: bool,
    sent: Sent,
    /// The events and commands of the current intent, so far.
    output: Output<Event, Command>,
}

impl Model {
    /// `address` is the page's own, without query or fragment. The fresh id names this tab.
    pub fn new(address: String, translation: Translation, environment: Environment) -> Self {
        Self {
            play: Play::new(environment),
            racing: Racing::default(),
            layers: Layers::default(),
            coach: Coach::default(),
            journal: Journal::default(),
            statistics: Statistics::default(),
            settings: Settings::default(),
            translation,
            storage: Storage::new(environment.fresh_id),
            jobs: Jobs::default(),
            room: None,
            environment,
            is_outdated: false,
            later: LaterStatus::default(),
            do_later: None,
            waiting_press: None,
            owed: Vec::new(),
            starting: None,
            late_settings: None,
            pinched: None,
            ended_by_mouse_at: None,
            kept: KeptInTab::default(),
            has_warned_of_back: false,
            backup: Backup::default(),
            referee: Referee::default(),
            opening: Opening::default(),
            sharing: Sharing::new(address),
            is_open: false,
            is_in_run: false,
            is_record_behind: false,
            sent: Sent::default(),
            output: Output::default(),
        }
    }

    pub fn apply(&mut self, intent: Intent, environment: Environment) -> Output<Event, Command> {
        if std::mem::replace(&mut self.environment, environment).today.0 < environment.today.0 && self.is_open
        {
            self.emit([OpeningEvent::NewDay]);
        }
        if self.is_record_behind && !matches!(intent, Intent::Press(..)) {
            self.record_game();
        }
        if intent.is_press() {
            self.overtake_earlier_presses();
        }
        self.route(intent);
        self.derive();
        std::mem::take(&mut self.output)
    }

    /// Takes a part's output. Its jobs go to the queue, and the rest to the browser.
    fn take(&mut self, Output { events, commands }: Output<impl Into<Event>>) {
        for request in commands {
            match request {
                Request::Focus(target) => self.focus(target),
                Request::Download(file) => self.output.command(file.into()),
                Request::Job(request) => self.jobs.request(request, self.environment.now),
            }
        }
        self.emit(events);
    }

    /// Takes the output of a part that has commands of its own.
    fn pass_on(&mut self, Output { events, commands }: Output<impl Into<Event>, impl Into<Command>>) {
        self.output.commands.extend(commands.into_iter().map(Into::into));
        self.emit(events);
    }

    /// Events are told in the order that they came, each before whatever follows from them.
    fn emit(&mut self, events: impl IntoIterator<Item = impl Into<Event>>) {
        let first = self.output.events.len();
        self.output.events.extend(events.into_iter().map(Into::into));
        for place in first..self.output.events.len() {
            self.on_event(self.output.events[place].clone());
        }
    }

    fn focus(&mut self, target: FocusTarget) {
        self.output.command(target.into());
    }

    /// When the page must next send [`Intent::Tick`]. An idle page has nothing to wait for.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let (session, replay) =
            (self.play.session(), self.layers.review().and_then(|review| review.next_tick(now)));
        let ticks = [
            replay,
            session.next_tick(now),
            self.racing.next_tick(session, now),
            self.jobs.next_tick(),
            self.kept.next_tick(),
            self.translation.next_tick(),
            self.starting.as_ref().and_then(|starting| starting.overdue_at),
        ];
        ticks.into_iter().flatten().chain(self.can_compare_import().then_some(now)).min()
    }
}
