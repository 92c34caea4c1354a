//! The clock, Pause and best times.

use minesweeper::app::cursor::{CursorEvent, CursorIntent, ReadRequest, Reading};
use minesweeper::app::model::{Command, Event, Intent};
use minesweeper::app::opening::{AddressSource, OpeningIntent};
use minesweeper::app::output::FocusTarget;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::ShareKind;
use minesweeper::game::{Face, State};
use minesweeper::grid::{Level, Setup};
use minesweeper::record::Mark;

use crate::assert_event;
use crate::support::*;

#[test]
fn the_clock_runs_from_the_first_cell_to_the_end() {
    for end in [Player::win, Player::lose] {
        let mut player = Player::new();
        player.flag(at(0, 0)).wait(5000).flag(at(0, 0));
        assert_eq!((player.clock(), player.game().state()), (Some(0), State::Ready));
        assert_eq!(player.open(CENTRE).wait(2999).clock(), Some(2999));
        assert_eq!(end(&mut player).wait(9000).clock(), Some(2999));
        assert_eq!((player.session().record().millis(), player.next_tick()), (2999, None));
    }
}

#[test]
fn on_an_opened_board_the_clock_waits_for_a_press_that_changes_a_cell() {
    let mut player = Player::new();
    assert_eq!(player.send(PlayIntent::Sample).wait(3000).open(CENTRE).wait(3000).clock(), Some(0));
    assert_eq!(player.flag(player.hidden_mine()).wait(3000).clock(), Some(3000));
}

#[test]
fn the_measured_time_does_not_top_out() {
    let mut player = Player::under_way();
    assert_eq!(player.wait(1_234_560).win().clock(), Some(1_234_560));
    assert_eq!(player.best_time(), Some(1_234_560));
}

#[test]
fn the_clock_can_be_hidden_until_the_end() {
    let mut player = Player::under_way();
    assert_eq!(player.wait(1239).clock(), Some(1239));
    assert_eq!(player.switch(Switch::HideClock, true).clock(), None);
    assert_event!(
        player.send(CursorIntent::Read(ReadRequest::Status)),
        Event::Cursor(CursorEvent::Read(Reading::Status { millis: None, .. }))
    );
    assert_eq!(player.win().clock(), Some(1239));
}

#[test]
fn pause_stops_the_clock_and_hides_the_board() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    player.wait(1000).send(Intent::TogglePause);
    assert_eq!(player.marks(), [Mark::Paused]);
    assert!(player.model().cells().iter().all(|look| look.face == Face::Hidden));
    assert_eq!(
        player.wait(60_000).open_safe().send(CursorIntent::Read(ReadRequest::Row)).events,
        [Event::Play(PlayEvent::StillPaused)]
    );
    assert_eq!(player.send(Intent::TogglePause).commands, [Command::Focus(FocusTarget::FocusCursor)]);
    assert_eq!((player.wait(1000).clock(), player.game()), (Some(2000), &before));
}

#[test]
fn a_stopped_clock_cannot_be_paused() {
    let mut player = Player::new();
    assert!(!player.send(Intent::TogglePause).model().is_paused());
    assert_eq!(player.open(CENTRE).win().credit(), Credit::Best);
}

#[test]
fn each_level_keeps_its_fastest_win() {
    let mut player = Player::new();
    for (millis, best) in [(5000, Some(5000)), (7000, Some(5000)), (3210, Some(3210))] {
        assert_eq!(player.send(PlayIntent::NewGame).open(CENTRE).wait(millis).win().best_time(), best);
    }
    assert_eq!(player.level(Level::Expert).best_time(), None);
    assert_eq!(player.level(Level::Beginner).best_time(), Some(3210));
}

#[test]
fn a_win_that_does_not_count_says_why() {
    let link = Player::seeded(2).open(CENTRE).copy(ShareKind::Link);
    let custom = |mines| PlayIntent::Deal(Setup::new(5, 5, mines).unwrap());
    for (intents, why) in [
        (vec![PlayIntent::Clear.into()], Uncounted::Cleared),
        (vec![PlayIntent::Sample.into()], Uncounted::Sample),
        (vec![PlayIntent::NewGame.into(), PlayIntent::LastGame.into()], Uncounted::Mark(Mark::BroughtBack)),
        (vec![Intent::TogglePause, Intent::TogglePause], Uncounted::Mark(Mark::Paused)),
        (vec![OpeningIntent::Link(link, AddressSource::AddressBar).into()], Uncounted::Shared),
        (vec![custom(10).into()], Uncounted::CustomSize),
        (vec![custom(24).into()], Uncounted::FirstCell),
    ] {
        let mut player = Player::under_way();
        intents.into_iter().for_each(|intent| _ = player.send(intent));
        if player.game().state() == State::Ready {
            player.open(at(0, 0));
        }
        assert_eq!(player.win_at_pace(100).credit(), Credit::Uncounted(why));
        assert_eq!(player.level(Level::Beginner).best_time(), None);
    }
}

#[test]
fn a_fresh_board_stays_fresh_through_clear_and_last_game_until_a_cell_is_opened() {
    for intents in [
        vec![PlayIntent::Clear],
        vec![PlayIntent::NewGame, PlayIntent::LastGame],
        vec![PlayIntent::Clear, PlayIntent::LastGame],
    ] {
        let mut player = Player::new();
        player.flag(at(0, 0));
        intents.into_iter().for_each(|intent| _ = player.send(intent));
        if player.game().face(at(0, 0)) == Face::Flag {
            player.flag(at(0, 0));
        }
        assert_eq!(player.open(CENTRE).wait(1000).win().credit(), Credit::Best);
    }
}
