//! A group's week of dailies.

use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::ShareKind;
use minesweeper::daily::Day;

use crate::assert_has;
use crate::support::*;

/// The last message once these people have each won a day's board in turn.
fn day(weekday: i64, after: Option<&str>, racers: &[(&str, u64)]) -> String {
    let post = |last: Option<String>, &(name, pace): &(&str, u64)| {
        let mut phone = Player::seeded(pace + weekday as u64);
        Some(phone.on_weekday(weekday).open_daily(last.as_deref()).post(name, pace))
    };
    racers.iter().fold(after.map(String::from), post).unwrap()
}

#[test]
fn the_last_link_in_a_chat_carries_the_week_to_todays_board() {
    let monday = day(0, None, &[("Ann", 100), ("Bo", 200), ("Cy", 300)]);
    let mut bo = Player::new().on_weekday(2).tap_link(&monday);
    assert!(bo.later_view().race.unwrap().offers_today);
    assert_eq!(bo.totals(), ["Ann 3", "Bo 2", "Cy 1"]);
    let wednesday = bo.send(OpeningIntent::Daily).post("Bo", 100);
    assert!(!bo.later_view().race.unwrap().offers_today);

    let mut cy = Player::seeded(2).on_weekday(2).tap_link(&wednesday);
    assert_has!(cy.lose().name("Cy").copy(ShareKind::Result), "Leading the week: Bo, with 4 points.");
    assert_eq!(cy.totals(), ["Bo 4", "Ann 3", "Cy 1"]);
}

#[test]
fn last_weeks_winner_is_a_note_that_enters_no_total() {
    let sunday = day(6, None, &[("Ann", 100), ("Bo", 200)]);
    let monday = day(7, Some(&sunday), &[("Bo", 200)]);
    assert_has!(monday, "Last week went to Ann.");
    assert_eq!(Player::new().on_weekday(7).tap_link(&monday).totals(), ["Bo 1"]);
}

#[test]
fn with_remember_on_daily_takes_the_table_that_was_opened_last() {
    let [family, work] = ["Mum", "Boss"].map(|name| day(0, None, &[(name, name.len() as u64)]));
    let mut ann = Player::remembering(1);
    ann.on_weekday(0).tap_link(&work);
    ann.tap_link(&family);
    assert_eq!(ann.on_weekday(1).open_daily(None).totals(), ["Mum 1"]);
}

#[test]
fn two_chats_stay_apart_unless_the_player_joins_them() {
    let [family, work] = ["Mum", "Boss"].map(|name| day(0, None, &[(name, name.len() as u64)]));
    let mut ann = Player::remembering(1);
    let to_family = ann.on_weekday(0).tap_link(&family).post("Ann", 100);
    let mut tab = ann.tap_link(&work);
    assert_eq!(tab.dialog(), Some(Dialog::JoinTables));
    let to_work = tab.send(LayerIntent::CloseDialog).copy(ShareKind::Result);
    assert_eq!(Player::seeded(2).tap_link(&to_work).table(), ["Boss", "Ann"]);

    // Each chat's next link shares a result with its own table, so nothing is asked again.
    for (link, table) in [(&to_family, ["Mum", "Ann*"]), (&to_work, ["Boss", "Ann*"])] {
        let tab = ann.tap_link(link);
        assert_eq!((tab.dialog(), tab.table()), (None, table.map(String::from).into()));
    }

    let mut bo = Player::seeded(3).on_weekday(0).tap_link(&family);
    assert_eq!(bo.visit(&work).table(), ["Boss"]);
    assert_eq!(bo.send(RaceIntent::JoinTables).table(), ["Mum", "Boss"]);
    assert_eq!(Player::seeded(4).paste(&format!("{family}\n{work}")).table(), ["Mum", "Boss"]);
}

#[test]
fn a_friends_daily_for_tomorrow_keeps_the_streak() {
    let mut ann = Player::remembering(1);
    ann.on_weekday(0).open_daily(None).lose();
    let streak = |tab: &Player| tab.later_view().dailies.unwrap().streak;
    let tomorrows = day(2, None, &[("Bo", 100)]);
    ann.on_weekday(1).open_daily(None).lose();
    assert!(streak(ann.tap_link(&tomorrows).lose()) >= 2);
    let mut tab = ann.on_weekday(3).open_daily(None);
    assert_has!(tab.lose().name("Ann").copy(ShareKind::Result), "🔥 4 days running");
}

#[test]
fn a_rematch_of_a_daily_starts_a_match() {
    let mut bo = Player::new().on_weekday(0).tap_link(&day(0, None, &[("Ann", 100)]));
    let text = bo.send(RaceIntent::Rematch).post("Bo", 100);
    let ranking = Player::seeded(2).tap_link(&text).standing().ranking;
    assert_eq!((Day::of(bo.board()), ranking.is_week, ranking.round), (None, false, 0));
}
