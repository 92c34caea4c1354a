//! The board part of a link: `f1e-K7Q2M9XD-06SXX`.

use super::base32::{DigitReader, DigitWriter};
use super::{LONGEST_RUN, LinkError, mines};
use crate::deal::{Board, Code, Grade, Kind};
use crate::grid::{Cell, Level, Setup};
use crate::layout::Layout;

pub(super) const CODE_DIGITS: u32 = 8;
const FIRST_DIGITS: u32 = 3;
const FIGURE_DIGITS: u32 = 2;

/// The letter for each kind and level. No level means that the size follows.
const LETTERS: [(char, Kind, Option<Level>); 9] = [
    ('b', Kind::Ordinary, Some(Level::Beginner)),
    ('m', Kind::Ordinary, Some(Level::Intermediate)),
    ('e', Kind::Ordinary, Some(Level::Expert)),
    ('c', Kind::Ordinary, None),
    ('n', Kind::NoGuess, Some(Level::Beginner)),
    ('p', Kind::NoGuess, Some(Level::Intermediate)),
    ('x', Kind::NoGuess, Some(Level::Expert)),
    ('y', Kind::NoGuess, None),
    ('g', Kind::Given, None),
];

/// The form's letter and the version, which every link begins with.
type Head = (char, u64);

/// What the link holds. It comes first, so that a cut link is never read as a shorter form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Code,
    First(Cell),
    Replay(Cell),
    /// Version 2, which is only read.
    Table(Cell),
    /// Version 2, which is only read.
    TableAndGhost(Cell),
    Version3(Sections, Cell, Option<Grade>),
}

/// What follows the board part of a version 3 link.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sections {
    None,
    Group,
    GroupAndGhost,
}

impl Form {
    pub fn first(self) -> Option<Cell> {
        match self {
            Self::Code => None,
            Self::First(first)
            | Self::Replay(first)
            | Self::Table(first)
            | Self::TableAndGhost(first)
            | Self::Version3(_, first, _) => Some(first),
        }
    }

    pub fn has_results(self) -> bool {
        !matches!(self, Self::Code | Self::First(_) | Self::Version3(Sections::None, ..))
    }

    fn head(self, kind: Kind) -> Head {
        // A given board is written as version 2, so that release 1.0 reports the link as newer and not as damaged.
        let version = if kind == Kind::Given { 2 } else { 1 };
        match self {
            Self::Code => ('b', version),
            Self::First(_) => ('f', version),
            Self::Replay(_) => ('r', 1),
            Self::Table(_) => ('t', 2),
            Self::TableAndGhost(_) => ('r', 2),
            Self::Version3(Sections::None, ..) => ('f', 3),
            Self::Version3(Sections::Group, ..) => ('t', 3),
            Self::Version3(Sections::GroupAndGhost, ..) => ('r', 3),
        }
    }

    fn from_head(head: Head, kind: Kind, first: Cell, grade: Option<Grade>) -> Option<Self> {
        let all = [
            Self::Code,
            Self::First(first),
            Self::Replay(first),
            Self::Table(first),
            Self::TableAndGhost(first),
            Self::Version3(Sections::None, first, grade),
            Self::Version3(Sections::Group, first, grade),
            Self::Version3(Sections::GroupAndGhost, first, grade),
        ];
        all.into_iter().find(|form| form.head(kind) == head)
    }
}

/// All that a board part holds.
pub(super) struct BoardPart {
    pub board: Board,
    /// The mines of a given board.
    pub layout: Option<Layout>,
    pub form: Form,
}

impl BoardPart {
    /// The board part in its standard spelling. Checksums cover this, so they pass even if its letter case was
    /// changed.
    pub fn text(&self) -> String {
        write(self.board, self.layout.as_ref(), self.form)
    }
}

