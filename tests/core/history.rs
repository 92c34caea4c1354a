use minesweeper::app::history::Table;
use minesweeper::app::intent::{HistoryAction, Intent, Offer};
use minesweeper::app::review::Control;
use minesweeper::grid::Level;

use crate::assert_has;
use crate::support::*;

impl Player {
    pub fn table(&mut self) -> Table {
        self.send(Intent::History(HistoryAction::Open)).send(Intent::CloseDialog).model.history().1.clone()
    }

    /// Wins, losses, abandoned games and the streak.
    pub fn counts(&mut self) -> [i32; 4] {
        let table = self.table();
        [table.wins, table.losses, table.abandoned, table.streak]
    }

    pub fn begin(&mut self) -> &mut Self {
        self.send(Intent::NewGame).open(CENTRE)
    }

    pub fn win_in(&mut self, millis: u64) -> &mut Self {
        self.begin().wait(millis).win()
    }
}

#[test]
fn each_level_counts_wins_losses_abandoned_games_and_the_streak() {
    let mut player = Player::new();
    assert_eq!(player.win_in(1000).win_in(2000).counts(), [2, 0, 0, 2]);
    assert_eq!(player.begin().lose().win_in(1000).counts(), [3, 1, 0, 1]);
    assert_eq!(player.begin().send(Intent::NewGame).send(Intent::NewGame).counts(), [3, 1, 1, 0]);
    assert_eq!(player.send(Intent::Level(Level::Expert)).counts(), [0; 4]);
}

#[test]
fn a_game_that_is_brought_back_is_counted_once() {
    let mut player = Player::under_way();
    assert_eq!(player.send(Intent::NewGame).send(Intent::LastGame).win().counts(), [1, 0, 0, 1]);
    assert_eq!(player.send(Intent::LastGame).send(Intent::LastGame).counts(), [1, 0, 0, 1]);
    assert!(player.table().best.is_empty());
}

#[test]
fn the_sample_and_a_cleared_board_count_for_nothing() {
    let mut player = Player::under_way();
    assert_eq!(player.lose().send(Intent::Clear).win().send(Intent::Sample).win().counts(), [0, 1, 0, 0]);
}

#[test]
fn the_ten_best_times_are_kept_in_order_with_their_replays() {
    let mut player = Player::new();
    for seconds in [7, 3, 12, 9, 1, 5, 11, 2, 8, 4, 10, 6] {
        player.win_in(seconds * 1000);
    }
    let table = player.table();
    assert_eq!(
        table.best.iter().map(|best| best.millis / 1000).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    );
    assert_has!(table.chart().unwrap().description, "oldest first: 7.00 s, 3.00 s, 12.00 s");

    player.send(Intent::Level(Level::Expert)).send(Intent::History(HistoryAction::Watch(2)));
    assert_has!(player.spoken(), "Replay of your win in 3.00 s");
    assert_eq!(player.review(Control::Seek(usize::MAX)).game().to_go(), 0);
    assert_eq!(player.review(Control::Leave).game().size(), Level::Expert.setup().size());
    player.open(CENTRE).send(Intent::History(HistoryAction::Watch(2)));
    assert_has!(player.spoken(), "Your own game is paused, and now sets no best time.");
}

#[test]
fn a_reset_empties_one_level_alone() {
    let mut player = Player::new();
    player.win_in(1000).send(Intent::Level(Level::Intermediate)).win_in(1000).table();
    assert_eq!(player.send(Intent::History(HistoryAction::Reset)).table(), Table::default());
    assert_eq!(player.send(Intent::Level(Level::Beginner)).model.best_time(), "1.00 s");
}

#[test]
fn remembering_is_offered_after_the_first_best_time_alone() {
    let mut player = Player::new();
    assert_eq!(player.win_in(2000).model.offer(), Some(Offer::Remember));
    assert_eq!(player.win_in(1000).model.offer(), None);
}
