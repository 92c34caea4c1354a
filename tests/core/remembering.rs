//! Remember on this device, in one tab.

use fastrand::Rng;
use minesweeper::app::backup::{BackupEvent, BackupIntent, ImportReport, Unreadable};
use minesweeper::app::coach::HintRequest;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::model::{Command, Event, Intent};
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::session::Credit;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch, Theme};
use minesweeper::app::storage::{LocalKey, StorageCommand, StorageEvent, StorageFault, StorageIntent};
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;
use minesweeper::record::Mark;

use crate::assert_event;
use crate::support::*;

#[test]
fn by_default_nothing_is_stored() {
    let mut player = Player::new();
    player.win_in(1000).switch(Switch::HideClock, true).begin();
    assert!(player.device().is_empty());
}

#[test]
fn accepting_the_offer_keeps_the_best_time_that_prompted_it() {
    assert_eq!(Player::new().win_in(1234).send(StorageIntent::Remember).reload().best_time(), Some(1234));
}

#[test]
fn a_reload_brings_back_settings_both_games_and_a_stopped_clock() {
    let mut player = Player::remembering(1);
    let last =
        player.send(SettingsIntent::Set(Setting::Theme(Theme::Dark))).begin().wait(500).lose().game().clone();
    player.switch(Switch::NoGuessing, true).level(Level::Expert);
    player.open(CENTRE).wait(7654).open_safe().wait(60_000);
    let (game, settings) = (player.game().clone(), player.model().settings.clone());

    player.reload();
    assert_eq!((player.game(), &player.model().settings), (&game, &settings));
    assert_eq!(player.wait(5000).clock(), Some(7654));
    player.wait(1000).open_safe().wait(1000).win();
    assert_event!(player, Event::Play(PlayEvent::Won { millis: 8654, credit: Credit::Uncounted(_), .. }));
    assert_eq!(player.send(PlayIntent::LastGame).game(), &last);
}

#[test]
fn a_game_with_only_flags_and_a_paused_one_come_back() {
    let mut player = Player::remembering(1);
    player.flag(CENTRE).reload();
    assert_eq!((player.game().face(CENTRE), player.game().state()), (Face::Flag, State::Ready));
    let game = player.open(at(0, 0)).send(Intent::TogglePause).game().clone();
    assert_eq!(player.reload().game(), &game);
    assert_eq!(player.marks(), [Mark::Paused, Mark::BroughtBack]);
}

#[test]
fn a_board_with_only_a_hint_or_a_wasted_press_survives_a_reload() {
    for intent in [Intent::Hint(HintRequest::Button), Intent::Press(Gesture::Open, CENTRE)] {
        let mut player = Player::remembering(1);
        let marks = player.visit(SAMPLE).send(intent).marks();
        assert!(!player.reload().events.contains(&Event::Play(PlayEvent::TakenOver)));
        assert!(player.session().code() == SAMPLE && marks.iter().all(|mark| player.marks().contains(mark)));
    }
}

#[test]
fn the_link_in_the_address_bar_keeps_its_race_and_another_link_replaces_it() {
    let link = Player::visiting(SAMPLE).win_at_pace(700).result_link();
    let mut player = Player::remembering(2);
    let game = player.visit(&link).open_safe().game().clone();
    assert!(player.reload().game() == &game && player.race().is_some());

    player.address = Some("f1e-K6NH1J3V-06SRT".into());
    assert_ne!(player.reload().game(), &game);
    assert_eq!(player.model().journal.history(BEGINNER).abandoned, 0);
    assert_eq!(player.send(PlayIntent::LastGame).game(), &game);
}

#[test]
fn any_game_comes_back_at_any_press() {
    let random = &mut Rng::with_seed(8);
    let mut player = Player::remembering(1);
    for _ in 0..600 {
        let cell = any_cell(random, player.game().size());
        match random.usize(..12) {
            0 => player.send(PlayIntent::NewGame),
            1 => player.send(PlayIntent::Clear),
            2 => player.send(PlayIntent::LastGame),
            3..7 => player.flag(cell),
            _ => player.wait(random.u64(..300)).open(cell),
        };
        let before = (player.game().clone(), player.counts(), player.has_last_game());
        assert_eq!((player.reload().game().clone(), player.counts(), player.has_last_game()), before);
    }
    assert_eq!(player.device().database.seats.len(), 1);
    assert_event!(
        Player::seeded(2).import(&player.export()),
        Event::Backup(BackupEvent::Imported(ImportReport { damaged: 0, .. }))
    );
}

#[test]
fn an_untouched_board_comes_back_as_a_fresh_one_that_can_set_a_best_time() {
    let mut player = Player::remembering(1);
    let before = player.level(Level::Intermediate).board();
    assert!(player.reload().board().code != before.code && player.board().setup == before.setup);
    assert_eq!(player.open(CENTRE).wait(100).win().credit(), Credit::Best);
}

