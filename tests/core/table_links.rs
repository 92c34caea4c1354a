//! Version 2 links.

use fastrand::Rng;
use minesweeper::deal;
use minesweeper::link::{self, Ghost, LinkError, ReplayError, TableError};
use minesweeper::record::{MAX_MILLIS, Score};
use minesweeper::standings::{Name, Racer, RacerId, Table, next_board};
use serde_json::{Value, json};

use crate::forge_table::{self, checked};
use crate::racers::*;

fn wild_racer(random: &mut Rng) -> Racer {
    let opened = if random.bool() { SETUP.safe_cells() } else { random.usize(1..SETUP.safe_cells()) };
    let millis = random.u32(..=MAX_MILLIS) >> random.u32(..32);
    let score = Score::new(SETUP, opened, millis, marks(random.u8(..))).unwrap();
    let mut racer = Racer::new(id(random.u64(..)), Name::new(&any_text(random)), score, 0);
    (racer.finished, racer.renames) = (random.u32(..), random.u16(..));
    racer
}

#[test]
fn any_table_survives_the_round_trip_in_letters_digits_and_hyphens() {
    let random = &mut Rng::with_seed(1);
    let (mut record, layout) = won_game(random);
    for round in 0..400 {
        let table = any_table(random, round % 17, if round % 3 == 0 { any_racer } else { wild_racer });
        record.marks = marks(random.u8(..));
        let ghost =
            random.bool().then(|| Ghost { racer: id(random.u64(..)), record: &record, layout: &layout });
        let text = link::to_table(BOARD, FIRST, &table, ghost);
        assert!(
            text.split('-').all(|part| !part.is_empty() && part.bytes().all(|it| it.is_ascii_alphanumeric()))
        );

        let link = link::parse(&text).unwrap();
        assert_eq!((link.board, link.first, link.table), (BOARD, Some(FIRST), Some(Ok(table))));
        assert_eq!(link.ghost_id, ghost.map(|ghost| ghost.racer));
        let score = link.replay.map(|replay| replay.unwrap().check(&layout).unwrap());
        assert_eq!(score, ghost.and(record.score(&layout)));
    }
}

/// A table's bits, from text in which spaces mean nothing.
fn forged(bits: &str) -> String {
    let bits: Vec<u8> = bits.bytes().filter(|&bit| bit != b' ').map(|bit| bit - b'0').collect();
    let byte = |bits: &[u8]| (0..8).fold(0, |byte, place| byte << 1 | bits.get(place).unwrap_or(&0));
    forge_table::sealed(&bits.chunks(8).map(byte).collect::<Vec<u8>>(), None)
}

/// One racer with id 5, called "A", never renamed, who finished at second 9, followed by `rest`.
fn one_racer(rest: &str) -> String {
    forged(&format!("010 {:032b} 0 00001 01000001 1 {:032b} {rest}", 5, 9))
}

#[test]
fn a_table_written_from_the_specification_is_the_one_that_the_library_writes() {
    // A win in 12 s and 345 ms, paused; round 4; two rounds with no winner; name 0 won one before.
    let text = one_racer("1 1001100 0101011001 010   00100 1 1   010 1 100 010");
    let link = link::parse(&text).unwrap();
    let table = link.table.unwrap().unwrap();
    let score = Score::new(link.board.setup, 71, 12_345, marks(1)).unwrap();
    assert_eq!(table.standings.racers(), [Racer::new(id(5), Name::new("A"), score, 9000)]);
    assert_eq!(json!((table.series.round(), table.series.wins())), json!([4, [{"name": "A", "rounds": 1}]]));
    assert_eq!(link::to_table(link.board, link.first.unwrap(), &table, None), text);
}

#[test]
fn an_impossible_table_is_refused() {
    for (text, fault) in [
        (one_racer("0 1000000 1000000 0000000000 1 1 1"), "no cell opened"),
        (one_racer("0 010000111 1000000 0000000000 1 1 1"), "a loss with every cell opened"),
        (one_racer("1 1000000 1111101000 1 1 1"), "1,000 ms past a second"),
        (one_racer("1 1000000 0000000000 1   00100 1 1   010 1 101 010"), "a name that was never spelt"),
        (forged("000010110"), "21 racers"),
    ] {
        assert_eq!(link::parse(&text).unwrap().table, Some(Err(TableError::Impossible)), "{fault}");
    }
}

#[test]
fn released_links_give_the_same_tables_and_rematches() {
    let lines = include_str!("../data/golden-tables.jsonl").lines();
    assert!(lines.clone().count() >= 5);
    for line in lines {
        let item: Value = serde_json::from_str(line).unwrap();
        assert_eq!(describe(item["link"].as_str().unwrap()), item);
    }
}

