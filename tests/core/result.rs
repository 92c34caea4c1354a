//! The result's forms, its words and its question, and what the simple screen says.

use minesweeper::app::board_fit::Room;
use minesweeper::app::environment::Device;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::storage::StorageIntent;
use minesweeper::app::text::{Offer, race};
use minesweeper::app::view::ResultForm;

use minesweeper::deal::Kind;

use crate::assert_has;
use crate::support::*;

fn form(player: &Player) -> ResultForm {
    player.view().result.unwrap().form
}

#[test]
fn the_sheet_rises_after_a_won_race_and_on_request_and_a_wide_screen_has_a_card() {
    let mut player = Player::new();
    assert_eq!(form(player.win_in(1000)), ResultForm::Brief);
    assert_eq!(form(player.send(OpeningIntent::Daily).lose()), ResultForm::Brief);
    assert_eq!(form(player.send(OpeningIntent::RaceAFriend).win()), ResultForm::Sheet);
    assert_eq!(form(player.send(LayerIntent::HideResult)), ResultForm::Brief);
    assert_eq!(form(player.win_in(1000).begin().lose()), ResultForm::Brief);
    assert_eq!(form(player.send(LayerIntent::ShowResult)), ResultForm::Sheet);
    assert_eq!(form(player.send(ReviewIntent::Start).send(LayerIntent::CloseTop)), ResultForm::Brief);
    player.send(Intent::Measured(Room { is_wide: true, ..Room::default() })).win_in(1000);
    assert_eq!((form(&player), player.view().is_covered), (ResultForm::Card, false));
}

#[test]
fn a_win_gets_one_true_line() {
    let mut player = Player::remembering(1);
    let praise = |player: &Player| player.view().result.unwrap().praise.replace('\u{a0}', " ");
    assert_eq!(praise(player.win_in(5000)), "Your first Beginner win!");
    assert_eq!(praise(player.win_in(3500)), "New best, by 1.50 s!");
    assert_eq!(praise(player.win_in(4000)), "3 wins in a row!");
    assert_eq!(praise(player.begin().lose()), "");
    let line = praise(player.win_in(4000));
    assert!(["Your best is 3.50 s.", "Won by logic alone."].contains(&line.as_str()), "{line}");
    assert_eq!(praise(Player::new().win_in(5000)), "Your first Beginner win this visit!");
}

#[test]
fn a_win_says_why_it_set_no_best_time_only_where_one_was_expected() {
    let remark = |intent: Intent| Player::new().send(intent).win().view().result.unwrap().remark;
    assert_has!(remark(PlayIntent::Sample.into()), "No best time");
    assert_eq!([OpeningIntent::Daily, OpeningIntent::RaceAFriend].map(|it| remark(it.into())), ["", ""]);
}

#[test]
fn play_again_is_new_game_but_needs_no_guess_after_a_guided_game() {
    assert_eq!(Player::new().win_in(100).send(Intent::PlayAgain).board().kind, Kind::Ordinary);
    let mut newcomer = Player::new();
    assert_eq!(newcomer.send(OpeningIntent::GuidedGame).send(Intent::PlayAgain).board().kind, Kind::NoGuess);
    assert!(!newcomer.view().settings.is_on(Switch::NoGuessing));
}

#[test]
fn space_is_play_again_only_a_second_after_a_mouse_has_ended_a_solo_game() {
    let from = |device, start: Intent| {
        let mut player = Player::new();
        player.presses_with = device;
        player.send(start).wait(500).lose().view().result.unwrap().space_plays_again_at
    };
    assert_eq!(from(Device::Mouse, PlayIntent::Sample.into()), Some(1500));
    assert_eq!(from(Device::Keyboard, PlayIntent::Sample.into()), None);
    assert_eq!(from(Device::Mouse, OpeningIntent::Daily.into()), None);
}

#[test]
fn the_question_about_saving_stands_until_it_is_answered() {
    for answer in [StorageIntent::Remember, StorageIntent::Decline] {
        let mut player = Player::new();
        assert!(player.win_in(1000).begin().lose().later_view().storage.is_unanswered);
        assert!(!player.send(answer).win_in(1000).later_view().storage.is_unanswered);
    }
}

#[test]
fn a_result_has_one_time_which_in_a_race_is_the_race_time() {
    let mut player = Player::new();
    player.begin().wait(2000).open_safe().wait(3000).win();
    assert_eq!(player.view().result.unwrap().millis, 5000);
    let mut friend = Player::visiting(&player.result_link());
    friend.wait(2000).open_safe().wait(4450).win();
    assert_eq!(friend.view().result.unwrap().millis, 4450);
    let (place, margin) = race::place_and_margin(&friend.standing().ranking).unwrap();
    assert_eq!((&*place, &*margin), ("Place 2 of 2", "1.45\u{a0}s behind Panda 50"));
}

#[test]
fn the_verdict_is_spoken_once() {
    let link = Player::new().begin().open_safe().wait(3000).win().result_link();
    let mut friend = Player::visiting(&link);
    let verdict = friend.open_safe().wait(1000).win().spoken();
    assert_eq!(verdict.matches("You beat").count(), 1, "{verdict}");
    friend.wait(10_000).name("Bo").copy(ShareKind::Result);
    friend.send(LayerIntent::HideResult).send(LayerIntent::ShowResult).wait(10_000);
    assert!(!friend.spoken().contains("You beat"), "{}", friend.spoken());
}

#[test]
fn replacing_a_played_game_offers_last_game_until_the_next_move() {
    let mut player = Player::new();
    assert_eq!(player.send(PlayIntent::NewGame).notice().offer, None);
    assert_eq!(player.begin().send(PlayIntent::NewGame).notice().offer, Some(Offer::LastGame));
    assert!(player.take_offer().session().has_moves());
    assert_eq!(player.begin().notice().offer, None);
}

#[test]
fn an_ordinary_board_says_that_it_may_need_a_guess_while_no_guessing_is_on() {
    let link = Player::under_way().copy(ShareKind::Link);
    let mut player = Player::remembering(5);
    assert!(!player.visit(&link).view().game.may_need_guess);
    let mut other = player.new_tab();
    assert!(!other.switch(Switch::NoGuessing, true).view().game.may_need_guess);
    assert!(other.visit(&link).view().game.may_need_guess);
    assert!(!player.catch_up().view().game.may_need_guess, "each tab has its own switch");
}

#[test]
fn a_touch_player_hears_of_no_key() {
    let mut player = Player::under_way();
    player.send(Intent::Measured(Room { has_touch_screen: true, ..Room::default() })).lose();
    player.presses_with = Device::Finger;
    assert_eq!(player.wait(10_000).open(CENTRE).spoken(), "The game is over.");
    player.presses_with = Device::Keyboard;
    assert_has!(player.open(CENTRE).spoken(), "F2");
}

#[test]
fn last_game_has_its_clock_after_a_reload() {
    let mut player = Player::remembering(1);
    player.begin().wait(1000).open_safe().wait(7000).send(PlayIntent::NewGame);
    assert_eq!(player.reload().send(PlayIntent::LastGame).clock(), Some(8000));
}
