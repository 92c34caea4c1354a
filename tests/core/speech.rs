//! What a screen reader is given to say.

use minesweeper::app::cursor::{CursorIntent, ReadRequest};
use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent};
use minesweeper::app::review::Control;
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
    let mut read = |cell, survey| {
        player.send(CursorIntent::Focused(cell)).send(CursorIntent::Read(survey)).spoken().to_owned()
    };
    assert_eq!(read(at(3, 3), ReadRequest::Around), "2. 1 flagged, 2 hidden: up-left, left.");
    assert_eq!(
        read(at(8, 1), ReadRequest::Around),
        "Hidden. 0 flagged, 3 hidden: up-left, up, left. Down-left is 1, down is 1."
    );
    assert_eq!(
        read(at(0, 2), ReadRequest::Row),
        "Row 3: 1 to 3 hidden, 4 flagged, 5 is 1, 6 clear, 7 to 9 are 1."
    );
    assert_eq!(
        read(at(1, 2), ReadRequest::Status),
        "Row 3, column 2. 9 mines left, 23 cells to go. 5 seconds."
    );
}

#[test]
fn the_same_message_twice_running_differs_so_that_it_is_spoken_again() {
    let mut player = player();
    let texts = [(); 3].map(|()| player.open(at(3, 3)).view().spoken);
    assert!(texts[0] != texts[1] && texts[1] != texts[2]);
    assert_eq!(texts[0], texts[1].trim_end());
}

#[test]
fn the_running_clock_says_nothing() {
    let mut player = player();
    assert_eq!(player.open(at(3, 1)).wait(30_000).view().spoken, "3 mines around");
}

#[test]
fn an_answer_held_back_by_a_dialog_comes_before_the_next_one() {
    let mut player = Player::new();
    player.send(LayerIntent::Open(Dialog::Custom)).custom([9, 9, 30]).flag(at(0, 0));
    assert!(player.spoken().starts_with("New game"), "{}", player.spoken());
    assert!(player.spoken().ends_with("Flagged, 29 mines left"), "{}", player.spoken());
}

#[test]
fn taking_the_offer_to_remember_is_answered_at_once() {
    let mut player = Player::new();
    player.open(CENTRE).win().send(minesweeper::app::storage::StorageIntent::Remember);
    assert_has!(player.view().spoken, "This device now remembers");
}

#[test]
fn a_challenge_in_the_address_is_spoken_a_moment_after_the_page_opens() {
    let link = player().win_at_pace(1000).result_link();
    let mut friend = Player::new().tab_at(Some(&link)).opened(None);
    assert_eq!(friend.spoken(), "");
    assert_has!(friend.wait(300).spoken(), "Beat 17.00 s, set by Bison 94 on Beginner.");
}

#[test]
fn the_reason_for_a_loss_waits_its_turn() {
    let mut player = player();
    assert_eq!(player.open(at(6, 6)).spoken(), "You lost: mine at row 7, column 7.");
    assert_has!(
        player.wait(3000).spoken(),
        "A mistake: the numbers showed that row 7, column 7 was a mine. The 1 at"
    );
}

#[test]
fn a_step_of_a_replay_is_told_with_its_place() {
    let mut player = player();
    player.flag(at(3, 2)).open(at(4, 2)).lose().send(ReviewIntent::Start);
    assert_has!(player.review(Control::Seek(1)).spoken(), "Step 1 of 3: row 3, column 4. Flagged");
    assert_has!(player.review(Control::Forward).spoken(), "chord at row 3, column 5. Opened: up-left is 3");
    assert_has!(player.review(Control::Forward).spoken(), "lost the game");
}

#[test]
fn news_of_a_race_is_spoken_and_not_written() {
    let mut friend = Player::visiting(&player().win_at_pace(2000).result_link());
    assert_has!(friend.flag(at(0, 0)).spoken(), "Bison 94 is ahead.");
    assert_has!(friend.send(CursorIntent::Read(ReadRequest::Status)).spoken(), "Bison 94 is ahead.");
    assert_eq!(friend.flag(at(0, 0)).wait(60_000).spoken(), "Bison 94 has finished, with a win in 34.00 s.");
    assert_eq!(friend.notice().board, "");
}

#[test]
fn a_result_names_the_winner_and_the_margin() {
    let ghost = player().name("Ann").win_at_pace(1000).result_link();
    for (pace, words) in
        [(800, "You beat Ann by 3.40 s"), (1200, "Ann beat you by 3.40 s"), (1000, "You tied")]
    {
        assert_has!(Player::visiting(&ghost).win_at_pace(pace).spoken(), words);
    }
    let ghost = player().name("Ann").open_safe().open_safe().lose().result_link();
    assert_has!(Player::visiting(&ghost).spoken(), "Get past ");
    assert_has!(Player::visiting(&ghost).open_safe().lose().spoken(), "Ann beat you by 1 cell:");
}
