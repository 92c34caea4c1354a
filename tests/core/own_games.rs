//! Learning from one's own games: patterns in hints, Play on, Review's marks and My mistakes.

use minesweeper::app::course::Topic;
use minesweeper::app::layers::{LayerIntent, LessonIntent, ReviewIntent};
use minesweeper::app::lesson::{LessonEvent, Prompt};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::{Control, MarkedSteps, Replayed, ReviewEvent};
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::sharing::ShareKind;
use minesweeper::game::{Face, State};
use minesweeper::grid::Cell;
use minesweeper::link;
use minesweeper::record::Mark;
use minesweeper::tutor::{Answer, Badge, Job, Pattern, Statement};

use crate::hints::hint;
use crate::positions::position_of;
use crate::support::*;
use crate::{assert_event, assert_has};

/// A 1 at a corner proves this mine of the sample.
const PROVED_MINE: (u8, u8) = (3, 2);

fn slip(player: &mut Player) -> &mut Player {
    player.open(at(PROVED_MINE.0, PROVED_MINE.1))
}

#[test]
fn a_hint_names_the_hardest_pattern_that_it_uses() {
    let cases: [(&[&str], usize, Option<Pattern>); 7] = [
        (&["011.", "01..", "011."], 2, None),
        (&["0000", "0111", "01..", "01.."], 2, Some(Pattern::Corner)),
        (&["....", "11.."], 2, Some(Pattern::OneOne)),
        (&["...", "121"], 2, Some(Pattern::OneTwoOne)),
        (&["....", "1221"], 2, Some(Pattern::OneTwoTwoOne)),
        (&[".1.."], 1, Some(Pattern::MineCount)),
        (&["1.", ".."], 1, Some(Pattern::Guess)),
    ];
    for (rows, mines, pattern) in cases {
        let job = Job::Hint { position: position_of(rows, mines), flags: Vec::new(), near: at(0, 0) };
        let Answer::Hint(hint) = job.run() else { panic!("no hint") };
        assert_eq!((hint.look.pattern, hint.answer.pattern), (None, pattern), "{rows:?}");
    }
}

#[test]
fn a_loss_names_its_pattern_and_leads_to_that_lesson() {
    let mut player = Player::visiting(SAMPLE);
    assert_eq!(slip(&mut player).model().pattern(), Some(Pattern::Corner));
    assert_has!(player.wait(5000).spoken(), "Pattern: Corners. L opens its lesson.");
    assert!(matches!(player.send(Intent::LearnPattern).prompt(), Prompt::Example(Pattern::Corner, ..)));
}

#[test]
fn play_on_takes_back_only_the_fatal_press_and_the_loss_stands() {
    let mut player = Player::remembering(4);
    let mine = player.begin().begin().hidden_mine();
    player.flag(mine).wait(4000);
    let (before, last_game) = (player.game().clone(), player.model().play.last_game().unwrap().id());
    player.lose().send(PlayIntent::PlayOn);
    assert_eq!((player.game(), player.clock()), (&before, Some(4000)));
    assert_eq!(player.lose().send(PlayIntent::PlayOn).send(PlayIntent::PlayOn).reload().game(), &before);
    assert_eq!(player.model().play.last_game().unwrap().id(), last_game);
    assert_eq!(player.win().credit(), Credit::Uncounted(Uncounted::Mark(Mark::PlayedOn)));
    assert_eq!((player.counts(), player.best_time()), ([0, 1, 1, 0], None));
    let text = player.copy(ShareKind::Result);
    assert!(text.contains("lost at") && !text.contains("won"), "{text}");
}

#[test]
fn in_a_race_the_loss_is_the_result_whatever_follows_it() {
    let challenge = Player::visiting(SAMPLE).name("Ann").win_at_pace(900).result_link();
    let mut player = Player::remembering(5);
    slip(player.visit(&challenge).open_safe()).send(PlayIntent::PlayOn).win().name("Bo");
    for _ in 0..2 {
        let link = link::parse(&player.result_link()).unwrap();
        let group = link.group.unwrap().unwrap();
        let results: Vec<_> =
            group.round().entries().iter().map(|it| (it.name.to_string(), it.score.won)).collect();
        assert_eq!(
            (results, link.replay.is_some()),
            (vec![("Ann".into(), true), ("Bo".into(), false)], false)
        );
        assert_eq!(player.reload().table(), ["Ann", "Bo*"]);
    }
}

#[test]
fn a_daily_that_was_played_on_stays_lost() {
    let mut player = Player::remembering(6);
    player
        .send(OpeningIntent::Daily)
        .lose()
        .send(PlayIntent::PlayOn)
        .win()
        .send(PlayIntent::NewGame)
        .send(OpeningIntent::Daily);
    assert_eq!(player.game().state(), State::Lost);
}

