//! Which drawings are slow enough for the page to say that it is working.

use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::grid::Level;

use crate::support::*;

const LARGEST: [usize; 3] = [50, 50, 999];

type Action = fn(&mut Player) -> &mut Player;

const WHOLE_BOARD: [(&str, Action); 5] = [
    ("a pause", |player| player.send(Intent::TogglePause)),
    ("a loss", Player::lose),
    ("a dialog", |player| player.send(LayerIntent::Open(Dialog::More))),
    ("coordinates", |player| player.switch(Switch::Coordinates, true)),
    ("another size", |player| player.level(Level::Beginner)),
];

fn under_way(setup: [usize; 3]) -> Player {
    let mut player = Player::new();
    player.send(Intent::Measured(PHONE)).custom(setup).open(CENTRE);
    player
}

fn is_slow(player: &mut Player, action: Action) -> bool {
    let shown = player.view().board;
    action(player).view().board.is_slow_to_draw_after(&shown)
}

#[test]
fn what_touches_every_cell_is_slow_on_the_largest_board_and_not_on_expert() {
    for (name, action) in WHOLE_BOARD {
        assert!(is_slow(&mut under_way(LARGEST), action), "{name}");
        assert!(!is_slow(&mut under_way([30, 16, 99]), action), "{name}");
    }
}

#[test]
fn play_on_the_largest_board_never_waits() {
    let mut player = under_way(LARGEST);
    assert!(!is_slow(&mut player, Player::open_safe));
    assert!(!is_slow(&mut player, |player| player.flag(player.hidden_mine())));
    assert!(!is_slow(&mut player, |player| player.wait(1000)));
    assert!(!is_slow(&mut player, |player| player.switch(Switch::TapToFlag, true)));
    assert!(!is_slow(&mut player, |player| player.send(Intent::Pinched(40))));
}

#[test]
fn new_game_is_slow_only_where_many_cells_were_open() {
    let new_game: Action = |player| player.send(PlayIntent::NewGame);
    assert!(!is_slow(&mut under_way(LARGEST), new_game));
    let mut player = under_way(LARGEST);
    for _ in 0..250 {
        player.open_safe();
    }
    assert!(is_slow(&mut player, new_game));
}

#[test]
fn a_large_board_waits_for_no_sign_while_the_page_loads() {
    let choose_largest: Action = |player| player.custom(LARGEST);
    assert!(!is_slow(&mut Player::new(), choose_largest));
    assert!(is_slow(Player::new().send(Intent::Measured(PHONE)), choose_largest));
}
