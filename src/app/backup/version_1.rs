//! Reads the first release's saved data, which is lines of words. `docs/saved-data.md` specifies it.

use super::contents::{SavedData, Unreadable};
use crate::app::id::Id;
use crate::app::journal::{Baseline, Category, GameRecord, Item, SavedReplay, Status};
use crate::app::session::{Origin, Session};
use crate::app::settings::{HOLD_MILLIS, Setting, Settings, Switch, Theme};
use crate::daily::{Day, MILLIS_A_DAY};
use crate::deal::Kind;
use crate::grid::Level;
use crate::link;

const NAME: &str = "minesweeper";
const MAX_BYTES: usize = 1_000_000;
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
/// Small, Medium, Large and Huge.
const CELL_PIXELS: [Option<u16>; 4] = [Some(24), None, Some(52), Some(64)];
/// From the lowest bit up.
const SWITCHES: [Switch; 5] = [
    Switch::TapToFlag,
    Switch::PreciseClock,
    Switch::HideClock,
    Switch::AskBeforeOpening,
    Switch::Coordinates,
];
const ORIGINS: [(&str, Origin); 5] = [
    ("fresh", Origin::Fresh),
    ("cleared", Origin::Cleared),
    ("shared", Origin::Shared),
    ("sample", Origin::Sample),
    ("daily", Origin::Daily),
];

/// The version that the first line of a stored text names.
pub(super) fn version_of(text: &str) -> Option<u32> {
    let mut words = text.split_whitespace();
    words.next().filter(|&name| name == NAME)?;
    words.next()?.parse().ok().filter(|&version| version > 0)
}

/// The checksum is of the words, so spaces and line ends that were added on the way do no harm.
fn checked_lines(text: &str) -> Result<Vec<Vec<&str>>, Unreadable> {
    match version_of(text).ok_or(Unreadable::Foreign)? {
        1 if text.len() > MAX_BYTES => return Err(Unreadable::Changed),
        1 => {}
        newer => return Err(Unreadable::Newer(newer)),
    }
    let mut lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let expected = lines.next().and_then(|head| head.get(2)?.parse().ok());
    let lines: Vec<Vec<&str>> = lines.collect();
    let joined: String = lines.iter().map(|words| words.join(" ")).collect();
    if expected == Some(link::checksum(&mut joined.bytes())) { Ok(lines) } else { Err(Unreadable::Changed) }
}

pub(in crate::app) fn read(text: &str) -> Result<SavedData, Unreadable> {
    let mut contents = SavedData::default();
    read_part(text, &mut contents)?;
    contents.settle_abandoned();
    Ok(contents)
}

/// Each storage key held a part of what an exported file did.
pub(in crate::app) fn read_part(text: &str, contents: &mut SavedData) -> Result<(), Unreadable> {
    let mut lines = (2..).zip(checked_lines(text)?);
    lines.try_for_each(|(number, words)| read_line(&words, contents).ok_or(Unreadable::Line(number)))
}

fn read_line(words: &[&str], contents: &mut SavedData) -> Option<()> {
    let Some((&name, words)) = words.split_first() else { return Some(()) };
    let numbers: Vec<u32> = words.iter().map_while(|word| word.parse().ok()).collect();
    let is_all_numbers = numbers.len() == words.len();
    let open_games = &mut contents.open_games;
    let entry = match (name, &numbers[..]) {
        ("game" | "last" | "abandoned", _) => {
            let game = open_game(words, name == "abandoned")?;
            let slot = if name == "game" { &mut open_games.game } else { &mut open_games.last_game };
            slot.replace(game.id).is_none().then_some(Item::Game(Box::new(game)))?
        }
        ("best", &[place, millis, day, ..]) => {
            let game = game(Origin::Fresh, &words[3..])?;
            let fits = (game.status, game.millis, game.category()) == (Status::Won, millis, category(place)?);
            // Noon in UTC is on the same date almost everywhere.
            let at = i64::from(Day::new(day)?.0) * MILLIS_A_DAY + MILLIS_A_DAY / 2;
            Item::Game(Box::new(GameRecord { at, ..fits.then_some(game)? }))
        }
        ("level", &[place, wins, losses, abandoned, streak, ref recent @ ..]) if is_all_numbers => {
            let counts = Baseline {
                category: category(place)?,
                wins,
                losses,
                abandoned,
                streak,
                recent_millis: recent.into(),
            };
            if counts.games() == 0 {
                return Some(());
            }
            Item::Baseline(counts)
        }
        ("settings", &[theme, cells, hold, switches]) if is_all_numbers => {
            contents.settings = Some(settings(theme, cells, hold, switches)?);
            return Some(());
        }
        ("changes", _) if is_all_numbers => return Some(()),
        _ => return None,
    };
    contents.entries.push(entry);
    Some(())
}

fn category(place: u32) -> Option<Category> {
    let kind = *[Kind::Ordinary, Kind::NoGuess].get(place as usize / Level::ALL.len())?;
    Some(Category { setup: Level::ALL[place as usize % Level::ALL.len()].setup(), kind, grade: None })
}

fn settings(theme: u32, cells: u32, hold: u32, switches: u32) -> Option<Settings> {
    let settings = Settings::default()
        .with(Setting::Theme(*THEMES.get(theme as usize)?))
        .with(Setting::CellPixels(*CELL_PIXELS.get(cells as usize)?))
        .with(Setting::HoldMillis(hold.try_into().ok().filter(|millis| HOLD_MILLIS.contains(millis))?));
    let chosen = (0..).zip(SWITCHES).map(|(bit, switch)| Setting::Switch(switch, switches >> bit & 1 == 1));
    Some(chosen.fold(settings, Settings::with))
}

fn open_game(words: &[&str], is_abandoned: bool) -> Option<GameRecord> {
    let (name, words) = words.split_first()?;
    let mut game = game(ORIGINS.iter().find(|origin| origin.0 == *name)?.1, words)?;
    if is_abandoned && game.status == Status::UnderWay {
        game.status = Status::Abandoned;
    }
    Some(game)
}

fn game(origin: Origin, words: &[&str]) -> Option<GameRecord> {
    let [presses, mines, ghost @ ..] = words else { return None };
    let replay = SavedReplay {
        ghost_marks: Default::default(),
        presses: presses.to_string(),
        mines: (*mines != "none").then(|| mines.to_string()),
        ghost: ghost.first().map(|ghost| ghost.to_string()),
    };
    let (record, layout, _) = replay.read()?;
    // The same game must get the same id on every device. A fresh board is played only once.
    let play = if origin == Origin::Fresh { 0 } else { link::checksum(&mut presses.bytes()) };
    let id = Id(record.board.code.bits() << 24 | u64::from(play));
    let game = GameRecord::of(&Session::new(id, record, layout.as_ref(), origin.into()), None, Id::default());
    Some(GameRecord { is_in_baseline: game.is_finished(), replay: Some(replay), ..game })
}

impl SavedData {
    /// An abandoned game moves from the counts to its own record, since it may yet be brought back.
    pub(in crate::app) fn settle_abandoned(&mut self) {
        let abandoned = self.entries.iter().find_map(|entry| match entry {
            Item::Game(game) if game.status == Status::Abandoned && game.is_in_totals() => {
                Some(game.category())
            }
            _ => None,
        });
        for entry in &mut self.entries {
            if let Item::Baseline(counts) = entry
                && Some(counts.category) == abandoned
            {
                counts.abandoned = counts.abandoned.saturating_sub(1);
            }
        }
    }
}
