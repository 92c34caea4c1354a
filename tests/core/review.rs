use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::Event;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::{Control, Replayed, ReviewEvent, Speed};
use minesweeper::app::session::Change;
use minesweeper::app::sharing::ShareKind;
use minesweeper::game::{Face, State};

use crate::support::*;
use crate::{assert_event, assert_has};

/// One of each kind of press, a second apart, and then a mine.
fn short_loss() -> Player {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(3, 2)).wait(1000).open(at(3, 2)).wait(1000).open(at(4, 2)).wait(1000).open(at(4, 2));
    player.wait(1000).open(at(1, 0)).wait(1000).open(at(0, 0));
    player
}

fn step(player: &Player) -> usize {
    player.model().layers.review().unwrap().step()
}

#[test]
fn a_replay_of_a_loss_opens_paused_at_the_fatal_move_and_steps_both_ways() {
    let mut player = short_loss();
    player.send(ReviewIntent::Start).wait(30_000);
    assert_eq!((step(&player), player.next_tick()), (6, None));
    assert_eq!(player.review(Control::Seek(0)).game().faces(), Player::visiting(SAMPLE).game().faces());
    assert_event!(
        player.review(Control::Forward),
        Event::Review(ReviewEvent::Replayed(Replayed::Step {
            step: 1,
            change: Ok(Change::Flagged { .. }),
            ..
        }))
    );
    assert_event!(
        player.review(Control::Seek(3)),
        Event::Review(ReviewEvent::Replayed(Replayed::Step { is_chord: true, .. }))
    );
    assert_eq!((player.clock(), player.game().face(at(3, 1))), (Some(2000), Face::Open(3)));
    assert_eq!(player.review(Control::Back).game().face(at(3, 1)), Face::Hidden);
    assert_eq!(player.review(Control::Seek(99)).game().state(), State::Lost);
    assert_eq!(player.review(Control::Forward).game().faces(), short_loss().game().faces());
}

#[test]
fn a_replay_plays_at_its_speed_and_stops_at_the_end() {
    let mut player = short_loss();
    player.send(ReviewIntent::Start).review(Control::PlayOrPause);
    assert_eq!(step(player.wait(1500)), 2);
    assert_eq!(step(player.review(Control::PlayOrPause).wait(9000)), 2);
    assert_eq!(
        step(player.review(Control::Speed(Speed::Quadruple)).review(Control::PlayOrPause).wait(500)),
        4
    );
    assert_eq!((step(player.wait(9000)), player.next_tick()), (6, None));
}

#[test]
fn a_replay_takes_no_move_and_leaving_brings_the_game_back() {
    let mut friend = Player::visiting(&short_loss().result_link());
    friend.open_safe().wait(2000);
    let before = (friend.model().cells(), friend.cursor(), friend.session().record().presses.clone());
    friend.send(ReviewIntent::WatchGhostAnyway).review(Control::Seek(2)).open(at(0, 0)).wait(9000);
    friend.send(LayerIntent::CloseTop);
    assert_eq!((friend.model().cells(), friend.cursor(), friend.session().record().presses.clone()), before);
    assert_eq!((friend.wait(1000).clock(), friend.game().state()), (Some(3000), State::Playing));
    assert_has!(friend.win().copy(ShareKind::Result), "(paused, mines known)");
}

#[test]
fn a_finished_game_has_its_figures() {
    let mut player = short_loss();
    let summary = player.session().summary().unwrap();
    let stats = summary.stats;
    assert_eq!((summary.millis, summary.rate(), stats.bbbv_solved, stats.bbbv), (5000, Some(60), 3, 17));
    assert_eq!([summary.presses(), stats.left, stats.right, stats.chords, stats.wasted], [6, 3, 1, 2, 2]);
    assert_eq!((summary.efficiency(), summary.estimated_millis()), (43, Some(28_333)));
    assert_eq!(player.send(PlayIntent::Clear).session().summary(), None);
    assert_eq!(player.win_at_pace(100).session().summary().unwrap().estimated_millis(), None);
}

#[test]
fn a_saved_replay_begins_with_the_given_cell_and_claims_no_fairness() {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(0, 0)).wait(70_000).open(at(3, 2)).send(ReviewIntent::Start).review(Control::Save);
    let file = player.downloaded();
    assert_eq!(file[..8], [4, 0, 0x80, 9, 9, 0, 10, 16]);
    // The software's name, the empty identifiers, and the first byte of the mines.
    assert!(file.windows(10).any(|bytes| bytes == b"web\0\0\0\0\0\0\x88"));
    let events: [&[u8]; 5] = [
        &[2, 0, 0, 72, 0, 72, 3, 0, 0, 0, 0, 0],
        &[4, 0, 255, 192, 255, 192, 5, 0, 0, 0, 0, 0],
        &[255, 255, 255, 255, 17, 113],
        &[2, 0, 0, 48, 0, 32, 3, 0, 0, 0, 0, 0],
        &[0, 0, 0],
    ];
    assert!(file.ends_with(&events.concat()), "{file:?}");
}

#[test]
fn a_loss_on_the_first_move_of_a_shared_board_has_no_estimated_time() {
    assert_eq!(Player::visiting(SAMPLE).lose().session().summary().unwrap().estimated_millis(), None);
}

#[test]
fn a_win_and_a_ghost_are_replayed_from_the_start() {
    assert_eq!(step(Player::under_way().win().send(ReviewIntent::Start)), 0);
    assert_eq!(step(Player::visiting(&short_loss().result_link()).send(ReviewIntent::WatchGhostAnyway)), 0);
}

#[test]
fn a_replay_that_is_opened_again_plays_at_the_speed_that_it_shows() {
    let mut player = short_loss();
    player.send(ReviewIntent::Start).review(Control::Speed(Speed::Quadruple)).send(ReviewIntent::Start);
    assert_eq!(player.model().layers.review().unwrap().speed(), Speed::Real);
    assert_eq!(step(player.review(Control::PlayOrPause).wait(1500)), 2);
}
