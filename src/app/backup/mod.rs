//! Export and Import: the whole journal, with the settings, as one file.

mod contents;
mod file;
mod import;
mod settings;
pub(super) mod version_1;

pub(super) use contents::SavedData;
pub use contents::{OpenGames, Unreadable};
use file::Checked;
pub use file::{MAX_FILE_BYTES, check, is_export, is_text};
use import::Import;
pub use import::ImportReport;

use super::journal::{ItemKey, Journal};
use super::output::Output;
use super::play::Play;
use super::session::Session;
use super::settings::Settings;

pub const EXPORT_FILE: &str = "minesweeper-data.json";
/// Progress is told in steps of this many percent.
const PROGRESS_STEP: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Export,
    /// The player has chosen a file to import, and the worker is checking it.
    FileChosen,
    /// The answer of [`check`], or why there is none.
    FileChecked(Result<Vec<u8>, Unreadable>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupEvent {
    Exported {
        is_whole: bool,
    },
    Checking,
    /// So many percent of a large file have been compared with the journal.
    Comparing(usize),
    Storing,
    Imported(ImportReport),
    Refused(Unreadable),
    /// The device would not store the import, so nothing was added.
    NotStored,
}

#[derive(Debug, Default)]
enum ImportState {
    #[default]
    Idle,
    Comparing(Import),
    Storing(Import),
}

#[derive(Debug, Default)]
pub struct Backup {
    state: ImportState,
    /// Files that were chosen while another was being stored.
    waiting: Vec<Checked>,
}

/// `is_whole` says whether the journal holds all that the device does.
pub(super) fn export(
    journal: &Journal,
    settings: &Settings,
    play: &Play,
    is_whole: bool,
) -> Output<BackupEvent> {
    let recorded = |game: &Session| journal.game(game.id()).map(|record| record.id);
    let open_games =
        OpenGames { game: recorded(play.session()), last_game: play.last_game().and_then(recorded) };
    let bytes = file::write(settings, open_games, journal.to_export());
    Output::event(BackupEvent::Exported { is_whole }).downloading(EXPORT_FILE, bytes)
}

impl Backup {
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.state, ImportState::Idle) && self.waiting.is_empty()
    }

    /// Whether `compare` has work to do.
    pub(super) fn is_comparing(&self) -> bool {
        !self.is_idle() && !matches!(self.state, ImportState::Storing(_))
    }

    pub(super) fn take_file(&mut self, reply: Result<Vec<u8>, Unreadable>) -> Option<BackupEvent> {
        let checked =
            reply.and_then(|bytes| postcard::from_bytes(&bytes).unwrap_or(Err(Unreadable::NotOpened)));
        checked.map(|file| self.waiting.push(file)).err().map(BackupEvent::Refused)
    }

    /// Compares one batch. After the last it gives the entries to store, and waits for `finish` or `fail`.
    pub(super) fn compare(
        &mut self,
        journal: &Journal,
        wall: i64,
        is_remembering: bool,
    ) -> Output<BackupEvent, Vec<(ItemKey, Option<String>)>> {
        let mut import = match std::mem::take(&mut self.state) {
            ImportState::Comparing(import) => import,
            ImportState::Idle | ImportState::Storing(_) => Import::new(self.waiting.remove(0)),
        };
        let before = import.percent_compared();
        if import.compare_batch(journal, wall) {
            let takes_long = is_remembering && before > 0 && before < 100;
            let output = Output::of(takes_long.then_some(BackupEvent::Storing)).with(import.take_texts());
            self.state = ImportState::Storing(import);
            return output;
        }
        let step = import.percent_compared() / PROGRESS_STEP;
        self.state = ImportState::Comparing(import);
        Output::of((step > before / PROGRESS_STEP).then_some(BackupEvent::Comparing(step * PROGRESS_STEP)))
    }

    fn take_stored(&mut self) -> Option<Import> {
        match std::mem::take(&mut self.state) {
            ImportState::Storing(import) => Some(import),
            other => {
                self.state = other;
                None
            }
        }
    }

    pub(super) fn finish(&mut self, journal: &mut Journal, settings: &mut Settings) -> Option<BackupEvent> {
        Some(BackupEvent::Imported(self.take_stored()?.finish(journal, settings)))
    }

    /// With `tries_again` the import starts over, once the database is back.
    pub(super) fn fail(&mut self, tries_again: bool) -> Option<BackupEvent> {
        let import = self.take_stored()?;
        if tries_again {
            self.state = ImportState::Comparing(import.again());
        }
        (!tries_again).then_some(BackupEvent::NotStored)
    }
}
