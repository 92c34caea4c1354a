//! What lies over the game, and the order in which Back takes it off.

use minesweeper::app::course::Topic;
use minesweeper::app::dialogs::{Dialog, DialogIntent, Layer};
use minesweeper::app::overlay::{LessonIntent, ReviewIntent};
use minesweeper::app::sharing::ShareKind;

use crate::assert_has;
use crate::support::*;

#[test]
fn back_takes_off_one_layer_at_a_time_and_leaves_the_game() {
    let mut player = Player::under_way();
    player.lose().send(ReviewIntent::Start).send(LessonIntent::Start(Topic::Basics));
    player.send(DialogIntent::Open(Dialog::More));
    for layer in [Layer::Dialog, Layer::Lesson, Layer::Review] {
        assert_eq!(player.model().top_layer(), Some(layer));
        player.send(DialogIntent::Back);
    }
    assert_eq!(player.send(DialogIntent::RaiseResult).model().top_layer(), Some(Layer::ResultSheet));
    let view = player.send(DialogIntent::Back).view();
    assert!(!view.is_covered && view.result.is_some());
}

#[test]
fn the_menu_closes_when_it_has_acted_and_stays_for_a_code_that_is_refused() {
    let mut player = Player::under_way();
    player.send(DialogIntent::Open(Dialog::More)).paste("b1-nonsense");
    assert_has!(player.view().dialog.unwrap().line, "damaged");
    let link = player.copy(ShareKind::Link);
    assert_eq!(player.view().dialog, None);
    assert_eq!(player.send(DialogIntent::Open(Dialog::More)).paste(&link).view().dialog, None);
}
