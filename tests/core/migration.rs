//! The first release's saved data, from a file and from storage.

use fastrand::Rng;
use minesweeper::app::backup::{BackupEvent, BackupIntent, Unreadable};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::review::{ReviewEvent, Whose};
use minesweeper::app::settings::{Switch, Theme};
use minesweeper::app::storage::{LocalKey, StorageEvent, StorageFault};
use minesweeper::deal::Kind;
use minesweeper::game::State;
use minesweeper::grid::Level;

use crate::import_export::mangled;
use crate::support::*;
use crate::{assert_event, forge};

/// An export that every later release must open.
const FORMAT_1: &str = include_str!("../data/saved-1.txt");

/// A text with a right checksum round any lines.
fn sealed(lines: &str) -> String {
    format!("minesweeper 1 {}\n{lines}", forge::checksum(lines.replace('\n', "").as_bytes()))
}

fn lines() -> &'static str {
    FORMAT_1.split_once('\n').unwrap().1
}

/// A page that is yet to be reloaded, on a device where the first release kept `lines`.
fn with_old_keys(lines: &str) -> Player {
    let player = Player::new();
    for (key, names) in [
        (LocalKey::Settings, &["settings"][..]),
        (LocalKey::OldHistory, &["changes", "level", "best"]),
        (LocalKey::OldPlay, &["game", "last", "abandoned"]),
    ] {
        let part = lines.split_inclusive('\n').filter(|line| names.iter().any(|name| line.starts_with(name)));
        player.device().local.insert(key.name(), sealed(&part.collect::<String>()));
    }
    player
}

fn keys(player: &Player) -> Vec<&'static str> {
    player.device().local.keys().copied().collect()
}

#[track_caller]
fn assert_is_whole(player: &mut Player) {
    let settings = player.view().settings;
    assert_eq!(
        (settings.theme(), settings.hold_millis(), settings.is_on(Switch::PreciseClock)),
        (Theme::Dark, 420, true)
    );
    assert_eq!((player.session().code().as_str(), player.clock()), (SAMPLE, Some(2500)));
    assert!(player.ghost().unwrap().score().won);
    assert_eq!((player.counts(), player.best_time()), ([2, 1, 0, 0], Some(4321)));
    assert_eq!(player.history().times, [8765, 4321]);
    player.send(OpeningIntent::SavedGame(player.history().best_games[1].id));
    assert_event!(player, Event::Review(ReviewEvent::Started { whose: Whose::Past { millis: 8765 }, .. }));
    let last = player.send(PlayIntent::LastGame).board();
    assert_eq!((last.setup, last.kind), (Level::Expert.setup(), Kind::NoGuess));
    assert_eq!((player.game().state(), player.counts()), (State::Lost, [0, 1, 0, 0]));
}

#[test]
fn an_old_file_opens_whole_however_it_was_mangled() {
    for file in mangled(FORMAT_1).into_iter().chain([FORMAT_1.into()]) {
        assert_is_whole(Player::new().import(&file));
        assert_is_whole(Player::remembering(1).import(&file).reload().import(&file));
    }
}

#[test]
fn the_old_keys_migrate_whole_and_only_the_settings_key_stays() {
    assert_is_whole(with_old_keys(lines()).reload());
    let mut player = with_old_keys(lines());
    assert_eq!(keys(player.reload()), ["minesweeper:settings"]);
    assert_is_whole(player.reload().import(FORMAT_1));
}

#[test]
fn the_old_keys_stay_until_the_new_data_is_committed() {
    for is_full in [true, false] {
        let mut player = with_old_keys(lines());
        player.device().is_full = is_full;
        player.device().refuses_database = !is_full;
        assert_eq!(keys(player.reload()).len(), 3);
        player.device().is_full = false;
        player.device().refuses_database = false;
        assert_eq!(keys(player.reload()).len(), 1);
        assert_is_whole(player.reload());
    }
}

#[test]
fn a_page_that_opens_with_only_the_settings_missing_keeps_the_rest() {
    let mut player = with_old_keys(lines());
    player.device().local.remove(LocalKey::Settings.name());
    assert_eq!(player.reload().reload().counts(), [2, 1, 0, 0]);
}

