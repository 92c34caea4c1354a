//! Judges presses after the game: the one that lost, and every guess.

use super::{Guess, reasons};
use crate::app::speech::words::place;
use crate::game::{Face, Game, Move, Outcome};
use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use crate::solver::analysis::Analysis;
use crate::solver::knowledge::Knowledge;
use crate::solver::proof::{self, nearest};
use crate::solver::{Budget, Position, estimate};

/// The work allowed for a whole game. Once it is spent, each risk is estimated at a glance.
const GAME_WORK: u64 = 150_000_000;

pub fn verdict(position: &Position, mines: &[Cell]) -> String {
    let is_hidden = |&cell: &Cell| position.size().contains(cell) && position.number(cell).is_none();
    let mines: Vec<Cell> = mines.iter().copied().filter(is_hidden).collect();
    let analysis = Analysis::new(Knowledge::new(position), &mut Budget::for_position()).ok();
    let Some(risk) = analysis.and_then(|analysis| Risk::counted(&analysis, &mines)) else {
        return "There is no verdict: that mine does not fit the numbers.".into();
    };
    if risk.chance < 1.0 {
        return risk.describe();
    }
    let mine = place(risk.cell);
    match proof::of_mine(position, risk.cell) {
        Some(reason) => format!("A mistake: {}, so {mine} was a mine.", reasons::why_mines(position, reason)),
        None => {
            format!("A mistake: every layout that fits the numbers and the mine count has a mine at {mine}.")
        }
    }
}

pub fn guesses(setup: Setup, layout: &Layout, given: Option<Cell>, moves: &[Move]) -> Vec<Guess> {
    if layout.size() != setup.size() || layout.mine_count() != setup.mines() {
        return Vec::new();
    }
    let mut game = Game::new(setup);
    game.lay(layout.clone());
    if let Some(first) = given {
        game.play(Move::Open(first));
    }
    // Proofs stay true as the game goes on, so most presses are cleared by what is known already.
    let mut known = Knowledge::new(&game.position());
    let mut budget = Budget::new(GAME_WORK);
    let mut guesses = Vec::new();
    for (press, &action) in (0..).zip(moves) {
        let cell = action.cell();
        let pressed = match setup.size().contains(cell) && game.face(cell).is_open() {
            true => game.around(cell, Face::Hidden),
            false => vec![cell],
        };
        let (Outcome::Opened(opened) | Outcome::Chorded(opened)) = game.play(action) else { continue };
        if !known.open.is_empty()
            && let Some(risk) = Risk::taken(&mut known, &pressed, &mut budget)
        {
            guesses.push(Guess { press, text: risk.describe() });
        }
        for cell in opened.into_iter().filter(|&cell| !layout.is_mine(cell)) {
            known.reveal(cell, layout.number(cell));
        }
    }
    guesses
}

/// The riskiest cell that a press opened.
struct Risk {
    cell: Cell,
    chance: f64,
    exact: bool,
    /// The nearest cell that was proved safe.
    alternative: Option<Cell>,
}

impl Risk {
    /// `None` where all of `pressed` was safe. It adds whatever it proves to `known`.
    fn taken(known: &mut Knowledge, pressed: &[Cell], budget: &mut Budget) -> Option<Self> {
        known.settle().ok()?;
        if pressed.iter().all(|&cell| known.safe.contains(cell)) {
            return None;
        }
        if budget.left() == 0 {
            return Self::worst(known, pressed, false, &|cell| estimate::glance(known, cell));
        }
        // No one position may take so much that the later ones get nothing.
        let allowance =
            Budget::for_position().left().min(budget.left() / 8).max(budget.left().min(1_000_000));
        let mut share = Budget::new(allowance);
        let analysis = Analysis::new(known.clone(), &mut share).ok()?;
        budget.spend(share.spent);
        let risk = Self::counted(&analysis, pressed);
        *known = analysis.known;
        risk
    }

    fn counted(analysis: &Analysis, pressed: &[Cell]) -> Option<Self> {
        Self::worst(&analysis.known, pressed, analysis.exact, &|cell| analysis.chance(cell))
    }

    fn worst(known: &Knowledge, pressed: &[Cell], exact: bool, chance: &dyn Fn(Cell) -> f64) -> Option<Self> {
        let risky = pressed.iter().copied().filter(|&cell| !known.safe.contains(cell));
        let chances = risky.map(|cell| (cell, if known.mines.contains(cell) { 1.0 } else { chance(cell) }));
        let (cell, chance) = chances.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(Self { cell, chance, exact, alternative: nearest(known.safe.cells(), cell) })
    }

    fn describe(&self) -> String {
        let (cell, risk) = (place(self.cell), reasons::risk(self.chance, self.exact));
        match self.alternative {
            _ if self.chance == 1.0 => format!("A mistake: {cell} was provably a mine."),
            Some(safe) => format!("A guess: {cell} had {risk}, while {} was safe.", place(safe)),
            None if self.exact => format!("A forced guess: no cell was safe, and {cell} had {risk}."),
            None => {
                format!("A guess: {cell} had {risk}. There were too many layouts to tell if it was forced.")
            }
        }
    }
}
