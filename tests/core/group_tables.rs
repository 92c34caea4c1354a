//! How groups' tables merge and score.

use fastrand::Rng;
use minesweeper::daily::Day;
use minesweeper::group::{Entry, Group, ROUNDS};
use minesweeper::record::Score;

use crate::racers::*;

/// Monday 28 December 2026.
pub const MONDAY: Day = Day(20_815);

/// A week's table on its last day.
pub fn week_of(days: impl IntoIterator<Item = Vec<Entry>>) -> Group {
    let mut group = Group::new(MONDAY.board(), MONDAY.first());
    for (weekday, entries) in (0..).zip(days) {
        group = group.on_day(Day(MONDAY.0 + weekday)).unwrap();
        entries.into_iter().for_each(|entry| group.insert(entry));
    }
    group
}

pub fn any_week(random: &mut Rng) -> Group {
    week_of((0..ROUNDS).map(|_| (0..random.usize(..25)).map(|_| any_entry(random)).collect()))
}

fn joined(one: &Group, other: &Group) -> Group {
    let mut group = one.clone();
    group.merge(other);
    group
}

#[test]
fn tables_merge_to_the_same_totals_in_any_order_and_however_often() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let [a, b, c] = [(); 3].map(|()| any_week(random));
        assert_eq!(joined(&a, &a), a);
        assert_eq!(joined(&a, &b), joined(&b, &a));
        assert_eq!(joined(&joined(&a, &b), &c), joined(&a, &joined(&b, &c)));
    }
}

#[test]
fn a_board_keeps_twenty_and_only_its_best_twelve_score() {
    let racers = (0..25).map(|game| entry(game, &format!("P{game}"), win(9000 + 100 * game as u32)));
    let group = week_of([racers.collect()]);
    let sums: Vec<_> = group.totals().iter().map(|total| total.sum).collect();
    assert_eq!((group.round().ranked().len(), sums), (20, (1..=12).rev().collect()));
}

#[test]
fn a_result_with_the_mines_known_scores_nothing_and_costs_nobody_a_round() {
    let known = Score::new(SETUP, SETUP.safe_cells(), 1000, marks(8)).unwrap();
    let entries = vec![entry(1, "Ann", known), entry(2, "Bo", loss(50))];
    let mut rematch = Group::new(BOARD, FIRST);
    entries.iter().for_each(|entry| rematch.insert(entry.clone()));
    for group in [week_of([entries]), rematch] {
        let totals: Vec<_> = group.totals().iter().map(|total| (total.name.to_string(), total.sum)).collect();
        assert_eq!(totals, [("Bo".into(), 1), ("Ann".into(), 0)]);
    }
}
