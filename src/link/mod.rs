//! Boards and games as text for a link's fragment, and back.
//!
//! A link that one release wrote means the same in every later one. `docs/links.md` specifies the
//! format.

mod base32;
mod base62;
mod bits;
mod board;
mod cut;
mod envelope;
mod find;
mod foreign;
mod ghost;
mod mines;
mod presses;
mod replay;
mod section;
mod table;

use std::fmt;

use crate::deal::Board;
use crate::grid::{Cell, SetupError};
use crate::layout::Layout;
use crate::record::{Record, Score};
use crate::standings::{Racer, RacerId, Table};
use board::{BoardPart, Form};
pub(crate) use envelope::{BASE64, checksum};
pub use ghost::Ghost;
pub use replay::{MAX_PRESSES, Replay, ReplayError};
pub use table::TableError;

/// The longest text that [`find_all`] reads: 1 MB.
pub const MAX_CHAT_BYTES: usize = 1 << 20;
const MAX_BYTES: usize = 64_000;
/// A saved game is not held to the limit of a link, but reading one must still end soon.
const MAX_SAVED_PRESSES: usize = 10 * MAX_PRESSES;

/// What a link holds.
///
/// ```
/// use minesweeper::grid::{Cell, Level};
/// use minesweeper::link;
///
/// let link = link::parse("try https://example.org/#f1b-00000002-018N2!")?;
/// assert_eq!((link.board.setup.level(), link.first), (Some(Level::Beginner), Some(Cell::new(4, 4))));
/// assert_eq!(link::to_board(link.board, link.first), "f1b-00000002-018N2");
/// # Ok::<(), link::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The board.
    pub board: Board,
    /// The mines, where the board is a given one. Any other board's are dealt.
    pub layout: Option<Layout>,
    /// The cell to open. Without one, the mines are laid round the receiver's own, and a given board starts
    /// from [`Layout::safe_start`].
    pub first: Option<Cell>,
    /// The sender's game, where this is a result link.
    pub replay: Option<Result<Replay, ReplayError>>,
    /// Whose game `replay` is, where a version 2 link has a sound one.
    pub ghost_id: Option<RacerId>,
    /// The standings and the series, where this is a version 2 link.
    pub table: Option<Result<Table, TableError>>,
}

impl Link {
    /// A plain board link.
    pub fn new(board: Board, first: Option<Cell>) -> Self {
        Self { board, layout: None, first, replay: None, ghost_id: None, table: None }
    }

    /// A plain link to a given board.
    pub(crate) fn given(layout: Layout, first: Option<Cell>) -> Result<Self, SetupError> {
        let board = Board::given(&layout)?;
        Ok(Self { layout: Some(layout), ..Self::new(board, first) })
    }

    /// Every result that the link tells of, in either version: its table, its ghost, and the result
    /// that the ghost answers. Damaged parts add nothing. `layout` is the deal of the link's board.
    pub fn results(&self, layout: &Layout) -> Table {
        let mut table = self.table.clone().and_then(Result::ok).unwrap_or_default();
        if let Some(Ok(replay)) = &self.replay
            && let Ok(score) = replay.check(layout)
        {
            for score in [score].into_iter().chain(replay.answers) {
                table.standings.insert(Racer::from_score(score));
            }
        }
        table
    }
}

/// The fragment, without `#`, for a dealt board and its first cell. A given board needs [`to_board_with`].
pub fn to_board(board: Board, first: Option<Cell>) -> String {
    to_board_with(board, None, first)
}

/// As [`to_board`], for a board of any kind. `layout` is written only for a given board, whose link does not
/// open without it.
pub fn to_board_with(board: Board, layout: Option<&Layout>, first: Option<Cell>) -> String {
    board::write(board, layout, first.map_or(Form::Code, Form::First))
}

/// The fragment, without `#`, for a game on `layout`, and for the result that it raced if any.
pub fn to_result(record: &Record, layout: Option<&Layout>, answers: Option<Score>) -> String {
    let first_move = layout.and_then(|layout| record.first_move(layout)).unwrap_or(0);
    let board_part = board::write(record.board, layout, record.first().map_or(Form::Code, Form::Replay));
    envelope::seal(&board_part, &presses::write(record, first_move, answers))
}

/// The fragment, without `#`, for a board with its standings and series, and a ghost to race if any.
/// A given board needs [`to_table_with`].
///
/// ```
/// use minesweeper::link;
/// use minesweeper::standings::{Table, next_board};
///
/// let played = link::parse("f1b-00000002-018N2")?;
/// let (board, first) = next_board(played.board, played.first.unwrap());
/// let table = Table::default().next_round();
/// let rematch = link::parse(&link::to_table(board, first, &table, None))?;
/// assert_eq!((rematch.board, rematch.table), (board, Some(Ok(table))));
/// # Ok::<(), link::LinkError>(())
/// ```
pub fn to_table(board: Board, first: Cell, table: &Table, ghost: Option<Ghost<'_>>) -> String {
    to_table_with(board, None, first, table, ghost)
}

/// As [`to_table`], for a board of any kind. `layout` is as for [`to_board_with`].
pub fn to_table_with(
    board: Board,
    layout: Option<&Layout>,
    first: Cell,
    table: &Table,
    ghost: Option<Ghost<'_>>,
) -> String {
    let form = if ghost.is_some() { Form::TableAndGhost(first) } else { Form::Table(first) };
    let board_part = board::write(board, layout, form);
    let table = section::seal(&board_part, &table::write(table));
    let ghost = ghost.map(|ghost| section::seal(&board_part, &ghost::write(ghost))).unwrap_or_default();
    board_part + &table + &ghost
}

