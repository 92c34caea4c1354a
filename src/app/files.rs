//! Files that the player opens, and the answers of the reader, a program of its own in `src/bin/reader`.

use serde::{Deserialize, Serialize};

use super::session::{GameSummary, Origin};
use crate::deal::Board;
use crate::game::Move;
use crate::group::{Entry, Group, Nickname};
use crate::layout::Layout;
use crate::link::{Link, Replay};
use crate::record::{Mark, PointerPath, Press, Record, Score};

pub const BOARD_FILE: &str = "minesweeper.mbf";
/// An export may be larger.
pub const MAX_REPLAY_BYTES: usize = 16_000_000;

pub type ReaderReply = Result<Contents, FileFault>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    Replay(Box<FileReplay>),
    Board(Layout),
    /// Our own saved data.
    Export,
    /// Text with a link in it, sound or not, which is read as if it were pasted.
    Text(String),
}

/// A game that our rules follow to a win or a loss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileReplay {
    pub layout: Layout,
    /// Each with its time in milliseconds from the first cell.
    pub presses: Vec<(Move, u32)>,
    pub player: String,
    /// Whether the file says that the player had seen the board before.
    pub were_mines_known: bool,
    pub path: Option<PointerPath>,
    pub measures: Measures,
}

/// A replay's figures, as the ranking programs count them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    pub left: usize,
    pub right: usize,
    pub chords: usize,
    /// The clicks that opened a safe cell, or flagged a mine for the first time.
    pub useful_clicks: usize,
    pub zini: usize,
    pub openings: usize,
    pub islands: usize,
    /// In pixels, at 16 to a cell. A file in which the pointer only jumps from click to click has none.
    pub path_length: Option<f64>,
}

/// The finished game in a file. It is someone else's, and enters no statistic.
#[derive(Clone, Debug, PartialEq)]
pub struct FileGame {
    pub player: Nickname,
    pub record: Record,
    pub layout: Layout,
    pub summary: GameSummary,
    pub path: Option<PointerPath>,
    pub measures: Measures,
}

impl FileGame {
    pub(super) fn of(replay: FileReplay) -> Option<Self> {
        let FileReplay { layout, presses, player, were_mines_known, path, measures } = replay;
        let mut record = Record::new(Board::given(&layout).ok()?, None);
        record.presses = presses.into_iter().map(|(action, millis)| Press { action, millis }).collect();
        if were_mines_known {
            record.marks.insert(Mark::MinesKnown);
        }
        let mut summary =
            GameSummary::of(&record, &record.game_after(usize::MAX, Some(&layout)), Origin::Shared.into())?;
        // The file's own clicks stand, since some that did nothing there have no press here.
        let effective = summary.presses() - summary.stats.wasted;
        let stats = &mut summary.stats;
        (stats.left, stats.right, stats.chords) = (measures.left, measures.right, measures.chords);
        summary.stats.wasted = summary.presses().saturating_sub(effective);
        Some(Self { player: Nickname::new(&player), record, layout, summary, path, measures })
    }

    /// A game that its first or second press ended has no race time, and leaves nothing to race.
    pub fn race_score(&self) -> Option<Score> {
        self.summary.score.filter(|score| score.race_millis > 0)
    }

    /// The link that its player would have sent.
    pub(super) fn challenge(&self, own_name: &Nickname) -> Option<Link> {
        let score = self.race_score()?;
        // Standings give a name one row, so the player's own replay would take the place of their new result.
        let name =
            if self.player.is_same_person(own_name) { Nickname::default() } else { self.player.clone() };
        let mut group = Group::new(self.record.board, self.record.first()?);
        // The same file gives the same id on every device, and so merges as one result.
        group.insert(Entry::of_file(name, score));
        Some(Link {
            layout: Some(self.layout.clone()),
            replay: Some(Ok(Replay { record: self.record.clone(), answers: None })),
            group: Some(Ok(group)),
            ..Link::new(self.record.board, self.record.first())
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Avf,
    Rmv,
    Evf,
    Mvf,
    Mbf,
}

/// Why a file gives nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFault {
    /// The browser would not hand it over, as with a folder.
    NotOpened,
    ReaderNotLoaded,
    /// The reader trapped on it, or took too long.
    ReaderStopped,
    Empty,
    TooLarge,
    /// It is text with no board in it.
    Foreign,
    /// It is in no format of ours, and is not UTF-8 text either.
    NotText,
    RawReplay,
    /// It is the cells of a game, in rows of text.
    Position,
    UnknownVersion(Format),
    CutShort(Format),
    Damaged(Format),
    Size {
        width: usize,
        height: usize,
    },
    Mines {
        mines: usize,
        most: usize,
    },
    TooManyPresses,
    FirstCellIsMine,
    /// By our rules the game is over while its moves go on.
    EndsEarly,
    /// By our rules it is lost where the file says won, or the reverse.
    OtherEnding,
    /// By our rules its moves neither win nor lose.
    Unfinished,
}
