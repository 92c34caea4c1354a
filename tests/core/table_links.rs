//! Version 2 links.

use fastrand::Rng;
use minesweeper::deal;
use minesweeper::group::{Entry, Group, Nickname, NoteKind};
use minesweeper::link::{self, LinkError, ReplayError, TableError};
use minesweeper::record::{MAX_MILLIS, Score};
use serde_json::{Value, json};

use crate::forge_table::{self, checked};
use crate::racers::{BOARD, FIRST, any_text, loss, marks, sample_link, won_game};

fn golomb(number: usize, order: u32) -> String {
    let shifted = number + (1 << order);
    format!("{}{shifted:b}", "0".repeat((shifted.ilog2() - order) as usize))
}

fn name_bits(name: &str) -> String {
    name.bytes().fold(format!("0{:05b}", name.len()), |bits, byte| format!("{bits}{byte:08b}"))
}

/// A score on the Beginner board of [`forged`], where 71 cells win.
fn score(opened: usize, millis: u32, mark_bits: u8) -> Score {
    Score::new(minesweeper::grid::Level::Beginner.setup(), opened, millis, marks(mark_bits)).unwrap()
}

fn result_bits(id: u32, name: &str, renames: u16, finished: u32, score: Score) -> String {
    let ending = if score.won { "1".into() } else { format!("0{}", golomb(score.opened, 6)) };
    let time = format!("{}{:010b}", golomb(score.race_millis as usize / 1000, 6), score.race_millis % 1000);
    let marks = golomb(json!(score.marks).as_u64().unwrap() as usize, 0);
    format!("{id:032b}{}{}{finished:032b}{ending}{time}{marks}", name_bits(name), golomb(renames.into(), 0))
}

/// A list of results, in which a higher id finished later.
fn list(results: &[(u32, &str, Score)]) -> String {
    let each = results.iter().map(|&(id, name, score)| result_bits(id, name, 0, id, score));
    golomb(results.len(), 0) + &each.collect::<String>()
}

fn group_of(text: &str) -> Group {
    link::parse(text).unwrap().group.unwrap().unwrap()
}

/// The table of a first round with these results.
fn first_round(results: &[(u32, &str, Score)]) -> Group {
    group_of(&forged(&(list(results) + "1 1")))
}

fn rows(group: &Group) -> Vec<(usize, &str)> {
    group.round().ranked().iter().map(|row| (row.place, row.entry.name.as_str())).collect()
}

#[test]
fn any_results_are_read_whole() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..400 {
        let (mut expected, count) = (first_round(&[]), random.usize(..=20));
        let mut bits = golomb(count, 0);
        for _ in 0..count {
            let opened = if random.bool() { 71 } else { random.usize(1..71) };
            let score = score(opened, random.u32(..=MAX_MILLIS) >> random.u32(..32), random.u8(..));
            let (id, text) = (random.u32(..1 << 31), any_text(random));
            let name = &text[..text.floor_char_boundary(24)];
            let mut entry = Entry::new(id.into(), Nickname::new(name), score, 0);
            (entry.finished, entry.renames) = (random.u32(..), random.u16(..));
            bits += &result_bits(id, name, entry.renames, entry.finished, score);
            expected.insert(entry);
        }
        assert_eq!(group_of(&forged(&(bits + "1 1"))), expected);
    }
}

#[test]
fn a_name_is_short_trimmed_and_cannot_disturb_its_line() {
    for (typed, kept) in [
        (" \tAnn\r\n Lee\u{a0}", "Ann Lee"),
        ("\u{202e} a\u{2066}b\u{200f}c\u{61c}\u{2029}\u{85}", "abc"),
        ("a💣💣💣💣💣💣b", "a💣💣💣💣💣"),
        ("12345678901234567890123 5", "12345678901234567890123"),
        ("👩\u{200d}🚀", "👩\u{200d}🚀"),
    ] {
        assert_eq!(rows(&first_round(&[(1, typed, score(71, 9000, 0))])), [(1, kept)]);
    }
}

