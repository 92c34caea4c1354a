//! What "Remember on this device" keeps, as lines of text. `docs/saved-data.md` specifies the format.
//!
//! What one release saved opens in every later one.

mod games;
pub(super) mod store;

use std::fmt;

use super::daily::Day;
use super::history::{Best, History, League, Table};
use super::session::Session;
use super::settings::Settings;
use crate::link;
pub(super) use games::{read_game, write_game};

const NAME: &str = "minesweeper";
const VERSION: u32 = 1;
/// Sixty long replays and two games take a tenth of this.
pub const MAX_BYTES: usize = 1_000_000;

/// Each storage key holds a part of this, and an exported file all of it.
#[derive(Default)]
pub(super) struct Saved {
    pub settings: Option<Settings>,
    pub game: Option<Session>,
    pub last_game: Option<Session>,
    pub history: History,
    /// The latest changes that the history includes.
    pub changes: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    TooLarge,
    Foreign,
    Newer(u32),
    Checksum,
    /// The line with this number, from 1.
    Line(usize),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => out.write_str("is too large, over 1 MB"),
            Self::Foreign => out.write_str("is damaged, or not from this game: its first line is wrong"),
            Self::Newer(version) => write!(out, "is from a newer release (format {version})"),
            Self::Checksum => out.write_str("is damaged: it was cut or changed"),
            Self::Line(number) => write!(out, "is damaged: line {number} is impossible"),
        }
    }
}

/// Puts the first line, with the version and a checksum, before `lines`.
pub(super) fn seal(lines: &str) -> String {
    format!("{NAME} {VERSION} {}\n{lines}", checksum(lines))
}

/// Line ends are left out, since a file's may change on its way.
fn checksum(lines: &str) -> u32 {
    link::checksum(&mut lines.bytes().filter(|byte| !matches!(byte, b'\r' | b'\n')))
}

fn line(name: &str, numbers: &mut dyn Iterator<Item = u32>) -> String {
    numbers.fold(name.to_owned(), |line, number| format!("{line} {number}")) + "\n"
}

pub(super) fn settings_lines(settings: Settings) -> String {
    line("settings", &mut settings.to_numbers().into_iter())
}

pub(super) fn play_lines(game: &Session, last_game: Option<&Session>) -> String {
    let last = last_game.map(|session| {
        let name = if session.is_abandoned { "abandoned" } else { "last" };
        format!("{name} {}\n", games::write_session(session))
    });
    format!("game {}\n{}", games::write_session(game), last.unwrap_or_default())
}

pub(super) fn history_lines(history: &History, changes: &[u32]) -> String {
    let mut lines = line("changes", &mut changes.iter().copied());
    for league in League::all() {
        let (table, place) = (history.table(league), league.place());
        let counts =
            [place as i32, table.wins, table.losses, table.abandoned, table.streak].map(|count| count as u32);
        lines += &line("level", &mut counts.iter().chain(&table.recent).copied());
        for best in &table.best {
            lines += &format!("best {place} {} {} {}\n", best.millis, best.day.0, best.game);
        }
    }
    lines
}

pub(super) fn read(text: &str) -> Result<Saved, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (head, lines) = text.split_once('\n').unwrap_or((text, ""));
    let mut head = head.split_ascii_whitespace();
    let is_ours = head.next() == Some(NAME);
    let mut number = || head.next()?.parse::<u32>().ok();
    match number().filter(|_| is_ours) {
        None | Some(0) => return Err(Unreadable::Foreign),
        Some(VERSION) if number() == Some(checksum(lines)) => {}
        Some(VERSION) => return Err(Unreadable::Checksum),
        Some(newer) => return Err(Unreadable::Newer(newer)),
    }
    let mut saved = Saved::default();
    for (number, line) in (2..).zip(lines.split('\n')) {
        saved.read_line(line).ok_or(Unreadable::Line(number))?;
    }
    Ok(saved)
}

impl Saved {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let Some((&name, words)) = words.split_first() else { return Some(()) };
        let numbers: Vec<u32> = words.iter().map_while(|word| word.parse().ok()).collect();
        let is_all_numbers = numbers.len() == words.len();
        // A second game would only be a way to make reading slow.
        match (name, &numbers[..]) {
            ("game", _) if self.game.is_none() => self.game = Some(games::read_session(words)?),
            ("last" | "abandoned", _) if self.last_game.is_none() => {
                self.last_game =
                    Some(Session { is_abandoned: name == "abandoned", ..games::read_session(words)? });
            }
            ("settings", &[a, b, c, d]) if is_all_numbers => {
                self.settings = Some(Settings::from_numbers([a, b, c, d])?)
            }
            ("changes", _) if is_all_numbers => self.changes = numbers,
            ("level", &[place, wins, losses, abandoned, streak, ref recent @ ..]) if is_all_numbers => {
                let (table, count) = (self.table(place)?, |count| i32::try_from(count).ok());
                (table.wins, table.losses) = (count(wins)?, count(losses)?);
                (table.abandoned, table.streak) = (count(abandoned)?, count(streak)?);
                table.recent = recent.into();
            }
            ("best", &[place, millis, day, ..]) => {
                let game = format!("{} {}", words.get(3)?, words.get(4)?);
                self.table(place)?.add_best(&[Best { millis, day: Day::new(day)?, game }]);
            }
            _ => return None,
        }
        Some(())
    }

    fn table(&mut self, place: u32) -> Option<&mut Table> {
        self.history.0.get_mut(place as usize)
    }
}
