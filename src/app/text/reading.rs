//! The board read aloud: a cell, what is round it, a row, and the state of the game.

use super::message::Message;
use super::play::faces_around;
use super::words::{self, list, sentences};
use crate::app::cell_view::{CellNote, CellView};
use crate::app::cursor::{Reading, Surroundings};
use crate::game::{Face, State};
use crate::grid::Cell;
use crate::t;

pub(super) fn message(read: &Reading) -> Message {
    match read {
        Reading::Neighbours(_) => Message::spoken(reading(read)),
        Reading::Cell(..) => Message::spoken(reading(read)).or_in_cell_dialog(),
        Reading::Around(_) | Reading::Area { .. } | Reading::Row { .. } | Reading::Status { .. } => {
            Message::shown(reading(read))
        }
    }
}

fn reading(reading: &Reading) -> String {
    match *reading {
        Reading::Cell(cell, face) => words::capitalised(&list([words::face(face), words::place(cell)])),
        Reading::Around(ref around) => {
            sentences([words::capitalised(&words::face(around.face)), neighbours(around)])
        }
        Reading::Neighbours(ref around) => neighbours(around),
        Reading::Area { corner, ref rows } => {
            let rows = (corner.row + 1..)
                .zip(rows)
                .map(|(row, cells)| t!("row-reading", row = row, runs = list(cells.iter().map(cell_name))));
            sentences([t!("area-reading", column = corner.column + 1)].into_iter().chain(rows))
        }
        Reading::Row { row, ref cells } => t!("row-reading", row = row + 1, runs = runs(cells)),
        Reading::Status { state, cursor, mines_left, to_go, millis } => sentences([
            match state {
                State::Ready | State::Playing => String::new(),
                State::Won => t!("status-won"),
                State::Lost => t!("status-lost"),
            },
            t!("status-place", row = cursor.row + 1, column = cursor.column + 1),
            match mines_left {
                0.. => t!("status-counts", mines = mines_left, cells = to_go),
                _ => t!("status-too-many-flags", flags = -mines_left, cells = to_go),
            },
            millis.map(|millis| t!("status-time", seconds = millis / 1000)).unwrap_or_default(),
        ]),
    }
}

/// "1 flagged, 2 hidden: up, up-right." A cell that is not open gets its numbers too.
fn neighbours(Surroundings { centre, face, neighbours }: &Surroundings) -> String {
    let showing = |face| neighbours.iter().filter(move |near| near.1 == face).map(|near| near.0);
    let (flags, hidden): (_, Vec<Cell>) = (showing(Face::Flag).count(), showing(Face::Hidden).collect());
    let counts = t!(
        "neighbours",
        flags = flags,
        hidden = hidden.len(),
        directions = words::directions(*centre, &hidden)
    );
    let worth_naming = neighbours.iter().filter(|near| match near.1 {
        Face::Hidden | Face::Flag | Face::Open(0) => false,
        Face::Open(_) => !face.is_open(),
        Face::Mine | Face::Exploded | Face::WrongFlag => true,
    });
    let others = Some(faces_around(*centre, worth_naming)).filter(|others| !others.is_empty());
    sentences(
        [counts]
            .into_iter()
            .chain(others.map(|others| t!("neighbours-others", cells = words::capitalised(&others)))),
    )
}

fn cell_name(cell: &CellView) -> String {
    if cell.note == Some(CellNote::Question) { t!("cell-question") } else { words::face(cell.face) }
}

/// "1 to 4 clear, 5 is 2, 6 to 9 hidden".
fn runs(cells: &[CellView]) -> String {
    let mut end = 0;
    list(cells.chunk_by(|one, other| cell_name(one) == cell_name(other)).map(|run| {
        let (start, face) = (end + 1, cell_name(&run[0]));
        end += run.len();
        match run[0].face {
            Face::Open(1..) => {
                t!("run-of-numbers", length = run.len(), start = start, end = end, face = face)
            }
            _ => t!("run", length = run.len(), start = start, end = end, face = face),
        }
    }))
}
