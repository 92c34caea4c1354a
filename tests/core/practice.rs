//! Generated positions against a brute force that shares nothing with the solver.

use std::collections::BTreeSet;

use minesweeper::game::Move;
use minesweeper::grid::Cell;
use minesweeper::layout::Layout;
use minesweeper::solver::Position;
use minesweeper::tutor::{Answer, Badge, Job, Marking, Overlap, Pattern, Puzzle, Statement};

use crate::positions::hidden_cells;

const POSITIONS: u64 = 200;

/// An open number, with its hidden neighbours that have no flag and the mines that it has among them.
struct Number {
    cell: Cell,
    shown: u8,
    cells: BTreeSet<Cell>,
    needs: usize,
}

fn numbers(position: &Position, flags: &[Cell]) -> Vec<Number> {
    let number = |cell| {
        let hidden = position.size().neighbours(cell).filter(|&near| position.number(near).is_none());
        let (flagged, cells): (BTreeSet<_>, BTreeSet<_>) = hidden.partition(|near| flags.contains(near));
        let shown = position.number(cell).filter(|_| !cells.is_empty())?;
        Some(Number { cell, shown, cells, needs: usize::from(shown) - flagged.len() })
    };
    position.size().cells().filter_map(number).collect()
}

/// Every way to put mines on `cells` that fits the numbers.
fn arrangements(numbers: &[Number], cells: &[Cell], mines: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
    let can_fit = |number: &Number| {
        let count = |among: &[Cell]| among.iter().filter(|cell| number.cells.contains(cell)).count();
        (count(mines)..=count(mines) + count(cells)).contains(&number.needs)
    };
    match cells.split_first() {
        _ if !numbers.iter().all(can_fit) => {}
        None => found.push(mines.clone()),
        Some((&cell, rest)) => {
            arrangements(numbers, rest, mines, found);
            mines.push(cell);
            arrangements(numbers, rest, mines, found);
            mines.pop();
        }
    }
}

/// Each hidden cell's chance of a mine, and the cells that the numbers decide without the mine count.
fn brute_force(position: &Position) -> (Vec<(Cell, f64)>, Vec<Cell>) {
    let numbers = numbers(position, &[]);
    let is_touched = |cell: &Cell| numbers.iter().any(|number| number.cells.contains(cell));
    let (touched, inland): (Vec<Cell>, Vec<Cell>) = hidden_cells(position).into_iter().partition(is_touched);
    let mut found = Vec::new();
    arrangements(&numbers, &touched, &mut Vec::new(), &mut found);
    let ways = |cells: usize, mines: Option<usize>| match mines {
        Some(mines) if mines <= cells => {
            (0..mines).fold(1, |ways, n| ways * (cells - n) as u64 / (n as u64 + 1))
        }
        _ => 0,
    };
    let weight = |mines: &Vec<Cell>| ways(inland.len(), position.mines().checked_sub(mines.len()));
    let total: u64 = found.iter().map(weight).sum();
    let with_mine = |cell: Cell| -> u64 {
        match touched.contains(&cell) {
            true => found.iter().filter(|mines| mines.contains(&cell)).map(weight).sum(),
            false => found
                .iter()
                .map(|mines| ways(inland.len() - 1, position.mines().checked_sub(mines.len() + 1)))
                .sum(),
        }
    };
    let chances =
        hidden_cells(position).into_iter().map(|cell| (cell, with_mine(cell) as f64 / total as f64));
    let is_decided = |cell: &&Cell| found.iter().all(|mines| mines.contains(cell) == found[0].contains(cell));
    (chances.collect(), touched.iter().filter(is_decided).copied().collect())
}

fn fits(layout: &Layout, position: &Position) -> bool {
    let agrees = |cell| {
        position.number(cell).is_none_or(|shown| !layout.is_mine(cell) && layout.number(cell) == shown)
    };
    layout.mine_count() == position.mines() && position.size().cells().all(agrees)
}

/// The pairs of numbers that prove something, the one that needs more first.
fn telling_pairs(numbers: &[Number]) -> Vec<(&Number, &Number)> {
    let pairs = numbers.iter().flat_map(|one| numbers.iter().map(move |other| (one, other)));
    let tells = |(one, other): &(&Number, &Number)| {
        let is_overlap = one.cells != other.cells && !one.cells.is_disjoint(&other.cells);
        is_overlap && one.needs == other.needs + one.cells.difference(&other.cells).count()
    };
    pairs.filter(tells).collect()
}

