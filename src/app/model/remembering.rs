//! "Remember on this device": bringing data back, keeping it saved, and removing it.

use super::Model;
use crate::app::intent::{Dialog, Effect, PARTS, Part, StoredTexts};
use crate::app::saved::store::Store;
use crate::app::saved::{self, Saved};
use crate::app::session::{Origin, Session};
use crate::app::settings::Settings;
use crate::app::speech::notices;
use crate::record::{Mark, Marks};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Memory {
    /// Storage has not been read yet.
    #[default]
    Unread,
    Off,
    /// The switch is on, and the first write has yet to succeed.
    Starting,
    On,
    /// On, but the last write failed.
    Failing,
}

/// Enough to tell that the settings, and the games, have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Edition {
    settings: Option<Settings>,
    play: Option<(u32, usize, Marks)>,
}

impl Model {
    pub fn remembers(&self) -> bool {
        matches!(self.memory, Memory::On | Memory::Failing)
    }

    /// Whether a reload now would lose nothing and interrupt nothing.
    pub fn is_between_games(&self) -> bool {
        let is_fresh = self.session.origin == Origin::Fresh && !self.session.is_played();
        let is_idle = if self.is_over() {
            self.was_just_restored && self.review().is_none()
        } else {
            is_fresh && self.takes_moves()
        };
        self.memory == Memory::On && self.dialog.is_none() && is_idle
    }

    pub(super) fn unreadable(&self) -> Option<String> {
        PARTS.into_iter().find_map(|part| Some(notices::unreadable(part, self.store.fault(part)?)))
    }

    /// What is wrong with storage, for as long as it is, once the notice has moved on from it.
    pub fn storage_warning(&self) -> Option<String> {
        let failing = (self.memory == Memory::Failing).then(|| notices::NOT_SAVED.into());
        self.unreadable().or(failing).filter(|warning| !self.notice().ends_with(warning))
    }

    fn edition(&self) -> Edition {
        let record = &self.session.record;
        Edition {
            settings: Some(self.settings),
            play: Some((self.boards_shown, record.presses.len(), record.marks)),
        }
    }

    pub(super) fn remember(&mut self, on: bool) {
        self.offer = None;
        if !on {
            self.open_dialog(Dialog::Forget);
        } else if !self.remembers() {
            (self.memory, self.saved_edition) = (Memory::Starting, Edition::default());
            self.effects.push(Effect::ReadStorage);
        }
    }

    pub(super) fn forget(&mut self) {
        self.dialog = None;
        self.effects.push(Effect::EraseStorage);
        (self.memory, self.store) = (Memory::Off, Store::default());
        self.announcer.notify("Everything that this game kept on the device is removed.");
    }

    /// Another tab may have saved its game since, and a reload must bring back this one.
    pub(super) fn reclaim_play(&mut self) {
        if self.session.is_played() && !self.session.is_over() {
            self.saved_edition.play = None;
        }
    }

    pub(super) fn save_if_changed(&mut self) {
        let has_news =
            self.store.has_unsent() && self.store.fault(Part::History).is_none() && self.memory == Memory::On;
        if self.remembers() && (has_news || self.saved_edition != self.edition()) {
            self.effects.push(Effect::ReadStorage);
        }
    }

