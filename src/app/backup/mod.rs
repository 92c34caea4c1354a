//! The whole journal, with the settings, as one file.

mod contents;
pub(super) mod version_1;

use serde::{Deserialize, Serialize};
use serde_json::error::Category as Fault;
use serde_json::value::RawValue;

pub(super) use contents::Contents;
pub use contents::{HeldGames, Unreadable};

use super::journal::{Entry, Journal, Key, Merged};
use super::json;
use super::output::Output;
use super::play::Play;
use super::session::Session;
use super::settings::Settings;

pub const EXPORT_FILE: &str = "minesweeper-data.json";
/// Room for 150,000 games.
pub const MAX_FILE_BYTES: usize = 64_000_000;
const FORMAT: &str = "minesweeper";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Export,
    Import(Upload),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupEvent {
    Exported {
        is_whole: bool,
    },
    Imported(ImportReport),
    Refused(Unreadable),
    /// Two sets of counts from the first release met, and the smaller was dropped.
    OldCountsDropped,
}

/// A file that the player chose.
#[derive(Clone, Debug, PartialEq)]
pub enum Upload {
    Text(String),
    TooLarge,
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImportReport {
    /// Games that are new here, and games of which the file had a later copy.
    pub added: usize,
    pub updated: usize,
    /// The games in the first release's counts that were taken.
    pub old_games: u64,
    pub resets: usize,
    pub damaged: usize,
    pub took_settings: bool,
    pub held: HeldGames,
}

/// An export. As it is read its entries stay text, so that a damaged one spoils no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    format: String,
    version: u32,
    settings: Option<Box<RawValue>>,
    held: HeldGames,
    entries: Vec<Box<RawValue>>,
}

/// `is_whole` says whether the journal holds all that the device does.
pub(super) fn export(
    journal: &Journal,
    settings: &Settings,
    play: &Play,
    is_whole: bool,
) -> Output<BackupEvent> {
    let recorded = |game: &Session| journal.game(game.id()).map(|record| record.id);
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        settings: Some(json::to_raw(settings)),
        held: HeldGames { game: recorded(play.session()), last_game: play.last_game().and_then(recorded) },
        entries: journal.entries().map(|entry| json::to_raw(&entry)).collect(),
    };
    Output::event(BackupEvent::Exported { is_whole }).downloading(EXPORT_FILE, json::to_lines(&file))
}

pub(super) fn import(upload: Upload, journal: &mut Journal, settings: &mut Settings) -> Vec<BackupEvent> {
    let contents = match upload {
        Upload::Text(text) => read(text.trim_start_matches('\u{feff}').trim()),
        Upload::TooLarge => Err(Unreadable::TooLarge),
        Upload::Failed => Err(Unreadable::NotOpened),
    };
    let contents = match contents {
        Ok(contents) => contents,
        Err(cause) => return vec![BackupEvent::Refused(cause)],
    };
    let took_settings =
        contents.settings.filter(|_| journal.has_no_games()).map(|theirs| *settings = theirs).is_some();
    let (report, drops_counts) = add_all(contents.entries, journal);
    journal.prune();
    let report = ImportReport { took_settings, held: contents.held, damaged: contents.damaged, ..report };
    drops_counts
        .then_some(BackupEvent::OldCountsDropped)
        .into_iter()
        .chain([BackupEvent::Imported(report)])
        .collect()
}

/// It also says whether a set of the first release's counts was dropped.
pub(super) fn add_all(entries: Vec<Entry>, journal: &mut Journal) -> (ImportReport, bool) {
    let (mut report, mut drops_counts) = (ImportReport::default(), false);
    for entry in entries {
        let (key, old_games) =
            (entry.key(), if let Entry::Baseline(counts) = &entry { counts.games() } else { 0 });
        match (key, journal.add(entry)) {
            (Key::Game(_), Merged::Added) => report.added += 1,
            (Key::Game(_), Merged::Updated) => report.updated += 1,
            (Key::Reset(_), Merged::Added | Merged::Updated) => report.resets += 1,
            (Key::Baseline(_), merged @ (Merged::Added | Merged::Updated)) => {
                report.old_games += old_games;
                drops_counts |= merged == Merged::Updated;
            }
            (Key::Baseline(category), Merged::Outdated) => {
                drops_counts |= journal.baseline(category).is_some()
            }
            (_, Merged::Same | Merged::Outdated) => {}
        }
    }
    (report, drops_counts)
}

fn read(text: &str) -> Result<Contents, Unreadable> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    if !text.starts_with('{') {
        return version_1::read(text);
    }
    let cause = |error: serde_json::Error| match error.classify() {
        Fault::Eof => Unreadable::CutShort,
        Fault::Io | Fault::Syntax | Fault::Data => Unreadable::Line(error.line()),
    };
    let file: File = serde_json::from_str(text).map_err(cause)?;
    match file.version {
        _ if file.format != FORMAT => return Err(Unreadable::Foreign),
        ..=VERSION => {}
        newer => return Err(Unreadable::Newer(newer)),
    }
    let is_true = |entry: &Entry| !matches!(entry, Entry::Game(game) if !game.fits_replay());
    let entries: Vec<Entry> =
        file.entries.iter().filter_map(|text| Entry::read(text.get())).filter(is_true).collect();
    let damaged = file.entries.len() - entries.len();
    let settings = file.settings.and_then(|settings| Settings::read(settings.get()));
    Ok(Contents { settings, entries, held: file.held, damaged })
}
