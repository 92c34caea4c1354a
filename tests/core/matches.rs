//! A match of rematches, with Remember off and each link in a new tab.

use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::Event;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::{RaceEvent, RaceIntent};
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::text::race;
use minesweeper::game::State;
use minesweeper::link;

use crate::friends::*;
use crate::support::*;
use crate::{assert_event, assert_has};

#[test]
fn rematches_whose_replies_cross_give_everyone_the_same_score() {
    let mut ann = racer("Ann", SAMPLE, 500);
    let mut chat = vec![ann.copy(ShareKind::Result)];
    let mut bo = Player::seeded(2).tap_link(&chat[0]);
    chat.push(bo.post("Bo", 800));
    for (anns, bos) in [(500, 800), (900, 300), (900, 300)] {
        chat.push(ann.send(RaceIntent::Rematch).post("Ann", anns));
        chat.push(bo.send(RaceIntent::Rematch).post("Bo", bos));
    }
    assert_eq!(ann.totals(), ["Ann 0"]);
    assert_eq!(bo.totals(), ["Ann 1", "Bo 0"]);
    let crossed = Player::new().tap_link(&chat[7]);
    assert_has!(crossed.spoken(), "Leading so far: Ann, with 1 round. Rounds 2, 3 and 4 wait for Ann.");
    let mut returning = Player::new().tap_link(&chat[3]);
    assert_has!(race::line(&returning.standing()), "Round 2 of 7.");
    assert_eq!(returning.name("Ann").standing().ranking.waiting[0].rounds, [1]);
    let backwards: Vec<_> = chat.iter().rev().cloned().collect();
    assert_eq!(ann.visit(&chat[7]).totals(), ["Bo 2", "Ann 2"]);
    assert_eq!(bo.paste(&chat.join("\n")).totals(), ["Bo 2", "Ann 2"]);
    assert_eq!(Player::new().paste(&backwards.join("\n")).totals(), ["Bo 2", "Ann 2"]);
}

#[test]
fn a_reload_does_not_undo_a_loss_and_the_address_makes_nobody_else_that_player() {
    let mut bo = Player::seeded(2).tap_link(&message("Ann", SAMPLE, 500));
    bo.lose().name("Bo").reload().reload();
    assert_eq!((bo.game().state(), bo.table()), (State::Lost, vec!["Ann".into(), "Bo*".into()]));
    assert!(bo.device().is_empty());

    let cy = Player::seeded(3).tap_link(&bo.address.clone().unwrap());
    assert_eq!((cy.game().state(), cy.table()), (State::Playing, vec!["Ann".into(), "Bo".into()]));

    let text = bo.send(PlayIntent::Clear).win_at_pace(100).copy(ShareKind::Result);
    assert_has!(text, "🥇 Ann: 8.50 s\n💥 Bo (me): lost at");
}

#[test]
fn a_result_with_the_mines_known_gets_no_medal_and_no_round() {
    let mut ann = Player::visiting(SAMPLE);
    let text = ann.lose().copy(ShareKind::Result);
    let again = ann.send(PlayIntent::Clear).win_at_pace(100).copy(ShareKind::Result);
    assert!(!again.contains('🥇'), "{again}");
    assert_eq!(Player::new().paste(&format!("{text}\n{again}")).table().len(), 1);

    let mut bo = Player::visiting(&text);
    bo.send(ReviewIntent::WatchGhostAnyway);
    let text = bo.send(LayerIntent::CloseTop).post("Bo", 100);
    assert!(!text.contains('🥇') && bo.totals().contains(&"Bo 0".into()), "{text}");
}

#[test]
fn a_chat_gives_its_race_though_another_boards_link_ends_it() {
    let chat = [message("Bo", &message("Ann", SAMPLE, 500), 800), Player::under_way().copy(ShareKind::Link)];
    assert_eq!(Player::seeded(5).paste(&chat.join("\n")).table(), ["Ann", "Bo"]);
}

#[test]
fn a_cut_link_is_reported_unless_the_chat_has_it_whole() {
    let ann = message("Ann", SAMPLE, 500);
    let [bo, cy] = [message("Bo", &ann, 800), message("Cy", &ann, 900)];
    for length in [10, 40, 60] {
        let cut = format!("{}…", &bo[..bo.find('#').unwrap() + length]);
        let mut reader = Player::new();
        reader.paste(&[cy.as_str(), &bo, &cut].join("\n"));
        assert_eq!((reader.table().len(), reader.notice().board.contains("damaged")), (3, false));
        // The first characters of Cy's link are those of Bo's.
        if length > 10 {
            let mut reader = Player::new();
            reader.paste(&format!("{cut}\n{cy}"));
            assert_event!(reader, Event::Race(RaceEvent::Damaged(damage)) if damage.cut == 1);
            assert_eq!(reader.table(), ["Ann", "Cy"]);
        }
    }
}

#[test]
fn copy_link_on_a_rematch_keeps_the_match() {
    let mut bo = racer("Bo", &message("Ann", SAMPLE, 500), 800);
    let link = bo.send(RaceIntent::Rematch).copy(ShareKind::Link);
    let friend = Player::new().tap_link(&link);
    assert_eq!((friend.standing().ranking.round, friend.totals()), (1, vec!["Ann 1".into(), "Bo 0".into()]));
}

#[test]
fn rematch_is_offered_once_a_result_is_sent_or_received() {
    let mut ann = racer("Ann", SAMPLE, 500);
    assert!(!ann.view().result.unwrap().offers_rematch);
    let text = ann.copy(ShareKind::Result);
    assert!(ann.view().result.unwrap().offers_rematch);
    assert!(Player::new().tap_link(&text).later_view().race.unwrap().offers_rematch);
}

#[test]
fn the_seventh_round_names_the_winner_and_starts_an_empty_match() {
    let mut ann = racer("Ann", SAMPLE, 500);
    let mut bo = racer("Bo", &ann.copy(ShareKind::Result), 800);
    for _ in 1..7 {
        bo.visit(&ann.send(RaceIntent::Rematch).post("Ann", 500)).post("Bo", 800);
    }
    assert_eq!(bo.totals(), ["Ann 7", "Bo 0"]);
    assert_has!(bo.send(RaceIntent::Rematch).spoken(), "The last match went to Ann.");
    assert_eq!((bo.standing().ranking.round, bo.totals()), (0, vec![]));
}

#[test]
fn the_lead_is_over_the_ghosts_racer_by_name() {
    let mut cy = Player::new().tap_link(&message("Bo", &message("Ann", SAMPLE, 100), 9000));
    let line = race::line(&cy.open_safe().open_safe().standing());
    assert_has!(line, "set by Ann on Beginner. You are ahead of Bo.");
}

#[test]
fn an_old_series_shows_as_a_note_and_enters_no_total() {
    let text = crate::racers::sample_link();
    let mut player = Player::visiting(&text);
    assert_has!(player.spoken(), "Rounds won in the earlier series: Bo 1.");
    assert_eq!(player.totals(), ["Zoë 1", "Ann 0", "Bo 0"]);
    let reply = link::parse(&player.post("Cy", 900)).unwrap();
    assert!(reply.group.unwrap().unwrap().note().is_some());
}
