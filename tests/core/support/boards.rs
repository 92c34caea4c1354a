//! Boards and cells to test with.

use fastrand::Rng;
use minesweeper::app::board_fit::Room;
use minesweeper::app::journal::Category;
use minesweeper::deal::{Board, Code, Kind};
use minesweeper::game::{Face, Game};
use minesweeper::grid::{Cell, Level, Setup, Size};
use minesweeper::layout::Layout;
use minesweeper::link;

pub const DAY: i64 = 86_400_000;
/// 25 December 2026.
pub const CHRISTMAS: i64 = 20_812 * DAY;
pub const BEGINNER: Category = Category { setup: Level::Beginner.setup(), kind: Kind::Ordinary, grade: None };
pub const CENTRE: Cell = Cell::new(4, 4);
pub const PHONE: Room = Room {
    width: 377,
    height: 420,
    spare_height: 0,
    is_upright: true,
    has_touch_screen: true,
    is_wide: false,
};

/// ```text
/// *...*....
/// ..*.211*.
/// ...*10111
/// ..*210000
/// ..2100000
/// **1001110
/// ..1001*10
/// ..1001110
/// .*1000000
/// ```
pub const SAMPLE: &str = "f1b-00000002-018N2";

pub fn at(column: u8, row: u8) -> Cell {
    Cell::new(column, row)
}

pub fn layout_of(rows: &[impl AsRef<str>]) -> Layout {
    let size = Size::new(rows[0].as_ref().len(), rows.len()).unwrap();
    let is_mine = |cell: &Cell| rows[cell.row as usize].as_ref().as_bytes()[cell.column as usize] == b'*';
    Layout::new(size, size.cells().filter(is_mine))
}

pub fn game_on(layout: &Layout) -> Game {
    let size = layout.size();
    let mut game =
        Game::new(Setup::new(size.width().into(), size.height().into(), layout.mine_count()).unwrap());
    game.lay(layout.clone());
    game
}

/// The faces as text: `.` hidden, `F` flag, `*` mine, `!` exploded, `X` wrong flag.
pub fn picture(game: &Game) -> Vec<String> {
    let symbol = |face: &Face| match *face {
        Face::Hidden => '.',
        Face::Flag => 'F',
        Face::Open(number) => (b'0' + number) as char,
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
    };
    game.faces().chunks(game.size().width().into()).map(|row| row.iter().map(symbol).collect()).collect()
}

pub fn board(setup: Setup, code: u64) -> Board {
    Board { setup, kind: Kind::Ordinary, code: Code::new(code) }
}

pub fn any_cell(random: &mut Rng, size: Size) -> Cell {
    at(random.u8(..size.width()), random.u8(..size.height()))
}

/// A level or a custom size of any density, with a first cell.
pub fn any_board(random: &mut Rng) -> (Board, Cell) {
    let (width, height) = (random.usize(5..=50), random.usize(5..=50));
    let most = (width * height - 1).min(999);
    let setup = match random.usize(..5) {
        level @ 0..3 => Level::ALL[level].setup(),
        3 => Setup::new(width, height, random.usize(1..=most / 5)).unwrap(),
        _ => Setup::new(width, height, random.usize(1..=most)).unwrap(),
    };
    (board(setup, random.u64(..)), any_cell(random, setup.size()))
}

/// A custom board that needs no guess, which only the solver can deal.
pub fn slow_link() -> String {
    let board = Board { kind: Kind::NoGuess, ..board(Setup::new(9, 9, 11).unwrap(), 7) };
    link::to_board(board, Some(CENTRE))
}
