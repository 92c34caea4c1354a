//! Finds positions in seeded deals that need one pattern, and that nothing simpler solves.

use super::explanation::{Clue, Explanation, Grounds, Statement};
use super::hint::{self, Hint};
use super::marks::{Badge, Chance};
use super::patterns;
use super::patterns::Pattern;
use super::puzzle::Puzzle;
use crate::deal::{self, Code};
use crate::game::{Game, Move, State};
use crate::grid::{Cell, Setup};
use crate::solver::analysis::{self, Analysis};
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::{Deduction, Knowledge, Rule};
use crate::solver::{Budget, Position};

/// A board of this size leaves a phone room for the lesson's words.
const WIDTH: usize = 8;
const HEIGHT: usize = 6;
const MINES: usize = 9;
/// Far more than the rarest pattern needs. It is there so that the search always ends.
const MOST_DEALS: u64 = 200_000;
/// A player can hold this many cells in mind while counting.
const MOST_CELLS_TO_COUNT: usize = 9;
/// A supposition that is worth teaching ends this soon: itself, four numbers and the conclusion.
const MOST_STEPS: usize = 6;
/// In a guess worth teaching, the best cell is this many points safer than the next best.
const CLEAR_LEAD: u8 = 8;

pub(super) fn find(pattern: Pattern, seed: u64) -> Option<Puzzle> {
    let setup = Setup::new(WIDTH, HEIGHT, MINES).ok()?;
    (0..MOST_DEALS).find_map(|deal| {
        let code = Code::new(seed.wrapping_add(deal));
        let first = setup.size().cell(code.bits() as usize % setup.size().area());
        let mut game = Game::new(setup);
        game.lay(deal::ordinary(setup, code, first));
        game.play(Move::Open(first));
        match pattern {
            Pattern::Corner => Stuck::at(&game, &CellSet::EMPTY).puzzle(pattern),
            _ => play_until(pattern, game),
        }
    })
}

/// Plays as a careful player would, and looks for the pattern each time that single numbers give no move.
fn play_until(pattern: Pattern, mut game: Game) -> Option<Puzzle> {
    let mut flags = CellSet::EMPTY;
    while game.state() == State::Playing {
        let stuck = Stuck::at(&game, &flags);
        let next = stuck.deductions.first().copied();
        if next.is_none_or(|next| next.rule != Rule::Single)
            && let Some(puzzle) = stuck.puzzle(pattern)
        {
            return Some(puzzle);
        }
        next?.mines().for_each(|mine| flags.insert(mine));
        next?.safe().for_each(|cell| _ = game.play(Move::Open(cell)));
    }
    None
}

/// A position with flags on the mines that have been proved, and the simplest steps that it allows.
struct Stuck<'a> {
    game: &'a Game,
    position: Position,
    known: Knowledge,
    /// What single numbers prove, or if that is nothing, what pairs do.
    deductions: Vec<Deduction>,
}

impl<'a> Stuck<'a> {
    fn at(game: &'a Game, flags: &CellSet) -> Self {
        let position = game.position();
        let mut known = Knowledge::new(&position);
        flags.cells().for_each(|flag| known.prove_mine(flag));
        let clues = known.clues();
        let mut deductions: Vec<Deduction> =
            clues.cells().filter_map(|clue| known.single(clue).ok()?).collect();
        if deductions.is_empty() {
            deductions.extend(clues.cells().flat_map(|clue| known.pairs(clue)));
        }
        Self { game, position, known, deductions }
    }

    fn puzzle(&self, pattern: Pattern) -> Option<Puzzle> {
        let flags: Vec<Cell> = self.known.mines.cells().collect();
        let Hint { look, answer, .. } = match pattern {
            Pattern::MineCount | Pattern::Suppose | Pattern::Guess if !self.deductions.is_empty() => {
                return None;
            }
            Pattern::MineCount => self.by_count(&flags)?,
            Pattern::Suppose => self.by_supposing(&flags)?,
            Pattern::Guess => self.by_guess()?,
            _ => self.by_numbers(pattern)?,
        };
        let (layout, position) = (self.game.layout()?.clone(), self.position.clone());
        Some(Puzzle {
            layout,
            position,
            flags,
            look,
            answer: answer.using(Some(pattern)),
            is_guess: pattern == Pattern::Guess,
            is_of_mistake: false,
        })
    }

    /// Every step that the position allows must be the pattern.
    fn by_numbers(&self, pattern: Pattern) -> Option<Hint> {
        let (position, &first) = (&self.position, self.deductions.first()?);
        self.deductions.iter().all(|&step| patterns::of(position, step) == Some(pattern)).then_some(())?;
        let (_, mut numbers) = patterns::with_numbers(position, first)?;
        numbers.sort_unstable();
        let look = Explanation::new(numbers[0]).mark_clues(numbers.clone());
        let known = self.all_that_follows_from(&numbers);
        let grounds = Grounds { position, known: &known, flags: &self.known.mines };
        let answer = match (pattern, first.mines().next()) {
            (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, _) => self.along_wall(&numbers, &known)?,
            (_, Some(mine)) => Explanation { focus: mine, ..look.clone() }.prove_mines(grounds, first),
            (_, None) => {
                let cell = first.safe().next()?;
                Explanation { focus: cell, ..look.clone() }
                    .why_safe(grounds, first)
                    .say(Statement::Safe { cell, beside: None })
                    .mark(first.safe(), Badge::Safe)
            }
        };
        Some(hint::simple(look, answer))
    }

