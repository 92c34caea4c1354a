//! One game in the journal: its summary, and its replay for as long as that is kept.

use std::cmp::Reverse;

use base64::Engine;
use serde::{Deserialize, Serialize};

use super::board_code::{BoardCode, Category};
use super::saved_tables::SavedTables;
use crate::app::id::Id;
use crate::app::json::{UnknownFields, is_default};
use crate::app::session::{GameKind, GameSummary, Origin, Session, Uncounted};
use crate::deal::{Board, Kind};
use crate::game::State;
use crate::group::{self, Group};
use crate::layout::Layout;
use crate::link::{self, BASE64, Replay};
use crate::record::{MAX_MILLIS, Mark, Marks, Record, Score};
use crate::tutor::Played;

/// Two sound clocks may differ by this many milliseconds.
const USUAL_CLOCK_ERROR: i64 = 5 * 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// No cell is open, or the player has done nothing on the board.
    Unplayed,
    UnderWay,
    /// The player has left it for another board, and not come back.
    Abandoned,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LostBy {
    Mistake,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: Id,
    pub board: BoardCode,
    #[serde(flatten)]
    pub kind: GameKind,
    /// The presses that Strict has refused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slips: u32,
    pub status: Status,
    /// When it was finished, abandoned or last played, in milliseconds since 1970. Zero is unknown.
    pub at: i64,
    /// How many times the record has been written.
    pub revision: u64,
    /// The tab that played it last.
    pub holder: Id,
    pub presses: usize,
    pub millis: u32,
    /// The clock's time when an unfinished game was left or paused, where that is after its last press.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped_millis: Option<u32>,
    pub race_millis: Option<u32>,
    pub opened: usize,
    /// The board's 3BV and the presses that flagged, once the game is over.
    pub bbbv: usize,
    pub flags: usize,
    /// These two are in a finished game's record, unless it is from an earlier release.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bbbv_solved: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clicks: Option<usize>,
    pub marks: Marks,
    /// Whether the player has seen more of the board than its opening.
    pub saw_mines: bool,
    pub lost_by: Option<LostBy>,
    /// Whether the first release's counts include it already.
    #[serde(default)]
    pub is_in_baseline: bool,
    /// Whether it is a daily that was played on its own date, or a little before.
    #[serde(default)]
    pub is_on_its_day: bool,
    /// The cells with a question mark, by their place in reading order.
    #[serde(default)]
    pub questions: Vec<usize>,
    /// The lost game that this one played on from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continues: Option<Id>,
    /// When an import brought this copy. It stays on the device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported_at: Option<i64>,
    #[serde(flatten)]
    pub tables: SavedTables,
    pub replay: Option<SavedReplay>,
    #[serde(flatten)]
    pub unknown: UnknownFields,
}

impl GameRecord {
    /// The record of a session, with the ghost that it raced. The journal gives it its date.
    pub(in crate::app) fn of(session: &Session, ghost: Option<&Record>, holder: Id) -> Self {
        let (record, game) = (session.record(), session.game());
        let stats = session.summary().map(|summary| summary.stats).unwrap_or_default();
        Self {
            id: session.id(),
            board: BoardCode::of_game(session),
            kind: session.kind(),
            slips: session.slips,
            status: match game.state() {
                _ if !session.has_moves() => Status::Unplayed,
                State::Ready => Status::Unplayed,
                State::Playing => Status::UnderWay,
                State::Won => Status::Won,
                State::Lost => Status::Lost,
            },
            at: 0,
            revision: 0,
            holder,
            presses: record.presses.len(),
            millis: record.millis(),
            stopped_millis: session.stopped_millis(),
            race_millis: session.score().map(|score| score.race_millis),
            opened: game.opened(),
            bbbv: stats.bbbv,
            flags: stats.right,
            bbbv_solved: session.summary().map(|summary| summary.stats.bbbv_solved),
            clicks: session.summary().map(GameSummary::clicks),
            marks: record.marks,
            saw_mines: session.has_seen_mines(),
            lost_by: None,
            is_in_baseline: false,
            is_on_its_day: false,
            questions: session.questions.clone(),
            continues: session.continues,
            imported_at: None,
            tables: SavedTables::default(),
            replay: Some(SavedReplay::new(record, game.layout(), ghost)),
            unknown: UnknownFields::default(),
        }
    }

