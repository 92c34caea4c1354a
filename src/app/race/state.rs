//! The race of one game: its group's table, a ghost to play beside, and what is derived from them.

use super::Context;
use super::ghost::Ghost;
use super::own::Own;
use super::ranking::{RacePhase, RaceStanding, Ranking};
use crate::app::clock::Instant;
use crate::app::journal::{BoardCode, GameRecord, SavedTables};
use crate::app::session::Session;
use crate::group::{Entry, Group, Nickname, Round};
use crate::link;

/// A table that the device knows for this board, match or week, and that is not on show.
#[derive(Clone, Debug)]
pub(super) struct OtherTable {
    pub group: Group,
    pub is_on_board: bool,
}

impl OtherTable {
    pub fn fitted_to(&self, table: &Group) -> Option<Group> {
        self.group.fitted_to(table, self.is_on_board)
    }
}

#[derive(Clone, Debug)]
pub struct Race {
    pub(super) group: Group,
    pub(super) ghost: Option<Ghost>,
    /// The tables on offer. None is sent unless the player adds it.
    pub(super) others: Vec<OtherTable>,
    /// The results on this board that have been in or near the table, of which a full one has left some out.
    pub(super) met: Vec<Entry>,
    /// Whether the player has chosen to send no one else's result.
    pub(super) sends_only_own: bool,
    /// A name whose other results the player has said are theirs.
    pub(super) claimed: Nickname,
    // These are derived, so that a press need not write or rank a table.
    pub(super) saved: SavedTables,
    pub(super) address: String,
    pub(super) ranking: Ranking,
}

impl Race {
    /// `None` where the game has no first cell.
    pub(super) fn empty(game: &Session) -> Option<Self> {
        Some(Self {
            group: Group::new(game.board(), game.first()?),
            ghost: None,
            others: Vec::new(),
            met: Vec::new(),
            sends_only_own: false,
            claimed: Nickname::default(),
            saved: SavedTables::default(),
            address: String::new(),
            ranking: Ranking::default(),
        })
    }

    /// A race of the player alone, if they have a result on this board.
    pub(in crate::app) fn of_own_result(context: Context<'_>) -> Option<Self> {
        let own = Own::of(context);
        let mut race = Self::empty(context.session).filter(|_| own.result.is_some())?;
        race.settle(&own);
        Some(race)
    }

    /// The race that a saved game was part of, if any. The context's game is that one.
    pub(in crate::app) fn of_record(record: &GameRecord, context: Context<'_>) -> Option<Self> {
        let (_, layout, ghost) = record.replay.as_ref()?.read()?;
        let ghost = ghost.and_then(|ghost| Ghost::new(&ghost, &layout?).ok());
        let mut race = Self::empty(context.session)?;
        let mut groups = record.groups();
        match groups.next() {
            Some(group) => race.group = group,
            // The first release saved a ghost and no table.
            None => race.group.insert(Entry::from_score(ghost.as_ref()?.score())),
        }
        race.others = groups.map(|group| OtherTable { group, is_on_board: true }).collect();
        (race.ghost, race.saved.opened_at) = (ghost, record.tables.opened_at);
        let own = Own::of(context);
        race.look_at_other_tables(context, &own);
        race.settle(&own);
        Some(race)
    }

    /// The same race, with its ghost back at the start.
    pub(in crate::app) fn again(&self) -> Self {
        Self { ghost: self.ghost.as_ref().map(Ghost::again), ..self.clone() }
    }

    pub fn group(&self) -> &Group {
        &self.group
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    pub fn sends_only_own(&self) -> bool {
        self.sends_only_own
    }

    /// The name that the player's results may have, which is none while someone else's result has it.
    fn free_name(&self, own: &Own<'_>) -> Nickname {
        let is_free = own.name.is_same_person(&self.claimed) || !own.would_displace(&self.group);
        if is_free { own.name.clone() } else { Nickname::default() }
    }

    pub(super) fn rename(&mut self, own: &Own<'_>) {
        self.group.rename(&self.free_name(own), |entry| own.may_rename(entry));
    }

    /// Enters the player's result, and derives the rest.
    pub(super) fn settle(&mut self, own: &Own<'_>) {
        let game = own.session;
        // Until the journal has loaded, a second try on known mines can pass for the player's first.
        let has_player = self.group.round().entries().iter().any(|entry| own.is_own(entry));
        if let Some(result) = own.result.as_ref().filter(|result| !(has_player && result.had_mines_known())) {
            if self.group.round().entries().len() == Round::MAX_RESULTS {
                self.met.extend(self.group.round().entries().last().cloned());
            }
            self.group.insert(result.clone());
        }
        let name = self.free_name(own);
        self.group.rename(&name, |entry| entry.name.is_empty() && own.has_played(entry));

        let ghost_entry = self.ghost.as_ref().and_then(|ghost| {
            let result = Entry::from_score(ghost.score());
            self.group.round().entries().iter().find(|entry| entry.is_same_result(&result))
        });
        let ghost_name = ghost_entry.map_or_else(|| self.ranking.ghost.clone(), Entry::label);
        self.ranking =
            Ranking { offers: self.offers(own), ..Ranking::new(&self.group, &self.met, own, ghost_name) };

        let board = BoardCode::of_game(game).link(game.kind().grade);
        // A ghost from a table that is no longer on show must not bring its result into this one.
        let ghost = self.ghost.as_ref().filter(|_| ghost_entry.is_some()).map(Ghost::record);
        self.address = link::to_group(&board, &self.group, ghost.zip(game.layout()));
        self.saved.table = Some(link::to_group(&board, &self.group, None));
        let on_board = self.others.iter().filter(|other| other.is_on_board);
        self.saved.others = on_board.map(|other| link::to_group(&board, &other.group, None)).collect();
    }

    /// `None` while the player is the only one in it, and no table is on offer.
    pub(in crate::app) fn standing(&self, player: &Session, now: Instant) -> Option<RaceStanding> {
        let millis = player.clock().read(now);
        let phase =
            match (player.is_over() || player.is_played_on(), millis > 0 || player.clock().is_running()) {
                (true, _) => RacePhase::Over,
                (false, true) => RacePhase::Running,
                (false, false) => RacePhase::Waiting,
            };
        let opened = self.ghost.as_ref().map(|ghost| match phase {
            RacePhase::Waiting => (player.game().opened(), player.game().opened()),
            RacePhase::Running => (player.game().opened(), ghost.timeline().opened_at(millis)),
            RacePhase::Over => (player.game().opened(), ghost.score().opened),
        });
        let has_news =
            phase == RacePhase::Waiting && self.ranking.player().is_some() || !self.ranking.offers.is_empty();
        (!self.ranking.is_alone || has_news).then(|| RaceStanding {
            board: player.board(),
            grade: player.kind().grade,
            phase,
            ranking: self.ranking.clone(),
            opened,
            opening: self.ghost.as_ref().map_or(0, |ghost| ghost.timeline().opened_at_start()),
        })
    }
}