#[test]
fn ties_share_a_place_and_unnamed_racers_are_different_people() {
    let (win, loss) = (|millis| score(71, millis, 0), |opened| score(opened, 5000, 0));
    let group = first_round(&[
        (1, "", loss(50)),
        (2, "", loss(50)),
        (3, "Cy", win(9010)),
        (4, "Bo", win(9009)),
        (5, "Ann", win(9000)),
        (6, "Di", loss(60)),
    ]);
    assert_eq!(rows(&group), [(1, "Ann"), (1, "Bo"), (3, "Cy"), (4, "Di"), (5, ""), (5, "")]);
}

#[test]
fn of_one_persons_results_the_first_to_finish_counts() {
    let results =
        [(3, "ANN", score(71, 1000, 0)), (1, "Ann", score(9, 5000, 0)), (2, "Bo", score(71, 9000, 0))];
    let group = first_round(&results);
    assert_eq!((rows(&group), group.round().entries().len()), (vec![(1, "Bo"), (2, "Ann")], 3));
}

#[test]
fn a_series_counts_rounds_won_by_name_in_any_case() {
    let win = score(71, 9000, 0);
    let latest = list(&[(2, "STRAUSS", win), (1, "Strauß", win), (3, "", win)]);
    let before = list(&[(4, "ΝΊΚΟΣ", win), (5, "éLODIE", win), (6, "Ann B", win)]);
    let earlier = [("Élodie", 2), ("Νίκος", 1), ("AnnB", 1), ("Too many", 5)];
    let earlier: String = earlier.map(|(name, won)| name_bits(name) + &golomb(won, 0)).concat();
    let group =
        group_of(&forged(&format!("1 {} {latest} {before} {} {earlier}", golomb(6, 0), golomb(4, 0))));
    let note = group.note().unwrap();
    assert_eq!((note.kind, note.basis), (NoteKind::Series, 6));
    assert_eq!(
        json!(note.totals),
        json!([["éLODIE", 3], ["ΝΊΚΟΣ", 2], ["Ann B", 1], ["AnnB", 1], ["Strauß", 1]])
    );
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
fn a_table_written_from_the_specification_is_read() {
    // A win in 12 s and 345 ms, paused; round 4; two rounds with no winner; name 0 won one before.
    let text = one_racer("1 1001100 0101011001 010   00100 1 1   010 1 100 010");
    let group = group_of(&text);
    assert_eq!(group.round().entries(), [Entry::new(5, Nickname::new("A"), score(71, 12_345, 1), 9000)]);
    assert_eq!(json!(group.note().map(|note| (note.basis + 1, &note.totals))), json!([4, [["A", 1]]]));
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
        assert_eq!(link::parse(&text).unwrap().group, Some(Err(TableError::Impossible)), "{fault}");
    }
}

#[test]
fn released_links_give_the_same_tables_and_rematches() {
    let lines = include_str!("../data/golden-tables.jsonl").lines();
    assert!(lines.clone().count() >= 5);
    for line in lines {
        let item: Value = serde_json::from_str(line).unwrap();
        let link = link::parse(item["link"].as_str().unwrap()).unwrap();
        let (first, group) = (link.first.unwrap(), link.group.clone().unwrap().unwrap());
        assert_eq!(link::to_board(link.board, link.first), item["board"]);

        let racers = item["table"]["standings"]["racers"].as_array().unwrap();
        let with_id = |id: &Value| golden_entry(racers.iter().find(|racer| racer["id"] == *id).unwrap());
        assert_eq!(group.entries().count(), racers.len());
        assert!(racers.iter().all(|racer| group.round().entries().contains(&golden_entry(racer))), "{line}");
        let places = item["places"].as_array().unwrap().iter().map(|row| (row[0].clone(), with_id(&row[1])));
        let ranked = group.round().ranked().into_iter().map(|row| (json!(row.place), row.entry.clone()));
        assert_eq!(ranked.collect::<Vec<_>>(), places.collect::<Vec<_>>());

        let round = item["table"]["series"]["round"].as_u64().unwrap();
        let wins = group.note().into_iter().flat_map(|note| &note.totals);
        let wins: Value = wins.map(|(name, rounds)| json!({"name": name, "rounds": rounds})).collect();
        assert_eq!(wins, item["wins"]);
        assert_eq!(group.note().map_or(1, |note| u64::from(note.basis) + 1), round);

        let layout = deal::layout(link.board, first).unwrap();
        let ghost = link.replay.map(|replay| replay.unwrap().check(&layout).unwrap());
        assert_eq!(json!(ghost), item["ghost"][1]);
        assert!(
            ghost.is_none_or(|score| with_id(&item["ghost"][0]).is_same_result(&Entry::from_score(score)))
        );

        let rematch = link::parse(item["rematch"].as_str().unwrap()).unwrap();
        assert_eq!((rematch.board, rematch.first.unwrap()), deal::next_board(link.board, first));
        let next = rematch.group.unwrap().unwrap();
        assert_eq!((next.entries().count(), u64::from(next.note().unwrap().basis)), (0, round));
    }
}

