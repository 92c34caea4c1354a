//! Keeping the tab's history entry up to date, as often as a browser allows.

use super::{Command, Model};
use crate::app::clock::Instant;
use crate::app::id::Id;
use crate::app::journal::{GameRecord, Status};
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::storage::Restored;
use crate::app::tab_memory::TabMemory;
use crate::grid::Level;
use crate::record::Marks;

/// Safari refuses a page that writes its entry more than 100 times in 30 s.
const MILLIS_BETWEEN_WRITES: u64 = 500;

/// Enough of the state to tell cheaply whether the entry is behind.
#[derive(Debug, Default, PartialEq)]
struct Digest {
    /// What a quick reload must not undo: the marks, the end of the game, and a look at its mines.
    /// It is `None` while the device is saving, and the entry must then hold no older game than the device.
    urgent: Option<(Marks, bool, bool)>,
    game: Id,
    presses: usize,
    seconds: u32,
    journal_edits: u64,
    settings: Settings,
}

#[derive(Debug, Default)]
pub(super) struct KeptInTab {
    digest: Digest,
    /// `None` until the first write.
    text: Option<String>,
    free_at: Instant,
    is_behind: bool,
}

impl KeptInTab {
    pub fn next_tick(&self) -> Option<Instant> {
        self.is_behind.then_some(self.free_at)
    }
}

impl Model {
    pub(super) fn keep_in_tab(&mut self) {
        let (game, now, is_saved) = (self.play.session(), self.environment.now, self.storage.is_saving());
        let digest = match is_saved {
            true => Digest::default(),
            false => Digest {
                urgent: Some((game.record().marks, game.is_over(), game.was_shown_mines)),
                game: game.id(),
                presses: game.record().presses.len(),
                seconds: game.clock().read(now) / 1000,
                journal_edits: self.journal.edits(),
                settings: self.kept_settings().clone(),
            },
        };
        let is_changed = (digest != self.kept.digest || self.kept.text.is_none()) && !self.is_starting();
        self.kept.is_behind =
            is_changed && now < self.kept.free_at && digest.urgent == self.kept.digest.urgent;
        if !is_changed || self.kept.is_behind {
            return;
        }
        let text = if is_saved { String::new() } else { self.tab_text() };
        if self.kept.text.as_ref() != Some(&text) {
            self.kept.free_at = if text.is_empty() { now } else { now + MILLIS_BETWEEN_WRITES };
            self.output.command(Command::KeepInTab(text.clone()));
        }
        (self.kept.digest, self.kept.text) = (digest, Some(text));
    }

    /// Settings that wait for the game to end are the ones to keep.
    pub(super) fn kept_settings(&self) -> &Settings {
        self.late_settings.as_ref().unwrap_or(&self.settings)
    }

    fn tab_text(&self) -> String {
        let unread = self.starting.as_ref().map(|starting| &starting.start);
        let is_remembering = self.storage.is_on() || unread.is_some_and(|start| start.keys.is_remembering());
        // A reload gives the same without waiting for the later part.
        let comes_anyway = |game: &Session| {
            let is_untouched = game.record().presses.is_empty() && game.record().marks == Marks::default();
            let is_first_board = game.is_blank() && game.board().setup == Level::Beginner.setup();
            is_untouched && (game.is_linked && !game.kind().is_race || is_first_board)
                || self.play.is_waiting()
        };
        let open = Restored {
            game: Some(self.play.session())
                .filter(|game| !comes_anyway(game))
                .map(|game| self.as_it_stands(game)),
            last_game: self.play.last_game().map(|game| self.as_it_stands(game)),
        };
        let settings = (!is_remembering).then(|| self.kept_settings());
        let text = TabMemory::of(open, &self.journal, settings, self.storage.tab()).to_text();
        match unread.filter(|start| !start.tab_memory.is_empty()) {
            Some(start) => format!("{}\n{text}", start.tab_memory),
            None => text,
        }
    }

    /// The game's record, with the time on its clock.
    fn as_it_stands(&self, game: &Session) -> GameRecord {
        let mut record = self.racing.record(game, self.storage.tab());
        record.at = game.finished_at;
        if let Some(saved) = self.journal.game(record.id) {
            record.follow(saved);
            record.at = saved.at;
            if saved.status == Status::Abandoned && record.status == Status::UnderWay {
                record.status = saved.status;
            }
        }
        record.stopped_millis = (!game.is_over()).then(|| game.clock().read(self.environment.now));
        record
    }
}
