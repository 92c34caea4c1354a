//! Puzzles from the player's own games: a step of a replay, or the press that lost.

use super::explanation::Explanation;
use super::findings::{Played, flags_of};
use super::hint::{self, Hint};
use super::judge;
use super::judgement::Risk;
use super::loss::Loss;
use super::marks::Badge;
use super::puzzle::Puzzle;
use crate::game::{Game, Move, State};
use crate::grid::{Cell, Size};
use crate::layout::Layout;
use crate::solver;

/// The position before the last press of `played`.
pub(super) fn at_last_press(played: &Played) -> Option<Puzzle> {
    let game = played.before(played.moves.len()).filter(|game| game.state() == State::Playing)?;
    puzzle(&game, played.moves.last()?.0.cell(), None)
}

/// The position that lost `played`, mirrored or turned by `seed`. `None` where no better move was there.
pub(super) fn at_mistake(played: &Played, seed: u64) -> Option<Puzzle> {
    let played = turned(played, seed);
    let (game, fatal) = (played.before(played.moves.len())?, played.moves.last()?.0);
    let mut lost = game.clone();
    lost.play(fatal);
    let Loss { mines, wrong_flags } = Loss::of(&lost, fatal.cell());
    let judgement = judge::loss(&game.position(), &mines, &wrong_flags)?;
    let explanation = judgement.explanation;
    let missed = match judgement.risk {
        Risk::Mistake => explanation.focus,
        Risk::NeedlessGuess => explanation.marks.iter().find(|mark| mark.1 == Badge::Safe)?.0,
        Risk::ForcedGuess | Risk::Guess | Risk::None => return None,
    };
    puzzle(&game, fatal.cell(), Some(missed))
}

/// It keeps only those of the player's flags that the numbers prove. `missed` is the cell to explain.
fn puzzle(game: &Game, near: Cell, missed: Option<Cell>) -> Option<Puzzle> {
    let position = game.position();
    let chances = solver::probabilities(&position).ok()?;
    let flags: Vec<Cell> =
        flags_of(game).into_iter().filter(|&flag| chances.mine(flag) == Some(1.0)).collect();
    let Hint { look, answer, is_guess, .. } = match missed {
        Some(cell) => hint::reason(&position, &flags, cell)?,
        None => hint::hint(&position, &flags, near),
    };
    let look = if is_guess { Explanation::new(near) } else { look };
    Some(Puzzle {
        layout: game.layout()?.clone(),
        position,
        flags,
        look,
        answer,
        is_guess,
        is_of_mistake: missed.is_some(),
    })
}

/// The same game, seen in one of the other ways up that keep its size.
fn turned(played: &Played, seed: u64) -> Played {
    let size: Size = played.layout.size();
    let way = 1 + seed % if size.width() == size.height() { 7 } else { 3 };
    let moved = |Cell { column, row }: Cell| {
        let column = if way & 1 == 0 { column } else { size.width() - 1 - column };
        let row = if way & 2 == 0 { row } else { size.height() - 1 - row };
        if way & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    let moves = played.moves.iter().map(|&(action, millis)| match action {
        Move::Open(cell) => (Move::Open(moved(cell)), millis),
        Move::Flag(cell) => (Move::Flag(moved(cell)), millis),
    });
    Played {
        layout: Layout::new(size, size.cells().filter(|&cell| played.layout.is_mine(cell)).map(moved)),
        given: played.given.map(moved),
        moves: moves.collect(),
    }
}
