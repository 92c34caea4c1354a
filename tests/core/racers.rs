//! Results, tables and games for the tests of standings and version 2 links.

use fastrand::Rng;
use minesweeper::deal::{self, Board, Code, Kind};
use minesweeper::game::{Face, Move};
use minesweeper::grid::{Cell, Level, Setup};
use minesweeper::layout::Layout;
use minesweeper::link::{self, Ghost};
use minesweeper::record::{Marks, Press, Record, Score};
use minesweeper::standings::{Name, Racer, RacerId, Table};

pub const SETUP: Setup = Level::Intermediate.setup();
pub const BOARD: Board = Board { setup: SETUP, kind: Kind::Ordinary, code: Code::new(7) };
pub const FIRST: Cell = Cell::new(8, 8);
/// Midday on 25 December 2026, in milliseconds since 1970.
pub const NOON: i64 = 1_798_200_000_000;

pub fn id(game: u64) -> RacerId {
    RacerId::of_game(game)
}

pub fn marks(bits: u8) -> Marks {
    serde_json::from_value(bits.into()).unwrap()
}

pub fn win(millis: u32) -> Score {
    Score::new(SETUP, SETUP.safe_cells(), millis, marks(0)).unwrap()
}

pub fn loss(opened: usize) -> Score {
    Score::new(SETUP, opened, 5000, marks(0)).unwrap()
}

/// A higher `game` finished later.
pub fn racer(game: u64, name: &str, score: Score) -> Racer {
    Racer::new(id(game), Name::new(name), score, NOON + 1000 * game as i64)
}

pub fn table_of(racers: impl IntoIterator<Item = Racer>) -> Table {
    Table { standings: racers.into_iter().collect(), ..Table::default() }
}

pub fn merged(one: &Table, other: &Table) -> Table {
    let mut table = one.clone();
    table.merge(other);
    table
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
pub fn any_racer(random: &mut Rng) -> Racer {
    let game = random.u64(..40);
    let figure = if random.u8(..10) == 0 { random.u64(..12) } else { game % 12 };
    let mut score = if figure < 9 { win(9000 + 3 * figure as u32) } else { loss(figure as usize) };
    score.marks = marks(random.u8(..) & random.u8(..));
    if random.u8(..6) == 0 {
        return Racer::from_score(score);
    }
    let name = format!("{}{}", ["a", "A"][random.usize(..2)], random.u8(..16));
    let mut racer = racer(game, if random.u8(..8) == 0 { "" } else { &name }, score);
    (racer.renames, racer.finished) = (random.u16(..3), random.u32(..4));
    racer
}

pub fn any_table(random: &mut Rng, round: usize, racer: fn(&mut Rng) -> Racer) -> Table {
    let mut table = Table::default();
    for _ in 0..round {
        table = Table { standings: (0..random.usize(..30)).map(|_| racer(random)).collect(), ..table };
        table = table.next_round();
    }
    Table { standings: (0..random.usize(..30)).map(|_| racer(random)).collect(), ..table }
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

/// A table of three in round 2, and its link with Ann's ghost.
pub fn sample_link() -> (Table, String) {
    let (record, layout) = won_game(&mut Rng::with_seed(1));
    let mut table = table_of([racer(9, "Bo", win(50_000))]).next_round();
    let score = record.score(&layout).unwrap();
    table.merge(&table_of([racer(1, "Ann", score), racer(2, "Bo", loss(90)), racer(3, "Zoë", win(61_230))]));
    let ghost = Ghost { racer: id(1), record: &record, layout: &layout };
    let text = link::to_table(BOARD, FIRST, &table, Some(ghost));
    (table, text)
}
