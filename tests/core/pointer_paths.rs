//! The mouse's path: how it is recorded, drawn and saved, and where it never goes.

use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::Control;
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::statistics::StatisticsIntent;
use minesweeper::grid::Cell;

use crate::recordings::{Kind, ROWS, Recording};
use crate::speed_figures::{analysed, assert_figures_of, shown};
use crate::support::*;

impl Player {
    fn point_at(&mut self, place: (f64, f64)) -> &mut Self {
        let now = self.wait(100).now;
        self.page.follow_pointer(place, now);
        self
    }

    /// Goes there by way of the board's corner.
    fn click(&mut self, cell: Cell) -> &mut Self {
        self.point_at((0.0, 0.0))
            .point_at((f64::from(cell.column) + 0.25, f64::from(cell.row) + 0.75))
            .open(cell)
    }

    fn win_by_mouse(&mut self) -> &mut Self {
        while !self.game().state().is_over() {
            self.click(self.hidden_safe());
        }
        self
    }

    fn saved_replay(&mut self) -> Vec<u8> {
        self.send(ReviewIntent::Start).review(Control::Save).downloaded()
    }

    fn pointer(&self) -> Option<(f32, f32)> {
        self.later_view().trail?.0.pop()
    }
}

#[test]
fn a_saved_replay_has_the_real_path_and_keeps_it_through_another_saving() {
    let mut player = Player::new();
    let file = player.click(CENTRE).win_by_mouse().saved_replay();
    let from_corner =
        |cell: Cell| (f64::from(cell.column) * 16.0 + 4.0).hypot(f64::from(cell.row) * 16.0 + 12.0);
    let legs: Vec<f64> =
        player.session().record().presses.iter().map(|it| from_corner(it.action.cell())).collect();
    let length: f64 = legs.windows(2).map(|pair| pair[0] + pair[1]).sum();
    assert!((analysed(&file, "evf").get_path() - length).abs() < 1e-6);
    assert_figures_of(&file, "evf", player.send(StatisticsIntent::Measure));
    assert_eq!(shown(&player, "Path length"), Some(format!("{length:.0}")));

    let mut friend = Player::seeded(2);
    let again = friend.open_file(&file).review(Control::Save).downloaded();
    assert_eq!(shown(&friend, "Path length"), Some(format!("{length:.0}")));
    assert!((analysed(&again, "evf").get_path() - length).abs() < 1e-6);
    assert!(friend.review(Control::Forward).pointer().is_some());
}

#[test]
fn a_chord_that_begins_with_the_right_button_on_the_move_keeps_its_path() {
    let opened = Recording::on(&layout_of(&ROWS)).click(5, 4);
    let file = opened.with("rc", 2, 0).with("mv", 3, 1).with("lc rr lr", 2, 2).finish().write(Kind::Evf3);
    let saved = Player::new().open_file(&file).review(Control::Save).downloaded();
    assert!((analysed(&saved, "evf").get_path() - analysed(&file, "evf").get_path()).abs() < 1e-6);
}

#[test]
fn review_draws_the_way_to_each_press_and_moves_on_while_it_plays() {
    let mut player = Player::new();
    player.click(CENTRE).win_by_mouse().send(ReviewIntent::Start);
    let second = player.session().record().presses[1].action.cell();
    let near = |cell: Cell| Some((f32::from(cell.column) + 4.5 / 16.0, f32::from(cell.row) + 12.5 / 16.0));
    let corner = Some((0.5 / 16.0, 0.5 / 16.0));
    assert_eq!(
        player.review(Control::Seek(2)).later_view().trail.unwrap().0,
        [near(CENTRE), corner, near(second)].map(Option::unwrap)
    );
    assert_eq!(player.review(Control::Seek(1)).review(Control::PlayOrPause).pointer(), near(CENTRE));
    assert_eq!((player.wait(150).pointer(), player.later_view().review.unwrap().step), (corner, 1));
    assert_eq!(player.wait(60_000).next_tick(), None);
    assert_eq!(player.send(LayerIntent::CloseTop).pointer(), None);
}

#[test]
fn a_pause_and_the_time_off_the_board_add_nothing() {
    let length = |wanders: bool| {
        let mut player = Player::new();
        player.click(CENTRE).send(Intent::TogglePause);
        if wanders {
            player.point_at((8.0, 8.0)).send(Intent::TogglePause).point_at((9.0, 2.0)).point_at((2.0, -0.1));
            player.send(Intent::TogglePause);
        }
        analysed(&player.send(Intent::TogglePause).win_by_mouse().saved_replay(), "evf").get_path()
    };
    assert_eq!(length(true), length(false));
}

#[test]
fn a_game_by_keys_or_by_touch_has_no_path_though_the_mouse_moved() {
    let mut player = Player::under_way();
    player.point_at((1.0, 1.0)).point_at((8.0, 2.0)).win_at_pace(100).send(StatisticsIntent::Measure);
    assert_eq!((shown(&player, "Path length"), player.send(ReviewIntent::Start).pointer()), (None, None));
}

#[test]
fn a_path_stays_with_last_game_and_is_in_no_link_and_no_store() {
    let play = |has_mouse: bool| {
        let mut player = Player::remembering(1);
        player.visit(SAMPLE);
        while !player.game().state().is_over() {
            let cell = player.hidden_safe();
            _ = if has_mouse { player.click(cell) } else { player.wait(100).wait(100).open(cell) };
        }
        let outputs = (player.copy(ShareKind::Result), player.export(), player.history_state.clone());
        (outputs, player)
    };
    let (outputs, mut player) = play(true);
    assert_eq!(outputs, play(false).0);
    player.send(PlayIntent::NewGame).point_at((1.0, 1.0)).send(PlayIntent::LastGame);
    assert!(player.send(ReviewIntent::Start).pointer().is_some());
    assert_eq!(player.reload().send(ReviewIntent::Start).pointer(), None);
}
