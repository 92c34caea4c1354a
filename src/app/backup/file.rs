//! An export as a file. The reader's worker checks one, since a large one takes seconds.

use serde::{Deserialize, Serialize};
use serde_json::error::Category as Fault;
use serde_json::value::RawValue;

use super::contents::{Contents, HeldGames, Unreadable};
use super::version_1;
use crate::app::journal::Entry;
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
    held: HeldGames,
    entries: Vec<Box<RawValue>>,
}

/// What is sound in a file, as the worker hands it to the page.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Checked {
    pub settings: Option<String>,
    pub held: HeldGames,
    pub damaged: usize,
    /// One on each line.
    pub entries: String,
}

pub(super) fn write(settings: &Settings, held: HeldGames, entries: impl Iterator<Item = Entry>) -> Vec<u8> {
    let (settings, entries) =
        (Some(json::to_raw(settings)), entries.map(|entry| json::to_raw(&entry)).collect());
    json::to_lines(&File { format: FORMAT.into(), version: VERSION, settings, held, entries })
}

/// The worker's task: from a file's bytes to those of its `Result<Checked, Unreadable>`.
pub fn check(file: &[u8]) -> Option<Vec<u8>> {
    let checked =
        read(String::from_utf8_lossy(file).trim_start_matches('\u{feff}').trim()).map(|contents| Checked {
            settings: contents.settings.map(|settings| settings.to_text()),
            held: contents.held,
            damaged: contents.damaged,
            entries: contents.entries.iter().map(|entry| entry.to_text() + "\n").collect(),
        });
    postcard::to_allocvec(&checked).ok()
}

fn read(text: &str) -> Result<Contents, Unreadable> {
    if !text.starts_with('{') {
        return version_1::read(text);
    }
    let cause = |error: serde_json::Error| match error.classify() {
        Fault::Eof => Unreadable::CutShort,
        Fault::Io | Fault::Syntax | Fault::Data => Unreadable::Line(error.line()),
    };
    match serde_json::from_str(text).map_err(cause)? {
        Head { format, .. } if format != FORMAT => return Err(Unreadable::Foreign),
        Head { version: ..=VERSION, .. } => {}
        Head { version, .. } => return Err(Unreadable::Newer(version)),
    }
    let file: File = serde_json::from_str(text).map_err(cause)?;
    let is_true = |entry: &Entry| !matches!(entry, Entry::Game(game) if !game.fits_replay());
    let entries: Vec<Entry> =
        file.entries.iter().filter_map(|text| Entry::read(text.get())).filter(is_true).collect();
    let damaged = file.entries.len() - entries.len();
    let settings = file.settings.and_then(|settings| Settings::read(settings.get()));
    Ok(Contents { settings, entries, held: file.held, damaged })
}