    /// `None` where the journal has kept no replay, or one that does not fit its board.
    pub(in crate::app) fn session(&self) -> Option<Session> {
        let (mut record, layout, _) = self.replay.as_ref()?.read()?;
        // A replay has room for only the first four marks.
        record.marks = self.marks;
        let mut session = Session::new(self.id, record, layout.as_ref(), self.kind);
        session.was_shown_mines = self.saw_mines && !session.has_seen_mines();
        session.slips = self.slips;
        session.questions.clone_from(&self.questions);
        (session.continues, session.finished_at, session.is_restored) = (self.continues, self.at, true);
        if let Some(millis) = self.stopped_millis {
            session.restore_clock(millis);
        }
        session.recalled_revision = Some(self.revision);
        Some(session)
    }

    /// The whole game as the worker is given it.
    pub(in crate::app) fn played(&self) -> Option<Played> {
        let (record, layout, _) = self.replay.as_ref()?.read()?;
        Some(Played::new(&record, &layout?, usize::MAX))
    }

    pub fn category(&self) -> Category {
        Category::of(self.board.board, self.kind.grade)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }

    /// Whether it counts among the wins, losses and abandoned games. One with its mines known proves nothing.
    pub fn is_in_totals(&self) -> bool {
        self.kind.origin != Origin::Sample && !self.marks.contains(Mark::MinesKnown) && !self.is_in_baseline
    }

    /// Why it could set no best time, were it won.
    pub fn uncounted(&self) -> Option<Uncounted> {
        self.kind.uncounted(self.board.board, self.marks, self.is_finished() && self.race_millis.is_none())
    }

    /// Whether it is a win whose time History lists. Custom sizes have their times there too.
    pub fn is_timed(&self) -> bool {
        self.status == Status::Won
            && matches!(self.uncounted(), None | Some(Uncounted::CustomSize))
            && self.at > 0
    }

    pub(in crate::app) fn with_tables(self, tables: SavedTables) -> Self {
        Self { tables, ..self }
    }

    /// The tables of its race, the one that was on show first.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.tables.all().filter_map(|text| link::parse(text).ok()?.to_group(None))
    }

    /// This game as an unnamed result in a race, once it is over.
    pub(in crate::app) fn result(&self) -> Option<group::Entry> {
        let score = Score::new(self.board.board.setup, self.opened, self.race_millis?, self.marks)?;
        Some(group::Entry::new(self.id.0, Default::default(), score, self.at))
    }

    /// Its mines as text, for as long as its replay is kept.
    pub(super) fn mines(&self) -> Option<&String> {
        self.replay.as_ref()?.mines.as_ref()
    }

    /// Of two copies on one device a finished one wins: one finished here, and else the earlier. Then come more
    /// presses, and the later write.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let finish = (self.imported_at.is_none(), Reverse(if self.at > 0 { self.at } else { i64::MAX }));
        (self.is_finished().then_some(finish), self.presses, self.revision, self.holder, self.left_at())
    }

    fn left_at(&self) -> Option<i64> {
        (self.status == Status::Abandoned).then_some(self.at)
    }

    /// Whether a file's copy has got no further than this one, and was abandoned since.
    pub(super) fn was_left_in(&self, theirs: &Self) -> bool {
        !self.is_finished() && theirs.presses == self.presses && theirs.left_at() > self.left_at()
    }

    /// Whether a file's copy takes this one's place. Of two files' finished copies the same stays in either order.
    pub(super) fn gives_way_to(&self, theirs: &Self) -> bool {
        if !self.is_finished() {
            return theirs.is_finished() || theirs.presses > self.presses || self.was_left_in(theirs);
        }
        self.imported_at.is_some()
            && theirs.is_finished()
            && theirs.at > 0
            && (theirs.at < self.at || self.at == 0)
    }

    /// Its place in time, with its date first. An import cannot date a game in this device's future.
    pub(super) fn order(&self) -> (i64, i64, Id) {
        let is_ahead = |imported: &i64| self.at > imported.saturating_add(USUAL_CLOCK_ERROR);
        (self.imported_at.filter(is_ahead).unwrap_or(self.at), self.at, self.id)
    }

    /// Copies from the record before this one the fields that a session does not hold.
    pub(in crate::app) fn follow(&mut self, before: &Self) {
        self.revision = before.revision.saturating_add(1);
        self.is_on_its_day |= before.is_on_its_day;
        self.unknown.clone_from(&before.unknown);
        let is_same_ending = self.status == before.status && self.presses == before.presses;
        if is_same_ending && self.status != Status::UnderWay {
            (self.at, self.lost_by, self.is_in_baseline) = (before.at, before.lost_by, before.is_in_baseline);
            self.imported_at = before.imported_at;
        }
    }

    pub(in crate::app) fn is_possible(&self) -> bool {
        let setup = self.board.board.setup;
        let bbbv = self.bbbv.max(self.bbbv_solved.unwrap_or(0));
        let is_in_range = self.millis <= MAX_MILLIS && bbbv <= setup.size().area() && self.revision < 1 << 53;
        let has_all_open = self.opened == setup.safe_cells();
        is_in_range && self.opened <= setup.safe_cells() && (has_all_open || self.status != Status::Won)
    }

    /// Whether the summary is true to the replay, where there is one.
    pub(in crate::app) fn fits_replay(&self) -> bool {
        let fits = |game: Session| {
            let replayed = (BoardCode::of_game(&game), game.record().millis(), game.game().opened());
            replayed == (self.board.clone(), self.millis, self.opened)
        };
        self.replay.is_none() || self.session().is_some_and(fits)
    }
}

