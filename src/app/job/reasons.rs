//! Deductions in words. Each sentence is true of the hidden cells, whatever is flagged.

use super::percent;
use crate::app::speech::words::{count, direction, directions, place};
use crate::grid::Cell;
use crate::solver::Position;
use crate::solver::knowledge::{Deduction, Rule};

/// The numbers that a deduction uses.
pub fn clues(deduction: Deduction) -> Vec<Cell> {
    match deduction.rule {
        Rule::Single => vec![deduction.clue],
        Rule::Pair { heavy, light, .. } => vec![heavy, light],
    }
}

/// "the 2 at row 3, column 4".
pub fn named(position: &Position, clue: Cell) -> String {
    match number(position, clue) {
        0 => format!("the clear cell at {}", place(clue)),
        number => format!("the {number} at {}", place(clue)),
    }
}

/// "a 25% risk".
pub fn risk(chance: f64, exact: bool) -> String {
    match percent(chance) {
        percent if !exact => format!("an estimated {percent}% risk"),
        percent @ (8 | 11 | 18 | 80..=89) => format!("an {percent}% risk"),
        percent => format!("a {percent}% risk"),
    }
}

/// Why the deduction's safe cells are safe, to be followed by ", so" and the conclusion.
pub fn why_safe(position: &Position, deduction: Deduction) -> String {
    match deduction.rule {
        Rule::Single => {
            let clue = named(position, deduction.clue);
            match number(position, deduction.clue) {
                0 => format!("{clue} touches no mine"),
                1 => format!("{clue} already touches a mine"),
                mines => format!("{clue} already touches {mines} mines"),
            }
        }
        Rule::Pair { heavy, light, shared } => {
            let shared = usize::from(shared);
            let mines = match (shared, shared == number(position, light)) {
                (1, true) => "only mine".into(),
                (1, false) => "last mine".into(),
                (_, true) => count(shared, "mine"),
                (_, false) => format!("last {shared} mines"),
            };
            format!("{} must share the {mines} of {}", named(position, heavy), named(position, light))
        }
    }
}

/// Why the deduction's mines are mines, to be followed by ", so" and the conclusion.
pub fn why_mines(position: &Position, deduction: Deduction) -> String {
    match deduction.rule {
        Rule::Single => {
            let (clue, mines) = (named(position, deduction.clue), number(position, deduction.clue));
            if hidden(position, deduction.clue).count() == mines {
                format!("{clue} has only {}", count(mines, "hidden neighbour"))
            } else {
                format!("{clue} has only {} not proved safe", count(mines, "neighbour"))
            }
        }
        Rule::Pair { heavy, light, shared } => {
            let (shared, has_known_mines) =
                (usize::from(shared), usize::from(shared) < number(position, light));
            let (heavy, light) = (named(position, heavy), named(position, light));
            match (shared, has_known_mines) {
                (0, false) => format!("{heavy} can share no mine with {light}"),
                (0, true) => {
                    format!("{heavy} can share no more mines with {light}, whose own are all proved")
                }
                (_, false) => format!("{heavy} can share only {} with {light}", count(shared, "mine")),
                (_, true) => format!("{heavy} can share only {} with {light}", count(shared, "more mine")),
            }
        }
    }
}

/// "row 2, column 3 is a mine", or for several their directions from `clue`, the sentence's subject.
pub fn are_mines(clue: Cell, mines: &[Cell]) -> String {
    match mines {
        [mine] => format!("{} is a mine", place(*mine)),
        _ => format!("it has mines {}", directions(clue, mines)),
    }
}

/// "row 2, column 3", with its direction where there is one clue to take it from.
pub fn located(deduction: Deduction, cell: Cell) -> String {
    match deduction.rule {
        Rule::Single => format!("its neighbour {}, at {},", direction(deduction.clue, cell), place(cell)),
        Rule::Pair { .. } => place(cell),
    }
}

fn number(position: &Position, clue: Cell) -> usize {
    position.number(clue).unwrap_or(0).into()
}

fn hidden(position: &Position, clue: Cell) -> impl Iterator<Item = Cell> {
    position.size().neighbours(clue).filter(|&cell| position.number(cell).is_none())
}
