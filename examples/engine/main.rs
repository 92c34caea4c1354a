//! The game's dealer and solver on the command line. `--help` lists the commands.

mod commands;
mod formats;
mod progress;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use lexopt::prelude::*;
use minesweeper::deal::{self, Board, Code, Grade, Kind};
use minesweeper::grid::{Cell, Setup};
use minesweeper::layout::Layout;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = r#"The Minesweeper dealer and solver. It reads and prints one JSON object a line.

Usage: cargo run --release --example engine -- COMMAND

  deal SETUP [--no-guess] [OPTIONS]   prints code, rows, first, no_guess, micros for each board
  play SETUP [--no-guess] [OPTIONS]   follows the hints on each board; prints games, wins
  probabilities                       reads positions; prints id, mine_probability, exact, micros
  measure                             reads boards; prints id, bbbv, openings, and with a first cell the grade

SETUP is WIDTHxHEIGHT/MINES, such as 30x16/99.

Options:
  --grade G     easy, medium, hard or fiendish: takes only the codes that give this grade
  --first C,R   the first cell's column and row, from 0 (default: the centre)
  --count N     how many boards (default: 1)
  --code N      the first board's code; the others count up from it (default: 0)
  -h, --help    prints this

A position, with . for a hidden cell:  {"id": "a", "mines": 2, "rows": ["1..", "...", "..."]}
A board, with * for a mine:            {"id": "b", "rows": [".*.", "...", "..*"], "first": [0, 2]}"#;

/// The boards that `deal` and `play` work on.
struct Batch {
    first_board: Board,
    first: Cell,
    count: u64,
    grade: Option<Grade>,
}

impl Batch {
    fn parse(arguments: &mut lexopt::Parser) -> Result<Self> {
        let (mut setup, mut first, mut kind, mut count, mut code) = (None, None, Kind::Ordinary, 1, 0);
        let mut grade = None;
        while let Some(argument) = arguments.next()? {
            match argument {
                Long("no-guess") => kind = Kind::NoGuess,
                Long("grade") => grade = Some(arguments.value()?.parse_with(formats::grade)?),
                Long("first") => first = Some(arguments.value()?.parse_with(formats::cell)?),
                Long("count") => count = arguments.value()?.parse()?,
                Long("code") => code = arguments.value()?.parse()?,
                Value(text) if setup.is_none() => setup = Some(text.parse_with(formats::setup)?),
                _ => return Err(argument.unexpected().into()),
            }
        }
        let setup: Setup = setup.ok_or("a set-up is missing, such as 30x16/99")?;
        let size = setup.size();
        let first = first.unwrap_or(Cell::new(size.width() / 2, size.height() / 2));
        if !size.contains(first) {
            return Err("--first is not on the board".into());
        }
        Ok(Self { first_board: Board { setup, kind, code: Code::new(code) }, first, count, grade })
    }

    /// Deals the next board from `code` on, and moves that past it.
    fn next_board(&self, code: &mut Code) -> Result<(Board, Layout)> {
        let board = Board { code: *code, ..self.first_board };
        let dealt = match self.grade {
            Some(grade) => deal::graded(board.setup, grade, *code, self.first),
            None => deal::layout(board, self.first).map(|layout| (board, layout)),
        };
        let (board, layout) = dealt.map_err(|error| match self.grade {
            Some(_) => format!("code {}: no board of that grade was found", code.bits()),
            None => format!("code {}: {error}", code.bits()),
        })?;
        *code = Code::new(board.code.bits() + 1);
        Ok((board, layout))
    }
}

fn run() -> Result<()> {
    if std::env::args_os().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(writeln!(io::stdout(), "{HELP}")?);
    }
    let mut arguments = lexopt::Parser::from_env();
    let command = arguments.value().map_err(|_| "a command is missing; try --help")?.string()?;
    let answer = match command.as_str() {
        "deal" => return commands::deal(&Batch::parse(&mut arguments)?),
        "play" => return commands::play(&Batch::parse(&mut arguments)?),
        "probabilities" => commands::probabilities,
        "measure" => commands::measure,
        _ => return Err(format!("unknown command {command:?}; try --help").into()),
    };
    match arguments.next()? {
        Some(argument) => Err(argument.unexpected().into()),
        None => commands::for_each_line(answer),
    }
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("engine: {error}");
    ExitCode::FAILURE
}
