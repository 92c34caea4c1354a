//! Every game that was played, as one record each. Counts, streaks, best times and known mines are all
//! derived from the records, and two journals merge by the union of their ids.

mod board_code;
mod dailies;
mod game_record;
mod history;
mod item;
mod merging;
mod praise;
mod pruning;
mod repeats;
mod reset;
mod saved_tables;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

pub use board_code::{BoardCode, Category};
pub use dailies::Dailies;
use dailies::PlayedDays;
pub use game_record::{GameRecord, LostBy, SavedReplay, Status};
use game_record::{by_date, by_opening};
pub use history::{BestTimes, GameRow, History};
pub use item::{Baseline, Item, ItemKey};
pub use praise::Praise;
pub use reset::Reset;
pub use saved_tables::SavedTables;

use super::environment::Environment;
use super::id::Id;
use super::session::Session;
use crate::daily::Day;
use crate::deal::{Board, Kind};
use crate::record::Mark;
use crate::tutor::Risk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JournalEvent {
    Reset(Category),
}

#[derive(Debug, Default)]
pub struct Journal {
    /// Boxed, so that the map's empty slots cost little.
    games: HashMap<Id, Box<GameRecord>>,
    baselines: HashMap<Category, Baseline>,
    resets: HashMap<Category, Reset>,
    /// Whether storage is being read.
    is_loading: bool,
    /// The entries that storage lacks, has an older copy of, or should no longer have.
    unsaved: HashSet<ItemKey>,
    /// The entries that this tab has sent to storage, perhaps over a later copy that it had yet to hear of.
    written: HashSet<ItemKey>,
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

    /// The games that pass the test, the latest first.
    pub(super) fn latest(
        &self,
        is_wanted: impl Fn(&&GameRecord) -> bool,
    ) -> impl Iterator<Item = &GameRecord> {
        by_date(self.games().filter(is_wanted)).into_iter().rev()
    }

    /// Those of them that have a table, the one that was opened last first.
    pub(super) fn latest_races(
        &self,
        is_wanted: impl Fn(&&GameRecord) -> bool,
    ) -> impl Iterator<Item = &GameRecord> {
        by_opening(self.games().filter(|game| game.tables.table.is_some()).filter(is_wanted))
            .into_iter()
            .rev()
    }

    /// How many entries this tab has added or changed.
    pub(super) fn edits(&self) -> u64 {
        self.edits
    }

    pub(super) fn has_no_games(&self) -> bool {
        self.games().all(|game| game.status == Status::Unplayed) && self.baselines.is_empty()
    }

    /// What an export holds, with the games in the order of their dates. Resets are this device's own business.
    pub(super) fn to_export(&self) -> impl Iterator<Item = Item> {
        let mut baselines: Vec<Baseline> = self.baselines.values().cloned().collect();
        baselines.sort_by_key(|counts| counts.category.to_string());
        let games = by_date(self.games()).into_iter().map(|game| Item::Game(Box::new(game.clone())));
        baselines.into_iter().map(Item::Baseline).chain(games.map(|entry| entry.imported_at(None)))
    }

    fn games_in(&self, category: Category) -> impl Iterator<Item = &GameRecord> {
        self.games().filter(move |game| game.category() == category)
    }

    /// Whether a reset has removed this game from the figures. Only dailies stay in the journal after that.
    pub(super) fn is_reset(&self, game: &GameRecord) -> bool {
        self.resets.get(&game.category()).is_some_and(|reset| reset.games.contains(&game.id))
    }

    fn games_on(&self, board: BoardCode) -> impl Iterator<Item = &GameRecord> {
        self.games().filter(move |game| game.board == board && board.first.is_some())
    }

    /// A board is known by its mines, whether it was dealt, linked or read from a file.
    ///
    /// With `unmarked_only`, a game that came second, and so had its own mines known, does not count.
    pub(super) fn knows_mines_of(&self, game: &Session, unmarked_only: bool) -> bool {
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
        let counts = |other: &GameRecord| {
            other.saw_mines && !(unmarked_only && other.marks.contains(Mark::MinesKnown))
        };
        self.games().any(|other| counts(other) && other.id != game.id() && is_same(other))
    }

    pub(super) fn has_seen_file(&self, given: Board) -> bool {
        self.games().any(|game| game.saw_mines && game.board.board == given)
    }

    /// The first game that the player finished on a board, or else one with a move past the opening.
    pub(super) fn first_game_on(&self, board: BoardCode) -> Option<&GameRecord> {
        let has_moved = |game: &GameRecord| {
            game.saw_mines || game.presses > usize::from(!game.kind.is_opened_for_player())
        };
        let played = self.games_on(board).filter(|game| game.status != Status::Unplayed && has_moved(game));
        played.min_by_key(|game| (!game.is_finished(), game.order()))
    }