#[test]
fn an_old_abandoned_game_is_counted_once_and_not_once_it_is_back() {
    let game = lines().lines().find_map(|line| line.strip_prefix("game ")).unwrap();
    let mut player = with_old_keys(&format!("settings 0 1 350 0\nlevel 0 3 0 1 3\nabandoned {game}\n"));
    assert_eq!(player.reload().reload().counts(), [3, 0, 1, 3]);
    assert_eq!(player.send(PlayIntent::LastGame).win().counts(), [4, 0, 0, 4]);
}

#[test]
fn the_four_old_cell_sizes_still_open() {
    let pixels = [0, 1, 2, 3].map(|size| {
        Player::new().import(&sealed(&format!("settings 0 {size} 350 0"))).model().settings.cell_pixels()
    });
    assert_eq!(pixels, [Some(24), None, Some(52), Some(64)]);
}

#[test]
fn damaged_old_keys_are_reported_and_left_as_they_are() {
    for key in [LocalKey::Settings, LocalKey::OldHistory, LocalKey::OldPlay] {
        let good = with_old_keys(lines()).device().local[key.name()].clone();
        for (text, cause) in [
            (good[..good.len() - 3].to_string(), Unreadable::Changed),
            ("{}".into(), Unreadable::Foreign),
            (good.replace("minesweeper 1", "minesweeper 3"), Unreadable::Newer(3)),
            (sealed("level 9 0 0 0 0"), Unreadable::Line(2)),
        ] {
            let mut player = with_old_keys(lines());
            player.device().local.insert(key.name(), text.clone());
            assert!(
                player
                    .reload()
                    .events
                    .contains(&Event::Storage(StorageEvent::Fault(StorageFault::Unreadable(key, cause))))
            );
            assert_event!(
                player.win_in(500).send(BackupIntent::Export),
                Event::Backup(BackupEvent::Exported { is_whole: false })
            );
            assert_eq!(player.reload().best_time(), Some(500));
            assert_eq!(player.device().local[key.name()], text);
        }
    }
}

#[test]
fn a_bad_old_file_names_its_cause_and_changes_nothing() {
    let mut player = Player::remembering(1);
    let before = player.export();
    for (text, cause) in [
        (FORMAT_1.replace("4321", "4000"), Unreadable::Changed),
        (sealed(&lines().replace("4321", "4000")), Unreadable::Line(7)),
        (sealed("settings 9 1 350 0"), Unreadable::Line(2)),
    ] {
        assert_eq!(player.import(&text).events, [Event::Backup(BackupEvent::Refused(cause))]);
        assert_eq!(player.export(), before);
    }
}

#[test]
fn no_change_to_a_well_sealed_file_panics() {
    let random = &mut Rng::with_seed(9);
    for _ in 0..600 {
        let mut words: Vec<&str> = lines().split(' ').collect();
        let (at, from) = (random.usize(..words.len()), random.usize(..words.len()));
        words[at] = random.choice([words[from], "", "0", "2147483647", "4294967295", "é", "\n"]).unwrap();
        let mut player = Player::seeded(7);
        assert_event!(
            player.import(&sealed(&words.join(" "))),
            Event::Backup(BackupEvent::Imported(_)) | Event::Backup(BackupEvent::Refused(_))
        );
        assert!(player.win_in(100).history().average_millis().is_some());
    }
}

#[test]
fn an_import_never_replaces_a_baseline_and_their_best_times_join() {
    let (larger, own_counts) = (sealed("level 0 5 4 0 2"), Player::new().import(FORMAT_1).counts());
    for ([first, second], counts) in [([FORMAT_1, &larger], own_counts), ([&larger, FORMAT_1], [5, 4, 0, 2])]
    {
        let mut player = Player::new();
        assert_event!(player.import(first).import(second), Event::Backup(BackupEvent::Imported(it)) if it.left_old_counts);
        assert_eq!((player.counts(), player.best_time()), (counts, Some(4321)));
    }
    assert_event!(Player::new().import(FORMAT_1).import(FORMAT_1), Event::Backup(BackupEvent::Imported(it)) if !it.left_old_counts);
}

#[test]
fn new_games_add_to_a_baseline_and_a_reset_removes_it_until_it_is_imported_again() {
    let (mut player, file) = (Player::remembering(1), sealed("level 0 5 4 0 2"));
    assert_eq!(player.import(&file).win_in(1000).counts(), [6, 4, 0, 3]);
    assert_eq!(player.send(Intent::ResetHistory(BEGINNER)).reload().counts(), [0; 4]);
    assert_eq!(player.import(&file).reload().counts(), [5, 4, 0, 2]);
}
