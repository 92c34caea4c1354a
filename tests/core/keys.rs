use minesweeper::app::cursor::{CursorEvent, CursorIntent, CursorMove, Direction, Edge};
use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::play::PlayIntent;
use minesweeper::game::Face;

use crate::support::*;

/// Presses a key written as in "Ctrl+Home".
pub fn press<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    let name = keys.rsplit('+').next().unwrap();
    let key = Key { name, shift: keys.contains("Shift+"), control: keys.contains("Ctrl+"), ..Key::default() };
    let choices = player.model().settings.keys();
    let used = match key.on_grid(choices, player.cursor(), false) {
        KeyUse::LeftToBrowser => key.on_page(choices, player.view().game.mode),
        used => used,
    };
    let KeyUse::Acts(intent) = used else { panic!("{keys} does nothing") };
    player.send(intent)
}

#[test]
fn keys_move_the_cursor_and_name_the_edge_that_stops_them() {
    for (key, end, edge) in [
        ("Home", at(0, 4), Edge::Side(Direction::Left)),
        ("End", at(8, 4), Edge::Side(Direction::Right)),
        ("PageUp", at(4, 0), Edge::Side(Direction::Up)),
        ("PageDown", at(4, 8), Edge::Side(Direction::Down)),
        ("Ctrl+Home", at(0, 0), Edge::FirstCell),
        ("Ctrl+End", at(8, 8), Edge::LastCell),
    ] {
        let mut player = Player::under_way();
        assert_eq!(press(&mut player, key).cursor(), end);
        assert_eq!(press(&mut player, key).events, [Event::Cursor(CursorEvent::ReachedEdge(edge))]);
    }
    let mut player = Player::new();
    assert_eq!(
        press(&mut player, "ArrowUp").events,
        [Event::Cursor(CursorEvent::ReachedEdge(Edge::Side(Direction::Up)))]
    );
    let steps =
        ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"].map(|key| press(&mut player, key).cursor());
    assert_eq!(steps, [at(0, 1), at(1, 1), at(1, 0), at(0, 0)]);
}

#[test]
fn letters_act_in_either_case_on_the_focused_cell() {
    let mut player = Player::new();
    player.send(CursorIntent::Focused(CENTRE));
    assert_eq!(press(&mut player, "f").game().face(CENTRE), Face::Flag);
    assert_eq!(press(&mut player, "Shift+F").game().face(CENTRE), Face::Hidden);
    assert_eq!(press(&mut player, " ").game().face(CENTRE), Face::Open(0));
    assert!(press(&mut player, "P").model().is_paused());
    assert_eq!(press(&mut player, "Shift+?").model().layers.dialog(), Some(Dialog::Keys));
}

#[test]
fn the_browser_keeps_its_shortcuts_and_a_held_key_acts_once() {
    for name in ["f", "r", "s", "p", "n", "a", "Enter"] {
        assert_eq!(
            Key { name, control: true, ..Key::default() }.on_grid(&Default::default(), CENTRE, false),
            KeyUse::LeftToBrowser
        );
        assert_eq!(
            Key { name, alt_or_meta: true, ..Key::default() }.on_grid(&Default::default(), CENTRE, false),
            KeyUse::LeftToBrowser
        );
    }
    for name in ["Enter", " ", "f"] {
        assert_eq!(
            Key { name, is_repeat: true, ..Key::default() }.on_grid(&Default::default(), CENTRE, false),
            KeyUse::Swallowed
        );
    }
}

#[test]
fn n_walks_the_unfinished_numbers_both_ways_and_else_the_hidden_cells() {
    let mut player = Player::under_way();
    let game = player.game().clone();
    let is_unfinished = |&cell: &_| {
        game.face(cell).is_open() && game.size().neighbours(cell).any(|near| game.face(near) == Face::Hidden)
    };
    let numbers: Vec<_> = game.size().cells().filter(is_unfinished).collect();
    player.send(CursorIntent::Focused(*numbers.last().unwrap()));
    let walked: Vec<_> = numbers.iter().map(|_| press(&mut player, "n").cursor()).collect();
    assert_eq!(walked, numbers);
    assert_eq!(press(&mut player, "Shift+N").cursor(), numbers[numbers.len() - 2]);

    assert_eq!(
        press(Player::new().flag(at(1, 0)).send(CursorIntent::Focused(at(0, 0))), "n").cursor(),
        at(2, 0)
    );
}

#[test]
fn on_a_layout_with_no_latin_letters_the_place_of_a_key_decides() {
    let used = |name, code| Key { name, code, ..Key::default() }.on_grid(&Default::default(), CENTRE, false);
    for (foreign, code, latin) in [
        ("а", "KeyF", "f"),
        ("Ф", "KeyA", "a"),
        ("ρ", "KeyR", "r"),
        ("س", "KeyS", "s"),
        ("т", "KeyN", "n"),
        ("з", "KeyP", "p"),
        ("Process", "KeyH", "h"),
        ("f", "KeyY", "f"),
    ] {
        assert!(matches!(used(foreign, code), KeyUse::Acts(_)), "{foreign}");
        assert_eq!(used(foreign, code), used(latin, ""));
    }
    assert_eq!(used("u", "KeyF"), KeyUse::LeftToBrowser);
}

#[test]
fn on_a_turned_board_the_arrows_follow_the_screen() {
    for (name, direction) in [
        ("ArrowUp", Direction::Left),
        ("ArrowDown", Direction::Right),
        ("ArrowLeft", Direction::Up),
        ("ArrowRight", Direction::Down),
    ] {
        let used = Key { name, ..Key::default() }.on_grid(&Default::default(), CENTRE, true);
        assert_eq!(used, KeyUse::Acts(CursorIntent::Go(CursorMove::Step(direction)).into()));
    }
}

#[test]
fn off_the_grid_f2_deals_and_p_only_resumes() {
    let mut player = Player::under_way();
    let used = |name, player: &Player| {
        Key { name, ..Key::default() }.on_page(&Default::default(), player.view().game.mode)
    };
    assert_eq!(
        (used("F2", &player), used("p", &player)),
        (KeyUse::Acts(PlayIntent::NewGame.into()), KeyUse::LeftToBrowser)
    );
    assert_eq!(used("p", player.send(Intent::TogglePause)), KeyUse::Acts(Intent::TogglePause));
}

#[test]
fn a_modifier_alone_is_told_from_a_key_that_interrupts_a_click() {
    let are_modifiers =
        ["Shift", "Control", "Alt", "Meta", "f"].map(|name| Key { name, ..Key::default() }.is_modifier());
    assert_eq!(are_modifiers, [true, true, true, true, false]);
}
