//! Other programs' game ids, sizes and positions, in the code field and in the page's own address.

use minesweeper::grid::{Level, Setup};
use minesweeper::link::{self, LinkError};

use crate::assert_has;
use crate::support::*;

const MASKED: &str = "9x9:3,8,mb3214227634531245fe40";

fn mines_of(text: &str) -> Vec<usize> {
    let layout = link::parse(text).unwrap().layout.unwrap();
    (0..layout.size().area()).filter(|&index| layout.is_mine(layout.size().cell(index))).collect()
}

#[test]
fn tathams_ids_open_from_their_first_cell() {
    assert_eq!((mines_of(MASKED).len(), &mines_of(MASKED)[..3]), (10, &[1, 4, 8][..]));
    let address = "https://example.org/puzzles/js/mines.html#";
    let encoded = MASKED.replace(':', "%3A").replace(',', "%2C");
    for text in [
        MASKED.into(),
        format!("Try ({address}{MASKED})."),
        format!("{address}{encoded}"),
        MASKED.replace(':', "n10:"),
    ] {
        let mut player = Player::new();
        assert_eq!(player.paste(&text).session().first(), Some(at(3, 8)), "{text}");
        assert_eq!(mines_of(player.address.as_ref().unwrap()), mines_of(MASKED));
    }
}

/// Debian's `sgt-mines --generate` made these, with the mine counts given here.
#[test]
fn masked_ids_of_any_size_have_their_mines() {
    let expert = "30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7dbabc40d4a2da3c70a396305960";
    let intermediate = "16x16:14,15,md753d3ca16003066ae626a746ce4ff514239e2444637b4e349c88f1151c48b83";
    for (id, mines) in [("7x11:4,10,ma62a7d3590a61b68bc78", 12), (intermediate, 40), (expert, 99)] {
        assert_eq!(mines_of(id).len(), mines);
    }
}

#[test]
fn an_id_may_lack_its_mask_and_its_first_cell() {
    for id in ["5x5:2,2,u8000008", "5x5:2,2,8000008", "5x5:u8000008", "5x5:8000008"] {
        assert_eq!(mines_of(id), [0, 24], "{id}");
    }
}

#[test]
fn a_damaged_id_says_how() {
    for (id, error) in [
        (&MASKED[..20], LinkError::CutShort),
        (&MASKED[..7], LinkError::CutShort),
        (&format!("{MASKED}0"), LinkError::ExtraCharacters),
        (&MASKED.replace('f', "z"), LinkError::WrongCharacter),
        (&MASKED.replace("3,8", "3,9"), LinkError::FirstCell),
        (&MASKED.replace("mb", "mc"), LinkError::Mines),
        (&MASKED.replace(':', "n11:"), LinkError::Mines),
        ("5x5:0,0,u8000008", LinkError::Mines),
    ] {
        assert_eq!(link::parse(id), Err(error), "{id}");
    }
}

#[test]
fn a_size_alone_deals_that_size() {
    let address = "https://example.org/JSMinesweeper/index.html?board=30x16x99";
    for text in [address, "30x16x99", "mines.html#30x16n99"] {
        assert_eq!(Player::under_way().paste(text).board().setup, Level::Expert.setup(), "{text}");
    }
    assert_eq!(Player::new().paste("?board=7x6x5").board().setup, Setup::new(7, 6, 5).unwrap());
    assert_eq!(Player::new().paste("?board=30x16x99&b=0505&m=g0001").board().setup.mines(), 2);
}

#[test]
fn what_is_sound_but_foreign_is_named_and_never_called_damaged() {
    for (text, name) in [
        ("9x9n10#12345", "seed of Tatham’s Mines"),
        ("https://example.org/mines.html#9x9n10%2312345", "seed of Tatham’s Mines"),
        ("9x9:r10,u,8cb2237d0679ca88db64", "seed of Tatham’s Mines"),
        ("5x5x2\nHH100\nH2100\n11000\n00011\n0001F", "a position"),
        ("..100 .2100 11000 00011 0001*", "a position"),
        ("##F1# #21## 11###", "a position"),
        ("index.html?board=9x9x10&analysis=0909000aHHab", "a position"),
        ("RawVF_Version: Rev6 Program: Arbiter", "RAWVF replay"),
        ("?board=100x100x2000", "sides run from 5 to 50"),
        ("4x4:0,0,u0001", "sides run from 5 to 50"),
    ] {
        let mut player = Player::under_way();
        let (game, said) = (player.game().clone(), player.paste(text).notice().tools);
        assert_has!(said, name);
        assert!(!said.contains("damaged") && player.game() == &game, "{text}");
    }
}

#[test]
fn the_pages_own_address_takes_them_too_once_the_later_part_has_come() {
    for (address, mines) in [("?b=0505&m=g0h21", 5), ("?board=16x16x40", 40), (&format!("#{MASKED}"), 10)] {
        let mut player = Player::new().tab_at(Some(address)).opened_in_part();
        assert_has!(player.notice().board, "Loading your game");
        assert_eq!(player.receive_later_part().board().setup.mines(), mines);
        let layout = player.game().layout().cloned();
        assert_eq!(layout.is_some(), !address.contains("board="));
        assert_eq!(player.reload().game().layout(), layout.as_ref());
    }
    assert_has!(Player::visiting("#9x9n10#12345").notice().board, "seed");
    assert!(!["?b=5", "?utm_source=chat", "?keyboard=1", "#42"].into_iter().any(link::looks_foreign));
}

#[test]
fn a_chat_of_near_misses_is_read_to_its_end() {
    for piece in ["1x1", "9x9.", "9x9:", "b=&"] {
        assert!(link::read_chat(&piece.repeat(link::MAX_CHAT_BYTES / 4)).is_err());
    }
}

#[test]
fn any_change_to_another_programs_text_gives_a_board_or_a_message() {
    let texts = ["9x9:3,8,mb3214227634531245fe40", "9x9n10#12345", "?board=30x16x99", "?b=0505&m=g0h21"];
    let parts =
        ["", "0", "9", "99999999999999999999", "x", "n", "m", "u", ",", ":", "#", "%", "%2C", "é", "\n"];
    let (mut random, mut boards) = (fastrand::Rng::with_seed(26), 0);
    for round in 0..20_000 {
        let mut pieces: Vec<&str> = texts[round % texts.len()].split_inclusive(|_| true).collect();
        for _ in 0..random.usize(1..4) {
            let place = random.usize(..pieces.len());
            pieces[place] = parts[random.usize(..parts.len())];
        }
        let text = pieces.concat();
        _ = link::read_chat(&text);
        match link::parse(&text) {
            Ok(found) => {
                assert_eq!(link::parse(&link::to_plain(&found)).unwrap().board, found.board, "{text}");
                boards += 1;
            }
            Err(error) => assert!(!error.to_string().is_empty(), "{text}"),
        }
    }
    assert!(boards > 100, "{boards}");
}
