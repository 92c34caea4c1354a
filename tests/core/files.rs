//! Opening a file on the page, and racing its replay.

use fastrand::Rng;
use minesweeper::app::course::Topic;
use minesweeper::app::files::FileFault;
use minesweeper::app::journal::Category;
use minesweeper::app::layers::{Dialog, LayerIntent, LessonIntent, ReviewIntent};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningEvent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::review::Control;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::game::{Face, State};
use minesweeper::record::Mark;
use minesweeper::tutor::Pattern;
use minesweeper::{deal, link, mbf};

use crate::recordings::*;
use crate::support::*;
use crate::{assert_event, assert_has};

fn won() -> Vec<u8> {
    Recording::won().write(Kind::Avf)
}

#[test]
fn a_replay_opens_at_step_0_with_its_figures_and_no_mine() {
    let lost = Recording::on(&layout_of(&ROWS)).click(2, 0).click(0, 0).click(1, 0).write(Kind::Avf);
    for (file, words) in
        [(won(), "Ann won Custom 6×5 with 7 mines in 2.00 s."), (lost, "Ann lost Custom 6×5")]
    {
        let mut player = Player::new();
        assert_has!(player.open_file(&file).spoken(), words);
        let review = player.model().layers.review().unwrap();
        assert_eq!(review.step(), 0);
        assert!(!review.marked_steps().unwrap().risky.is_empty());
        assert!(player.model().cells().iter().all(|cell| cell.face == Face::Hidden && cell.badge.is_none()));
        assert_eq!(player.model().displayed().summary().unwrap().stats.bbbv, 4);
        assert_eq!(player.notice().tools, "");
    }
}

#[test]
fn the_game_stays_behind_a_replay_which_enters_no_statistic() {
    let mut player = Player::under_way();
    let game = player.wait(1500).game().clone();
    player.open_file(&won()).open_file(&won()).review(Control::Seek(5)).wait(9000);
    let category = Category::of(player.model().displayed().board(), None);
    assert_eq!(player.model().journal.history(category), Default::default());
    player.send(LayerIntent::CloseTop).wait(500);
    assert_eq!((player.game(), player.clock(), player.has_last_game()), (&game, Some(2000), false));
}

#[test]
fn a_paused_game_and_a_race_come_back_from_behind_a_replay() {
    let other = Recording::on(&layout_of(&ROWS)).click(5, 4).finish().write(Kind::Rmv2);
    let mut player = Player::new();
    let game = player.open_file(&won()).race_it().open(at(5, 4)).wait(300).game().clone();
    player.send(Intent::TogglePause).open_file(&other).wait(9000).send(LayerIntent::CloseTop);
    assert_eq!((player.game(), player.clock(), player.table()), (&game, Some(300), vec!["Ann".into()]));
}

#[test]
fn a_bad_file_leaves_the_game_and_its_clock_alone() {
    let mut player = Player::under_way();
    let game = player.game().clone();
    assert_event!(
        player.open_file(&won()[..60]),
        Event::Opening(OpeningEvent::FileRefused(FileFault::CutShort(_)))
    );
    assert_eq!(player.notice().tools, "That AVF file is damaged: it is cut short.");
    assert_eq!((player.wait(700).clock(), player.game(), player.marks()), (Some(700), &game, vec![]));
    player.send(LayerIntent::Open(Dialog::Settings)).open_file(b"");
    assert_eq!(player.notice().dialog, "That file is empty.");
    player
        .send(LayerIntent::CloseDialog)
        .send(LessonIntent::Start(Topic::Pattern(Pattern::ALL[0])))
        .open_file(b"");
    assert_eq!(player.notice().tools, "That file is empty.");
}

#[test]
fn every_game_that_we_save_opens_again_to_the_same_faces_and_time() {
    let mut random = Rng::with_seed(3);
    for seed in 0..80 {
        let mut player = Player::seeded(seed);
        let (board, first) = any_board(&mut random);
        match seed % 4 {
            0 if board.setup.size().area() < 500 => player.visit(&link::to_board(board, Some(first))),
            1 => player.send(PlayIntent::Sample).open_safe().wait(70_000),
            _ => player.flag(at(0, 0)).open(at(0, 0)).open(CENTRE).flag(at(0, 0)),
        };
        player.play_anyhow(&mut random).slow_worker();
        let (game, millis) = (player.game().clone(), player.clock());
        let file = player.send(ReviewIntent::Start).review(Control::Save).downloaded();
        let mut friend = Player::new();
        friend.slow_worker().open_file(&file).review(Control::Seek(usize::MAX));
        assert_eq!((friend.game(), friend.clock()), (&game, millis), "seed {seed}");
    }
}

