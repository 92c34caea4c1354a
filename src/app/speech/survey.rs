//! Reading the board aloud: round a cell, along a row, and as a whole.

use super::words;
use crate::game::{Face, Game, State};
use crate::grid::Cell;

/// "2. 1 flagged, 2 hidden: up, up-right."
pub fn around(game: &Game, cell: Cell) -> String {
    format!("{}. {}", words::capitalised(words::face(game.face(cell)).into()), neighbours(game, cell))
}

/// "1 flagged, 2 hidden: up, up-right." A cell that is not open gets its numbers too.
pub fn neighbours(game: &Game, cell: Cell) -> String {
    let (flags, hidden) = (game.around(cell, Face::Flag), game.around(cell, Face::Hidden));
    let mut text = format!("{} flagged, {} hidden", flags.len(), hidden.len());
    if hidden.len() == 8 {
        text += ": all round";
    } else if !hidden.is_empty() {
        text += &format!(": {}", words::directions(cell, &hidden));
    }
    let worth_naming = |&near: &Cell| match game.face(near) {
        Face::Hidden | Face::Flag | Face::Open(0) => false,
        Face::Open(_) => !game.face(cell).is_open(),
        Face::Mine | Face::Exploded | Face::WrongFlag => true,
    };
    let named = |near| format!("{} is {}", words::direction(cell, near), words::face(game.face(near)));
    let others = words::list(&mut game.size().neighbours(cell).filter(worth_naming).map(named));
    if !others.is_empty() {
        text += &format!(". {}", words::capitalised(others));
    }
    text + "."
}

/// "Row 2: 1 to 4 clear, 5 is 2, 6 to 9 hidden."
pub fn row(game: &Game, row: u8) -> String {
    let width = usize::from(game.size().width());
    let faces = &game.faces()[usize::from(row) * width..][..width];
    let mut end = 0;
    let mut runs = faces.chunk_by(PartialEq::eq).map(|run| {
        let start = end + 1;
        end += run.len();
        let name = words::face(run[0]);
        match (run.len(), run[0]) {
            (1, Face::Open(1..)) => format!("{start} is {name}"),
            (1, _) => format!("{start} {name}"),
            (_, Face::Open(1..)) => format!("{start} to {end} are {name}"),
            _ => format!("{start} to {end} {name}"),
        }
    });
    format!("Row {}: {}.", row + 1, words::list(&mut runs))
}

/// `millis` is `None` while the clock is hidden.
pub fn status(game: &Game, cell: Cell, millis: Option<u32>) -> String {
    let state = match game.state() {
        State::Ready | State::Playing => "",
        State::Won => "Won. ",
        State::Lost => "Lost. ",
    };
    let time = millis.map(|millis| format!(", {}", words::count(millis as usize / 1000, "second")));
    format!(
        "{state}{}. {}, {} to go{}.",
        words::capitalised(words::place(cell)),
        words::mines_left(game.mines_left()),
        words::count(game.to_go(), "cell"),
        time.unwrap_or_default(),
    )
}
