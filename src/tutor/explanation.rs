//! An argument about the board, as statements with the marks that they refer to.

use serde::{Deserialize, Serialize};

use super::marks::{Badge, Chance};
use super::patterns;
use super::patterns::Pattern;
use crate::grid::Cell;
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::{Deduction, Knowledge, Rule};
use crate::solver::{Position, proof};

/// An open number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlap {
    pub heavy: Clue,
    pub light: Clue,
    pub cells: Vec<Cell>,
    pub mines: u8,
    /// The other cells of `heavy` that are taken to be mines, so that the shared ones get as few as they can.
    pub filled: Vec<Cell>,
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
    /// The `cells` that the two share hold at least so many of `heavy`'s mines, and that completes `light`.
    SharesAtLeast(Overlap),
    /// They hold at most so many for `light`'s sake, so `heavy` needs all its other cells.
    SharesAtMost(Overlap),
    /// So many marked cells are proved mines.
    ProvedMines(usize),
    AllMinesFound(usize),
    /// Counting every layout is the reason.
    Counted,

    /// Supposing this leads to a dead end, by the explanation's steps.
    Supposed {
        cell: Cell,
        is_mine: bool,
    },
    Suppose {
        cell: Cell,
        is_mine: bool,
    },
    /// One of two cases. The one with the mine comes first.
    Case {
        cell: Cell,
        is_mine: bool,
    },
    /// With what is supposed, the number decides these cells.
    Follows {
        clue: Clue,
        cells: Vec<Cell>,
        are_mines: bool,
    },
    Breaks {
        clue: Clue,
        has_too_many: bool,
    },
    /// The numbers share no undecided cell, and need so many of the mines that are not marked.
    Count {
        clues: Vec<Clue>,
        need: i32,
        left: i32,
    },
    /// They need too many mines, or else leave too many for the other cells.
    CountBreaks {
        has_too_many: bool,
    },
    NoneElsewhere,
    /// What was supposed is false.
    Refuted {
        cell: Cell,
        is_mine: bool,
    },
    /// A layout that fits the numbers has a mine here, and these near it.
    CouldBeMine {
        cell: Cell,
        others: Vec<Cell>,
    },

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
    /// It was the guess that a hint gives.
    WasRightTry,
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
    /// A long reason, which is shown one step at a time.
    pub steps: Vec<Explanation>,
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
        Self { statements: Vec::new(), marks: Vec::new(), focus, pattern: None, steps: Vec::new() }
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

    /// Marks what the `hidden` cells are, where they are `known`.
    fn mark_known(self, hidden: &[Cell], known: &Knowledge) -> Self {
        let among = |set: CellSet| hidden.iter().copied().filter(move |&cell| set.contains(cell));
        self.mark(among(known.safe), Badge::Safe).mark(among(known.mines), Badge::Mine)
    }

    /// Marks the cells that a pair shares, and the rest of `heavy`'s, whose count the reason rests on.
    fn sharing(
        self,
        (position, known): (&Position, &Knowledge),
        [heavy, light]: [Cell; 2],
        mines: u8,
        is_least: bool,
    ) -> Self {
        let (cells, own): (Vec<Cell>, Vec<Cell>) =
            patterns::hidden_round(position, heavy).into_iter().partition(|cell| cell.distance(light) == 1);
        let [heavy, light] = [heavy, light].map(|cell| Clue::at(position, cell));
        let filled: Vec<Cell> =
            own.iter().copied().filter(|&it| is_least && known.mines.contains(it)).collect();
        let marked = self
            .mark(cells.clone(), Badge::Shared)
            .mark(filled.clone(), Badge::IfMine)
            .mark_known(&own, known);
        let statement = if is_least { Statement::SharesAtLeast } else { Statement::SharesAtMost };
        marked.say(statement(Overlap { heavy, light, cells, mines, filled }))
    }

    /// Adds why the deduction's safe cells are safe. `known` includes all that it proves.
    pub(super) fn why_safe(self, position: &Position, known: &Knowledge, deduction: Deduction) -> Self {
        let reason = self.resting_on(position, deduction);
        let reason = match deduction.rule {
            Rule::Single => reason.say(Statement::Complete(Clue::at(position, deduction.clue))),
            Rule::Pair { heavy, light, shared, .. } => {
                reason.sharing((position, known), [heavy, light], shared, true)
            }
        };
        reason.mark(proof::premises(deduction, known), Badge::Mine)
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

    /// Adds why the deduction's mines are mines. `known` includes all that it proves.
    pub(super) fn why_mines(self, position: &Position, known: &Knowledge, deduction: Deduction) -> Self {
        let reason = self.resting_on(position, deduction);
        let reason = match deduction.rule {
            Rule::Single => {
                let (clue, hidden) =
                    (Clue::at(position, deduction.clue), patterns::hidden_round(position, deduction.clue));
                let has_safe_neighbours = hidden.len() > clue.number.into();
                reason.mark_known(&hidden, known).say(Statement::NoRoom { clue, has_safe_neighbours })
            }
            Rule::Pair { heavy, light, shared, .. } => {
                reason.sharing((position, known), [heavy, light], shared, false)
            }
        };
        reason.mark(proof::premises(deduction, known), Badge::Mine)
    }

    /// Adds that reason, and then names the mines.
    pub(super) fn prove_mines(self, position: &Position, known: &Knowledge, deduction: Deduction) -> Self {
        let mines = Statement::Mines { clue: clues(deduction)[0], mines: deduction.mines().collect() };
        self.why_mines(position, known, deduction).say(mines)
    }
}
