//! What Review marks in a game: its mistakes, its guesses and its longest hesitations.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::explanation::Statement;
use super::judgement::{Finding, Judgement, Risk};
use super::marks::Badge;
use super::{hint, judge};
use crate::game::{Face, Game, Move, State};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::Record;
use crate::solver::proof::nearest;
use crate::solver::{self, Advice};

const MOST_HESITATIONS: usize = 3;
/// A hesitation lasts at least this long, and this many times the game's median wait.
const SHORTEST_HESITATION_MILLIS: u32 = 3000;
const TIMES_THE_USUAL: u32 = 3;

/// A game as the worker is given it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub layout: Layout,
    /// The first cell, where it was opened for the player.
    pub given: Option<Cell>,
    /// Each move, with the clock's time.
    pub moves: Vec<(Move, u32)>,
}

impl Played {
    /// The game up to and including press `steps`, from 1.
    pub fn new(record: &Record, layout: &Layout, steps: usize) -> Self {
        let moves = record.presses.iter().take(steps).map(|press| (press.action, press.millis)).collect();
        Self { layout: layout.clone(), given: record.given, moves }
    }

    /// The game as it stood just before press `step`.
    pub(super) fn before(&self, step: usize) -> Option<Game> {
        let mut game = Game::new(self.layout.setup()?);
        game.lay(self.layout.clone());
        let earlier = self.moves.get(..step.checked_sub(1)?)?.iter().map(|&(action, _)| action);
        self.given.map(Move::Open).into_iter().chain(earlier).for_each(|action| _ = game.play(action));
        Some(game)
    }

    /// The steps that the player thought longest about, each with how long.
    fn hesitations(&self) -> Vec<(usize, u32)> {
        let wait = |pair: &[(Move, u32)]| pair[1].1.saturating_sub(pair[0].1);
        let mut waits: Vec<(usize, u32)> = (2..).zip(self.moves.windows(2).map(wait)).collect();
        waits.sort_by_key(|&(_, wait)| Reverse(wait));
        let usual = waits.get(waits.len() / 2).map_or(0, |&(_, wait)| wait);
        let shortest = SHORTEST_HESITATION_MILLIS.max(usual.saturating_mul(TIMES_THE_USUAL));
        waits.into_iter().take(MOST_HESITATIONS).filter(|&(_, wait)| wait >= shortest).collect()
    }
}

pub(super) fn flags_of(game: &Game) -> Vec<Cell> {
    game.size().cells().filter(|&cell| game.face(cell) == Face::Flag).collect()
}

/// Whether every cell that the player opened was proved safe by then.
pub(super) fn is_by_logic(played: &Played) -> bool {
    let moves: Vec<Move> = played.moves.iter().map(|&(action, _)| action).collect();
    played.before(1).is_some_and(|start| judge::guesses(start, &played.layout, &moves).next().is_none())
}

/// In the order of their steps.
pub(super) fn findings(played: &Played) -> Vec<Finding> {
    let Some(start) = played.before(1) else { return Vec::new() };
    let moves: Vec<Move> = played.moves.iter().map(|&(action, _)| action).collect();
    let mut findings = judge::guesses(start, &played.layout, &moves).collect::<Vec<_>>();
    if let Some(last) = findings.last_mut().filter(|last| last.judgement.risk == Risk::Mistake) {
        add_safe_cell(last, played);
    }
    for (step, millis) in played.hesitations() {
        let judged = findings.iter().position(|finding| finding.step == step);
        let judgement = judged.map(|place| findings.remove(place).judgement);
        let Some(mut judgement) = judgement.or_else(|| move_that_was_there(played, step)) else { continue };
        judgement.explanation.statements.insert(0, Statement::Hesitated(millis / 1000));
        findings.push(Finding { step, judgement, is_hesitation: true });
    }
    findings.sort_by_key(|finding| finding.step);
    findings
}

fn add_safe_cell(mistake: &mut Finding, played: &Played) -> Option<()> {
    let Advice::Safe(cells) = solver::advise(&played.before(mistake.step)?.position()).ok()? else {
        return None;
    };
    let explanation = &mut mistake.judgement.explanation;
    let unmarked = cells.into_iter().filter(|&cell| explanation.badge(cell).is_none());
    let safe = nearest(unmarked, explanation.focus)?;
    *explanation = explanation.clone().say(Statement::WasSafe(safe)).mark([safe], Badge::Safe);
    Some(())
}

fn move_that_was_there(played: &Played, step: usize) -> Option<Judgement> {
    let game = played.before(step).filter(|game| game.state() == State::Playing)?;
    let hint = hint::hint(&game.position(), &flags_of(&game), played.moves[step - 1].0.cell());
    Some(Judgement { risk: Risk::None, explanation: hint.answer })
}
