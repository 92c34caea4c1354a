use minesweeper::app::intent::{Effect, Intent};
use minesweeper::app::review::Control;
use minesweeper::game::{Face, State};

use crate::assert_has;
use crate::support::*;

/// One of each kind of press, a second apart, and then a mine.
fn short_loss() -> Player {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(3, 2)).wait(1000).open(at(3, 2)).wait(1000).open(at(4, 2)).wait(1000).open(at(4, 2));
    player.wait(1000).open(at(1, 0)).wait(1000).open(at(0, 0));
    player
}

fn step(player: &Player) -> usize {
    player.model.review().unwrap().step()
}

#[test]
fn a_replay_opens_paused_and_steps_both_ways_in_words() {
    let mut player = short_loss();
    player.review(Control::Start).wait(30_000);
    assert_eq!((step(&player), player.model.next_tick()), (0, None));
    assert_eq!(player.game().faces(), Player::visiting(SAMPLE).game().faces());
    assert_has!(player.review(Control::Forward).spoken(), "Step 1 of 6: row 3, column 4. Flagged");
    assert_has!(player.review(Control::Seek(3)).spoken(), "chord at row 3, column 5. Opened: up-left is 3");
    assert_eq!((player.clock().as_str(), player.game().face(at(3, 1))), ("2", Face::Open(3)));
    assert_eq!(player.review(Control::Back).game().face(at(3, 1)), Face::Hidden);
    assert_has!(player.review(Control::Seek(99)).spoken(), "lost");
    assert_eq!(player.review(Control::Forward).game().faces(), short_loss().game().faces());
}

#[test]
fn a_replay_plays_at_its_speed_and_stops_at_the_end() {
    let mut player = short_loss();
    player.review(Control::Start).review(Control::PlayOrPause);
    assert_eq!(step(player.wait(1500)), 2);
    assert_eq!(step(player.review(Control::PlayOrPause).wait(9000)), 2);
    assert_eq!(step(player.review(Control::Speed(3)).review(Control::PlayOrPause).wait(500)), 4);
    assert_eq!((step(player.wait(9000)), player.model.next_tick()), (6, None));
}

#[test]
fn a_replay_takes_no_move_and_leaving_brings_the_game_back() {
    let mut friend = Player::visiting(&short_loss().result_link());
    friend.open_safe().wait(2000);
    let before = (friend.model.looks(), friend.model.cursor(), friend.model.record().presses.clone());
    friend.review(Control::StartGhostAnyway).review(Control::Seek(2)).open(at(0, 0)).wait(9000);
    friend.review(Control::Leave);
    assert_eq!((friend.model.looks(), friend.model.cursor(), friend.model.record().presses.clone()), before);
    assert_eq!((friend.wait(1000).clock().as_str(), friend.game().state()), ("3", State::Playing));
    assert_has!(friend.win().copy(Intent::CopyResult), "(paused, mines known)");
}

#[test]
fn a_finished_game_has_its_figures() {
    let mut player = short_loss();
    let figures: Vec<String> =
        player.model.figures().into_iter().map(|it| format!("{} {}", it.0, it.1)).collect();
    assert_eq!(player.model.stats_line().unwrap(), "5.00 s · 0.60 3BV/s");
    let expected = [
        "3BV 3 of 17",
        "Presses 6: 3 left, 1 right, 2 chord, 2 wasted",
        "Efficiency 43%",
        "Estimated time 28.33 s",
    ];
    assert_eq!(figures, expected);
    assert_eq!(player.send(Intent::Clear).model.stats_line(), None);
    assert_eq!(player.win().model.figures().len(), 3);
}

#[test]
fn a_saved_replay_begins_with_the_given_cell_and_claims_no_fairness() {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(0, 0)).wait(70_000).open(at(3, 2)).review(Control::Start).review(Control::Save);
    let [Effect::Download(_, file)] = &player.effects[..] else { panic!("{:?}", player.effects) };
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
