//! Two devices that exchange their journals.

use minesweeper::app::id::Id;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::play::{PlayEvent, PlayIntent};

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
fn of_two_finished_copies_the_earlier_wins() {
    let (mut one, mut other, _) = sharing_a_game();
    exchange(one.lose(), other.win());
    assert_eq!([one.counts(), other.counts()], [[0, 1, 0, 0]; 2]);
}

#[test]
fn of_two_unfinished_copies_the_one_with_more_presses_wins() {
    let (mut one, mut other, id) = sharing_a_game();
    exchange(
        one.open_safe().open_safe(),
        other.open_safe().send(PlayIntent::NewGame).send(PlayIntent::LastGame),
    );
    assert_eq!([&one, &other].map(|device| device.model().journal.game(id).unwrap().presses), [3; 2]);
    assert_eq!(other.game(), one.game());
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
fn a_reset_travels_and_removes_only_the_earlier_games() {
    let (mut one, mut other) = (Player::remembering(1), Player::remembering(2));
    one.win_in(1000).wait(10_000).send(Intent::ResetHistory(BEGINNER));
    other.win_in(2000).wait(60_000).win_in(3000);
    exchange(&mut one, &mut other);
    assert_eq!([one.reload().history().times, other.reload().history().times], [[3000]; 2]);
}

#[test]
fn a_wrong_clock_neither_saves_a_game_from_a_reset_nor_loses_one_to_it() {
    let (mut player, mut ahead) = (Player::new(), Player::seeded(2));
    ahead.date += 400 * DAY;
    let file = ahead.win_in(1000).export();
    player.import(&file).send(Intent::ResetHistory(BEGINNER)).win_in(2000).import(&file);
    assert_eq!(player.history().times, [2000]);
}
