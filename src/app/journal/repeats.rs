//! Games on one shared board that two devices each took for the player's first.

use std::collections::HashSet;

use super::GameRecord;
use crate::app::id::Id;

/// All but the first game on each board, of one category's `games` by date. A finished game comes before an
/// unfinished one, as it does when the board's link is opened again.
pub(super) fn among(games: &[&GameRecord]) -> HashSet<Id> {
    let tries = games.iter().filter(|game| game.kind.is_shared() && game.saw_mines && game.is_in_totals());
    let (finished, unfinished): (Vec<&GameRecord>, Vec<_>) = tries.partition(|game| game.is_finished());
    let mut boards = HashSet::new();
    let is_repeat = |game: &&GameRecord| !boards.insert(String::from(game.board.clone()));
    finished.into_iter().chain(unfinished).filter(is_repeat).map(|game| game.id).collect()
}
