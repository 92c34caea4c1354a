//! Writing what has changed, and trying again when that fails.

use super::{
    Changes, Connection, Storage, StorageCommand, StorageEvent, StorageFault, StorageOutput, TabState,
    WriteFault, WriteScope, keys,
};
use crate::app::journal::{ItemKey, Journal};
use crate::app::play::Play;
use crate::app::race::Racing;
use crate::app::settings::Settings;

impl Storage {
    /// Follows every intent: whatever has changed goes to the device.
    pub(in crate::app) fn save(
        &mut self,
        settings: &Settings,
        (play, racing): (&Play, &Racing),
        journal: &mut Journal,
        wall: i64,
    ) -> StorageOutput {
        let mut output = StorageOutput::default();
        if self.is_on() && self.settings.as_ref() != Some(settings) && !self.has_newer_settings {
            let text = keys::settings_text(settings);
            (self.settings, self.settings_text) = (Some(settings.clone()), Some(text.clone()));
            output.command(StorageCommand::WriteSettings(text));
        }
        // What failed is tried again when there is something new, and not in a loop.
        if std::mem::replace(&mut self.edits_seen, journal.edits()) != journal.edits() {
            (self.has_own_failed, self.has_reconnected) = (false, false);
            if self.connection == Connection::Unreachable {
                self.reconnect(&mut output);
            }
        }
        let is_loaded = self.connection == Connection::Loaded;
        if (is_loaded || self.connection == Connection::Loading) && !self.has_own_failed {
            let mut changes = Changes { entries: journal.take_unsaved(Some(self.tab)), ..Changes::default() };
            if !self.tab_state.as_ref().is_some_and(|state| state.holds(play, journal)) {
                let state = self.tab_state.insert(TabState::new(self.tab, play, racing, journal, wall));
                changes.tabs.push((self.tab, Some(state.to_text())));
            }
            self.write(WriteScope::Own, changes, &mut output);
        }
        if is_loaded && !self.has_own_failed && !self.has_rest_failed {
            let changes =
                Changes { entries: journal.take_unsaved(None), ..std::mem::take(&mut self.waiting) };
            self.write(WriteScope::Rest, changes, &mut output);
        }
        if self.is_settled() && !journal.has_unsaved() && !self.migrated.is_empty() {
            output.command(StorageCommand::RemoveKeys(std::mem::take(&mut self.migrated)));
        }
        output
    }

    /// With Remember off, or nothing to add, an import needs no storing.
    pub(in crate::app) fn store_import(&mut self, entries: Vec<(ItemKey, Option<String>)>) -> StorageOutput {
        let mut output = StorageOutput::default();
        match self.connection {
            _ if entries.is_empty() || !self.is_on() => output.emit(StorageEvent::ImportStored),
            Connection::Loaded => {
                self.write(WriteScope::Import, Changes { entries, ..Changes::default() }, &mut output)
            }
            _ => output.emit(StorageEvent::ImportFailed { tries_again: false }),
        }
        output
    }

    fn write(&mut self, scope: WriteScope, changes: Changes, output: &mut StorageOutput) {
        if changes != Changes::default() {
            self.writes_out += 1;
            output.command(StorageCommand::Write(scope, changes));
        }
    }

    /// The keys are read first, since the player may have removed the data meanwhile.
    fn reconnect(&mut self, output: &mut StorageOutput) {
        (self.connection, self.has_reconnected) = (Connection::Checking, true);
        output.command(StorageCommand::ReadKeys);
    }

    pub(super) fn on_written(
        &mut self,
        scope: WriteScope,
        result: Result<(), (WriteFault, Vec<ItemKey>)>,
        journal: &mut Journal,
        output: &mut StorageOutput,
    ) {
        self.writes_out = self.writes_out.saturating_sub(1);
        let Err((fault, keys)) = result else {
            output.events.extend((scope == WriteScope::Import).then_some(StorageEvent::ImportStored));
            self.has_reconnected = false;
            if self.writes_out == 0 && !journal.has_unsaved() {
                self.fault.take_if(|fault| *fault == StorageFault::NotSaved);
            }
            return;
        };
        if fault == WriteFault::Closed && !self.has_reconnected {
            self.reconnect(output);
        }
        let tries_again = matches!(self.connection, Connection::Checking | Connection::Connecting);
        if scope == WriteScope::Import {
            return output.emit(StorageEvent::ImportFailed { tries_again });
        }
        journal.mark_unsaved(keys);
        self.tab_state = None;
        if !tries_again {
            *(if scope == WriteScope::Own { &mut self.has_own_failed } else { &mut self.has_rest_failed }) =
                true;
            self.report(StorageFault::NotSaved, output);
        }
    }
}
