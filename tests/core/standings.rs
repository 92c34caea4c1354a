use fastrand::Rng;
use minesweeper::deal::{Board, Code, Kind};
use minesweeper::grid::{Cell, Setup};
use minesweeper::link;
use minesweeper::standings::{Name, Racer, RacerId, Table, next_board};
use serde_json::json;

use crate::racers::*;

fn rows(table: &Table) -> Vec<(usize, &str)> {
    table.standings.ranked().iter().map(|row| (row.place, row.racer.name.as_str())).collect()
}

fn wins(table: &Table) -> String {
    let each = table.series.wins().into_iter().map(|wins| format!("{} {}", wins.name, wins.rounds));
    each.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_name_is_short_trimmed_and_cannot_disturb_its_line() {
    for (typed, kept) in [
        (" \tAnn\r\n Lee\u{a0}", "Ann Lee"),
        ("\u{202e} a\u{2066}b\u{200f}c\u{61c}\u{2029}\u{85}", "abc"),
        ("a💣💣💣💣💣💣b", "a💣💣💣💣💣"),
        ("12345678901234567890123 5", "12345678901234567890123"),
        ("👩\u{200d}🚀", "👩\u{200d}🚀"),
    ] {
        assert_eq!(Name::new(typed).as_str(), kept);
    }
    let random = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let name = Name::new(&any_text(random));
        assert!(name.as_str().len() <= 24 && name == Name::new(name.as_str()));
    }
}

#[test]
fn a_person_is_their_name_in_any_case() {
    let same = |one, other| Name::new(one).is_same_person(&Name::new(other));
    assert!(same("Élodie", "éLODIE") && same("Νίκος", "ΝΊΚΟΣ") && same("Strauß", "STRAUSS"));
    assert!(!same("Ann", "Anna") && !same("", ""));
}

#[test]
fn ties_share_a_place_and_unnamed_racers_are_different_people() {
    let table = table_of([
        racer(1, "", loss(50)),
        racer(2, "", loss(50)),
        racer(3, "Cy", win(9010)),
        racer(4, "Bo", win(9009)),
        racer(5, "Ann", win(9000)),
        racer(6, "Di", loss(60)),
    ]);
    assert_eq!(rows(&table), [(1, "Ann"), (1, "Bo"), (3, "Cy"), (4, "Di"), (5, ""), (5, "")]);
    assert_eq!((table.standings.place(id(2)), table.standings.place(id(7))), (Some(5), None));
}

#[test]
fn of_one_persons_results_the_first_to_finish_counts() {
    let table = table_of([racer(3, "ANN", win(1000)), racer(1, "Ann", loss(9)), racer(2, "Bo", win(9000))]);
    assert_eq!(rows(&table), [(1, "Bo"), (2, "Ann")]);
    assert_eq!(table.standings.row(id(3)).unwrap().racer.id, id(1));
    assert_eq!(table.standings.get(id(3)).unwrap().score, win(1000));
    assert_eq!(wins(&table.next_round()), "Bo 1");
}

#[test]
fn entering_a_result_again_renames_it_in_every_merge() {
    let mut table = Table::default();
    for name in ["", "Zed", "Ann", "Zed", ""] {
        let before = table.clone();
        table.standings.enter(racer(1, name, win(9000)));
        assert_eq!(rows(&merged(&before, &table)), [(1, name)]);
        assert_eq!(rows(&merged(&table, &before)), [(1, name)]);
    }
    let before = table.clone();
    table.standings.enter(racer(1, "", win(9000)));
    assert_eq!(table, before);
}

#[test]
fn a_version_1_result_is_the_racer_with_its_score() {
    let old = table_of([win(9000), win(9000), win(9500)].map(Racer::from_score));
    assert_eq!(rows(&old), [(1, ""), (2, "")]);
    let table = merged(&old, &table_of([racer(1, "Ann", win(9000))]));
    assert_eq!(rows(&table), [(1, "Ann"), (2, "")]);
    assert_eq!(table.standings.get(RacerId::of_score(win(9000))).unwrap().id, id(1));
}

#[test]
fn past_twenty_the_best_stay() {
    let table = table_of((0..30).map(|game| racer(game, "", win(30_000 - 100 * game as u32))));
    let kept: Vec<_> = table.standings.racers().iter().map(|racer| racer.id).collect();
    assert_eq!(kept, (10..30).rev().map(id).collect::<Vec<_>>());
}

