//! The journal as a file.

use fastrand::Rng;
use minesweeper::app::backup::{BackupEvent, BackupIntent, ImportReport, Unreadable};
use minesweeper::app::journal::Category;
use minesweeper::app::language::Language;
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RacePhase;
use minesweeper::app::settings::{Setting, Settings, SettingsIntent, Switch, Theme};
use minesweeper::app::storage::StorageEvent;
use minesweeper::deal::Kind;
use minesweeper::grid::Level;
use serde_json::Value;

use crate::languages::speak;
use crate::support::*;
use crate::{assert_event, assert_has};

/// An export that every later release must open.
const FORMAT_2: &str = include_str!("../data/saved-2.json");

/// The ways in which editors and mail change a file.
pub fn mangled(file: &str) -> [String; 4] {
    [
        format!("\u{feff}{file}"),
        file.replace('\n', "\r\n"),
        file.replace(' ', "  ").replace('\n', " \n\t"),
        format!("\u{feff}\r\n{}\n", file.replace('\n', "\n\n")),
    ]
}

#[test]
fn data_saved_in_format_2_opens_whole_however_it_was_mangled() {
    for file in mangled(FORMAT_2).into_iter().chain([FORMAT_2.into()]) {
        let mut player = Player::remembering(1);
        assert_event!(
            player.import(&file),
            Event::Backup(BackupEvent::Imported(ImportReport { added: 10, old_games: 4, damaged: 0, .. }))
        );
        let settings = player.reload().view().settings;
        assert_eq!(
            (settings.theme(), settings.hold_millis(), settings.is_on(Switch::Fit)),
            (Theme::Dark, 420, true)
        );
        let custom = Category { setup: settings.custom().unwrap(), kind: Kind::Ordinary, grade: None };
        assert_eq!(player.model().journal.history(custom).times, [6000]);
        assert_eq!((player.counts(), player.history().times), ([4, 2, 1, 0], vec![8765, 4321, 3500]));
        assert_eq!((player.clock(), player.standing().phase), (Some(1500), RacePhase::Running));
        assert_eq!(player.send(PlayIntent::LastGame).clock(), Some(700));
    }
}

#[test]
fn an_export_moves_everything_and_importing_twice_changes_nothing() {
    let mut player = Player::remembering(1);
    player.win_in(1500).switch(Switch::PreciseClock, true).begin().open_safe();
    let (file, mut there) = (player.export(), Player::remembering(2));
    for (added, took_settings) in [(2, true), (0, false)] {
        assert_event!(there.import(&file), Event::Backup(BackupEvent::Imported(it)) if (it.added, it.updated, it.took_settings) == (added, 0, took_settings));
        there.reload();
        assert_eq!((there.game(), there.view().settings), (player.game(), player.view().settings));
        assert_eq!(
            (there.counts(), there.history().best_games),
            (player.counts(), player.history().best_games)
        );
        assert!(there.has_last_game());
    }
}

#[test]
fn an_import_keeps_the_best_times_the_settings_and_the_games_that_are_here() {
    let file = Player::seeded(2).switch(Switch::HideClock, true).win_in(1500).export();
    let mut player = Player::new();
    let game = player.win_in(2500).begin().game().clone();
    assert_event!(player.import(&file), Event::Storage(StorageEvent::NotRemembered));
    assert_eq!((player.history().best_games.len(), player.game()), (2, &game));
    assert_eq!(player.model().settings, Settings::default());
}

#[test]
fn a_hint_or_a_flag_taken_off_again_is_no_game_that_keeps_imported_settings_out() {
    let file = Player::seeded(2).switch(Switch::HideClock, true).export();
    assert!(
        Player::new()
            .flag(CENTRE)
            .flag(CENTRE)
            .hint()
            .import(&file)
            .model()
            .settings
            .is_on(Switch::HideClock)
    );
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let mut player = Player::remembering(1);
    let before = player.export();
    for (text, cause) in [
        (String::new(), Unreadable::Foreign),
        ("{}".into(), Unreadable::Foreign),
        (FORMAT_2[..FORMAT_2.len() / 2].into(), Unreadable::CutShort),
        (FORMAT_2.replace("\"version\": 2", "\"version\": 3"), Unreadable::Newer(3)),
        (
            r#"{"entries": {"a": 1}, "held": 5, "format": "minesweeper", "version": 4}"#.into(),
            Unreadable::Newer(4),
        ),
        (FORMAT_2.replacen(',', ";", 1), Unreadable::Line(2)),
    ] {
        assert_eq!(player.import(&text).events, [Event::Backup(BackupEvent::Refused(cause))]);
        assert_eq!(player.export(), before);
    }
    for cause in [Unreadable::TooLarge, Unreadable::NotOpened] {
        assert_eq!(
            player.send(BackupIntent::FileChecked(Err(cause))).events,
            [Event::Backup(BackupEvent::Refused(cause))]
        );
        assert_eq!(player.export(), before);
    }
}

