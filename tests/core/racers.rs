//! Results and games for the tests of tables and their links.

use fastrand::Rng;
use minesweeper::deal::{self, Board, Code, Kind};
use minesweeper::game::{Face, Move};
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::group::{Entry, Nickname};
use minesweeper::layout::Layout;
use minesweeper::record::{Marks, Press, Record, Score};

pub const SETUP: Setup = Level::Intermediate.setup();
pub const BOARD: Board = Board { setup: SETUP, kind: Kind::Ordinary, code: Code::new(7) };
pub const FIRST: Cell = Cell::new(8, 8);
/// Midday on 25 December 2026, in milliseconds since 1970.
pub const NOON: i64 = 1_798_200_000_000;

pub fn marks(bits: impl Into<serde_json::Value>) -> Marks {
    serde_json::from_value(bits.into()).unwrap()
}

pub fn win(millis: u32) -> Score {
    Score::new(SETUP, SETUP.safe_cells(), millis, marks(0)).unwrap()
}

pub fn loss(opened: usize) -> Score {
    Score::new(SETUP, opened, 5000, marks(0)).unwrap()
}

/// A higher `game` finished later.
pub fn entry(game: u64, name: &str, score: Score) -> Entry {
    Entry::new(game, Nickname::new(name), score, NOON + 1000 * game as i64)
}

pub fn any_text(random: &mut Rng) -> String {
    const AWKWARD: [char; 10] = [' ', '.', '_', '\n', '\0', '\u{202e}', '\u{2028}', '\u{a0}', 'ß', '💣'];
    let symbol = |random: &mut Rng| match random.u8(..3) {
        0 => random.char(..),
        1 => AWKWARD[random.usize(..AWKWARD.len())],
        _ => random.alphanumeric(),
    };
    (0..random.usize(..30)).map(|_| symbol(random)).collect()
}

/// Few games, names and scores, so that tables overlap, disagree and tie.
pub fn any_entry(random: &mut Rng) -> Entry {
    let game = random.u64(..40);
    let figure = if random.u8(..10) == 0 { random.u64(..12) } else { game % 12 };
    let mut score = if figure < 9 { win(9000 + 3 * figure as u32) } else { loss(figure as usize) };
    score.marks = marks(random.u8(..) & random.u8(..));
    if random.u8(..6) == 0 {
        return Entry::from_score(score);
    }
    let name = format!("{}{}", ["a", "A"][random.usize(..2)], random.u8(..16));
    let mut entry = entry(game, if random.u8(..8) == 0 { "" } else { &name }, score);
    (entry.renames, entry.finished) = (random.u16(..3), random.u32(..4));
    entry
}

/// A win on [`BOARD`] at a human pace, with every mine that the player comes to flagged.
pub fn won_game(random: &mut Rng) -> (Record, Layout) {
    let layout = deal::layout(BOARD, FIRST).unwrap();
    let mut record = Record::new(BOARD, Some(FIRST));
    let (mut game, mut from, mut millis) = (record.start(Some(&layout)), FIRST, 0);
    while !game.state().is_over() {
        let hidden = SETUP.size().cells().filter(|&cell| game.face(cell) == Face::Hidden);
        let distance = |cell: &Cell| cell.column.abs_diff(from.column) + cell.row.abs_diff(from.row);
        from = hidden.min_by_key(|cell| distance(cell) + random.u8(..3)).unwrap();
        let action = if layout.is_mine(from) { Move::Flag(from) } else { Move::Open(from) };
        game.play(action);
        record.presses.push(Press { action, millis });
        millis += if random.u8(..10) == 0 { random.u32(1000..6000) } else { random.u32(150..1200) };
    }
    (record, layout)
}

/// A released version 2 link on [`BOARD`]: Zoë, Ann and Bo in round 2, with Ann's ghost.
pub fn sample_link() -> String {
    let line = include_str!("../data/golden-tables.jsonl").lines().next().unwrap();
    serde_json::from_str::<serde_json::Value>(line).unwrap()["link"].as_str().unwrap().into()
}
