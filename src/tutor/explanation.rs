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
    /// How many of its mines the reason takes as found.
    pub found: u8,
}

/// What a reason may rest on.
#[derive(Clone, Copy)]
pub(super) struct Grounds<'a> {
    pub position: &'a Position,
    /// It includes all that the reason proves.
    pub known: &'a Knowledge,
    pub flags: &'a CellSet,
}

impl<'a> Grounds<'a> {
    pub fn without_flags(position: &'a Position, known: &'a Knowledge) -> Self {
        Self { position, known, flags: &CellSet::EMPTY }
    }

    fn is_rightly_flagged(self, cell: Cell) -> bool {
        self.flags.contains(cell) && self.known.mines.contains(cell)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlap {
    pub heavy: Clue,
    pub light: Clue,
    /// The cells that they share, less the mines that are found.
    pub cells: Vec<Cell>,
    /// The other cells where `heavy` can have a mine.
    pub others: Vec<Cell>,
}

/// A statement counts a flag as a mine only where the numbers prove it.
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
    /// The `cells` that the two share hold at least as many of `heavy`'s mines as `light` needs.
    SharesAtLeast(Overlap),
    /// They hold no more than `light` needs, so `heavy` needs all its other cells.
    SharesAtMost(Overlap),
    /// A row of 1-2-1 or 1-2-2-1, in which each 2 shares just one mine with the 1 beside it.
    AlongWall(Vec<Clue>),
    /// The cells that are marked as mines are proved.
    ProvedMines,
    ProvedSafe,
    AllMinesFound(usize),
    /// Counting every layout is the reason.
    Counted,

    /// Supposing this leads to a dead end, by the explanation's steps.
    Supposed {
        cell: Cell,
        is_mine: bool,
        clues: Vec<Clue>,
        /// Whether it relies on proved mines, which are marked.
        has_mines: bool,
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
        Self { cell, number: position.number(cell).unwrap_or(0), found: 0 }
    }

    pub(super) fn with_found(self, mines: impl IntoIterator<Item = Cell>) -> Self {
        Self { found: mines.into_iter().filter(|mine| mine.distance(self.cell) == 1).count() as u8, ..self }
    }

    /// How many more mines it needs.
    pub fn need(self) -> i32 {
        i32::from(self.number) - i32::from(self.found)
    }
}

impl Overlap {
    /// `None` where the deduction has just one number.
    fn of(grounds: Grounds<'_>, deduction: Deduction) -> Option<Self> {
        let Rule::Pair { heavy, light, .. } = deduction.rule else { return None };
        let (position, premises) = (grounds.position, proof::premises(deduction, grounds.known));
        let is_found = |cell: &Cell| grounds.is_rightly_flagged(*cell) || premises.contains(cell);
        let clue = |cell| {
            Clue::at(position, cell)
                .with_found(patterns::hidden_round(position, cell).into_iter().filter(is_found))
        };
        let unfound = patterns::hidden_round(position, heavy).into_iter().filter(|cell| !is_found(cell));
        let (cells, mut others): (Vec<Cell>, Vec<Cell>) = unfound.partition(|cell| cell.distance(light) == 1);
        others.retain(|&cell| grounds.known.mines.contains(cell));
        Some(Self { heavy: clue(heavy), light: clue(light), cells, others })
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

    /// Whether the move that it leads to is a flag.
    pub fn is_of_mine(&self) -> bool {
        self.badge(self.focus) == Some(Badge::Mine)
    }

    pub fn marked(&self, badge: Badge) -> impl Iterator<Item = Cell> {
        self.marks.iter().filter(move |mark| mark.1 == badge).map(|mark| mark.0)
    }

    pub(super) fn say(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    pub(super) fn using(self, pattern: Option<Pattern>) -> Self {
        Self { pattern: self.pattern.max(pattern), ..self }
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

    /// Marks those of the `hidden` cells that are proved safe, and says so.
    fn ruling_out(self, hidden: &[Cell], known: &Knowledge) -> Self {
        let safe: Vec<Cell> = hidden.iter().copied().filter(|&cell| known.safe.contains(cell)).collect();
        if safe.is_empty() { self } else { self.mark(safe, Badge::Safe).say(Statement::ProvedSafe) }
    }

    /// Adds that the number touches all its mines.
    pub(super) fn why_complete(self, Grounds { position, known, .. }: Grounds<'_>, number: Cell) -> Self {
        let mines = position.size().neighbours(number).filter(|&near| known.mines.contains(near));
        self.mark_clues([number])
            .mark(mines, Badge::Mine)
            .say(Statement::Complete(Clue::at(position, number)))
    }

    /// Adds that the number needs every cell that it has left. Its flags need no mark.
    fn why_no_room(self, grounds: Grounds<'_>, number: Cell) -> Self {
        let (clue, hidden) =
            (Clue::at(grounds.position, number), patterns::hidden_round(grounds.position, number));
        let has_safe_neighbours = hidden.len() > clue.number.into();
        let mines = hidden.iter().copied().filter(|&cell| grounds.known.mines.contains(cell));
        let (found, new): (Vec<Cell>, Vec<Cell>) =
            mines.partition(|&cell| !has_safe_neighbours && grounds.flags.contains(cell));
        self.mark_clues([number])
            .ruling_out(&hidden, grounds.known)
            .mark(new, Badge::Mine)
            .say(Statement::NoRoom { clue: clue.with_found(found), has_safe_neighbours })
    }

    /// Marks the two numbers, the cells that they share, and the rest of `heavy`'s with `badge`.
    fn sharing(self, grounds: Grounds<'_>, overlap: &Overlap, badge: Badge) -> Self {
        let mut own = patterns::hidden_round(grounds.position, overlap.heavy.cell);
        own.retain(|cell| cell.distance(overlap.light.cell) > 1);
        self.mark_clues([overlap.heavy.cell, overlap.light.cell])
            .mark(overlap.cells.clone(), Badge::Shared)
            .mark(overlap.others.clone(), badge)
            .ruling_out(&own, grounds.known)
    }

    /// Adds why the deduction's safe cells are safe.
    pub(super) fn why_safe(self, grounds: Grounds<'_>, deduction: Deduction) -> Self {
        let reason = self.using(patterns::of(grounds.position, deduction));
        match Overlap::of(grounds, deduction) {
            None => reason.why_complete(grounds, deduction.clue),
            Some(overlap) if overlap.light.need() == 0 => reason.why_complete(grounds, overlap.light.cell),
            Some(overlap) => reason
                .sharing(grounds, &overlap, Badge::IfMine)
                .mark(proof::premises(deduction, grounds.known), Badge::Mine)
                .say(Statement::SharesAtLeast(overlap)),
        }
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
    pub(super) fn why_mines(self, grounds: Grounds<'_>, deduction: Deduction) -> Self {
        let reason = self.using(patterns::of(grounds.position, deduction));
        match Overlap::of(grounds, deduction) {
            None => reason.why_no_room(grounds, deduction.clue),
            Some(overlap) if overlap.cells.is_empty() => reason.why_no_room(grounds, overlap.heavy.cell),
            Some(overlap) => {
                let premises = proof::premises(deduction, grounds.known).into_iter();
                reason
                    .sharing(grounds, &overlap, Badge::Mine)
                    .mark(premises.filter(|&mine| !grounds.flags.contains(mine)), Badge::Mine)
                    .say(Statement::SharesAtMost(overlap))
            }
        }
    }

    /// Adds that reason, and then names the mines.
    pub(super) fn prove_mines(self, grounds: Grounds<'_>, deduction: Deduction) -> Self {
        let (clue, reason) = (clues(deduction)[0], self.why_mines(grounds, deduction));
        let is_its_own = |mine: &Cell| mine.distance(clue) == 1;
        let mines = reason.marked(Badge::Mine).filter(is_its_own).collect();
        reason.say(Statement::Mines { clue, mines })
    }
}
