//! Strict, "by logic alone" and the guided game.

use minesweeper::app::coach::{CoachEvent, HintRequest};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::ShareKind;
use minesweeper::deal::{self, Code, Grade};
use minesweeper::game::{Face, State};
use minesweeper::grid::{Cell, Level};
use minesweeper::link;
use minesweeper::record::Mark;
use minesweeper::tutor::Badge;

use crate::hints::hint;
use crate::positions::brute_force;
use crate::support::*;
use crate::{assert_event, assert_has};

/// Safe, but no number touches it.
const UNPROVED: Cell = Cell::new(1, 0);

fn strict() -> Player {
    let mut player = Player::visiting(SAMPLE);
    player.switch(Switch::Strict, true);
    player
}

fn proved(player: &Player) -> Cell {
    hint(&player.game().position(), &[], CENTRE).answer.focus
}

fn win_by_logic(player: &mut Player) -> &mut Player {
    while !player.game().state().is_over() {
        let cell = proved(player);
        player.wait(100).open(cell);
    }
    player
}

fn on_graded(grade: Grade) -> Player {
    let (board, _) = deal::graded(Level::Beginner.setup(), grade, Code::new(0), CENTRE).unwrap();
    Player::visiting(&link::to_board(board, Some(CENTRE)))
}

#[test]
fn an_unproved_press_opens_nothing_and_counts_a_slip_each_time() {
    let mut player = strict();
    for slips in 1..=2 {
        assert_has!(
            player.open(UNPROVED).spoken(),
            format!("Not opened ({slips} so far). It could be a mine")
        );
        assert_eq!((player.game().face(UNPROVED), player.session().slips), (Face::Hidden, slips));
    }
    assert_has!(player.open(at(3, 2)).spoken(), "is a mine");
    let cell = proved(&player);
    assert!(matches!(player.open(cell).game().face(cell), Face::Open(_)));
    assert_eq!((player.game().state(), player.marks()), (State::Playing, vec![Mark::Strict]));
}

#[test]
fn a_press_is_refused_just_where_a_brute_force_finds_it_unproved_and_another_proved() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut slips = 0;
    for _ in 0..1000 {
        let position = crate::positions::small(&mut random).1;
        let chances = brute_force(&position).unwrap();
        let Some(&(cell, chance)) = random.choice(&chances) else { continue };
        let job = minesweeper::tutor::Job::Rule { position, cells: vec![cell] };
        let minesweeper::tutor::Answer::Ruling(ruling) = job.run() else { panic!("not a ruling") };
        assert_eq!(ruling.slip.is_some(), chance > 0.0 && chances.iter().any(|entry| entry.1 == 0.0));
        let supposed = ruling.slip.iter().flat_map(|slip| &slip.marks).filter(|mark| mark.1 == Badge::IfMine);
        assert!(supposed.into_iter().all(|mark| chances.iter().any(|it| it.0 == mark.0 && it.1 > 0.0)));
        slips += usize::from(ruling.slip.is_some());
    }
    assert!(slips > 50);
}

#[test]
fn a_chord_on_a_wrong_flag_is_a_slip_too() {
    let mut player = strict();
    player.flag(at(3, 1)).flag(at(5, 0)).open(at(5, 1));
    assert_eq!((player.game().state(), player.session().slips), (State::Playing, 1));
}

#[test]
fn presses_wait_in_order_for_a_slow_solver_and_none_is_made_if_it_fails() {
    let mut player = strict();
    let cell = proved(&player);
    player.slow_worker().open(cell).flag(at(3, 2)).fail_work();
    assert_has!(player.spoken(), "Strict opened nothing");
    assert_eq!(player.game().face(cell), Face::Hidden);
    player.slow_worker().open(cell).flag(at(3, 2)).finish_work();
    assert!(player.game().face(cell) != Face::Hidden && player.game().face(at(3, 2)) == Face::Flag);

    player.slow_worker().open(UNPROVED).send(PlayIntent::NewGame).finish_work();
    assert_eq!((player.game().state(), player.session().slips), (State::Ready, 0));
}

