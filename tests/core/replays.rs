use fastrand::Rng;
use minesweeper::app::model::Event;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceEvent;
use minesweeper::app::sharing::{LinkContents, SharingEvent};
use minesweeper::game::{Face, Move};
use minesweeper::grid::Level;
use minesweeper::link::{self, ReplayError};
use minesweeper::record::{Mark, Press};

use crate::support::*;
use crate::{assert_event, assert_has, forge};

/// A replay's bits, from text in which spaces mean nothing.
fn forged(bits: &str) -> String {
    let bits: Vec<u8> = bits.bytes().filter(|&bit| bit != b' ').map(|bit| bit - b'0').collect();
    let byte = |bits: &[u8]| (0..8).fold(0, |byte, place| byte << 1 | bits.get(place).unwrap_or(&0));
    forge::sealed(&bits.chunks(8).map(byte).collect::<Vec<u8>>())
}

/// Marks, given, no answer; two presses; the first is the first move; 0 and 34 ms; three orders of 0.
const HEADER: &str = "0000 1 0 1000010 1 0000000 0100010 000 000 000";
/// Open (3, 1) at once, then the mine at (3, 2) after 12 ticks.
const PRESSES: &str = "0 010 00110 1   0 1 011 0001101";

#[test]
fn a_replay_written_from_the_specification_is_the_one_that_the_library_writes() {
    let mut player = Player::visiting(SAMPLE);
    player.open(at(3, 1)).wait(1234).open(at(3, 2));
    assert_eq!(
        link::to_result(player.session().record(), player.game().layout(), None).len(),
        forged(&format!("{HEADER}{PRESSES}")).len()
    );
    let replay = link::parse(&forged(&format!("{HEADER}{PRESSES}"))).unwrap().replay.unwrap().unwrap();
    assert_eq!(&replay.record, player.session().record());
}

#[test]
fn released_result_links_give_the_same_results() {
    let items = json_lines(include_str!("../data/golden-results.jsonl"));
    assert!(!items.is_empty());
    for item in items {
        let player = Player::visiting(item["link"].as_str().unwrap());
        // A reply's verdict is now two lines of the standings, and an unnamed result has a made-up name.
        let names: Vec<_> = player.standing().ranking.rows.into_iter().map(|row| row.name).collect();
        let says = match item["says"].as_str().unwrap() {
            says if says.starts_with("The challenge") => {
                format!("1, {}, 11.90 s. 2, {}, lost at 69%.", names[0], names[1])
            }
            says => says.replacen(" on ", &format!(", set by {} on ", names[0]), 1),
        };
        assert_has!(
            player.spoken(),
            says.replace("Daily 2026-12-25", "Daily, 25 Dec 2026").replace("163.33 s", "2:43.33")
        );
    }
}

#[test]
fn any_game_survives_the_round_trip_with_its_faces_and_times() {
    let random = &mut Rng::with_seed(4);
    for round in 0..300 {
        let mut player = Player::new();
        let (width, height) = (random.usize(5..=14), random.usize(5..=14));
        let figures = [width, height, random.usize(1..width * height / 3)];
        player.custom(figures);
        if round % 3 == 0 {
            player.open(at(2, 2)).send(PlayIntent::Clear);
        }
        player.play_anyhow(random);
        let (mut record, layout) = (player.session().record().clone(), player.game().layout().unwrap());
        // Version 1 has room for the first four marks.
        record.marks = Default::default();
        player
            .marks()
            .into_iter()
            .filter(|&mark| mark != Mark::ByLogic)
            .for_each(|mark| record.marks.insert(mark));
        let text = link::to_result(&record, Some(layout), record.score(layout).filter(|_| round % 2 == 0));
        let replay = link::parse(&text).unwrap().replay.unwrap().unwrap();
        assert_eq!(replay.record.game_after(usize::MAX, Some(layout)).faces(), player.game().faces());
        assert_eq!(replay.record.millis(), record.millis());
        assert_eq!(replay.check(layout).ok(), record.score(layout));
        assert_eq!(replay.answers, record.score(layout).filter(|_| round % 2 == 0));
        for (read, made) in replay.record.presses.iter().zip(&record.presses) {
            assert!(read.action == made.action && made.millis - read.millis < 100);
        }
    }
}

#[test]
fn a_game_of_250_presses_at_a_human_pace_fits_600_characters() {
    let random = &mut Rng::with_seed(5);
    for code in 0..20 {
        let mut player = Player::on(board(Level::Expert.setup(), code), at(15, 8));
        while player.session().record().presses.len() < 250 && !player.session().is_over() {
            // Mostly the nearest cell still to do, and now and then a jump across the board.
            let game = player.game();
            let from = if random.usize(..12) == 0 { any_cell(random, game.size()) } else { player.cursor() };
            let hidden = game.size().cells().filter(|&cell| game.face(cell) == Face::Hidden);
            let next = hidden
                .min_by_key(|cell| {
                    cell.column.abs_diff(from.column) + cell.row.abs_diff(from.row) + random.u8(..3)
                })
                .unwrap();
            let is_mine = game.layout().unwrap().is_mine(next);
            player.now +=
                if random.usize(..10) == 0 { random.u64(1000..6000) } else { random.u64(150..1200) };
            if is_mine {
                player.flag(next)
            } else {
                player.open(next)
            };
        }
        let fragment = link::to_result(player.session().record(), player.game().layout(), None);
        assert!(fragment.len() <= 600, "{} characters", fragment.len());
    }
}

