//! Judges presses after the game: the one that lost, and every guess.

use super::explanation::{Explanation, Grounds, Statement};
use super::hint;
use super::judgement::{Finding, Judgement, Risk};
use super::loss::Loss;
use super::marks::{Badge, Chance};
use super::patterns::Pattern;
use crate::game::{Face, Game, Move, Outcome, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::solver::analysis::Analysis;
use crate::solver::cell_set::CellSet;
use crate::solver::knowledge::Knowledge;
use crate::solver::proof::{self, nearest};
use crate::solver::{self, Budget, Position, estimate};

/// The work allowed for a whole game. Once it is spent, each risk is estimated at a glance.
const GAME_WORK: u64 = 150_000_000;

/// `None` where the mines do not fit the position.
pub fn loss(position: &Position, mines: &[Cell], wrong_flags: &[Cell]) -> Option<Judgement> {
    let is_hidden = |&cell: &Cell| position.size().contains(cell) && position.number(cell).is_none();
    let mines: Vec<Cell> = mines.iter().copied().filter(is_hidden).collect();
    let analysis = Analysis::new(Knowledge::new(position), &mut Budget::for_position()).ok()?;
    let known = &analysis.known;
    if let Some(flag) = wrong_flags.iter().copied().filter(is_hidden).find(|&flag| known.safe.contains(flag))
    {
        return Some(trusted_wrong_flag(position, known, flag));
    }
    match mines.iter().find(|&&mine| known.mines.contains(mine)) {
        Some(&mine) => Some(opened_proved_mine(position, known, mine)),
        None if known.safe.is_empty()
            && solver::guess::best(&analysis).is_some_and(|best| mines == [best]) =>
        {
            counted_guess(&analysis, &mines).map(right_try)
        }
        None => counted_guess(&analysis, &mines).map(|guess| with_missed_reason(guess, position)),
    }
}

/// The hint's own guess is not always the safest cell, and there is still nothing to learn from losing on it.
fn right_try(Judgement { risk, explanation }: Judgement) -> Judgement {
    let verdict = explanation
        .statements
        .into_iter()
        .take(1)
        .fold(Explanation::new(explanation.focus), Explanation::say);
    Judgement { risk, explanation: verdict.say(Statement::WasRightTry) }
}

/// A needless guess missed the reason for its safe cell, which follows in steps.
fn with_missed_reason(Judgement { risk, explanation }: Judgement, position: &Position) -> Judgement {
    let safe = explanation.marks.iter().find(|mark| mark.1 == Badge::Safe);
    let Some(mut missed) = safe.and_then(|&(safe, _)| Some(hint::reason(position, &[], safe)?.answer)) else {
        return Judgement { risk, explanation };
    };
    let (pattern, later_steps) = (missed.pattern, std::mem::take(&mut missed.steps));
    let steps = [missed].into_iter().chain(later_steps).collect();
    Judgement { risk, explanation: Explanation { steps, ..explanation.using(pattern) } }
}

fn opened_proved_mine(position: &Position, known: &Knowledge, mine: Cell) -> Judgement {
    let mistake = Explanation::new(mine).say(Statement::OpenedProvedMine(mine));
    let mut explanation = match proof::of_mine(position, mine) {
        Some(reason) => mistake.why_mines(Grounds::without_flags(position, known), reason),
        None => mistake.why_deep(position, mine, true),
    };
    // The explosion is its mark.
    explanation.marks.retain(|mark| mark.0 != mine);
    Judgement { risk: Risk::Mistake, explanation }
}

fn trusted_wrong_flag(position: &Position, known: &Knowledge, flag: Cell) -> Judgement {
    let mistake =
        Explanation::new(flag).say(Statement::TrustedWrongFlag(flag)).mark([flag], Badge::WrongFlag);
    let proof = proof::of_safety(position, &CellSet::of([flag]), &CellSet::EMPTY, flag);
    let explanation = match proof.map(|proof| proof.conclusion) {
        Some(Some(reason)) => mistake.why_safe(Grounds::without_flags(position, known), reason),
        Some(None) => mistake.why_all_found(position).mark(known.mines.cells(), Badge::Mine),
        None => mistake.why_deep(position, flag, false),
    };
    Judgement { risk: Risk::Mistake, explanation }
}

/// The presses of `moves` that opened a cell not proved safe, from `game` on.
pub(super) fn guesses(mut game: Game, layout: &Layout, moves: &[Move]) -> impl Iterator<Item = Finding> {
    // Proofs stay true as the game goes on, so most presses are cleared by what is known already.
    let mut known = Knowledge::new(&game.position());
    let mut budget = Budget::new(GAME_WORK);
    (1..).zip(moves).filter_map(move |(step, &action)| {
        let cell = action.cell();
        let pressed = if game.would_chord(action) { game.around(cell, Face::Hidden) } else { vec![cell] };
        let before = pressed.iter().any(|&cell| layout.is_mine(cell)).then(|| game.position());
        let (Outcome::Opened(opened) | Outcome::Chorded(opened)) = game.play(action) else { return None };
        let judgement = match before.filter(|_| game.state() == State::Lost) {
            Some(position) => {
                let Loss { mines, wrong_flags } = Loss::of(&game, cell);
                loss(&position, &mines, &wrong_flags)
            }
            None => survived_guess(&mut known, &pressed, &mut budget),
        };
        for cell in opened.into_iter().filter(|&cell| !layout.is_mine(cell)) {
            known.reveal(cell, layout.number(cell));
        }
        judgement.map(|judgement| Finding { step, judgement, is_hesitation: false })
    })
}

/// `None` where all of `pressed` was safe. It adds whatever it proves to `known`.
fn survived_guess(known: &mut Knowledge, pressed: &[Cell], budget: &mut Budget) -> Option<Judgement> {
    known.settle().ok()?;
    if known.open.is_empty() || pressed.iter().all(|&cell| known.safe.contains(cell)) {
        return None;
    }
    if budget.left() == 0 {
        return guess(known, pressed, false, &|cell| estimate::glance(known, cell));
    }
    // No one position may take so much that the later ones get nothing.
    let allowance = Budget::for_position().left().min(budget.left() / 8).max(budget.left().min(1_000_000));
    let mut share = Budget::new(allowance);
    let analysis = Analysis::new(known.clone(), &mut share).ok()?;
    budget.spend(share.spent);
    let judgement = counted_guess(&analysis, pressed);
    *known = analysis.known;
    judgement
}

fn counted_guess(analysis: &Analysis, pressed: &[Cell]) -> Option<Judgement> {
    guess(&analysis.known, pressed, analysis.exact, &|cell| analysis.chance(cell))
}

/// Judges the riskiest of the `pressed` cells against the best that there was.
fn guess(
    known: &Knowledge,
    pressed: &[Cell],
    is_exact: bool,
    odds: &dyn Fn(Cell) -> f64,
) -> Option<Judgement> {
    let risky = pressed.iter().copied().filter(|&cell| known.undecided.contains(cell));
    let cell = risky.max_by(|&one, &other| odds(one).total_cmp(&odds(other)))?;
    let chance_of = |cell| Chance::new(odds(cell), is_exact);
    let (start, chance) = (Explanation::new(cell), chance_of(cell));
    let (risk, explanation) = if let Some(safe) = nearest(known.safe.cells(), cell) {
        let guessed = start.say(Statement::Guessed { cell, chance });
        (Risk::NeedlessGuess, guessed.say(Statement::WasSafe(safe)).mark([safe], Badge::Safe))
    } else if is_exact {
        let forced = start.say(Statement::ForcedGuess { cell, chance });
        let lowest = known.undecided.cells().map(|cell| chance_of(cell).percent).min()?;
        let safest =
            nearest(known.undecided.cells().filter(|&cell| chance_of(cell).percent == lowest), cell)?;
        let explanation = match safest == cell {
            true => forced.say(Statement::WasSafest),
            false => forced
                .say(Statement::LowestRisk { cell: safest, chance: chance_of(safest) })
                .mark([safest], Badge::Guess)
                .using(Some(Pattern::Guess)),
        };
        (Risk::ForcedGuess, explanation)
    } else {
        (Risk::Guess, start.say(Statement::Guessed { cell, chance }).say(Statement::MayHaveBeenForced))
    };
    Some(Judgement { risk, explanation })
}
