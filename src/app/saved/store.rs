//! What this tab knows of the storage that it shares with other tabs.
//!
//! Storage has no locks, so every write follows a fresh read. The history is the stored one plus this
//! tab's changes, and a change that another tab's write has covered is made again.

use super::{Saved, Unreadable};
use crate::app::clock::Instant;
use crate::app::history::{Change, History};
use crate::app::intent::{PARTS, Part, StoredTexts};

/// A write by another tab that began before ours has long ended by then.
const RACE_MILLIS: u64 = 5000;
const CHANGES_LISTED: usize = 32;

/// A change that has been written, and may yet turn out to be lost.
#[derive(Clone, Debug)]
struct Sent {
    id: u32,
    change: Change,
    /// There is none once its write has failed.
    trusted_from: Option<Instant>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::app) struct Store {
    /// Each key as last read or written.
    texts: StoredTexts,
    /// A part that cannot be read is never written.
    unreadable: [Option<Unreadable>; PARTS.len()],
    stored: History,
    stored_changes: Vec<u32>,
    sent: Option<Sent>,
    unsent: Change,
    /// The stored history with both of those.
    history: History,
}

impl Store {
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn record(&mut self, change: &Change) {
        self.unsent.then(change);
        self.history.apply(change);
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent != Change::default()
    }

    pub fn fault(&self, part: Part) -> Option<Unreadable> {
        self.unreadable[part as usize]
    }

    pub fn holds(&self, part: Part) -> bool {
        self.texts[part as usize].is_some()
    }

    /// Takes in one key's text. It gives what the text holds, where that is news to this tab.
    pub fn read(&mut self, part: Part, text: Option<String>) -> Option<Saved> {
        let known = &mut self.texts[part as usize];
        if *known == text {
            return None;
        }
        *known = text;
        let saved = known.as_deref().map(super::read);
        self.unreadable[part as usize] = saved.as_ref().and_then(|saved| saved.as_ref().err().copied());
        if let (Part::History, Some(Ok(saved))) = (part, &saved) {
            (self.stored, self.stored_changes) = (saved.history.clone(), saved.changes.clone());
        }
        saved?.ok()
    }

    /// Follows a read: whatever the stored history lacks of this tab's results becomes unsent again.
    pub fn reconcile(&mut self, now: Instant) {
        let is_stored = self.sent.as_ref().is_some_and(|sent| self.stored_changes.contains(&sent.id));
        let is_old = |sent: &Sent| sent.trusted_from.is_some_and(|from| now >= from);
        if let Some(mut sent) = self.sent.take_if(|sent| is_old(sent) || !is_stored)
            && !is_stored
            && !(is_old(&sent) && self.stored_changes.len() >= CHANGES_LISTED)
        {
            sent.change.then(&self.unsent);
            self.unsent = sent.change;
        }
        self.history = self.stored.clone();
        self.history.apply(&self.unsent);
    }

    /// The history's lines, with the unsent change under the name `id`.
    pub fn send_history(&mut self, id: u32, now: Instant) -> String {
        let change = std::mem::take(&mut self.unsent);
        self.sent = Some(Sent { id, change, trusted_from: Some(now + RACE_MILLIS) });
        let changes: Vec<u32> =
            [id].iter().chain(&self.stored_changes).take(CHANGES_LISTED).copied().collect();
        super::history_lines(&self.history, &changes)
    }

    /// Spares the next read the work of understanding what this tab wrote. The history is always read back.
    pub fn wrote(&mut self, part: Part, text: &str) {
        if part != Part::History {
            self.texts[part as usize] = Some(text.into());
        }
    }

    pub fn write_failed(&mut self) {
        if let Some(sent) = &mut self.sent {
            sent.trusted_from = None;
        }
    }
}