#[test]
fn an_abandoned_game_is_taken_off_the_count_when_it_comes_back_after_a_reload() {
    let mut player = Player::remembering(1);
    assert_eq!(player.begin().send(PlayIntent::NewGame).reload().counts(), [0, 0, 1, 0]);
    assert_eq!(player.send(PlayIntent::LastGame).counts(), [0; 4]);
}

#[test]
fn mines_that_were_seen_stay_known_after_other_games_and_a_reload() {
    for is_in_address in [false, true] {
        let mut player = Player::remembering(1);
        player.visit(SAMPLE).lose().win_in(1000).win_in(1000).address = is_in_address.then(|| SAMPLE.into());
        assert_eq!(player.reload().visit(SAMPLE).win().marks(), [Mark::MinesKnown]);
        assert_eq!(player.counts(), [2, 1, 0, 2]);
    }
}

#[test]
fn a_reset_lasts_and_the_game_under_way_goes_on() {
    let mut player = Player::remembering(1);
    player.win_in(1000).begin().begin().send(Intent::ResetHistory(BEGINNER));
    assert_eq!(player.reload().win().reload().counts(), [1, 0, 0, 1]);
    assert_eq!((player.history().games.len(), player.device().database.entries.len()), (1, 2));
}

#[test]
fn a_press_writes_only_its_own_game() {
    let mut player = Player::remembering(1);
    player.win_in(1000).begin().open_safe();
    let [Command::Storage(StorageCommand::Write(_, changes))] = &player.commands[..] else {
        panic!("{:?}", player.commands)
    };
    assert_eq!((changes.entries.len(), changes.tabs.len()), (1, 0));
}

#[test]
fn blocked_storage_gets_a_message_and_the_switch_stays_off() {
    for refuses_keys in [true, false] {
        let mut player = Player::new();
        player.device().refuses_keys = refuses_keys;
        player.device().refuses_database = !refuses_keys;
        assert_eq!(
            player.send(StorageIntent::Remember).events,
            [Event::Storage(StorageEvent::Fault(StorageFault::Refused))]
        );
        assert!(!player.model().storage.is_on() && player.device().is_empty());
    }
}

#[test]
fn full_storage_is_reported_once_and_the_results_are_saved_when_there_is_room() {
    let mut player = Player::remembering(1);
    player.device().is_full = true;
    let fault = Event::Storage(StorageEvent::Fault(StorageFault::NotSaved));
    assert!(player.open(CENTRE).events.contains(&fault));
    assert!(!player.wait(1000).win().events.contains(&fault));
    player.win_in(2000).device().is_full = false;
    assert_eq!(player.begin().reload().counts(), [2, 0, 0, 2]);
}

#[test]
fn a_database_that_could_not_be_opened_is_tried_again_at_the_end_of_a_game() {
    let mut player = Player::remembering(1);
    player.win_in(1000).device().refuses_database = true;
    assert_event!(
        player.reload().send(BackupIntent::Export),
        Event::Backup(BackupEvent::Exported { is_whole: false })
    );
    player.device().refuses_database = false;
    assert_eq!(player.win_in(2000).reload().counts(), [2, 0, 0, 2]);
}

#[test]
fn a_damaged_record_is_reported_once_and_set_aside_alone() {
    let mut player = Player::remembering(1);
    let key = format!("game:{}", player.win_in(1000).session().id());
    player.win_in(2000).win_in(3000).device().database.entries.insert(key.clone(), "{".into());
    let fault = Event::Storage(StorageEvent::Fault(StorageFault::DamagedRecords(1)));
    assert!(player.reload().events.contains(&fault));
    assert_eq!(player.device().database.set_aside, [(key, "{".to_string())].into());
    assert!(!player.reload().events.contains(&fault));
    assert_eq!(player.history().times, [2000, 3000]);
}

#[test]
fn settings_from_a_newer_release_are_reported_and_left_as_they_are() {
    let (mut player, key, text) = (Player::remembering(1), LocalKey::Settings.name(), "minesweeper 3\n?");
    player.device().local.insert(key, text.into());
    assert_event!(
        player.reload(),
        Event::Storage(StorageEvent::Fault(StorageFault::Unreadable(
            LocalKey::Settings,
            Unreadable::Newer(3)
        )))
    );
    player.device().is_full = true;
    player.switch(Switch::HideClock, true).win_in(500).device().is_full = false;
    player.switch(Switch::Fit, true).win_in(700);
    assert_eq!(player.device().local[key], text);
    assert_eq!(player.reload().best_time(), Some(500));
}
