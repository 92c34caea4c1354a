//! What a tab keeps with Remember off, and the board that waits for it.

use minesweeper::app::board_fit::Room;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent};
use minesweeper::app::model::{Command, Intent, LaterIntent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::game::State;
use minesweeper::grid::Level;
use minesweeper::record::Mark;

use crate::assert_has;
use crate::support::*;

fn friends_link() -> String {
    Player::visiting(SAMPLE).name("Ann").win_at_pace(300).result_link()
}

#[test]
fn a_reload_brings_back_the_game_its_time_last_game_and_the_settings() {
    let mut player = Player::under_way();
    let last = player.name("Bo").game().clone();
    player.level(Level::Expert).open(CENTRE).open_safe().switch(Switch::PreciseClock, true);
    let game = player.flag(player.hidden_mine()).wait(7000).game().clone();
    for _ in 0..2 {
        assert_eq!((player.reload().game().clone(), player.clock()), (game.clone(), Some(7000)));
    }
    assert!(player.view().settings.is_on(Switch::PreciseClock) && player.device().is_empty());
    assert_eq!(player.win().credit(), Credit::Uncounted(Uncounted::Mark(Mark::BroughtBack)));
    assert_eq!(player.send(PlayIntent::LastGame).game(), &last);
}

#[test]
fn a_hint_a_loss_and_a_watched_ghost_are_kept_at_once() {
    let at_link = || Player::seeded(5).tap_link(&friends_link());
    assert!(at_link().open_safe().hint().reload().marks().contains(&Mark::Hinted));
    assert_eq!(at_link().open_safe().lose().reload().game().state(), State::Lost);
    for moves in 0..2 {
        let mut player = at_link();
        (0..moves).for_each(|_| _ = player.open_safe());
        player.send(ReviewIntent::WatchGhostAnyway).reload().win_at_pace(10);
        assert_has!(player.copy(ShareKind::Result), "mines known");
    }
}

#[test]
fn a_solo_win_that_comes_back_sets_no_best_time_and_its_mines_are_known() {
    let mut player = Player::new();
    assert_eq!(player.win_in(3000).reload().game().state(), State::Won);
    assert_eq!((player.best_time(), player.view().result.unwrap().credit), (None, Credit::Slower));
    assert!(player.send(PlayIntent::Clear).marks().contains(&Mark::MinesKnown));
}

#[test]
fn the_entry_is_written_at_most_twice_a_second_and_never_for_an_untouched_page() {
    assert_eq!(Player::new().wait(1000).history_state, "");
    assert_eq!(Player::new().tap_link(&friends_link()).wait(1000).history_state, "");
    let mut player = Player::under_way();
    let (mine, mut writes) = (player.hidden_mine(), 0);
    let count =
        |player: &Player| player.commands.iter().filter(|it| matches!(it, Command::KeepInTab(_))).count();
    for _ in 0..100 {
        writes += count(player.flag(mine)) + count(player.wait(100));
    }
    assert_eq!(writes, 20);
}

#[test]
fn an_entry_of_release_1_2_opens() {
    let mut player = Player::seeded(5).tap_link(&friends_link());
    player.name("Bo").win_at_pace(100).wait(500);
    let entry: serde_json::Value = serde_json::from_str(&player.history_state).unwrap();
    let old = serde_json::json!({ "name": "Bo", "games": entry["games"], "on_board": entry["on_board"] });
    player.history_state = old.to_string();
    assert_eq!(player.reload().table(), ["Bo*", "Ann"]);
    assert_eq!(player.view().settings.name().as_str(), "Bo");
}

#[test]
fn the_board_takes_no_press_while_it_waits_and_then_says_for_what() {
    let mut player = Player::under_way();
    let game = player.wait(500).game().clone();
    assert_eq!(player.reload_in_part().open(CENTRE).game().state(), State::Ready);
    assert_eq!(player.notice().board, "Loading your game…");
    assert_has!(player.send(LaterIntent::Failed).notice().board, "the rest of the page");
    assert_eq!(player.take_offer().commands, [Command::Reload]);
    assert_eq!(player.reload_in_part().receive_later_part().game(), &game);

    let mut player = Player::remembering(1);
    let daily = player.send(OpeningIntent::Daily).open_safe().session().id();
    player.reload_in_part().slow_database().receive_later_part().wait(4000);
    assert_has!(player.notice().board, "storage has not answered");
    assert_eq!(player.send(OpeningIntent::Daily).finish_database().session().id(), daily);
}

#[test]
fn a_player_who_will_not_wait_keeps_their_controls_until_the_game_ends_and_loses_no_win() {
    let mut player = Player::remembering(1);
    player.switch(Switch::TapToFlag, true).reload_in_part().begin().receive_later_part();
    assert!(!player.view().game.tap_to_flag && player.win().view().game.tap_to_flag);
    assert_eq!(player.reload_in_part().win_in(900).credit(), Credit::Slower);
    assert_eq!(player.reload().counts()[0], 2);
}

#[test]
fn a_press_that_waits_is_dropped_by_the_next() {
    let early = || Player::new().tab_at(None).opened_in_part();
    for press in [
        Intent::Hint(HintRequest::Button),
        SharingIntent::Copy(ShareKind::Result).into(),
        OpeningIntent::GuidedGame.into(),
    ] {
        let mut player = early();
        let game = player.begin().send(press).begin().session().id();
        player.receive_later_part();
        assert_eq!((player.session().id(), player.marks(), player.clipboard.as_str()), (game, vec![], ""));
    }
    let key = Intent::Hint(HintRequest::Key);
    assert_eq!(early().begin().send(key.clone()).send(key).receive_later_part().marks(), []);
}

#[test]
fn a_game_that_has_left_the_board_still_gets_its_table_and_its_ghost() {
    let mut player = Player::new().tab_at(Some(&friends_link())).opened_in_part();
    player.open_safe().send(PlayIntent::NewGame).receive_later_part().send(PlayIntent::LastGame);
    assert!(player.table() == ["Ann"] && player.ghost().is_some());
}

#[test]
fn on_a_touch_screen_the_first_back_of_a_game_stays_and_the_second_is_let_go() {
    let mut player = Player::new();
    player.send(Intent::Measured(Room {
        width: 400,
        height: 400,
        has_touch_screen: true,
        ..Room::default()
    }));
    assert_eq!(player.view().guards_back, Some(false));
    player.open(CENTRE).send(LayerIntent::Open(Dialog::More)).send(Intent::Back);
    assert_eq!((player.dialog(), player.view().guards_back), (None, Some(true)));
    assert_has!(player.send(Intent::Back).notice().board, "once more");
    assert_eq!(player.view().guards_back, Some(false));
    assert_eq!(player.send(Intent::TogglePause).view().guards_back, Some(true));
    assert_eq!(
        player.send(Intent::TogglePause).win().send(LayerIntent::HideResult).view().guards_back,
        Some(false)
    );
}
