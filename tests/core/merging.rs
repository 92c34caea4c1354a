//! Two devices that exchange their journals.

use minesweeper::app::backup::{BackupEvent, ImportReport};
use minesweeper::app::id::Id;
use minesweeper::app::journal::Category;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::view::Mode;

use crate::assert_event;
use crate::support::*;

fn exchange(one: &mut Player, other: &mut Player) {
    let files = [one.export(), other.export()];
    one.import(&files[1]);
    other.import(&files[0]);
}

/// Two devices with copies of one game under way. The second one's clock is a day ahead.
fn sharing_a_game() -> (Player, Player, Id) {
    let (mut one, mut other) = (Player::under_way(), Player::seeded(2));
    other.date += DAY;
    let id = other.import(&one.export()).session().id();
    (one, other, id)
}

#[test]
fn wins_on_one_device_and_losses_on_another_add_up_on_both() {
    let (mut one, mut other) = (Player::remembering(1), Player::remembering(2));
    (0..5).for_each(|_| _ = one.win_in(1000));
    (0..6).for_each(|_| _ = other.begin().lose());
    exchange(&mut one, &mut other);
    exchange(one.reload(), other.reload());
    assert_eq!((&one.counts()[..3], one.history()), (&[5, 6, 0][..], other.history()));
}

#[test]
fn a_finished_copy_beats_one_with_more_presses() {
    let (mut one, mut other, _) = sharing_a_game();
    exchange(one.open_safe().open_safe(), other.lose());
    assert_event!(one, Event::Play(PlayEvent::TakenOver));
    assert_eq!([one.counts(), other.counts()], [[0, 1, 0, 0]; 2]);
}

#[test]
fn a_game_that_was_finished_here_never_changes_and_elsewhere_the_earlier_finish_stays() {
    let (mut one, mut other, _) = sharing_a_game();
    let files = [one.lose().export(), other.win().export()];
    exchange(&mut one, &mut other);
    assert_eq!([one.counts(), other.counts()], [[0, 1, 0, 0], [1, 0, 0, 1]]);
    for [first, second] in [[0, 1], [1, 0]] {
        assert_eq!(Player::seeded(3).import(&files[first]).import(&files[second]).counts(), [0, 1, 0, 0]);
    }
}

#[test]
fn of_two_unfinished_copies_the_one_with_more_presses_wins() {
    let (mut one, mut other, id) = sharing_a_game();
    exchange(
        one.open_safe().open_safe(),
        other.open_safe().send(PlayIntent::NewGame).send(PlayIntent::LastGame),
    );
    assert_eq!([&one, &other].map(|device| device.model().journal.game(id).unwrap().presses), [3; 2]);
    assert_eq!(other.send(OpeningIntent::SavedGame(id)).game(), one.game());
}

#[test]
fn streaks_follow_the_order_of_finishing() {
    let (mut one, mut other) = (Player::new(), Player::seeded(2));
    one.win_in(1000).win_in(1000).begin().wait(60_000).win();
    other.begin().wait(30_000).lose();
    exchange(&mut one, &mut other);
    assert_eq!([one.counts(), other.counts()], [[3, 1, 0, 1]; 2]);
    assert_eq!(one.history().best_streak, 2);
}

#[test]
fn a_reset_stays_on_its_device_and_a_backup_undoes_it() {
    let (mut one, mut other) = (Player::remembering(1), Player::remembering(2));
    let backup = one.win_in(1000).export();
    one.send(Intent::ResetHistory(BEGINNER));
    assert!(!one.export().contains("reset"));
    assert_eq!(other.win_in(2000).import(&one.export()).reload().history().times, [2000]);
    let mut second_tab = one.new_tab();
    for added in [1, 0] {
        assert_event!(one.import(&backup), Event::Backup(BackupEvent::Imported(it)) if it.added == added);
    }
    assert_eq!([second_tab.catch_up().best_time(), one.reload().best_time()], [Some(1000); 2]);
}

