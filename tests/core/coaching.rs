//! Hints, odds and verdicts, as the page shows them.

use minesweeper::app::coach::{CoachEvent, HintOffer, HintRequest};
use minesweeper::app::jobs::JobEvent;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::{Command, Event, Intent};
use minesweeper::app::output::{FocusTarget, JobKind};
use minesweeper::app::review::{Control, Replayed, ReviewEvent};
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text;
use minesweeper::app::text::Offer;
use minesweeper::game::State;
use minesweeper::grid::Level;
use minesweeper::record::Mark;
use minesweeper::solver::{self, Advice};
use minesweeper::tutor::{Badge, Chance, Risk};

use crate::support::*;
use crate::{assert_event, assert_has};

fn badge_at_cursor(player: &Player) -> Option<Badge> {
    player.model().cells()[player.game().size().index(player.cursor())].badge
}

/// The second press names the move.
fn whole_hint(player: &mut Player) -> Option<Badge> {
    badge_at_cursor(player.hint().hint())
}

fn at_a_forced_guess() -> Player {
    let mut player = Player::on(board(Level::Expert.setup(), 2), at(3, 3));
    while whole_hint(&mut player) == Some(Badge::Safe) {
        player.open(player.cursor());
    }
    player
}

fn chances_shown(player: &Player) -> usize {
    player.model().cells().iter().filter(|look| look.chance.is_some()).count()
}

#[test]
fn a_hint_says_where_to_look_then_gives_the_move_and_never_plays_it() {
    let mut player = Player::visiting(SAMPLE);
    let before = player.game().clone();
    assert_event!(player.hint(), Event::Coach(CoachEvent::HintShown { next: Some(HintOffer::Move), .. }));
    assert_eq!(badge_at_cursor(&player), Some(Badge::Clue('A')));
    assert!(player.model().cells().iter().all(|cell| matches!(cell.badge, None | Some(Badge::Clue(_)))));
    player.take_offer();
    assert!(player.commands.contains(&Command::Focus(FocusTarget::ShowCursor)));
    assert_eq!((badge_at_cursor(&player), player.game()), (Some(Badge::Safe), &before));
    player.open(player.cursor());
    assert!(player.model().cells().iter().all(|look| look.badge.is_none()));
}

#[test]
fn following_the_pages_hints_wins_a_no_guess_board_but_no_best_time() {
    let mut player = Player::new();
    player.switch(Switch::NoGuessing, true).level(Level::Intermediate);
    while !player.session().is_over() {
        assert_eq!(whole_hint(&mut player), Some(Badge::Safe));
        player.open(player.cursor());
    }
    assert_eq!((player.game().state(), player.best_time()), (State::Won, None));
    assert_eq!(player.credit(), Credit::Uncounted(Uncounted::Mark(Mark::Hinted)));
    assert_has!(player.copy(ShareKind::Result), "(had hints)");
}

#[test]
fn the_first_h_only_warns_while_a_best_time_is_at_stake() {
    let mut player = Player::under_way();
    assert_eq!(player.send(Intent::Hint(HintRequest::Key)).events, [Event::Coach(CoachEvent::HintWarning)]);
    assert_eq!(player.marks(), []);
    assert_event!(player.send(Intent::Hint(HintRequest::Key)), Event::Coach(CoachEvent::HintShown { .. }));
    assert_event!(
        Player::visiting(SAMPLE).send(Intent::Hint(HintRequest::Key)),
        Event::Coach(CoachEvent::HintShown { .. })
    );
}

#[test]
fn a_hint_that_a_move_or_a_pause_overtakes_is_dropped() {
    for overtake in [
        |player: &mut Player| _ = player.open_safe(),
        |player: &mut Player| _ = player.send(Intent::TogglePause),
    ] {
        let mut player = Player::under_way();
        overtake(player.slow_worker().hint());
        player.finish_work();
        assert!(player.model().cells().iter().all(|look| look.badge.is_none()));
    }
}

#[test]
fn odds_are_offered_with_a_guess_spoken_with_the_cell_and_gone_at_the_next_move() {
    let mut fresh = Player::under_way();
    assert_eq!(chances_shown(fresh.send(Intent::ToggleOdds)), 0);

    let mut player = at_a_forced_guess();
    assert_eq!(badge_at_cursor(&player), Some(Badge::Guess));
    assert_eq!(player.notice().offer, Some(Offer::Hint(HintOffer::Odds)));
    player.take_offer();
    assert_eq!(chances_shown(&player), 480 - player.game().opened());
    let look = player.model().cells()[player.game().size().index(player.cursor())];
    assert_eq!(
        text::words::cell_details(look, None).unwrap(),
        format!(", hint: best guess, {}% mine", look.chance.unwrap().percent)
    );
    assert_eq!(chances_shown(player.open_safe()), 0);
}

