//! Version 3 links.

use fastrand::Rng;
use minesweeper::app::sharing::{LONGEST_MESSAGE, ShareKind};
use minesweeper::daily::Day;
use minesweeper::deal;
use minesweeper::group::{Entry, Group, Nickname, ROUNDS};
use minesweeper::link::{self, Link, TableError};
use serde_json::{Value, json};

use crate::assert_has;
use crate::group_tables::*;
use crate::racers::*;
use crate::support::Player;

const SUNDAY: Day = Day(MONDAY.0 + 6);

fn on_sunday() -> Link {
    Link::new(SUNDAY.board(), Some(SUNDAY.first()))
}

/// Everyone plays every day, at any hour.
fn full_week(random: &mut Rng, names: &[String]) -> Group {
    let mut result = |day: usize, name: &String| {
        let score =
            if random.u8(..3) == 0 { loss(random.usize(20..200)) } else { win(random.u32(40_000..300_000)) };
        let finished = NOON + day as i64 * 86_400_000 + random.i64(0..86_400_000);
        Entry::new(random.u64(..), Nickname::new(name), score, finished)
    };
    week_of((0..ROUNDS).map(|day| names.iter().map(|name| result(day, name)).collect()))
}

fn longest_run(text: &str) -> usize {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).map(str::len).max().unwrap()
}

#[test]
fn a_table_comes_back_from_its_link_with_the_same_totals() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..200 {
        let group = any_week(random);
        let text = link::to_group(&on_sunday(), &group, None);
        let read = link::parse(&text).unwrap().group.unwrap().unwrap();
        assert_eq!((read.round(), read.totals()), (group.round(), group.totals()));
        assert!(
            longest_run(&text) <= 250
                && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        );
    }
}

#[test]
fn a_full_week_stays_short_enough_for_a_chat() {
    let random = &mut Rng::with_seed(2);
    let names: Vec<_> = (0..8).map(|person| format!("Person {person}")).collect();
    let length = |_| {
        let ((record, layout), group) = (won_game(random), full_week(random, &names));
        let text = link::to_group(&on_sunday(), &group, Some((&record, &layout)));
        assert!(longest_run(&text) <= 250);
        text.len()
    };
    let longest = (0..20).map(length).max().unwrap();
    println!("eight people, seven days and a ghost: {longest} characters");
    assert!(longest <= 1200, "{longest}");
}

#[test]
fn a_table_too_long_for_a_message_drops_results_and_says_so() {
    let names: Vec<_> = (10..30).map(|person| format!("{person}{}", "語".repeat(22))).collect();
    let link = link::to_group(&on_sunday(), &full_week(&mut Rng::with_seed(3), &names), None);
    let mut player = Player::visiting(&link);
    let text = player.win_at_pace(100).name("Ann").copy(ShareKind::Result);
    assert!(text.encode_utf16().count() <= LONGEST_MESSAGE);
    assert_has!(player.spoken(), "The rest was left out");
    let ranking = Player::new().tap_link(&text).standing().ranking;
    assert!(ranking.is_partial && ranking.rows[0].name.as_str() == "Ann");
}

#[test]
fn a_cut_or_a_change_is_named_and_leaves_the_board() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed"].map(String::from);
    let text = link::to_group(&on_sunday(), &full_week(&mut Rng::with_seed(4), &names), None);
    for at in text.match_indices('-').nth(2).unwrap().0 + 1..text.len() {
        let other = if &text[at..=at] == "2" { "3" } else { "2" };
        let changed = format!("{}{other}{}", &text[..at], &text[at + 1..]);
        for (text, error) in [(&text[..at], TableError::CutShort), (&changed, TableError::Changed)] {
            let link = link::parse(text).unwrap();
            assert_eq!((link.board, link.table_error()), (SUNDAY.board(), Some(error)), "{text}");
        }
    }
}

fn describe(text: &str) -> Value {
    let link = link::parse(text).unwrap();
    let (first, group) = (link.first.unwrap(), link.group.clone().unwrap().unwrap());
    let layout = link.layout.clone().unwrap_or_else(|| deal::layout(link.board, first).unwrap());
    let (next, next_first) = deal::next_board(link.board, first);
    let rematch = group.followed_by(next, next_first);
    let results =
        group.entries().map(|(round, it)| json!([round, it.name, it.score, it.finished, it.renames]));
    json!({
        "link": text,
        "board": link::to_board_with(link.board, link.layout.as_ref(), link.first),
        "grade": link.grade.map(|grade| grade as u8),
        "in_play": group.in_play(),
        "results": results.collect::<Vec<_>>(),
        "totals": group.totals().iter().map(|total| (&total.name, total.sum)).collect::<Vec<_>>(),
        "note": group.note().map(|note| &note.totals),
        "ghost": link.replay.map(|replay| replay.unwrap().check(&layout).unwrap()),
        "rematch": link::to_group(&Link::new(next, Some(next_first)), &rematch, None),
    })
}

#[test]
fn released_links_keep_their_meaning() {
    let lines = include_str!("../data/golden-groups.jsonl").lines();
    assert!(lines.clone().count() >= 5);
    for line in lines {
        let item: Value = serde_json::from_str(line).unwrap();
        assert_eq!(describe(item["link"].as_str().unwrap()), item);
    }
}
