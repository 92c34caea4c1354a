//! New game, Custom, Clear, Sample and Last game.

use minesweeper::app::custom::{CustomForm, Field};
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::{AddressSource, Found, OpeningEvent, OpeningIntent};
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::race::RaceIntent;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::sharing::ShareKind;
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
    let after = player.send(PlayIntent::NewGame).board();
    assert_eq!((after.setup, player.game().state()), (before.setup, State::Ready));
    assert_ne!(after.code, before.code);
}

#[test]
fn the_custom_form_opens_with_the_last_values_played() {
    let mut player = Player::remembering(1);
    player.send(PlayIntent::Deal(form([" 12", "7 ", "20"]).setup().unwrap()));
    let last = player.level(Level::Expert).reload().model().settings.custom().unwrap();
    assert_eq!(CustomForm::of(last), form(["12", "7", "20"]));
}

#[test]
fn clear_restarts_the_same_mines_from_the_full_flood() {
    let mut player = Player::new();
    player.flag(at(4, 5)).open(CENTRE).wait(3000).lose().send(PlayIntent::Clear);
    assert_eq!((player.game(), player.clock()), (Player::under_way().game(), Some(0)));

    let mut unopened = Player::new();
    unopened.flag(CENTRE).send(PlayIntent::Clear);
    assert_eq!((unopened.game(), unopened.board()), (Player::new().game(), Player::new().board()));
}

#[test]
fn the_sample_is_one_fixed_game_under_way() {
    let (mut one, mut other) = (Player::new(), Player::under_way());
    assert_eq!(
        one.send(PlayIntent::Sample).game(),
        other.send(PlayIntent::NewGame).send(PlayIntent::Sample).game()
    );
    assert_eq!((one.game().state(), one.board().setup), (State::Playing, Level::Beginner.setup()));
}

#[test]
fn whatever_replaces_the_board_keeps_the_game_with_its_clock_stopped() {
    let link = Player::new().send(PlayIntent::NewGame).copy(ShareKind::Link);
    for intent in [
        Intent::Play(PlayIntent::NewGame),
        PlayIntent::Clear.into(),
        PlayIntent::Sample.into(),
        PlayIntent::Deal(Level::Expert.setup()).into(),
        OpeningIntent::Daily.into(),
        SettingsIntent::Set(Setting::Switch(Switch::NoGuessing, true)).into(),
        PlayIntent::Deal(Setup::new(6, 6, 6).unwrap()).into(),
        RaceIntent::Paste(link).into(),
    ] {
        let mut player = Player::under_way();
        let before = player.flag(player.hidden_mine()).game().clone();
        player.wait(4000).send(intent).wait(9000).send(PlayIntent::LastGame).wait(9000);
        assert_eq!((player.game(), player.clock()), (&before, Some(4000)));
        assert_eq!(player.flag(player.hidden_mine()).wait(1000).clock(), Some(5000));
    }
}

#[test]
fn an_untouched_board_leaves_the_slot_alone() {
    let mut player = Player::new();
    assert!(
        !player.send(PlayIntent::Sample).send(PlayIntent::Clear).send(PlayIntent::NewGame).has_last_game()
    );
    let flagged = player.flag(CENTRE).game().clone();
    player
        .send(PlayIntent::NewGame)
        .send(PlayIntent::Sample)
        .send(LayerIntent::Open(Dialog::Settings))
        .send(PlayIntent::NewGame);
    assert_eq!(player.send(PlayIntent::LastGame).game(), &flagged);
}

#[test]
fn last_game_swaps_back_even_to_an_untouched_board() {
    let mut player = Player::under_way();
    let fresh = player.level(Level::Expert).board();
    assert_eq!(player.send(PlayIntent::LastGame).send(PlayIntent::LastGame).board(), fresh);
    assert_eq!(player.send(PlayIntent::LastGame).game(), Player::under_way().game());
}

#[test]
fn losing_a_played_game_from_the_slot_is_announced() {
    let mut player = Player::under_way();
    assert!(!player.send(PlayIntent::NewGame).events.contains(&Event::Play(PlayEvent::LastGameDropped)));
    assert_event!(player.open(CENTRE).send(PlayIntent::NewGame), Event::Play(PlayEvent::LastGameDropped));
    assert_has!(player.spoken(), "gone");
    assert_has!(player.notice().board, "gone");
}

#[test]
fn a_code_pasted_with_its_label_opens() {
    let mut player = Player::new();
    player.send(RaceIntent::Paste(" Code: f1b-00000002-018N2".into()));
    assert_eq!(player.session().code(), "f1b-00000002-018N2");
}

#[test]
fn a_flag_that_was_taken_off_again_leaves_the_board_untouched() {
    let mut player = Player::new();
    let expert = player.level(Level::Expert).open(CENTRE).game().clone();
    player.level(Level::Beginner).flag(CENTRE).flag(CENTRE).level(Level::Expert);
    assert_eq!(player.send(PlayIntent::LastGame).game(), &expert);
}

#[test]
fn asking_for_the_board_that_is_under_way_replaces_nothing() {
    for intent in [
        Intent::Opening(OpeningIntent::Daily),
        OpeningIntent::Link(SAMPLE.into(), AddressSource::AddressBar).into(),
        RaceIntent::Paste(SAMPLE.into()).into(),
    ] {
        let mut player = Player::new();
        let game = player.send(intent.clone()).open_safe().wait(1000).game().clone();
        assert!(matches!(
            player.send(intent).events[..],
            [
                Event::Opening(OpeningEvent::Found(_, Found::OnBoard)),
                Event::Opening(OpeningEvent::AlreadyOnBoard)
            ]
        ));
        assert_eq!(
            (player.wait(1000).clock(), player.game(), player.has_last_game()),
            (Some(2000), &game, false)
        );
    }
}
