use fastrand::Rng;
use minesweeper::deal::{self, Code};
use minesweeper::game::{Move, State};
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::layout::Layout;

use crate::support::*;

fn dealt(width: usize, height: usize, mines: usize, code: u64, first: Cell) -> Layout {
    deal::ordinary(Setup::new(width, height, mines).unwrap(), Code::new(code), first)
}

#[test]
fn every_deal_has_its_mine_count_and_as_safe_a_start_as_fits() {
    let mut random = Rng::with_seed(3);
    for _ in 0..1000 {
        let (board, first) = any_board(&mut random);
        let (setup, layout) = (board.setup, deal::ordinary(board.setup, board.code, first));
        let outside = setup.size().area() - 1 - setup.size().neighbours(first).count();
        assert_eq!(layout.mine_count(), setup.mines());
        assert!(!layout.is_mine(first));
        assert_eq!(usize::from(layout.number(first)), setup.mines().saturating_sub(outside));
    }
}

#[test]
fn every_permitted_cell_is_about_equally_likely_to_be_a_mine() {
    const DEALS: u64 = 20_000;
    // An ordinary board, and one so dense that only the first cell's neighbours are left to chance.
    for (setup, first, chance, cells) in [
        (Level::Beginner.setup(), CENTRE, 10.0 / 72.0, 72),
        (Setup::new(5, 5, 19).unwrap(), at(2, 2), 3.0 / 8.0, 8),
    ] {
        let mut hits = vec![0; setup.size().area()];
        for layout in (0..DEALS).map(|code| deal::ordinary(setup, Code::new(code), first)) {
            setup
                .size()
                .cells()
                .zip(&mut hits)
                .for_each(|(cell, hits)| *hits += u64::from(layout.is_mine(cell)));
        }
        hits.retain(|&hits| hits != 0 && hits != DEALS);
        let (mean, spread) = (DEALS as f64 * chance, (DEALS as f64 * chance * (1.0 - chance)).sqrt());
        assert_eq!(hits.len(), cells);
        assert!(hits.iter().all(|&hits| (hits as f64 - mean).abs() < 4.0 * spread), "{hits:?}");
    }
}

#[test]
fn golden_links_give_their_mines_for_ever() {
    let golden = json_lines(include_str!("../data/golden.jsonl"));
    assert!(golden.len() >= 9);
    for item in golden {
        let mut player = Player::new();
        player.visit(item["link"].as_str().unwrap());
        assert_eq!(player.game().layout().unwrap().to_rows(), rows_in(&item));
        assert_eq!(player.session().code(), item["link"]);
    }
}

#[test]
fn the_only_safe_cell_wins_at_once() {
    for first in Setup::new(5, 5, 24).unwrap().size().cells() {
        let mut game = game_on(&dealt(5, 5, 24, 9, first));
        game.play(Move::Open(first));
        assert_eq!(game.state(), State::Won);
    }
}

#[test]
fn seventeen_mines_leave_a_corner_clear_but_not_the_centre() {
    for code in 0..50 {
        assert_eq!(dealt(5, 5, 17, code, at(0, 0)).number(at(0, 0)), 0);
        let centre = dealt(5, 5, 17, code, at(2, 2));
        assert_eq!((centre.number(at(2, 2)), &*centre.to_rows()[0]), (1, "*****"));
    }
}

#[test]
fn long_tall_empty_and_full_boards_play_to_a_win() {
    for (width, height, mines) in [(50, 5, 40), (5, 50, 40), (50, 50, 1), (50, 50, 999)] {
        let last = at(width as u8 - 1, height as u8 - 1);
        let layout = dealt(width, height, mines, 4, last);
        let mut game = game_on(&layout);
        layout
            .size()
            .cells()
            .filter(|&cell| !layout.is_mine(cell))
            .for_each(|cell| _ = game.play(Move::Open(cell)));
        assert_eq!((game.state(), game.opened()), (State::Won, width * height - mines));
    }
}

#[test]
fn flags_placed_beforehand_do_not_move_the_mines() {
    let mut flagger = Player::new();
    flagger.flag(at(0, 0)).flag(at(4, 5)).open(CENTRE);
    assert_eq!(flagger.game().layout(), Player::under_way().game().layout());
}
