use fastrand::Rng;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::text;
use minesweeper::deal::{self, Code};
use minesweeper::game::{Face, Game, Move, State};
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::layout::Layout;
use minesweeper::solver::{self, Advice, Position};
use minesweeper::tutor;
use minesweeper::tutor::{Answer, Badge, Explanation, Hint, Job, Statement};

use crate::assert_has;
use crate::positions::*;
use crate::support::*;

pub fn hint(position: &Position, flags: &[Cell], near: Cell) -> Hint {
    let job = Job::Hint { position: position.clone(), flags: flags.to_vec(), near };
    let Answer::Hint(hint) = job.run() else { panic!("not a hint") };
    *hint
}

/// The hint for a picture in which `F` is a flag.
fn hint_on(rows: &[&str], mines: usize, near: Cell) -> Hint {
    let position = position_of(rows, mines);
    let is_flag = |cell: &Cell| rows[cell.row as usize].as_bytes()[cell.column as usize] == b'F';
    hint(&position, &position.size().cells().filter(is_flag).collect::<Vec<_>>(), near)
}

fn spoken(explanation: &Explanation) -> String {
    text::explanation::word(explanation, Medium::Ear)
}

pub fn assert_true_of(hint: &Hint, layout: &Layout, flags: &[Cell]) {
    assert!(hint.look.marks.iter().all(|mark| matches!(mark.1, Badge::Clue(_))));
    for explanation in [&hint.look, &hint.answer].into_iter().chain(&hint.mines).chain(&hint.answer.steps) {
        for &(cell, badge) in &explanation.marks {
            let claims_nothing = [Badge::Guess, Badge::Shared, Badge::IfMine, Badge::IfSafe].contains(&badge);
            assert!(claims_nothing || layout.is_mine(cell) == (badge == Badge::Mine), "{hint:?}");
            assert!(badge != Badge::WrongFlag || flags.contains(&cell));
        }
        let (heard, shown) = (spoken(explanation), text::explanation::word(explanation, Medium::Eye));
        assert!(heard.split(". ").all(|sentence| sentence.len() <= 135), "{heard}");
        // A count says what each of up to eight numbers needs.
        let longest = if matches!(explanation.statements[0], Statement::Count { .. }) { 300 } else { 240 };
        assert!(!shown.contains("column") && shown.chars().count() <= longest, "{shown}");
        for badge in text::notice::pieces(&shown).filter_map(|piece| piece.1) {
            assert!(explanation.marks.iter().any(|mark| mark.1 == badge), "{hint:?}");
        }
    }
    // Each mine that the answer rests on has a flag or a reason of its own.
    let statements = || hint.mines.iter().chain([&hint.answer]).flat_map(|it| &it.statements);
    if !statements().any(|statement| matches!(statement, Statement::AllMinesFound(_))) {
        for (mine, _) in hint.answer.marks.iter().filter(|mark| mark.1 == Badge::Mine) {
            let explains =
                |it: &Statement| matches!(it, Statement::Mines { mines, .. } if mines.contains(mine));
            assert!(flags.contains(mine) || statements().any(explains), "{hint:?}");
        }
    }
}

/// Plays by hints alone, flagging the mines that they explain if `flagging`. Gives the guesses made.
fn follow(game: &mut Game, first: Cell, flagging: bool) -> usize {
    let (mut near, mut flags, mut guesses) = (first, Vec::new(), 0);
    game.play(Move::Open(first));
    while !game.state().is_over() {
        let position = game.position();
        let hint = hint(&position, &flags, near);
        assert_true_of(&hint, game.layout().unwrap(), &flags);
        for &(cell, role) in &hint.answer.marks {
            if flagging && role == Badge::Mine && game.face(cell) == Face::Hidden {
                game.play(Move::Flag(cell));
                flags.push(cell);
            }
        }
        near = hint.answer.focus;
        if hint.is_guess {
            assert_eq!(solver::advise(&position), Ok(Advice::Guess(near)));
            guesses += 1;
        } else {
            assert!(hint.answer.marks.contains(&(near, Badge::Safe)));
        }
        assert!(game.play(Move::Open(near)).changed());
    }
    guesses
}

