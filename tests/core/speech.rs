//! What a screen reader is given to say.

use minesweeper::app::intent::{Dialog, Intent, Survey};
use minesweeper::grid::Level;

use crate::assert_has;
use crate::support::*;

// *...*....
// ..*.211*.
// ...*10111
// ..*210000
// ..2100000
// **1001110
// ..1001*10
// ..1001110
// .*1000000
fn player() -> Player {
    Player::on(board(Level::Beginner.setup(), 2), CENTRE)
}

#[test]
fn every_press_is_answered_in_a_short_sentence() {
    let mut player = player();
    assert_eq!(player.open(at(3, 1)).spoken(), "3 mines around");
    assert_eq!(player.open(at(3, 3)).spoken(), "Needs 2 flags, has 0");
    assert_eq!(player.flag(at(7, 1)).spoken(), "Flagged, 9 mines left");
    assert_eq!(player.open(at(7, 1)).spoken(), "Flagged; take the flag off first");
    assert_eq!(player.open(at(6, 1)).spoken(), "Opened: up-left is 1, up is 1, up-right is 1");
    assert_eq!(player.open(at(6, 1)).spoken(), "Nothing left to open here");
    assert_eq!(player.flag(at(6, 1)).spoken(), "Already open");
    assert_eq!(player.flag(at(7, 1)).spoken(), "Flag removed, 10 mines left");
    assert_eq!(player.open(at(0, 2)).spoken(), "Opened 8 cells, 11 to go");
    assert_has!(player.win().spoken(), "You won");
    assert_has!(player.flag(at(0, 0)).spoken(), "The game is over");
}

#[test]
fn a_loss_names_the_mine_and_the_wrong_flag_behind_it() {
    assert_eq!(player().open(at(7, 1)).spoken(), "You lost: mine at row 2, column 8.");
    assert_eq!(
        player().flag(at(8, 1)).open(at(8, 2)).spoken(),
        "You lost: mine at row 2, column 8. Wrong flag at row 2, column 9."
    );
}

#[test]
fn the_surroundings_the_row_and_the_status_can_be_read() {
    let mut player = player();
    player.flag(at(3, 2)).wait(5000);
    let mut read =
        |cell, survey| player.send(Intent::Focused(cell)).send(Intent::Read(survey)).spoken().to_owned();
    assert_eq!(read(at(3, 3), Survey::Around), "2. 1 flagged, 2 hidden: up-left, left.");
    assert_eq!(
        read(at(8, 1), Survey::Around),
        "Hidden. 0 flagged, 3 hidden: up-left, up, left. Down-left is 1, down is 1."
    );
    assert_eq!(
        read(at(0, 2), Survey::Row),
        "Row 3: 1 to 3 hidden, 4 flagged, 5 is 1, 6 clear, 7 to 9 are 1."
    );
    assert_eq!(read(at(1, 2), Survey::Status), "Row 3, column 2. 9 mines left, 23 cells to go, 5 seconds.");
}

#[test]
fn the_same_message_twice_running_differs_so_that_it_is_spoken_again() {
    let mut player = player();
    let texts = [(); 3].map(|()| player.open(at(3, 3)).model.spoken().to_owned());
    assert!(texts[0] != texts[1] && texts[1] != texts[2]);
    assert_eq!(texts[0], texts[1].trim_end());
}

#[test]
fn the_running_clock_says_nothing() {
    let mut player = player();
    assert_eq!(player.open(at(3, 1)).wait(30_000).model.spoken(), "3 mines around");
}

#[test]
fn an_answer_held_back_by_a_dialog_comes_before_the_next_one() {
    let mut player = Player::new();
    player.send(Intent::Open(Dialog::Custom)).custom([9, 9, 30]).flag(at(0, 0));
    assert!(player.spoken().starts_with("New game"), "{}", player.spoken());
    assert!(player.spoken().ends_with("Flagged, 29 mines left"), "{}", player.spoken());
}

#[test]
fn taking_the_offer_to_remember_is_answered_at_once() {
    let mut player = Player::new();
    player.read_storage().open(CENTRE).win().send(Intent::AcceptOffer);
    assert_has!(player.model.spoken(), "This device now remembers");
}