fn assert_simpler_rules_are_stuck(pattern: Pattern, puzzle: &Puzzle, by_numbers_alone: &[Cell]) {
    let Puzzle { position, flags, .. } = puzzle;
    let numbers = numbers(position, flags);
    let singles: Vec<_> = numbers.iter().filter(|it| it.needs == 0 || it.needs == it.cells.len()).collect();
    let pairs = telling_pairs(&numbers);
    let beyond = |from: &Number, through: &Number, steps: i8| {
        let onward =
            |from: u8, through: u8| through.wrapping_add_signed((through as i8 - from as i8) * steps);
        position.number(Cell::new(
            onward(from.cell.column, through.cell.column),
            onward(from.cell.row, through.cell.row),
        ))
    };
    let is_the_pattern = |&(heavy, light): &(&Number, &Number)| {
        let (shown, needs) = ((heavy.shown, light.shown), (heavy.needs as u8, light.needs as u8));
        match pattern {
            Pattern::OneOne => shown == (1, 1),
            Pattern::OneTwo => shown == (2, 1) && needs == shown,
            Pattern::OneTwoOne => shown == (2, 1) && beyond(light, heavy, 1) == Some(1),
            Pattern::OneTwoTwoOne => {
                shown == (2, 1) && [1, 2].map(|steps| beyond(light, heavy, steps)) == [Some(2), Some(1)]
            }
            Pattern::Reduction => needs != shown && matches!(needs, (1 | 2, 1)),
            _ => false,
        }
    };
    match pattern {
        Pattern::Corner => {
            assert!(!singles.is_empty() && singles.iter().all(|it| it.shown == 1 && it.cells.len() == 1))
        }
        Pattern::MineCount | Pattern::Guess => {
            assert!(by_numbers_alone.iter().all(|cell| flags.contains(cell)))
        }
        Pattern::Suppose => {
            assert!(singles.is_empty() && pairs.is_empty() && by_numbers_alone.contains(&puzzle.answer.focus))
        }
        _ => assert!(singles.is_empty() && !pairs.is_empty() && pairs.iter().all(is_the_pattern)),
    }
}

fn assert_marked_rightly(puzzle: &Puzzle, chances: &[(Cell, f64)]) {
    let lowest = chances.iter().map(|chance| chance.1).fold(1.0, f64::min);
    assert_eq!(puzzle.is_guess, lowest > 0.0 && puzzle.answer.pattern == Some(Pattern::Guess));
    for &(cell, chance) in chances.iter().filter(|chance| !puzzle.flags.contains(&chance.0)) {
        for (action, proved) in [(Move::Open(cell), 0.0), (Move::Flag(cell), 1.0)] {
            let is_guessed = puzzle.is_guess && proved == 0.0;
            match puzzle.mark(action) {
                Marking::Right(_) if is_guessed => assert!(chance < lowest + 0.01),
                Marking::Right(why) => assert_eq!((chance, why.focus), (proved, cell)),
                Marking::Beside => panic!("practice has no mistake of the player's"),
                Marking::Riskier { .. } => assert!(is_guessed && chance > lowest + 0.05),
                Marking::Refuted { layout, disproof } => {
                    assert_eq!(disproof.map(|why| why.focus), (chance == 1.0 - proved).then_some(cell));
                    let layout = layout.unwrap();
                    assert!(fits(&layout, &puzzle.position) && layout.is_mine(cell) == (proved == 0.0));
                }
            }
        }
    }
}

fn check(pattern: Pattern) {
    let mut layouts = BTreeSet::new();
    for seed in (0..POSITIONS).map(|place| place << 24) {
        let Answer::Puzzles(puzzles) = (Job::Practice { pattern, seed }).run() else { panic!("no puzzles") };
        let puzzle = &puzzles[0];
        let (chances, by_numbers_alone) = brute_force(&puzzle.position);
        let chance = |cell| chances.iter().find(|chance| chance.0 == cell).unwrap().1;
        assert!(
            fits(&puzzle.layout, &puzzle.position) && puzzle.flags.iter().all(|&flag| chance(flag) == 1.0)
        );
        assert_simpler_rules_are_stuck(pattern, puzzle, &by_numbers_alone);
        assert_marked_rightly(puzzle, &chances);
        for &(cell, badge) in &puzzle.answer.marks {
            match badge {
                Badge::Safe => assert_eq!(chance(cell), 0.0),
                Badge::Mine => assert_eq!(chance(cell), 1.0),
                Badge::Guess => assert!(matches!(puzzle.mark(Move::Open(cell)), Marking::Right(_))),
                _ => {}
            }
        }
        assert!(matches!(
            puzzle.answer.badge(puzzle.answer.focus),
            Some(Badge::Safe | Badge::Mine | Badge::Guess)
        ));
        if let [Statement::SharesAtMost(Overlap { heavy, light, .. }), Statement::Mines { clue, mines }] =
            &puzzle.answer.statements[..]
        {
            let touches =
                |clue: Cell, mine: Cell| puzzle.position.size().neighbours(clue).any(|it| it == mine);
            let is_proved = |&mine: &Cell| touches(heavy.cell, mine) && !touches(light.cell, mine);
            assert!(*clue == heavy.cell && mines.iter().all(is_proved), "{:?}", puzzle.answer);
        }
        assert_eq!(puzzle.answer.pattern, Some(pattern));
        layouts.insert(puzzle.layout.to_rows());
    }
    assert_eq!(layouts.len() as u64, POSITIONS);
}

#[test]
fn positions_for_one_number_and_for_pairs_need_their_pattern() {
    [Pattern::Corner, Pattern::OneOne, Pattern::OneTwo, Pattern::Reduction].into_iter().for_each(check);
}

#[test]
fn positions_for_rows_of_numbers_need_their_pattern() {
    [Pattern::OneTwoOne, Pattern::OneTwoTwoOne].into_iter().for_each(check);
}

#[test]
fn positions_for_counting_and_guessing_have_no_move_by_the_numbers_alone() {
    [Pattern::MineCount, Pattern::Guess].into_iter().for_each(check);
}

#[test]
fn positions_for_supposing_need_more_than_pairs() {
    check(Pattern::Suppose);
}
