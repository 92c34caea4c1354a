//! The game by itself, on layouts drawn by hand.

use fastrand::Rng;
use minesweeper::deal;
use minesweeper::game::{Face, Game, Move, Outcome, Refusal, State};
use minesweeper::grid::Level;

use crate::support::*;

fn game() -> Game {
    game_on(&layout_of(&["*.*..", ".....", ".....", ".....", "....*"]))
}

fn opened() -> Game {
    let mut game = game();
    game.play(Move::Open(at(0, 4)));
    game
}

#[test]
fn the_levels_have_their_classic_sizes() {
    let figures = Level::ALL.map(Level::setup).map(|it| (it.size().width(), it.size().height(), it.mines()));
    assert_eq!(figures, [(9, 9, 10), (16, 16, 40), (30, 16, 99)]);
}

#[test]
fn a_number_opens_alone_and_a_blank_floods() {
    let mut game = game();
    assert_eq!(game.play(Move::Open(at(1, 0))), Outcome::Opened(vec![at(1, 0)]));
    assert_eq!(game.face(at(1, 0)), Face::Open(2));
    assert_eq!(picture(&opened()), ["...10", "12110", "00000", "00011", "0001."]);
}

#[test]
fn a_flag_stops_the_flood_and_a_blank_chords_as_zero() {
    let mut game = game();
    game.play(Move::Flag(at(1, 3)));
    game.play(Move::Open(at(4, 1)));
    assert_eq!(game.face(at(1, 3)), Face::Flag);
    assert_eq!(game.play(Move::Open(at(1, 2))), Outcome::Refused(Refusal::FlagCount { needs: 0, has: 1 }));
    game.play(Move::Flag(at(1, 3)));
    assert_eq!(game.play(Move::Open(at(1, 2))), Outcome::Chorded(vec![at(1, 3)]));
}

#[test]
fn a_flagged_cell_never_opens_and_an_open_cell_takes_no_flag() {
    let mut game = opened();
    assert_eq!(game.play(Move::Flag(at(0, 0))), Outcome::Flagged);
    assert_eq!(game.play(Move::Open(at(0, 0))), Outcome::Refused(Refusal::Flagged));
    assert_eq!(game.play(Move::Flag(at(0, 0))), Outcome::Unflagged);
    assert_eq!(game.play(Move::Flag(at(0, 1))), Outcome::Refused(Refusal::AlreadyOpen));
    assert_eq!(game, opened());
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = opened();
    assert_eq!(game.play(Move::Open(at(0, 1))), Outcome::Refused(Refusal::FlagCount { needs: 1, has: 0 }));
    game.play(Move::Flag(at(0, 0)));
    game.play(Move::Flag(at(1, 0)));
    assert_eq!(game.play(Move::Open(at(0, 1))), Outcome::Refused(Refusal::FlagCount { needs: 1, has: 2 }));
    game.play(Move::Flag(at(1, 0)));
    assert_eq!(game.play(Move::Open(at(0, 1))), Outcome::Chorded(vec![at(1, 0)]));
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_every_mine() {
    let mut game = opened();
    game.play(Move::Flag(at(1, 0)));
    game.play(Move::Flag(at(4, 4)));
    game.play(Move::Open(at(0, 1)));
    assert_eq!(game.state(), State::Lost);
    assert_eq!(picture(&game), ["!X*10", "12110", "00000", "00011", "0001F"]);
    assert_eq!(game.mines_left(), 1);
}

#[test]
fn a_win_needs_no_flags_and_then_flags_every_mine() {
    let mut game = opened();
    game.play(Move::Open(at(1, 0)));
    assert_eq!((game.state(), game.mines_left()), (State::Won, 0));
    assert_eq!(picture(&game), ["F2F10", "12110", "00000", "00011", "0001F"]);
}

#[test]
fn a_finished_game_takes_no_moves() {
    for last in [at(0, 0), at(1, 0)] {
        let mut game = opened();
        game.play(Move::Open(last));
        let before = game.clone();
        for action in before.size().cells().flat_map(|cell| [Move::Open(cell), Move::Flag(cell)]) {
            assert_eq!(game.play(action), Outcome::Refused(Refusal::Over));
        }
        assert_eq!(game, before);
    }
}

#[test]
fn the_counter_goes_below_zero() {
    let mut game = game();
    (0..5).for_each(|column| _ = game.play(Move::Flag(at(column, 2))));
    assert_eq!((game.mines_left(), game.state()), (-2, State::Ready));
}

#[test]
fn a_move_off_the_board_or_before_the_deal_is_refused() {
    assert_eq!(game().play(Move::Open(at(5, 0))), Outcome::Refused(Refusal::OffBoard));
    assert_eq!(
        Game::new(Level::Beginner.setup()).play(Move::Open(CENTRE)),
        Outcome::Refused(Refusal::NoLayout)
    );
}

#[test]
fn the_flood_and_its_numbers_match_a_naive_one() {
    let mut random = Rng::with_seed(2);
    for _ in 0..150 {
        let (board, first) = any_board(&mut random);
        let (layout, size) = (deal::ordinary(board.setup, board.code, first), board.setup.size());
        let mut game = game_on(&layout);
        for cell in (0..10).map(|_| any_cell(&mut random, size)).filter(|&cell| cell != first) {
            game.play(Move::Flag(cell));
        }
        let (rows, before) = (layout.to_rows(), picture(&game));
        let near = |x: usize, y: usize| {
            let span = |at: usize, length: u8| at.saturating_sub(1)..(at + 2).min(length.into());
            span(y, size.height()).flat_map(move |y| span(x, size.width()).map(move |x| (x, y)))
        };
        let number = |x, y| b'0' + near(x, y).filter(|&(x, y)| rows[y].as_bytes()[x] == b'*').count() as u8;
        let mut naive: Vec<Vec<u8>> = before.iter().map(|row| row.clone().into_bytes()).collect();
        naive[first.row as usize][first.column as usize] = number(first.column.into(), first.row.into());
        loop {
            let last = naive.clone();
            for (x, y) in size.cells().map(|cell| (cell.column as usize, cell.row as usize)) {
                if naive[y][x] == b'.' && near(x, y).any(|(x, y)| naive[y][x] == b'0') {
                    naive[y][x] = number(x, y);
                }
            }
            if naive == last {
                break;
            }
        }
        game.play(Move::Open(first));
        for (row, naive) in picture(&game).iter().zip(&naive) {
            assert_eq!(row.replace('F', "."), String::from_utf8_lossy(naive).replace('F', "."), "{board:?}");
        }
    }
}
