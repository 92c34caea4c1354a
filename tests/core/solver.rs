use fastrand::Rng;
use minesweeper::deal::{self, Code};
use minesweeper::game::{Move, State};
use minesweeper::grid::{Level, Size};
use minesweeper::solver::{self, Advice, Position};
use minesweeper::tutor::{Answer, Job, Odds};

use crate::positions::*;
use crate::support::*;

fn odds(position: Position) -> Odds {
    let Answer::Odds(odds) = (Job::Odds { position }).run() else { panic!("not odds") };
    odds
}

fn percents(position: Position) -> Vec<Option<u8>> {
    odds(position).chances.iter().map(|chance| chance.map(|chance| chance.percent)).collect()
}

#[test]
fn probabilities_match_the_reference_positions() {
    for item in json_lines(include_str!("../data/positions.jsonl")) {
        let position = position_in(&item);
        let chances = solver::probabilities(&position).unwrap();
        assert!(chances.is_exact());
        for cell in position.size().cells() {
            let expected = item["mine_probability"][cell.row as usize][cell.column as usize].as_f64();
            let error = (chances.mine(cell).unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs();
            assert!(error < 1e-6, "{} at {cell:?}", item["id"]);
        }
    }
}

#[test]
fn probabilities_certainties_and_contradictions_match_a_brute_force() {
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let (_, mut position) = small(&mut random);
        if random.bool() {
            let (size, changed) = (position.size(), any_cell(&mut random, position.size()));
            let mines = position.mines() + random.usize(..2);
            let number = |cell| if cell == changed { Some(random.u8(..4)) } else { position.number(cell) };
            position = Position::new(size, mines, number);
        }
        let (found, expected) = (solver::probabilities(&position), brute_force(&position));
        assert_eq!(found.is_ok(), expected.is_some(), "{position:?}");
        for (cell, expected) in expected.unwrap_or_default() {
            let chance = found.as_ref().unwrap().mine(cell).unwrap();
            assert!((chance - expected).abs() < 1e-9, "{position:?}");
            assert_eq!((chance == 0.0, chance == 1.0), (expected == 0.0, expected == 1.0), "{position:?}");
        }
    }
}

#[test]
fn chances_add_up_to_the_mine_count_on_the_hard_positions() {
    for item in json_lines(include_str!("../data/hard-positions.jsonl")) {
        let position = position_in(&item);
        let chances = solver::probabilities(&position).unwrap();
        let sum: f64 = position.size().cells().filter_map(|cell| chances.mine(cell)).sum();
        let tolerance = if chances.is_exact() { 1e-6 } else { 1.0 };
        assert!((sum - position.mines() as f64).abs() < tolerance, "{}: {sum}", item["id"]);
    }
}

#[test]
fn an_estimate_is_labelled_calibrated_and_certain_only_where_it_is_right() {
    let (layout, position) = too_hard();
    let chances = solver::probabilities(&position).unwrap();
    assert!(!chances.is_exact() && !odds(position.clone()).is_exact);
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for cell in hidden_cells(&position) {
        let (chance, truth) = (chances.mine(cell).unwrap(), f64::from(layout.is_mine(cell)));
        assert_ne!(chance, 1.0 - truth);
        let (cells, expected, mines) = &mut fifths[((chance * 5.0) as usize).min(4)];
        (*cells, *expected, *mines) = (*cells + 1.0, *expected + chance, *mines + truth);
    }
    assert!(
        fifths.iter().all(|(cells, expected, mines)| (expected - mines).abs() < 0.1 * cells),
        "{fifths:?}"
    );
}