/// Reads what [`to_result`] wrote, with or without an open cell.
pub(crate) fn parse_saved(text: &str) -> Option<Replay> {
    let (part, rest) = board::read(text).ok()?;
    read_replay(&part, rest, MAX_SAVED_PRESSES).ok()
}

fn read_replay(part: &BoardPart, text: &str, most_presses: usize) -> Result<Replay, ReplayError> {
    let bytes = envelope::open(&part.text(), text)?;
    presses::read(part.board, part.form.first(), &bytes, most_presses)
}

/// Reads a fragment or a whole address, as a chat program or a person may have left it. Of several
/// links it gives the first address, or else the first bare code. Where none is ours, it takes
/// another program's board link, such as `?b=0505&m=g0001`.
pub fn parse(text: &str) -> Result<Link, LinkError> {
    if text.len() > MAX_BYTES {
        return Err(LinkError::TooLong);
    }
    let text = find::decode(text);
    find::first(&text)
        .map(Ok)
        .or_else(|| without_own_link(&text))
        .unwrap_or_else(|| Err(find::plain_error(&text)))
}

/// What `text` gives where it has no sound link of ours: the fault of a damaged one, or another program's link.
fn without_own_link(text: &str) -> Option<Result<Link, LinkError>> {
    find::most_telling_error(text).map(Err).or_else(|| foreign::last(text))
}

/// Every link in a pasted chat, in order, whether it is a whole address or a bare code. The list is
/// never empty, and the time is linear in the text.
///
/// ```
/// use minesweeper::link::{self, LinkError};
///
/// let chat = "Ann: try f1b-00000002-018N2\nBo: https://example.org/#b1e-K6NH1J3V-YH is harder";
/// assert_eq!(link::find_all(chat)?.len(), 2);
/// assert_eq!(link::find_all("Ann: try f1b-0000... Read more"), Err(LinkError::CutShort));
/// # Ok::<(), LinkError>(())
/// ```
///
/// # Errors
/// Where no link gives a board: the fault of what is most like a link, or else [`LinkError::NotABoard`].
pub fn find_all(text: &str) -> Result<Vec<Link>, LinkError> {
    if text.len() > MAX_CHAT_BYTES {
        return Err(LinkError::ChatTooLong);
    }
    let text = find::decode(text);
    let links = find::all(&text);
    if links.is_empty() {
        return Ok(vec![without_own_link(&text).unwrap_or(Err(LinkError::NotABoard))?]);
    }
    Ok(links)
}

/// `rest` is what follows the board part.
fn read_link(part: BoardPart, rest: &str) -> Link {
    let mut link = Link::new(part.board, part.form.first());
    match part.form {
        Form::Code | Form::First(_) => {}
        Form::Replay(_) => link.replay = Some(read_replay(&part, rest, MAX_PRESSES)),
        Form::Table(_) => link.table = Some(read_table(&part, rest)),
        Form::TableAndGhost(first) => {
            let table = read_table(&part, rest);
            let is_cut = table == Err(TableError::CutShort);
            let ghost = if is_cut { Err(ReplayError::CutShort) } else { read_ghost(&part, first, rest) };
            link.table = Some(table);
            link.ghost_id = ghost.as_ref().ok().map(|&(id, _)| id);
            link.replay = Some(ghost.map(|(_, replay)| replay));
        }
    }
    Link { layout: part.layout, ..link }
}

fn read_table(part: &BoardPart, rest: &str) -> Result<Table, TableError> {
    table::read(part.board.setup, &section::open(&part.text(), rest)?)
}

fn read_ghost(part: &BoardPart, first: Cell, rest: &str) -> Result<(RacerId, Replay), ReplayError> {
    ghost::read(part.board, first, &section::open(&part.text(), section::second(rest))?)
}

/// Why a link gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over 64 kB.
    TooLong,
    /// It does not begin as a board's code does.
    NotABoard,
    /// It ends too soon.
    CutShort,
    /// It has a character that cannot stand there.
    WrongCharacter,
    /// Its check characters do not fit the rest.
    Check,
    /// A letter or digit follows its check characters.
    ExtraCharacters,
    /// Its size or mine count is impossible.
    Setup(SetupError),
    /// Its first cell is off the board.
    FirstCell,
    /// It has this format version, which only a newer release reads.
    Newer(u8),
    /// The text given to [`find_all`] is over 1 MB.
    ChatTooLong,
    /// Its given mines do not fit its mine count, or one is on its first cell.
    Mines,
    /// It is another program's, and sound, but no game here has its size or mine count.
    Unplayable(SetupError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::TooLong => "it is too long, over 64 kB",
            Self::ChatTooLong => "the text is too long, over 1 MB",
            Self::NotABoard => "it does not start with a board's code",
            Self::CutShort => "it is cut short",
            Self::WrongCharacter => "a character in it is wrong or missing",
            Self::Check => "its check characters do not match, so a character was changed",
            Self::ExtraCharacters => "extra characters are stuck to its end",
            Self::FirstCell => "its first cell is off the board",
            Self::Mines => "its mines do not fit its mine count or its first cell",
            Self::Unplayable(error) => return write!(out, "That board cannot be played here. {error}"),
            Self::Setup(error) => {
                let figure = if matches!(error, SetupError::Mines { .. }) { "mine count" } else { "size" };
                return write!(out, "That link is damaged: its {figure} is impossible. {error}");
            }
            Self::Newer(version) => {
                return write!(
                    out,
                    "That link is from a newer release (format {version}), or else damaged. Reload between games to update"
                );
            }
        };
        write!(out, "That link is damaged: {cause}")
    }
}

impl std::error::Error for LinkError {}
