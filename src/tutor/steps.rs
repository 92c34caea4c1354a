//! An argument by supposing or counting, as one short explanation for each of its steps.

use super::explanation::{Clue, Explanation, Statement};
use super::marks::Badge;
use super::patterns::Pattern;
use crate::grid::Cell;
use crate::solver::Position;
use crate::solver::argument::{self, Argument, DeadEnd, Supposition};
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::Knowledge;
use crate::solver::proof::Trail;
use crate::solver::tally::Tally;

impl Explanation {
    /// Adds why `cell` is what it is, where the rules do not say: a short argument, or else that every layout agrees.
    pub(super) fn why_deep(self, position: &Position, cell: Cell, is_mine: bool) -> Self {
        let known = Trail::complete(position, cell).known;
        let Some(argument) = argument::find(&known, &CellSet::of([cell]), is_mine, cell) else {
            return self.why_counted(position, cell);
        };
        let Explanation { statements, marks, pattern, steps, .. } = explain(position, &known, &argument);
        let said = statements.into_iter().fold(Self { steps, ..self }, Self::say).using(pattern);
        marks.into_iter().fold(said, |said, (cell, badge)| said.mark([cell], badge))
    }
}

/// The argument up to its conclusion. One that supposes has `steps`, and is itself their summary.
pub(super) fn explain(position: &Position, known: &Knowledge, argument: &Argument) -> Explanation {
    let (cell, is_mine) = argument.supposed;
    let pattern = if argument.counts() { Pattern::MineCount } else { Pattern::Suppose };
    let lettered = Explanation::new(cell).mark_clues(argument.clues()).using(Some(pattern));
    let telling = Telling { position, known, lettered: &lettered };
    if let Some(tally) = plain_count(argument) {
        let counted = telling.count(&Tally { left: known.mines_left, ..tally.clone() }, known);
        let beyond = |other: &Cell| tally.clues.iter().all(|clue| clue.distance(*other) > 1);
        return counted
            .say(Statement::NoneElsewhere)
            .mark(known.undecided.cells().filter(beyond), Badge::Safe);
    }
    let mut steps = telling.steps(argument);
    let relied_on = steps.iter().flat_map(|step| &step.marks).filter(|mark| mark.1 == Badge::Mine);
    let summary = lettered.clone().mark(relied_on.map(|mark| mark.0), Badge::Mine);
    let clues = lettered.marks.iter().map(|mark| Clue::at(position, mark.0)).collect();
    let has_mines = summary.marked(Badge::Mine).next().is_some();
    let truth = if is_mine { Badge::Safe } else { Badge::Mine };
    steps.push(telling.blank().mark([cell], truth).say(Statement::Refuted { cell, is_mine }));
    Explanation { steps, ..summary }.say(Statement::Supposed { cell, is_mine, clues, has_mines })
}

/// The count, where it is the whole argument and needs no supposing: the numbers use up the mines.
fn plain_count(Argument { supposed: (cell, is_mine), chains }: &Argument) -> Option<&Tally> {
    let [chain] = &chains[..] else { return None };
    let DeadEnd::Count(tally) = &chain.end else { return None };
    let is_beyond = tally.clues.iter().all(|clue| clue.distance(*cell) > 1);
    (*is_mine && chain.numbers.is_empty() && is_beyond && tally.need > tally.left).then_some(tally)
}

struct Telling<'a> {
    position: &'a Position,
    known: &'a Knowledge,
    /// A number has the same letter in every step.
    lettered: &'a Explanation,
}

fn with_supposed(step: Explanation, supposed: &[Supposition]) -> Explanation {
    let badge = |is_mine| if is_mine { Badge::IfMine } else { Badge::IfSafe };
    supposed.iter().fold(step, |step, &(cell, is_mine)| step.mark([cell], badge(is_mine)))
}

impl Telling<'_> {
    /// The cursor stays on the cell that is argued for, so no step leads it to a mine.
    fn blank(&self) -> Explanation {
        Explanation::new(self.lettered.focus).using(self.lettered.pattern)
    }

    fn steps(&self, argument: &Argument) -> Vec<Explanation> {
        let (cell, is_mine) = argument.supposed;
        let mut steps =
            vec![with_supposed(self.blank(), &[(cell, is_mine)]).say(Statement::Suppose { cell, is_mine })];
        for chain in &argument.chains {
            let mut supposed: Vec<Supposition> = [argument.supposed].into_iter().chain(chain.case).collect();
            let mut known =
                supposed.iter().fold(self.known.clone(), |known, &it| argument::supposing(&known, it));
            steps.extend(chain.case.map(|(cell, is_mine)| {
                with_supposed(self.blank(), &[(cell, is_mine)]).say(Statement::Case { cell, is_mine })
            }));
            for &number in &chain.numbers {
                let decided = argument::follow(&mut known, number);
                let (cells, are_mines) =
                    (decided.iter().map(|it| it.0).collect(), decided.iter().any(|it| it.1));
                supposed.extend(decided);
                let (clue, step) = self.at_number(number, &supposed);
                steps.push(step.say(Statement::Follows { clue, cells, are_mines }));
            }
            steps.push(match &chain.end {
                &DeadEnd::Number(number) => {
                    let (clue, step) = self.at_number(number, &supposed);
                    step.say(Statement::Breaks { clue, has_too_many: known.need(number) < 0 })
                }
                DeadEnd::Count(tally) => with_supposed(self.count(tally, &known), &supposed)
                    .say(Statement::CountBreaks { has_too_many: tally.need > tally.left }),
            });
        }
        steps
    }

    /// A step about one number marks only what that number touches.
    fn at_number(&self, number: Cell, supposed: &[Supposition]) -> (Clue, Explanation) {
        let touched: Vec<_> = supposed.iter().copied().filter(|it| it.0.distance(number) == 1).collect();
        let clue = Clue::at(self.position, number).with_found(self.known.mines.cells());
        (clue, with_supposed(self.showing(self.blank(), number), &touched))
    }

    /// Marks a number, and the proved mines that it touches.
    fn showing(&self, step: Explanation, number: Cell) -> Explanation {
        let mines = self.position.size().neighbours(number).filter(|&near| self.known.mines.contains(near));
        self.lettered
            .badge(number)
            .into_iter()
            .fold(step, |step, it| step.mark([number], it))
            .mark(mines, Badge::Mine)
    }

    fn count(&self, Tally { clues, need, left }: &Tally, so_far: &Knowledge) -> Explanation {
        let step = clues.iter().fold(self.blank(), |step, &number| self.showing(step, number));
        let clues = clues
            .iter()
            .map(|&number| Clue::at(self.position, number).with_found(so_far.mines.cells()))
            .collect();
        step.mark(self.known.mines.cells(), Badge::Mine).say(Statement::Count {
            clues,
            need: *need,
            left: *left,
        })
    }
}
