//! Names for cells, places, times and boards, and the joining of sentences and lists.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::app::catalogue::Medium;
use crate::app::cell_view::{CellNote, CellView};
use crate::app::journal::Category;
use crate::app::session::{Credit, Uncounted};
use crate::daily::Day;
use crate::deal::{Board, Grade, Kind};
use crate::game::Face;
use crate::grid::{Cell, Level, Setup};
use crate::group::Nickname;
use crate::record::Mark;
use crate::t;
use crate::tutor::Badge;

/// The shortest answers have no full stop, and get one only where another sentence follows.
pub(super) fn append(text: &mut String, sentence: &str) {
    if !text.is_empty() && !sentence.is_empty() {
        let has_stop = text.ends_with(['.', '!', '?', '…', '。', '！', '？']);
        text.push_str(&if has_stop { t!("between-sentences") } else { t!("stop-between-sentences") });
    }
    text.push_str(sentence);
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    sentences.into_iter().for_each(|sentence| append(&mut text, &sentence));
    text
}

/// "a, b, c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|list, item| t!("list", list = list, item = item)).unwrap_or_default()
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", list = list(items), item = last) }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Isolation marks keep a right-to-left name from reordering the text round it.
pub fn isolated(name: &Nickname) -> String {
    if name.as_str().is_ascii() { name.to_string() } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn face(face: Face) -> String {
    match face {
        Face::Hidden => t!("face-hidden"),
        Face::Flag => t!("face-flag"),
        Face::Open(0) => t!("face-clear"),
        Face::Open(number) => number.to_string(),
        Face::Mine => t!("face-mine"),
        Face::Exploded => t!("face-exploded"),
        Face::WrongFlag => t!("face-wrong-flag"),
    }
}

/// What a reader hears after the name of a cell's face, or nothing.
pub fn cell_details(view: CellView, named_place: Option<Cell>) -> Option<String> {
    let badge = view.badge.and_then(|badge| match badge {
        Badge::Step => None,
        Badge::Clue(_) => Some(t!("badge-clue")),
        Badge::Safe => Some(t!("badge-safe")),
        Badge::Mine => Some(t!("badge-mine")),
        Badge::Guess => Some(t!("badge-guess")),
        Badge::Shared => Some(t!("badge-shared")),
        Badge::IfMine => Some(t!("badge-if-mine")),
        Badge::IfSafe => Some(t!("badge-if-safe")),
        Badge::WrongFlag => Some(t!("badge-wrong-flag")),
    });
    let chance = view.chance.map(|chance| match chance.is_estimate {
        true => t!("cell-chance-estimated", percent = chance.percent),
        false => t!("cell-chance", percent = chance.percent),
    });
    let question = (view.note == Some(CellNote::Question)).then(|| t!("cell-question"));
    let details = list(
        [String::new()].into_iter().chain(question).chain(badge).chain(chance).chain(named_place.map(place)),
    );
    (!details.is_empty()).then_some(details)
}

pub fn place(cell: Cell) -> String {
    t!("place", row = cell.row + 1, column = cell.column + 1)
}

pub fn places(cells: &[Cell]) -> String {
    let places = cells.iter().map(|&cell| place(cell));
    places.reduce(|list, item| t!("list-of-places", list = list, item = item)).unwrap_or_default()
}

thread_local! {
    static IS_TURNED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Says whether Fit draws the board's rows as columns, for every direction that is worded from now on.
pub(super) fn follow_screen(is_turned: bool) {
    IS_TURNED.set(is_turned);
}

/// Which way a neighbour lies on the screen.
pub fn direction(from: Cell, to: Cell) -> String {
    let (down, across) = (to.row.cmp(&from.row), to.column.cmp(&from.column));
    match if IS_TURNED.get() { (across, down) } else { (down, across) } {
        (Less, Less) => t!("up-left"),
        (Less, Equal) => t!("up"),
        (Less, Greater) => t!("up-right"),
        (Equal, Less) => t!("left"),
        (Equal, _) => t!("right"),
        (Greater, Less) => t!("down-left"),
        (Greater, Equal) => t!("down"),
        (Greater, Greater) => t!("down-right"),
    }
}

pub fn directions(from: Cell, cells: &[Cell]) -> String {
    list(cells.iter().map(|&cell| direction(from, cell)))
}

/// "47.31".
pub fn hundredths(hundredths: u32) -> String {
    t!("decimal", whole = hundredths / 100, fraction = format!("{:02}", hundredths % 100))
}

/// A value that is not negative, rounded to so many places.
pub fn decimal(value: f64, places: usize) -> String {
    let unit = 10_u64.pow(places as u32);
    let scaled = (value * unit as f64).round() as u64;
    t!("decimal", whole = (scaled / unit).to_string(), fraction = format!("{:0places$}", scaled % unit))
}

/// "47.31 s".
pub fn seconds(millis: u32) -> String {
    t!("seconds", seconds = hundredths(millis / 10))
}

/// The figures of a race's time: "47.31" or "1:42.65".
pub fn race_figures(millis: u32) -> String {
    match millis / 60_000 {
        0 => hundredths(millis / 10),
        minutes => format!("{minutes}:{:0>5}", hundredths(millis % 60_000 / 10)),
    }
}

/// "47.31 s" or "1:42.65".
pub fn race_time(millis: u32) -> String {
    if millis < 60_000 { seconds(millis) } else { race_figures(millis) }
}

/// The share of the safe cells that is open, rounded down so that only a win is 100%.
pub fn progress(opened: usize, setup: Setup) -> String {
    t!("percent", percent = opened * 100 / setup.safe_cells())
}

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => t!("beginner"),
        Level::Intermediate => t!("intermediate"),
        Level::Expert => t!("expert"),
    }
}

