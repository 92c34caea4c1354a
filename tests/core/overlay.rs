//! Whatever covers the game gives it back as it was, and the view describes what is on top.

use minesweeper::app::course::Topic;
use minesweeper::app::id::Id;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::lesson::LessonEvent;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::Control;
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::view::Mode;
use minesweeper::daily::Day;
use minesweeper::game::{Face, State};
use minesweeper::record::Mark;
use minesweeper::{deal, mbf};

use crate::recordings::*;
use crate::support::*;
use crate::{assert_event, assert_has};

type Cover = fn(&mut Player, Id) -> &mut Player;

/// Each way to cover the game and leave again, given a finished game in History.
const COVERS: [Cover; 4] = [
    |player, past| player.send(OpeningIntent::SavedGame(past)).wait(9000).send(LayerIntent::CloseTop),
    |player, _| {
        player
            .open_file(&Recording::won().write(Kind::Avf))
            .review(Control::Forward)
            .wait(9000)
            .send(LayerIntent::CloseTop)
    },
    |player, _| player.learn(Topic::Basics).open(at(1, 1)).wait(9000).send(LayerIntent::CloseTop),
    |player, past| {
        player
            .send(OpeningIntent::SavedGame(past))
            .learn(Topic::Basics)
            .send(LayerIntent::CloseTop)
            .send(LayerIntent::CloseTop)
    },
];

#[test]
fn a_paused_a_waiting_and_a_finished_game_each_come_back_as_they_were() {
    let states: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.begin().wait(700).send(Intent::TogglePause),
        |player| player.send(PlayIntent::NewGame).flag(CENTRE),
        |player| player.send(PlayIntent::Sample),
        |player| player.begin().lose(),
    ];
    for (state, cover) in states.into_iter().flat_map(|state| COVERS.map(|cover| (state, cover))) {
        let mut player = Player::under_way();
        let past = player.win().session().id();
        let (before, marks) = (state(&mut player).view(), player.marks());
        let after = cover(&mut player, past).wait(5000).view();
        assert_eq!((after.game, after.board, after.clock), (before.game, before.board, before.clock));
        assert_eq!((after.result, after.last_game, player.marks()), (before.result, before.last_game, marks));
    }
}

#[test]
fn a_files_replay_is_described_as_the_files_and_leaves_the_own_game_out_of_sight() {
    let mut player = Player::under_way();
    let own = player.view().game.code;
    let view = player.open_file(&Recording::won().write(Kind::Avf)).view();
    let later = player.later_view();
    assert_eq!((view.game.mode, later.race, later.review.unwrap().step), (Mode::Reviewing, None, 0));
    assert_has!(later.file.unwrap().description, "Ann won");
    assert!(view.game.code != own && player.session().code() == own);
    assert_eq!(player.copy(ShareKind::Result).lines().count(), 1);
}

#[test]
fn the_daily_is_known_by_its_mines_from_a_replay_or_a_board_in_a_file() {
    let mut friend = Player::seeded(2);
    let replay =
        friend.send(OpeningIntent::Daily).win().send(ReviewIntent::Start).review(Control::Save).downloaded();
    let today = Day::at(CHRISTMAS);
    let board = mbf::write(&deal::layout(today.board(), today.first()).unwrap());
    let (mut watcher, mut loser, mut innocent) = (Player::new(), Player::new(), Player::new());
    watcher.open_file(&replay).review(Control::Forward);
    loser.open_file(&board).lose();
    innocent.open_file(&replay);
    for (mut player, marks, wins) in
        [(watcher, vec![Mark::MinesKnown], 0), (loser, vec![Mark::MinesKnown], 0), (innocent, vec![], 1)]
    {
        player.send(OpeningIntent::Daily).win();
        assert_eq!((player.marks(), player.history().wins), (marks, wins));
    }
}

#[test]
fn small_boards_that_are_alike_by_chance_do_not_give_each_other_away() {
    let mut player = Player::new();
    for _ in 0..60 {
        assert_eq!(player.custom([5, 5, 1]).open(at(0, 0)).marks(), []);
        player.win();
    }
}

#[test]
fn a_daily_with_only_flags_on_it_comes_back() {
    let mut player = Player::new();
    player.send(OpeningIntent::Daily);
    (0..5).for_each(|_| _ = player.flag(player.hidden_mine()));
    let flagged = player.game().clone();
    player.level(minesweeper::grid::Level::Beginner).send(OpeningIntent::Daily);
    assert_eq!((player.game(), player.view().mines_left, player.counts()), (&flagged, 35, [0; 4]));
}

#[test]
fn the_position_to_try_is_the_one_on_show_or_else_the_one_before_a_slip() {
    let mut player = Player::under_way();
    let opened = player.game().faces().to_vec();
    let before_loss = player.open_safe().game().faces().to_vec();
    player.lose().send(ReviewIntent::Start);
    for (step, is_before, faces) in [(1, false, opened), (3, true, before_loss)] {
        assert_eq!(
            player.review(Control::Seek(step)).later_view().review.unwrap().tries_position_before,
            is_before
        );
        assert_event!(player.learn(Topic::ReplayStep), Event::Lesson(LessonEvent::Started(_)));
        assert_eq!((player.game().faces(), player.game().state()), (&faces[..], State::Playing));
        assert!(faces.contains(&Face::Hidden));
        player.send(LayerIntent::CloseTop);
    }
}
