//! Boards and games as text for a link's fragment, and back.
//!
//! A link that one release wrote means the same in every later one. `docs/links.md` specifies the
//! format.

mod base32;
mod base62;
mod bits;
mod board;
mod chat;
mod cut;
mod envelope;
mod error;
mod find;
mod foreign;
mod ghost;
mod group;
mod mines;
mod presses;
mod replay;
mod score;
mod section;
mod version_2;

use crate::deal::{Board, Grade};
use crate::grid::{Cell, SetupError};
use crate::group::{Entry, Group};
use crate::layout::Layout;
use crate::record::{Record, Score};
use board::{BoardPart, Form, Sections};
pub use chat::Chat;
pub(crate) use envelope::{BASE64, checksum};
pub use error::{Foreign, LinkError, TableError};
pub use foreign::looks_foreign;
pub use replay::{MAX_PRESSES, Replay, ReplayError};
use section::Hyphens;

/// The longest text that [`read_chat`] reads: 1 MB.
pub const MAX_CHAT_BYTES: usize = 1 << 20;
const MAX_BYTES: usize = 64_000;
/// Version 3 puts a hyphen after this many digits, since some chats split a link at a run of about 300.
const LONGEST_RUN: usize = 200;
/// A saved game may have more presses than a link. This limit keeps a damaged one from taking long to read.
const MAX_SAVED_PRESSES: usize = 10 * MAX_PRESSES;

/// Everything that was read from a link.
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
    /// The table of results, where a version 2 or 3 link has one. [`Link::to_group`] adds the result of `replay`.
    pub group: Option<Result<Group, TableError>>,
    /// The board's grade, where a version 3 link gives one.
    pub grade: Option<Grade>,
}

impl Link {
    /// A plain board link.
    pub fn new(board: Board, first: Option<Cell>) -> Self {
        Self { board, layout: None, first, replay: None, group: None, grade: None }
    }

    /// A plain link to a given board.
    pub(crate) fn given(layout: Layout, first: Option<Cell>) -> Result<Self, SetupError> {
        let board = Board::given(&layout)?;
        Ok(Self { layout: Some(layout), ..Self::new(board, first) })
    }

    /// Every result in the link, of any version, as a group's table. The table is empty for a plain board link, and
    /// `None` for a link with no first cell. A replay's result is added only where `layout`, the board's mines, is
    /// given to check it.
    pub fn to_group(&self, layout: Option<&Layout>) -> Option<Group> {
        let mut group = match &self.group {
            Some(Ok(group)) => group.clone(),
            _ => Group::new(self.board, self.first?),
        };
        for score in layout.into_iter().flat_map(|layout| self.replayed_scores(layout)) {
            group.insert(Entry::from_score(score));
        }
        Some(group)
    }

    /// Whether it was written with any result or table, sound or not.
    pub fn has_results(&self) -> bool {
        self.replay.is_some() || self.group.is_some()
    }

    /// Whether a part after its board could not be read.
    pub fn is_damaged(&self) -> bool {
        self.table_error().is_some() || matches!(self.replay, Some(Err(_)))
    }

    /// Why its table cannot be used, in either version that has one.
    pub fn table_error(&self) -> Option<TableError> {
        self.group.as_ref()?.as_ref().err().copied()
    }

