//! Play before the later part of the page has come.

use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent};
use minesweeper::app::model::{Event, Intent, LaterEvent, LaterIntent, LaterStatus};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::view::Mode;

use crate::assert_has;
use crate::support::*;

fn without_later_part(device: &mut Player) -> Player {
    device.tab_at(None).opened_in_part()
}

#[test]
fn a_whole_game_needs_nothing_of_it() {
    let mut player = without_later_part(&mut Player::new());
    player.begin().send(Intent::TogglePause).send(Intent::TogglePause).wait(1500).win();
    let view = player.view();
    assert_eq!((view.result.unwrap().summary.millis, view.later_status), (1500, LaterStatus::Coming));
    assert_eq!(
        player.send(PlayIntent::NewGame).send(PlayIntent::LastGame).view().later_status,
        LaterStatus::Coming
    );
}

#[test]
fn only_the_latest_press_is_done_when_it_comes() {
    let mut player = without_later_part(&mut Player::new());
    player.begin().lose().send(ReviewIntent::Start).send(LayerIntent::Open(Dialog::Keys));
    assert_has!(player.notice().board, "still loading");
    assert_eq!((player.view().game.mode, player.view().dialog), (Mode::Over, None));
    let view = player.receive_later_part().view();
    assert_eq!((view.game.mode, view.dialog), (Mode::Over, Some(Dialog::Keys)));
    assert!(!view.notice.board.contains("still loading"));
}

#[test]
fn a_failure_is_told_once_and_stands_until_the_part_comes() {
    let mut player = without_later_part(&mut Player::new());
    assert_eq!(player.send(LaterIntent::Failed).events, [Event::Later(LaterEvent::Failed)]);
    assert_eq!(player.send(LaterIntent::Failed).events, []);
    assert_eq!(player.begin().send(Intent::OpenHistory).view().later_status, LaterStatus::Failing);
    assert_eq!(player.receive_later_part().view().later_status, LaterStatus::Here);
}

#[test]
fn a_returning_player_keeps_the_board_that_they_began_without_it_and_every_game_is_saved() {
    let mut earlier = Player::remembering(1);
    earlier.win_in(1000).begin();
    let saved = earlier.view().game.code;
    earlier.device().inboxes.clear();
    let mut player = without_later_part(&mut earlier);
    let won = player.win_in(2000).view().game.code;
    assert_eq!(player.receive_later_part().view().game.code, won);
    assert_eq!(player.send(PlayIntent::LastGame).view().game.code, saved);
    assert_eq!(player.reload().history().times, [1000, 2000]);
}

#[test]
fn a_saved_game_takes_a_board_that_is_still_blank() {
    let mut earlier = Player::remembering(1);
    let saved = earlier.begin().view().game.code;
    earlier.device().inboxes.clear();
    assert_eq!(without_later_part(&mut earlier).receive_later_part().view().game.code, saved);
}

#[test]
fn a_hint_and_the_reason_for_a_loss_come_when_the_later_part_does() {
    let early = || Player::new().tab_at(Some(SAMPLE)).opened_in_part();
    assert_has!(early().hint().receive_later_part().spoken(), "Look at");
    let mut lost = early();
    assert_eq!(lost.open(at(3, 2)).spoken(), "You lost: mine at row 3, column 4.");
    assert_has!(lost.receive_later_part().later_view().verdict, "could have been worked out");
}
