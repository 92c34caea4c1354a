//! Hints, odds and verdicts, as the page shows them.

use minesweeper::app::intent::{Asker, Effect, Intent, Offer};
use minesweeper::app::job::Role;
use minesweeper::app::look::Badge;
use minesweeper::app::review::Control;
use minesweeper::deal::Kind;
use minesweeper::game::State;
use minesweeper::grid::Level;

use crate::assert_has;
use crate::support::*;

fn badge_at_cursor(player: &Player) -> Option<Badge> {
    player.model.looks()[player.game().size().index(player.model.cursor())].badge
}

/// Asks until the hint has named its move.
fn whole_hint(player: &mut Player) -> Option<Badge> {
    while player.hint().model.offer() == Some(Offer::Move) {}
    badge_at_cursor(player)
}

fn at_a_forced_guess() -> Player {
    let mut player = Player::on(board(Level::Expert.setup(), 2), at(3, 3));
    while whole_hint(&mut player) == Some(Badge::Hint(Role::Safe)) {
        player.open(player.model.cursor());
    }
    player
}

fn chances_shown(player: &Player) -> usize {
    player.model.looks().iter().filter(|look| look.chance.is_some()).count()
}

#[test]
fn a_hint_says_where_to_look_then_gives_the_move_and_never_plays_it() {
    let mut player = Player::visiting(SAMPLE);
    let before = player.game().clone();
    assert_has!(player.hint().spoken(), "Look at the");
    assert_eq!(badge_at_cursor(&player), Some(Badge::Hint(Role::Clue)));
    assert!(!player.spoken().contains("safe"));
    assert_has!(player.send(Intent::AcceptOffer).spoken(), "is safe.");
    assert!(player.effects.contains(&Effect::ShowCursor));
    assert_eq!((badge_at_cursor(&player), player.game()), (Some(Badge::Hint(Role::Safe)), &before));
    player.open(player.model.cursor());
    assert!(player.model.looks().iter().all(|look| look.badge.is_none()));
}

#[test]
fn following_the_pages_hints_wins_a_no_guess_board_but_no_best_time() {
    let mut player = Player::new();
    player.send(Intent::Kind(Kind::NoGuess)).send(Intent::Level(Level::Intermediate));
    while !player.model.is_over() {
        assert_eq!(whole_hint(&mut player), Some(Badge::Hint(Role::Safe)));
        player.open(player.model.cursor());
    }
    assert_eq!((player.game().state(), player.model.best_time().as_str()), (State::Won, "none"));
    assert_has!(player.spoken(), "the game had a hint");
    assert_has!(player.copy(Intent::CopyResult), "(had hints)");
}

#[test]
fn the_first_h_only_warns_while_a_best_time_is_at_stake() {
    let mut player = Player::under_way();
    assert_has!(player.send(Intent::Hint(Asker::Key)).spoken(), "Press H again");
    assert_eq!(player.model.record().marks.iter().count(), 0);
    assert_has!(player.send(Intent::Hint(Asker::Key)).spoken(), "Look ");
    assert_has!(Player::visiting(SAMPLE).send(Intent::Hint(Asker::Key)).spoken(), "Look ");
}

#[test]
fn a_hint_that_a_move_or_a_pause_overtakes_is_dropped() {
    for overtake in
        [|player: &mut Player| _ = player.open_safe(), |player: &mut Player| _ = player.send(Intent::Pause)]
    {
        let mut player = Player::under_way();
        overtake(player.slow_worker().hint());
        player.finish_work();
        assert!(player.model.looks().iter().all(|look| look.badge.is_none()));
    }
}

#[test]
fn odds_are_offered_with_a_guess_spoken_with_the_cell_and_gone_at_the_next_move() {
    let mut fresh = Player::under_way();
    assert_eq!(chances_shown(fresh.send(Intent::ToggleOdds)), 0);

    let mut player = at_a_forced_guess();
    assert_has!(player.spoken(), "The best guess is");
    assert_eq!(player.model.offer(), Some(Offer::ShowOdds));
    player.send(Intent::AcceptOffer);
    assert_eq!(chances_shown(&player), 480 - player.game().opened());
    let look = player.model.looks()[player.game().size().index(player.model.cursor())];
    assert_eq!(look.details(), format!(", hint: best guess, {}% mine", look.chance.unwrap().percent));
    assert_eq!(chances_shown(player.open_safe()), 0);
}

#[test]
fn a_loss_gets_its_verdict_for_eye_and_ear() {
    let mut player = Player::visiting(SAMPLE);
    player.open(at(6, 6));
    assert_has!(player.model.notice(), "You lost: mine at row 7, column 7. A mistake: the 1 at");
    assert_has!(player.spoken(), "You lost");
    assert_has!(player.wait(3000).spoken(), "A mistake");
    assert_has!(player.send(Intent::CopyResult).model.loss_verdict().unwrap(), "A mistake");

    let mut player = Player::visiting(SAMPLE);
    player.slow_worker().lose().send(Intent::WorkFailed);
    assert_has!(player.model.notice(), "no verdict");
    assert!(player.effects.is_empty());
}

#[test]
fn review_marks_each_guess_and_shows_the_odds_of_each_step() {
    let mut player = Player::visiting(SAMPLE);
    player.open(at(3, 1)).open(at(0, 8)).open(at(0, 0)).review(Control::Start);
    assert_eq!(player.model.review().unwrap().guessed_steps().collect::<Vec<_>>(), [2, 3]);
    assert_has!(player.review(Control::NextGuess).model.notice(), "Step 2 of 3");
    assert_has!(player.spoken(), "A guess: row 9, column 1 had");
    player.send(Intent::ToggleOdds).review(Control::Seek(0));
    assert_eq!(chances_shown(&player), 81 - player.game().opened());
    assert_eq!(player.model.looks()[6 * 9 + 6].details(), ", 100% mine");
    assert_eq!(chances_shown(player.review(Control::Leave)), 0);
}
