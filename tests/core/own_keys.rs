//! Keys that the player has moved, and the volume.

use minesweeper::app::key_choices::KeyChoices;
use minesweeper::app::keys::moving::{self, Answer, Preset};
use minesweeper::app::keys::{self, Key, KeyUse};
use minesweeper::app::language::Language;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::game::Face;

use crate::assert_has;
use crate::fluent::Catalogue;
use crate::keys::press;
use crate::support::*;

fn with_keys(choices: KeyChoices) -> Player {
    let mut player = Player::remembering(1);
    player.open(CENTRE).send(SettingsIntent::SetKeys(choices));
    player
}

#[test]
fn every_action_can_move_and_its_old_key_then_does_nothing() {
    let used = |choices: &KeyChoices, key: &str| {
        let (shift, control) = (key.starts_with("Shift+"), key.starts_with("Ctrl+"));
        let key = Key { name: key.rsplit('+').next().unwrap(), shift, control, ..Key::default() };
        [key.on_grid(choices, CENTRE, false), key.on_page(choices, Player::new().view().game.mode)]
    };
    let defaults = KeyChoices::default();
    for (default, _) in moving::actions() {
        let moved = moving::move_action(&defaults, default, "7").unwrap();
        assert_eq!(used(&moved, "7"), used(&defaults, default));
        assert_ne!(used(&moved, "7"), [KeyUse::LeftToBrowser, KeyUse::LeftToBrowser]);
        assert_eq!(used(&moved, default) == used(&defaults, default), default.starts_with("Arrow"));
        assert_eq!(moving::move_action(&moved, default, default), Ok(defaults.clone()));
    }
}

#[test]
fn the_presets_move_the_cursor_and_have_no_clash() {
    for (preset, keys) in [(Preset::Wasd, ["w", "a", "s", "d"]), (Preset::Hjkl, ["k", "h", "j", "l"])] {
        let choices = preset.choices();
        for (default, _) in moving::actions() {
            assert_eq!(moving::move_action(&choices, default, choices.key(default)), Ok(choices.clone()));
        }
        let mut player = with_keys(choices);
        player.reload();
        assert_eq!(keys.map(|key| press(&mut player, key).cursor()), [at(4, 3), at(3, 3), at(3, 4), CENTRE]);
    }
}

#[test]
fn a_clash_is_named_and_the_two_can_change_keys() {
    let clash = moving::move_action(&KeyChoices::default(), "F", "R").unwrap_err();
    assert_eq!(clash.with, "Read the row");
    let mut player = with_keys(clash.swapped);
    let mine = player.hidden_mine();
    assert_eq!(press(player.flag(mine), "r").game().face(mine), Face::Hidden);
    assert_has!(press(&mut player, "f").spoken(), "Row ");
}

#[test]
fn the_list_and_the_spoken_help_follow_the_choice() {
    let choices = Preset::Hjkl.choices().with("M", "<").with("Enter", "Shift+PageUp");
    assert_has!(press(&mut with_keys(choices.clone()), "t").spoken(), "Press T again");
    assert_has!(keys::help_line(&choices), "K, H, J, L move up, left, down and right. Shift+Page Up opens");
    assert_has!(keys::list_html(&choices), ">K</th><td>Move up<");
    assert_has!(keys::list_html(&choices), ">&lt;</th><td>Nearest number");
}

#[test]
fn every_language_names_the_same_keys() {
    let english = Catalogue::read("en").unwrap();
    assert!(english.0.values().filter(|form| !form.keys.is_empty()).count() > 15);
    for Language { tag, .. } in Language::ALL {
        let catalogue = Catalogue::read(tag).unwrap();
        english.0.iter().for_each(|(id, form)| assert_eq!(catalogue.0[id].keys, form.keys, "{tag} {id}"));
    }
}

#[test]
fn the_browser_and_the_dialog_keep_their_keys() {
    let choice = |name, shift, control| Key { name, shift, control, ..Key::default() }.to_choice();
    for name in ["Tab", "Escape", "Shift", "Dead"] {
        assert_eq!(choice(name, false, false), None);
    }
    let choices = [choice("r", false, true), choice("R", true, false), choice("!", true, false)];
    assert_eq!(choices, [None, Some("Shift+R".into()), Some("!".into())]);
}

#[test]
fn the_volume_sets_how_loud_a_tone_is_and_plays_one() {
    let mut player = Player::new();
    player.switch(Switch::Sound, true);
    let gains =
        [10, 50, 100].map(|it| player.send(SettingsIntent::Set(Setting::VolumePercent(it))).cues[0].gain);
    assert!(gains[0] > 0.0 && gains[0] < gains[1] && gains[1] < gains[2] && gains[2] < 1.0);
}

fn answer(choices: &KeyChoices, name: &str) -> Answer {
    moving::answer(choices, "F", Key { name, ..Key::default() }).unwrap()
}

#[test]
fn backspace_and_delete_restore_the_default_unless_another_action_has_it() {
    let moved = KeyChoices::default().with("F", "X");
    for name in ["Backspace", "Delete"] {
        assert_eq!(answer(&moved, name), Answer::Moved(KeyChoices::default()));
        let refusal = Answer::Refused(
            "F is taken by “Read the row”.".into(),
            Some(KeyChoices::default().with("R", "X")),
        );
        assert_eq!(answer(&moved.clone().with("R", "F"), name), refusal);
    }
}

#[test]
fn the_browsers_function_keys_are_refused_with_a_reason() {
    for name in ["F5", "F11", "F12"] {
        let reason = format!("{name} cannot be used, since the browser needs it.");
        assert_eq!(answer(&KeyChoices::default(), name), Answer::Refused(reason, None));
    }
}

#[test]
fn a_change_is_announced_and_so_are_both_halves_of_a_swap() {
    let before = KeyChoices::default();
    assert_eq!(
        moving::announcement(&before, &before.clone().with("R", "X"), "R"),
        "“Read the row” is now on X."
    );
    assert_eq!(
        moving::announcement(&before, &before.clone().with("R", "S").with("S", "R"), "R"),
        "“Read the row” is now on S. “Read the status” is now on R."
    );
}
