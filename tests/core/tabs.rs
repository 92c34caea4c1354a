//! Several tabs on one device.

use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::settings::Switch;
use minesweeper::app::storage::{StorageEvent, StorageIntent};
use minesweeper::game::State;
use minesweeper::grid::Level;

use crate::support::*;
use crate::{assert_event, assert_has};

#[test]
fn two_tabs_never_erase_each_others_results() {
    for are_frozen in [false, true] {
        let mut one = Player::remembering(1);
        let mut other = one.new_tab();
        (one.is_frozen, other.is_frozen) = (are_frozen, are_frozen);
        one.win_in(3000);
        other.win_in(2000).begin().lose();
        one.win_in(4000);
        (one.is_frozen, other.is_frozen) = (false, false);
        assert_eq!(
            [one.new_tab().counts(), one.catch_up().counts(), other.catch_up().counts()],
            [[3, 1, 0, 1]; 3]
        );
        assert_eq!(one.history().best_games.len(), 3);
    }
}

#[test]
fn a_game_left_by_a_closed_tab_comes_back_whatever_an_older_tab_did() {
    let mut older = Player::remembering(1);
    let game = older.new_tab().level(Level::Expert).open(CENTRE).open_safe().game().clone();
    assert_eq!(older.send(PlayIntent::NewGame).reload().game(), &game);
}

#[test]
fn a_new_tab_neither_takes_nor_abandons_the_first_tabs_game() {
    let mut player = Player::remembering(1);
    player.win_in(1000).win_in(1000).begin();
    assert_eq!(player.new_tab().send(PlayIntent::NewGame).game().state(), State::Ready);
    assert!(!player.tab_at(Some(SAMPLE)).opened(None).has_last_game());
    assert_eq!((player.win().counts(), player.marks()), ([3, 0, 0, 3], vec![]));
}

#[test]
fn each_reloaded_tab_gets_its_own_game() {
    let mut one = Player::remembering(1);
    let mut other = one.new_tab();
    let ids = [one.begin().session().id(), other.begin().session().id()];
    assert_eq!([one.reload().session().id(), other.reload().session().id()], ids);
}

#[test]
fn resuming_takes_a_game_over_and_the_tab_that_had_it_stops() {
    let mut first = Player::remembering(1);
    let (id, game) = (first.begin().session().id(), first.game().clone());
    let mut second = first.new_tab();
    assert_eq!(second.send(OpeningIntent::SavedGame(id)).game(), &game);
    assert_event!(first.catch_up(), Event::Play(PlayEvent::TakenOver));
    assert_eq!((first.game().state(), first.has_last_game()), (State::Ready, false));
    assert_eq!([second.win().counts(), first.catch_up().counts()], [[1, 0, 0, 1]; 2]);
}

#[test]
fn a_game_that_is_resumed_elsewhere_leaves_the_last_game_slot() {
    let mut first = Player::remembering(1);
    let id = first.begin().session().id();
    first.send(PlayIntent::NewGame).new_tab().send(OpeningIntent::SavedGame(id));
    assert_eq!((first.catch_up().has_last_game(), first.counts()), (false, [0; 4]));
}

#[test]
fn a_result_that_a_late_write_covered_is_written_again() {
    let mut late = Player::remembering(1);
    let id = late.begin().session().id();
    late.is_frozen = true;
    late.new_tab().send(OpeningIntent::SavedGame(id)).win();
    late.open_safe().is_frozen = false;
    assert_eq!(late.catch_up().reload().counts(), [1, 0, 0, 1]);
}

#[test]
fn a_tab_that_hears_late_of_a_reset_removes_no_game_that_was_won_since() {
    let mut player = Player::remembering(1);
    let mut late = player.begin().new_tab();
    player.send(Intent::ResetHistory(BEGINNER)).win();
    drop(player);
    assert_eq!(late.catch_up().reload().counts(), [1, 0, 0, 1]);
}

#[test]
fn switching_on_reaches_every_tab_with_its_games_and_so_do_settings() {
    let mut one = Player::new();
    let mut other = one.win_in(1000).new_tab();
    other.win_in(2000).send(StorageIntent::Remember).switch(Switch::HideClock, true);
    assert!(one.catch_up().model().settings.is_on(Switch::HideClock));
    assert_eq!(one.new_tab().counts(), [2, 0, 0, 2]);
}

