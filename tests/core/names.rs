//! Who is who in a race.

use minesweeper::app::layers::Dialog;
use minesweeper::app::model::Event;
use minesweeper::app::race::{RaceEvent, RaceIntent};
use minesweeper::app::sharing::{ShareKind, SharingIntent};

use crate::friends::*;
use crate::support::*;
use crate::{assert_event, assert_has};

fn free_names(player: &Player) -> Vec<String> {
    player.standing().ranking.free_names.iter().map(ToString::to_string).collect()
}

#[test]
fn long_names_in_any_script_stay_whole_and_apart() {
    let names = ["Константинова Анна", "Константинова Вера", &"語".repeat(24)];
    let text =
        names.iter().zip(5..).fold(SAMPLE.into(), |link: String, (name, pace)| message(name, &link, pace));
    assert_eq!(Player::new().tap_link(&text).table(), names);
}

#[test]
fn a_name_with_a_result_here_is_asked_about_and_loses_nothing() {
    let mut player = Player::new().tap_link(&message("P1", SAMPLE, 800));
    assert_event!(player.win_at_pace(500).name("P1"), Event::Race(RaceEvent::NameTaken(_)));
    assert_eq!(player.table().len(), 2);
    assert_eq!(player.copy(ShareKind::Result), "");
    assert_eq!(player.dialog(), Some(Dialog::Name { is_copied: true }));
    assert_eq!(Player::seeded(3).tap_link(&player.copy(ShareKind::Result)).table(), ["P1 2", "P1"]);
}

#[test]
fn the_groups_other_names_are_offered_and_asked_for_before_sending() {
    let mut bo = racer("Bo", &message("Ann", SAMPLE, 500), 800);
    let mut ann = Player::new().tap_link(&bo.send(RaceIntent::Rematch).post("Bo", 800));
    assert_eq!(free_names(ann.win_at_pace(400)), ["Ann"]);
    assert_eq!(ann.send(SharingIntent::Share).dialog(), Some(Dialog::Name { is_copied: false }));
    ann.name("Ann").send(SharingIntent::Share);
    assert_has!(ann.clipboard, "Leading the match: Ann, with 2 rounds.");
    assert_eq!((ann.dialog(), free_names(&ann)), (None, vec![]));
}

#[test]
fn a_made_up_name_is_one_person_in_every_round() {
    let mut ann = Player::visiting(SAMPLE);
    let mut bo = racer("Bo", &ann.win_at_pace(100).copy(ShareKind::Result), 800);
    let name = ann.model().settings.name().to_string();
    let text = ann.send(RaceIntent::Rematch).win_at_pace(100).copy(ShareKind::Result);
    bo.visit(&text).win_at_pace(800);
    assert_eq!(bo.totals(), [format!("{name} 2"), "Bo 0".into()]);
}

#[test]
fn a_rename_changes_only_this_tabs_result() {
    let mut ann = Player::remembering(1);
    let mut bo = racer("Bo", &ann.visit(SAMPLE).post("Ann", 500), 800);
    let mut tab = ann.tap_link(&bo.send(RaceIntent::Rematch).post("Bo", 800));
    assert_eq!(tab.win_at_pace(100).totals(), ["Ann 2", "Bo 0"]);
    assert_eq!(tab.name("Cy").totals(), ["Cy 1", "Ann 1", "Bo 0"]);
}

#[test]
fn a_name_cannot_mention_or_format_anything_in_a_chat() {
    for name in ["@everyone", "<@123>", "**a** _b_ ~c~ `d`", "||e|| #f", "[g](h.io)", "a.com/x :fire:"] {
        let text = message("Bo", &message(name, SAMPLE, 500), 800);
        let row = text.lines().nth(1).unwrap().strip_suffix(": 8.50 s").unwrap();
        assert!(!row.contains(|symbol: char| symbol.is_ascii_punctuation()), "{row}");
        assert_eq!(Player::new().tap_link(&text).table()[0], name);
    }
}

#[test]
fn the_message_has_the_result_that_counts_once_a_name_is_claimed() {
    let mut bo = Player::new().tap_link(&Player::visiting(SAMPLE).lose().name("Bo").copy(ShareKind::Result));
    let text = bo.wait(5000).win_at_pace(100).name("Bo").send(RaceIntent::ClaimName).copy(ShareKind::Result);
    assert_has!(text, "1 racer so far.\n💥 Bo (me): lost at 67%\nCan you");
}

#[test]
fn a_leader_with_no_name_yet_is_you() {
    let mut bo = racer("Bo", &message("Ann", SAMPLE, 500), 800);
    let mut cy = Player::new().tap_link(&bo.send(RaceIntent::Rematch).post("Bo", 800));
    assert_has!(cy.win_at_pace(100).spoken(), "Leading so far: You, Ann, with 1 round.");
}
