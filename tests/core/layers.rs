//! What lies over the game, and the order in which Back takes it off.

use minesweeper::app::course::Topic;
use minesweeper::app::layers::{Dialog, Layer, LayerIntent, LessonIntent, ReviewIntent};
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::statistics::{Section, StatisticsIntent};

use crate::assert_has;
use crate::support::*;

#[test]
fn back_takes_off_one_layer_at_a_time_and_leaves_the_game() {
    let mut player = Player::under_way();
    player.lose().send(ReviewIntent::Start).send(LessonIntent::Start(Topic::Basics));
    player.send(LayerIntent::Open(Dialog::More));
    assert!(matches!(player.model().layers.top(), Some(Layer::Dialog(_))));
    assert!(matches!(player.send(LayerIntent::CloseTop).model().layers.top(), Some(Layer::Lesson(_))));
    assert!(matches!(player.send(LayerIntent::CloseTop).model().layers.top(), Some(Layer::Review(_))));
    player.send(LayerIntent::CloseTop).send(LayerIntent::ShowResult);
    assert!(matches!(player.model().layers.top(), Some(Layer::Result)) && player.view().is_covered);
    let view = player.send(LayerIntent::CloseTop).view();
    assert!(!view.is_covered && view.result.is_some());
}

#[test]
fn the_menu_closes_when_it_has_acted_and_stays_for_a_code_that_is_refused() {
    let mut player = Player::under_way();
    player.send(LayerIntent::Open(Dialog::More)).paste("f1b-nonsense");
    assert_has!(player.later_view().dialog.unwrap().line, "damaged");
    let link = player.copy(ShareKind::Link);
    assert_eq!(player.later_view().dialog, None);
    assert_eq!(player.send(LayerIntent::Open(Dialog::More)).paste(&link).later_view().dialog, None);
}

#[test]
fn a_question_backs_out_to_whatever_asked_it() {
    let mut player = Player::remembering(1);
    player.send(LayerIntent::Open(Dialog::Settings)).send(LayerIntent::Open(Dialog::Forget));
    assert_eq!(player.send(LayerIntent::CloseTop).dialog(), Some(Dialog::Settings));
    player
        .send(LayerIntent::CloseTop)
        .win_in(1000)
        .send(LayerIntent::ShowResult)
        .send(LayerIntent::Open(Dialog::Forget));
    assert!(matches!(player.send(LayerIntent::CloseTop).model().layers.top(), Some(Layer::Result)));
}

#[test]
fn the_address_is_sent_once_and_only_when_it_changes() {
    let sent =
        |player: &Player| player.commands.iter().filter(|it| matches!(it, Command::SetAddress(_))).count();
    let mut player = Player::visiting(SAMPLE);
    assert_eq!((sent(&player), player.address.as_deref()), (1, Some(SAMPLE)));
    assert_eq!(sent(player.open_safe()), 0);
    assert_eq!(sent(player.visit("f1b-damaged")), 0);
    assert_eq!((sent(player.send(PlayIntent::NewGame)), player.address.as_deref()), (1, None));
}

/// A replay that was opened from the second page of History's games.
fn replaying_from_history() -> Player {
    let mut player = Player::new();
    (0..21).for_each(|_| _ = player.win_in(1000));
    assert_eq!(player.visit(SAMPLE).send(Intent::OpenHistory).history_view().section, None);
    player.send(StatisticsIntent::Show(Some(Section::Games))).send(StatisticsIntent::ListMore);
    player.send(OpeningIntent::SavedGame(player.history_view().listed[20].id));
    player
}

#[test]
fn back_from_a_replay_leads_to_history_as_it_was() {
    let mut player = replaying_from_history();
    assert!(matches!(player.model().layers.top(), Some(Layer::Review(_))));
    player.send(LayerIntent::Open(Dialog::Statistics)).send(Intent::Back);
    player.send(LessonIntent::Start(Topic::Basics)).send(Intent::Back);
    let view = player.send(Intent::Back).history_view();
    assert_eq!((view.section, view.replayed), (Some(Section::Games), Some(view.listed[20].id)));
    assert!(!player.send(Intent::Back).view().is_covered);
    let view = player.send(Intent::OpenHistory).history_view();
    assert_eq!((view.section, view.replayed, view.listed.len()), (None, None, 20));
}

#[test]
fn whatever_leads_from_a_replay_to_a_game_closes_the_history_under_it() {
    assert!(!replaying_from_history().send(PlayIntent::NewGame).view().is_covered);
    assert!(!replaying_from_history().visit(SAMPLE).view().is_covered);
    let mut player = replaying_from_history();
    player
        .send(LayerIntent::Open(Dialog::Level))
        .switch(minesweeper::app::settings::Switch::NoGuessing, true);
    assert!(!player.send(LayerIntent::CloseDialog).view().is_covered);
}