/// A reset as release 1.1 wrote it, of the games up to `at`.
fn old_reset(at: i64) -> String {
    format!(r#"{{"reset":{{"category":{},"at":{at}}}}}"#, serde_json::to_string(&BEGINNER).unwrap())
}

#[test]
fn an_old_reset_is_ignored_in_a_file_and_holds_in_the_journal() {
    let mut player = Player::remembering(1);
    let (backup, next_year) = (player.win_in(1000).export(), CHRISTMAS + 365 * DAY);
    let file = format!(r#"{{"format":"minesweeper","version":2,"entries":[{}]}}"#, old_reset(next_year));
    assert_eq!(player.import(&file).reload().best_time(), Some(1000));
    player.device().database.entries.insert(format!("reset:{BEGINNER}"), old_reset(next_year));
    assert_eq!(player.reload().best_time(), None);
    assert_eq!(player.win_in(2000).reload().history().times, [2000]);
    assert_eq!(player.import(&backup).reload().history().times, [1000, 2000]);
}

#[test]
fn a_reset_daily_leaves_the_figures_and_keeps_its_streak_and_its_result() {
    let mut player = Player::remembering(1);
    let backup = player.send(OpeningIntent::Daily).win().export();
    player
        .send(Intent::ResetHistory(Category::of(player.board(), None)))
        .begin()
        .reload()
        .send(OpeningIntent::Daily);
    assert_eq!((player.counts(), player.history().games.len()), ([0; 4], 1));
    assert_eq!((player.later_view().dailies.unwrap().streak, player.view().game.mode), (1, Mode::Over));
    assert_event!(
        player.import(&backup),
        Event::Backup(BackupEvent::Imported(ImportReport { added: 1, .. }))
    );
    assert_eq!(player.reload().counts(), [1, 0, 0, 1]);
}

#[test]
fn the_same_file_again_brings_back_no_game_that_was_left() {
    let file = Player::under_way().export();
    let mut player = Player::seeded(2);
    let before = (player.import(&file).win_in(1000).send(PlayIntent::NewGame).view().game, player.counts());
    assert_eq!((player.import(&file).view().game, player.counts()), before);
    assert_eq!(before.1, [1, 0, 1, 1]);
}

#[test]
fn a_game_under_way_stays_when_its_own_copy_comes_home() {
    for leaves in [false, true] {
        let (mut one, mut other, id) = sharing_a_game();
        one.import(&if leaves { other.send(PlayIntent::NewGame) } else { &mut other }.export());
        assert_eq!((one.session().id(), one.win().counts(), one.marks()), (id, [1, 0, 0, 1], vec![]));
    }
}

#[test]
fn a_clock_that_is_a_year_ahead_dates_nothing_here_and_ends_no_later_streak() {
    let (mut player, mut ahead) = (Player::remembering(1), Player::seeded(2));
    ahead.date += 365 * DAY;
    let file = ahead.win_in(1000).begin().lose().export();
    assert_eq!(player.import(&file).win_in(2000).reload().counts(), [2, 1, 0, 1]);
    player.send(Intent::ResetHistory(BEGINNER)).win_in(3000).import(&file).win_in(4000).reload();
    assert_eq!((player.history().times, player.history().streak), (vec![3000, 1000, 4000], 1));
    assert!(player.history().games.iter().all(|game| game.at < CHRISTMAS + DAY));
}

#[test]
fn a_game_that_was_abandoned_after_its_export_is_abandoned_on_both_devices_in_any_order() {
    for (has_own_games, goes_first) in [(false, false), (false, true), (true, false), (true, true)] {
        let (mut one, mut other) = (Player::under_way(), Player::remembering(2));
        if has_own_games {
            other.win_in(1000);
        }
        let early = one.export();
        other.import(&early);
        one.wait(60_000).send(PlayIntent::NewGame);
        if goes_first {
            one.import(&other.export());
        }
        exchange(&mut one, &mut other);
        let expected = [has_own_games.into(), 0, 1, 0];
        assert_eq!([one.counts(), other.import(&early).reload().counts()], [expected; 2]);
    }
}

#[test]
fn of_one_daily_or_shared_board_played_on_two_devices_the_first_counts() {
    let daily = Player::new().send(OpeningIntent::Daily).address.clone().unwrap();
    for link in [&daily, SAMPLE] {
        let (mut one, mut other) = (Player::new(), Player::seeded(2));
        exchange(one.visit(link).open_safe().lose(), other.wait(60_000).visit(link).win());
        for device in [one, other] {
            let repeats: Vec<bool> = device.history().games.iter().map(|game| game.is_repeat).collect();
            assert_eq!((device.counts(), repeats), ([0, 1, 0, 0], vec![true, false]));
        }
    }
}