/// A result as the golden file describes it. An id with its top bit set is of a result known only by its score.
fn golden_entry(racer: &Value) -> Entry {
    let number = |field: &str| racer[field].as_u64().unwrap();
    let score = serde_json::from_value(racer["score"].clone()).unwrap();
    let mut entry = match number("id") {
        id if id >> 31 == 0 => Entry::new(id, Nickname::default(), score, 0),
        _ => Entry::from_score(score),
    };
    entry.name = Nickname::new(racer["name"].as_str().unwrap());
    assert_eq!(entry.name.as_str(), racer["name"]);
    (entry.finished, entry.renames) = (number("finished") as u32, number("renames") as u16);
    entry
}

#[test]
fn a_cut_keeps_every_part_before_it() {
    let (table, text) = (group_of(&sample_link()), sample_link());
    let (table_start, ghost_start) = ("r2m-00000007-048XX".len(), text.rfind('-').unwrap());
    for end in table_start..text.len() {
        for after in ["", "... Read more", "…", ").", "\nBo: nice one"] {
            let cut = format!("{}{after}", &text[..end]);
            let link = link::parse(&cut).unwrap();
            let kept = if end < ghost_start { Err(TableError::CutShort) } else { Ok(table.clone()) };
            assert_eq!((link.board, link.group), (BOARD, Some(kept)), "{cut}");
            assert_eq!(link.replay, Some(Err(ReplayError::CutShort)), "{cut}");
        }
    }
}

#[test]
fn a_changed_character_loses_only_its_own_part() {
    let (table, text) = (group_of(&sample_link()), sample_link());
    let (original, ghost_start) = (link::parse(&text).unwrap(), text.rfind('-').unwrap());
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| symbol != '-') {
        let other = if symbol == '7' { '8' } else { '7' };
        let link = link::parse(&format!("{}{other}{}", &text[..at], &text[at + 1..]));
        let parts = link.map(|link| (link.group.unwrap(), link.replay));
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
    let text = forged("1 1 1");
    assert_eq!(link::parse(&text).unwrap().table_error(), None);
    let moved = checked("t2b-00000003-018") + &text[text.rfind('-').unwrap()..];
    assert_eq!(link::parse(&moved).unwrap().group, Some(Err(TableError::Changed)));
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
    let text = sample_link();
    let (record, layout) = won_game(&mut Rng::with_seed(1));
    let mut table = group_of(&text);
    assert_eq!(link::parse(&text).unwrap().to_group(Some(&layout)).as_ref(), Some(&table));

    let old = link::parse(&link::to_result(&record, Some(&layout), Some(loss(33)))).unwrap();
    let (old, score) = (old.to_group(Some(&layout)).unwrap(), record.score(&layout).unwrap());
    assert_eq!(old.span(), Group::new(BOARD, FIRST).span());
    assert_eq!(old.round().entries(), [score, loss(33)].map(Entry::from_score));
    table.merge(&old);
    assert_eq!(rows(&table), [(1, "Zoë"), (2, "Ann"), (3, "Bo"), (4, "")]);
}

#[test]
fn a_table_keeps_the_marks_of_a_later_release() {
    let mut score = score(71, 9000, 0);
    score.marks = marks(1 << 30 | 1 << 8 | 1);
    assert_eq!(first_round(&[(1, "Ann", score)]).round().entries()[0].score, score);
}
