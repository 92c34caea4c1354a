//! Every game that was played, as one record each. Counts, streaks, best times and known mines are all
//! derived from the records, and two journals merge by the union of their ids.

mod dailies;
mod entry;
mod game_record;
mod history;
mod import_export;
mod pruning;
pub(super) mod version_1;

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

pub use dailies::Dailies;
pub use entry::{Baseline, Category, Entry, Key, Reset};
pub use game_record::{BoardCode, GameRecord, LostBy, SavedReplay, Status};
pub(super) use history::rate;
pub use history::{BestTimes, GameRow, History};
pub use import_export::{EXPORT_FILE, HeldGames, ImportReport, MAX_FILE_BYTES, Unreadable, Upload};
pub(super) use import_export::{export, import};

use super::daily::Day;
use super::event::Event;
use super::id::Id;
use super::jobs::Risk;
use super::play::Session;
use super::turn::{Turn, World};
use crate::standings::Table;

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
    edition: u64,
}

impl Journal {
    pub fn game(&self, id: Id) -> Option<&GameRecord> {
        self.games.get(&id).map(Box::as_ref)
    }

    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.games.values().map(Box::as_ref)
    }

    /// It grows whenever a derived figure may have changed, and not with each press of a game under way.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    fn games_on(&self, board: BoardCode) -> impl Iterator<Item = &GameRecord> {
        self.games().filter(move |game| game.board == board && board.first.is_some())
    }

    pub(super) fn knows_mines_of(&self, game: &Session) -> bool {
        let code = game.board_code();
        let saw_mines = |other: &GameRecord| other.saw_mines && other.id != game.id();
        match code.layout().map(game_record::mines_text) {
            // Given mines are the same from any first cell, and may be those of a game that was saved as a file.
            Some(mines) => {
                self.games().any(|other| saw_mines(other) && other.has_mines_of(code.board, &mines))
            }
            None => self.games_on(code).any(saw_mines),
        }
    }

    /// The first game that the player finished on a board, or else one that got past the opening.
    pub(super) fn first_game_on(&self, board: BoardCode) -> Option<&GameRecord> {
        let is_past_opening = |game: &GameRecord| game.is_finished() || game.saw_mines || game.flags > 0;
        let played =
            self.games_on(board).filter(|game| game.status != Status::Unplayed && is_past_opening(game));
        played.min_by_key(|game| (!game.is_finished(), game.at, game.id))
    }

    pub(super) fn tables_on(&self, board: BoardCode) -> impl Iterator<Item = Table> {
        self.games_on(board).filter_map(GameRecord::table)
    }

    fn baseline(&self, category: Category) -> Option<&Baseline> {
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

    pub(super) fn hear(&mut self, event: &Event, turn: &mut Turn) {
        match event {
            Event::GameChanged(record) => self.record(GameRecord::clone(record), turn.world),
            Event::LossJudged { game, judgement, .. } => {
                let cause = if judgement.risk == Risk::Mistake { LostBy::Mistake } else { LostBy::Guess };
                if let Some(record) = self.game(*game).filter(|record| record.lost_by.is_none()) {
                    let revision = record.revision + 1;
                    self.add(Entry::Game(Box::new(GameRecord {
                        lost_by: Some(cause),
                        revision,
                        ..record.clone()
                    })));
                }
            }
            Event::Forgotten { .. } => *self = Self { edition: self.edition + 1, ..Self::default() },
            _ => {}
        }
    }

    fn record(&mut self, mut record: GameRecord, world: World) {
        record.at = self.stamp(record.category(), world.wall);
        record.is_on_its_day =
            record.status != Status::Unplayed && Day::of(record.board.board) == Some(world.today);
        if let Some(before) = self.game(record.id) {
            record.follow(before);
        }
        self.add(Entry::Game(Box::new(record)));
    }

    pub(super) fn reset(&mut self, category: Category, turn: &mut Turn) {
        // Another device's clock may be ahead, and the games from it must go too.
        let latest = self.games().filter(|game| game.category() == category).map(|game| game.at).max();
        let at = self.stamp(category, turn.world.wall.max(latest.unwrap_or(0)));
        self.add(Entry::Reset(Reset { category, at }));
        turn.emit(Event::HistoryReset(category));
    }

    /// Merges an entry that storage has not seen.
    pub(super) fn add(&mut self, entry: Entry) -> Merged {
        let (key, merged) = (entry.key(), self.merge(entry));
        if matches!(merged, Merged::Added | Merged::Updated) {
            self.unsaved.insert(key);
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

    /// Gives both copies of a game the results that either has. It says whether ours lacked any.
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
        self.edition += 1;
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
