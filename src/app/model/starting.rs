//! How the page opens. Where the tab or the device has kept a game or settings, the board waits for them.

use super::{LaterStatus, Model};
use crate::app::clock::Instant;
use crate::app::journal::{GameRecord, Item};
use crate::app::opening::{AddressSource, Holdup, OpeningEvent};
use crate::app::settings::Settings;
use crate::app::storage::{LocalKeys, Restored};
use crate::app::tab_memory::TabMemory;
use crate::link;

/// After this long the page says what it is waiting for.
const PATIENCE_MILLIS: u64 = 4000;

/// What the browser knows as the page opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    /// The link in the address, if it has one.
    pub link: Option<String>,
    /// What the tab's history entry holds.
    pub tab_memory: String,
    pub keys: LocalKeys,
}

impl Start {
    /// Only the later part reads what was kept, and other programs' links.
    pub fn needs_later_part(&self) -> bool {
        let is_foreign = |text: &String| link::parse_board(text).is_err() && link::looks_foreign(text);
        !self.tab_memory.is_empty()
            || self.keys.is_remembering()
            || self.link.as_ref().is_some_and(is_foreign)
    }

    /// The settings that were kept. Only the later part calls this.
    pub fn settings(&self) -> Option<Settings> {
        match self.keys.is_remembering() {
            true => self.keys.settings(),
            false => TabMemory::read(&self.tab_memory).into_iter().rev().find_map(TabMemory::into_settings),
        }
    }
}

/// A start that is not over yet.
#[derive(Debug)]
pub(super) struct Starting {
    pub start: Start,
    has_read_settings: bool,
    pub from_device: Restored,
    /// When the wait becomes long enough to explain, until it has.
    pub overdue_at: Option<Instant>,
}

impl Model {
    pub(super) fn start(&mut self, start: Start) {
        self.is_open = true;
        if !start.needs_later_part() {
            return self.open_first_link(start.link);
        }
        self.play.wait();
        let overdue_at = Some(self.environment.now + PATIENCE_MILLIS);
        self.starting =
            Some(Starting { start, has_read_settings: false, from_device: Restored::default(), overdue_at });
    }

    fn open_first_link(&mut self, link: Option<String>) {
        if let Some(link) = link {
            self.open_address(link, AddressSource::PageLoad);
        }
    }

    /// Whether the board still waits for what was kept. The player can end that by asking for a fresh one.
    pub fn is_starting(&self) -> bool {
        self.starting.is_some() && self.play.is_waiting()
    }

    /// What the board waits for, once that has taken too long.
    pub fn holdup(&self) -> Option<Holdup> {
        self.starting.as_ref().filter(|starting| starting.overdue_at.is_none() && self.is_starting())?;
        Some(if self.later == LaterStatus::Here { Holdup::Database } else { Holdup::LaterPart })
    }

    pub(super) fn tell_if_overdue(&mut self) {
        let is_due = |at: &mut Instant| *at <= self.environment.now || self.later == LaterStatus::Failing;
        if self.starting.as_mut().and_then(|starting| starting.overdue_at.take_if(is_due)).is_some() {
            self.emit(self.holdup().map(OpeningEvent::Overdue));
        }
    }

    /// Whether the journal has every game that was kept, and so knows the best times and which boards were played.
    pub fn knows_all_games(&self) -> bool {
        self.starting.is_none() && !self.storage.is_loading()
    }

    /// Settings that came late wait for the game to end, since they may change what a tap does.
    pub(super) fn take_late_settings(&mut self) {
        let game = self.play.session();
        if let Some(settings) = self.late_settings.take_if(|_| game.is_over() || !game.has_moves()) {
            self.settings = settings;
        }
    }

    /// Takes the start as far as the device's answers allow.
    pub(super) fn advance_start(&mut self) {
        let Some(mut starting) = self.starting.take() else { return };
        if !std::mem::replace(&mut starting.has_read_settings, true) {
            self.late_settings = starting.start.settings();
            self.take_late_settings();
            let settings = self.late_settings.as_mut().unwrap_or(&mut self.settings);
            let output = self.storage.open(&starting.start.keys, settings);
            self.pass_on(output);
        }
        // A link may be to a board that was played long ago.
        if self.storage.is_opening() || starting.start.link.is_some() && self.storage.is_loading() {
            self.starting = Some(starting);
            return;
        }
        let was_waiting = self.play.is_waiting();
        let kept = self.take_tab_memory(&starting.start.tab_memory).or(starting.from_device);
        self.restore(kept, was_waiting);
        self.open_first_link(starting.start.link.filter(|_| was_waiting));
    }

    /// Puts the tab's games into the journal, and gives the two that it had open.
    fn take_tab_memory(&mut self, text: &str) -> Restored {
        let mut kept = Restored::default();
        for memory in TabMemory::read(text) {
            kept = memory.open_games().or(kept);
            for game in memory.into_journal_records(self.storage.tab(), self.storage.is_on()) {
                self.journal.add(Item::Game(Box::new(game)));
            }
        }
        kept
    }

    /// A player who would not wait keeps the board that they have, and the kept game becomes Last game.
    fn restore(&mut self, Restored { game, last_game }: Restored, was_waiting: bool) {
        let is_damaged = game.iter().chain(&last_game).any(|record| record.session().is_none());
        if was_waiting {
            self.keep_as_last_game(last_game.as_ref());
            let game = game.and_then(|record| self.recall(&record));
            self.with_play(|play, context| play.restore(game, context));
        } else if self.play.last_game().is_none() {
            let is_played = |record: &GameRecord| record.presses > 0;
            self.keep_as_last_game(game.filter(is_played).or(last_game).as_ref());
        }
        self.emit(is_damaged.then_some(OpeningEvent::SavedGameDamaged));
        self.follow_journal();
    }
}