#[test]
fn a_ghost_too_long_for_a_link_is_left_out_and_that_is_said() {
    let mut player = Player::visiting(SAMPLE);
    for press in 0..2000 {
        player.wait(300).flag(if press % 2 == 0 { at(0, 0) } else { at(0, 8) });
    }
    let friend = Player::visiting(&player.win().result_link());
    assert!(friend.ghost().is_none() && friend.table().len() == 1);
    assert_event!(player, Event::Sharing(SharingEvent::Copied { share, .. }) if share.contents == LinkContents::StandingsAsGhostIsTooLong);
}

#[test]
fn a_cut_or_changed_replay_gives_the_board_and_says_that_the_ghost_was_lost() {
    let mut sender = Player::visiting(SAMPLE);
    let session = sender.win_at_pace(700).session();
    let link = link::to_result(session.record(), session.game().layout(), None);
    let start = format!("{SAMPLE}-").len();
    for end in start..link.len() - 1 {
        let other = if &link[end..=end] == "A" { "B" } else { "A" };
        for damaged in [link[..end].to_string(), format!("{}{other}{}", &link[..end], &link[end + 1..])] {
            let player = Player::visiting(&damaged);
            assert_eq!(
                (player.session().code().as_str(), player.race().is_some()),
                (SAMPLE, false),
                "{damaged}"
            );
            assert_event!(player, Event::Race(RaceEvent::Damaged(_)));
            assert_has!(player.spoken(), "damaged");
        }
    }
}

#[test]
fn a_ghost_survives_what_chats_do_to_a_link() {
    let link = Player::visiting(SAMPLE).win_at_pace(700).result_link();
    let (head, tail) = link.split_at(link.len() - 20);
    assert!(!link.contains('_'));
    for text in [
        format!("({link})."),
        format!("{link}?utm_source=chat"),
        format!("{head}\r\n {tail}"),
        link.replace('-', "%2D"),
        link.replace("#r2b", "#R2B"),
    ] {
        assert!(Player::visiting(&text).ghost().is_some(), "{text}");
    }
}

#[test]
fn impossible_moves_and_times_are_refused_by_name() {
    let refusal = |link: String| Player::visiting(&link).notice().board.clone();
    let forge = |header: &str, presses: &str| refusal(forged(&format!("{header}{presses}")));
    assert_has!(forge(HEADER, "0 0001010 1 1   0 1 1 1"), "off the board");
    assert_has!(forge(HEADER, "0 010 00110 010   0 1 011 1"), "impossible time");
    assert_has!(forge(&HEADER.replace("0100010", "1100100"), PRESSES), "impossible time");
    assert_has!(forge(&HEADER.replace("0000000", "1100000"), "0 010 00110 1   0 1 011 1"), "impossible time");
    assert_has!(forge(HEADER, &format!("0 1 1 1   0 1 1 {0}1{0}", "0".repeat(30))), "impossible time");
    assert_has!(forge(&HEADER.replace("0000 1 0", "0000 0 0"), PRESSES), "another first cell");
    assert_has!(forge("0000 1 1 0000 1000000", &"0".repeat(60)), "result that it answers");
    assert_has!(forge("0000 1 0 00000000 111111111111111", ""), "too many presses");

    let mut player = Player::visiting(SAMPLE);
    player.open_safe().lose();
    let (mut record, layout) = (player.session().record().clone(), player.game().layout());
    record.presses.push(Press { action: Move::Flag(at(0, 1)), millis: 0 });
    assert_has!(refusal(link::to_result(&record, layout, None)), "after the end");
    record.presses.truncate(1);
    assert_has!(refusal(link::to_result(&record, layout, None)), "neither win nor lose");
}

#[test]
fn the_limit_on_presses_is_exact() {
    let mut player = Player::visiting(SAMPLE);
    player.lose();
    let mut record = player.session().record().clone();
    record
        .presses
        .splice(..0, [Press { action: Move::Flag(CENTRE), millis: 0 }].repeat(link::MAX_PRESSES - 1));
    let read =
        |record: &_| link::parse(&link::to_result(record, player.game().layout(), None)).unwrap().replay;
    assert!(read(&record).unwrap().is_ok());
    record.presses.insert(0, record.presses[0]);
    assert_eq!(read(&record), Some(Err(ReplayError::TooManyPresses)));
}

#[test]
fn the_inputs_that_the_fuzzer_kept_still_pass() {
    let inputs = include_str!("../data/fuzzed-links.txt").lines();
    assert!(inputs.clone().count() > 50);
    for hex in inputs {
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        forge::try_input(&(0..hex.len()).step_by(2).map(byte).collect::<Vec<u8>>());
    }
}