/// Only a given board needs its `layout`.
pub(super) fn write(board: Board, layout: Option<&Layout>, form: Form) -> String {
    let (setup, size) = (board.setup, board.setup.size());
    let named_level = setup.level().filter(|_| board.kind != Kind::Given);
    let mut out = DigitWriter::new();
    let (form_letter, version) = form.head(board.kind);
    out.symbol(form_letter);
    out.number(version, 1);
    for (letter, kind, level) in LETTERS {
        if (kind, level) == (board.kind, named_level) {
            out.symbol(letter);
        }
    }
    if named_level.is_none() {
        out.symbol('-');
        for figure in [size.width().into(), size.height().into(), setup.mines() as u64] {
            out.number(figure, FIGURE_DIGITS);
        }
    }
    out.symbol('-');
    if board.kind == Kind::Given {
        for (place, digit) in mines::to_digits(size, layout).into_iter().enumerate() {
            if has_hyphen_before(place, version) {
                out.symbol('-');
            }
            out.number(digit.into(), 1);
        }
    } else {
        out.number(board.code.bits(), CODE_DIGITS);
    }
    out.symbol('-');
    if let Some(first) = form.first() {
        out.number(size.index(first) as u64, FIRST_DIGITS);
    }
    if let Form::Version3(_, _, grade) = form {
        out.number(grade.map_or(0, |grade| grade as u64), 1);
    }
    out.finish()
}

/// Whether a hyphen breaks the digits of given mines before this one.
fn has_hyphen_before(place: usize, version: u64) -> bool {
    version == 3 && place > 0 && place.is_multiple_of(LONGEST_RUN)
}

/// Reads the board part from the start of `text`, and gives what follows it too.
pub(super) fn read(text: &str) -> Result<(BoardPart, &str), LinkError> {
    let mut reader = DigitReader::new(text);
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
    let (mut code, mut digits) = (Code::new(0), Vec::new());
    if kind == Kind::Given {
        // Only the size says where the mines end, and so where the check is.
        for place in 0..mines::digit_count(setup.map_err(LinkError::Setup)?.size()) {
            if has_hyphen_before(place, head.1) {
                reader.hyphen()?;
            }
            digits.push(reader.number(1)? as u8);
        }
    } else {
        code = Code::new(reader.number(CODE_DIGITS)?);
    }
    reader.hyphen()?;
    let first = if head == Form::Code.head(kind) { 0 } else { reader.number(FIRST_DIGITS)? as usize };
    let grade = if head.1 == 3 { reader.number(1)? } else { 0 };
    // A grade that only a later release knows is ignored, since the mines do not depend on it.
    let grade = Grade::ALL.into_iter().find(|&known| known as u64 == grade);
    // The check goes first: a typing slip should not be reported as an impossible board.
    let rest = reader.finish()?;

    let setup = setup.map_err(LinkError::Setup)?;
    if first >= setup.size().area() {
        return Err(LinkError::FirstCell);
    }
    let form = Form::from_head(head, kind, setup.size().cell(first), grade).ok_or(LinkError::NotABoard)?;
    let part = match kind {
        Kind::Given => given(setup, &digits, form).ok_or(LinkError::Mines)?,
        Kind::Ordinary | Kind::NoGuess => {
            BoardPart { board: Board { setup, kind, code }, layout: None, form }
        }
    };
    Ok((part, rest))
}

/// `None` where the mines are not as many as `setup` says, or one is on the first cell.
fn given(setup: Setup, digits: &[u8], form: Form) -> Option<BoardPart> {
    let layout = mines::from_digits(setup.size(), digits)?;
    let board = Board::given(&layout).ok()?;
    let fits = board.setup == setup && !form.first().is_some_and(|first| layout.is_mine(first));
    fits.then_some(BoardPart { board, layout: Some(layout), form })
}

/// Reads the first three characters.
fn read_head(reader: &mut DigitReader<'_>) -> Result<(Head, Kind, Option<Level>), LinkError> {
    let form_letter = letter(reader)?;
    let version = reader.number(1)?;
    if !(1..=9).contains(&version) {
        return Err(LinkError::NotABoard);
    }
    let (head, level_letter) = ((form_letter, version), letter(reader)?);
    let is_known = |kind| Form::from_head(head, kind, Cell::default(), None).is_some();
    match LETTERS.into_iter().find(|entry| entry.0 == level_letter) {
        Some((_, kind, level)) if is_known(kind) => Ok((head, kind, level)),
        // Every version has a hyphen here, which tells a newer link from a word such as "r2d2".
        _ if version > 1 && reader.hyphen().is_ok() => Err(LinkError::Newer(version as u8)),
        _ => Err(LinkError::NotABoard),
    }
}

fn letter(reader: &mut DigitReader<'_>) -> Result<char, LinkError> {
    Some(reader.symbol()?).filter(char::is_ascii_alphabetic).ok_or(LinkError::NotABoard)
}
