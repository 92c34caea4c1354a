//! A hint's steps: where to look, the mines that the move rests on, and the move.

use super::reasons::{self, named};
use super::{Hint, Role, Step};
use crate::app::speech::words::{capitalised, count, place};
use crate::grid::Cell;
use crate::solver::analysis::Analysis;
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::{Deduction, Knowledge};
use crate::solver::proof::{self, Proof, nearest};
use crate::solver::{Budget, Position, guess};

/// An argument with more mines to explain than this is told one mine at a time.
const MOST_LEMMAS_AT_ONCE: usize = 2;

pub fn hint(position: &Position, flags: &[Cell], near: Cell) -> Hint {
    let size = position.size();
    let near = Cell::new(near.column.min(size.width() - 1), near.row.min(size.height() - 1));
    let flags = CellSet::of(flags.iter().copied().filter(|&flag| size.contains(flag)));
    let remark = |text: &str| Hint { steps: vec![step(text.into(), near, Vec::new())], offers_odds: false };
    let Ok(analysis) = Analysis::new(Knowledge::new(position), &mut Budget::for_position()) else {
        return remark("No layout of the mines fits these numbers.");
    };
    let teller = Teller { position, analysis: &analysis, flags, near };
    if analysis.known.open.is_empty() {
        return Hint { steps: teller.opening(), offers_odds: false };
    }
    // A wrong flag comes first, since the player would build on it.
    let (safe, wrong) = (analysis.known.safe, analysis.known.safe & flags);
    let targets = if wrong.is_empty() { safe } else { wrong };
    if let Some(cell) = nearest(targets.cells(), near) {
        let proof = proof::of_safety(position, &targets, &flags, near);
        let steps = proof.map_or_else(|| teller.counted(cell), |proof| teller.argued(&proof));
        return Hint { steps, offers_odds: false };
    }
    match guess::best(&analysis) {
        Some(cell) => Hint { steps: teller.guessed(cell), offers_odds: true },
        None => remark("Every safe cell is open."),
    }
}

struct Teller<'a> {
    position: &'a Position,
    analysis: &'a Analysis,
    flags: CellSet,
    near: Cell,
}