#[test]
fn a_strict_game_sets_no_best_time_and_is_marked_in_a_race() {
    let mut player = Player::new();
    player.switch(Switch::NoGuessing, true).switch(Switch::Strict, true).open(CENTRE);
    let cell = proved(&player);
    player.open(cell).switch(Switch::Strict, false).win_at_pace(100);
    assert_eq!(player.credit(), Credit::Uncounted(Uncounted::Mark(Mark::Strict)));
    let friend = Player::seeded(2).tap_link(&player.copy(ShareKind::Result));
    assert!(friend.standing().ranking.rows[0].score.marks.contains(Mark::Strict));
}

#[test]
fn a_win_by_logic_alone_says_so_and_the_link_carries_it() {
    for grade in Grade::ALL {
        let mut player = on_graded(grade);
        assert_has!(win_by_logic(&mut player).wait(5000).spoken(), "by logic alone");
        let message = player.copy(ShareKind::Result);
        assert_has!(message, "by logic alone");
        assert!(
            Player::seeded(2).tap_link(&message).standing().ranking.rows[0]
                .score
                .marks
                .contains(Mark::ByLogic)
        );
    }
    let mut fresh = Player::new();
    fresh.switch(Switch::NoGuessing, true).open(CENTRE);
    assert_eq!(win_by_logic(&mut fresh).marks(), [Mark::ByLogic]);
    assert_eq!(fresh.best_time(), fresh.clock());
}

#[test]
fn a_guess_a_slip_or_a_hint_keeps_a_win_from_being_by_logic() {
    let spoilers: [fn(&mut Player) -> &mut Player; 4] = [
        |it| it.win(),
        |it| it.switch(Switch::Strict, true).lose(),
        |it| it.hint(),
        |it| it.hint().send(PlayIntent::Clear),
    ];
    for spoil in spoilers {
        let mut player = on_graded(Grade::Hard);
        win_by_logic(spoil(&mut player));
        assert!(player.game().state() == State::Won && !player.marks().contains(&Mark::ByLogic));
    }
}

#[test]
fn the_guided_game_is_easy_and_strict_points_out_its_first_moves_and_changes_no_switch() {
    let mut player = Player::under_way();
    assert_has!(player.open_safe().send(OpeningIntent::GuidedGame).spoken(), "waits under Last game");
    assert_eq!(
        (player.session().kind().grade, player.board().setup),
        (Some(Grade::Easy), Level::Beginner.setup())
    );
    assert_event!(player, Event::Coach(CoachEvent::MovePointedOut(_)));
    assert_eq!(player.lose().game().state(), State::Playing);
    assert!(![Switch::Strict, Switch::NoGuessing].iter().any(|&it| player.model().settings.is_on(it)));
    assert_eq!(player.begin().lose().game().state(), State::Lost);
}

#[test]
fn a_long_reason_comes_one_step_at_a_time() {
    let mut player = on_graded(Grade::Fiendish);
    let steps = loop {
        let answer = hint(&player.game().position(), &[], CENTRE).answer;
        if !answer.steps.is_empty() {
            break answer.steps.len();
        }
        player.open(answer.focus);
    };
    assert_has!(player.hint().hint().spoken(), "E gives the reason step by step");
    for expected in 1..=steps {
        player.send(Intent::Hint(HintRequest::Mines));
        assert_event!(player, Event::Coach(CoachEvent::StepShown { step, .. }) if *step == expected);
    }
    assert_has!(player.spoken(), " is safe.");
    for expected in (1..steps).rev() {
        assert!(player.later_view().has_previous_step);
        player.send(Intent::Hint(HintRequest::PreviousStep));
        assert_event!(player, Event::Coach(CoachEvent::StepShown { step, .. }) if *step == expected);
    }
    assert!(!player.later_view().has_previous_step);
    assert_eq!(player.send(Intent::Hint(HintRequest::PreviousStep)).later_view().next_step, Some(1));
}