#[test]
fn hints_alone_win_no_guess_boards() {
    let dense = Setup::new(30, 16, 170).unwrap();
    for (setup, boards) in Level::ALL.map(Level::setup).into_iter().chain([dense]).zip([40, 10, 6, 2]) {
        for code in 0..boards {
            let mut game = game_on(&deal::no_guess(setup, Code::new(code), CENTRE).unwrap());
            assert_eq!((follow(&mut game, CENTRE, code % 2 == 0), game.state()), (0, State::Won));
        }
    }
}

#[test]
fn hints_guess_just_as_the_engine_does() {
    let layouts = (0..8).map(|code| deal::ordinary(Level::Expert.setup(), Code::new(code), CENTRE));
    assert!(layouts.map(|layout| follow(&mut game_on(&layout), CENTRE, true)).sum::<usize>() > 8);
}

#[test]
fn a_hint_finds_a_safe_cell_or_a_wrong_flag_just_where_a_brute_force_does() {
    let mut random = Rng::with_seed(2);
    for _ in 0..2000 {
        let (layout, position) = small(&mut random);
        let (hidden, area) = (hidden_cells(&position), position.size().area());
        if hidden.len() == area || hidden.len() == position.mines() {
            continue;
        }
        let flags: Vec<Cell> = hidden.into_iter().filter(|_| random.u8(..5) == 0).collect();
        let hint = hint(&position, &flags, any_cell(&mut random, position.size()));
        assert_true_of(&hint, &layout, &flags);
        let chances = brute_force(&position).unwrap();
        let role =
            match chances.iter().filter(|entry| entry.1 == 0.0).map(|entry| flags.contains(&entry.0)).max() {
                Some(true) => Badge::WrongFlag,
                Some(false) => Badge::Safe,
                None => Badge::Guess,
            };
        assert!(hint.answer.marks.contains(&(hint.answer.focus, role)), "{position:?} {hint:?}");
        assert_eq!(hint.is_guess, role == Badge::Guess);
    }
}

#[test]
fn an_unflagged_mine_is_explained_first_and_a_flagged_one_is_not() {
    let conclusion = "The 1 at row 1, column 3 already touches a mine. So its neighbour right, at row 1, column 4, is safe.";
    let (unflagged, flagged) = (hint_on(&["1.1..."], 2, at(0, 0)), hint_on(&["1F1..."], 2, at(0, 0)));
    assert_eq!(spoken(&unflagged.look), "Look at the 1 at row 1, column 1.");
    assert_eq!(
        spoken(&unflagged.answer),
        format!(
            "The 1 at row 1, column 1 touches only 1 hidden cell. So row 1, column 2 is a mine. {conclusion}"
        )
    );
    assert_eq!(
        [spoken(&flagged.look), spoken(&flagged.answer)],
        ["Look at the 1 at row 1, column 3.", conclusion]
    );
}

#[test]
fn the_simplest_deduction_comes_first_and_then_the_nearest() {
    assert_eq!(hint_on(&["1F1.....1F1"], 3, at(0, 0)).answer.focus, at(3, 0));
    assert_eq!(hint_on(&["1F1.....1F1"], 3, at(10, 0)).answer.focus, at(7, 0));
    assert_eq!(hint_on(&["1F1.....1.1"], 3, at(10, 0)).answer.focus, at(3, 0));
}