impl Teller<'_> {
    fn opening(&self) -> Vec<Step> {
        // A start a little way in from a corner tends to open more than the corner itself.
        let size = self.position.size();
        let inset = Cell::new(3.min(size.width() / 2), 3.min(size.height() / 2));
        let cell = nearest((CellSet::all(size) - self.flags).cells(), inset).unwrap_or(inset);
        let text = format!("The first cell is always safe, and {} is a good start.", place(cell));
        vec![
            step("No cell is open yet, so there is no number to look at.".into(), self.near, Vec::new()),
            step(text, cell, vec![(cell, Role::Safe)]),
        ]
    }

    fn argued(&self, proof: &Proof) -> Vec<Step> {
        let look = match proof.lemmas.first().or(proof.conclusion.as_ref()) {
            Some(&deduction) => self.look_at(&reasons::clues(deduction)),
            None => self.look_at_count(),
        };
        let mut steps = vec![look];
        steps.extend(proof.lemmas.iter().map(|&lemma| self.lemma(lemma)));
        steps.push(match proof.conclusion {
            Some(deduction) => {
                let mut marks = self.grounds(deduction);
                marks.extend(deduction.safe().map(|cell| self.safe_mark(cell)));
                let reason = reasons::why_safe(self.position, deduction);
                self.conclude(&reason, &reasons::located(deduction, proof.cell), proof.cell, marks)
            }
            None => {
                let reason = match self.position.mines() {
                    1 => "the only mine is accounted for".into(),
                    mines => format!("all {mines} mines are accounted for"),
                };
                let marks = self.analysis.known.safe.cells().map(|cell| self.safe_mark(cell)).collect();
                self.conclude(&reason, &place(proof.cell), proof.cell, marks)
            }
        });
        if proof.lemmas.len() <= MOST_LEMMAS_AT_ONCE {
            let argument = steps.drain(1..).reduce(joined);
            steps.extend(argument);
        }
        steps
    }

    fn lemma(&self, deduction: Deduction) -> Step {
        let (clue, mines) = (reasons::clues(deduction)[0], deduction.mines().collect::<Vec<_>>());
        let reason = reasons::why_mines(self.position, deduction);
        let mut marks = self.grounds(deduction);
        marks.extend(mines.iter().map(|&mine| (mine, Role::Mine)));
        // Directions are given from the clue, so the cursor goes there.
        let focus = if let [mine] = mines[..] { mine } else { clue };
        step(format!("{reason}, so {}.", reasons::are_mines(clue, &mines)), focus, marks)
    }

    fn counted(&self, cell: Cell) -> Vec<Step> {
        let clues = self.numbers_round(cell);
        let look = match clues.first() {
            Some(&clue) => {
                let text = format!("Look at the numbers around {}.", named(self.position, clue));
                step(text, clue, marked(&clues, Role::Clue))
            }
            None => self.look_at_count(),
        };
        // A wrong flag is shown even where opening other cells first would lead to it by the rules.
        let reason = if self.flags.contains(cell) {
            "no layout that fits the numbers and the mine count has a mine there"
        } else {
            "only counting every layout that fits shows this: none has a mine there"
        };
        let mut marks = marked(&clues, Role::Clue);
        marks.push(self.safe_mark(cell));
        vec![look, self.conclude(reason, &place(cell), cell, marks)]
    }

    fn guessed(&self, cell: Cell) -> Vec<Step> {
        let (analysis, clues) = (self.analysis, self.numbers_round(cell));
        let finding = match analysis.exact {
            true => "No cell is certain to be safe",
            false => "There are too many layouts to count, and no safe cell was found",
        };
        let look = match clues.first() {
            Some(&clue) => (format!("Look for a guess around {}", named(self.position, clue)), clue),
            None => ("Look for a guess away from the numbers".into(), self.near),
        };
        let chance = analysis.chance(cell);
        let is_safer = |other| super::percent(analysis.chance(other)) < super::percent(chance);
        let note = if self.flags.contains(cell) {
            " It has a flag."
        } else if analysis.known.undecided.cells().any(is_safer) {
            " Safer cells would help less."
        } else {
            ""
        };
        let lead = if analysis.exact { finding } else { "No safe cell was found" };
        let risk = reasons::risk(chance, analysis.exact);
        let text = format!("{lead}. The best guess is {}, with {risk}.{note}", place(cell));
        vec![
            step(format!("{finding}. {}.", look.0), look.1, marked(&clues, Role::Clue)),
            step(text, cell, vec![(cell, Role::Guess)]),
        ]
    }

    fn look_at(&self, clues: &[Cell]) -> Step {
        let names: Vec<String> = clues.iter().map(|&clue| named(self.position, clue)).collect();
        step(format!("Look at {}.", names.join(" and ")), clues[0], marked(clues, Role::Clue))
    }

    fn look_at_count(&self) -> Step {
        let text =
            format!("Look at the mine count: this board has {}.", count(self.position.mines(), "mine"));
        step(text, self.near, Vec::new())
    }

    fn conclude(&self, reason: &str, subject: &str, cell: Cell, marks: Vec<(Cell, Role)>) -> Step {
        let text = match self.flags.contains(cell) {
            true => format!("{reason}, so the flag at {} is wrong.", place(cell)),
            false => format!("{reason}, so {subject} is safe."),
        };
        step(text, cell, marks)
    }

    /// The numbers and the mines that a deduction starts from.
    fn grounds(&self, deduction: Deduction) -> Vec<(Cell, Role)> {
        let mut marks = marked(&reasons::clues(deduction), Role::Clue);
        marks.extend(marked(&proof::premises(deduction, &self.analysis.known), Role::Mine));
        marks
    }

    fn safe_mark(&self, cell: Cell) -> (Cell, Role) {
        (cell, if self.flags.contains(cell) { Role::WrongFlag } else { Role::Safe })
    }

    fn numbers_round(&self, cell: Cell) -> Vec<Cell> {
        self.position.size().neighbours(cell).filter(|&near| self.position.number(near).is_some()).collect()
    }
}

fn marked(cells: &[Cell], role: Role) -> Vec<(Cell, Role)> {
    cells.iter().map(|&cell| (cell, role)).collect()
}

fn joined(earlier: Step, later: Step) -> Step {
    let (text, marks) = (earlier.text + " " + &later.text, [earlier.marks, later.marks].concat());
    Step { text, focus: later.focus, marks }
}

fn step(text: String, focus: Cell, marks: Vec<(Cell, Role)>) -> Step {
    Step { text: capitalised(text), focus, marks }
}
