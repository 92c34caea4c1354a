//! Replays written by hand from `docs/links.md`, and what must hold for any text given as a link.
//! The fuzzer in `tests/fuzz` uses this file too.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use minesweeper::app::environment::Environment;
use minesweeper::app::id::Id;
use minesweeper::app::layers::ReviewIntent;
use minesweeper::app::model::Model;
use minesweeper::app::opening::{AddressSource, OpeningIntent};
use minesweeper::app::page::Page;
use minesweeper::app::review::Control;
use minesweeper::app::text;
use minesweeper::app::translation::Translation;
use minesweeper::daily::Day;
use minesweeper::deal::{Code, Kind};
use minesweeper::link;

/// The Beginner board that `support::SAMPLE` names, in the form that carries a replay.
pub const BOARD_PART: &str = "r1b-00000002-018KT";

pub fn checksum(bytes: &[u8]) -> u32 {
    let hash =
        bytes.iter().fold(2_166_136_261_u32, |hash, &byte| (hash ^ byte as u32).wrapping_mul(16_777_619));
    (hash ^ hash >> 24) & 0xff_ffff
}

/// A link with a right length and checksum round any bytes.
pub fn sealed(body: &[u8]) -> String {
    let length = (body.len() as u32).to_be_bytes();
    let checksum = checksum(&[BOARD_PART.as_bytes(), body].concat()).to_be_bytes();
    let text = STANDARD_NO_PAD.encode([&length[1..], &checksum[1..], body].concat());
    format!("{BOARD_PART}-{}z", text.replace('+', "-").replace('/', "."))
}

/// Opens `text` as the page would, and goes through its ghost. Nothing may panic.
pub fn open_and_use(text: &str) {
    let environment = Environment {
        now: 0,
        wall: 0,
        today: Day(0),
        fresh_code: Code::new(1),
        fresh_id: Id(1),
        device: Default::default(),
    };
    let mut page = Page::new(Model::new("https://example.org/".into(), Translation::default(), environment));
    let before = page.view().game.code;
    page.apply(OpeningIntent::Link(text.into(), AddressSource::AddressBar).into(), environment);
    match link::parse(text) {
        Ok(link) if link.board.kind == Kind::Given => {
            assert_eq!(page.model().play.session().layout(), link.layout.as_ref())
        }
        // A custom board that needs no guess waits for the worker.
        Ok(link)
            if link.board.kind == Kind::Ordinary
                || link.first.is_none()
                || link.board.setup.level().is_some() =>
        {
            assert_eq!(page.view().game.code, link::to_plain(&link))
        }
        _ => assert_eq!(page.view().game.code, before),
    }
    page.later_view().race.map(|race| text::race::line(&race.standing));
    page.apply(ReviewIntent::WatchGhostAnyway.into(), environment);
    for control in [Control::Seek(usize::MAX), Control::Back, Control::Save] {
        page.apply(ReviewIntent::Control(control).into(), environment);
        page.view();
    }
}

/// Takes the fuzzer's bytes both as a link's text and as a replay's bits.
pub fn try_input(bytes: &[u8]) {
    open_and_use(&String::from_utf8_lossy(bytes));
    open_and_use(&sealed(bytes));
}
