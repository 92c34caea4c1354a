//! New game, Custom, Clear, Sample and Last game.

use minesweeper::app::custom::{self, CustomForm, Field};
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::event::{Decline, Event};
use minesweeper::app::intent::Intent;
use minesweeper::app::play::Source;
use minesweeper::app::settings::{Setting, Switch};
use minesweeper::app::share::ShareKind;
use minesweeper::game::State;
use minesweeper::grid::{Level, Setup};

use crate::support::*;
use crate::{assert_event, assert_has};

fn form(figures: [&str; 3]) -> CustomForm {
    let mut form = CustomForm::of(Level::Beginner.setup());
    Field::ALL.into_iter().zip(figures).for_each(|(field, text)| form.set(field, text.into()));
    form
}

#[test]
fn the_page_starts_on_beginner_and_new_game_keeps_the_level() {
    let mut player = Player::new();
    assert_eq!(player.board().setup, Level::Beginner.setup());
    let before = player.level(Level::Expert).open(CENTRE).board();
    let after = player.send(Intent::NewGame).board();
    assert_eq!((after.setup, player.game().state()), (before.setup, State::Ready));
    assert_ne!(after.code, before.code);
}

#[test]
fn the_custom_form_shows_the_density_and_warns_above_35_percent() {
    for (figures, density, warns) in
        [(["9", "9", "10"], 123, false), ([" 10 ", "10", "35"], 350, false), (["10", "10", "36"], 360, true)]
    {
        let setup = form(figures).setup().unwrap();
        assert_eq!((custom::density(setup), custom::guesses_are_likely(setup)), (density, warns));
    }
}

#[test]
fn a_bad_custom_value_names_its_field_and_range() {
    for (figures, field, range) in [
        (["4", "9", "9"], Field::Width, 5..=50),
        (["", "9", "9"], Field::Width, 5..=50),
        (["9", "51", "9"], Field::Height, 5..=50),
        (["9", "7.5", "9"], Field::Height, 5..=50),
        (["5", "5", "25"], Field::Mines, 1..=24),
        (["5", "5", "99"], Field::Mines, 1..=24),
        (["5", "5", "-1"], Field::Mines, 1..=24),
        (["50", "50", "99999999999999999999999"], Field::Mines, 1..=999),
    ] {
        let mut form = form(figures);
        assert_eq!((form.setup().map_err(Field::of), form.range(field)), (Err(field), range));
        form.set(field, "9".into());
        assert!(form.setup().is_ok());
    }
}

#[test]
fn the_custom_form_opens_with_the_last_values_played() {
    let mut player = Player::remembering(1);
    player.send(Intent::Deal(form([" 12", "7 ", "20"]).setup().unwrap()));
    let last = player.level(Level::Expert).reload().model.settings().custom().unwrap();
    assert_eq!(CustomForm::of(last), form(["12", "7", "20"]));
}

#[test]
fn clear_restarts_the_same_mines_from_the_full_flood() {
    let mut player = Player::new();
    player.flag(at(4, 5)).open(CENTRE).wait(3000).lose().send(Intent::Clear);
    assert_eq!((player.game(), player.clock()), (Player::under_way().game(), Some(0)));

    let mut unopened = Player::new();
    unopened.flag(CENTRE).send(Intent::Clear);
    assert_eq!((unopened.game(), unopened.board()), (Player::new().game(), Player::new().board()));
}

#[test]
fn the_sample_is_one_fixed_game_under_way() {
    let (mut one, mut other) = (Player::new(), Player::under_way());
    assert_eq!(one.send(Intent::Sample).game(), other.send(Intent::NewGame).send(Intent::Sample).game());
    assert_eq!((one.game().state(), one.board().setup), (State::Playing, Level::Beginner.setup()));
}

#[test]
fn whatever_replaces_the_board_keeps_the_game_with_its_clock_stopped() {
    let link = Player::new().send(Intent::NewGame).copy(ShareKind::Link);
    for intent in [
        Intent::NewGame,
        Intent::Clear,
        Intent::Sample,
        Intent::Deal(Level::Expert.setup()),
        Intent::Daily,
        Intent::Set(Setting::Switch(Switch::NoGuessing, true)),
        Intent::Deal(Setup::new(6, 6, 6).unwrap()),
        Intent::OpenLink(link, Source::CodeField),
    ] {
        let mut player = Player::under_way();
        let before = player.flag(player.hidden_mine()).game().clone();
        player.wait(4000).send(intent).wait(9000).send(Intent::LastGame).wait(9000);
        assert_eq!((player.game(), player.clock()), (&before, Some(4000)));
        assert_eq!(player.flag(player.hidden_mine()).wait(1000).clock(), Some(5000));
    }
}

#[test]
fn an_untouched_board_leaves_the_slot_alone() {
    let mut player = Player::new();
    assert!(!player.send(Intent::Sample).send(Intent::Clear).send(Intent::NewGame).has_last_game());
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
    let fresh = player.level(Level::Expert).board();
    assert_eq!(player.send(Intent::LastGame).send(Intent::LastGame).board(), fresh);
    assert_eq!(player.send(Intent::LastGame).game(), Player::under_way().game());
}

#[test]
fn losing_a_played_game_from_the_slot_is_announced() {
    let mut player = Player::under_way();
    assert!(!player.send(Intent::NewGame).events.contains(&Event::LastGameDropped));
    assert_event!(player.open(CENTRE).send(Intent::NewGame), Event::LastGameDropped);
    assert_has!(player.spoken(), "gone");
    assert_has!(player.notice().board, "gone");
}

#[test]
fn a_code_pasted_with_its_label_opens() {
    let mut player = Player::new();
    player.send(Intent::OpenLink(" Code: f1b-00000002-018N2".into(), Source::CodeField));
    assert_eq!(player.session().code(), "f1b-00000002-018N2");
}

#[test]
fn a_flag_that_was_taken_off_again_leaves_the_board_untouched() {
    let mut player = Player::new();
    let expert = player.level(Level::Expert).open(CENTRE).game().clone();
    player.level(Level::Beginner).flag(CENTRE).flag(CENTRE).level(Level::Expert);
    assert_eq!(player.send(Intent::LastGame).game(), &expert);
}

#[test]
fn asking_for_the_board_that_is_under_way_replaces_nothing() {
    for intent in [
        Intent::Daily,
        Intent::OpenLink(SAMPLE.into(), Source::AddressBar),
        Intent::OpenLink(SAMPLE.into(), Source::CodeField),
    ] {
        let mut player = Player::new();
        let game = player.send(intent.clone()).open_safe().wait(1000).game().clone();
        assert_eq!(player.send(intent).events, [Event::Declined(Decline::AlreadyOnBoard)]);
        assert_eq!(
            (player.wait(1000).clock(), player.game(), player.has_last_game()),
            (Some(2000), &game, false)
        );
    }
}
