use minesweeper::app::catalogue::Medium;
use minesweeper::app::controls::Controls;
use minesweeper::app::course::Topic;
use minesweeper::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use minesweeper::app::environment::Device;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::jobs::JobEvent;
use minesweeper::app::layers::{Dialog, LayerIntent, LessonIntent};
use minesweeper::app::lesson::{BasicStep, LessonEvent, Prompt, Tally};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::output::JobKind;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::lessons;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;
use minesweeper::record::Mark;
use minesweeper::solver;
use minesweeper::tutor::{Badge, Pattern};

use crate::support::*;
use crate::{assert_event, assert_has};

const ONE_TWO: Topic = Topic::Pattern(Pattern::OneTwo);

impl Player {
    pub fn learn(&mut self, topic: Topic) -> &mut Self {
        self.send(LessonIntent::Start(topic))
    }

    pub fn prompt(&self) -> Prompt {
        self.model().layers.lesson().unwrap().prompt().clone()
    }

    fn solved(&self) -> usize {
        self.model().layers.lesson().unwrap().solved()
    }

    /// Makes a move that the numbers prove, or else the safest guess.
    pub fn answer_rightly(&mut self) -> &mut Self {
        let (game, chances) = (self.game(), solver::probabilities(&self.game().position()).unwrap());
        let hidden = || game.size().cells().filter(|&cell| game.face(cell) == Face::Hidden);
        match hidden().find(|&cell| chances.mine(cell) == Some(1.0)) {
            Some(mine) => self.flag(mine),
            None => self.open(
                hidden().min_by(|&a, &b| chances.mine(a).partial_cmp(&chances.mine(b)).unwrap()).unwrap(),
            ),
        }
    }

    fn finish_basics(&mut self) -> &mut Self {
        self.open(at(1, 1)).flag(at(3, 3)).open(at(3, 2)).open(at(2, 3))
    }
}

#[test]
fn the_first_lesson_takes_an_opening_a_flag_and_a_chord_and_no_wrong_move() {
    let mut player = Player::new();
    let step = |player: &Player| match player.prompt() {
        Prompt::Basic { step, is_repeated, .. } => (step, is_repeated),
        other => panic!("{other:?}"),
    };
    assert_eq!(step(player.learn(Topic::Basics).open(at(3, 3))), (BasicStep::Open, true));
    assert_eq!(step(player.open(at(0, 0)).open(at(3, 3))), (BasicStep::Flag, true));
    assert_eq!(step(player.flag(at(3, 3)).flag(at(4, 3))), (BasicStep::Chord, true));
    assert_eq!(step(player.open(at(3, 2)).open(at(4, 4))), (BasicStep::Finish, true));
    assert!(!player.model().settings.lessons().is_done(Topic::Basics));
    assert_eq!(step(player.open(at(2, 3))), (BasicStep::Done, false));
    assert!(player.model().settings.lessons().is_done(Topic::Basics));
    assert_eq!((player.game().state(), player.model().journal.games().count()), (State::Won, 0));
}

#[test]
fn the_first_lesson_speaks_of_the_device_and_the_settings_in_use() {
    let cases = [
        (Device::Mouse, None, Controls::Mouse, "Right-click"),
        (Device::Finger, None, Controls::Touch, "Press and hold"),
        (Device::Finger, Some(Switch::TapToFlag), Controls::TapToFlag, "Tap it"),
        (Device::Keyboard, Some(Switch::TapToFlag), Controls::Keys, "press F"),
        (Device::Finger, Some(Switch::AskBeforeOpening), Controls::Asking, "choose Flag"),
    ];
    for (device, switch, expected, words) in cases {
        let mut player = Player::new();
        player.presses_with = device;
        switch.into_iter().for_each(|switch| _ = player.switch(switch, true));
        let prompt = player.learn(Topic::Basics).open(at(1, 1)).prompt();
        assert!(matches!(prompt, Prompt::Basic { controls, .. } if controls == expected));
        assert_has!(lessons::prompt(&prompt, Medium::Eye), words);
        assert_has!(
            player.spoken(),
            "The 1 at row 3, column 3 touches only one hidden cell, so row 4, column 4 is a mine."
        );
    }
}

#[test]
fn every_pattern_has_an_example_and_then_five_positions_and_goes_on_after_them() {
    let mut player = Player::remembering(3);
    for topic in Pattern::ALL.map(Topic::Pattern) {
        assert!(matches!(player.learn(topic).prompt(), Prompt::Example(..)));
        assert!(player.model().cells().iter().any(|cell| cell.badge.is_some()));
        assert_eq!(player.answer_rightly().solved(), 0);
        for solved in 1..=6 {
            assert!(player.send(LessonIntent::GoOn).model().cells().iter().all(|cell| cell.badge.is_none()));
            assert!(
                matches!(player.answer_rightly().prompt(), Prompt::Right { tally, .. } if tally == if solved <= 5 { Tally::Solved(solved) } else { Tally::Nothing })
            );
            assert_eq!(player.model().settings.lessons().is_done(topic), solved >= 5);
        }
    }
    let progress = player.reload().model().settings.lessons();
    assert_eq!(
        Topic::course().filter(|&topic| !progress.is_done(topic)).collect::<Vec<_>>(),
        [Topic::Basics]
    );
    assert_eq!(player.new_tab().model().settings.lessons(), progress);
    assert!(
        !Player::new()
            .learn(Topic::Basics)
            .finish_basics()
            .new_tab()
            .model()
            .settings
            .lessons()
            .is_done(Topic::Basics)
    );
}