#[test]
fn a_record_that_does_not_fit_its_replay_is_left_out_alone() {
    let file = Player::seeded(2).win_in(1500).win_in(2500).export();
    let mut player = Player::new();
    player.import(&file.replace("\"millis\":1500", "\"millis\":1400"));
    assert_event!(player, Event::Backup(BackupEvent::Imported(ImportReport { added: 1, damaged: 1, .. })));
    assert_eq!(player.best_time(), Some(2500));
}

#[test]
fn fields_from_a_newer_release_are_kept_through_play_and_a_reload() {
    let mut file: Value = serde_json::from_str(&Player::seeded(2).begin().export()).unwrap();
    file["settings"]["sound"] = true.into();
    file["entries"][0]["game"]["name"] = "Ada".into();
    let mut player = Player::remembering(1);
    player.import(&file.to_string()).switch(Switch::Fit, true).reload().lose().reload();
    let file: Value = serde_json::from_str(&player.export()).unwrap();
    let game = &file["entries"][0]["game"];
    assert!(file["settings"]["sound"] == true && game["name"] == "Ada" && game["status"] == "lost", "{file}");
}

#[test]
fn no_change_to_a_value_in_a_file_panics() {
    let random = &mut Rng::with_seed(9);
    for _ in 0..400 {
        let mut parts: Vec<String> = FORMAT_2.split(',').map(String::from).collect();
        let place = random.usize(..parts.len());
        let value = random
            .choice(["0", "1", "255", "4294967295", "18446744073709551615", "-1", "null", "\"won\""])
            .unwrap();
        parts[place] = format!("{}:{value}", parts[place].rsplit_once(':').map_or("", |part| part.0));
        let mut player = Player::new();
        assert_event!(
            player.import(&parts.join(",")),
            Event::Backup(BackupEvent::Imported(_)) | Event::Backup(BackupEvent::Refused(_))
        );
        assert!(player.level(Level::Beginner).win_in(100).history().win_rate().is_some());
    }
}

fn language(tag: &str) -> Language {
    Language::choose(Some(tag), &[])
}

fn choosing(theme: Theme, tag: &str) -> Player {
    let mut player = Player::seeded(theme as u64 + 1);
    player.send(SettingsIntent::Set(Setting::Theme(theme)));
    player.send(SettingsIntent::Set(Setting::Language(Some(language(tag)))));
    player
}

#[test]
fn settings_that_were_chosen_here_stay_and_the_file_gives_the_others() {
    let file = choosing(Theme::Dark, "de").switch(Switch::HideClock, true).win_in(1000).export();
    let settings = choosing(Theme::Light, "fr").import(&file).view().settings;
    assert_eq!(
        (settings.theme(), settings.language(), settings.is_on(Switch::HideClock)),
        (Theme::Light, Some("fr"), true)
    );
}

#[test]
fn the_report_takes_the_place_of_the_question_and_outlasts_a_change_of_language() {
    let (file, mut player) = (choosing(Theme::Dark, "de").win_in(1000).export(), Player::seeded(7));
    assert_eq!(player.open_file(file.as_bytes()).dialog(), Some(Dialog::Import));
    assert_eq!(player.send(BackupIntent::FileChosen).import(&file).dialog(), Some(Dialog::ImportReport));
    assert_has!(player.notice().dialog, "1 game was added");
    speak("de");
    assert_has!(player.send(Intent::Translated(language("de"))).notice().dialog, "1 Spiel");
}

#[test]
fn an_export_in_utf_16_is_said_not_to_be_utf_8() {
    for start in ["\u{feff}", ""] {
        let file: Vec<u8> = format!("{start}{FORMAT_2}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let checked = BackupIntent::FileChecked(Ok(minesweeper::app::backup::check(&file).unwrap()));
        assert_has!(Player::new().send(checked).spoken(), "not UTF-8 text");
        assert_has!(Player::new().open_file(&file).spoken(), "not UTF-8 text");
    }
}
