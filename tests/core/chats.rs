//! Links among other words.

use std::time::Instant;

use fastrand::Rng;
use minesweeper::link::{self, LinkError, MAX_CHAT_BYTES, ReplayError, TableError};

use crate::forge_table;
use crate::racers::*;

const CODE: &str = "f1b-00000002-018N2";
const OLD_RESULT: &str = "r1b-00000002-018KT-AAAOs.4eDBDgAAXPkKAREA4i40Az";

#[test]
fn a_chat_gives_every_link_in_order() {
    let result = sample_link();
    let (head, tail) = result.split_at(70);
    let cut = &result[..60];
    let chat = format!(
        "[25/12, 9:41] Ann: I am #1, 100% sure\nhttps://example.org/#{result}\nBo: try {CODE}, or ({OLD_RESULT}).\n\
         Cy: f1b-00000002-018N3 b2b-sales {cut} https%3A%2F%2Fexample.org%2F%23{result}?utm=1\n{head}\r\n {tail}"
    );
    // The cut link is left out only where the chat has a whole copy of it.
    let expected = [&result, CODE, OLD_RESULT, &result, &result].map(|text| link::parse(text).unwrap());
    assert_eq!(link::read_chat(&chat).unwrap().links, expected);
    let expected = [CODE, cut, OLD_RESULT].map(|text| link::parse(text).unwrap());
    assert_eq!(link::read_chat(&format!("{CODE} {cut} {OLD_RESULT}")).unwrap().links, expected);
}

#[test]
fn a_code_with_words_round_it_loads_and_an_address_comes_first() {
    let result = sample_link();
    for text in [format!("try {CODE}"), format!("Code:{CODE} is #1"), format!("见{CODE}吧")] {
        assert_eq!(link::parse(&text).unwrap(), link::parse(CODE).unwrap());
    }
    assert_eq!(link::parse(&format!("{CODE} https://example.org/#{result}")), link::parse(&result));
}

#[test]
fn a_cut_link_with_words_after_it_is_called_cut() {
    for after in ["... Read more", "…", " Read more"] {
        for end in 4..CODE.len() {
            for before in ["https://example.org/#", "try "] {
                let text = format!("{before}{}{after}", &CODE[..end]);
                let errors = (link::parse(&text).err(), link::read_chat(&text).err());
                assert_eq!(errors, (Some(LinkError::CutShort), Some(LinkError::CutShort)), "{text}");
            }
        }
        for end in CODE.len()..OLD_RESULT.len() - 1 {
            let text = format!("{}{after}", &OLD_RESULT[..end]);
            assert_eq!(link::parse(&text).unwrap().replay, Some(Err(ReplayError::CutShort)), "{text}");
        }
    }
}

#[test]
fn a_result_in_one_letter_case_is_called_changed() {
    for change in [str::to_lowercase, str::to_uppercase] {
        assert_eq!(link::parse(&change(OLD_RESULT)).unwrap().replay, Some(Err(ReplayError::Changed)));
        let link = link::parse(&change(&sample_link())).unwrap();
        assert_eq!((link.board, link.group), (BOARD, Some(Err(TableError::Changed))));
        assert_eq!(link.replay, Some(Err(ReplayError::Changed)));
    }
}

#[test]
fn ordinary_words_are_no_link_from_a_newer_release() {
    for text in [
        "12345",
        "r2d2",
        "2026-12-25",
        "https://example.org/#42",
        "Hi there",
        "",
        "<b>hello</b>",
        "flex",
        "https://example.org/game/31#t3_abc",
        "https://example.org/#first-board",
    ] {
        assert_eq!(link::parse(text), Err(LinkError::NotABoard), "{text}");
        assert_eq!(link::read_chat(text), Err(LinkError::NotABoard), "{text}");
    }
    assert_eq!(link::read_chat("our b2b-sales, a p2p-network"), Err(LinkError::NotABoard));
}

#[test]
fn a_chat_with_no_sound_link_gives_its_most_telling_error() {
    for (chat, error) in [
        ("#1 again! f1b-00000002-018N3 #winning", LinkError::Check),
        ("https://example.org/#f1b-00000002-018N3 or f1b-000", LinkError::Check),
        ("https://example.org/#r4b-0000 https://example.org/#f1b-000", LinkError::Newer(4)),
        ("try r4b-00000002-018N3", LinkError::Newer(4)),
    ] {
        assert_eq!(link::read_chat(chat), Err(error), "{chat}");
    }
    assert_eq!(link::read_chat(&" ".repeat(MAX_CHAT_BYTES + 1)), Err(LinkError::ChatTooLong));
}

#[test]
fn a_megabyte_of_anything_is_read_quickly() {
    let endless_table = format!("{}{}", &sample_link()[..18], forge_table::checked("-ZZZZ"));
    let spaced = format!("f1b-{}", " ".repeat(50_000));
    let sound = sample_link() + "\n";
    for piece in
        ["#", "a ", "f1b-", "b2b-", "%25", "r1b-00000002-018KT-D-AAAAAA-", &endless_table, &spaced, &sound]
    {
        let chat = piece.repeat(MAX_CHAT_BYTES / piece.len());
        let start = Instant::now();
        assert_eq!(link::read_chat(&chat).is_ok(), piece.starts_with('r'), "{piece}");
        // Quadratic work on this much text takes minutes.
        assert!(start.elapsed().as_secs() < 10, "{piece}");
    }
}

#[test]
fn what_the_fuzzer_checks_holds_for_mangled_links() {
    let random = &mut Rng::with_seed(1);
    let group = crate::friends::message("Ann", CODE, 500);
    let chat = format!("try {CODE} #{} {OLD_RESULT} {group}", sample_link()).into_bytes();
    for _ in 0..500 {
        let mut bytes = chat.clone();
        for _ in 0..random.usize(..6) {
            bytes[random.usize(..chat.len())] = random.u8(..);
        }
        forge_table::try_input(&bytes[random.usize(..40)..]);
    }
}

#[test]
fn a_link_that_a_mail_has_wrapped_and_quoted_gives_the_same_board_and_table() {
    let address = format!("https://example.org/#{}", sample_link());
    for (quote, width) in [("> ", 30), (">> ", 45), ("> > ", 72), (">", 60)] {
        let line = |part| format!("{quote}{}\r\n", str::from_utf8(part).unwrap());
        let mail: String = address.as_bytes().chunks(width).map(line).collect();
        assert_eq!(link::read_chat(&format!("Ann wrote:\r\n{mail}")), link::read_chat(&address));
        assert_eq!(link::parse(&mail), link::parse(&address));
    }
}
