//! A hint: where to look, the move, and the mines that the move rests on.

use serde::{Deserialize, Serialize};

use super::explanation::{Clue, Explanation, Grounds, Statement, clues};
use super::marks::{Badge, Chance};
use super::patterns::Pattern;
use super::{patterns, steps};
use crate::grid::Cell;
use crate::solver::analysis::Analysis;
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::{Deduction, Knowledge, Rule};
use crate::solver::proof::{self, Proof, Trail, nearest};
use crate::solver::{Budget, Position, argument, guess};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub look: Explanation,
    /// The safe cell, the wrong flag or the best guess.
    pub answer: Explanation,
    /// Why the mines that the answer takes as proved are mines, each after those that it needs.
    pub mines: Vec<Explanation>,
    pub is_guess: bool,
}

pub fn hint(position: &Position, flags: &[Cell], near: Cell) -> Hint {
    advise(position, flags, near, |hinter| hinter.hint())
}

/// A newcomer's hint: what one number says by itself, which may be where a flag goes.
pub fn guide(position: &Position, flags: &[Cell], near: Cell) -> Hint {
    advise(position, flags, near, |hinter| hinter.one_number().or_else(|| hinter.hint()))
}

fn advise(position: &Position, flags: &[Cell], near: Cell, find: fn(&Hinter<'_>) -> Option<Hint>) -> Hint {
    let size = position.size();
    let near = Cell::new(near.column.min(size.width() - 1), near.row.min(size.height() - 1));
    let flags = CellSet::of(flags.iter().copied().filter(|&flag| size.contains(flag)));
    let analysis = Analysis::new(Knowledge::new(position), &mut Budget::for_position()).ok();
    analysis.and_then(|analysis| find(&Hinter { position, analysis, flags, near })).unwrap_or_else(|| {
        let remark = Explanation::new(near).say(Statement::NoLayoutFits);
        simple(remark.clone(), remark)
    })
}

/// Why `cell` is safe or a mine, where that can be proved.
pub(super) fn reason(position: &Position, flags: &[Cell], cell: Cell) -> Option<Hint> {
    let analysis = Analysis::new(Knowledge::new(position), &mut Budget::for_position()).ok()?;
    let hinter = Hinter { position, analysis, flags: CellSet::of(flags.iter().copied()), near: cell };
    let known = &hinter.analysis.known;
    if known.safe.contains(cell) {
        return hinter.simplest_of(&CellSet::of([cell]));
    }
    known.mines.contains(cell).then(|| match proof::of_mine(position, cell) {
        Some(deduction) => {
            simple(hinter.look_at(deduction), hinter.with_lemma(Explanation::new(cell), deduction))
        }
        None => {
            let counted = Explanation::new(cell).why_deep(position, cell, true);
            let answer =
                counted.say(Statement::Mines { clue: cell, mines: vec![cell] }).mark([cell], Badge::Mine);
            simple(hinter.look_for(&answer), answer)
        }
    })
}

pub(super) fn simple(look: Explanation, answer: Explanation) -> Hint {
    Hint { look, answer, mines: Vec::new(), is_guess: false }
}

struct Hinter<'a> {
    position: &'a Position,
    analysis: Analysis,
    flags: CellSet,
    near: Cell,
}

