//! Links to boards whose mines are given: ours, and other programs'.

use fastrand::Rng;
use minesweeper::deal::{self, Board};
use minesweeper::grid::{Level, SetupError};
use minesweeper::link::{self, LinkError};

use crate::forge_table::{self, checked};
use crate::support::*;
use crate::{assert_has, forge};

const CORNERS: [&str; 5] = ["*....", ".....", ".....", ".....", "....*"];

#[test]
fn golden_given_links_give_their_mines_for_ever() {
    let golden = json_lines(include_str!("../data/golden-given.jsonl"));
    assert!(golden.len() >= 5);
    for item in golden {
        let text = item["link"].as_str().unwrap();
        forge::try_input(text.as_bytes());
        forge_table::try_input(text.as_bytes());
        let player = Player::visiting(text);
        let (game, first) = (player.session(), player.session().first().unwrap());
        assert_eq!(game.game().layout().unwrap().to_rows(), rows_in(&item), "{text}");
        assert_eq!(item["first"], serde_json::json!([first.column, first.row]), "{text}");
        assert_eq!(
            item["ghost_millis"].as_u64(),
            player.ghost().map(|ghost| ghost.score().race_millis.into())
        );
        // The address has the same board and results, in the latest version that has a table.
        let [given, kept] = [text, player.address.as_ref().unwrap()].map(|text| link::parse(text).unwrap());
        let totals = |link: &link::Link| link.to_group(link.layout.as_ref()).map(|group| group.totals());
        assert_eq!(kept.layout, given.layout);
        assert!(text.starts_with('b') || totals(&kept) == totals(&given), "{text}");
    }
}

#[test]
fn any_layout_comes_back_from_its_link_and_a_cut_one_is_called_cut() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let (dealt, first) = any_board(&mut random);
        let layout = deal::layout(dealt, first).unwrap();
        let board = Board::given(&layout).unwrap();
        let text = link::to_board_with(board, Some(&layout), Some(first));
        let link = link::parse(&format!("(https://example.org/#{})", text.to_lowercase())).unwrap();
        assert_eq!((link.board, link.layout, link.first), (board, Some(layout), Some(first)));
        let cut = &text[..random.usize(12..text.len())];
        assert_eq!(link::read_chat(&format!("#{cut}... Read more")), Err(LinkError::CutShort), "{cut}");
        assert_eq!(link::parse(&link::to_board(board, Some(first))), Err(LinkError::Mines));
    }
}

#[test]
fn no_changed_character_gives_other_mines() {
    let text = checked("f2g-050502-G0001-00C");
    assert_eq!(link::parse(&text).unwrap().layout, Some(layout_of(&CORNERS)));
    for place in 0..text.len() {
        for digit in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let changed = format!("{}{digit}{}", &text[..place], &text[place + 1..]);
            assert!(changed.eq_ignore_ascii_case(&text) || link::parse(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn mines_that_do_not_fit_the_rest_of_their_link_are_refused() {
    // One mine too few, a mine on the first cell, and a mine past the last cell.
    for text in ["f2g-050503-G0001-00C", "f2g-050502-G0001-000", "f2g-060602-G0000011-00C"] {
        assert_eq!(link::parse(&checked(text)), Err(LinkError::Mines), "{text}");
    }
    assert_eq!(link::parse(&checked("f2g-ZZZZ02-G0001-00C")), Err(LinkError::Setup(SetupError::Width)));
}

#[test]
fn a_bare_board_starts_in_its_largest_opening_or_else_on_its_lowest_number() {
    assert_eq!(layout_of(&["..*....."; 5]).safe_start(), Some(at(4, 0)));
    assert_eq!(layout_of(&[".....*.."; 5]).safe_start(), Some(at(0, 0)));
    assert_eq!(layout_of(&[".*.*.", "*****", ".....", "*.*..", "...*."]).safe_start(), Some(at(4, 3)));
}

#[test]
fn the_code_field_takes_other_programs_board_links() {
    for text in [
        "?b=0505&m=g0001",
        "b=55&m=G0001",
        "Try this (https://example.org/zini/?b=0505&m=g0001).",
        "https://example.org/#/game/board-editor?m=g0001&amp;b=0505&utm_source=chat",
        "https://example.org/?b=0505&m=00001 is wrong, I meant https://example.org/%3Fb%3D0505%26m%3Dg0001",
    ] {
        assert_eq!(Player::new().paste(text).game().layout(), Some(&layout_of(&CORNERS)), "{text}");
    }
    for (number, level) in (1..).zip(Level::ALL) {
        let size = level.setup().size();
        let text = format!("?b={number}&m={:0<digits$}", "0v", digits = size.area().div_ceil(5));
        let layout = link::parse(&text).unwrap().layout.unwrap();
        let mines: Vec<usize> = (0..size.area()).filter(|&index| layout.is_mine(size.cell(index))).collect();
        assert_eq!((layout.size(), mines), (size, vec![5, 6, 7, 8, 9]));
    }
    let wide = link::parse("?b=1005&m=0100000000").unwrap().layout.unwrap();
    assert_eq!(wide.to_rows()[0], ".........*");
}

#[test]
fn another_programs_link_that_gives_no_board_says_why() {
    for (text, cause) in [
        ("?b=0505&m=g000", "damaged: it is cut short"),
        ("?b=0505&m=g00010", "damaged: extra characters"),
        ("?b=0505&m=g000z", "damaged: a character in it is wrong"),
        ("?b=7&m=g0001", "damaged: a character in it is wrong"),
        ("?b=6036&m=g0001", "cannot be played here, as sides run from 5 to 50"),
        ("?b=0505&m=00000", "cannot be played here, as its size takes 1 to 24 mines"),
        ("?b=0505&m=vvvvv", "cannot be played here, as its size takes 1 to 24 mines"),
        ("#f1b-00000002-018N3?b=0505&m=g0001", "its check characters do not match"),
    ] {
        let mut player = Player::under_way();
        let game = player.game().clone();
        assert_has!(player.paste(text).notice().tools, cause);
        assert_eq!(player.game(), &game);
    }
}