#[test]
fn race_it_plays_the_board_against_the_replay_from_its_first_cell() {
    let mut player = Player::under_way();
    player.open_file(&won()).race_it();
    assert_eq!(picture(player.game()), ["..2...", "......", "......", "......", "......"]);
    assert_eq!((player.table(), player.marks(), player.has_last_game()), (vec!["Ann".into()], vec![], true));
    assert_eq!(player.ghost().unwrap().score().race_millis, 1500);

    player.name("Bo").open(at(5, 4)).win_at_pace(100);
    assert_eq!(player.table(), ["Bo*", "Ann"]);
    let mut friend = Player::visiting(&player.result_link());
    assert_eq!(
        (friend.game().layout(), friend.table()),
        (Some(&layout_of(&ROWS)), vec!["Bo".into(), "Ann".into()])
    );
    assert_eq!(friend.open_file(&won()).race_it().send(RaceIntent::AddTable(0)).table(), ["Bo", "Ann"]);

    // As with a link, a race is played once.
    assert_eq!(player.send(PlayIntent::NewGame).open_file(&won()).race_it().game().state(), State::Won);
    assert_eq!(player.send(RaceIntent::Rematch).board().kind, deal::Kind::Ordinary);
}

#[test]
fn a_race_comes_back_after_a_reload_with_or_without_remember() {
    for mut player in [Player::new(), Player::remembering(1)] {
        player.open_file(&won()).race_it().reload();
        assert_eq!((player.game().opened(), player.table()), (1, vec!["Ann".into()]));
        assert!(player.ghost().is_some());
    }
    let mut player = Player::remembering(1);
    let game = player.open_file(&won()).race_it().open(at(5, 4)).game().clone();
    assert_eq!(player.reload().game(), &game);
    assert_eq!(Player::new().import(&player.export()).game(), &game);
}

#[test]
fn stepping_first_marks_the_race_and_only_opening_does_not() {
    let stepped = || {
        let mut player = Player::remembering(1);
        player.open_file(&won()).review(Control::Forward).review(Control::Back);
        player
    };
    assert_eq!(stepped().race_it().marks(), [Mark::MinesKnown]);
    assert_eq!(stepped().send(PlayIntent::Clear).marks(), [Mark::MinesKnown]);
    assert_eq!(stepped().reload().open_file(&won()).race_it().marks(), [Mark::MinesKnown]);
    assert_eq!(stepped().new_tab().open_file(&won()).race_it().marks(), [Mark::MinesKnown]);
    // The same mines from another first cell.
    assert_eq!(stepped().open_file(&mbf::write(&layout_of(&ROWS))).marks(), [Mark::MinesKnown]);

    let mut racer = Player::new();
    assert_eq!(racer.open_file(&won()).race_it().open_file(&won()).race_it().marks(), []);
    assert_eq!(
        racer.open_file(&won()).review(Control::PlayOrPause).wait(10).race_it().marks(),
        [Mark::MinesKnown]
    );
}

#[test]
fn the_players_own_saved_game_has_its_mines_known() {
    let mut player = Player::under_way();
    let file = player.win_at_pace(300).send(ReviewIntent::Start).review(Control::Save).downloaded();
    assert_eq!(player.open_file(&file).race_it().marks(), [Mark::MinesKnown]);
    assert_eq!(Player::new().open_file(&file).race_it().marks(), []);
}

#[test]
fn a_replay_under_the_players_own_name_is_still_a_rival() {
    let mut player = Player::new();
    player.name("ann").open_file(&won()).race_it().open(at(5, 4)).win_at_pace(100);
    assert_eq!(player.table(), ["ann*", "Lemur 96"]);
}

#[test]
fn a_game_that_its_first_cell_won_opens_but_offers_no_race() {
    let file = Recording::on(&layout_of(&["*....", ".....", ".....", ".....", "....."])).click(4, 4);
    let mut player = Player::new();
    player.open_file(&file.write(Kind::Evf3)).race_it();
    assert!(
        player.later_view().statistics.unwrap().summary.is_won
            && !player.later_view().file.unwrap().can_be_raced
    );
}

#[test]
fn copying_a_files_result_sends_its_race_and_claims_nothing() {
    let copied = Player::new().name("Bo").open_file(&won()).copy(ShareKind::Result);
    assert_eq!(copied.lines().count(), 1);
    let friend = Player::visiting(&copied);
    assert_eq!((friend.table(), friend.ghost().is_some()), (vec!["Ann".into()], true));
}

#[test]
fn a_board_file_starts_in_its_opening_and_saves_as_it_came() {
    let (file, mut player) = (mbf::write(&layout_of(&ROWS)), Player::under_way());
    player.open_file(&file);
    assert_eq!((player.game().to_go(), player.clock(), player.has_last_game()), (3, Some(0), true));
    assert_eq!(player.send(SharingIntent::SaveBoard).downloaded(), file);
    assert_eq!(player.win().counts(), [1, 0, 0, 1]);
    assert_eq!(player.open_file(&file).game().state(), State::Playing);
}

#[test]
fn an_export_is_offered_and_not_yet_imported() {
    let (export, mut player) = (Player::under_way().win().export(), Player::seeded(2));
    assert_eq!(player.open_file(export.as_bytes()).model().layers.dialog(), Some(Dialog::Import));
    assert_eq!((player.counts()[0], &*player.notice().tools), (0, ""));
    assert_has!(player.import(&export).notice().dialog, "Imported.");
}