#[test]
fn estimates_come_true_at_their_stated_rate_even_near_certainty() {
    let mut estimates = Vec::new();
    for seed in 0..16 {
        let (layout, position) = scattered(&mut Rng::with_seed(seed), Size::new(50, 50).unwrap(), 40, 40);
        let chances = solver::probabilities(&position).unwrap();
        for cell in hidden_cells(&position).into_iter().filter(|_| !chances.is_exact()) {
            estimates.push((chances.mine(cell).unwrap(), f64::from(layout.is_mine(cell))));
        }
    }
    estimates.retain(|&(chance, _)| chance > 0.0 && chance < 1.0);
    let assert_near = |from: f64, to: f64, tolerance: f64| {
        let band = || estimates.iter().filter(|(chance, _)| (from..to).contains(chance));
        let error = band().map(|(chance, truth)| chance - truth).sum::<f64>() / band().count() as f64;
        assert!(error.abs() < tolerance, "from {from} to {to}, the estimates are off by {error}");
    };
    (0..10).map(f64::from).for_each(|tenth| assert_near(tenth / 10.0, (tenth + 1.0) / 10.0, 0.1));
    assert_near(0.0, 0.05, 0.05);
    assert_near(0.95, 1.0, 0.05);
}

#[test]
fn a_mine_count_that_only_the_rarest_layouts_fit_is_still_counted_exactly() {
    // Each pair of 1s holds one mine or two, and the total makes every pair hold one.
    let row = |row: usize| if row % 3 == 1 { ".1.1.".repeat(10) } else { ".".repeat(50) };
    let position = position_of(&(0..48).map(row).collect::<Vec<_>>(), 160);
    let chances = solver::probabilities(&position).unwrap();
    assert_eq!((chances.mine(at(0, 0)), chances.mine(at(1, 0))), (Some(0.0), Some(0.0)));
    assert!((chances.mine(at(2, 0)).unwrap() - 1.0 / 3.0).abs() < 1e-9);
}

#[test]
fn odds_never_round_to_a_certainty() {
    let blank = |mines| Position::new(Size::new(30, 30).unwrap(), mines, |_| None);
    assert_eq!((percents(blank(1))[0], percents(blank(899))[0]), (Some(1), Some(99)));
    let percent = percents(position_of(&["01....", "01...."], 2));
    assert_eq!(percent[..4], [None, None, Some(50), Some(17)]);
    assert_eq!(percents(position_of(&["1.."], 1)), [None, Some(100), Some(0)]);
}

#[test]
fn a_position_shows_neither_flags_nor_the_mines_of_a_lost_game() {
    let mut game = game_on(&layout_of(&["*....", ".....", "..*..", ".....", "....*"]));
    game.play(Move::Open(at(1, 1)));
    let before = game.position();
    game.play(Move::Flag(at(0, 0)));
    game.play(Move::Open(at(2, 2)));
    assert_eq!(game.position(), before);
    assert_eq!((before.number(at(1, 1)), before.number(at(6, 0)), before.mines()), (Some(2), None, 3));
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_before_safer_guesses() {
    // A wall of six mines parts the two top cells from a field that has 14 in 138 cells.
    let rows = ["..", "14", "03", "03", "03", "02"].map(|row| format!("{row:.<26}"));
    let Ok(Advice::Guess(guess)) = solver::advise(&position_of(&rows, 21)) else { panic!("not a guess") };
    assert!(guess.column < 2 && guess.row == 0, "{guess:?}");
}

#[test]
fn advice_is_never_wrong_and_wins_about_half_of_expert() {
    let mut wins = 0;
    for code in 0..200 {
        let layout = deal::ordinary(Level::Expert.setup(), Code::new(code), at(3, 3));
        let mut game = game_on(&layout);
        game.play(Move::Open(at(3, 3)));
        while let Ok(advice) = solver::advise(&game.position()) {
            match advice {
                Advice::Safe(cells) => {
                    assert!(!cells.iter().any(|&cell| layout.is_mine(cell)));
                    cells.into_iter().for_each(|cell| _ = game.play(Move::Open(cell)));
                }
                Advice::Guess(cell) if !layout.is_mine(cell) => _ = game.play(Move::Open(cell)),
                _ => break,
            }
        }
        wins += u32::from(game.state() == State::Won);
    }
    assert!(wins >= 95, "{wins}");
}
