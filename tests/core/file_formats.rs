//! The reader: from a file's bytes to a replay, a board or a fault.

use fastrand::Rng;
use minesweeper::app::files::{Contents, FileFault, Format, MAX_REPLAY_BYTES};
use minesweeper::game::Move::{self, Flag, Open};
use minesweeper::{deal, evf, mbf};

use crate::assert_has;
use crate::import_export::mangled;
use crate::recordings::*;
use crate::support::*;

const FORMATS: [Format; 5] = [Format::Avf, Format::Rmv, Format::Rmv, Format::Evf, Format::Mvf];

fn opened() -> Recording {
    Recording::on(&layout_of(&ROWS)).click(5, 4)
}

/// The presses between the opening and the three clicks that win.
fn between(recording: Recording, kind: Kind) -> Vec<Move> {
    let presses = replay_in(&recording.finish().write(kind)).presses;
    presses[1..presses.len() - 3].iter().map(|press| press.0).collect()
}

fn own_evf() -> Vec<u8> {
    let mut player = Player::under_way();
    player.win_at_pace(400);
    evf::write(player.session().record(), player.game().layout().unwrap(), None)
}

#[test]
fn every_format_gives_the_same_mines_presses_and_name() {
    let cells = [at(2, 0), at(5, 4), at(0, 0), at(0, 2), at(0, 4)];
    for kind in KINDS {
        let replay = replay_in(&Recording::won().write(kind));
        assert_eq!((replay.layout.to_rows(), &*replay.player), (ROWS.map(String::from).into(), "Ann"));
        assert_eq!(replay.presses, cells.map(Open).into_iter().zip((0..).step_by(500)).collect::<Vec<_>>());
    }
}

#[test]
fn every_way_of_chording_is_one_press() {
    let layout = layout_of(&["*..*.", "...*.", "****.", ".....", "....."]);
    let flagged = Recording::on(&layout).click(1, 0).with("rc rr", 0, 0);
    let presses = |names, kind| {
        let lost = Recording { is_won: false, ..flagged.clone().with(names, 1, 0).click(2, 2) };
        replay_in(&lost.write(kind)).presses.into_iter().map(|press| press.0).collect::<Vec<_>>()
    };
    let expected = [Open(at(1, 0)), Flag(at(0, 0)), Open(at(1, 0)), Open(at(2, 2))];
    for names in ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr"] {
        KINDS.into_iter().for_each(|kind| assert_eq!(presses(names, kind), expected, "{names}"));
    }
    for names in ["lc cc lr rr", "rc cc rr lr", "l r l r", "m m"] {
        assert_eq!(presses(names, Kind::Evf3), expected, "{names}");
    }
    // There a plain click on a number does nothing, and here it would have chorded.
    assert_eq!(presses("lc lr", Kind::Avf), [expected[0], expected[1], expected[3]]);
}

#[test]
fn a_click_that_did_nothing_there_changes_nothing_here() {
    for kind in KINDS {
        assert_eq!(between(opened().click(2, 0), kind), [Open(at(2, 0))]);
        assert_eq!(between(opened().with("rc rr", 2, 0), kind), [Flag(at(2, 0))]);
        assert_eq!(between(opened().with("lc rc rr lr", 1, 0), kind), []);
        assert_eq!(between(opened().click(9, 2).with("rc rr", 2, 7), kind), []);
    }
}

#[test]
fn a_flag_that_turns_into_a_question_mark_is_taken_off() {
    let thrice = opened().with("rc rr rc rr rc rr", 0, 0);
    for kind in [Kind::Avf, Kind::Rmv1, Kind::Rmv2, Kind::Mvf] {
        let with_marks = Recording { has_question_marks: true, ..thrice.clone() };
        assert_eq!(between(with_marks, kind), [Flag(at(0, 0)); 2]);
        assert!(answer(&thrice.clone().finish().write(kind)).is_err(), "the third click is a flag");
    }
}

#[test]
fn flags_before_the_first_cell_start_no_clock() {
    let early = Recording::on(&layout_of(&ROWS)).with("pf", 1, 0).with("rc rr", 1, 1).click(5, 4).finish();
    let presses = replay_in(&early.write(Kind::Evf3)).presses;
    assert_eq!(
        presses[..4],
        [(Flag(at(1, 0)), 0), (Flag(at(1, 1)), 0), (Open(at(5, 4)), 0), (Open(at(0, 0)), 500)]
    );
}