/// "Expert", "no-guess Custom 9×9 with 20 mines".
pub fn category(Category { setup, kind, grade }: Category) -> String {
    let size = setup.size();
    let name = setup.level().map_or_else(
        || t!("custom-board", width = size.width(), height = size.height(), mines = setup.mines()),
        level,
    );
    match grade {
        Some(_) => t!("graded-board", level = name, grade = self::grade(grade)),
        None if kind == Kind::NoGuess => t!("no-guess-board", level = name),
        None => name,
    }
}

pub fn grade(grade: Option<Grade>) -> String {
    match grade {
        None => t!("grade-any"),
        Some(Grade::Easy) => t!("grade-easy"),
        Some(Grade::Medium) => t!("grade-medium"),
        Some(Grade::Hard) => t!("grade-hard"),
        Some(Grade::Fiendish) => t!("grade-fiendish"),
    }
}

/// The catalogue has the twelve names in one message, parted by spaces.
fn month(day: Day) -> String {
    t!("months").split(' ').nth(usize::from(u8::from(day.date().month())) - 1).unwrap_or_default().into()
}

/// As [`category`], or "Daily, 25 Dec 2026".
pub fn board(board: Board, grade: Option<Grade>) -> String {
    let Some(day) = Day::of(board) else { return category(Category::of(board, grade)) };
    let date = day.date();
    t!("daily-board", year = date.year(), month = month(day), day = date.day())
}

/// "Daily, 25 Dec".
pub fn daily_in_short(day: Day) -> String {
    let date = day.date();
    t!("daily-in-short", month = month(day), day = date.day())
}

/// What a win did for the best times, where there is something to say.
pub fn credit(credit: Credit, won_on: Category, medium: Medium) -> String {
    match credit {
        Credit::Best => t!(medium; "won-best", board = category(won_on)),
        Credit::Slower | Credit::Uncounted(Uncounted::Mark(Mark::NextMoveKey | Mark::ByLogic)) => {
            String::new()
        }
        Credit::Uncounted(Uncounted::Cleared) => t!(medium; "uncounted-cleared"),
        Credit::Uncounted(Uncounted::Sample) => t!(medium; "uncounted-sample"),
        Credit::Uncounted(Uncounted::Daily) => t!(medium; "uncounted-daily"),
        Credit::Uncounted(Uncounted::Shared) => t!(medium; "uncounted-shared"),
        Credit::Uncounted(Uncounted::Mark(Mark::Paused)) => t!(medium; "uncounted-paused"),
        Credit::Uncounted(Uncounted::Mark(Mark::Hinted)) => t!(medium; "uncounted-hinted"),
        Credit::Uncounted(Uncounted::Mark(Mark::BroughtBack)) => t!(medium; "uncounted-brought-back"),
        Credit::Uncounted(Uncounted::Mark(Mark::MinesKnown)) => t!(medium; "uncounted-mines-known"),
        Credit::Uncounted(Uncounted::Mark(Mark::PlayedOn)) => t!(medium; "uncounted-played-on"),
        Credit::Uncounted(Uncounted::Mark(Mark::Strict)) => t!(medium; "uncounted-strict"),
        Credit::Uncounted(Uncounted::CustomSize) => t!(medium; "uncounted-custom"),
        Credit::Uncounted(Uncounted::FirstCell) => t!(medium; "uncounted-first-cell"),
    }
}