    /// The whole of a 1-2-1 or a 1-2-2-1: each of the `row` faces one cell of the wall, and `known` decides them all.
    fn along_wall(&self, row: &[Cell], known: &Knowledge) -> Option<Explanation> {
        let twos = &row[1..row.len() - 1];
        let wall = CellSet::of(twos.iter().flat_map(|&two| patterns::hidden_round(&self.position, two)));
        let decided = wall & (self.known.undecided - known.undecided);
        (wall.len() == row.len() && decided.len() == row.len()).then_some(())?;
        let (mines, safe) = (wall & known.mines, wall & known.safe);
        let clues = row.iter().map(|&cell| Clue::at(&self.position, cell)).collect();
        let marked = Explanation::new(mines.cells().next()?)
            .mark_clues(row.iter().copied())
            .mark(mines.cells(), Badge::Mine)
            .mark(safe.cells(), Badge::Safe);
        let conclusions = (mines.cells().map(|mine| Statement::Mines { clue: twos[0], mines: vec![mine] }))
            .chain(safe.cells().map(|cell| Statement::Safe { cell, beside: None }));
        Some(conclusions.fold(marked.say(Statement::AlongWall(clues)), Explanation::say))
    }

    fn all_that_follows_from(&self, numbers: &[Cell]) -> Knowledge {
        let is_among_them =
            |step: &Deduction| super::explanation::clues(*step).iter().all(|clue| numbers.contains(clue));
        let mut known = self.known.clone();
        while let Some(step) = numbers.iter().find_map(|&clue| {
            known.single(clue).ok().flatten().or_else(|| known.pairs(clue).find(is_among_them))
        }) {
            step.mines().for_each(|mine| known.prove_mine(mine));
            step.safe().for_each(|cell| known.prove_safe(cell));
        }
        known
    }

    fn analysis(&self) -> Option<Analysis> {
        Analysis::new(self.known.clone(), &mut Budget::for_position()).ok().filter(|analysis| analysis.exact)
    }

    /// The count must prove a safe cell, and the numbers alone nothing.
    fn by_count(&self, flags: &[Cell]) -> Option<Hint> {
        let is_small = self.known.undecided.len() <= MOST_CELLS_TO_COUNT && self.known.mines_left > 0;
        let counted = is_small.then(|| self.analysis())??.known;
        counted.safe.cells().next()?;
        let proved = self.known.undecided - counted.undecided;
        proved.cells().all(|cell| patterns::rests_on_mine_count(&self.position, cell)).then_some(())?;
        // A count with no supposing is the whole reason.
        let hint = hint::hint(&self.position, flags, Cell::default());
        hint.answer.statements.contains(&Statement::NoneElsewhere).then_some(hint)
    }

    /// One short supposition must prove a safe cell, with no count and no cases.
    fn by_supposing(&self, flags: &[Cell]) -> Option<Hint> {
        let safe = analysis::safe_by_numbers(&self.known, &mut Budget::for_position())?;
        let hint = hint::hint(&self.position, flags, safe.cells().next()?);
        let Explanation { pattern, steps, .. } = &hint.answer;
        let has_cases =
            steps.iter().flat_map(|step| &step.statements).any(|it| matches!(it, Statement::Case { .. }));
        (*pattern == Some(Pattern::Suppose) && steps.len() <= MOST_STEPS && !has_cases).then_some(hint)
    }

    /// Nothing may be provable, and a few cells must be clearly the safest. They are safe in this deal, too.
    fn by_guess(&self) -> Option<Hint> {
        let analysis = self
            .analysis()
            .filter(|analysis| analysis.known.undecided.len() == self.known.undecided.len())?;
        let (cells, layout) = (self.known.undecided, self.game.layout()?);
        let chance = |cell| Chance::new(analysis.chance(cell), true);
        let cell = cells.cells().min_by_key(|&cell| chance(cell).percent)?;
        let lowest = chance(cell).percent;
        let near_best =
            CellSet::of(cells.cells().filter(|&other| chance(other).percent < lowest + CLEAR_LEAD));
        let is_clear =
            near_best.cells().all(|other| chance(other).percent == lowest && !layout.is_mine(other));
        let answer = Explanation::new(cell)
            .say(Statement::NoSafeCell { is_certain: true })
            .say(Statement::BestGuess { cell, chance: chance(cell) })
            .mark(near_best.cells(), Badge::Guess);
        (is_clear && near_best.len() * 2 <= cells.len()).then(|| hint::simple(Explanation::new(cell), answer))
    }
}
