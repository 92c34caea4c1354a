//! Waiting for the worker: cancelling, failure and trying again.

use minesweeper::app::coach::CoachEvent;
use minesweeper::app::jobs::{JobEvent, WorkerCommand};
use minesweeper::app::model::{Command, Event};
use minesweeper::app::opening::{OpeningEvent, OpeningIntent};
use minesweeper::app::output::JobKind;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::session::{Credit, Origin};
use minesweeper::app::settings::Switch;
use minesweeper::game::State;
use minesweeper::grid::Level;
use minesweeper::link;

use crate::assert_event;
use crate::support::*;

#[test]
fn new_game_drops_a_deal_and_its_late_answer() {
    let mut player = Player::new();
    player
        .custom([9, 9, 11])
        .switch(Switch::NoGuessing, true)
        .slow_worker()
        .open(CENTRE)
        .send(PlayIntent::NewGame);
    assert_eq!(player.model().jobs.awaited(), None);
    assert_eq!(player.finish_work().game().state(), State::Ready);
}

#[test]
fn unwanted_work_that_takes_long_is_ended_and_the_next_job_goes_out() {
    let mut player = Player::under_way();
    player.slow_worker().hint().open_safe().visit(&slow_link());
    assert!(player.wait(500).commands.contains(&Command::Worker(WorkerCommand::Cancel)));
    assert_eq!(player.finish_work().session().kind().origin, Origin::Shared);
}

#[test]
fn a_worker_that_fails_leaves_the_game_and_its_best_time() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    assert_event!(
        player.slow_worker().visit(&slow_link()).fail_work(),
        Event::Job(JobEvent::Failed(JobKind::Deal))
    );
    assert!(player.game() == &before && player.model().takes_moves());
    assert_event!(player.slow_worker().hint().fail_work(), Event::Job(JobEvent::Failed(JobKind::Hint)));
    assert_eq!(player.wait(1000).win().credit(), Credit::Best);
}

#[test]
fn whatever_failed_can_be_tried_again() {
    let mut player = Player::under_way();
    assert_event!(
        player.slow_worker().hint().fail_work().take_offer(),
        Event::Coach(CoachEvent::HintShown { .. })
    );
    player.slow_worker().visit(&slow_link()).fail_work().take_offer();
    assert_eq!(player.session().kind().origin, Origin::Shared);
    player
        .custom([9, 9, 11])
        .switch(Switch::NoGuessing, true)
        .slow_worker()
        .open(CENTRE)
        .fail_work()
        .take_offer();
    assert_eq!(player.session().first(), Some(CENTRE));
}

#[test]
fn the_game_goes_on_while_a_board_is_awaited_and_is_not_replaced_under_the_player() {
    let mut player = Player::under_way();
    assert_event!(player.slow_worker().visit(&slow_link()).open_safe(), Event::Play(PlayEvent::Moved(_)));
    let game = player.game().clone();
    assert_event!(player.finish_work(), Event::Opening(OpeningEvent::BoardReady(_)));
    assert_eq!(player.game(), &game);
    assert_eq!(player.take_offer().session().kind().origin, Origin::Shared);
    assert_eq!(player.send(PlayIntent::LastGame).game(), &game);
}

#[test]
fn asking_twice_for_a_board_asks_the_solver_once() {
    let mut player = Player::new();
    assert_eq!(player.slow_worker().visit(&slow_link()).wait(2000).visit(&slow_link()).commands, []);
    assert_eq!(player.finish_work().session().kind().origin, Origin::Shared);
}

#[test]
fn a_page_that_opens_on_a_no_guess_link_takes_no_press_until_that_board_has_come() {
    let code = Player::new().visit(&slow_link()).session().code();
    let mut tab = Player::new().tab_at(Some(&code));
    tab.slow_worker();
    let mut tab = tab.opened(None);
    assert_eq!(tab.board().setup, link::parse(&code).unwrap().board.setup);
    assert_eq!(tab.open(CENTRE).fail_work().open(CENTRE).game().state(), State::Ready);
    assert_eq!(tab.take_offer().session().code(), code);
}

#[test]
fn every_loss_is_judged_for_history_though_the_player_has_moved_on() {
    let mut player = Player::under_way();
    player.slow_worker().lose().begin().lose().send(PlayIntent::NewGame).wait(5000);
    let history = player.finish_work().history();
    assert_eq!(history.mistakes + history.guesses, 2);
}

#[test]
fn the_daily_and_the_levels_need_no_solver() {
    let mut player = Player::new();
    assert_eq!(player.slow_worker().send(OpeningIntent::Daily).game().state(), State::Playing);
    player.switch(Switch::NoGuessing, true).level(Level::Expert).open(CENTRE);
    assert_eq!((player.game().state(), player.work.is_some()), (State::Playing, false));
}
