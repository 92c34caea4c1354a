//! Names for cells, places, times and boards.

use crate::app::daily::Day;
use crate::deal::{Board, Kind};
use crate::game::Face;
use crate::grid::{Cell, Setup};

/// "1 mine", "3 mines".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn mines_left(left: i32) -> String {
    match usize::try_from(left) {
        Ok(left) => format!("{} left", count(left, "mine")),
        Err(_) => format!("{} too many", count(left.unsigned_abs() as usize, "flag")),
    }
}

pub fn face(face: Face) -> &'static str {
    match face {
        Face::Hidden => "hidden",
        Face::Flag => "flagged",
        Face::Open(number) => ["clear", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number)],
        Face::Mine => "mine",
        Face::Exploded => "exploded mine",
        Face::WrongFlag => "wrong flag",
    }
}

pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

/// Which way a neighbour lies.
pub fn direction(from: Cell, to: Cell) -> &'static str {
    const NAMES: [[&str; 3]; 3] =
        [["up-left", "up", "up-right"], ["left", "here", "right"], ["down-left", "down", "down-right"]];
    let side = |from: u8, to: u8| (to.cmp(&from) as i8 + 1) as usize;
    NAMES[side(from.row, to.row)][side(from.column, to.column)]
}

pub fn directions(from: Cell, cells: &[Cell]) -> String {
    list(&mut cells.iter().map(|&cell| direction(from, cell).into()))
}

/// "a, b, c".
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    items.fold(String::new(), |text, item| if text.is_empty() { item } else { text + ", " + &item })
}

/// "47.31". Figures are printed from integers: float formatting would add 10 kB to the page.
pub fn hundredths(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// "47.31 s".
pub fn seconds(millis: u32) -> String {
    hundredths(millis / 10) + " s"
}

/// The share of the safe cells that is open, rounded down so that only a win is 100%.
pub fn progress(opened: usize, setup: Setup) -> String {
    format!("{}%", opened * 100 / setup.safe_cells())
}

/// "Expert", "no-guess Custom 9×9 with 20 mines", "Daily 2026-12-25".
pub fn board(board: Board) -> String {
    Day::of(board).map_or_else(|| level(board.setup, board.kind), |day| format!("Daily {}", day.date()))
}

pub fn level(setup: Setup, kind: Kind) -> String {
    let (size, kind) = (setup.size(), if kind == Kind::NoGuess { "no-guess " } else { "" });
    match setup.level() {
        Some(level) => format!("{kind}{}", level.name()),
        None => {
            format!("{kind}Custom {}×{} with {}", size.width(), size.height(), count(setup.mines(), "mine"))
        }
    }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
