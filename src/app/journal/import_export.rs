//! The whole journal, with the settings, as one file.

use serde::{Deserialize, Serialize};
use serde_json::error::Category as Fault;
use serde_json::value::RawValue;

use super::history::sorted;
use super::{Entry, Journal, Key, Merged, Status, version_1};
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::id::Id;
use crate::app::json;
use crate::app::play::Session;
use crate::app::settings::Settings;
use crate::app::turn::Turn;

pub const EXPORT_FILE: &str = "minesweeper-data.json";
/// Room for 150,000 games.
pub const MAX_FILE_BYTES: usize = 64_000_000;
const FORMAT: &str = "minesweeper";
const VERSION: u32 = 2;

/// A file that the player chose.
#[derive(Clone, Debug, PartialEq)]
pub enum Upload {
    Text(String),
    TooLarge,
    Failed,
}

/// Why saved data cannot be read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotOpened,
    TooLarge,
    Foreign,
    Newer(u32),
    CutShort,
    /// It does not fit its checksum.
    Changed,
    /// The line with this number, from 1.
    Line(usize),
}

/// The games that were on the board and in the Last game slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeldGames {
    pub game: Option<Id>,
    pub last_game: Option<Id>,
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

/// Saved data of any version, once it is read.
#[derive(Debug, Default)]
pub(in crate::app) struct Contents {
    pub settings: Option<Settings>,
    pub entries: Vec<Entry>,
    pub held: HeldGames,
    pub damaged: usize,
}

/// Entries stay text until each is read alone, so that a damaged one spoils no other.
#[derive(Default, Deserialize)]
#[serde(default)]
struct File<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    held: HeldGames,
    entries: Vec<&'a RawValue>,
}

pub(in crate::app) fn export(
    journal: &Journal,
    settings: &Settings,
    (game, last_game): (&Session, Option<&Session>),
    is_whole: bool,
    turn: &mut Turn,
) {
    let keys = (journal.resets.iter().map(|reset| Key::Reset(reset.category)))
        .chain(journal.baselines.iter().map(|baseline| Key::Baseline(baseline.category)))
        .chain(sorted(journal.games(), |game| game.at).into_iter().map(|game| Key::Game(game.id)));
    let entries: Vec<String> = keys.filter_map(|key| Some(journal.entry(key)?.to_text())).collect();
    let recorded = |game: &Session| journal.game(game.id()).map(|record| record.id);
    let held = HeldGames { game: recorded(game), last_game: last_game.and_then(recorded) };
    // Each entry is on a line of its own, so that a line number names a damaged one.
    let file = format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"settings\":{},\n\"held\":{},\n\"entries\":[\n{}\n]}}\n",
        settings.to_text(),
        json::to_text(&held),
        entries.join(",\n"),
    );
    turn.command(Command::Download { name: EXPORT_FILE, bytes: file.into() });
    turn.emit(Event::Exported { is_whole });
}

pub(in crate::app) fn import(
    upload: Upload,
    journal: &mut Journal,
    settings: &mut Settings,
    turn: &mut Turn,
) {
    let contents = match upload {
        Upload::Text(text) => read(text.trim_start_matches('\u{feff}').trim()),
        Upload::TooLarge => Err(Unreadable::TooLarge),
        Upload::Failed => Err(Unreadable::NotOpened),
    };
    let contents = match contents {
        Ok(contents) => contents,
        Err(cause) => return turn.emit(Event::ImportRefused(cause)),
    };
    let has_no_games =
        journal.games().all(|game| game.status == Status::Unplayed) && journal.baselines.is_empty();
    let took_settings = contents.settings.filter(|_| has_no_games).map(|theirs| *settings = theirs).is_some();
    let report = journal.add_all(contents.entries, turn);
    journal.prune();
    turn.emit(Event::JournalMerged);
    turn.emit(Event::Imported(ImportReport {
        took_settings,
        held: contents.held,
        damaged: contents.damaged,
        ..report
    }));
}

impl Journal {
    pub(in crate::app) fn add_all(&mut self, entries: Vec<Entry>, turn: &mut Turn) -> ImportReport {
        let (mut report, mut drops_counts) = (ImportReport::default(), false);
        for entry in entries {
            let (key, old_games) =
                (entry.key(), if let Entry::Baseline(counts) = &entry { counts.games() } else { 0 });
            match (key, self.add(entry)) {
                (Key::Game(_), Merged::Added) => report.added += 1,
                (Key::Game(_), Merged::Updated) => report.updated += 1,
                (Key::Reset(_), Merged::Added | Merged::Updated) => report.resets += 1,
                (Key::Baseline(_), merged @ (Merged::Added | Merged::Updated)) => {
                    report.old_games += old_games;
                    drops_counts |= merged == Merged::Updated;
                }
                (Key::Baseline(category), Merged::Outdated) => {
                    drops_counts |= self.baseline(category).is_some()
                }
                (_, Merged::Same | Merged::Outdated) => {}
            }
        }
        turn.events.extend(drops_counts.then_some(Event::OldCountsDropped));
        report
    }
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
    let file: File<'_> = serde_json::from_str(text).map_err(cause)?;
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