#[test]
fn a_name_in_another_encoding_does_not_stop_a_file() {
    let named = Recording { player: b"Ren\xe9".into(), ..Recording::won() };
    let names = KINDS.map(|kind| replay_in(&named.write(kind)).player);
    assert_eq!(names, ["René", "René", "Ren?", "René", "René"]);

    let mut file = own_evf();
    let end = file.windows(4).position(|four| four == b"web\0").unwrap() + 4;
    file.splice(end..end, *b"\xc3\xa9 \xe9");
    assert_eq!(replay_in(&file).player, "é ?");
}

#[test]
fn a_board_that_we_save_opens_again() {
    assert_eq!(mbf::write(&layout_of(&[".....*"; 5]))[..8], [6, 5, 0, 5, 5, 0, 5, 1]);
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let (board, first) = any_board(&mut random);
        let layout = deal::layout(board, first).unwrap();
        assert_eq!(answer(&mbf::write(&layout)), Ok(Contents::Board(layout)));
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_cut() {
    let replays = KINDS.map(|kind| Recording::won().write(kind)).into_iter().zip(FORMATS);
    for (file, format) in
        replays.chain([(own_evf(), Format::Evf), (mbf::write(&layout_of(&ROWS)), Format::Mbf)])
    {
        // An RMV file's last three bytes repeat its time.
        let whole = file.len() - if format == Format::Rmv { 3 } else { 0 };
        for length in 6..whole {
            assert_eq!(answer(&file[..length]), Err(FileFault::CutShort(format)), "{length} bytes");
        }
    }
}

#[test]
fn a_file_that_is_no_replay_is_named_for_what_it_is() {
    let mut large = own_evf();
    large.resize(MAX_REPLAY_BYTES + 1, 0);
    let cases: [(&[u8], FileFault); 16] = [
        (b"", FileFault::Empty),
        (&large, FileFault::TooLarge),
        (b"minesweeper is a game", FileFault::Foreign),
        (b"{\"format\": \"other\", \"name\": \"minesweeper\"}", FileFault::Foreign),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", FileFault::NotText),
        (&[0; 4096], FileFault::NotText),
        (&[&[8, 8, 0, 10][..], &[3; 20], &[0; 200]].concat(), FileFault::UnknownVersion(Format::Mvf)),
        (b"Program: Arbiter\nWidth: 5\nHeight: 5\nMines: 1\nBoard:\n*0000", FileFault::RawReplay),
        (b"\x11\x4d and the rest of a Minesweeper Clone file", FileFault::UnknownVersion(Format::Mvf)),
        (b"RawVF_Version: Rev6\r\nProgram: Arbiter\r\nBoard:\r\n*0000", FileFault::RawReplay),
        (b"5x5x2\r\nHH100\r\nH2100\r\n11000\r\n00011\r\n0001F\r\n", FileFault::Position),
        (b"*rmv\0\x03 and more", FileFault::UnknownVersion(Format::Rmv)),
        (&[&[5], &own_evf()[1..]].concat(), FileFault::UnknownVersion(Format::Evf)),
        (&[9, 9, 0, 2, 1, 1, 1, 1], FileFault::Damaged(Format::Mbf)),
        (&[9, 9, 0, 1, 9, 1], FileFault::Damaged(Format::Mbf)),
        (&[9, 9, 0, 0], FileFault::Mines { mines: 0, most: 80 }),
    ];
    for (file, fault) in cases {
        assert_eq!(answer(file), Err(fault));
    }
}

#[test]
fn a_board_of_a_size_that_we_do_not_play_is_named() {
    for (width, height) in [(60, 36), (6, 51)] {
        let fault = Err(FileFault::Size { width: width.into(), height: height.into() });
        let recording = Recording { width, height, ..Recording::won() };
        KINDS.into_iter().for_each(|kind| assert_eq!(answer(&recording.write(kind)), fault));
        assert_eq!(answer(&[width, height, 0, 1, 0, 0]), fault);
    }
    assert_eq!(answer(&[4, 4, 0, 1, 0, 0]), Err(FileFault::Size { width: 4, height: 4 }));
}

#[test]
fn moves_that_our_rules_do_not_follow_are_refused_by_cause() {
    let lost = |recording| Recording { is_won: false, ..recording };
    let mut endless = opened();
    endless.events.extend([("rc", at(1, 0), 0), ("rr", at(1, 0), 0)].repeat(20_000));
    for kind in KINDS {
        let fault = |recording: Recording| answer(&recording.write(kind)).unwrap_err();
        assert_eq!(fault(opened().click(1, 0).finish()), FileFault::EndsEarly);
        assert_eq!(fault(lost(opened())), FileFault::Unfinished);
        assert_eq!(fault(lost(Recording::on(&layout_of(&ROWS)).click(1, 0))), FileFault::FirstCellIsMine);
        assert_eq!(fault(endless.clone()), FileFault::TooManyPresses);
    }
    for kind in [Kind::Rmv1, Kind::Rmv2, Kind::Evf3, Kind::Mvf] {
        assert_eq!(answer(&opened().click(1, 0).write(kind)), Err(FileFault::OtherEnding));
    }
    assert_eq!(answer(&lost(Recording::won()).write(Kind::Rmv2)), Err(FileFault::OtherEnding));
}

#[test]
fn our_own_export_is_known_however_it_was_mangled_and_however_large() {
    let export = Player::under_way().export();
    let large = export.clone() + &" ".repeat(MAX_REPLAY_BYTES);
    let files = [&*export, include_str!("../data/saved-1.txt"), include_str!("../data/saved-2.json")];
    for file in files.into_iter().flat_map(mangled).chain([large]) {
        assert_eq!(answer(file.as_bytes()), Ok(Contents::Export));
    }
}

#[test]
fn open_file_takes_every_export_that_import_takes() {
    let export = Player::under_way().export();
    let sorted = serde_json::from_str::<serde_json::Value>(&export).unwrap().to_string();
    let files = [
        export.replace("\": ", "\"\n\t:\n\t").replace("\":\"", "\"\t:\t\""),
        export.replace("\"minesweeper\"", "\"\\u006dinesweeper\""),
        sorted.replacen('{', &format!("{{{}", " ".repeat(MAX_REPLAY_BYTES)), 1),
        include_str!("../data/saved-1.txt").replace(' ', "\t"),
    ];
    for file in files {
        assert_has!(Player::new().import(&file).spoken(), "Imported.");
        assert_eq!(answer(file.as_bytes()), Ok(Contents::Export));
    }
    assert_eq!(answer(&export.as_bytes()[..100]), Ok(Contents::Export), "Import says that it is cut");
    assert_eq!(answer(b"{\"name\": \"cut"), Err(FileFault::Foreign));
}

#[test]
fn no_changed_byte_in_a_file_upsets_the_page() {
    let (mut random, mut player, mut opened) = (Rng::with_seed(2), Player::under_way(), 0);
    let files = KINDS.map(|kind| Recording::won().write(kind));
    for _ in 0..600 {
        let mut file = random.choice(&files).unwrap().clone();
        let place = random.usize(..file.len());
        file[place] = random.u8(..);
        opened += usize::from(player.open_file(&file).model().layers.review().is_some());
        player.race_it();
    }
    assert!((100..500).contains(&opened), "{opened}");
}

#[test]
fn a_text_file_is_read_as_if_it_were_pasted() {
    let result = Player::visiting(SAMPLE).name("Ann").win_at_pace(300).result_link();
    let texts = [
        format!("\u{feff}[25/12, 9:41] Zoë: {result}\r\nBo: well done"),
        "9x9:3,8,mb3214227634531245fe40\n".into(),
        SAMPLE[..12].into(),
        "é".repeat(minesweeper::link::MAX_CHAT_BYTES),
    ];
    let seen =
        |player: &Player| (player.game().clone(), player.race().map(|_| player.table()), player.spoken());
    for text in texts {
        assert_eq!(seen(Player::new().open_file(text.as_bytes())), seen(Player::new().paste(&text)));
    }
    let in_latin_1 = [b"Zo\xeb: ", result.as_bytes()].concat();
    assert_eq!(Player::new().open_file(&in_latin_1).board(), Player::visiting(SAMPLE).board());
}
