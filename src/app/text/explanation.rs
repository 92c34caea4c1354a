//! Hints and judgements in words: with places for the ear, and with the board's own marks for the eye.

use super::notice::{pattern, symbol};
use super::words::{self, sentences};
use crate::app::catalogue::Medium;
use crate::grid::Cell;
use crate::t;
use crate::tutor::{Badge, Chance, Clue, Explanation, Overlap, Statement};

pub fn word(explanation: &Explanation, medium: Medium) -> String {
    let wording = Wording { explanation, medium };
    sentences(
        explanation.statements.iter().map(|statement| words::capitalised(&wording.statement(statement))),
    )
}

struct Wording<'a> {
    explanation: &'a Explanation,
    medium: Medium,
}

/// "row 3, column 4", or the cell's mark.
pub(super) fn cell(explanation: &Explanation, cell: Cell, medium: Medium) -> String {
    explanation.badge(cell).filter(|_| medium == Medium::Eye).map_or_else(|| words::place(cell), symbol)
}

pub(super) fn risk(chance: Chance) -> String {
    match chance.is_estimate {
        true => t!("risk-estimated", percent = chance.percent),
        false => t!("percent", percent = chance.percent),
    }
}

impl Wording<'_> {
    fn cell(&self, place: Cell) -> String {
        cell(self.explanation, place, self.medium)
    }

    /// "the 2 at row 3, column 4", or the clue's letter.
    fn clue(&self, Clue { cell, number }: Clue) -> String {
        t!(self.medium; "clue", number = number, cell = self.cell(cell))
    }

    fn sharing(
        &self,
        &Overlap { heavy, light, ref cells, mines, ref filled }: &Overlap,
        is_least: bool,
    ) -> String {
        let (medium, ways, mark) = (self.medium, words::directions(heavy.cell, cells), symbol(Badge::Shared));
        let other_ways = words::directions(heavy.cell, filled);
        let [heavy, light] = [heavy, light].map(|clue| self.clue(clue));
        let room = (!filled.is_empty()).then(|| t!(medium; "shares-other-room", heavy = heavy, directions = other_ways, mark = symbol(Badge::IfMine)));
        let shares =
            (medium != Medium::Eye).then(|| t!("shares", heavy = heavy, light = light, directions = ways));
        let bound = match (is_least, mines) {
            (true, _) => {
                t!(medium; "shares-at-least", heavy = heavy, light = light, mines = mines, mark = mark)
            }
            (false, 0) => t!(medium; "shares-none", heavy = heavy, light = light, mark = mark),
            (false, _) => {
                t!(medium; "shares-at-most", heavy = heavy, light = light, mines = mines, mark = mark)
            }
        };
        sentences(shares.into_iter().chain(room).chain([bound]))
    }

    /// The ear gets a sentence for each number, as their places are long.
    fn count(&self, clues: &[Clue], need: i32, left: i32) -> String {
        let names = clues.iter().map(|&clue| self.clue(clue));
        let (each, sum): (Vec<_>, _) = match (clues, self.medium) {
            ([], _) => Default::default(),
            (&[clue], _) => {
                (Vec::new(), words::capitalised(&t!("count-one", clue = self.clue(clue), need = need)))
            }
            (_, Medium::Eye) => {
                (Vec::new(), t!(Medium::Eye; "count-sum", clues = words::list(names), need = need))
            }
            _ => (
                names.map(|clue| t!("count-take", clue = clue)).collect(),
                t!("count-sum", clues = String::new(), need = need),
            ),
        };
        let left = (left >= 0).then(|| t!("count-left", left = left));
        sentences(left.into_iter().chain(each).chain([sum]))
    }

    fn statement(&self, statement: &Statement) -> String {
        let (medium, mine) = (self.medium, symbol(Badge::Mine));
        match *statement {
            Statement::NoLayoutFits => t!("no-layout-fits"),
            Statement::NoNumberYet => t!("no-number-yet"),
            Statement::GoodStart(cell) => t!("good-start", cell = self.cell(cell)),
            Statement::LookAt(clue) => t!("look-at", clue = self.clue(clue)),
            Statement::LookAtPair(one, other) => {
                t!("look-at-pair", one = self.clue(one), other = self.clue(other))
            }
            Statement::LookAround(clue) => t!("look-around", clue = self.clue(clue)),
            Statement::LookAtMineCount(mines) => t!("look-at-mine-count", mines = mines),
            Statement::LookForGuess(Some(clue)) => t!("look-for-guess", clue = self.clue(clue)),
            Statement::LookForGuess(None) => t!("look-for-guess-inland"),

            Statement::Complete(clue) => t!("complete", clue = self.clue(clue), mines = clue.number),
            Statement::NoRoom { clue, has_safe_neighbours: false } => {
                t!("no-room", clue = self.clue(clue), mines = clue.number)
            }
            Statement::NoRoom { clue, has_safe_neighbours: true } => {
                t!("no-room-left", clue = self.clue(clue), mines = clue.number)
            }
            Statement::SharesAtLeast(ref sharing) => self.sharing(sharing, true),
            Statement::SharesAtMost(ref sharing) => self.sharing(sharing, false),
            Statement::ProvedMines(mines) => t!(medium; "proved-mines", mines = mines, mark = mine),
            Statement::AllMinesFound(mines) => t!("all-mines-found", mines = mines),
            Statement::Counted => t!(medium; "counted"),

            Statement::Supposed { cell, is_mine: true } => t!("supposed-mine", cell = self.cell(cell)),
            Statement::Supposed { cell, is_mine: false } => t!("supposed-safe", cell = self.cell(cell)),
            Statement::Suppose { cell, is_mine: true } => t!("suppose-mine", cell = self.cell(cell)),
            Statement::Suppose { cell, is_mine: false } => t!("suppose-safe", cell = self.cell(cell)),
            Statement::Case { cell, is_mine: true } => t!("case-mine", cell = self.cell(cell)),
            Statement::Case { cell, is_mine: false } => t!("case-safe", cell = self.cell(cell)),
            Statement::Follows { clue, ref cells, are_mines } => {
                let (ways, clue) = (words::directions(clue.cell, cells), self.clue(clue));
                match are_mines {
                    true => {
                        t!(medium; "then-mines", clue = clue, directions = ways, mark = symbol(Badge::IfMine))
                    }
                    false => {
                        t!(medium; "then-safe", clue = clue, directions = ways, mark = symbol(Badge::IfSafe))
                    }
                }
            }
            Statement::Breaks { clue, has_too_many: true } => t!("breaks-too-many", clue = self.clue(clue)),
            Statement::Breaks { clue, has_too_many: false } => t!("breaks-too-few", clue = self.clue(clue)),
            Statement::Count { ref clues, need, left } => self.count(clues, need, left),
            Statement::CountBreaks { has_too_many: true } => t!("count-too-many"),
            Statement::CountBreaks { has_too_many: false } => t!("count-no-room"),
            Statement::NoneElsewhere => t!("count-none-elsewhere"),
            Statement::Refuted { cell, is_mine: true } => t!("so-safe", cell = self.cell(cell)),
            Statement::Refuted { cell, is_mine: false } => t!("so-mine", cell = self.cell(cell)),
            Statement::CouldBeMine { cell, ref others } => {
                let places = words::places(&[&[cell], &others[..]].concat());
                t!(medium; "could-be-mine", places = places, mark = symbol(Badge::IfMine))
            }

            Statement::Mines { ref mines, .. } if mines.len() == 1 => {
                t!("so-mine", cell = self.cell(mines[0]))
            }
            Statement::Mines { clue, ref mines } => {
                t!(medium; "so-mines", directions = words::directions(clue, mines), mark = mine)
            }
            Statement::Safe { cell, beside: Some(clue) } => {
                t!(medium; "so-neighbour-safe", direction = words::direction(clue, cell), cell = self.cell(cell))
            }
            Statement::Safe { cell, beside: None } => t!("so-safe", cell = self.cell(cell)),
            Statement::WrongFlag(cell) => t!(medium; "so-wrong-flag", cell = self.cell(cell)),

            Statement::NoSafeCell { is_certain: true } => t!("no-safe-cell"),
            Statement::NoSafeCell { is_certain: false } => t!("no-safe-cell-found"),
            Statement::BestGuess { cell, chance } => {
                t!("best-guess", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::GuessHasFlag => t!("guess-has-flag"),
            Statement::SaferCellsHelpLess => t!("safer-cells-help-less"),

            Statement::OpenedProvedMine(cell) => t!(medium; "opened-proved-mine", cell = self.cell(cell)),
            Statement::TrustedWrongFlag(cell) => t!(medium; "trusted-wrong-flag", cell = self.cell(cell)),
            Statement::Guessed { cell, chance } => {
                t!(medium; "guessed", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::ForcedGuess { cell, chance } => {
                t!(medium; "forced-guess", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::WasSafe(cell) => t!("was-safe", cell = self.cell(cell)),
            Statement::WasSafest => t!("was-safest"),
            Statement::WasRightTry => t!("was-right-try"),
            Statement::LowestRisk { cell, chance } => {
                t!("lowest-risk", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::MayHaveBeenForced => t!("may-have-been-forced"),
            Statement::Hesitated(seconds) => t!("hesitated", seconds = seconds),
        }
    }
}

/// An explanation from a game. The eye has a button for its pattern, and the ear is told.
pub(super) fn with_pattern(reason: &Explanation, medium: Medium) -> String {
    let named =
        reason.pattern.filter(|_| medium == Medium::Ear).map(|it| t!("pattern-named", pattern = pattern(it)));
    sentences([with_way_to_steps(reason, medium)].into_iter().chain(named))
}

pub(super) fn with_way_to_steps(reason: &Explanation, medium: Medium) -> String {
    let way = (medium == Medium::Ear && !reason.steps.is_empty()).then(|| t!("hint-way-to-steps"));
    sentences([word(reason, medium)].into_iter().chain(way))
}
