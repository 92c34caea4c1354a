//! Saving through closed connections, a lost database and storage that is too small.

use minesweeper::app::backup::{BackupEvent, ImportReport};
use minesweeper::app::model::{Command, Event, Intent};
use minesweeper::app::settings::Switch;
use minesweeper::app::storage::{StorageFault, StorageIntent};

use crate::support::*;
use crate::{assert_event, assert_has};

#[test]
fn a_closed_connection_is_opened_again_without_a_word() {
    let mut player = Player::remembering(1);
    for millis in [1000, 2000, 3000] {
        player.begin().wait(millis).device().close_connections();
        assert_eq!(player.win().later_view().storage.fault, None);
    }
    assert_eq!(player.reload().history().times, [1000, 2000, 3000]);
}

#[test]
fn a_database_that_has_gone_is_written_back_less_what_was_reset() {
    let mut player = Player::remembering(1);
    let mut late = player.win_in(1000).new_tab();
    player.send(Intent::ResetHistory(BEGINNER)).win_in(2000).win_in(3000);
    player.device().database = Default::default();
    player.device().close_connections();
    assert_eq!(late.win_in(4000).reload().history().times, [2000, 3000, 4000]);
}

#[test]
fn data_that_the_player_cleared_stays_gone_even_once_remember_is_on_again() {
    let changes: [fn(&mut Player) -> &mut Player; 2] =
        [|tab| tab.begin(), |tab| tab.switch(Switch::Sound, true)];
    for (is_on_again, change) in [false, true].into_iter().flat_map(|on| changes.map(|change| (on, change))) {
        let mut player = Player::remembering(1);
        player.win_in(1000).device().local.clear();
        player.device().database = Default::default();
        player.device().close_connections();
        if is_on_again {
            player.new_tab().send(StorageIntent::Remember);
        }
        assert_eq!(change(&mut player).later_view().storage.is_on, is_on_again);
        assert_eq!(player.device().is_empty(), !is_on_again);
        assert_eq!(player.reload().best_time(), None);
    }
}

fn file_of(games: usize) -> String {
    let mut player = Player::seeded(9);
    (0..games).for_each(|_| _ = player.begin().lose());
    player.export()
}

#[test]
fn an_import_that_does_not_fit_adds_nothing_and_blocks_no_save() {
    let mut player = Player::remembering(1);
    player.device().most_entries_a_write = Some(5);
    assert_has!(player.import(&file_of(6)).notice().board, "Nothing was imported");
    assert_eq!((player.counts(), player.later_view().storage.fault), ([0; 4], None));
    assert_eq!(player.win_in(1000).reload().counts(), [1, 0, 0, 1]);
}

#[test]
fn an_import_from_before_remember_that_does_not_fit_blocks_no_save_and_the_warning_stays() {
    let mut player = Player::new();
    player.import(&file_of(9)).device().most_entries_a_write = Some(5);
    player.send(StorageIntent::Remember).win_in(1000);
    assert_eq!(player.later_view().storage.fault, Some(StorageFault::NotSaved));
    assert_eq!(player.new_tab().best_time(), Some(1000));
    player.device().most_entries_a_write = None;
    assert_eq!(
        (player.win_in(2000).later_view().storage.fault, &player.reload().counts()[..2]),
        (None, &[2, 9][..])
    );
}

#[test]
fn a_large_import_tells_its_progress_and_outlasts_a_closed_connection() {
    let mut player = Player::remembering(1);
    player.device().close_connections();
    assert_event!(player.import(&file_of(900)), Event::Backup(BackupEvent::Comparing(40)));
    assert_event!(player, Event::Backup(BackupEvent::Imported(ImportReport { added: 900, .. })));
    assert_eq!(player.reload().history().games.len(), 900);
}

#[test]
fn an_import_speaks_of_saving_only_with_remember_on() {
    for (mut player, is_saved) in [(Player::remembering(1), true), (Player::new(), false)] {
        let events = &player.import(&file_of(900)).events;
        assert_eq!(events.contains(&Event::Backup(BackupEvent::Storing)), is_saved);
    }
}

#[test]
fn a_new_release_is_named_in_the_place_of_the_connection_and_offered_between_games() {
    let mut player = Player::under_way();
    player.slow_worker().hint().send(Intent::NewRelease).fail_work();
    assert!(player.notice().board.contains("new release") && !player.notice().board.contains("connection"));
    assert_eq!(player.notice().offer, None);
    assert!(player.win().take_offer().commands.contains(&Command::Reload));
}

#[test]
fn a_reload_does_not_bring_back_the_game_that_a_reset_removed() {
    let mut player = Player::remembering(1);
    assert_eq!(player.win_in(1000).send(Intent::ResetHistory(BEGINNER)).reload().view().result, None);
}
