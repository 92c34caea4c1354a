//! The clock, Pause and best times.

use minesweeper::app::clock::SteadyTime;
use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::{Effect, Intent, Survey};
use minesweeper::app::settings::Switch;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;

use crate::assert_has;
use crate::support::*;

#[test]
fn the_clock_runs_from_the_first_cell_to_the_end() {
    for end in [Player::win, Player::lose] {
        let mut player = Player::new();
        player.flag(at(0, 0)).wait(5000).flag(at(0, 0));
        assert_eq!((&*player.clock(), player.game().state()), ("0", State::Ready));
        assert_eq!(player.open(CENTRE).wait(2999).clock(), "2");
        assert_eq!(end(&mut player).wait(9000).clock(), "2");
        assert_eq!((player.model.record().millis(), player.model.next_tick()), (2999, None));
    }
}

#[test]
fn on_an_opened_board_the_clock_waits_for_a_press_that_changes_a_cell() {
    let mut player = Player::new();
    assert_eq!(player.send(Intent::Sample).wait(3000).open(CENTRE).wait(3000).clock(), "0");
    assert_eq!(player.flag(player.hidden_mine()).wait(3000).clock(), "3");
}

#[test]
fn the_face_tops_out_but_the_result_does_not() {
    let mut player = Player::under_way();
    assert_eq!(player.wait(1_234_560).win().clock(), "999");
    assert_eq!(player.model.best_time(), "1234.56 s");
}

#[test]
fn sleep_counts_and_a_changed_system_clock_never_runs_backwards() {
    let mut time = SteadyTime::default();
    assert_eq!(time.read(100, 1_000_000), 100);
    assert_eq!(time.read(1100, 1_001_001), 1100);
    assert_eq!(time.read(1200, 1_061_101), 61_200);
    assert_eq!(time.read(1300, 5), 61_300);
    assert_eq!(time.read(1400, 105), 61_400);
}

#[test]
fn the_clock_can_be_precise_or_hidden_until_the_end() {
    let mut player = Player::under_way();
    assert_eq!(player.switch(Switch::PreciseClock, true).wait(1239).clock(), "1.23");
    assert!(player.model.clock_races());
    assert_eq!(player.switch(Switch::HideClock, true).clock(), "–");
    assert!(!player.send(Intent::Read(Survey::Status)).spoken().contains("second"));
    assert_eq!(player.win().clock(), "1.23");
    assert!(!player.model.clock_races());
}

#[test]
fn pause_stops_the_clock_and_hides_the_board() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    player.wait(1000).send(Intent::Pause);
    assert_has!(player.spoken(), "no best time");
    assert!(player.model.looks().iter().all(|look| look.face == Face::Hidden));
    assert_eq!(player.wait(60_000).open_safe().send(Intent::Read(Survey::Row)).spoken(), "Paused.");
    assert_eq!(player.send(Intent::Resume).effects, [Effect::FocusCursor]);
    assert_eq!((&*player.wait(1000).clock(), player.game()), ("2", &before));
}

#[test]
fn a_stopped_clock_cannot_be_paused() {
    let mut player = Player::new();
    assert!(!player.send(Intent::Pause).model.is_paused());
    assert_has!(player.open(CENTRE).win().spoken(), "your best time");
}

#[test]
fn each_level_keeps_its_fastest_win() {
    let mut player = Player::new();
    for (millis, best) in [(5000, "5.00 s"), (7000, "5.00 s"), (3210, "3.21 s")] {
        assert_eq!(player.send(Intent::NewGame).open(CENTRE).wait(millis).win().model.best_time(), best);
    }
    assert_eq!(player.send(Intent::Level(Level::Expert)).model.best_time(), "none");
    assert_eq!(player.send(Intent::Level(Level::Beginner)).model.best_time(), "3.21 s");
}

#[test]
fn a_win_that_does_not_count_says_why() {
    let link = Player::under_way().copy(Intent::CopyLink);
    let custom = |mines: &str| Intent::Custom(CustomForm(["5", "5", mines].map(String::from)));
    for (intents, why) in [
        (vec![Intent::Clear], "cleared"),
        (vec![Intent::Sample], "sample"),
        (vec![Intent::NewGame, Intent::LastGame], "brought back"),
        (vec![Intent::Pause, Intent::Resume], "paused"),
        (vec![Intent::Address(link)], "shared"),
        (vec![custom("10")], "custom"),
        (vec![custom("24")], "first cell"),
    ] {
        let mut player = Player::under_way();
        intents.into_iter().for_each(|intent| _ = player.send(intent));
        if player.game().state() == State::Ready {
            player.open(at(0, 0));
        }
        assert_has!(player.wait(1000).win().model.notice(), why);
        assert_eq!(player.send(Intent::Level(Level::Beginner)).model.best_time(), "none");
    }
}
