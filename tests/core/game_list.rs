//! History's list: its orders, its filters, its further figures and its file.

use minesweeper::app::journal::GameRow;
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::statistics::{Ending, Listing, Order, StatisticsIntent};
use minesweeper::app::text::game_list::DecimalMark;
use minesweeper::app::view::{DialogView, HistoryView};
use minesweeper::link;

use crate::assert_has;
use crate::languages::speak;
use crate::support::*;

impl Player {
    pub fn history_view(&self) -> HistoryView {
        let DialogView::History(view) = self.later_view().dialog.unwrap().content else {
            panic!("History is not open")
        };
        *view
    }

    fn list(&mut self, listing: Listing) -> Vec<GameRow> {
        self.send(StatisticsIntent::List(listing)).history_view().listed
    }

    fn saved_list(&mut self, separator: u8) -> Vec<Vec<String>> {
        let file = self.send(StatisticsIntent::SaveList).downloaded();
        let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap();
        assert!(text.ends_with(b"\r\n"));
        let table = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(text);
        table.into_deserialize().map(Result::unwrap).collect()
    }
}

/// Wins in 3, 1 and 2 s, the last with a flag; a loss after 0.5 s; and a game under way after 0.1 s.
fn five_games() -> Player {
    let mut player = Player::new();
    player.win_in(3000).win_in(1000).begin().wait(2000);
    player.flag(player.hidden_mine()).win().begin().wait(500).lose().begin().wait(100).open_safe();
    player.send(Intent::OpenHistory);
    player
}

fn times(rows: Vec<GameRow>) -> Vec<u32> {
    rows.iter().map(|row| row.millis).collect()
}

#[test]
fn every_order_goes_both_ways_with_losses_after_wins_and_games_without_the_figure_last() {
    let mut player = five_games();
    let mut list = |order, is_reversed| player.list(Listing { order, is_reversed, ..Listing::default() });
    assert_eq!(times(list(Order::Date, false)), [100, 500, 2000, 1000, 3000]);
    assert_eq!(times(list(Order::Date, true)), [3000, 1000, 2000, 500, 100]);
    assert_eq!(times(list(Order::Time, false)), [1000, 2000, 3000, 500, 100]);
    assert_eq!(times(list(Order::Time, true)), [3000, 2000, 1000, 500, 100]);
    assert!(list(Order::Bbbv, false)[..4].is_sorted_by_key(|row| row.bbbv.unwrap()));
    let (by_rate, by_efficiency) = (list(Order::Rate, true), list(Order::Efficiency, false));
    assert!(by_rate[..3].is_sorted_by_key(|row| row.rate.unwrap()));
    assert!(by_efficiency[..3].iter().rev().is_sorted_by_key(|row| row.efficiency.unwrap()));
    assert_eq!([&times(by_rate)[3..], &times(by_efficiency)[3..]], [[500, 100]; 2]);
}

#[test]
fn filters_combine_and_the_count_is_told() {
    let mut player = five_games();
    let mut list = |outcome, is_without_flags| {
        times(player.list(Listing { outcome, is_without_flags, ..Listing::default() }))
    };
    assert_eq!(list(Ending::Won, false), [2000, 1000, 3000]);
    assert_eq!((list(Ending::Lost, false), list(Ending::Unfinished, false)), (vec![500], vec![100]));
    assert_eq!((list(Ending::Any, true), list(Ending::Won, true)), (vec![500, 1000, 3000], vec![1000, 3000]));
    assert_has!(player.notice().dialog, "Games in the list: 2.");
}

#[test]
fn a_row_has_the_results_own_figures_and_so_has_a_win_of_an_earlier_release() {
    for mut player in [Player::under_way(), Player::visiting(SAMPLE)] {
        let summary = player.win_at_pace(300).session().summary().unwrap();
        let export = player.export().replace("bbbv_solved", "x").replace("clicks", "y");
        for row in [player.history().games[0], Player::seeded(9).import(&export).history().games[0]] {
            assert_eq!((row.rate, row.efficiency), (summary.rate(), Some(summary.efficiency())));
        }
    }
}

#[test]
fn means_wait_for_their_wins_and_each_3bv_keeps_its_best() {
    let (mut player, mut games) = (Player::new(), Vec::new());
    for seconds in [9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 11, 12, 13].repeat(2) {
        games.push(player.win_in(seconds * 1000).session().summary().unwrap());
    }
    let view = player.send(Intent::OpenHistory).history_view();
    assert_eq!([5, 12, 100].map(|wins| view.history.mean_of_latest(wins)), [Some(9400), Some(6833), None]);
    for game in &games {
        let alike = games.iter().filter(|other| other.stats.bbbv == game.stats.bbbv);
        assert_eq!(view.history.best_by_bbbv.get(&game.stats.bbbv).copied(), alike.map(|it| it.millis).min());
    }
    assert_eq!((view.listed.len(), view.has_more), (20, true));
    assert_eq!(player.saved_list(b',').len(), 27, "the file has every page");
    assert_eq!(player.send(StatisticsIntent::ListMore).history_view().listed.len(), 26);
}

#[test]
fn the_file_is_the_list_on_show_and_its_text_stays_text() {
    let mut player = five_games();
    let rows = player.list(Listing { order: Order::Time, outcome: Ending::Won, ..Listing::default() });
    let table = player.saved_list(b',');
    assert_eq!(
        (table.len(), &table[0][..4]),
        (4, &["Date (UTC)", "Level", "Outcome", "Time (s)"].map(String::from)[..])
    );
    assert_eq!(
        table[1][..5],
        ["2026-12-25 00:00:04", "Beginner", "Won", "1.000", &rows[0].bbbv.unwrap().to_string()]
    );
    assert_eq!([&table[1][8], &table[2][8]], ["Yes", "No"]);
    assert!(link::parse(&table[1][9]).is_ok());
    assert_has!(player.notice().dialog, "minesweeper-history.csv");
}

#[test]
fn in_every_language_the_region_gives_the_decimal_mark_and_the_separator_and_every_text_begins_with_a_letter()
{
    for tag in ["en", "de", "es", "fr", "pt-BR", "ru", "ja", "zh-Hans"] {
        speak(tag);
        for (mark, separator, time) in
            [(DecimalMark::Point, b',', "3.000"), (DecimalMark::Comma, b';', "3,000")]
        {
            let mut player = five_games();
            player.decimal_mark = mark;
            let row = &player.saved_list(separator)[5];
            assert_eq!((&*row[3], row[5].contains(',')), (time, mark == DecimalMark::Comma));
            assert!([1, 2, 8, 9].iter().all(|&column| row[column].starts_with(char::is_alphabetic)), "{tag}");
        }
    }
}

#[test]
fn a_win_that_does_not_count_says_why_and_follows_those_that_do() {
    let mut player = Player::new();
    player.win_in(9000).send(PlayIntent::Clear).win().begin().hint().wait(2000).win();
    player.send(Intent::OpenHistory);
    assert_eq!(times(player.list(Listing { order: Order::Time, ..Listing::default() })), [9000, 0, 2000]);
    let notes: Vec<String> = player.saved_list(b',').into_iter().map(|row| row[10].clone()).collect();
    assert_eq!(notes[..2], ["Note", ""]);
    assert_has!(notes[2], "seen this board");
    assert_has!(notes[3], "hint");
}