#[test]
fn merging_is_the_same_in_any_order_and_however_often() {
    let random = &mut Rng::with_seed(2);
    for _ in 0..500 {
        let round = random.usize(..12);
        let mut table = || {
            let round = round + usize::from(random.u8(..8) == 0);
            any_table(random, round, any_racer)
        };
        let [a, b, c] = [table(), table(), table()];
        let all = merged(&merged(&a, &b), &c);
        assert_eq!(merged(&a, &b), merged(&b, &a));
        assert_eq!(merged(&a, &merged(&b, &c)), all);
        assert_eq!(merged(&a, &a), a);

        let mut pasted = [&a, &b, &c, &a, &c, &b, &a];
        random.shuffle(&mut pasted);
        assert_eq!(pasted.iter().fold(Table::default(), |sum, table| merged(&sum, table)), all);
    }
}

#[test]
fn a_series_counts_rounds_won_by_name() {
    let mut table = Table::default();
    for winners in [&["Ann"][..], &["Bo"], &["ann", "Cy"], &[""], &[], &["Ann"]] {
        let racers = winners.iter().zip(1..).map(|(name, game)| racer(game, name, win(9000)));
        table.merge(&table_of(racers));
        table = table.next_round();
    }
    assert_eq!((table.series.round(), wins(&table).as_str()), (7, "Ann 3, Bo 1, Cy 1"));
    assert!(table.standings.is_empty());
}

#[test]
fn branches_that_each_had_a_winner_give_the_round_to_the_better() {
    let mut one = table_of([racer(1, "Ann", win(9000))]).next_round();
    let mut other = table_of([racer(2, "Bo", win(8000))]).next_round();
    assert_eq!(wins(&merged(&one, &other)), "Bo 1");
    one.standings.enter(racer(3, "Ann", win(7000)));
    other.standings.enter(racer(4, "Bo", win(7500)));
    assert_eq!(wins(&merged(&one.next_round(), &other.next_round())), "Ann 1, Bo 1");
}

#[test]
fn the_next_board_keeps_its_setup_and_depends_on_the_first_cell() {
    let random = &mut Rng::with_seed(3);
    for _ in 0..2000 {
        let setup = Setup::new(random.usize(5..=50), random.usize(5..=50), 9).unwrap();
        let board = Board { setup, kind: Kind::NoGuess, code: Code::new(random.u64(..)) };
        let (next, first) = next_board(board, Cell::new(1, 1));
        assert_eq!((next.setup, next.kind), (setup, Kind::NoGuess));
        assert!(next.code != board.code && next.code != next_board(board, Cell::new(2, 1)).0.code);
        assert_eq!(setup.size().neighbours(first).count(), 8);
    }
}

#[test]
fn the_next_board_is_never_a_daily() {
    let prefix = link::parse("r1p-DA1Y0MAC-02R30").unwrap().board.code.bits() >> 20;
    let next = |code| next_board(Board { code: Code::new(code), ..BOARD }, FIRST).0.code.bits() >> 20;
    // The hash of code 308,889 begins as a daily code does.
    assert!((0..400_000).all(|code| next(code) != prefix));
}

#[test]
fn a_table_is_stored_as_json_and_checked_on_the_way_in() {
    let random = &mut Rng::with_seed(4);
    for round in 0..50 {
        let table = any_table(random, round % 8, any_racer);
        assert_eq!(serde_json::from_str::<Table>(&serde_json::to_string(&table).unwrap()).unwrap(), table);
    }
    let stored = |opened: usize| {
        let score = json!({"won": false, "opened": opened, "race_millis": 5000, "marks": 129});
        let racer = json!({"id": 1, "name": " A\nnn", "score": score, "finished": 0, "renames": 0, "new": 1});
        let series = json!({"round": 0, "recent": [], "earlier": [{"name": "Bo", "rounds": 9}]});
        serde_json::from_value::<Table>(json!({"standings": {"racers": [racer, racer]}, "series": series}))
    };
    let table = stored(9).unwrap();
    assert_eq!((rows(&table), &table.series), (vec![(1, "Ann")], &Table::default().series));
    assert_eq!(serde_json::to_value(table.standings.racers()[0].score.marks).unwrap(), 129);
    assert!(stored(0).is_err() && stored(2500).is_err());
}
