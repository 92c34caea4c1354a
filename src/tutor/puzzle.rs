//! A position that asks for one move, and the marking of the player's answer.

use serde::{Deserialize, Serialize};

use super::explanation::{Explanation, Statement};
use super::hint;
use super::marks::{Badge, Chance};
use super::odds::{Odds, odds};
use crate::game::Move;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::knowledge::Knowledge;
use crate::solver::{Position, example};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub layout: Layout,
    pub position: Position,
    /// The numbers prove each of them.
    pub flags: Vec<Cell>,
    /// The numbers that the answer starts from.
    pub look: Explanation,
    pub answer: Explanation,
    /// Whether no cell is safe, so that the safest is right.
    pub is_guess: bool,
    /// Whether `answer` is what the player missed in a game, so that a flag far from it is no answer.
    pub is_of_mistake: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Marking {
    Right(Explanation),
    /// The flag is proved, but a flag would not have saved the game.
    Beside,
    /// The numbers do not prove the move, and on this layout it is wrong. There is none past the work cap.
    Refuted {
        layout: Option<Layout>,
        /// Why the opposite is true, where the numbers prove it.
        disproof: Option<Explanation>,
    },
    /// Another guess is safer.
    Riskier {
        odds: Odds,
        chosen: Chance,
        lowest: Chance,
    },
}

impl Puzzle {
    /// `action` opens or flags a hidden cell. Luck plays no part: the answer's own layout is not looked at.
    pub fn mark(&self, action: Move) -> Marking {
        let (cell, claims_mine) = (action.cell(), matches!(action, Move::Flag(_)));
        let odds = odds(&self.position);
        let chance = odds.chances.get(self.position.size().index(cell)).copied().flatten();
        let proved = if claims_mine { 100 } else { 0 };
        let is_proved = chance.is_some_and(|chance| chance.percent == proved);
        if is_proved && claims_mine && self.is_of_mistake && !self.is_in_pattern(cell) {
            return Marking::Beside;
        }
        if let Some(hint) = is_proved.then(|| hint::reason(&self.position, &self.flags, cell)).flatten() {
            return Marking::Right(hint.answer);
        }
        let lowest = odds.chances.iter().flatten().copied().min_by_key(|chance| chance.percent);
        match chance.zip(lowest).filter(|_| self.is_guess && !claims_mine) {
            Some((chance, lowest)) if chance == lowest || cell == self.answer.focus => Marking::Right(
                Explanation::new(cell).say(Statement::BestGuess { cell, chance }).mark([cell], Badge::Guess),
            ),
            Some((chosen, lowest)) => Marking::Riskier { odds, chosen, lowest },
            None => {
                let mut known = Knowledge::new(&self.position);
                if claims_mine {
                    known.prove_safe(cell)
                } else {
                    known.prove_mine(cell)
                }
                let is_disproved = chance.is_some_and(|chance| chance.percent == 100 - proved);
                let reason = is_disproved.then(|| hint::reason(&self.position, &self.flags, cell)).flatten();
                Marking::Refuted {
                    layout: example::layout(known, &self.layout),
                    disproof: reason.map(|it| it.answer),
                }
            }
        }
    }

    /// Whether `cell` touches a number of the answer, or is as near to its cell as the other mine of a 1-2-1.
    fn is_in_pattern(&self, cell: Cell) -> bool {
        let touches =
            |&(clue, badge): &(Cell, Badge)| matches!(badge, Badge::Clue(_)) && clue.distance(cell) == 1;
        cell.distance(self.answer.focus) <= 2 || self.answer.marks.iter().any(touches)
    }
}
