//! Which entries the journal takes in, from storage and from a file, and which storage has yet to get.

use std::collections::HashMap;

use super::{Category, GameRecord, Item, ItemKey, Journal, Reset};
use crate::app::id::Id;
use crate::daily::Day;

impl Journal {
    /// Merges an entry that storage has not seen.
    pub(in crate::app) fn add(&mut self, entry: Item) {
        self.unsaved.insert(entry.key());
        self.edits += 1;
        self.merge(entry);
    }

    /// Merges an entry that storage holds. Where the journal knows better, storage is to get that.
    pub(in crate::app) fn load(&mut self, entry: Item) {
        let key = entry.key();
        // A write of ours that is on its way may cover what has just been heard of.
        let may_be_covered = self.written.contains(&key) && self.entry(key).as_ref() != Some(&entry);
        if self.merge(entry) && !may_be_covered {
            self.unsaved.remove(&key);
        } else {
            self.unsaved.insert(key);
        }
    }

    /// It says whether the journal's copy is now this one.
    fn merge(&mut self, entry: Item) -> bool {
        match entry {
            Item::Game(game) => self.merge_game(game),
            Item::Baseline(counts) => {
                let is_reset = !self.is_loading
                    && self.resets.get(&counts.category).is_some_and(|it| !it.spares_baseline);
                let is_taken = !is_reset
                    && self.baselines.get(&counts.category).is_none_or(|ours| counts.rank() >= ours.rank());
                if is_taken {
                    self.baselines.insert(counts.category, counts);
                }
                is_taken
            }
            Item::Reset(theirs) => {
                let joined = self
                    .resets
                    .get(&theirs.category)
                    .map_or_else(|| theirs.clone(), |ours| ours.joined_with(&theirs));
                let is_taken = joined == theirs;
                self.resets.insert(theirs.category, joined);
                self.apply_reset(theirs.category);
                is_taken
            }
        }
    }

    /// Either copy of a game may know of results that the other lacks.
    pub(super) fn merge_game(&mut self, mut theirs: Box<GameRecord>) -> bool {
        // While storage is being read, a later copy of the reset may be yet to come.
        if !self.is_loading && self.is_reset(&theirs) && !is_daily(&theirs) {
            return false;
        }
        let Some(ours) = self.games.get_mut(&theirs.id) else {
            self.put(theirs);
            return true;
        };
        if theirs.rank() < ours.rank() {
            ours.tables.take_in(&theirs.tables);
            return false;
        }
        let as_given = theirs.tables.clone();
        // A tab's later copy has all that its earlier one had.
        if theirs.holder != ours.holder || theirs.tables.is_older_than(&ours.tables) {
            theirs.tables.take_in(&ours.tables);
        }
        let is_taken = theirs.tables == as_given;
        self.put(theirs);
        is_taken
    }

    /// Removes what a level's reset names. Its dailies only leave the figures.
    fn apply_reset(&mut self, category: Category) {
        let Some(reset) = self.resets.get(&category) else { return };
        let removed = self.games.extract_if(|id, game| reset.games.contains(id) && !is_daily(game));
        self.unsaved.extend(removed.map(|(id, _)| ItemKey::Game(id)));
        if !reset.spares_baseline && self.baselines.remove(&category).is_some() {
            self.unsaved.insert(ItemKey::Baseline(category));
        }
        self.forget_figures();
    }

    /// Until an entry is found in storage, it counts as missing there.
    pub(in crate::app) fn start_loading(&mut self) {
        let keys: Vec<ItemKey> = self.keys().collect();
        self.unsaved.extend(keys);
        self.is_loading = true;
    }

    /// `tab`'s own games are later than any reset that goes by a time.
    pub(in crate::app) fn finish_loading(&mut self, tab: Id) {
        self.is_loading = false;
        for reset in self.resets.values().cloned().collect::<Vec<Reset>>() {
            if reset.at > 0 {
                let is_older = |game: &&GameRecord| {
                    game.at <= reset.at && game.imported_at.is_none() && game.holder != tab
                };
                let games = self.games_in(reset.category).filter(is_older).map(|game| game.id).collect();
                self.add(Item::Reset(Reset { at: 0, games: &reset.games | &games, ..reset.revised() }));
            }
            self.apply_reset(reset.category);
        }
    }

    /// Whether an import would take this entry. It only adds, and a file's reset is another device's business.
    pub(in crate::app) fn lacks(&self, entry: &Item) -> bool {
        match entry {
            Item::Game(theirs) => {
                self.game(theirs.id).is_none_or(|ours| self.is_reset(ours) || ours.gives_way_to(theirs))
            }
            Item::Baseline(counts) => !self.baselines.contains_key(&counts.category),
            Item::Reset(_) => false,
        }
    }

    /// A file's entry as the journal is to take it. Where a game was only abandoned elsewhere, its record keeps its
    /// holder and its revision, so a tab that has it on the board can play on.
    pub(in crate::app) fn as_imported(&self, mut entry: Item, wall: i64) -> Item {
        if let Item::Game(theirs) = &mut entry
            && let Some(ours) = self.game(theirs.id).filter(|ours| ours.was_left_in(theirs))
        {
            **theirs = GameRecord { status: theirs.status, at: theirs.at, ..ours.clone() };
        }
        entry.imported_at(Some(wall))
    }

    /// The resets as they are once these entries are back.
    pub(in crate::app) fn resets_undone_by(&self, entries: &[Item]) -> Vec<Item> {
        let mut undone = self.resets.clone();
        for entry in entries {
            match entry {
                Item::Game(game) => _ = undone.get_mut(&game.category()).map(|it| it.games.remove(&game.id)),
                Item::Baseline(counts) => {
                    _ = undone.get_mut(&counts.category).map(|it| it.spares_baseline = true)
                }
                Item::Reset(_) => {}
            }
        }
        let changed = undone.values().filter(|reset| self.resets.get(&reset.category) != Some(reset));
        changed.map(|reset| Item::Reset(reset.revised())).collect()
    }

    /// Takes in an import's entry, which storage now holds. It says whether the entry was taken.
    pub(in crate::app) fn take_imported(&mut self, entry: Item) -> bool {
        let key = entry.key();
        let is_taken = self.merge(entry);
        if !is_taken {
            self.unsaved.insert(key);
        }
        is_taken
    }

    pub(in crate::app) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Each unsaved entry as text, or `None` for one to remove. With `holder`, only that tab's games and the resets.
    pub(in crate::app) fn take_unsaved(&mut self, holder: Option<Id>) -> Vec<(ItemKey, Option<String>)> {
        let (games, is_loading): (&HashMap<_, _>, _) = (&self.games, self.is_loading);
        let is_wanted = |key: &ItemKey| match (holder, key) {
            (None, _) => true,
            (Some(tab), ItemKey::Game(id)) => games.get(id).map_or(!is_loading, |game| game.holder == tab),
            (Some(_), ItemKey::Reset(_)) => !is_loading,
            (Some(_), ItemKey::Baseline(_)) => false,
        };
        let keys: Vec<ItemKey> = self.unsaved.extract_if(is_wanted).collect();
        self.written.extend(&keys);
        keys.into_iter().map(|key| (key, self.entry(key).map(|entry| entry.to_text()))).collect()
    }

    pub(in crate::app) fn mark_unsaved(&mut self, keys: Vec<ItemKey>) {
        self.unsaved.extend(keys);
    }
}

fn is_daily(game: &GameRecord) -> bool {
    Day::of(game.board.board).is_some()
}