#[test]
fn review_marks_slips_and_hesitations_with_the_move_that_was_there() {
    let mut player = Player::visiting(SAMPLE);
    player.open(at(3, 1)).wait(500).flag(at(6, 6)).wait(9000).flag(at(3, 2)).wait(500).open(at(0, 8));
    player.wait(500).flag(at(3, 2)).wait(500);
    slip(&mut player).send(ReviewIntent::Start);
    let marked = MarkedSteps { risky: vec![4, 6], avoidable: vec![4, 6], hesitations: vec![3] };
    assert_eq!(player.model().layers.review().unwrap().marked_steps(), Some(marked));
    for control in [Control::NextHesitation, Control::NextGuess, Control::NextGuess] {
        assert!(player.review(control).model().cells().iter().any(|cell| cell.badge == Some(Badge::Safe)));
    }
    assert_event!(
        player.review(Control::NextHesitation),
        Event::Review(ReviewEvent::Replayed(Replayed::Step { judgement: Some(it), .. })) if it.explanation.statements[0] == Statement::Hesitated(9)
    );
}

#[test]
fn a_step_of_a_replay_can_be_tried_and_the_replay_comes_back() {
    let mut player = Player::visiting(SAMPLE);
    slip(player.flag(at(0, 8)).flag(at(6, 6))).send(ReviewIntent::Start).learn(Topic::ReplayStep);
    assert_eq!(
        [at(3, 2), at(0, 8), at(6, 6)].map(|cell| player.game().face(cell)),
        [Face::Hidden, Face::Hidden, Face::Flag]
    );
    assert_event!(player.flag(at(6, 6)), Event::Lesson(LessonEvent::FlagIsProved));
    assert!(matches!(slip(&mut player).prompt(), Prompt::Refuted { .. }));
    assert!(matches!(player.send(LessonIntent::GoOn).flag(at(3, 2)).prompt(), Prompt::Right { .. }));
    assert_event!(player.send(LessonIntent::GoOn), Event::Lesson(LessonEvent::NothingFollows));
    assert_eq!(player.send(LayerIntent::CloseTop).model().layers.review().unwrap().step(), 3);

    let mut fresh = Player::under_way();
    fresh.win().send(ReviewIntent::Start);
    assert_event!(fresh.learn(Topic::ReplayStep), Event::Lesson(LessonEvent::NoPosition));
}

#[test]
fn my_mistakes_brings_back_each_avoidable_loss_another_way_up_and_names_the_costliest_pattern() {
    let mut player = Player::remembering(7);
    assert_has!(player.learn(Topic::Mistakes).spoken(), "You have no lost game");
    let original = player.visit(SAMPLE).game().clone();
    slip(&mut player).send(PlayIntent::PlayOn).reload();
    for _ in 0..10 {
        assert_event!(
            player.learn(Topic::Mistakes),
            Event::Lesson(LessonEvent::MistakesFound { games: 1, costliest: Some((Pattern::Corner, 1)) })
        );
        assert!(player.game().layout() != original.layout() && player.game().opened() == original.opened());
        assert_eq!(player.game().layout().unwrap().bbbv(), original.layout().unwrap().bbbv());
        let safe = hint(&player.game().position(), &[], CENTRE).answer.focus;
        assert!(matches!(player.open(safe).prompt(), Prompt::Right { .. }));
    }
    assert_eq!(player.model().pattern(), Some(Pattern::Corner));
}

#[test]
fn my_mistakes_has_one_made_after_play_on_and_takes_no_other_flag_for_the_answer() {
    let mut player = Player::visiting(SAMPLE);
    slip(slip(&mut player).send(PlayIntent::PlayOn));
    assert_event!(player.learn(Topic::Mistakes), Event::Lesson(LessonEvent::MistakesFound { games: 2, .. }));
    let game = player.game().clone();
    let is_alone = |&mine: &Cell| game.size().neighbours(mine).all(|near| game.face(near) != Face::Hidden);
    let beside = game.size().cells().filter(|&cell| game.face(cell) == Face::Hidden).find(is_alone).unwrap();
    assert_event!(player.flag(beside), Event::Lesson(LessonEvent::FlagIsBeside));
}

#[test]
fn my_mistakes_says_where_losses_were_not_kept() {
    let mut player = Player::remembering(3);
    player.import(include_str!("../data/saved-1.txt"));
    assert!(!player.learn(Topic::Mistakes).spoken().contains("no lost game"));
}
