use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use minesweeper::app::intent::{Dialog, Effect, HistoryAction, Intent, PARTS, Part, Upload};
use minesweeper::app::settings::{Setting, Switch};
use minesweeper::deal::Kind;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;

use crate::support::*;
use crate::{assert_has, forge};

/// An export of each released format.
const FORMAT_1: &str = include_str!("../data/saved-1.txt");

fn remembering() -> Player {
    let mut player = Player::new();
    player.read_storage().send(Intent::Remember(true));
    player
}

fn stored(player: &Player, part: Part) -> Option<String> {
    player.device.texts.borrow()[part as usize].clone()
}

fn exported(player: &mut Player) -> String {
    match player.send(Intent::Export).effects.first() {
        Some(Effect::Download(_, bytes)) => String::from_utf8(bytes.clone()).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn import(player: &mut Player, text: &str) -> String {
    player.send(Intent::Open(Dialog::Settings)).send(Intent::Import(Upload::Text(text.into())));
    player.model.dialog_notice().into()
}

/// A file with a right checksum round any lines.
fn sealed(lines: &str) -> String {
    format!("minesweeper 1 {}\n{lines}", forge::checksum(lines.replace('\n', "").as_bytes()))
}

#[test]
fn by_default_nothing_is_stored() {
    let mut player = Player::new();
    player.read_storage().win_in(1000).switch(Switch::HideClock, true).begin();
    assert_eq!(*player.device.texts.borrow(), [None, None, None]);
}

#[test]
fn accepting_the_offer_keeps_the_best_time_that_prompted_it() {
    let mut player = Player::new();
    player.read_storage().win_in(1234).send(Intent::AcceptOffer);
    assert_eq!(player.new_tab().model.best_time(), "1.23 s");
}

#[test]
fn a_reload_brings_back_settings_both_games_and_a_stopped_clock() {
    let mut player = remembering();
    player.send(Intent::Set(Setting::Theme(2))).begin().wait(500).lose();
    let last = player.game().clone();
    player.send(Intent::Kind(Kind::NoGuess)).send(Intent::Level(Level::Expert));
    player.open(CENTRE).wait(7654).open_safe().wait(60_000);

    let mut back = player.new_tab();
    assert_eq!((back.game(), back.model.settings()), (player.game(), player.model.settings()));
    assert_eq!(back.wait(5000).clock(), "7");
    assert_has!(back.wait(1000).open_safe().wait(1000).win().spoken(), "won in 8.65 s! It does not count");
    assert_eq!(back.send(Intent::LastGame).game(), &last);
}

#[test]
fn a_game_with_only_flags_and_a_paused_one_come_back() {
    let mut player = remembering();
    let back = player.flag(CENTRE).new_tab();
    assert_eq!((back.game().face(CENTRE), back.game().state()), (Face::Flag, State::Ready));
    let mut back = player.open(at(0, 0)).send(Intent::Pause).new_tab();
    assert_eq!(back.game(), player.game());
    assert_has!(back.copy(Intent::CopyResult), "(paused, brought back)");
}

#[test]
fn the_link_in_the_address_bar_keeps_its_race_and_another_link_replaces_it() {
    let link = Player::visiting(SAMPLE).win_at_pace(700).result_link();
    let mut player = remembering();
    let mut back = player.visit(&link).open_safe().new_tab();
    assert_eq!(back.visit(&link).game(), player.game());
    assert!(back.model.is_race());

    let mut back = player.new_tab();
    assert_ne!(back.visit("f1e-K6NH1J3V-06SRT").game(), player.game());
    assert_eq!(back.send(Intent::LastGame).game(), player.game());
}

#[test]
fn any_game_comes_back_at_any_press() {
    let random = &mut Rng::with_seed(8);
    let mut player = remembering();
    for _ in 0..1500 {
        let cell = any_cell(random, player.game().size());
        match random.usize(..12) {
            0 => player.send(Intent::NewGame),
            1 => player.send(Intent::Clear),
            2 => player.send(Intent::LastGame),
            3..7 => player.flag(cell),
            _ => player.wait(random.u64(..300)).open(cell),
        };
        let back = player.new_tab();
        assert_eq!(back.game(), player.game(), "{}", back.model.notice());
        assert_eq!(back.model.history(), player.model.history());
    }
}

#[test]
fn an_untouched_board_comes_back_as_a_fresh_one_that_can_set_a_best_time() {
    let mut player = remembering();
    let mut back = player.send(Intent::Level(Level::Intermediate)).new_tab();
    assert_ne!(back.model.code(), player.model.code());
    assert_has!(back.open(CENTRE).wait(100).win().spoken(), "best time on Intermediate");
}

#[test]
fn two_tabs_never_erase_each_others_results() {
    let mut one = remembering();
    let mut other = one.new_tab();
    one.win_in(3000);
    other.win_in(2000).begin().lose();
    one.win_in(4000);
    assert_eq!((one.new_tab().counts(), one.new_tab().table().best.len()), ([3, 1, 0, 1], 3));
}

#[test]
fn a_result_that_another_tabs_write_covered_is_written_again() {
    let mut one = remembering();
    let mut other = one.new_tab();
    // The other tab reads before this one writes, and writes after it.
    let shared = std::mem::replace(&mut other.device.texts, Rc::new(RefCell::clone(&one.device.texts)));
    one.win_in(3000);
    other.win_in(2000);
    shared.replace(other.device.texts.take());
    other.device.texts = shared;
    one.read_storage().read_storage();
    other.read_storage();
    assert_eq!([one.new_tab().counts(), one.counts(), other.counts()], [[2, 0, 0, 2]; 3]);
}

#[test]
fn switching_off_asks_first_then_removes_everything_in_every_tab() {
    let mut player = remembering();
    let mut other = player.win_in(1000).new_tab();
    assert_eq!(player.send(Intent::Remember(false)).model.dialog(), Some(Dialog::Forget));
    assert_eq!(player.send(Intent::CloseDialog).model.dialog(), Some(Dialog::Settings));
    assert!(stored(&player, Part::History).is_some());
    player.send(Intent::Forget).begin();
    other.begin();
    assert_eq!(*player.device.texts.borrow(), [None, None, None]);
    assert!(!player.model.remembers() && !other.model.remembers());
}

#[test]
fn a_tab_that_sees_the_keys_go_one_by_one_writes_none_back() {
    let mut player = remembering();
    player.win_in(1000).begin();
    for part in PARTS {
        player.device.texts.borrow_mut()[part as usize] = None;
        assert!(!player.read_storage().model.remembers());
    }
    assert_eq!(*player.device.texts.borrow(), [None, None, None]);
}

#[test]
fn a_page_that_opens_with_only_the_settings_missing_keeps_the_rest() {
    let mut player = remembering();
    player.win_in(1000).device.texts.borrow_mut()[Part::Settings as usize] = None;
    let mut reopened = player.new_tab();
    assert!(reopened.read_storage().model.remembers());
    assert_eq!(reopened.counts(), [1, 0, 0, 1]);
}

#[test]
fn a_link_in_a_new_tab_does_not_abandon_the_first_tabs_game() {
    let mut player = remembering();
    player.begin().send(Intent::NewGame).win_in(1000).begin();
    let mut other = player.new_tab();
    other.visit("f1b-00000002-018N2");
    assert_eq!(player.read_storage().counts(), [1, 0, 1, 1]);
    assert_eq!(other.new_tab().send(Intent::LastGame).counts(), [1, 0, 1, 1]);
}

#[test]
fn an_abandoned_game_is_taken_off_the_count_when_it_comes_back_after_a_reload() {
    let mut player = remembering();
    assert_eq!(player.begin().send(Intent::NewGame).counts(), [0, 0, 1, 0]);
    assert_eq!(player.new_tab().send(Intent::LastGame).counts(), [0; 4]);
}

#[test]
fn blocked_storage_gets_a_message_and_the_switch_stays_off() {
    for (is_blocked, is_full) in [(true, false), (false, true)] {
        let mut player = Player::new();
        (player.device.is_blocked, player.device.is_full) = (is_blocked, is_full);
        assert_has!(player.read_storage().send(Intent::Remember(true)).model.notice(), "blocked or full");
        assert!(!player.model.remembers());
    }
}

#[test]
fn full_storage_is_reported_once_and_the_results_are_saved_when_there_is_room() {
    let mut player = remembering();
    player.device.is_full = true;
    assert_has!(player.open(CENTRE).model.notice(), "Not saved");
    assert!(!player.wait(1000).win().model.notice().contains("Not saved"));
    player.wait(60_000).win_in(2000).wait(60_000).device.is_full = false;
    assert_eq!(player.begin().new_tab().counts(), [2, 0, 0, 2]);
}

#[test]
fn damaged_or_newer_data_is_reported_and_left_as_it_is() {
    for part in [Part::Settings, Part::History, Part::Play] {
        let mut player = remembering();
        let good = stored(player.win_in(1000), part).unwrap();
        for (text, cause) in [
            (good[..good.len() - 3].to_string(), "cut or changed"),
            ("{}".into(), "first line is wrong"),
            (good.replace("minesweeper 1", "minesweeper 2"), "newer release (format 2)"),
            (sealed("level 9 0 0 0 0"), "line 2 is impossible"),
        ] {
            player.device.texts.borrow_mut()[part as usize] = Some(text.clone());
            let mut back = player.new_tab();
            assert_has!(back.model.notice(), cause);
            back.win_in(500).switch(Switch::HideClock, true);
            assert_has!(back.model.storage_warning().unwrap(), cause);
            player.win_in(700);
            assert_eq!((stored(&back, part), back.model.best_time().as_str()), (Some(text), "0.50 s"));
            assert_has!(import(&mut back, FORMAT_1), "Not all of it could be saved");
            assert_has!(back.send(Intent::Export).model.dialog_notice(), "The file lacks");
        }
    }
}

#[test]
fn an_export_moves_everything_and_importing_twice_changes_nothing() {
    let mut player = remembering();
    player.win_in(1500).switch(Switch::PreciseClock, true).begin().open_safe();
    let (file, mut there) = (exported(&mut player), remembering());
    for file in [file.clone(), file.replace('\n', "\r\n")] {
        assert_eq!(import(&mut there, &file), "Imported.");
        let mut back = there.new_tab();
        assert_eq!((back.game(), back.model.settings()), (player.game(), player.model.settings()));
        assert_eq!(back.table(), player.table());
        assert!(back.model.has_last_game());
    }
}

#[test]
fn an_import_keeps_the_best_times_and_the_games_that_are_here() {
    let file = exported(Player::new().send(Intent::NewGame).win_in(1500));
    let mut player = Player::new();
    let game = player.win_in(2500).begin().game().clone();
    assert_has!(import(&mut player, &file), "games that you have here stay");
    assert_eq!((player.table().best.len(), player.game()), (2, &game));
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let file = exported(Player::new().win_in(1500));
    let lines = file.split_once('\n').unwrap().1;
    let mut player = remembering();
    let before = exported(&mut player);
    for (text, cause) in [
        (String::new(), "not from this game"),
        (file.replace("1500", "1400"), "cut or changed"),
        (sealed(&lines.replace("1500", "1400")), "does not fit its replay"),
        (sealed("settings 9 1 350 0"), "line 2"),
        (file.repeat(4000), "too large"),
    ] {
        assert_has!(import(&mut player, &text), cause);
        assert_eq!(exported(&mut player), before);
    }
}

#[test]
fn no_change_to_a_well_sealed_file_panics() {
    let (random, lines) = (&mut Rng::with_seed(9), FORMAT_1.split_once('\n').unwrap().1);
    for _ in 0..1500 {
        let mut words: Vec<&str> = lines.split(' ').collect();
        let (at, from) = (random.usize(..words.len()), random.usize(..words.len()));
        words[at] = random.choice([words[from], "", "0", "2147483647", "4294967295", "é", "\n"]).unwrap();
        let mut player = Player::new();
        assert!(import(&mut player, &sealed(&words.join(" "))).contains("mported"));
        player.win_in(100).table().chart();
    }
}

#[test]
fn data_saved_in_format_1_opens_whole() {
    let mut player = remembering();
    assert_eq!(import(&mut player, FORMAT_1), "Imported.");
    assert_eq!((player.model.settings().theme, player.model.settings().hold_millis), (2, 420));
    assert!(player.model.settings().is_on(Switch::PreciseClock));
    assert_eq!((player.model.code().as_str(), player.clock().as_str()), (SAMPLE, "2.50"));
    assert_has!(player.model.race_line(0), "Beat ");
    assert_eq!((player.counts(), player.model.best_time().as_str()), ([2, 1, 0, 0], "4.32 s"));
    assert_has!(
        player.send(Intent::History(HistoryAction::Watch(1))).wait(500).spoken(),
        "your win in 8.76 s"
    );
    assert_has!(player.send(Intent::LastGame).spoken(), "no-guess Expert, lost");
}