#[test]
fn a_failed_attempt_to_switch_on_costs_another_tab_nothing() {
    let mut player = Player::new();
    player.win_in(1000).device().refuses_database = true;
    player.new_tab().send(StorageIntent::Remember);
    assert_eq!((player.catch_up().best_time(), player.model().storage.is_on()), (Some(1000), false));
}

#[test]
fn switching_off_asks_first_then_removes_everything_in_every_tab() {
    let mut player = Player::remembering(1);
    let mut other = player.win_in(1000).new_tab();
    player
        .send(LayerIntent::Open(Dialog::Settings))
        .send(LayerIntent::Open(Dialog::Forget))
        .send(LayerIntent::CloseDialog);
    assert!(player.model().layers.dialog() == Some(Dialog::Settings) && !player.device().is_empty());
    player.send(StorageIntent::Forget).begin();
    assert_event!(other.catch_up(), Event::Storage(StorageEvent::Forgotten { is_elsewhere: true }));
    assert!(other.begin().device().is_empty());
    assert!([player, other].iter().all(|tab| !tab.model().storage.is_on() && tab.best_time().is_none()));
}

#[test]
fn a_tab_that_nobody_touches_takes_no_daily_or_race_and_changes_no_mark() {
    let daily = Player::new().send(OpeningIntent::Daily).address.clone().unwrap();
    for link in [daily, Player::visiting(SAMPLE).win_at_pace(300).result_link()] {
        let mut device = Player::remembering(5);
        let (mut playing, mut idle) =
            (device.tab_at(Some(&link)).opened(None), device.tab_at(Some(&link)).opened(None));
        let id = playing.open_safe().session().id();
        idle.catch_up();
        // This one opens on the game as it stands, and leaves it where it is.
        let mut later = device.tab_at(Some(&link)).opened(None);
        assert_eq!(later.game(), playing.game());
        assert_eq!((playing.catch_up().win().session().id(), playing.marks()), (id, vec![]));
        assert_eq!(
            [idle.catch_up(), later.catch_up()].map(|tab| tab
                .model()
                .journal
                .game(id)
                .unwrap()
                .marks
                .iter()
                .count()),
            [0; 2]
        );
    }
}

#[test]
fn a_press_takes_the_game_to_its_tab() {
    let mut first = Player::remembering(1);
    let link = first.send(OpeningIntent::Daily).open_safe().address.clone();
    let mut second = first.tab_at(link.as_deref()).opened(None);
    assert_eq!(second.open_safe().session().id(), first.session().id());
    assert_event!(first.catch_up(), Event::Play(PlayEvent::TakenOver));
}

#[test]
fn of_two_tabs_on_one_board_the_first_past_the_opening_counts() {
    let mut first = Player::remembering(1);
    let mut second = first.visit(SAMPLE).tab_at(Some(SAMPLE)).opened(None);
    first.open_safe();
    second.open_safe().win();
    assert_eq!((first.win().marks(), second.marks()), (vec![], vec![minesweeper::record::Mark::MinesKnown]));
    assert_eq!((first.counts()[0], first.history().games.len()), (1, 2));
}

#[test]
fn what_was_said_of_remember_goes_when_another_tab_makes_it_untrue() {
    for is_in_settings in [false, true] {
        let mut one = Player::remembering(1);
        let mut other = one.new_tab();
        if is_in_settings {
            one.send(LayerIntent::Open(Dialog::Settings));
        }
        let said = |tab: &mut Player| tab.catch_up().notice().board + &tab.notice().dialog + &tab.spoken();
        other.send(StorageIntent::Forget);
        assert_has!(said(&mut one), "is off");
        other.send(StorageIntent::Remember);
        assert!(!said(&mut one).contains("is off"));
        other.send(StorageIntent::Forget).send(StorageIntent::Remember);
        assert!(!said(&mut one).contains("is off"), "it hears of both at once");
    }
}

#[test]
fn each_tab_keeps_its_own_kind_of_game_and_a_new_tab_takes_the_latest() {
    for switch in [Switch::NoGuessing, Switch::Strict] {
        let mut one = Player::remembering(1);
        let mut other = one.begin().new_tab();
        other.switch(switch, true).switch(Switch::HideClock, true);
        assert!(one.catch_up().model().settings.is_on(Switch::HideClock));
        let is_on = |tab: &mut Player| tab.catch_up().model().settings.is_on(switch);
        assert_eq!([is_on(&mut one), is_on(&mut other), is_on(&mut one.new_tab())], [false, true, true]);
    }
}
