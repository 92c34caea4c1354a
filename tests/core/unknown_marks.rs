//! Every reader keeps the marks that only a later release knows.

use fastrand::Rng;
use minesweeper::group::Group;
use minesweeper::link::{self, Link};
use minesweeper::record::{Mark, Score};
use serde_json::json;

use crate::racers::*;
use crate::support::Player;

/// "Paused", and two marks that have no meaning yet.
const LATER: u32 = 1 | 1 << 8 | 1 << 30;

fn table_with(bits: u32) -> Group {
    let mut group = Group::new(BOARD, FIRST);
    group.insert(entry(1, "Ann", Score::new(SETUP, 9, 5000, marks(bits)).unwrap()));
    group
}

#[test]
fn they_survive_a_link_and_a_merge() {
    let text = link::to_group(&Link::new(BOARD, Some(FIRST)), &table_with(LATER), None);
    let mut group = link::parse(&text).unwrap().group.unwrap().unwrap();
    assert_eq!(group, table_with(LATER));
    assert_eq!(group.round().entries()[0].score.marks.iter().collect::<Vec<_>>(), [Mark::Paused]);
    group.merge(&table_with(1 << 9));
    assert_eq!(group, table_with(LATER | 1 << 9));
}

#[test]
fn a_ghost_keeps_the_eight_that_it_has_room_for_and_its_result_keeps_them_all() {
    let (mut record, layout) = won_game(&mut Rng::with_seed(1));
    record.marks = marks(LATER | 0xff);
    let mut group = Group::new(BOARD, FIRST);
    group.insert(entry(1, "Ann", record.score(&layout).unwrap()));
    let text = link::to_group(&Link::new(BOARD, Some(FIRST)), &group, Some((&record, &layout)));
    let link = link::parse(&text).unwrap();
    assert_eq!(link.to_group(Some(&layout)), Some(group));
    assert_eq!(link.replay.unwrap().unwrap().record.marks, marks(0xff));
}

#[test]
fn a_stored_score_keeps_them_and_is_still_checked() {
    let stored = |opened: usize| json!({"won": false, "opened": opened, "race_millis": 5000, "marks": LATER});
    let read = |opened| serde_json::from_value::<Score>(stored(opened));
    assert_eq!(json!(read(9).unwrap()), stored(9));
    assert!(read(0).is_err() && read(2500).is_err());
}

#[test]
fn they_survive_an_import_a_reload_and_an_export() {
    let file = Player::remembering(1).win_in(1500).export();
    let marked = |bits| format!("\"marks\":{bits}");
    let mut player = Player::remembering(2);
    player.import(&file.replace("\"marks\": ", "\"marks\":").replace(&marked(0), &marked(LATER)));
    assert!(player.reload().export().replace(' ', "").contains(&marked(LATER)));
}
