//! What the links of one chat bring to a board. Links that are pasted together are one group's.

use super::Ghost;
use super::ranking::people;
use crate::app::journal::BoardCode;
use crate::app::session::Session;
use crate::daily::Day;
use crate::group::{Entry, Group, Nickname};
use crate::link::{Chat, Link, ReplayError, TableError};

/// The parts of some links that could not be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkDamage {
    pub table: Option<TableError>,
    pub ghost: Option<ReplayError>,
    /// How many of a chat's links are cut short, and how many are changed. A link by itself has its cause above.
    pub cut: usize,
    pub changed: usize,
}

#[derive(Debug, Default)]
pub struct Brought {
    pub(super) group: Option<Group>,
    pub(super) ghost: Option<Ghost>,
    pub(super) damage: LinkDamage,
    /// Every result on the board in any of the links, though a table keeps only the best.
    pub(super) results: Vec<Entry>,
}

impl Brought {
    /// The ghost is that of the last link to the game's board with a sound one.
    pub(in crate::app) fn by(chat: &Chat, game: &Session) -> Self {
        let (code, layout) = (BoardCode::of_game(game), game.layout());
        let is_on_board = |link: &Link| BoardCode::of(link) == code;
        let mut brought = Self { group: merged(chat, game, is_on_board), ..Self::default() };
        let tables =
            chat.links.iter().filter(|link| is_on_board(link)).filter_map(|link| link.to_group(layout));
        brought.results = tables.flat_map(|table| table.round().entries().to_vec()).collect();
        for replay in
            chat.links.iter().rev().filter(|link| is_on_board(link)).filter_map(|link| link.replay.as_ref())
        {
            let Some(layout) = layout.filter(|_| brought.ghost.is_none()) else { break };
            match replay.as_ref().map_err(|error| *error).and_then(|replay| Ghost::new(replay, layout)) {
                Ok(ghost) => brought.ghost = Some(ghost),
                Err(error) => brought.damage.ghost = Some(error),
            }
        }
        match &chat.links[..] {
            [link] if chat.cut + chat.changed <= usize::from(link.is_damaged()) => {
                brought.damage.table = link.table_error()
            }
            _ => {
                // A ghost that only fails its check has not been counted.
                let ghost = brought.damage.ghost.filter(|_| chat.cut + chat.changed == 0);
                brought.damage = LinkDamage { table: None, ghost, cut: chat.cut, changed: chat.changed };
            }
        }
        brought
    }

    /// Who sent it: the racer whose ghost it has, or else the one person in it whom `table` lacks.
    pub(in crate::app) fn sender(&self, table: &Group) -> Option<Nickname> {
        let group = self.group.as_ref()?;
        let ghost = self.ghost.as_ref().map(|ghost| Entry::from_score(ghost.score()));
        let raced = group
            .round()
            .entries()
            .iter()
            .find(|entry| ghost.as_ref().is_some_and(|it| it.is_same_result(entry)));
        let is_new = |entry: &Entry| !table.entries().any(|(_, known)| known.is_same_result(entry));
        match &people(&group.only(is_new))[..] {
            [only] if raced.is_none() => Some(only.clone()),
            _ => raced.map(Entry::label),
        }
    }

    pub(in crate::app) fn has_table(&self) -> bool {
        self.group.is_some()
    }
}

/// All of the chat's tables of the game's match or week, as one. `None` where they hold nothing.
fn merged(chat: &Chat, game: &Session, is_on_board: impl Fn(&Link) -> bool) -> Option<Group> {
    let empty = Group::new(game.board(), game.first()?);
    let table =
        |link: &Link| Some((link.to_group(game.layout().filter(|_| is_on_board(link)))?, is_on_board(link)));
    let tables: Vec<_> = chat.links.iter().filter_map(table).collect();
    let on_board = tables.iter().filter(|(_, is_on_board)| *is_on_board).map(|(group, _)| group);
    let mut group = on_board.max_by_key(|group| group.in_play()).unwrap_or(&empty).clone();

    let mut week_before: Option<Group> = None;
    for (other, is_on_board) in &tables {
        if let Some(fitted) = other.fitted_to(&group, *is_on_board) {
            group.merge(&fitted);
        } else if Day::of(game.board()).is_some_and(|day| other.on_day(day).is_some()) {
            week_before.get_or_insert_with(|| other.clone()).merge(other);
        }
    }
    let note = week_before.and_then(|before| before.on_day(Day::of(game.board())?));
    if let Some(note) = &note {
        group.merge(note);
    }
    (group != empty).then_some(group)
}
