//! Each step of each deep reason, checked as a player would check it.

use std::collections::BTreeSet;

use minesweeper::deal::{self, Code};
use minesweeper::grid::{Cell, Level};
use minesweeper::tutor::{Badge, Clue, Explanation, Statement};

use crate::hints::{assert_true_of, hint};
use crate::pencil::{Fact, Pencil};
use crate::support::CENTRE;

/// The number is as it is said to be, and it and each mine round it are marked.
fn check_clue(pencil: &Pencil, step: &Explanation, Clue { cell, number, .. }: Clue) {
    assert_eq!(pencil.numbers[&cell], number);
    assert!(matches!(step.badge(cell), Some(Badge::Clue(_))));
    for near in pencil.size.neighbours(cell).filter(|near| !pencil.numbers.contains_key(near)) {
        assert!(!pencil.decided.contains_key(&near) || step.badge(near).is_some(), "{near:?} has no mark");
    }
}

/// Gives the cells of the numbers that are counted.
fn check_count(pencil: &Pencil, step: &Explanation, clues: &[Clue], need: i32, left: i32) -> BTreeSet<Cell> {
    let (mut cells, mut sum) = (BTreeSet::new(), 0);
    for &clue in clues {
        check_clue(pencil, step, clue);
        let (own, needed) = pencil.demand(clue.cell);
        assert!(own.into_iter().all(|cell| cells.insert(cell)), "two numbers share a cell");
        sum += needed;
    }
    assert_eq!((need, left), (sum, pencil.mines_left()));
    assert!(pencil.decided.iter().all(|(&cell, &is_mine)| !is_mine || step.badge(cell).is_some()));
    cells
}

fn supposing(pencil: &Pencil, (cell, is_mine): Fact) -> Pencil {
    let mut pencil = pencil.clone();
    assert_eq!(pencil.decided.insert(cell, is_mine), None);
    pencil
}

/// Gives what the steps have shown to be false.
fn check_steps(proved: &Pencil, steps: &[Explanation]) -> Fact {
    let Statement::Suppose { cell, is_mine } = steps[0].statements[0] else { panic!("nothing is supposed") };
    let start = supposing(proved, (cell, is_mine));
    let (mut pencil, mut cases, mut dead_ends, mut count) = (start.clone(), Vec::new(), 0, None);
    for (step, statement) in
        steps.iter().flat_map(|it| it.statements.iter().map(move |said| (it, said))).skip(1)
    {
        match *statement {
            Statement::Case { cell, is_mine } => {
                assert_eq!(dead_ends, cases.len());
                cases.push((cell, is_mine));
                pencil = supposing(&start, (cell, is_mine));
            }
            Statement::Follows { clue, ref cells, are_mines } => {
                let facts = BTreeSet::from_iter(pencil.single(clue.cell));
                assert!(!facts.is_empty() && facts == cells.iter().map(|&cell| (cell, are_mines)).collect());
                pencil.decided.extend(facts);
                check_clue(&pencil, step, clue);
            }
            Statement::Breaks { clue, has_too_many } => {
                check_clue(&pencil, step, clue);
                let (cells, need) = pencil.demand(clue.cell);
                assert!(if has_too_many { need < 0 } else { need > cells.len() as i32 });
                dead_ends += 1;
            }
            Statement::Count { ref clues, need, left } => {
                let counted = check_count(&pencil, step, clues, need, left).len();
                count = Some((left - need, pencil.size.area() - pencil.decided.len() - counted));
            }
            Statement::CountBreaks { has_too_many } => {
                let (rest, room) = count.take().unwrap();
                assert!(if has_too_many { rest < 0 } else { rest > room as i32 });
                dead_ends += 1;
            }
            Statement::Refuted { cell: refuted, is_mine: as_mine } => {
                assert_eq!((refuted, as_mine), (cell, is_mine))
            }
            _ => panic!("{statement:?} is no step"),
        }
        for &(cell, badge) in &step.marks {
            assert!(badge != Badge::Mine || proved.is_mine(cell));
        }
    }
    assert!(cases.is_empty() || cases == [(cases[0].0, true), (cases[0].0, false)]);
    assert_eq!(dead_ends, cases.len().max(1));
    (cell, is_mine)
}

/// Checks that the answer proves its cell safe, and gives its steps. `None` where it has no argument.
fn check(pencil: &Pencil, answer: &Explanation) -> Option<usize> {
    match answer.statements[..] {
        [Statement::Supposed { .. }, ..] => {
            assert_eq!(check_steps(pencil, &answer.steps), (answer.focus, true));
            let is_step = |it: &&Statement| {
                matches!(it, Statement::Follows { .. } | Statement::Breaks { .. } | Statement::Count { .. })
            };
            Some(answer.steps.iter().flat_map(|step| &step.statements).filter(is_step).count())
        }
        [Statement::Count { ref clues, need, left }, Statement::NoneElsewhere, ..] => {
            assert!(!check_count(pencil, answer, clues, need, left).contains(&answer.focus) && need == left);
            Some(1)
        }
        _ if answer.statements.contains(&Statement::Counted) => None,
        _ => {
            assert!(
                answer.statements.contains(&Statement::AllMinesFound(pencil.mines))
                    && pencil.mines_left() == 0
            );
            Some(1)
        }
    }
}

/// The positions where pairs stick and a cell is safe, and how many of them get an argument.
fn survey(level: Level, boards: u64) -> (usize, usize) {
    let (mut positions, mut argued) = (0, 0);
    for layout in (0..boards).map(|code| deal::ordinary(level.setup(), Code::new(code), CENTRE)) {
        let (mut pencil, mut near) = (Pencil::new(&layout, CENTRE), CENTRE);
        loop {
            pencil.play(&layout);
            if pencil.is_won() {
                break;
            }
            let flags: Vec<Cell> = layout.size().cells().filter(|&cell| pencil.is_mine(cell)).collect();
            let hint = hint(&pencil.position(), &flags, near);
            near = hint.answer.focus;
            if !hint.is_guess {
                assert_true_of(&hint, &layout, &flags);
                positions += 1;
                argued +=
                    usize::from(check(&pencil, &hint.answer).inspect(|&steps| assert!(steps <= 8)).is_some());
            } else if layout.is_mine(near) {
                break;
            }
            pencil.learn(&layout, &[(near, false)]);
        }
    }
    (positions, argued)
}

fn assert_most_are_argued(boards: [u64; 3]) {
    for (level, boards) in Level::ALL.into_iter().zip(boards) {
        let (positions, argued) = survey(level, boards);
        println!("{level:?}: {argued} of {positions} positions on {boards} boards");
        assert!(positions >= 20 && argued * 100 >= positions * 80, "{level:?}: {argued} of {positions}");
    }
}

#[test]
fn where_pairs_stick_a_safe_cell_has_a_short_argument_whose_every_step_holds() {
    assert_most_are_argued([600, 300, 150]);
}

#[test]
#[ignore = "it measures the rate that docs/performance.md gives"]
fn the_rate_of_arguments() {
    assert_most_are_argued([2000; 3]);
}
