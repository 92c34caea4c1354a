//! Replay files in other programs' formats, written from their descriptions.

use minesweeper::app::files::{Contents, FileFault, FileReplay, ReaderReply};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::grid::Cell;
use minesweeper::layout::Layout;

use crate::read;
use crate::support::*;

/// One opening at the right, and three lone numbers at the left.
pub const ROWS: [&str; 5] = [".*....", "**....", ".*....", "**....", ".*...."];

#[derive(Clone, Copy)]
pub enum Kind {
    Avf,
    Rmv1,
    Rmv2,
    Evf3,
    Mvf,
}

pub const KINDS: [Kind; 5] = [Kind::Avf, Kind::Rmv1, Kind::Rmv2, Kind::Evf3, Kind::Mvf];

#[derive(Clone)]
pub struct Recording {
    pub width: u8,
    pub height: u8,
    pub mines: Vec<Cell>,
    /// Each is EVF's name for it, a cell, and a time in ms.
    pub events: Vec<(&'static str, Cell, u32)>,
    pub player: Vec<u8>,
    pub is_won: bool,
    pub has_question_marks: bool,
}

impl Recording {
    pub fn on(layout: &Layout) -> Self {
        let size = layout.size();
        Self {
            width: size.width(),
            height: size.height(),
            mines: size.cells().filter(|&cell| layout.is_mine(cell)).collect(),
            events: Vec::new(),
            player: b"Ann".into(),
            is_won: true,
            has_question_marks: false,
        }
    }

    /// Starts on a number, and wins in 2 s.
    pub fn won() -> Self {
        Self::on(&layout_of(&ROWS)).click(2, 0).click(5, 4).finish()
    }

    pub fn finish(self) -> Self {
        self.click(0, 0).click(0, 2).click(0, 4)
    }

    /// These events on one cell, half a second after the last.
    pub fn with(mut self, names: &'static str, column: u8, row: u8) -> Self {
        let millis = self.events.last().map_or(0, |event| event.2 + 500);
        self.events.extend(names.split(' ').map(|name| (name, at(column, row), millis)));
        self
    }

    pub fn click(self, column: u8, row: u8) -> Self {
        self.with("lc lr", column, row)
    }

    pub fn write(&self, kind: Kind) -> Vec<u8> {
        match kind {
            Kind::Avf => self.avf(),
            Kind::Rmv1 => self.rmv(1),
            Kind::Rmv2 => self.rmv(2),
            Kind::Evf3 => self.evf(),
            Kind::Mvf => self.mvf(),
        }
    }

    fn millis(&self) -> u32 {
        self.events.last().map_or(0, |event| event.2)
    }

    fn count(&self) -> [u8; 2] {
        (self.mines.len() as u16).to_be_bytes()
    }

    fn avf(&self) -> Vec<u8> {
        let mut file = vec![52, 1, 2, 3, 4, 6, self.width - 1, self.height - 1];
        file.extend(self.count());
        file.extend(self.mines.iter().flat_map(|mine| [mine.row + 1, mine.column + 1]));
        file.extend([7; 20]);
        file.extend([if self.has_question_marks { 17 } else { 127 }, 0]);
        let seconds = f64::from(self.millis()) / 1000.0 + 1.0;
        file.extend(format!("[3|W6H5M7|1.2.2020.10:00:00:0000|1.10:00:02:0000|B4T{seconds:.2}]").bytes());
        file.extend([9; 4]);
        for &(name, cell, millis) in &self.events {
            let code = [3, 5, 9, 17, 33, 65][usize::from(code(name)) - 2];
            let ([x1, x0], [y1, y0]) = (pixels(cell.column, 16, 0), pixels(cell.row, 16, 0));
            let [s1, s0] = (millis as u16 / 1000 + 1).to_be_bytes();
            file.extend([code, x1, s0, x0, (millis % 1000 / 10) as u8, y1, s1, y0]);
        }
        [&file[..], &[0; 8], b"\rSkin: 1\r", &self.player, b"\r"].concat()
    }

    fn rmv(&self, version: u8) -> Vec<u8> {
        let (side, left, top) = if version == 1 { (16, 12, 56) } else { (24, 0, 0) };
        let player = [&[0, 1, self.player.len() as u8], &self.player[..]].concat();
        let mut board = [&[0, 0, 0, 1, self.width, self.height], &self.count()[..]].concat();
        board.extend(self.mines.iter().flat_map(|mine| [mine.column, mine.row]));
        let mut properties = vec![self.has_question_marks.into(), 0, 0, 3];
        properties.extend(if version == 1 { &[][..] } else { &[4, 0, 24] });
        let mut video = Vec::new();
        // The format leaves out the first button down.
        for &(name, cell, millis) in &self.events[1..] {
            video.push(code(name));
            video.extend((millis << 8).to_be_bytes());
            video.extend([pixels(cell.column, side, left), pixels(cell.row, side, top)].concat());
        }
        video.extend([if self.is_won { 16 } else { 15 }, 0, 0, 0]);

        let sections: Vec<&[u8]> = match version {
            1 => vec![b"\n#\n", b"Test", &player, &board, &[], &properties],
            _ => vec![b"Test", &player, &board, &[], &properties, &[0, 0]],
        };
        let mut file =
            [&b"*rmv\0"[..], &[version], if version == 1 { &[] } else { &[1, 5] }, &[0; 4]].concat();
        file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
        [&file[..], &(video.len() as u32).to_be_bytes(), &[0, 0], &sections.concat(), &video].concat()
    }