#[test]
fn a_loss_is_judged_and_its_clue_is_marked_on_request() {
    let mut player = Player::visiting(SAMPLE);
    assert_event!(player.open(at(6, 6)), Event::Coach(CoachEvent::LossJudged { is_displayed: true, .. }));
    assert_eq!(
        player.send(SharingIntent::Copy(ShareKind::Result)).model().coach.judgement().unwrap().risk,
        Risk::Mistake
    );
    assert_eq!(player.later_view().verdict, "This one could have been worked out.");
    assert!(player.model().cells().iter().all(|cell| cell.badge.is_none()));
    assert_eq!(player.later_view().next_step, Some(0));
    assert_has!(player.send(Intent::Hint(HintRequest::Mines)).notice().board, "touches only 1 hidden cell");
    assert!(player.model().cells().iter().any(|cell| cell.badge == Some(Badge::Clue('A'))));

    let mut player = Player::visiting(SAMPLE);
    let failure = Event::Job(JobEvent::Failed(JobKind::Loss(player.session().id())));
    assert_eq!(player.slow_worker().lose().fail_work().events, [failure]);
    assert_eq!(player.commands, []);
}

#[test]
fn review_marks_each_guess_and_shows_the_odds_of_each_step() {
    let mut player = Player::visiting(SAMPLE);
    player.open(at(3, 1)).open(at(0, 8)).open(at(0, 0)).send(ReviewIntent::Start);
    assert_eq!(player.model().layers.review().unwrap().marked_steps().unwrap().risky, [2, 3]);
    assert_event!(player.review(Control::NextGuess), Event::Review(ReviewEvent::Replayed(Replayed::Step { step: 2, judgement: Some(it), .. })) if it.risk == Risk::NeedlessGuess);
    player.send(Intent::ToggleOdds).review(Control::Seek(0));
    assert_eq!(chances_shown(&player), 81 - player.game().opened());
    assert_eq!(player.model().cells()[6 * 9 + 6].chance, Some(Chance { percent: 100, is_estimate: false }));
    assert_eq!(chances_shown(player.send(LayerIntent::CloseTop)), 0);
}

#[test]
fn two_presses_reach_the_move_without_flags_and_its_mines_are_explained_on_request() {
    let mut player = Player::visiting("f1x-000000FX-02X7C");
    let mut explained = 0;
    while !player.session().is_over() {
        assert!(matches!(whole_hint(&mut player), Some(Badge::Safe | Badge::Guess)));
        let cell = player.cursor();
        while matches!(
            player.notice().offer,
            Some(Offer::Hint(HintOffer::ExplainMines | HintOffer::NextMine))
        ) {
            assert!(player.take_offer().model().cells().iter().any(|cell| cell.badge == Some(Badge::Mine)));
            explained += 1;
        }
        player.open(cell);
    }
    assert!(player.game().state() == State::Won && explained > 90);
}

#[test]
fn two_presses_reach_a_wrong_flag() {
    assert_eq!(whole_hint(Player::visiting(SAMPLE).flag(at(3, 1))), Some(Badge::WrongFlag));
}

#[test]
fn a_chord_on_a_provably_wrong_flag_is_a_mistake() {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(3, 1)).open(at(4, 2));
    let judgement = player.model().coach.judgement().unwrap();
    assert_eq!(
        (judgement.risk, judgement.explanation.badge(at(3, 1))),
        (Risk::Mistake, Some(Badge::WrongFlag))
    );
    assert_eq!((player.history().mistakes, player.history().guesses), (1, 0));
}

#[test]
fn odds_cover_flagged_cells_too() {
    let mut player = Player::visiting(SAMPLE);
    player.flag(at(0, 8)).lose().send(ReviewIntent::Start).review(Control::Back).send(Intent::ToggleOdds);
    assert_eq!(chances_shown(&player), 81 - player.game().opened());
}

#[test]
fn a_loss_on_the_hints_own_guess_was_the_right_try() {
    let mut losses = 0;
    for code in 0..30 {
        let mut player = Player::on(board(Level::Expert.setup(), code), CENTRE);
        while !player.game().state().is_over() {
            let Ok(Advice::Safe(cells)) = solver::advise(&player.game().position()) else { break };
            cells.into_iter().for_each(|cell| _ = player.open(cell));
        }
        let Ok(Advice::Guess(cell)) = solver::advise(&player.game().position()) else { continue };
        if player.game().state() == State::Playing && player.open(cell).game().state() == State::Lost {
            assert_has!(player.wait(5000).spoken(), "It was the right try");
            assert!(
                player.later_view().pattern.is_none()
                    && player.model().cells().iter().all(|it| it.badge.is_none())
            );
            assert_eq!(player.later_view().verdict, "Bad luck: you had to guess.");
            assert_has!(player.send(Intent::Hint(HintRequest::Mines)).notice().board, "It was the right try");
            losses += 1;
        }
    }
    assert!(losses > 0);
}

#[test]
fn a_loss_that_the_solver_failed_to_judge_says_so_and_can_be_judged_again() {
    let mut player = Player::visiting(SAMPLE);
    player.slow_worker().open(at(3, 2)).fail_work();
    assert_has!(player.wait(5000).spoken(), "The solver failed to load");
    assert_has!(player.take_offer().wait(5000).spoken(), "was a mine");
    assert_eq!(player.notice().offer, None);
}
