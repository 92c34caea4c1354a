//! Every game that was played, as one record each. Counts, streaks, best times and known mines are all
//! derived from the records, and two journals merge by the union of their ids.

mod board_code;
mod dailies;
mod entry;
mod game_record;
mod history;
mod pruning;

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

pub use board_code::{BoardCode, Category};
pub use dailies::Dailies;
use dailies::PlayedDays;
pub use entry::{Baseline, Entry, Key, Reset};
pub use game_record::{GameRecord, LostBy, SavedReplay, Status};
use history::sorted;
pub use history::{BestTimes, GameRow, History};

use super::daily::Day;
use super::environment::Environment;
use super::id::Id;
use super::session::Session;
use crate::deal::{Board, Kind};
use crate::standings::Table;
use crate::tutor::Risk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JournalEvent {
    Reset(Category),
}

/// What merging one entry did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    Added,
    /// It took the place of an older copy.
    Updated,
    Same,
    /// The journal has a later copy, or a reset that removes it.
    Outdated,
}

#[derive(Debug, Default)]
pub struct Journal {
    /// Boxed, so that the map's empty slots cost little.
    games: HashMap<Id, Box<GameRecord>>,
    baselines: Vec<Baseline>,
    resets: Vec<Reset>,
    /// The entries that storage lacks, has an older copy of, or should no longer have.
    unsaved: HashSet<Key>,
    /// The entries that this tab has sent to storage, perhaps over a later copy that it had yet to hear of.
    written: HashSet<Key>,
    /// The latest time given to an entry by this tab.
    latest_stamp: i64,
    edits: u64,
    /// The figures that every view needs, kept until a record changes them.
    best_times: OnceCell<BestTimes>,
    played_days: OnceCell<PlayedDays>,
}

