//! An export as a file. The reader's worker checks one, since a large one takes seconds.

use serde::{Deserialize, Serialize};
use serde_json::error::Category as Fault;
use serde_json::value::RawValue;

use super::contents::{OpenGames, SavedData, Unreadable};
use super::version_1;
use crate::app::journal::Item;
use crate::app::json;
use crate::app::settings::Settings;

/// Room for 150,000 games.
pub const MAX_FILE_BYTES: usize = 64_000_000;
const FORMAT: &str = "minesweeper";
const VERSION: u32 = 2;

/// All that every version is sure to have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    format: String,
    version: u32,
}

/// As it is read its entries stay text, so that a damaged one spoils no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    format: String,
    version: u32,
    settings: Option<Box<RawValue>>,
    #[serde(rename = "held")]
    open_games: OpenGames,
    entries: Vec<Box<RawValue>>,
}

/// What is sound in a file, as the worker hands it to the page.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Checked {
    pub settings: Option<String>,
    pub open_games: OpenGames,
    pub damaged: usize,
    /// One on each line.
    pub entries: String,
}

pub(super) fn write(
    settings: &Settings,
    open_games: OpenGames,
    entries: impl Iterator<Item = Item>,
) -> Vec<u8> {
    let (settings, entries) =
        (Some(json::to_raw(settings)), entries.map(|entry| json::to_raw(&entry)).collect());
    json::to_lines(&File { format: FORMAT.into(), version: VERSION, settings, open_games, entries })
}

/// The worker's task: from a file's bytes to those of its `Result<Checked, Unreadable>`.
pub fn check(file: &[u8]) -> Option<Vec<u8>> {
    let checked = read(trimmed(&String::from_utf8_lossy(file))).map(|contents| Checked {
        settings: contents.settings.map(|settings| settings.to_text()),
        open_games: contents.open_games,
        damaged: contents.damaged,
        entries: contents.entries.iter().map(|entry| entry.to_text() + "\n").collect(),
    });
    let named = |cause| match cause {
        Unreadable::Foreign | Unreadable::Line(_) if !is_text(file) => Unreadable::NotText,
        _ => cause,
    };
    postcard::to_allocvec(&checked.map_err(named)).ok()
}

/// Whether a file is UTF-8 text. A zero byte is valid UTF-8, but no text has one.
pub fn is_text(file: &[u8]) -> bool {
    str::from_utf8(file).is_ok() && !file.contains(&0)
}

/// Whether Import would take a file, or say how it is damaged. Anyone's JSON can be damaged, so that must name us.
pub fn is_export(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    let text = trimmed(&text);
    if !text.starts_with('{') {
        return version_1::version_of(text).is_some();
    }
    match check_head(text) {
        Ok(()) | Err(Unreadable::Newer(_)) => true,
        Err(fault) => fault != Unreadable::Foreign && text.contains(&format!("{FORMAT:?}")),
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

fn cause(error: serde_json::Error) -> Unreadable {
    match error.classify() {
        Fault::Eof => Unreadable::CutShort,
        Fault::Io | Fault::Syntax | Fault::Data => Unreadable::Line(error.line()),
    }
}

fn check_head(text: &str) -> Result<(), Unreadable> {
    match serde_json::from_str(text).map_err(cause)? {
        Head { format, .. } if format != FORMAT => Err(Unreadable::Foreign),
        Head { version: ..=VERSION, .. } => Ok(()),
        Head { version, .. } => Err(Unreadable::Newer(version)),
    }
}

fn read(text: &str) -> Result<SavedData, Unreadable> {
    if !text.starts_with('{') {
        return version_1::read(text);
    }
    check_head(text)?;
    let file: File = serde_json::from_str(text).map_err(cause)?;
    let is_true = |entry: &Item| !matches!(entry, Item::Game(game) if !game.fits_replay());
    let entries: Vec<Item> =
        file.entries.iter().filter_map(|text| Item::read(text.get())).filter(is_true).collect();
    let damaged = file.entries.len() - entries.len();
    let settings = file.settings.and_then(|settings| Settings::read(settings.get()));
    Ok(SavedData { settings, entries, open_games: file.open_games, damaged })
}
