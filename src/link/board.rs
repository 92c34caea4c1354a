//! The board part of a link: `f1e-K7Q2M9XD-06SXX`.

use super::LinkError;
use super::base32::{Reader, Writer};
use crate::deal::{Board, Code, Kind};
use crate::grid::{Cell, Level, Setup};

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

/// The form's letter and the version, which every link begins with.
type Head = (char, u64);

/// What the link holds. It comes first, so that a cut link is never read as a shorter form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Code,
    First(Cell),
    Replay(Cell),
    Table(Cell),
    TableAndGhost(Cell),
}

impl Form {
    pub fn first(self) -> Option<Cell> {
        match self {
            Self::Code => None,
            Self::First(first) | Self::Replay(first) | Self::Table(first) | Self::TableAndGhost(first) => {
                Some(first)
            }
        }
    }

    fn head(self) -> Head {
        match self {
            Self::Code => ('b', 1),
            Self::First(_) => ('f', 1),
            Self::Replay(_) => ('r', 1),
            Self::Table(_) => ('t', 2),
            Self::TableAndGhost(_) => ('r', 2),
        }
    }

    fn from_head(head: Head, first: Cell) -> Option<Self> {
        let all = [
            Self::Code,
            Self::First(first),
            Self::Replay(first),
            Self::Table(first),
            Self::TableAndGhost(first),
        ];
        all.into_iter().find(|form| form.head() == head)
    }
}

pub(super) fn write(board: Board, form: Form) -> String {
    let (setup, size) = (board.setup, board.setup.size());
    let mut out = Writer::new();
    let (form_letter, version) = form.head();
    out.symbol(form_letter);
    out.number(version, 1);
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
    let (head, kind, level) = read_head(&mut reader)?;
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
    let first = if head == Form::Code.head() { 0 } else { reader.number(FIRST_DIGITS)? as usize };
    // The check goes first: a typing slip should not be reported as an impossible board.
    let rest = reader.finish()?;

    let setup = setup.map_err(LinkError::Setup)?;
    if first >= setup.size().area() {
        return Err(LinkError::FirstCell);
    }
    let form = Form::from_head(head, setup.size().cell(first)).ok_or(LinkError::NotABoard)?;
    Ok((Board { setup, kind, code }, form, rest))
}

/// Reads the first three characters.
fn read_head(reader: &mut Reader<'_>) -> Result<(Head, Kind, Option<Level>), LinkError> {
    let form_letter = letter(reader)?;
    let version = reader.number(1)?;
    if !(1..=9).contains(&version) {
        return Err(LinkError::NotABoard);
    }
    let (head, level_letter) = ((form_letter, version), letter(reader)?);
    let is_known = Form::from_head(head, Cell::default()).is_some();
    match LETTERS.into_iter().find(|entry| entry.0 == level_letter) {
        Some((_, kind, level)) if is_known => Ok((head, kind, level)),
        // Every version has a hyphen here, which tells a newer link from a word such as "r2d2".
        _ if version > 1 && reader.hyphen().is_ok() => Err(LinkError::Newer(version as u8)),
        _ => Err(LinkError::NotABoard),
    }
}

fn letter(reader: &mut Reader<'_>) -> Result<char, LinkError> {
    Some(reader.symbol()?).filter(char::is_ascii_alphabetic).ok_or(LinkError::NotABoard)
}
