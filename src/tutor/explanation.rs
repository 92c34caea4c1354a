//! An argument about the board, as statements with the marks that they refer to.

use serde::{Deserialize, Serialize};

use super::marks::{Badge, Chance};
use super::patterns;
use super::patterns::Pattern;
use crate::grid::Cell;
use crate::solver::Position;
use crate::solver::knowledge::{Deduction, Rule};

/// An open number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
}

/// Each is one sentence, and true of the hidden cells whatever is flagged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Statement {
    NoLayoutFits,
    NoNumberYet,
    GoodStart(Cell),
    LookAt(Clue),
    LookAtPair(Clue, Clue),
    LookAround(Clue),
    LookAtMineCount(usize),
    LookForGuess(Option<Clue>),

    /// The number touches all its mines.
    Complete(Clue),
    /// The number has only as many neighbours that could be mines as it needs.
    NoRoom {
        clue: Clue,
        has_safe_neighbours: bool,
    },
    /// `heavy` touches all of the `shared` mines that `light` has, or has left.
    SharesAll {
        heavy: Clue,
        light: Clue,
        shared: u8,
    },
    /// `heavy` can share only so many mines with `light`, and needs more.
    SharesTooFew {
        heavy: Clue,
        light: Clue,
        shared: u8,
    },
    /// So many marked cells are proved mines.
    ProvedMines(usize),
    AllMinesFound(usize),
    /// So many mines have no flag.
    MinesLeft(usize),
    /// Counting every layout is the reason.
    Counted,

    Mines {
        clue: Cell,
        mines: Vec<Cell>,
    },
    /// `beside` is the one number that proves it.
    Safe {
        cell: Cell,
        beside: Option<Cell>,
    },
    WrongFlag(Cell),

    NoSafeCell {
        is_certain: bool,
    },
    BestGuess {
        cell: Cell,
        chance: Chance,
    },
    GuessHasFlag,
    SaferCellsHelpLess,

    OpenedProvedMine(Cell),
    TrustedWrongFlag(Cell),
    Guessed {
        cell: Cell,
        chance: Chance,
    },
    ForcedGuess {
        cell: Cell,
        chance: Chance,
    },
    WasSafe(Cell),
    WasSafest,
    LowestRisk {
        cell: Cell,
        chance: Chance,
    },
    MayHaveBeenForced,
    /// The player thought for so many seconds before the press.
    Hesitated(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub statements: Vec<Statement>,
    pub marks: Vec<(Cell, Badge)>,
    /// Where the cursor goes.
    pub focus: Cell,
    /// The hardest pattern that the argument uses.
    pub pattern: Option<Pattern>,
}

impl Clue {
    pub(super) fn at(position: &Position, cell: Cell) -> Self {
        Self { cell, number: position.number(cell).unwrap_or(0) }
    }
}

/// The numbers that a deduction uses.
pub(super) fn clues(deduction: Deduction) -> Vec<Cell> {
    match deduction.rule {
        Rule::Single => vec![deduction.clue],
        Rule::Pair { heavy, light, .. } => vec![heavy, light],
    }
}

impl Explanation {
    pub fn new(focus: Cell) -> Self {
        Self { statements: Vec::new(), marks: Vec::new(), focus, pattern: None }
    }

    pub fn badge(&self, cell: Cell) -> Option<Badge> {
        self.marks.iter().find(|mark| mark.0 == cell).map(|mark| mark.1)
    }

    pub(super) fn say(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    pub(super) fn using(self, pattern: Option<Pattern>) -> Self {
        Self { pattern: self.pattern.max(pattern), ..self }
    }

    /// Marks the numbers of a deduction, and names its pattern.
    fn resting_on(self, position: &Position, deduction: Deduction) -> Self {
        self.mark_clues(clues(deduction)).using(patterns::of(position, deduction))
    }

    /// A cell keeps its first mark.
    pub fn mark(mut self, cells: impl IntoIterator<Item = Cell>, badge: Badge) -> Self {
        for cell in cells {
            if self.badge(cell).is_none() {
                self.marks.push((cell, badge));
            }
        }
        self
    }

    /// Clues get their letters in the order that they come.
    pub(super) fn mark_clues(self, clues: impl IntoIterator<Item = Cell>) -> Self {
        clues.into_iter().fold(self, |explanation, clue| {
            let lettered = explanation.marks.iter().filter(|mark| matches!(mark.1, Badge::Clue(_))).count();
            explanation.mark([clue], Badge::Clue(char::from(b'A' + lettered as u8)))
        })
    }

    /// Adds why the deduction's safe cells are safe.
    pub(super) fn why_safe(self, position: &Position, deduction: Deduction) -> Self {
        let clue = |cell| Clue::at(position, cell);
        self.resting_on(position, deduction).say(match deduction.rule {
            Rule::Single => Statement::Complete(clue(deduction.clue)),
            Rule::Pair { heavy, light, shared, .. } => {
                Statement::SharesAll { heavy: clue(heavy), light: clue(light), shared }
            }
        })
    }

    /// Adds that counting every layout is what decides `cell`.
    pub(super) fn why_counted(self, position: &Position, cell: Cell) -> Self {
        let pattern = patterns::rests_on_mine_count(position, cell).then_some(Pattern::MineCount);
        self.say(Statement::Counted).using(pattern)
    }

    /// Adds that every mine is found.
    pub(super) fn why_all_found(self, position: &Position) -> Self {
        self.say(Statement::AllMinesFound(position.mines())).using(Some(Pattern::MineCount))
    }

    /// Adds why the deduction's mines are mines.
    pub(super) fn why_mines(self, position: &Position, deduction: Deduction) -> Self {
        let clue = |cell| Clue::at(position, cell);
        self.resting_on(position, deduction).say(match deduction.rule {
            Rule::Single => {
                let clue = clue(deduction.clue);
                let hidden =
                    position.size().neighbours(clue.cell).filter(|&cell| position.number(cell).is_none());
                Statement::NoRoom { clue, has_safe_neighbours: hidden.count() > clue.number.into() }
            }
            Rule::Pair { heavy, light, shared, .. } => {
                Statement::SharesTooFew { heavy: clue(heavy), light: clue(light), shared }
            }
        })
    }

    /// Adds that reason, and then names the mines.
    pub(super) fn prove_mines(self, position: &Position, deduction: Deduction) -> Self {
        let mines = Statement::Mines { clue: clues(deduction)[0], mines: deduction.mines().collect() };
        self.why_mines(position, deduction).say(mines)
    }
}
