//! What taps and holds do under each setting.

use minesweeper::app::gesture::{Gesture, NoChange};
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Command, Event, Intent};
use minesweeper::app::output::FocusTarget;
use minesweeper::app::play::PlayEvent;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::game::{Face, Refusal};

use crate::assert_event;
use crate::support::*;

#[test]
fn tap_to_flag_swaps_the_tap_and_the_hold_but_not_the_keys() {
    for (taps_flag, gesture, opens) in [
        (false, Gesture::Tap, true),
        (false, Gesture::Hold, false),
        (true, Gesture::Tap, false),
        (true, Gesture::Hold, true),
        (true, Gesture::Open, true),
    ] {
        let mut player = Player::visiting(SAMPLE);
        player.switch(Switch::TapToFlag, taps_flag).send(Intent::Press(gesture, at(3, 1)));
        assert_eq!(player.game().face(at(3, 1)), if opens { Face::Open(3) } else { Face::Flag });
    }
}

#[test]
fn the_flagging_gesture_is_no_press_on_a_number_nor_a_chord_on_a_hidden_cell() {
    let mut player = Player::under_way();
    player
        .send(Intent::Press(Gesture::Chord, player.hidden_safe()))
        .send(Intent::Press(Gesture::Hold, CENTRE));
    player.switch(Switch::TapToFlag, true).send(Intent::Press(Gesture::Tap, CENTRE));
    assert_eq!(player.events, [Event::Play(PlayEvent::Unchanged(NoChange::HoldToChord))]);
    assert_eq!(player.session().record().presses.len(), 1);
}

#[test]
fn asking_overrides_tap_to_flag_and_answers_once_the_dialog_is_gone() {
    let mut player = Player::new();
    player
        .switch(Switch::TapToFlag, true)
        .send(SettingsIntent::TouchReaderMode)
        .send(Intent::Press(Gesture::Tap, CENTRE));
    assert!(player.model().settings.is_on(Switch::Coordinates));
    assert_eq!(
        (player.model().layers.dialog(), player.game().face(CENTRE)),
        (Some(Dialog::Ask), Face::Hidden)
    );
    player.flag(CENTRE);
    assert_eq!(
        (player.model().layers.dialog(), &player.commands),
        (None, &vec![Command::Focus(FocusTarget::FocusCursor)])
    );
    assert!(!player.spoken().contains("Flagged"));
    assert_eq!(player.wait(300).spoken(), "Flagged, 9 mines left");
}

#[test]
fn the_hold_time_stays_in_its_range() {
    let mut player = Player::new();
    assert_eq!(player.model().settings.hold_millis(), 350);
    assert_eq!(player.send(SettingsIntent::Set(Setting::HoldMillis(5))).model().settings.hold_millis(), 150);
    assert_eq!(
        player.send(SettingsIntent::Set(Setting::HoldMillis(5000))).model().settings.hold_millis(),
        600
    );
}

#[test]
fn a_refused_press_is_shown_as_well_as_spoken() {
    let mut player = Player::visiting(SAMPLE);
    assert_event!(
        player.open(at(3, 3)),
        Event::Play(PlayEvent::Unchanged(NoChange::Rules(Refusal::FlagCount { needs: 2, has: 0 })))
    );
    assert_eq!(player.notice().board, player.spoken());
}