#[test]
fn two_numbers_are_explained_by_what_they_share() {
    let hint = hint_on(&["......", "11...."], 3, at(0, 0));
    assert_eq!(
        [spoken(&hint.look), spoken(&hint.answer)],
        [
            "Look at the 1 at row 2, column 1 and the 1 at row 2, column 2.",
            "The 1 at row 2, column 1 shares cells with the 1 at row 2, column 2: up, up-right. \
             The first 1 must have 1 mine in the shared cells. That is all that the second 1 needs. So row 1, column 3 is safe."
        ]
    );
}

#[test]
fn a_flag_is_not_trusted_and_is_called_wrong_only_with_proof() {
    assert!(hint_on(&["F1..."], 2, at(0, 0)).is_guess);
    assert_has!(
        spoken(&hint_on(&["1.1F.."], 2, at(0, 0)).answer),
        "So the flag at row 1, column 4 is wrong."
    );
}

#[test]
fn the_mine_count_and_counting_layouts_are_named_where_they_are_the_reason() {
    assert_has!(spoken(&hint_on(&["1F.."], 1, at(0, 0)).answer), "The only mine is accounted for");
    assert_has!(spoken(&hint_on(&[".1..."], 1, at(0, 0)).answer), "leaves none for the other cells");
}

#[test]
fn a_forced_guess_is_named_with_its_risk() {
    let hint = hint_on(&["01.", "01."], 1, at(0, 0));
    assert_eq!(
        spoken(&hint.answer),
        "No cell is certain to be safe. The best guess is row 1, column 3, with a risk of 50%."
    );
}

#[test]
fn an_untouched_board_gets_a_place_to_start() {
    let hint = hint(&Game::new(Level::Expert.setup()).position(), &[], at(0, 0));
    assert_eq!(hint.answer.marks, [(at(3, 3), Badge::Safe)]);
}

#[test]
fn hints_stay_true_past_the_work_cap() {
    let (layout, position) = too_hard();
    assert_true_of(&hint(&position, &[], CENTRE), &layout, &[]);
    // No number here decides anything, and all of them are linked.
    let row = |row: usize| if row % 2 == 1 { ".3".repeat(24) + "." } else { ".".repeat(49) };
    let lattice = position_of(&(0..49).map(row).collect::<Vec<_>>(), 900);
    assert_has!(spoken(&hint(&lattice, &[], CENTRE).answer), "an estimated");
}

#[test]
fn nonsense_gets_an_answer() {
    let mut random = Rng::with_seed(3);
    for _ in 0..2000 {
        let size = small(&mut random).1.size();
        let most = random.u8(..);
        let position =
            Position::new(size, random.usize(..6), |_| random.bool().then(|| random.u8(..=most % 12)));
        let cells = vec![at(random.u8(..), random.u8(..)), any_cell(&mut random, size)];
        assert!(!hint(&position, &cells, cells[0]).answer.statements.is_empty());
        Job::Loss { position: position.clone(), mines: cells.clone(), wrong_flags: cells }.run();
        Job::Odds { position }.run();
    }
}

#[test]
fn jobs_and_answers_survive_the_trip_to_the_worker() {
    let job = Job::Hint { position: position_of(&["1.1..."], 2), flags: vec![at(5, 0)], near: at(0, 0) };
    let reply = tutor::serve(&postcard::to_allocvec(&job).unwrap()).unwrap();
    assert_eq!(postcard::from_bytes(&reply), Ok(job.run()));
    assert_eq!(tutor::serve(&[]), None);
}

#[test]
fn a_hint_for_the_eye_uses_the_marks_on_the_board() {
    let shown = text::explanation::word(&hint_on(&["......", "11...."], 3, at(0, 0)).answer, Medium::Eye);
    assert_eq!(
        text::notice::pieces(&shown).collect::<Vec<_>>(),
        [
            ("The 1 ", Some(Badge::Clue('A'))),
            (" must have 1 mine in the ", Some(Badge::Shared)),
            (" cells. That is all that the 1 ", Some(Badge::Clue('B'))),
            (" needs. So each ", Some(Badge::Safe)),
            (" is safe.", None)
        ]
    );
}
