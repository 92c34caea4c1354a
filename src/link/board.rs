//! The board part of a link: `f1e-K7Q2M9XD-06SXX`.

use super::LinkError;
use super::base32::{Reader, Writer};
use crate::deal::{Board, Code, Kind};
use crate::grid::{Cell, Level, Setup};

const VERSION: u64 = 1;
const CODE_DIGITS: u32 = 8;
const FIRST_DIGITS: u32 = 3;
const FIGURE_DIGITS: u32 = 2;

/// The letter for each kind and level. No level means a custom size.
const LETTERS: [(char, Kind, Option<Level>); 8] = [
    ('b', Kind::Ordinary, Some(Level::Beginner)),
    ('m', Kind::Ordinary, Some(Level::Intermediate)),
    ('e', Kind::Ordinary, Some(Level::Expert)),
    ('c', Kind::Ordinary, None),
    ('n', Kind::NoGuess, Some(Level::Beginner)),
    ('p', Kind::NoGuess, Some(Level::Intermediate)),
    ('x', Kind::NoGuess, Some(Level::Expert)),
    ('y', Kind::NoGuess, None),
];

/// What the link holds. It comes first, so that a cut link is never read as a shorter form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Code,
    First(Cell),
    Replay(Cell),
}

impl Form {
    pub fn first(self) -> Option<Cell> {
        match self {
            Self::Code => None,
            Self::First(first) | Self::Replay(first) => Some(first),
        }
    }
}

pub(super) fn write(board: Board, form: Form) -> String {
    let (setup, size) = (board.setup, board.setup.size());
    let mut out = Writer::new();
    out.symbol(match form {
        Form::Code => 'b',
        Form::First(_) => 'f',
        Form::Replay(_) => 'r',
    });
    out.number(VERSION, 1);
    for (letter, kind, level) in LETTERS {
        if (kind, level) == (board.kind, setup.level()) {
            out.symbol(letter);
        }
    }
    if setup.level().is_none() {
        out.symbol('-');
        for figure in [size.width().into(), size.height().into(), setup.mines() as u64] {
            out.number(figure, FIGURE_DIGITS);
        }
    }
    out.symbol('-');
    out.number(board.code.bits(), CODE_DIGITS);
    out.symbol('-');
    if let Some(first) = form.first() {
        out.number(size.index(first) as u64, FIRST_DIGITS);
    }
    out.finish()
}

/// Reads the board part from the start of `text`, and gives what follows it too.
pub(super) fn read(text: &str) -> Result<(Board, Form, &str), LinkError> {
    let mut reader = Reader::new(text);
    let form = reader.symbol()?;
    match reader.number(1)? {
        VERSION => {}
        version @ 2..=9 => return Err(LinkError::Newer(version as u8)),
        _ => return Err(LinkError::NotABoard),
    }
    let letter = reader.symbol()?;
    let known = LETTERS.into_iter().find(|entry| entry.0 == letter && "bfr".contains(form));
    let (_, kind, level) = known.ok_or(LinkError::NotABoard)?;
    let setup = match level {
        Some(level) => Ok(level.setup()),
        None => {
            reader.hyphen()?;
            let mut figure = || reader.number(FIGURE_DIGITS).map(|figure| figure as usize);
            Setup::new(figure()?, figure()?, figure()?)
        }
    };
    reader.hyphen()?;
    let code = Code::new(reader.number(CODE_DIGITS)?);
    reader.hyphen()?;
    let first = if form == 'b' { 0 } else { reader.number(FIRST_DIGITS)? as usize };
    // The check goes first: a typing slip should not be reported as an impossible board.
    let rest = reader.finish()?;

    let setup = setup.map_err(LinkError::Setup)?;
    if first >= setup.size().area() {
        return Err(LinkError::FirstCell);
    }
    let form = match form {
        'b' => Form::Code,
        'f' => Form::First(setup.size().cell(first)),
        _ => Form::Replay(setup.size().cell(first)),
    };
    Ok((Board { setup, kind, code }, form, rest))
}
