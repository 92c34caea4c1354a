//! Where a player's time goes: the wait before each move, by the reasoning that the move needed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::findings::Played;
use super::patterns::{self, Pattern};
use crate::game::{Face, Game, Move};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::Budget;
use crate::solver::analysis::Analysis;
use crate::solver::knowledge::{Deduction, Knowledge};

/// The work allowed for the deep steps and guesses of one game. Once it is spent, the rest of them are left out.
const GAME_WORK: u64 = 20_000_000;
/// A pair of numbers further from a cell than this is not what the player looked at.
const PAIR_REACH: u8 = 3;

/// The least that proves a move, given the mines that earlier moves have shown the player to know. Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Need {
    OneNumber,
    Pattern(Pattern),
    /// Two numbers that make no named pattern.
    OtherPair,
    DeepStep,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub need: Need,
    pub median_millis: u32,
    pub moves: usize,
}

impl Need {
    /// The lesson that trains it.
    pub fn practice(self) -> Pattern {
        match self {
            Self::OneNumber => Pattern::Corner,
            Self::Pattern(pattern) => pattern,
            Self::OtherPair => Pattern::Reduction,
            Self::DeepStep => Pattern::Suppose,
            Self::Guess => Pattern::Guess,
        }
    }
}

/// One for each need that the games had, easiest first.
pub(super) fn waits(games: &[Played]) -> Vec<Wait> {
    let mut by_need: BTreeMap<Need, Vec<u32>> = BTreeMap::new();
    for (need, millis) in games.iter().filter_map(waits_in).flatten() {
        by_need.entry(need).or_default().push(millis);
    }
    let summed_up = |(need, mut waits): (Need, Vec<u32>)| {
        waits.sort_unstable();
        let moves = waits.len();
        Wait { need, median_millis: waits[(moves - 1) / 2].midpoint(waits[moves / 2]), moves }
    };
    by_need.into_iter().map(summed_up).collect()
}

/// The time of a press that changed nothing counts towards the next move.
fn waits_in(played: &Played) -> Option<Vec<(Need, u32)>> {
    let mut game = played.before(1)?;
    let mut reasoner = Reasoner { known: Knowledge::new(&game.position()), budget: Budget::new(GAME_WORK) };
    let (mut waits, mut last_move) = (Vec::new(), 0);
    for &(action, millis) in &played.moves {
        let before = game.clone();
        let outcome = game.play(action);
        if !outcome.changed() {
            continue;
        }
        let wait = millis.saturating_sub(std::mem::replace(&mut last_move, millis));
        let need = decided_by(action, &before, &played.layout).and_then(|cell| reasoner.need(cell, &before));
        // The first move starts the clock, and flags that one press planted follow it at once.
        waits.extend(need.filter(|_| wait > 0).map(|need| (need, wait)));
        outcome.opened().iter().for_each(|&cell| reasoner.known.reveal(cell, played.layout.number(cell)));
    }
    Some(waits)
}

/// The cell that a move rightly takes for safe or for a mine.
fn decided_by(action: Move, game: &Game, layout: &Layout) -> Option<Cell> {
    match action {
        Move::Flag(cell) => (game.face(cell) == Face::Hidden && layout.is_mine(cell)).then_some(cell),
        Move::Open(cell) if game.would_chord(action) => game.around(cell, Face::Hidden).pop(),
        Move::Open(cell) => Some(cell),
    }
}

struct Reasoner {
    /// What single numbers give, with the mines that the player's earlier moves rested on.
    known: Knowledge,
    budget: Budget,
}

impl Reasoner {
    fn need(&mut self, cell: Cell, game: &Game) -> Option<Need> {
        follow_singles(&mut self.known);
        let is_mine = game.layout()?.is_mine(cell);
        if !self.known.undecided.contains(cell) {
            let is_corner = is_mine && patterns::is_corner_mine(&game.position(), cell);
            return Some(if is_corner { Need::Pattern(Pattern::Corner) } else { Need::OneNumber });
        }
        let need = self.by_pair(cell, game).or_else(|| self.by_counting(cell, game));
        if is_mine && self.known.undecided.contains(cell) {
            self.known.prove_mine(cell);
        }
        need
    }

    /// The easiest pair after which single numbers decide `cell`, and of all one that does so itself.
    fn by_pair(&mut self, cell: Cell, game: &Game) -> Option<Need> {
        let (position, clues) = (game.position(), self.known.clues());
        let near = clues.cells().filter(|clue| clue.distance(cell) <= PAIR_REACH);
        let decides = |&pair: &Deduction| {
            let mut known = self.known.clone();
            pair.safe().for_each(|safe| known.prove_safe(safe));
            pair.mines().for_each(|mine| known.prove_mine(mine));
            follow_singles(&mut known);
            !known.undecided.contains(cell)
        };
        let need = |pair| patterns::of(&position, pair).map_or(Need::OtherPair, Need::Pattern);
        let is_direct = |pair: Deduction| pair.safe().chain(pair.mines()).any(|decided| decided == cell);
        let pairs = near.flat_map(|clue| self.known.pairs(clue)).filter(decides);
        let pair = pairs.min_by_key(|&pair| (!is_direct(pair), need(pair)))?;
        pair.mines().for_each(|mine| self.known.prove_mine(mine));
        Some(need(pair))
    }

    fn by_counting(&mut self, cell: Cell, game: &Game) -> Option<Need> {
        let analysis = Analysis::new(self.known.clone(), &mut self.budget).ok()?;
        if analysis.known.undecided.contains(cell) {
            return analysis.exact.then_some(Need::Guess);
        }
        let is_by_count = patterns::rests_on_mine_count(&game.position(), cell);
        Some(if is_by_count { Need::Pattern(Pattern::MineCount) } else { Need::DeepStep })
    }
}

fn follow_singles(known: &mut Knowledge) {
    while known.sweep_singles(&mut |_| {}).is_ok_and(|has_moved| has_moved) {}
}
