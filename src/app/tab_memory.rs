//! What a tab's own history entry holds while the device is not saving, so that a reload loses no game and no mark.
//!
//! It is a line of JSON. A page that is reloaded before it could read its entry adds a line of its own.

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::journal::{GameRecord, Journal, Status};
use super::json::{self, is_default};
use super::session::Origin;
use super::settings::{Settings, SettingsIntent};
use super::storage::Restored;
use crate::group::{Nickname, ROUNDS};
use crate::record::Mark;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TabMemory {
    #[serde(skip_serializing_if = "is_default")]
    settings: Option<Settings>,
    /// Release 1.2 kept the name, and no other setting.
    #[serde(skip_serializing)]
    name: Nickname,
    /// The game, Last game, and the latest earlier games that still matter.
    games: Vec<GameRecord>,
    on_board: Option<Id>,
    last_game: Option<Id>,
}

/// Whether others can have played its board too, so that a second try must be known for one.
fn is_raced(game: &GameRecord) -> bool {
    game.tables.table.is_some() || game.kind.is_shared()
}

impl TabMemory {
    /// `settings` is `None` where the device is meant to save. All this tab's games then matter, until it does.
    pub fn of(open: Restored, journal: &Journal, settings: Option<&Settings>, tab: Id) -> Self {
        let [on_board, last_game] = [&open.game, &open.last_game].map(|game| game.as_ref().map(|it| it.id));
        let matters = |game: &&GameRecord| {
            let is_again = game.marks.contains(Mark::MinesKnown)
                && (game.kind.origin == Origin::Cleared || game.continues.is_some());
            let is_open = [on_board, last_game].contains(&Some(game.id));
            let is_of_note = game.saw_mines || game.marks.contains(Mark::Hinted);
            game.holder == tab
                && !is_open
                && is_of_note
                && (settings.is_none() || is_raced(game) && !is_again)
        };
        let earlier = journal.latest(matters).take(ROUNDS).cloned();
        Self {
            settings: settings.filter(|&settings| !is_default(settings)).cloned(),
            name: Nickname::default(),
            games: open.game.into_iter().chain(open.last_game).chain(earlier).collect(),
            on_board,
            last_game,
        }
    }

    /// Empty where there is nothing to keep.
    pub fn to_text(&self) -> String {
        if self.games.is_empty() && self.settings.is_none() { String::new() } else { json::to_text(self) }
    }

    /// The oldest line comes first.
    pub fn read(text: &str) -> Vec<Self> {
        let mut lines: Vec<Self> = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        for memory in &mut lines {
            memory.games.retain(|game| game.is_possible() && game.fits_replay());
        }
        lines
    }

    pub fn into_settings(self) -> Option<Settings> {
        let mut named = Settings::default();
        named.update(SettingsIntent::SetName(self.name.to_string()));
        self.settings.or((!self.name.is_empty()).then_some(named))
    }

    pub fn open_games(&self) -> Restored {
        let record = |id: Option<Id>| self.games.iter().find(|game| Some(game.id) == id).cloned();
        Restored { game: record(self.on_board), last_game: record(self.last_game) }
    }

    /// With Remember off, counts and best times end at a reload. Of a finished solo game the journal then learns
    /// only that its mines were seen.
    pub fn into_journal_records(self, holder: Id, is_remembering: bool) -> impl Iterator<Item = GameRecord> {
        let is_played =
            |game: &GameRecord| game.status != Status::Unplayed || game.saw_mines || is_raced(game);
        self.games.into_iter().filter(is_played).map(move |game| {
            match game.is_finished() && !is_raced(&game) && !is_remembering {
                true => GameRecord { id: Id(!game.id.0), status: Status::Unplayed, holder, ..game },
                false => GameRecord { holder, ..game },
            }
        })
    }
}
