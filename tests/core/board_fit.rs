//! The size of the cells in the room that a screen has.

use fastrand::Rng;
use minesweeper::app::board_fit::{BoardFit, Room};
use minesweeper::app::settings::{Setting, Settings, Switch};
use minesweeper::grid::Level;

use crate::support::*;

const PHONE: Room = Room { width: 377, height: 420, is_upright: true, is_touched: true };

fn desktop(width: u32, height: u32) -> Room {
    Room { width, height, ..Room::default() }
}

fn fit(level: Level, room: Room, switches: &[Switch]) -> BoardFit {
    let settings = switches
        .iter()
        .map(|&switch| Setting::Switch(switch, true))
        .fold(Settings::default(), Settings::with);
    BoardFit::new(level.setup().size(), room, &settings)
}

#[test]
fn cells_grow_with_the_room_up_to_48_pixels_and_the_whole_board_shows() {
    for (room, pixels) in [(desktop(720, 384), 24), (desktop(1000, 460), 28), (desktop(3000, 2000), 48)] {
        let fit = fit(Level::Expert, room, &[Switch::Fit]);
        assert_eq!((fit.cell_pixels, fit.offers_fit, fit.is_turned), (pixels, false, false));
    }
}

#[test]
fn a_board_that_does_not_fit_keeps_tappable_cells_and_offers_fit() {
    for (room, pixels) in [(desktop(719, 384), 24), (PHONE, 32)] {
        let fit = fit(Level::Expert, room, &[]);
        assert_eq!((fit.cell_pixels, fit.offers_fit, fit.across), (pixels, true, 30));
    }
}

#[test]
fn fit_turns_a_wide_board_on_an_upright_screen_and_shows_it_whole_on_its_side() {
    let upright = fit(Level::Expert, PHONE, &[Switch::Fit]);
    assert_eq!((upright.is_turned, upright.across, upright.down, upright.cell_pixels), (true, 16, 30, 23));
    let sideways =
        fit(Level::Expert, Room { width: 600, height: 320, is_upright: false, ..PHONE }, &[Switch::Fit]);
    assert_eq!((sideways.is_turned, sideways.cell_pixels), (false, 20));
    assert!(!fit(Level::Intermediate, PHONE, &[Switch::Fit]).is_turned);
}

#[test]
fn the_board_never_turns_for_a_player_who_goes_by_spoken_places() {
    for switch in [Switch::AskBeforeOpening, Switch::Coordinates] {
        assert!(!fit(Level::Expert, PHONE, &[Switch::Fit, switch]).is_turned);
    }
}

#[test]
fn with_fit_any_board_scrolls_one_way_at_most() {
    let (random, settings) =
        (&mut Rng::with_seed(1), Settings::default().with(Setting::Switch(Switch::Fit, true)));
    for _ in 0..2000 {
        let (width, height) = (random.u32(200..2000), random.u32(200..1200));
        let room = Room { width, height, is_upright: height > width, is_touched: random.bool() };
        let fit = BoardFit::new(any_board(random).0.setup.size(), room, &settings);
        assert!(
            fit.across * fit.cell_pixels <= width || fit.down * fit.cell_pixels <= height,
            "{room:?} {fit:?}"
        );
    }
}

#[test]
fn a_chosen_cell_size_holds_within_its_range() {
    for (chosen, pixels) in [(1, 12), (30, 30), (500, 64)] {
        let settings = Settings::default().with(Setting::CellPixels(Some(chosen)));
        assert_eq!(BoardFit::new(Level::Expert.setup().size(), PHONE, &settings).cell_pixels, pixels);
    }
}
