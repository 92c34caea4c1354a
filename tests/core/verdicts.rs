use fastrand::Rng;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::text;
use minesweeper::deal::{self, Code};
use minesweeper::game::{Face, Move};
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::layout::Layout;
use minesweeper::solver::{self, Position};
use minesweeper::tutor::{Answer, Badge, Chance, Finding, Job, Judgement, Played, Risk, Statement};

use crate::assert_has;
use crate::positions::*;
use crate::support::*;

fn judgement(position: Position, mines: &[Cell]) -> Judgement {
    let job = Job::Loss { position, mines: mines.to_vec(), wrong_flags: Vec::new() };
    let Answer::Loss(Some(judgement)) = job.run() else { panic!("not a judgement") };
    judgement
}

/// As it is spoken.
fn verdict(position: Position, mines: &[Cell]) -> String {
    text::explanation::word(&judgement(position, mines).explanation, Medium::Ear)
}

fn guesses(layout: &Layout, given: Option<Cell>, moves: &[Move]) -> Vec<Finding> {
    let moves = moves.iter().map(|&action| (action, 0)).collect();
    let job = Job::Findings(Played { layout: layout.clone(), given, moves });
    let Answer::Findings(guesses) = job.run() else { panic!("not findings") };
    guesses
}

#[test]
fn opening_a_provable_mine_is_a_mistake_with_a_reason() {
    assert_eq!(
        verdict(position_of(&["1...."], 2), &[at(3, 0), at(1, 0)]),
        "A mistake: the numbers showed that row 1, column 2 was a mine. The 1 at row 1, column 1 touches only 1 hidden cell."
    );
    assert_has!(
        verdict(position_of(&["....", "1221"], 2), &[at(2, 0)]),
        "The 1 allows only 1 mine in the shared cells"
    );
    assert_has!(verdict(position_of(&["0.1.."], 2), &[at(3, 0)]), "shares cells with the clear cell");
    assert_has!(
        verdict(position_of(&["1.1.1.."], 2), &[at(5, 0)]),
        "the 1 at row 1, column 3: left. The second 1 already touches a mine. The second 1 allows no more"
    );
    assert_has!(
        verdict(position_of(&[".1.."], 2), &[at(3, 0)]),
        "Taking row 1, column 4 as safe leads to a dead end"
    );
}

#[test]
fn an_unlucky_guess_gets_its_risk_and_whether_it_was_forced() {
    assert_eq!(
        verdict(position_of(&["01.", "01."], 1), &[at(2, 0)]),
        "A forced guess: no cell was safe, and row 1, column 3 had a risk of 50%. It was the right try, and bad luck."
    );
    assert_has!(verdict(position_of(&["01.", "01."], 1), &[at(2, 1)]), "50%. No cell had a lower risk.");
    assert_eq!(
        verdict(position_of(&["1.1...."], 2), &[at(6, 0)]),
        "A guess: row 1, column 7 had a risk of 33%. But row 1, column 4 was safe."
    );
}

#[test]
fn a_verdict_agrees_with_a_brute_force() {
    let mut random = Rng::with_seed(4);
    for _ in 0..500 {
        let (layout, position) = small(&mut random);
        let chances = brute_force(&position).unwrap();
        for &(mine, chance) in chances.iter().filter(|entry| layout.is_mine(entry.0)) {
            let risk = match chances.iter().all(|entry| entry.1 > 0.0) {
                _ if chance == 1.0 => Risk::Mistake,
                true => Risk::ForcedGuess,
                false => Risk::NeedlessGuess,
            };
            assert_eq!(judgement(position.clone(), &[mine]).risk, risk);
        }
    }
}

#[test]
fn a_verdict_past_the_work_cap_is_an_estimate() {
    let (layout, position) = too_hard();
    let chances = solver::probabilities(&position).unwrap();
    let is_unproved = |&cell: &Cell| layout.is_mine(cell) && chances.mine(cell) < Some(0.9);
    let mine = position.size().cells().find(is_unproved).unwrap();
    assert_has!(verdict(position, &[mine]), "an estimated");
}

#[test]
fn just_the_presses_that_open_an_unproved_cell_are_guesses() {
    let mut random = Rng::with_seed(6);
    for code in 0..30 {
        let layout = deal::ordinary(Level::Intermediate.setup(), Code::new(code), CENTRE);
        let (mut game, mut moves, mut expected) = (game_on(&layout), vec![Move::Open(CENTRE)], Vec::new());
        game.play(moves[0]);
        while !game.state().is_over() {
            let cell = any_cell(&mut random, layout.size());
            let action =
                if layout.is_mine(cell) && random.u8(..50) > 0 { Move::Flag(cell) } else { Move::Open(cell) };
            let pressed: Vec<Cell> = match game.face(cell) {
                Face::Open(_) => {
                    layout.size().neighbours(cell).filter(|&near| game.face(near) == Face::Hidden).collect()
                }
                _ => vec![cell],
            };
            let position = game.position();
            if game.play(action).changed() && action == Move::Open(cell) {
                let chances = solver::probabilities(&position).unwrap();
                expected.extend(
                    pressed.iter().any(|&cell| chances.mine(cell) > Some(0.0)).then_some(moves.len()),
                );
            }
            moves.push(action);
        }
        let presses = |guesses: Vec<Finding>, skipped| {
            guesses.iter().map(|guess| guess.step - 1 + skipped).collect::<Vec<_>>()
        };
        assert_eq!(presses(guesses(&layout, None, &moves), 0), expected);
        assert_eq!(presses(guesses(&layout, Some(CENTRE), &moves[1..]), 1), expected);
    }
}

#[test]
fn a_long_reckless_game_on_the_largest_board_is_reviewed_with_estimates() {
    let layout = deal::ordinary(Setup::new(50, 50, 999).unwrap(), Code::new(1), CENTRE);
    let mut moves: Vec<Move> =
        layout.size().cells().filter(|&cell| !layout.is_mine(cell)).map(Move::Open).collect();
    Rng::with_seed(7).shuffle(&mut moves);
    let guesses = guesses(&layout, Some(CENTRE), &moves);
    let is_estimate = |it: &Statement| matches!(it, Statement::Guessed { chance, .. } if chance.is_estimate);
    assert!(
        guesses.len() > 500
            && guesses.iter().any(|guess| guess.judgement.explanation.statements.iter().any(is_estimate))
    );
    assert!(!guesses.iter().any(|guess| guess.judgement.risk == Risk::Mistake));
}

#[test]
fn a_forced_guess_names_and_marks_the_lowest_risk_there_was() {
    let Judgement { risk, explanation } = judgement(position_of(&[".1......"], 2), &[at(0, 0)]);
    let lowest = Statement::LowestRisk { cell: at(3, 0), chance: Chance { percent: 20, is_estimate: false } };
    assert_eq!((risk, explanation.statements.last()), (Risk::ForcedGuess, Some(&lowest)));
    assert_eq!(explanation.marks, [(at(3, 0), Badge::Guess)]);
}
