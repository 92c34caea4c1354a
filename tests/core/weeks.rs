//! A group's week of dailies.

use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::ShareKind;
use minesweeper::daily::Day;

use crate::assert_has;
use crate::friends::names_in;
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
    assert!(bo.view().game.is_earlier_daily);
    assert_eq!(bo.totals(), ["Ann 3", "Bo 2", "Cy 1"]);
    let wednesday = bo.send(OpeningIntent::Daily).post("Bo", 100);
    assert!(!bo.view().game.is_earlier_daily);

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
fn daily_takes_no_table_that_is_not_on_show_and_offers_each_by_its_names() {
    let [family, work] = ["Mum", "Boss"].map(|name| day(0, None, &[(name, name.len() as u64)]));
    let mut ann = Player::remembering(1);
    ann.on_weekday(0).tap_link(&work);
    ann.tap_link(&family).post("Ann", 100);
    let mut tuesday = ann.on_weekday(1).new_tab();
    tuesday.send(PlayIntent::NewGame).send(OpeningIntent::Daily);
    assert_eq!(names_in(&tuesday.post("Ann", 100)), ["Ann"]);
    assert_eq!(
        (tuesday.offers(), tuesday.totals()),
        (vec!["Mum".into(), "Boss".into()], vec!["Ann 2".into()])
    );
    assert_eq!(names_in(&tuesday.send(RaceIntent::AddTable(0)).copy(ShareKind::Result)), ["Ann", "Mum"]);
    assert_eq!(tuesday.offers(), ["Boss"]);
}

#[test]
fn two_chats_stay_apart_though_someone_else_is_in_both() {
    let both = day(0, None, &[("Cy", 5)]);
    let [family, work] = ["Mum", "Boss"].map(|name| day(0, Some(&both), &[(name, name.len() as u64)]));
    let mut ann = Player::remembering(1);
    ann.on_weekday(0).tap_link(&family).post("Ann", 100);
    for (link, names, offer) in
        [(&work, ["Ann", "Boss", "Cy"], "Mum"), (&family, ["Ann", "Cy", "Mum"], "Boss")]
    {
        let mut tab = ann.tap_link(link);
        assert_eq!(
            (names_in(&tab.copy(ShareKind::Result)), tab.offers()),
            (names.map(String::from).into(), vec![offer.into()])
        );
    }
    assert_eq!(Player::seeded(4).paste(&format!("{family}\n{work}")).table(), ["Mum", "Boss", "Cy"]);
}

#[test]
fn a_tab_left_open_overnight_offers_todays_board() {
    let mut tab = Player::new().on_weekday(0).open_daily(None);
    let monday = tab.lose().board();
    assert_has!(tab.wait(DAY as u64).send(Intent::Tick).notice().board, "Today’s board is ready.");
    assert_eq!(Day::of(tab.take_offer().board()).unwrap().0, Day::of(monday).unwrap().0 + 1);
}

#[test]
fn typed_addresses_open_their_boards_and_become_those_boards_own() {
    let open = |address| Player::new().on_weekday(0).tab_at(Some(address)).opened_in_part();
    for (address, day) in [("#daily", 20_815), ("#Daily-2026-12-25", 20_812)] {
        let tab = open(address);
        assert_eq!((Day::of(tab.board()), tab.address.clone()), (Some(Day(day)), Some(tab.session().code())));
    }
    assert_eq!((open("#expert").board().setup.mines(), open("#expert").address.clone()), (99, None));
    assert_eq!(Day::of(Player::new().paste(" 2026-12-24 ").board()), Some(Day(20_811)));
    assert_has!(open("#daily-2027-06-01").notice().board, "not out yet");
    assert_eq!(Day::of(open("#daily-2026-02-30").board()), None);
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