    /// `texts` is `None` where the browser refuses to be read.
    pub(super) fn take_stored(&mut self, texts: Option<StoredTexts>) {
        let (before, Some(texts)) = (self.memory, texts) else { return self.storage_failed() };
        // Another tab's keys go one by one, the settings first. Mending that gap would undo the removal.
        let lacks_settings = texts[Part::Settings as usize].is_none();
        let is_off = match before {
            Memory::Unread => texts.iter().all(Option::is_none),
            Memory::Starting => false,
            Memory::Off | Memory::On | Memory::Failing => lacks_settings,
        };
        if is_off {
            if self.remembers() {
                self.store = Store::default();
                self.report("Remember on this device is off: its data was removed elsewhere.");
            }
            self.memory = Memory::Off;
            return;
        }
        let warned = self.unreadable();
        for (part, text) in PARTS.into_iter().zip(texts) {
            if let Some(saved) = self.store.read(part, text) {
                self.adopt(saved, before == Memory::Unread);
            }
        }
        if let Some(warning) = self.unreadable().filter(|warning| warned.as_ref() != Some(warning)) {
            self.report(&warning);
        }
        if matches!(before, Memory::Unread | Memory::Off) {
            // Opening a second tab must not write over the first one's game.
            (self.memory, self.saved_edition) = (Memory::On, self.edition());
        }
        if lacks_settings {
            self.saved_edition.settings = None;
        }
        self.store.reconcile(self.world.now);
        self.write_changes();
    }

    /// Settings follow the other tabs. The games are read only as the page opens.
    fn adopt(&mut self, saved: Saved, is_opening: bool) {
        if let Some(settings) = saved.settings {
            if is_opening || self.memory == Memory::Off || self.saved_edition.settings == Some(self.settings)
            {
                self.settings = settings;
            }
            self.saved_edition.settings = Some(settings);
        }
        if let Some(game) = saved.game.filter(|_| is_opening) {
            self.restore(game, saved.last_game);
        }
    }

    fn restore(&mut self, mut game: Session, last_game: Option<Session>) {
        for played in last_game.iter().chain([&game]).filter(|session| session.is_played()) {
            self.seen.note(played);
        }
        self.kept = last_game;
        if game.is_played() {
            game.mark(Mark::BroughtBack);
        } else if game.origin == Origin::Fresh {
            // Two tabs must not both hold the same fresh board.
            let fresh = self.fresh_board(game.board().setup, game.board().kind);
            self.switch_to(fresh);
            return;
        }
        self.switch_to(game);
        self.was_just_restored = true;
        self.announcer.notify(&format!("Your game is back: {}", notices::brought_back(&self.session)));
    }

    fn write_changes(&mut self) {
        let (edition, mut writes) = (self.edition(), Vec::new());
        let before = std::mem::replace(&mut self.saved_edition, edition);
        let retries = self.memory == Memory::Failing;
        // Two tabs that both fail must not set each other off for ever.
        if retries && before == edition {
            return;
        }
        for part in PARTS {
            let lines = match part {
                _ if self.store.fault(part).is_some() => continue,
                Part::Settings if retries || before.settings != edition.settings => {
                    saved::settings_lines(self.settings)
                }
                Part::History if self.store.has_unsent() || !self.store.holds(part) => {
                    self.store.send_history(self.world.fresh_code.bits() as u32, self.world.now)
                }
                Part::Play if retries || before.play != edition.play => {
                    saved::play_lines(&self.session, self.kept.as_ref())
                }
                Part::Settings | Part::History | Part::Play => continue,
            };
            let text = saved::seal(&lines);
            self.store.wrote(part, &text);
            writes.push((part, text));
        }
        if !writes.is_empty() {
            self.effects.push(Effect::WriteStorage(writes));
        }
    }

    pub(super) fn written(&mut self, is_kept: bool) {
        if !is_kept {
            return self.storage_failed();
        }
        if self.memory == Memory::Starting {
            self.report("This device now remembers your games.");
        }
        self.memory = Memory::On;
    }

    fn storage_failed(&mut self) {
        self.store.write_failed();
        self.saved_edition = self.edition();
        self.memory = match self.memory {
            Memory::Unread | Memory::Off => Memory::Off,
            Memory::Starting => {
                self.effects.push(Effect::EraseStorage);
                self.report("Nothing can be remembered: this browser's storage is blocked or full.");
                Memory::Off
            }
            Memory::On => {
                self.report(notices::NOT_SAVED);
                Memory::Failing
            }
            Memory::Failing => Memory::Failing,
        };
    }
}