impl Journal {
    pub fn game(&self, id: Id) -> Option<&GameRecord> {
        self.games.get(&id).map(Box::as_ref)
    }

    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.games.values().map(Box::as_ref)
    }

    /// How many entries this tab has added or changed.
    pub(super) fn edits(&self) -> u64 {
        self.edits
    }

    pub(super) fn has_no_games(&self) -> bool {
        self.games().all(|game| game.status == Status::Unplayed) && self.baselines.is_empty()
    }

    /// Every entry, with the games in the order of their dates.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let games = sorted(self.games(), |game| game.at).into_iter();
        (self.resets.iter().copied().map(Entry::Reset))
            .chain(self.baselines.iter().cloned().map(Entry::Baseline))
            .chain(games.map(|game| Entry::Game(Box::new(game.clone()))))
    }

    fn games_on(&self, board: BoardCode) -> impl Iterator<Item = &GameRecord> {
        self.games().filter(move |game| game.board == board && board.first.is_some())
    }

    /// A board is known by its mines, whether it was dealt, linked or read from a file.
    pub(super) fn knows_mines_of(&self, game: &Session) -> bool {
        let Some(layout) = game.layout() else { return false };
        let (code, as_given) = (BoardCode::of_game(game), Board::given(layout).ok());
        let mines = game_record::mines_text(layout);
        // Two small boards that were dealt apart may be alike by chance, and neither gives the other away.
        let may_be_a_copy = |other: Board| {
            other.setup == code.board.setup
                && (other == code.board || other.kind == Kind::Given || code.board.kind == Kind::Given)
        };
        let is_same = |other: &GameRecord| {
            other.board == code
                || Some(other.board.board) == as_given
                || may_be_a_copy(other.board.board) && other.mines() == Some(&mines)
        };
        self.games().any(|other| other.saw_mines && other.id != game.id() && is_same(other))
    }

    pub(super) fn has_seen_file(&self, given: Board) -> bool {
        self.games().any(|game| game.saw_mines && game.board.board == given)
    }

    /// The first game that the player finished on a board, or else one with a move past the opening.
    pub(super) fn first_game_on(&self, board: BoardCode) -> Option<&GameRecord> {
        let has_moved = |game: &GameRecord| game.saw_mines || game.session().is_some_and(|it| it.has_flag());
        let played = self.games_on(board).filter(|game| game.status != Status::Unplayed && has_moved(game));
        played.min_by_key(|game| (!game.is_finished(), game.at, game.id))
    }

    pub(super) fn tables_on(&self, board: BoardCode) -> impl Iterator<Item = Table> {
        self.games_on(board).filter_map(GameRecord::table)
    }

    pub(super) fn baseline(&self, category: Category) -> Option<&Baseline> {
        self.baselines.iter().find(|baseline| baseline.category == category)
    }

    fn reset_at(&self, category: Category) -> Option<i64> {
        self.resets.iter().find(|reset| reset.category == category).map(|reset| reset.at)
    }

    /// The date for an entry. It follows this tab's earlier ones, and any reset, whatever the clock does.
    fn stamp(&mut self, category: Category, wall: i64) -> i64 {
        let earliest = self.latest_stamp.max(self.reset_at(category).unwrap_or(0)) + 1;
        self.latest_stamp = wall.max(earliest);
        self.latest_stamp
    }

    pub(super) fn note_cause_of_loss(&mut self, game: Id, risk: Risk) {
        let lost_by = Some(if risk == Risk::Mistake { LostBy::Mistake } else { LostBy::Guess });
        if let Some(record) = self.game(game).filter(|record| record.lost_by.is_none()) {
            let revision = record.revision + 1;
            self.add(Entry::Game(Box::new(GameRecord { lost_by, revision, ..record.clone() })));
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn record(&mut self, mut record: GameRecord, environment: Environment) {
        record.at = self.stamp(record.category(), environment.wall);
        record.is_on_its_day =
            record.status != Status::Unplayed && Day::of(record.board.board) == Some(environment.today);
        if let Some(before) = self.game(record.id) {
            record.follow(before);
        }
        self.add(Entry::Game(Box::new(record)));
    }

    pub(super) fn reset(&mut self, category: Category, wall: i64) -> JournalEvent {
        // Another device's clock may be ahead, and the games from it must go too.
        let latest = self.games().filter(|game| game.category() == category).map(|game| game.at).max();
        let at = self.stamp(category, wall.max(latest.unwrap_or(0)));
        self.add(Entry::Reset(Reset { category, at }));
        JournalEvent::Reset(category)
    }

    /// Merges an entry that storage has not seen.
    pub(super) fn add(&mut self, entry: Entry) -> Merged {
        let (key, merged) = (entry.key(), self.merge(entry));
        if matches!(merged, Merged::Added | Merged::Updated) {
            self.unsaved.insert(key);
            self.edits += 1;
        }
        merged
    }

    /// Merges an entry that storage holds.
    pub(super) fn load(&mut self, entry: Entry) {
        let key = entry.key();
        match self.merge(entry) {
            Merged::Outdated => _ = self.unsaved.insert(key),
            Merged::Added | Merged::Updated if self.written.contains(&key) => _ = self.unsaved.insert(key),
            Merged::Added | Merged::Updated | Merged::Same => _ = self.unsaved.remove(&key),
        }
    }

    fn merge(&mut self, mut entry: Entry) -> Merged {
        let has_new_results = self.join_tables(&mut entry);
        let order = match &entry {
            Entry::Game(game) if self.reset_at(game.category()) >= Some(game.at) => Some(Ordering::Less),
            Entry::Game(game) => self.game(game.id).map(|ours| game.rank().cmp(&ours.rank())),
            Entry::Baseline(baseline) if self.reset_at(baseline.category).is_some() => Some(Ordering::Less),
            Entry::Baseline(baseline) => {
                self.baseline(baseline.category).map(|ours| baseline.rank().cmp(&ours.rank()))
            }
            Entry::Reset(reset) => self.reset_at(reset.category).map(|ours| reset.at.cmp(&ours)),
        };
        let merged = match order {
            Some(Ordering::Less | Ordering::Equal) if has_new_results => return Merged::Updated,
            Some(Ordering::Less) => return Merged::Outdated,
            Some(Ordering::Equal) => return Merged::Same,
            Some(Ordering::Greater) => Merged::Updated,
            None => Merged::Added,
        };
        self.put(entry);
        merged
    }

    /// LinkContents both copies of a game the results that either has. It says whether ours lacked any.
    fn join_tables(&mut self, entry: &mut Entry) -> bool {
        let Entry::Game(theirs) = entry else { return false };
        let Some(ours) = self.games.get_mut(&theirs.id) else { return false };
        theirs.table = ours.table_joined_with(theirs);
        std::mem::replace(&mut ours.table, theirs.table.clone()) != theirs.table
    }

    fn put(&mut self, entry: Entry) {
        match entry {
            Entry::Game(game) => {
                let status = game.status;
                let before = self.games.insert(game.id, game).map(|before| before.status);
                if (before, status) == (Some(Status::UnderWay), Status::UnderWay) {
                    return;
                }
            }
            Entry::Baseline(baseline) => {
                self.baselines.retain(|ours| ours.category != baseline.category);
                self.baselines.push(baseline);
            }
            Entry::Reset(reset) => {
                let games =
                    self.games.extract_if(|_, game| game.category() == reset.category && game.at <= reset.at);
                let baselines = self.baselines.extract_if(.., |baseline| baseline.category == reset.category);
                self.unsaved.extend(games.map(|(id, _)| Key::Game(id)));
                self.unsaved.extend(baselines.map(|baseline| Key::Baseline(baseline.category)));
                self.resets.retain(|ours| ours.category != reset.category);
                self.resets.push(reset);
            }
        }
        (self.best_times, self.played_days) = Default::default();
    }

    fn entry(&self, key: Key) -> Option<Entry> {
        Some(match key {
            Key::Game(id) => Entry::Game(Box::new(self.game(id)?.clone())),
            Key::Baseline(category) => Entry::Baseline(self.baseline(category)?.clone()),
            Key::Reset(category) => Entry::Reset(Reset { category, at: self.reset_at(category)? }),
        })
    }

    pub(super) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Each unsaved entry as text, or `None` for one to remove. With `holder`, only that tab's games.
    pub(super) fn take_unsaved(&mut self, holder: Option<Id>) -> Vec<(Key, Option<String>)> {
        let is_wanted = |key: &Key| match (holder, key) {
            (None, _) => true,
            (Some(tab), Key::Game(id)) => self.games.get(id).is_some_and(|game| game.holder == tab),
            (Some(_), _) => false,
        };
        let keys: Vec<Key> = self.unsaved.extract_if(is_wanted).collect();
        self.written.extend(&keys);
        keys.into_iter().map(|key| (key, self.entry(key).map(|entry| entry.to_text()))).collect()
    }

    pub(super) fn mark_unsaved(&mut self, keys: Vec<Key>) {
        self.unsaved.extend(keys);
    }
}