    fn evf(&self) -> Vec<u8> {
        let mut bits = vec![0; (usize::from(self.width) * usize::from(self.height)).div_ceil(8)];
        for mine in &self.mines {
            let index = usize::from(mine.row) * usize::from(self.width) + usize::from(mine.column);
            bits[index / 8] |= 0x80 >> (index % 8);
        }
        let head = [3, u8::from(self.is_won) << 7, 0, self.height, self.width];
        let figures =
            [&head[..], &self.count(), &[20, 0, 0, 0, 4], &self.millis().to_be_bytes()[1..]].concat();
        let mut file = [&figures[..], b"Test\0", &self.player, &[0; 7], &bits].concat();
        for &(name, cell, millis) in &self.events {
            // This format's clock starts as the first button goes down.
            file.extend((u32::from(code(name)) << 24 | (millis + 70)).to_be_bytes());
            file.extend([pixels(cell.column, 20, 0), pixels(cell.row, 20, 0)].concat());
        }
        file.push(255);
        file
    }

    /// Minesweeper Clone 0.97, which keeps the state of the buttons and not their changes.
    fn mvf(&self) -> Vec<u8> {
        let mut file =
            [&b"\x11\x4d"[..], &[b' '; 25], b"5", &[b' '; 46], &[2, 1, 7, 228, 10, 0, 0, 4, 1, 0, 2, 0]]
                .concat();
        file.extend([
            0,
            4,
            0,
            if self.is_won { 4 } else { 1 },
            0,
            0,
            0,
            0,
            0,
            0,
            self.has_question_marks.into(),
        ]);
        file.extend([[self.width, self.height], self.count()].concat());
        file.extend(self.mines.iter().flat_map(|mine| [mine.column + 1, mine.row + 1]));
        file.extend([&[self.player.len() as u8], &self.player[..], &[0, 0]].concat());
        file.extend(&(self.events.len() as u32).to_be_bytes()[1..]);
        let (places, mut buttons) = (mvf_bit_places(), 0_u64);
        for &(name, cell, millis) in &self.events {
            buttons ^= 1 << "rml".find(&name[..1]).unwrap();
            let [x, y] =
                [cell.column, cell.row].map(|place| u64::from(u16::from_be_bytes(pixels(place, 16, 0))));
            let fields = buttons
                | y << 3
                | x << 12
                | u64::from(millis % 1000 / 10) << 21
                | u64::from(millis / 1000) << 28;
            let shuffled: u64 = (0..40).map(|bit| (fields >> bit & 1) << places[bit]).sum();
            file.extend(&shuffled.to_le_bytes()[..5]);
        }
        file
    }
}

/// Where each bit of an event goes when the file's key is 0: in the order of forty digits that follow from the key.
fn mvf_bit_places() -> Vec<usize> {
    let root = 1000_f64.sqrt();
    let values =
        [(root + 1000.0).cos(), root.sqrt().sin(), root.cos(), 1000_f64.sin(), (root + 1000.0).sqrt().cos()];
    let digits = values.map(|value| format!("{:08}", (value.abs() * 1e8).round() as u64)).concat();
    let mut places: Vec<usize> = (0..40).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}

fn code(name: &str) -> u8 {
    let names = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];
    names.iter().position(|&known| known == name).unwrap() as u8 + 1
}

fn pixels(place: u8, side: u16, margin: u16) -> [u8; 2] {
    (margin + u16::from(place) * side + 3).to_be_bytes()
}

/// As in the worker, where a panic is a trap.
pub fn answer(file: &[u8]) -> ReaderReply {
    std::panic::catch_unwind(|| read::file(file)).unwrap_or(Err(FileFault::ReaderStopped))
}

pub fn replay_in(file: &[u8]) -> FileReplay {
    match answer(file) {
        Ok(Contents::Replay(replay)) => *replay,
        other => panic!("no replay: {other:?}"),
    }
}

impl Player {
    pub fn open_file(&mut self, file: &[u8]) -> &mut Self {
        let reply = postcard::to_allocvec(&answer(file)).unwrap();
        self.send(OpeningIntent::FileChosen).send(Intent::FileRead(Ok(reply)))
    }

    pub fn race_it(&mut self) -> &mut Self {
        self.send(RaceIntent::RaceFile)
    }
}