impl Hinter<'_> {
    fn hint(&self) -> Option<Hint> {
        let known = &self.analysis.known;
        if known.open.is_empty() {
            return Some(self.opening());
        }
        // A wrong flag comes first, since the player would build on it.
        let wrong = known.safe & self.flags;
        let targets = if wrong.is_empty() { known.safe } else { wrong };
        self.simplest_of(&targets).or_else(|| guess::best(&self.analysis).map(|cell| self.guess(cell)))
    }

    /// Opening comes before flagging, so that each flag is seen to be of use. `None` while a flag is known to be wrong.
    fn one_number(&self) -> Option<Hint> {
        let known = &self.analysis.known;
        (known.safe & self.flags).is_empty().then_some(())?;
        let mut flagged = Knowledge::new(self.position);
        (known.mines & self.flags).cells().for_each(|mine| flagged.prove_mine(mine));
        let step = |clue| flagged.single(clue).ok().flatten();
        let nearest_that = |gives: fn(Deduction) -> bool| {
            step(nearest(flagged.clues().cells().filter(|&clue| step(clue).is_some_and(gives)), self.near)?)
        };
        if let Some(conclusion) = nearest_that(|step| step.safe().next().is_some()) {
            let cell = nearest(conclusion.safe(), self.near)?;
            return Some(self.argued(&Proof { lemmas: Vec::new(), conclusion: Some(conclusion), cell }));
        }
        let deduction = nearest_that(|_| true)?;
        let mine = nearest(deduction.mines(), self.near)?;
        Some(simple(self.look_at(deduction), self.with_lemma(Explanation::new(mine), deduction)))
    }

    /// The one of `targets`, which are safe, that is simplest to explain.
    fn simplest_of(&self, targets: &CellSet) -> Option<Hint> {
        let cell = nearest(targets.cells(), self.near)?;
        let proof = proof::of_safety(self.position, targets, &self.flags, self.near);
        Some(
            proof
                .map(|proof| self.argued(&proof))
                .or_else(|| self.deep(targets))
                .unwrap_or_else(|| self.counted(cell)),
        )
    }

    fn opening(&self) -> Hint {
        // A start a little way in from a corner tends to open more than the corner itself.
        let size = self.position.size();
        let inset = Cell::new(3.min(size.width() / 2), 3.min(size.height() / 2));
        let cell = nearest((CellSet::all(size) - self.flags).cells(), inset).unwrap_or(inset);
        simple(
            Explanation::new(self.near).say(Statement::NoNumberYet),
            Explanation::new(cell).say(Statement::GoodStart(cell)).mark([cell], Badge::Safe),
        )
    }

    /// One step for its mines is explained on the way, if it is all single numbers. Others are shown together, and explained on request.
    fn argued(&self, proof: &Proof) -> Hint {
        let hardest = proof.lemmas.iter().map(|&lemma| patterns::of(self.position, lemma)).max().flatten();
        let mut answer = Explanation::new(proof.cell).using(hardest);
        let (first, mines) = match (&proof.lemmas[..], proof.conclusion) {
            ([], conclusion) => (conclusion, Vec::new()),
            (&[lemma], Some(conclusion)) if [lemma, conclusion].iter().all(|it| it.rule == Rule::Single) => {
                answer = self.with_lemma(answer, lemma);
                (Some(lemma), Vec::new())
            }
            (lemmas, conclusion) => {
                answer = answer.say(Statement::ProvedMines);
                (conclusion, lemmas.iter().map(|&lemma| self.lemma(lemma)).collect())
            }
        };
        let answer = match proof.conclusion {
            Some(deduction) => {
                let reasoned = answer.why_safe(self.grounds(), deduction);
                let beside = (deduction.rule == Rule::Single).then_some(deduction.clue);
                self.conclude(reasoned, deduction.safe(), beside)
            }
            None => {
                let known = &self.analysis.known;
                let reasoned = answer.why_all_found(self.position);
                self.conclude(reasoned.mark(known.mines.cells(), Badge::Mine), known.safe.cells(), None)
            }
        };
        let look = first.map_or_else(|| self.look_at_count(), |deduction| self.look_at(deduction));
        Hint { look, answer, mines, is_guess: false }
    }

    fn lemma(&self, deduction: Deduction) -> Explanation {
        // Directions are given from the clue, so with several mines the cursor goes there.
        let focus = match deduction.mines().collect::<Vec<_>>()[..] {
            [mine] => mine,
            _ => clues(deduction)[0],
        };
        self.with_lemma(Explanation::new(focus), deduction)
    }

    fn with_lemma(&self, explanation: Explanation, deduction: Deduction) -> Explanation {
        explanation.prove_mines(self.grounds(), deduction)
    }

    /// An argument by supposing or counting.
    fn deep(&self, targets: &CellSet) -> Option<Hint> {
        let trail = Trail::complete(self.position, self.near);
        let argument = argument::find(&trail.known, targets, false, self.near)?;
        let reasoned = steps::explain(self.position, &trail.known, &argument);
        let relied_on = reasoned.marks.iter().filter(|mark| mark.1 == Badge::Mine).map(|mark| mark.0);
        let lemmas = trail.lemmas(relied_on.collect(), &self.flags);
        let (look, mines) = (self.look_for(&reasoned), lemmas.into_iter().map(|it| self.lemma(it)).collect());
        let answer = self.conclude(reasoned, [argument.supposed.0].into_iter(), None);
        Some(Hint { look, answer, mines, is_guess: false })
    }

    /// Where a deep reason starts.
    fn look_for(&self, reason: &Explanation) -> Explanation {
        let is_clue = |mark: &&(Cell, Badge)| matches!(mark.1, Badge::Clue(_));
        let clues: Vec<Cell> = reason.marks.iter().filter(is_clue).map(|mark| mark.0).collect();
        let look = match clues.first().filter(|_| reason.pattern == Some(Pattern::Suppose)) {
            Some(&clue) => Explanation::new(clue).say(Statement::LookAround(self.clue(clue))),
            None => self.look_at_count(),
        };
        look.mark_clues(clues)
    }

    fn counted(&self, cell: Cell) -> Hint {
        let clues = self.numbers_round(cell);
        let look = match clues.first() {
            Some(&clue) => Explanation::new(clue).say(Statement::LookAround(self.clue(clue))),
            None => self.look_at_count(),
        };
        let reasoned = Explanation::new(cell).why_counted(self.position, cell).mark_clues(clues.clone());
        simple(look.mark_clues(clues), self.conclude(reasoned, [cell].into_iter(), None))
    }

    fn guess(&self, cell: Cell) -> Hint {
        let (analysis, clues) = (&self.analysis, self.numbers_round(cell));
        let finding = Statement::NoSafeCell { is_certain: analysis.exact };
        let look = Explanation::new(clues.first().copied().unwrap_or(self.near))
            .say(finding.clone())
            .say(Statement::LookForGuess(clues.first().map(|&clue| self.clue(clue))))
            .mark_clues(clues);
        let chance = |cell| Chance::new(analysis.chance(cell), analysis.exact);
        let mut answer = Explanation::new(cell)
            .say(finding)
            .say(Statement::BestGuess { cell, chance: chance(cell) })
            .mark([cell], Badge::Guess)
            .using(Some(Pattern::Guess));
        if self.flags.contains(cell) {
            answer = answer.say(Statement::GuessHasFlag);
        } else if analysis.known.undecided.cells().any(|other| chance(other).percent < chance(cell).percent) {
            answer = answer.say(Statement::SaferCellsHelpLess);
        }
        Hint { is_guess: true, ..simple(look, answer) }
    }

    fn look_at(&self, deduction: Deduction) -> Explanation {
        let clues = clues(deduction);
        let statement = match clues[..] {
            [one, other] => Statement::LookAtPair(self.clue(one), self.clue(other)),
            _ => Statement::LookAt(self.clue(clues[0])),
        };
        Explanation::new(clues[0]).say(statement).mark_clues(clues)
    }

    fn look_at_count(&self) -> Explanation {
        Explanation::new(self.near).say(Statement::LookAtMineCount(self.position.mines()))
    }

    /// Ends an argument with what follows for the cell in focus. A wrong flag is marked alone, and a safe cell with the rest of `safe`.
    fn conclude(
        &self,
        mut reasoned: Explanation,
        safe: impl Iterator<Item = Cell>,
        beside: Option<Cell>,
    ) -> Explanation {
        let cell = reasoned.focus;
        // A count comes with its safe cells marked.
        let is_unsaid = |other| self.flags.contains(cell) || self.flags.contains(other);
        reasoned.marks.retain(|&(other, badge)| badge != Badge::Safe || !is_unsaid(other));
        if self.flags.contains(cell) {
            return reasoned.say(Statement::WrongFlag(cell)).mark([cell], Badge::WrongFlag);
        }
        let unflagged = safe.filter(|&other| !self.flags.contains(other));
        reasoned.say(Statement::Safe { cell, beside }).mark(unflagged, Badge::Safe)
    }

    fn grounds(&self) -> Grounds<'_> {
        Grounds { position: self.position, known: &self.analysis.known, flags: &self.flags }
    }

    fn clue(&self, cell: Cell) -> Clue {
        Clue::at(self.position, cell)
    }

    fn numbers_round(&self, cell: Cell) -> Vec<Cell> {
        self.position.size().neighbours(cell).filter(|&near| self.position.number(near).is_some()).collect()
    }
}
