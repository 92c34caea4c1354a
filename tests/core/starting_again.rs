//! New game, Custom, Clear, Sample and Last game.

use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::{Dialog, Intent};
use minesweeper::game::State;
use minesweeper::grid::{Level, Setup};

use crate::assert_has;
use crate::support::*;

fn form(figures: [&str; 3]) -> CustomForm {
    CustomForm(figures.map(String::from))
}

#[test]
fn the_page_starts_on_beginner_and_new_game_keeps_the_level() {
    let mut player = Player::new();
    assert_eq!(player.model.board().setup, Level::Beginner.setup());
    let before = player.send(Intent::Level(Level::Expert)).open(CENTRE).model.board();
    let after = player.send(Intent::NewGame).model.board();
    assert_eq!((after.setup, player.game().state()), (before.setup, State::Ready));
    assert_ne!(after.code, before.code);
}

#[test]
fn the_custom_form_shows_the_density_and_warns_above_35_percent() {
    assert_eq!(form(["9", "9", "10"]).density(), "Density: 12.3%");
    assert_eq!(form([" 10 ", "10", "35"]).density(), "Density: 35.0%");
    assert_has!(form(["10", "10", "36"]).density(), "36.0%. Guesses are likely");
}

#[test]
fn a_bad_custom_value_names_its_field_and_range() {
    for (figures, message) in [
        (["4", "9", "9"], "Width must be a whole number from 5 to 50."),
        (["", "9", "9"], "Width must be a whole number from 5 to 50."),
        (["9", "51", "9"], "Height must be a whole number from 5 to 50."),
        (["9", "7.5", "9"], "Height must be a whole number from 5 to 50."),
        (["5", "5", "25"], "Mines must be a whole number from 1 to 24."),
        (["5", "5", "-1"], "Mines must be a whole number from 1 to 24."),
        (["50", "50", "99999999999999999999999"], "Mines must be a whole number from 1 to 999."),
    ] {
        let mut player = Player::under_way();
        player.send(Intent::Open(Dialog::Custom)).send(Intent::Custom(form(figures)));
        assert_eq!(player.model.dialog_notice(), message);
        assert_eq!((player.game(), player.model.has_last_game()), (Player::under_way().game(), false));
    }
}

#[test]
fn the_custom_form_opens_with_the_last_values_played() {
    let mut player = Player::new();
    player.send(Intent::Custom(form([" 12", "7 ", "20"])));
    assert_eq!(player.model.board().setup, Setup::new(12, 7, 20).unwrap());
    assert_eq!(player.send(Intent::Level(Level::Expert)).model.custom_form(), form(["12", "7", "20"]));
}

#[test]
fn clear_restarts_the_same_mines_from_the_full_flood() {
    let mut player = Player::new();
    player.flag(at(4, 5)).open(CENTRE).wait(3000).lose().send(Intent::Clear);
    assert_eq!((player.game(), &*player.clock()), (Player::under_way().game(), "0"));

    let mut unopened = Player::new();
    unopened.flag(CENTRE).send(Intent::Clear);
    assert_eq!(
        (unopened.game(), unopened.model.board()),
        (Player::new().game(), Player::new().model.board())
    );
}

#[test]
fn the_sample_is_one_fixed_game_under_way() {
    let (mut one, mut other) = (Player::new(), Player::under_way());
    assert_eq!(one.send(Intent::Sample).game(), other.send(Intent::NewGame).send(Intent::Sample).game());
    assert_eq!((one.game().state(), one.model.board().setup), (State::Playing, Level::Beginner.setup()));
}

#[test]
fn whatever_replaces_the_board_keeps_the_game_with_its_clock_stopped() {
    let link = Player::new().send(Intent::NewGame).copy(Intent::CopyLink);
    for intent in [
        Intent::NewGame,
        Intent::Clear,
        Intent::Sample,
        Intent::Level(Level::Expert),
        Intent::Custom(form(["6", "6", "6"])),
        Intent::Pasted(link),
    ] {
        let mut player = Player::under_way();
        let before = player.flag(player.hidden_mine()).game().clone();
        player.wait(4000).send(intent).wait(9000).send(Intent::LastGame).wait(9000);
        assert_eq!((player.game(), &*player.clock()), (&before, "4"));
        assert_eq!(player.flag(player.hidden_mine()).wait(1000).clock(), "5");
    }
}

#[test]
fn an_untouched_board_leaves_the_slot_alone() {
    let mut player = Player::new();
    assert!(!player.send(Intent::Sample).send(Intent::Clear).send(Intent::NewGame).model.has_last_game());
    let flagged = player.flag(CENTRE).game().clone();
    player
        .send(Intent::NewGame)
        .send(Intent::Sample)
        .send(Intent::Open(Dialog::Settings))
        .send(Intent::NewGame);
    assert_eq!(player.send(Intent::LastGame).game(), &flagged);
}

#[test]
fn last_game_swaps_back_even_to_an_untouched_board() {
    let mut player = Player::under_way();
    let fresh = player.send(Intent::Level(Level::Expert)).model.board();
    assert_eq!(player.send(Intent::LastGame).send(Intent::LastGame).model.board(), fresh);
    assert_eq!(player.send(Intent::LastGame).game(), Player::under_way().game());
}

#[test]
fn losing_a_played_game_from_the_slot_is_announced() {
    let mut player = Player::under_way();
    assert!(!player.send(Intent::NewGame).spoken().contains("gone"));
    player.open(CENTRE).send(Intent::NewGame);
    assert_has!(player.spoken(), "gone");
    assert_has!(player.model.notice(), "gone");
}

#[test]
fn a_code_pasted_with_its_label_opens() {
    let mut player = Player::new();
    player.send(Intent::Pasted(" Code: f1b-00000002-018N2".into()));
    assert_eq!(player.model.code(), "f1b-00000002-018N2");
}
