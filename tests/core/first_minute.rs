//! From "New here?" to a first win, going only by what the screen shows.

use minesweeper::app::coach::{HintOffer, HintRequest};
use minesweeper::app::course::Topic;
use minesweeper::app::environment::Device;
use minesweeper::app::lesson::{BasicStep, Prompt};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::text::Offer;
use minesweeper::game::{Face, State};
use minesweeper::grid::Cell;
use minesweeper::tutor::Badge;

use crate::assert_has;
use crate::support::*;

fn marked(player: &Player, is_wanted: fn(Badge) -> bool) -> Vec<Cell> {
    let cells = player.game().size().cells().zip(player.model().cells());
    cells.filter(|(_, view)| view.badge.is_some_and(is_wanted)).map(|(cell, _)| cell).collect()
}

fn guided(seed: u64) -> Player {
    let mut player = Player::seeded(seed);
    player.presses_with = Device::Finger;
    player.send(OpeningIntent::GuidedGame);
    player
}

#[test]
fn new_here_starts_the_basics() {
    let mut player = Player::new();
    let offer = player.view().notice.offer.unwrap();
    assert_eq!(offer.label(), "New here?");
    assert_eq!(player.send(offer.intent()).model().layers.lesson().unwrap().topic(), Topic::Basics);
}

#[test]
fn the_basics_takes_a_right_move_that_it_has_not_asked_for() {
    let mut player = Player::new();
    let step = |player: &Player| match player.prompt() {
        Prompt::Basic { step, is_repeated: false, .. } => step,
        other => panic!("{other:?}"),
    };
    assert_eq!(step(player.learn(Topic::Basics).open(at(1, 1)).flag(at(4, 4))), BasicStep::Flag);
    assert_eq!(player.game().face(at(4, 4)), Face::Flag);
    assert_eq!(step(player.flag(at(3, 3))), BasicStep::Chord);
    assert_eq!(step(player.open(at(4, 3))), BasicStep::Finish);
    assert_eq!(step(player.open(at(3, 4))), BasicStep::Done);
}

#[test]
fn each_idea_is_shown_once_on_one_number_and_the_yellow_button_then_leads_to_a_win() {
    for seed in 0..40 {
        let (mut player, mut has_made) = (guided(seed), [false; 2]);
        while player.game().state() == State::Playing {
            assert_eq!(marked(&player, |badge| matches!(badge, Badge::Clue(_))).len(), 1);
            let is_their_turn = player.notice().board.contains("Your turn");
            if is_their_turn {
                assert_eq!(marked(&player, |_| true).len(), 1);
                assert_eq!(player.notice().offer, Some(Offer::Hint(HintOffer::Move)));
                player.take_offer();
            }
            let words = player.notice().board;
            let is_flag = words.ends_with("press and hold a marked mine to flag it.");
            assert_eq!(
                std::mem::replace(&mut has_made[usize::from(is_flag)], true),
                is_their_turn,
                "{words}"
            );
            if is_flag {
                player.flag(marked(&player, |badge| badge == Badge::Mine)[0]);
            } else {
                assert_has!(words, "Now open");
                player.open(marked(&player, |badge| badge == Badge::Safe)[0]);
            }
        }
        assert_eq!(player.game().state(), State::Won);
    }
}

#[test]
fn a_refused_press_gets_a_plain_answer_and_a_number_to_look_at() {
    let mut player = guided(1);
    let words = player.lose().notice().board;
    assert!(words.starts_with("That one could be a mine, so it stays closed. The "), "{words}");
    assert_eq!((player.game().state(), player.session().slips), (State::Playing, 0));
    assert_eq!(marked(&player, |badge| matches!(badge, Badge::Clue(_))).len(), 1);
}

#[test]
fn clear_and_a_reload_keep_the_guide() {
    let mut player = guided(1);
    let marks = marked(&player, |_| true);
    assert_eq!(marked(player.send(PlayIntent::Clear), |_| true), marks);
    assert_eq!(player.lose().game().state(), State::Playing);
    assert_eq!(marked(player.reload(), |_| true), marks);
}

#[test]
fn a_wrong_flag_is_refused_and_teaches_nothing() {
    let mut player = guided(1);
    let safe = player.hidden_safe();
    let words = player.flag(safe).notice().board;
    assert!(
        words.starts_with("No number shows that one to be a mine") && !words.contains("Your turn"),
        "{words}"
    );
    assert_eq!(player.game().face(safe), Face::Hidden);
}

#[test]
fn show_why_after_a_needless_guess_goes_on_to_the_safe_cells_reason() {
    let mut player = Player::visiting(SAMPLE);
    assert_has!(player.open(at(0, 0)).later_view().verdict, "guess");
    player.send(Intent::Hint(HintRequest::Mines)).send(Intent::Hint(HintRequest::Mines));
    assert!(!marked(&player, |badge| matches!(badge, Badge::Clue(_))).is_empty());
}