fn describe(text: &str) -> Value {
    let link = link::parse(text).unwrap();
    let (first, table) = (link.first.unwrap(), link.table.unwrap().unwrap());
    let layout = deal::layout(link.board, first).unwrap();
    let (next, next_first) = next_board(link.board, first);
    json!({
        "link": text,
        "board": link::to_board(link.board, link.first),
        "table": table,
        "places": table.standings.ranked().iter().map(|row| (row.place, row.racer.id)).collect::<Vec<_>>(),
        "wins": table.series.wins(),
        "ghost": link.replay.map(|replay| (link.ghost_id, replay.unwrap().check(&layout).unwrap())),
        "rematch": link::to_table(next, next_first, &table.next_round(), None),
    })
}

#[test]
fn a_cut_keeps_every_part_before_it() {
    let (table, text) = sample_link();
    let (table_start, ghost_start) = ("r2m-00000007-048XX".len(), text.rfind('-').unwrap());
    for end in table_start..text.len() {
        for after in ["", "... Read more", "…", ").", "\nBo: nice one"] {
            let cut = format!("{}{after}", &text[..end]);
            let link = link::parse(&cut).unwrap();
            let kept = if end < ghost_start { Err(TableError::CutShort) } else { Ok(table.clone()) };
            assert_eq!((link.board, link.table), (BOARD, Some(kept)), "{cut}");
            assert_eq!((link.replay, link.ghost_id), (Some(Err(ReplayError::CutShort)), None), "{cut}");
        }
    }
}

#[test]
fn a_changed_character_loses_only_its_own_part() {
    let (table, text) = sample_link();
    let (original, ghost_start) = (link::parse(&text).unwrap(), text.rfind('-').unwrap());
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| symbol != '-') {
        let other = if symbol == '7' { '8' } else { '7' };
        let link = link::parse(&format!("{}{other}{}", &text[..at], &text[at + 1..]));
        let parts = link.map(|link| (link.table.unwrap(), link.replay));
        if at < "r2m-00000007-048XX".len() {
            assert!(parts.is_err());
        } else if at < ghost_start {
            assert_eq!(parts, Ok((Err(TableError::Changed), original.replay.clone())));
        } else {
            assert_eq!(parts, Ok((Ok(table.clone()), Some(Err(ReplayError::Changed)))));
        }
    }
}

#[test]
fn a_table_fits_no_other_board() {
    let text = link::to_table(BOARD, FIRST, &Table::default(), None);
    let moved = checked("t2m-00000008-048") + &text[text.rfind('-').unwrap()..];
    assert_eq!(link::parse(&moved).unwrap().table, Some(Err(TableError::Changed)));
}

#[test]
fn the_forms_kept_for_later_are_called_newer() {
    for text in ["t2h-050502-G0001-00C", "k2g-050502-G0001-00C", "f2m-00000007-048"] {
        assert_eq!(link::parse(&checked(text)), Err(LinkError::Newer(2)));
    }
    assert_eq!(link::parse("r4m-anything"), Err(LinkError::Newer(4)));
}

#[test]
fn links_of_both_versions_give_their_results() {
    let (table, text) = sample_link();
    let (record, layout) = won_game(&mut Rng::with_seed(1));
    assert_eq!(link::parse(&text).unwrap().results(&layout), table);

    let old = link::parse(&link::to_result(&record, Some(&layout), Some(loss(33)))).unwrap().results(&layout);
    let score = record.score(&layout).unwrap();
    assert_eq!(old, table_of([score, loss(33)].map(Racer::from_score)));
    let both = merged(&old, &table).standings;
    assert_eq!((both.ranked().len(), both.get(RacerId::of_score(score)).unwrap().id), (4, id(1)));
}

/// `count` racers with 24-byte names, after 12 rounds that `tied` racers at a time won.
fn long_table(count: u64, tied: u64, winners_race: bool) -> Table {
    let named = |game, millis| racer(game, &format!("{game:024}"), win(millis));
    let mut table = Table::default();
    for round in 0..12 {
        let games = (0..tied).map(|tie| round * tied + tie);
        let games = games.map(|game| if winners_race { game % count } else { 100 + game });
        table = merged(&table, &table_of(games.map(|game| named(game, 90_000)))).next_round();
    }
    merged(&table, &table_of((0..count).map(|game| named(game, 60_000 + 9000 * game as u32))))
}

#[test]
fn links_stay_short_enough_for_a_chat() {
    let random = &mut Rng::with_seed(2);
    let with_ghost = (0..20).map(|_| {
        let (record, layout) = won_game(random);
        let ghost = Ghost { racer: id(1), record: &record, layout: &layout };
        link::to_table(BOARD, FIRST, &long_table(8, 1, true), Some(ghost)).len()
    });
    let length = |table| link::to_table(BOARD, FIRST, &table, None).len();
    for (what, length, most) in [
        ("eight and a ghost", with_ghost.max().unwrap(), 950),
        ("twenty", length(long_table(20, 1, true)), 1200),
        ("twenty, and other winners", length(long_table(20, 1, false)), 1550),
        ("twenty, and other winners in ties", length(long_table(20, 3, false)), 1750),
    ] {
        println!("{what}: {length} characters");
        assert!(length <= most, "{what}: {length} characters");
    }
}
