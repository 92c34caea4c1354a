//! The board of a rematch.

use fastrand::Rng;
use minesweeper::deal::{Board, Code, Kind, next_board};
use minesweeper::grid::{Cell, Setup};
use minesweeper::link;

use crate::racers::{BOARD, FIRST};

#[test]
fn the_next_board_keeps_its_setup_and_depends_on_the_first_cell() {
    let random = &mut Rng::with_seed(3);
    for _ in 0..2000 {
        let setup = Setup::new(random.usize(5..=50), random.usize(5..=50), 9).unwrap();
        let board = Board { setup, kind: Kind::NoGuess, code: Code::new(random.u64(..)) };
        let (next, first) = next_board(board, Cell::new(1, 1));
        assert_eq!((next.setup, next.kind), (setup, Kind::NoGuess));
        assert!(next.code != board.code && next.code != next_board(board, Cell::new(2, 1)).0.code);
        assert_eq!(setup.size().neighbours(first).count(), 8);
    }
}

#[test]
fn the_next_board_is_never_a_daily() {
    let prefix = link::parse("r1p-DA1Y0MAC-02R30").unwrap().board.code.bits() >> 20;
    let next = |code| next_board(Board { code: Code::new(code), ..BOARD }, FIRST).0.code.bits() >> 20;
    // The hash of code 308,889 begins as a daily code does.
    assert!((0..400_000).all(|code| next(code) != prefix));
}