    pub(super) fn baseline(&self, category: Category) -> Option<&Baseline> {
        self.baselines.get(&category)
    }

    pub(super) fn note_cause_of_loss(&mut self, game: Id, risk: Risk) {
        let cause = if risk == Risk::Mistake { LostBy::Mistake } else { LostBy::Guess };
        self.amend(game, |record| _ = record.lost_by.get_or_insert(cause));
    }

    /// Adds to a game's record what was learnt of it later. Its date and its status stay.
    pub(super) fn amend(&mut self, game: Id, change: impl FnOnce(&mut GameRecord)) {
        let Some(mut record) = self.game(game).cloned() else { return };
        change(&mut record);
        if self.game(game) != Some(&record) {
            record.revision += 1;
            self.add(Item::Game(Box::new(record)));
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Records a game of this tab's. One that is played on after a reset is a game again.
    pub(super) fn record(&mut self, mut record: GameRecord, environment: Environment) {
        // The date follows this tab's earlier ones, whatever the clock does.
        self.latest_stamp = environment.wall.max(self.latest_stamp + 1);
        record.at = self.latest_stamp;
        // Time zones lie up to 26 hours apart, so a friend's today can be two dates ahead.
        let is_current = |Day(day)| (environment.today.0..=environment.today.0 + 2).contains(&day);
        record.is_on_its_day =
            record.status != Status::Unplayed && Day::of(record.board.board).is_some_and(is_current);
        if let Some(before) = self.game(record.id) {
            record.follow(before);
        }
        let is_played_on = self.game(record.id).is_none_or(|before| !before.is_finished());
        let revives = is_played_on && record.status != Status::Abandoned && self.is_reset(&record);
        if let Some(reset) = self.resets.get_mut(&record.category()).filter(|_| revives) {
            reset.games.retain(|&game| game != record.id);
            reset.revision = reset.revision.saturating_add(1);
            self.unsaved.insert(ItemKey::Reset(reset.category));
        }
        self.unsaved.insert(ItemKey::Game(record.id));
        self.edits += 1;
        self.merge_game(Box::new(record));
    }

    /// Gives a game the results of its race, and leaves it with the tab that has it.
    pub(super) fn note_tables(&mut self, game: Id, tables: SavedTables) {
        if let Some(record) = self.game(game).filter(|record| record.tables != tables) {
            self.add(Item::Game(Box::new(record.clone().with_tables(tables))));
        }
    }

    /// A game that is under way here counts in no figure yet, and goes on.
    pub(super) fn reset(&mut self, category: Category) -> JournalEvent {
        let mut reset = self.resets.get(&category).unwrap_or(&Reset::none(category)).revised();
        let goes_on = |game: &GameRecord| game.status == Status::UnderWay && game.imported_at.is_none();
        let played = self.games_in(category).filter(|game| game.status != Status::Unplayed && !goes_on(game));
        reset.games.extend(played.map(|game| game.id));
        self.add(Item::Reset(Reset { spares_baseline: false, ..reset }));
        JournalEvent::Reset(category)
    }

    fn put(&mut self, game: Box<GameRecord>) {
        let status = game.status;
        let before = self.games.insert(game.id, game).map(|before| before.status);
        // A press in a game under way changes no figure.
        if (before, status) != (Some(Status::UnderWay), Status::UnderWay) {
            self.forget_figures();
        }
    }

    fn forget_figures(&mut self) {
        (self.best_times, self.played_days) = Default::default();
    }

    fn keys(&self) -> impl Iterator<Item = ItemKey> {
        (self.games.keys().copied().map(ItemKey::Game))
            .chain(self.baselines.keys().copied().map(ItemKey::Baseline))
            .chain(self.resets.keys().copied().map(ItemKey::Reset))
    }

    fn entry(&self, key: ItemKey) -> Option<Item> {
        Some(match key {
            ItemKey::Game(id) => Item::Game(Box::new(self.game(id)?.clone())),
            ItemKey::Baseline(category) => Item::Baseline(self.baseline(category)?.clone()),
            ItemKey::Reset(category) => Item::Reset(self.resets.get(&category)?.clone()),
        })
    }

    /// Drops the replays that are not worth keeping.
    pub(super) fn prune(&mut self) {
        for id in pruning::spent_replays(self.games().collect()) {
            self.games.entry(id).and_modify(|game| game.replay = None);
            self.unsaved.insert(ItemKey::Game(id));
        }
    }
}
