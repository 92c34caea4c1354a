//! Hints and judgements in words: with places for the ear, and with the board's own marks for the eye.

use super::words::{self, sentences};
use crate::app::catalogue::Medium;
use crate::grid::Cell;
use crate::t;
use crate::tutor::{Badge, Chance, Clue, Explanation, Pattern, Statement};

/// A mark stands in a text as a private-use character: these first, and then the letters of clues.
const MARKS: [Badge; 4] = [Badge::Safe, Badge::Mine, Badge::Guess, Badge::WrongFlag];
const FIRST_MARK: u32 = 0xe000;

fn symbol(badge: Badge) -> String {
    let place = match badge {
        Badge::Clue(letter) => u32::from(letter),
        _ => MARKS.iter().position(|&mark| mark == badge).unwrap_or(0) as u32,
    };
    char::from_u32(FIRST_MARK + place).into_iter().collect()
}

fn badge(symbol: char) -> Option<Badge> {
    let place = u32::from(symbol).checked_sub(FIRST_MARK)?;
    let clue = char::from_u32(place).filter(char::is_ascii_uppercase).map(Badge::Clue);
    MARKS.get(place as usize).copied().or(clue)
}

/// Splits a text for the eye into runs of words, each with the mark that follows it.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<Badge>)> {
    let is_mark = |symbol| badge(symbol).is_some();
    text.split_inclusive(is_mark)
        .map(move |piece| (piece.trim_end_matches(is_mark), piece.chars().last().and_then(badge)))
}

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
            Statement::SharesAll { heavy, light, shared } if shared == light.number => {
                t!("shares-all", heavy = self.clue(heavy), light = self.clue(light), mines = shared)
            }
            Statement::SharesAll { heavy, light, shared } => {
                t!("shares-last", heavy = self.clue(heavy), light = self.clue(light), mines = shared)
            }
            Statement::SharesTooFew { heavy, light, shared } if shared == light.number => {
                t!("shares-too-few", heavy = self.clue(heavy), light = self.clue(light), mines = shared)
            }
            Statement::SharesTooFew { heavy, light, shared } => {
                t!("shares-too-few-more", heavy = self.clue(heavy), light = self.clue(light), mines = shared)
            }
            Statement::ProvedMines(mines) => t!(medium; "proved-mines", mines = mines, mark = mine),
            Statement::AllMinesFound(mines) => t!("all-mines-found", mines = mines),
            Statement::MinesLeft(mines) => t!("mines-unflagged", mines = mines),
            Statement::Counted => t!(medium; "counted"),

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
            Statement::LowestRisk { cell, chance } => {
                t!("lowest-risk", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::MayHaveBeenForced => t!("may-have-been-forced"),
            Statement::Hesitated(seconds) => t!("hesitated", seconds = seconds),
        }
    }
}

pub fn pattern(pattern: Pattern) -> String {
    match pattern {
        Pattern::Corner => t!("pattern-corner"),
        Pattern::OneOne => t!("pattern-one-one"),
        Pattern::OneTwo => t!("pattern-one-two"),
        Pattern::OneTwoOne => t!("pattern-one-two-one"),
        Pattern::OneTwoTwoOne => t!("pattern-one-two-two-one"),
        Pattern::Reduction => t!("pattern-reduction"),
        Pattern::MineCount => t!("pattern-mine-count"),
        Pattern::Guess => t!("pattern-guess"),
    }
}

/// An explanation from a game. The eye has a button for its pattern, and the ear is told.
pub(super) fn with_pattern(reason: &Explanation, medium: Medium) -> String {
    let named =
        reason.pattern.filter(|_| medium == Medium::Ear).map(|it| t!("pattern-named", pattern = pattern(it)));
    sentences([word(reason, medium)].into_iter().chain(named))
}
