//! Where the time goes: what each move needed, and History's table of it.

use minesweeper::app::course::Topic;
use minesweeper::app::layers::{LayerIntent, LessonIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::statistics::Waits;
use minesweeper::deal;
use minesweeper::game::Move;
use minesweeper::grid::Level;
use minesweeper::solver::{self, Advice};
use minesweeper::tutor::{Answer, Job, Need, Pattern, Played, Puzzle, Wait};

use crate::support::*;

fn waits(played: Played) -> Vec<Wait> {
    let Answer::Waits(waits) = Job::Waits(vec![played]).run() else { panic!("no waits") };
    waits
}

/// The need of a practice position's answer. The moves that set it up take no time, and so are left out.
fn need_of(Puzzle { layout, position, flags, answer, .. }: Puzzle) -> Need {
    let open = layout.size().cells().filter(|&cell| position.number(cell).is_some());
    let mut game = game_on(&layout);
    let opening = open.map(Move::Open).filter(|&action| game.play(action).changed());
    let mut moves: Vec<(Move, u32)> =
        opening.chain(flags.into_iter().map(Move::Flag)).map(|action| (action, 0)).collect();
    let cell = answer.focus;
    moves.push((if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) }, 700));
    let [Wait { need, median_millis: 700, moves: 1 }] = waits(Played { layout, given: None, moves })[..]
    else {
        panic!("not one wait")
    };
    need
}

#[test]
fn the_answer_to_each_lessons_position_needs_what_that_lesson_teaches() {
    for pattern in Pattern::ALL {
        let expected = match pattern {
            Pattern::Suppose => Need::DeepStep,
            Pattern::Guess => Need::Guess,
            named => Need::Pattern(named),
        };
        assert_eq!(expected.practice(), pattern);
        for seed in 0..10 {
            let Answer::Puzzles(mut puzzles) = (Job::Practice { pattern, seed }).run() else {
                panic!("no puzzle")
            };
            assert_eq!(need_of(puzzles.pop().unwrap()), expected, "seed {seed}");
        }
    }
}

#[test]
fn just_the_moves_that_the_solver_cannot_prove_are_guesses() {
    let mut guesses = 0;
    for code in 0..6 {
        let layout = deal::layout(board(Level::Expert.setup(), code), CENTRE).unwrap();
        let (mut game, mut moves, mut guessed) = (game_on(&layout), Vec::new(), 0);
        game.play(Move::Open(CENTRE));
        while !game.state().is_over() {
            let lucky =
                || layout.size().cells().find(|&cell| !layout.is_mine(cell) && !game.face(cell).is_open());
            let (cell, wait) = match solver::advise(&game.position()).unwrap() {
                Advice::Safe(cells) => (cells[0], 100),
                _ => (lucky().unwrap(), 900),
            };
            guessed += usize::from(wait == 900);
            moves.push((Move::Open(cell), moves.last().map_or(0, |last: &(Move, u32)| last.1) + wait));
            game.play(Move::Open(cell));
        }
        let (count, found) = (moves.len(), waits(Played { layout, given: Some(CENTRE), moves }));
        assert_eq!(found.iter().map(|wait| wait.moves).sum::<usize>(), count);
        assert!(found.iter().all(|wait| (wait.need == Need::Guess) == (wait.median_millis == 900)));
        assert_eq!(found.iter().find(|wait| wait.need == Need::Guess).map_or(0, |wait| wait.moves), guessed);
        guesses += guessed;
    }
    assert!(guesses > 5);
}

#[test]
fn the_costliest_need_is_the_one_that_lost_most_time_in_all() {
    let wait = |need, median_millis, moves| Wait { need, median_millis, moves };
    let pair = Need::Pattern(Pattern::OneTwo);
    let found = vec![wait(Need::OneNumber, 400, 900), wait(pair, 1400, 40), wait(Need::Guess, 9000, 3)];
    assert_eq!(Waits::Found(found.clone()).costliest(), Some(pair));
    let with_a_hasty_move = [found, vec![wait(Need::DeepStep, 100, 1)]].concat();
    assert_eq!(Waits::Found(with_a_hasty_move).costliest(), Some(pair));
}

#[test]
fn history_waits_for_five_unaided_wins_and_then_leads_to_practice() {
    let mut player = Player::new();
    for _ in 0..4 {
        player.begin().win_at_pace(300);
    }
    player.begin().hint().hint().win_at_pace(300);
    let view = player.send(Intent::OpenHistory).history_view();
    assert_eq!((view.paced_wins, view.waits), (4, Waits::TooFewWins));

    player.send(LayerIntent::CloseDialog).begin().win_at_pace(300).slow_worker();
    assert_eq!(player.send(Intent::OpenHistory).history_view().waits, Waits::Awaited);
    assert_eq!(player.fail_work().history_view().waits, Waits::Failed);
    let waits = player.send(LayerIntent::CloseDialog).send(Intent::OpenHistory).history_view().waits;
    assert!(matches!(&waits, Waits::Found(found) if found.iter().all(|wait| wait.median_millis == 300)));

    let topic = Topic::Pattern(waits.costliest().unwrap().practice());
    let view = player.send(LessonIntent::Start(topic)).later_view();
    assert_eq!((view.lesson.unwrap().topic, view.dialog), (topic, None));
}