    /// The result of a sound replay, and the one that it answers.
    fn replayed_scores(&self, layout: &Layout) -> impl Iterator<Item = Score> {
        let scores = |replay: &Replay| Some([Some(replay.check(layout).ok()?), replay.answers]);
        self.replay.iter().flatten().filter_map(scores).flatten().flatten()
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

/// The fragment, without `#`, for the board of `link` alone, in the earliest version that holds it and that no
/// chat splits.
pub fn to_plain(link: &Link) -> String {
    let is_long = link.layout.as_ref().is_some_and(|layout| mines::digit_count(layout.size()) > LONGEST_RUN);
    let form = match link.first {
        Some(first) if is_long || link.grade.is_some() => Form::Version3(Sections::None, first, link.grade),
        first => first.map_or(Form::Code, Form::First),
    };
    board::write(link.board, link.layout.as_ref(), form)
}

/// The fragment, without `#`, for the board of `link` with a group's table, and a ghost to race if any. The board
/// must be the one in play in `group`, and so have a first cell.
pub fn to_group(link: &Link, group: &Group, ghost: Option<(&Record, &Layout)>) -> String {
    let sections = if ghost.is_some() { Sections::GroupAndGhost } else { Sections::Group };
    let form = Form::Version3(sections, link.first.unwrap_or_default(), link.grade);
    let board_part = board::write(link.board, link.layout.as_ref(), form);
    let seal = |body: Vec<u8>| section::seal(&board_part, &body);
    let ghost = ghost.map(|(record, layout)| seal(ghost::write(record, layout))).unwrap_or_default();
    format!("{board_part}{}{ghost}", seal(group::write(group)))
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
/// another program's board link, such as `?b=0505&m=g0001`, or a game id of Tatham's Mines.
pub fn parse(text: &str) -> Result<Link, LinkError> {
    parse_first(text, |found| found.link(), without_own_link)
}

/// Reads only the board of one of our links, and says whether results follow it. The page uses this while it loads,
/// before it has the code that reads results.
pub(crate) fn parse_board(text: &str) -> Result<(Link, bool), LinkError> {
    let mut has_results = false;
    let read = |found: find::Found<'_>| {
        has_results = found.part.form.has_results();
        plain_link(&found.part)
    };
    let link = parse_first(text, read, |text| find::most_telling_error(text).map(Err))?;
    Ok((link, has_results))
}

/// Finds the first link in `text` and gives it to `read`. Where there is none, it asks `otherwise`.
fn parse_first(
    text: &str,
    read: impl FnOnce(find::Found<'_>) -> Link,
    otherwise: fn(&str) -> Option<Result<Link, LinkError>>,
) -> Result<Link, LinkError> {
    if text.len() > MAX_BYTES {
        return Err(LinkError::TooLong);
    }
    let text = find::decode(text);
    (find::first(&text).map(read).map(Ok))
        .or_else(|| otherwise(&text))
        .unwrap_or_else(|| Err(find::plain_error(&text)))
}

/// For a text with no sound link of ours: the error of a damaged one, or else another program's link.
fn without_own_link(text: &str) -> Option<Result<Link, LinkError>> {
    let fault = foreign::document(text).map(LinkError::Foreign).or_else(|| find::most_telling_error(text));
    fault.map(Err).or_else(|| foreign::last(text))
}

/// Every link in a pasted chat, in order, whether it is a whole address or a bare code, with a count of the damaged
/// ones. The list is never empty, and the time is linear in the text.
///
/// ```
/// use minesweeper::link::{self, LinkError};
///
/// let chat = "Ann: try f1b-00000002-018N2\nBo: https://example.org/#b1e-K6NH1J3V-YH is harder";
/// assert_eq!(link::read_chat(chat)?.links.len(), 2);
/// assert_eq!(link::read_chat("Ann: try f1b-0000... Read more"), Err(LinkError::CutShort));
/// # Ok::<(), LinkError>(())
/// ```
///
/// # Errors
/// Where no link gives a board: the fault of what is most like a link, or else [`LinkError::NotABoard`].
pub fn read_chat(text: &str) -> Result<Chat, LinkError> {
    if text.len() > MAX_CHAT_BYTES {
        return Err(LinkError::ChatTooLong);
    }
    let text = find::decode(text);
    let chat = chat::read(&text);
    if chat.links.is_empty() {
        return without_own_link(&text).unwrap_or(Err(LinkError::NotABoard)).map(Chat::from);
    }
    Ok(chat)
}

fn plain_link(part: &BoardPart) -> Link {
    let grade = if let Form::Version3(_, _, grade) = part.form { grade } else { None };
    Link { layout: part.layout.clone(), grade, ..Link::new(part.board, part.form.first()) }
}

/// `rest` is what follows the board part.
fn read_link(part: &BoardPart, rest: &str) -> Link {
    let mut link = plain_link(part);
    match part.form {
        Form::Code | Form::First(_) | Form::Version3(Sections::None, ..) => {}
        Form::Replay(_) => link.replay = Some(read_replay(part, rest, MAX_PRESSES)),
        Form::Table(first) => link.group = Some(read_version_2_table(part, first, rest)),
        Form::TableAndGhost(first) => {
            let table = read_version_2_table(part, first, rest);
            link.replay = Some(match table {
                Err(TableError::CutShort) => Err(ReplayError::CutShort),
                _ => read_version_2_ghost(part, first, rest),
            });
            link.group = Some(table);
        }
        Form::Version3(sections, first, _) => {
            let open = |text| section::open(&part.text(), text, Hyphens::Present);
            let table = open(rest);
            link.replay = (sections == Sections::GroupAndGhost).then(|| {
                let (_, after) = table.as_ref().map_err(|&damage| damage)?;
                ghost::read(part.board, first, &open(after)?.0)
            });
            link.group =
                Some(table.map_err(Into::into).and_then(|(body, _)| group::read(part.board, first, &body)));
        }
    }
    link
}

fn read_version_2_table(part: &BoardPart, first: Cell, rest: &str) -> Result<Group, TableError> {
    version_2::read(part.board, first, &section::open(&part.text(), rest, Hyphens::Absent)?.0)
}

fn read_version_2_ghost(part: &BoardPart, first: Cell, rest: &str) -> Result<Replay, ReplayError> {
    let (body, _) = section::open(&part.text(), section::second(rest), Hyphens::Absent)?;
    // The first four bytes are the id of the ghost's result. Its score finds that result too, so they are skipped.
    ghost::read(part.board, first, body.get(4..).ok_or(ReplayError::CutShort)?)
}
