use minesweeper::app::journal::{Category, History};
use minesweeper::app::layers::LayerIntent;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::review::{Control, ReviewEvent, Whose};
use minesweeper::grid::Level;
use minesweeper::record::Mark;

use crate::assert_event;
use crate::support::*;

#[test]
fn each_level_counts_wins_losses_abandoned_games_and_the_streak() {
    let mut player = Player::new();
    assert_eq!(player.win_in(1000).win_in(2000).counts(), [2, 0, 0, 2]);
    assert_eq!(player.begin().lose().win_in(1000).counts(), [3, 1, 0, 1]);
    assert_eq!(player.begin().send(PlayIntent::NewGame).send(PlayIntent::NewGame).counts(), [3, 1, 1, 0]);
    assert_eq!(player.level(Level::Expert).counts(), [0; 4]);
}

#[test]
fn a_game_that_is_brought_back_is_counted_once() {
    let mut player = Player::under_way();
    assert_eq!(player.send(PlayIntent::NewGame).send(PlayIntent::LastGame).win().counts(), [1, 0, 0, 1]);
    assert_eq!(player.send(PlayIntent::LastGame).send(PlayIntent::LastGame).counts(), [1, 0, 0, 1]);
    assert!(player.history().best_games.is_empty());
}

#[test]
fn the_sample_and_a_cleared_board_count_for_nothing() {
    let mut player = Player::under_way();
    assert_eq!(
        player.lose().send(PlayIntent::Clear).win().send(PlayIntent::Sample).win().counts(),
        [0, 1, 0, 0]
    );
}

#[test]
fn the_ten_best_times_are_kept_in_order_with_their_replays() {
    let mut player = Player::new();
    let times = [7, 3, 12, 9, 1, 5, 11, 2, 8, 4, 10, 6].map(|seconds| seconds * 1000);
    times.iter().for_each(|&millis| _ = player.win_in(millis.into()));
    let History { best_games, times: charted, .. } = player.history();
    assert_eq!(
        best_games.iter().map(|best| best.millis / 1000).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    );
    assert_eq!(charted, times);

    player.level(Level::Expert).send(OpeningIntent::SavedGame(best_games[2].id));
    assert_event!(player, Event::Review(ReviewEvent::Started { whose: Whose::Past { millis: 3000 }, .. }));
    assert_eq!(player.review(Control::Seek(usize::MAX)).game().to_go(), 0);
    assert_eq!(player.send(LayerIntent::CloseTop).game().size(), Level::Expert.setup().size());
    assert_event!(
        player.open(CENTRE).send(OpeningIntent::SavedGame(best_games[2].id)),
        Event::Play(PlayEvent::BestTimeForfeited)
    );
    assert_eq!(player.marks(), [Mark::Paused]);
}

#[test]
fn a_reset_empties_one_level_alone() {
    let mut player = Player::new();
    let category = Category::of(player.win_in(1000).level(Level::Intermediate).win_in(1000).board(), None);
    assert_eq!(player.send(Intent::ResetHistory(category)).history(), History::default());
    assert_eq!(player.level(Level::Beginner).best_time(), Some(1000));
}

#[test]
fn a_game_that_was_reset_stays_gone_when_a_ghost_comes_for_its_board() {
    let ghost = Player::visiting(SAMPLE).win_at_pace(500).result_link();
    let mut player = Player::visiting(SAMPLE);
    assert_eq!(player.win().send(Intent::ResetHistory(BEGINNER)).visit(&ghost).counts(), [0; 4]);
}

#[test]
fn the_streak_goes_on_through_a_game_that_was_left_by_mistake() {
    let mut player = Player::new();
    player.win_in(1000).win_in(1000).begin().send(PlayIntent::NewGame).send(PlayIntent::LastGame);
    assert_eq!(player.win().counts(), [3, 0, 0, 3]);
}

#[test]
fn an_abandoned_game_can_be_resumed_from_history() {
    let mut player = Player::under_way();
    let (id, game) = (player.session().id(), player.game().clone());
    assert_eq!(player.begin().lose().begin().lose().send(OpeningIntent::SavedGame(id)).game(), &game);
    assert_eq!((player.win().counts(), player.marks()), ([1, 2, 0, 1], vec![Mark::BroughtBack]));
}

#[test]
fn each_custom_size_that_was_played_has_a_history_of_its_own() {
    let mut player = Player::new();
    let played = Category::of(player.custom([8, 8, 10]).win_in(1000).board(), None);
    assert_eq!((player.counts(), player.history().times), ([1, 0, 0, 1], vec![1000]));
    player.custom([7, 7, 7]).level(Level::Beginner);
    assert_eq!(player.model().journal.categories(BEGINNER)[6..], [played]);
}
