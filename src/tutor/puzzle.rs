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
    /// Whether `answer` is what the player missed in a game, and so is explained whichever safe cell they find.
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
        is_disproved: bool,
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
        if is_proved && self.is_of_mistake {
            let is_answer = !claims_mine || cell == self.answer.focus;
            return if is_answer { Marking::Right(self.answer.clone()) } else { Marking::Beside };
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
                Marking::Refuted { layout: example::layout(known, &self.layout), is_disproved }
            }
        }
    }
}