#[test]
fn a_lucky_move_is_answered_with_a_layout_that_refutes_it_and_can_be_tried_again() {
    let mut player = Player::new();
    let question = player.learn(ONE_TWO).answer_rightly().send(LessonIntent::GoOn).game().clone();
    let chances = solver::probabilities(&question.position()).unwrap();
    let is_lucky = |&cell: &_| chances.mine(cell) > Some(0.0) && !question.layout().unwrap().is_mine(cell);
    let lucky = question.size().cells().find(is_lucky).unwrap();
    assert!(matches!(player.open(lucky).prompt(), Prompt::Refuted { mines: Some(_), .. }));
    assert_eq!((player.game().face(lucky), player.game().position()), (Face::Exploded, question.position()));
    assert_event!(
        player.send(Intent::Press(Gesture::Tap, lucky)),
        Event::Lesson(LessonEvent::AlreadyAnswered)
    );
    assert_eq!(player.open(lucky).game(), &question);
    assert!(matches!(player.flag(lucky).prompt(), Prompt::Refuted { .. }));
    assert_eq!((player.game().face(lucky), player.solved()), (Face::WrongFlag, 0));
    assert_eq!(player.send(LessonIntent::GoOn).answer_rightly().solved(), 1);
    assert_eq!(
        player.send(LessonIntent::GoOn).hint().answer_rightly().solved(),
        1,
        "an answer that was shown does not count"
    );
}

#[test]
fn a_lesson_leaves_the_game_as_it_was_and_paused() {
    let mut player = Player::under_way();
    player.level(Level::Expert).open(CENTRE).wait(2000).hint();
    let before =
        (player.session().game().clone(), player.session().record().presses.clone(), player.cursor());
    player
        .learn(ONE_TWO)
        .send(CursorIntent::Go(CursorMove::NextNumber))
        .send(CursorIntent::Read(ReadRequest::Status))
        .answer_rightly();
    player
        .send(CursorIntent::Go(CursorMove::NextMove))
        .send(Intent::TogglePause)
        .learn(Topic::Basics)
        .finish_basics()
        .wait(60_000);
    assert_eq!(player.clock(), None);
    assert!(player.send(LayerIntent::CloseTop).model().is_paused());
    player.send(Intent::TogglePause).wait(1000);
    assert_eq!((player.game().clone(), player.session().record().presses.clone(), player.cursor()), before);
    assert_eq!((player.clock(), player.marks()), (Some(3000), vec![Mark::Paused, Mark::Hinted]));
    assert_eq!(player.counts(), [0; 4]);
}

#[test]
fn a_lesson_over_a_loss_shows_none_of_its_marks_and_a_fresh_board_keeps_its_claim() {
    let mut player = Player::new();
    player.learn(Topic::Basics).send(LayerIntent::CloseTop).level(Level::Expert).open(at(20, 10));
    assert!(player.session().has_best_time_at_stake());
    let marked =
        |player: &Player| player.model().cells().iter().filter_map(|cell| cell.badge).collect::<Vec<_>>();
    let of_loss = marked(player.lose());
    assert_eq!(marked(player.learn(Topic::Basics)), [Badge::Safe]);
    assert_eq!(marked(player.send(LayerIntent::CloseTop)), of_loss);
}

#[test]
fn a_lesson_that_is_late_does_not_take_the_board_from_a_player_who_has_gone_on() {
    let mut player = Player::under_way();
    assert!(player.slow_worker().learn(ONE_TWO).open_safe().finish_work().model().layers.lesson().is_none());
    player.send(LayerIntent::Open(Dialog::Learn)).slow_worker().learn(ONE_TWO).send(LayerIntent::CloseDialog);
    assert!(player.finish_work().model().layers.lesson().is_none());
    player.send(LayerIntent::Open(Dialog::Learn)).slow_worker().learn(ONE_TWO);
    assert_event!(player.fail_work(), Event::Job(JobEvent::Failed(JobKind::Lesson)));
    assert!(!player.notice().dialog.is_empty() && player.session().has_best_time_at_stake());
    assert_eq!(player.learn(ONE_TWO).model().layers.dialog(), None);
    player.slow_worker().answer_rightly().learn(Topic::Basics).finish_work();
    assert!(matches!(player.prompt(), Prompt::Basic { step: BasicStep::Open, .. }));
}

#[test]
fn whatever_replaces_the_board_or_asks_for_the_game_ends_a_lesson() {
    let mut player = Player::visiting(SAMPLE);
    assert!(player.open_safe().learn(ONE_TWO).visit(SAMPLE).model().is_paused());
    assert!(player.learn(ONE_TWO).send(PlayIntent::NewGame).model().takes_moves());
    let lost = player.open(CENTRE).lose().session().id();
    player.begin().learn(ONE_TWO).send(OpeningIntent::SavedGame(lost)).send(LayerIntent::CloseTop);
    assert!(player.model().takes_moves() && player.session().clock().is_running());
}

#[test]
fn the_first_lesson_takes_the_ticked_cell_and_follows_tap_to_flag() {
    let mut player = Player::new();
    player.presses_with = Device::Finger;
    let before = player.learn(Topic::Basics).open(at(0, 0)).later_view().lesson;
    assert_ne!(player.switch(Switch::TapToFlag, true).later_view().lesson, before);
    let Prompt::Basic { marks, .. } = player.flag(at(3, 3)).prompt() else { panic!("no step") };
    let ticked = marks.marks.iter().find(|mark| mark.1 == Badge::Safe).unwrap().0;
    assert_has!(player.open(ticked).spoken(), "One safe cell is left");
}
