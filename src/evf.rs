//! Games as EVF v0.4 files, the open replay format of the ranking community.
//!
//! A press is written where the pointer was, or else at the centre of its cell. No file claims to be fair or official.

use crate::deal::Kind;
use crate::game::{Move, State};
use crate::layout::Layout;
use crate::record::{Mark, PathPoint, PointerPath, Press, Record};

const VERSION: u8 = 4;
const SOFTWARE: &[u8] = b"Minesweeper for the web\0";

const COMPLETED: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const NO_QUESTION_MARKS: u8 = 0x80;

const MODE_STANDARD: u16 = 0;
const MODE_MINES_KNOWN: u16 = 1;
const MODE_NO_GUESS: u16 = 5;

const MOVE: u8 = 1;
const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const WAIT: u8 = 255;

/// The file for a game on `layout`. Without a `path`, the pointer jumps from each press to the next.
pub fn write(record: &Record, layout: &Layout, path: Option<&PointerPath>) -> Vec<u8> {
    let no_path = PointerPath::new(PointerPath::USUAL_CELL_PIXELS);
    let path = path.unwrap_or(&no_path);
    let mut file = header(record, layout, path.cell_pixels());
    file.extend(layout.to_bits());
    // No custom metrics.
    file.extend([0; 2]);

    let mut events = Events { file, millis: 0, pointer: (0, 0), cell_pixels: path.cell_pixels() };
    if let Some(first) = record.given {
        events.press(Press { action: Move::Open(first), millis: 0 }, None, &[LEFT_DOWN, LEFT_UP]);
    }
    let mut game = record.start(Some(layout));
    let mut points = path.points();
    for (place, &press) in record.presses.iter().enumerate() {
        let (before, after) =
            points.split_at(points.iter().take_while(|it| it.presses as usize <= place).count());
        events.moves(before);
        points = after;
        let buttons: &[u8] = match press.action {
            Move::Flag(_) => &[RIGHT_DOWN, RIGHT_UP],
            _ if game.would_chord(press.action) => &[LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP],
            Move::Open(_) => &[LEFT_DOWN, LEFT_UP],
        };
        events.press(press, path.on_cell(press.action.cell(), place), buttons);
        game.play(press.action);
    }
    events.moves(points);
    // The end of the events, and an empty checksum.
    events.file.extend([0; 3]);
    events.file
}

fn header(record: &Record, layout: &Layout, cell_pixels: u8) -> Vec<u8> {
    let is_won = record.game_after(usize::MAX, Some(layout)).state() == State::Won;
    let stats = record.stats(layout);
    let summary = if is_won { COMPLETED } else { 0 } | if stats.right == 0 { NO_FLAGS } else { 0 };
    let mode = match record.board.kind {
        _ if record.marks.contains(Mark::MinesKnown) => MODE_MINES_KNOWN,
        Kind::Ordinary | Kind::Given => MODE_STANDARD,
        Kind::NoGuess => MODE_NO_GUESS,
    };
    let fields: [&[u8]; 11] = [
        &[VERSION, summary, NO_QUESTION_MARKS, layout.size().height(), layout.size().width()],
        &(layout.mine_count() as u16).to_be_bytes(),
        &[cell_pixels],
        &mode.to_be_bytes(),
        &(stats.bbbv as u16).to_be_bytes(),
        &record.millis().to_be_bytes(),
        // No country, and no date: the start and the end count microseconds from zero.
        b"XX",
        &[0; 8],
        &(u64::from(record.millis()) * 1000).to_be_bytes(),
        SOFTWARE,
        // Three empty identifiers, each with its terminator, and the length of an empty device UUID.
        &[0; 5],
    ];
    fields.concat()
}

/// Each event holds its time and place as the change from the one before.
struct Events {
    file: Vec<u8>,
    millis: u32,
    pointer: (u16, u16),
    cell_pixels: u8,
}

impl Events {
    fn moves(&mut self, points: &[PathPoint]) {
        points.iter().for_each(|point| self.write(MOVE, (point.x, point.y), point.millis));
    }

    fn press(&mut self, press: Press, pointer: Option<PathPoint>, buttons: &[u8]) {
        let (cell, side) = (press.action.cell(), u16::from(self.cell_pixels));
        let middle = |place: u8| u16::from(place) * side + side / 2;
        let place = pointer.map_or((middle(cell.column), middle(cell.row)), |point| (point.x, point.y));
        buttons.iter().for_each(|&button| self.write(button, place, press.millis));
    }

    fn write(&mut self, event: u8, (x, y): (u16, u16), millis: u32) {
        while millis.saturating_sub(self.millis) > u8::MAX.into() {
            let wait = u16::try_from(millis - self.millis).unwrap_or(u16::MAX);
            self.file.push(WAIT);
            self.file.extend(wait.to_be_bytes());
            self.millis += u32::from(wait);
        }
        self.file.extend([event, millis.saturating_sub(self.millis) as u8]);
        self.file.extend(x.wrapping_sub(self.pointer.0).to_be_bytes());
        self.file.extend(y.wrapping_sub(self.pointer.1).to_be_bytes());
        (self.millis, self.pointer) = (millis.max(self.millis), (x, y));
    }
}