/// A game's presses as a link writes them, with its mines, so that reading needs no solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedReplay {
    pub presses: String,
    pub mines: Option<String>,
    /// The ghost that it raced.
    pub ghost: Option<String>,
    /// The ghost's marks, since a replay has room for only the first four.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ghost_marks: Marks,
}

impl SavedReplay {
    pub(in crate::app) fn new(record: &Record, layout: Option<&Layout>, ghost: Option<&Record>) -> Self {
        Self {
            presses: link::to_result(record, layout, None),
            mines: layout.map(mines_text),
            ghost_marks: ghost.map(|ghost| ghost.marks).unwrap_or_default(),
            ghost: ghost.map(|ghost| link::to_result(ghost, layout, None)),
        }
    }

    /// `None` where the parts do not fit each other.
    pub(in crate::app) fn read(&self) -> Option<(Record, Option<Layout>, Option<Replay>)> {
        let replay = link::parse_saved(&self.presses)?;
        let board = replay.record.board;
        let is_given = board.kind == Kind::Given;
        let Some(first) = replay.record.first() else {
            return (self.mines.is_none() && !is_given).then_some((replay.record, None, None));
        };
        let layout = Layout::from_bits(board.setup.size(), &BASE64.decode(self.mines.as_ref()?).ok()?);
        let is_other_board = is_given && Board::given(&layout) != Ok(board);
        if layout.mine_count() != board.setup.mines() || layout.is_mine(first) || is_other_board {
            return None;
        }
        replay.check_so_far(&layout).ok()?;
        let is_sound = |ghost: &Replay| {
            (ghost.record.board, ghost.record.first()) == (board, Some(first)) && ghost.check(&layout).is_ok()
        };
        let ghost = match &self.ghost {
            Some(ghost) => {
                let mut ghost = link::parse_saved(ghost).filter(is_sound)?;
                ghost.record.marks.0 |= self.ghost_marks.0;
                Some(ghost)
            }
            None => None,
        };
        Some((replay.record, Some(layout), ghost))
    }
}

/// The earliest first.
pub(super) fn by_date<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Vec<&'a GameRecord> {
    sorted(games, GameRecord::order)
}

/// The quickest first.
pub(super) fn by_time<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Vec<&'a GameRecord> {
    sorted(games, |game| (game.millis.into(), 0, game.id))
}

/// By when a link last brought their tables, the earliest first.
pub(super) fn by_opening<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Vec<&'a GameRecord> {
    sorted(games, |game| (game.tables.opened_at, game.at, game.id))
}

/// The id settles a tie, so that every device has the same order.
fn sorted<'a>(
    games: impl Iterator<Item = &'a GameRecord>,
    key: fn(&GameRecord) -> (i64, i64, Id),
) -> Vec<&'a GameRecord> {
    let mut keyed: Vec<_> = games.map(|game| (key(game), game)).collect();
    keyed.sort_unstable_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, game)| game).collect()
}

pub(super) fn mines_text(layout: &Layout) -> String {
    BASE64.encode(layout.to_bits())
}
