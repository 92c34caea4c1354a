use minesweeper::app::input::{Key, key_intent};
use minesweeper::app::intent::{Dialog, Intent};
use minesweeper::game::Face;

use crate::support::*;

/// Presses a key written as in "Ctrl+Home".
pub fn press<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    let name = keys.rsplit('+').next().unwrap();
    let key = Key { name, shift: keys.contains("Shift+"), control: keys.contains("Ctrl+"), ..Key::default() };
    let intent = key_intent(key, player.model.cursor());
    player.send(intent.unwrap().unwrap())
}

#[test]
fn keys_move_the_cursor_and_name_the_edge_that_stops_them() {
    for (key, end, edge) in [
        ("Home", at(0, 4), "Left edge"),
        ("End", at(8, 4), "Right edge"),
        ("PageUp", at(4, 0), "Top edge"),
        ("PageDown", at(4, 8), "Bottom edge"),
        ("Ctrl+Home", at(0, 0), "Top left corner"),
        ("Ctrl+End", at(8, 8), "Bottom right corner"),
    ] {
        let mut player = Player::under_way();
        assert_eq!(press(&mut player, key).model.cursor(), end);
        assert_eq!(press(&mut player, key).spoken(), edge);
    }
    let mut player = Player::new();
    assert_eq!(press(&mut player, "ArrowUp").spoken(), "Top edge");
    let steps =
        ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"].map(|key| press(&mut player, key).model.cursor());
    assert_eq!(steps, [at(0, 1), at(1, 1), at(1, 0), at(0, 0)]);
}

#[test]
fn letters_act_in_either_case_on_the_focused_cell() {
    let mut player = Player::new();
    player.send(Intent::Focused(CENTRE));
    assert_eq!(press(&mut player, "f").game().face(CENTRE), Face::Flag);
    assert_eq!(press(&mut player, "Shift+F").game().face(CENTRE), Face::Hidden);
    assert_eq!(press(&mut player, " ").game().face(CENTRE), Face::Open(0));
    assert!(press(&mut player, "P").model.is_paused());
    assert_eq!(press(&mut player, "Shift+?").model.dialog(), Some(Dialog::Keys));
}

#[test]
fn the_browser_keeps_its_shortcuts_and_a_held_key_acts_once() {
    for name in ["f", "r", "s", "p", "n", "a", "Enter"] {
        assert_eq!(key_intent(Key { name, control: true, ..Key::default() }, CENTRE), None);
        assert_eq!(key_intent(Key { name, alt_or_meta: true, ..Key::default() }, CENTRE), None);
    }
    for name in ["Enter", " ", "f"] {
        assert_eq!(key_intent(Key { name, is_repeat: true, ..Key::default() }, CENTRE), Some(None));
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
    player.send(Intent::Focused(*numbers.last().unwrap()));
    let walked: Vec<_> = numbers.iter().map(|_| press(&mut player, "n").model.cursor()).collect();
    assert_eq!(walked, numbers);
    assert_eq!(press(&mut player, "Shift+N").model.cursor(), numbers[numbers.len() - 2]);

    assert_eq!(
        press(Player::new().flag(at(1, 0)).send(Intent::Focused(at(0, 0))), "n").model.cursor(),
        at(2, 0)
    );
}
