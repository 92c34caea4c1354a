//! The daily: one game a date, and the streak.

use minesweeper::app::journal::Status;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::daily::Day;
use minesweeper::game::State;

use crate::support::*;

fn streak(player: &mut Player) -> u32 {
    let today = player.environment().today;
    player.model().journal.dailies(today).streak
}

fn days_later(player: &mut Player, days: i64) -> &mut Player {
    player.date += days * DAY;
    player
}

#[test]
fn daily_goes_to_todays_game_as_it_stands() {
    let mut player = Player::new();
    let cells = player.send(OpeningIntent::Daily).open_safe().model().cells();
    assert_eq!(player.send(OpeningIntent::Daily).model().cells(), cells);
    assert_eq!(player.begin().begin().send(OpeningIntent::Daily).model().cells(), cells);
    assert_eq!(player.lose().begin().begin().send(OpeningIntent::Daily).game().state(), State::Lost);
}

#[test]
fn a_reload_forgets_no_loss_with_remember_on() {
    let mut player = Player::remembering(1);
    assert_eq!(player.send(OpeningIntent::Daily).lose().reload().game().state(), State::Lost);
    assert_eq!(player.begin().begin().reload().send(OpeningIntent::Daily).game().state(), State::Lost);
    let link = player.address.clone();
    assert_eq!(player.tab_at(link.as_deref()).opened(None).game().state(), State::Lost);
}

#[test]
fn the_daily_and_a_pasted_board_survive_a_reload_with_remember_off() {
    assert_eq!(Player::new().send(OpeningIntent::Daily).reload().board(), Day::at(CHRISTMAS).board());
    assert_eq!(Player::new().paste(SAMPLE).reload().board(), Player::visiting(SAMPLE).board());
}

#[test]
fn the_streak_counts_days_running_and_a_past_day_does_not_mend_it() {
    let mut player = Player::remembering(1);
    assert_eq!(streak(player.send(OpeningIntent::Daily).lose()), 1);
    assert_eq!(streak(days_later(&mut player, 1)), 1);
    assert_eq!(streak(player.send(OpeningIntent::Daily).win().reload()), 2);
    assert_eq!(streak(days_later(&mut player, 2).send(OpeningIntent::Daily).lose()), 1);
    assert_eq!(streak(player.send(OpeningIntent::PastDaily(Day::at(CHRISTMAS + 2 * DAY))).win()), 1);

    let today = player.environment().today;
    let week: Vec<_> = player.model().journal.dailies(today).week.into_iter().map(|day| day.1).collect();
    let [won, lost] = [Some(Status::Won), Some(Status::Lost)];
    assert_eq!(week, [None, None, None, lost, won, won, lost]);
}

#[test]
fn a_flight_to_the_west_keeps_the_streak() {
    let mut player = Player::new();
    let tokyo = player.send(OpeningIntent::Daily).win().environment().today;
    assert_eq!(player.model().journal.dailies(Day(tokyo.0 - 1)).streak, 1);
}
