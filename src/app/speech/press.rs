//! The answer to a press on a cell.

use super::words::{self, count};
use crate::game::{Face, Game, Outcome, Refusal, State};
use crate::grid::Cell;

/// A chord that opens more cells than this is summed up, not spelled out.
const NAMED_CELLS: usize = 3;

/// What a press on `cell` did. `game` is as the press left it.
pub fn answer(game: &Game, cell: Cell, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Opened(cells) | Outcome::Chorded(cells) if game.state() == State::Lost => {
            loss(game, cell, cells)
        }
        Outcome::Opened(cells) if cells.len() == 1 => match game.face(cell) {
            Face::Open(number @ 1..) => format!("{} around", count(number.into(), "mine")),
            _ => "No mines around".into(),
        },
        Outcome::Chorded(cells)
            if cells.len() <= NAMED_CELLS && cells.iter().all(|near| near.distance(cell) == 1) =>
        {
            let named = |&near: &Cell| {
                format!("{} is {}", words::direction(cell, near), words::face(game.face(near)))
            };
            format!("Opened: {}", words::list(&mut cells.iter().map(named)))
        }
        Outcome::Opened(cells) | Outcome::Chorded(cells) => {
            format!("Opened {}, {} to go", count(cells.len(), "cell"), game.to_go())
        }
        Outcome::Flagged => format!("Flagged, {}", words::mines_left(game.mines_left())),
        Outcome::Unflagged => format!("Flag removed, {}", words::mines_left(game.mines_left())),
        Outcome::Refused(refusal) => refused(*refusal),
    }
}

pub fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::Flagged => "Flagged; take the flag off first".into(),
        Refusal::AlreadyOpen => "Already open".into(),
        Refusal::FlagCount { needs, has } => format!("Needs {}, has {has}", count(needs.into(), "flag")),
        Refusal::NothingToOpen => "Nothing left to open here".into(),
        Refusal::Over => "The game is over. F2 starts a new game".into(),
        Refusal::OffBoard | Refusal::NoLayout => "Nothing to open".into(),
    }
}

fn loss(game: &Game, pressed: Cell, opened: &[Cell]) -> String {
    let places =
        |cells: &[Cell]| cells.iter().map(|&cell| words::place(cell)).collect::<Vec<_>>().join(" and ");
    let mines: Vec<Cell> = opened.iter().copied().filter(|&cell| game.face(cell) == Face::Exploded).collect();
    let mut text =
        format!("You lost: {} at {}.", if mines.len() == 1 { "mine" } else { "mines" }, places(&mines));
    if !mines.contains(&pressed) {
        let wrong = game.around(pressed, Face::WrongFlag);
        text += &format!(" Wrong {} at {}.", if wrong.len() == 1 { "flag" } else { "flags" }, places(&wrong));
    }
    text
}

/// A replay's step. `game` is as the press left it.
pub fn replayed(game: &Game, cell: Cell, outcome: &Outcome) -> String {
    let what = match game.state() {
        State::Won => "That won the game".into(),
        State::Lost => "That opened a mine and lost the game".into(),
        State::Ready | State::Playing => answer(game, cell, outcome),
    };
    let verb = if matches!(outcome, Outcome::Chorded(_)) { "chord at " } else { "" };
    format!("{verb}{}. {what}.", words::place(cell))
}
