//! What each command does.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use minesweeper::deal::{Grade, Kind};
use minesweeper::game::{Game, Move, State};
use minesweeper::solver::{self, Advice};
use serde_json::{Value, json};

use crate::progress::Progress;
use crate::{Batch, Result, formats};

pub fn deal(batch: &Batch) -> Result<()> {
    let (first, mut progress) = (batch.first, Progress::new(Some(batch.count)));
    let mut code = batch.first_board.code;
    for _ in 0..batch.count {
        let (dealt, micros) = timed(|| batch.next_board(&mut code));
        let (board, layout) = dealt?;
        let mut line = json!({
            "code": board.code.bits(),
            "rows": layout.to_rows(),
            "first": [first.column, first.row],
            "no_guess": board.kind == Kind::NoGuess,
            "micros": micros,
        });
        batch.grade.into_iter().for_each(|grade| line["grade"] = json!(grade));
        print(&line, &mut progress)?;
        progress.step();
    }
    Ok(())
}

pub fn play(batch: &Batch) -> Result<()> {
    let (mut wins, mut progress) = (0, Progress::new(Some(batch.count)));
    let mut code = batch.first_board.code;
    for _ in 0..batch.count {
        let (board, layout) = batch.next_board(&mut code)?;
        let mut game = Game::new(board.setup);
        game.lay(layout);
        game.play(Move::Open(batch.first));
        while !game.state().is_over() {
            let cells = match solver::advise(&game.position())? {
                Advice::Safe(cells) => cells,
                Advice::Guess(cell) => vec![cell],
                _ => return Err("the solver has no move in an unfinished game".into()),
            };
            cells.into_iter().for_each(|cell| _ = game.play(Move::Open(cell)));
        }
        wins += u64::from(game.state() == State::Won);
        progress.step();
    }
    print(&json!({ "games": batch.count, "wins": wins }), &mut progress)
}

pub fn probabilities(item: &Value) -> Result<Value> {
    let position = formats::position(item)?;
    let (chances, micros) = timed(|| solver::probabilities(&position));
    let (chances, size) = (chances?, position.size());
    let cells: Vec<Option<f64>> = size.cells().map(|cell| chances.mine(cell)).collect();
    let rows: Vec<_> = cells.chunks(size.width().into()).collect();
    Ok(json!({ "mine_probability": rows, "exact": chances.is_exact(), "micros": micros }))
}

pub fn measure(item: &Value) -> Result<Value> {
    let layout = formats::layout(item)?;
    let mut figures = json!({ "bbbv": layout.bbbv(), "openings": layout.openings() });
    if let Some(first) = formats::first(item, &layout)? {
        figures["grade"] = json!(Grade::of(&layout, first));
    }
    Ok(figures)
}

/// Answers each line of the standard input. An item with no `id` gets its line number.
pub fn for_each_line(answer: fn(&Value) -> Result<Value>) -> Result<()> {
    let mut progress = Progress::new(None);
    for (number, line) in (1u64..).zip(io::stdin().lock().lines()) {
        let reply = || -> Result<Option<Value>> {
            let line = line?;
            // Some Windows programs start a file with a byte order mark.
            let line = line.trim_start_matches('\u{feff}');
            if line.trim().is_empty() {
                return Ok(None);
            }
            let item = formats::item(line)?;
            let mut reply = answer(&item)?;
            reply["id"] = item.get("id").cloned().unwrap_or(number.into());
            Ok(Some(reply))
        };
        if let Some(reply) = reply().map_err(|error| format!("line {number}: {error}"))? {
            print(&reply, &mut progress)?;
            progress.step();
        }
    }
    Ok(())
}

/// The result, and the microseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_nanos() as f64 / 1000.0)
}

fn print(line: &Value, progress: &mut Progress) -> Result<()> {
    progress.make_way();
    Ok(io::stdout().write_all(format!("{line}\n").as_bytes())?)
}
