//! A group's race, as its players meet it.

use minesweeper::app::layers::{Dialog, Tab};
use minesweeper::app::model::Event;
use minesweeper::app::opening::{OpeningEvent, OpeningIntent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{LONGEST_MESSAGE, ShareKind};
use minesweeper::app::text::{race, words};
use minesweeper::deal::Kind;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;
use minesweeper::group::Nickname;

use crate::friends::*;
use crate::support::*;
use crate::{assert_event, assert_has};

#[test]
fn a_link_carries_everyone_before_and_shows_no_mine() {
    let ann = message("Ann", SAMPLE, 1000);
    let cy = Player::visiting(&message("Bo", &ann, 800));
    assert_eq!(cy.table(), ["Bo", "Ann"]);
    assert_has!(
        cy.spoken(),
        "Beat 13.60 s, set by Bo on Beginner. Standings. 1, Bo, 13.60 s. 2, Ann, 17.00 s."
    );
    assert!(cy.game().faces().iter().all(|face| matches!(face, Face::Hidden | Face::Open(_))));
}

#[test]
fn the_message_has_the_top_three_the_senders_place_and_the_link_last() {
    let three = [("Ann", 100), ("Bo", 200), ("Cy", 300)];
    let link = three.iter().fold(SAMPLE.to_string(), |link, &(name, pace)| message(name, &link, pace));
    let text = message("Di", &link, 400);
    let lines: Vec<_> = text.lines().collect();
    let words = [
        "💣 Minesweeper, Beginner: 4 racers so far.",
        "🥇 Ann: 1.70 s",
        "🥈 Bo: 3.40 s",
        "🥉 Cy: 5.10 s",
        "(4) Di (me): 6.80 s",
        "Can you beat me? Here is the same board:",
    ];
    assert_eq!(lines[..6], words);
    assert!(lines.len() == 7 && lines[6].starts_with("https://example.org/mines/#"));
}

#[test]
fn branches_are_added_in_any_order_and_leave_the_game_on_the_board() {
    let ann = message("Ann", SAMPLE, 1000);
    let [bo, cy] = [message("Bo", &ann, 800), message("Cy", &ann, 1200)];
    for links in [[&bo, &cy, &ann, &bo], [&ann, &cy, &cy, &bo]] {
        let mut di = Player::visiting(links[0]);
        let cells = di.open_safe().model().cells();
        links.iter().for_each(|link| _ = di.visit(link).send(RaceIntent::AddTable(0)));
        assert_eq!(di.table(), ["Bo", "Ann", "Cy"]);
        assert_eq!((di.model().cells(), di.marks()), (cells, vec![]));
    }
}

#[test]
fn a_chat_gives_its_last_board_with_every_branch_and_says_so() {
    let ann = message("Ann", SAMPLE, 1000);
    let other = Player::under_way().open_safe().lose().copy(ShareKind::Result);
    let chat = [other, message("Bo", &ann, 800), "nice!".into(), message("Cy", &ann, 1200)].join("\n");
    let mut di = Player::new();
    assert_event!(di.paste(&chat), Event::Opening(OpeningEvent::TookLastBoard));
    assert_eq!(di.table(), ["Bo", "Ann", "Cy"]);
}

#[test]
fn the_table_survives_a_reload_in_the_address_or_in_the_journal() {
    let ann = message("Ann", SAMPLE, 1000);
    let [bo, cy] = [message("Bo", &ann, 800), message("Cy", &ann, 1200)];
    assert_eq!(
        Player::visiting(&bo).visit(&cy).send(RaceIntent::AddTable(0)).reload().table(),
        ["Bo", "Ann", "Cy"]
    );
    let mut di = Player::remembering(4);
    di.visit(&bo).win_at_pace(900).name("Di").visit(&cy).begin().begin().reload();
    assert_eq!(
        (di.visit(&ann).table(), di.offers()),
        (vec!["Di*".into(), "Ann".into()], vec!["Cy".into(), "Bo".into()])
    );
}

#[test]
fn who_has_played_sees_their_place_at_once_and_sends_their_real_result() {
    let mut ann = Player::remembering(1);
    let bo = message("Bo", &ann.visit(SAMPLE).win_at_pace(500).name("Ann").result_link(), 800);
    ann.begin().begin();
    let mut tab = ann.tab_at(Some(&bo)).opened(None);
    for player in [&mut tab, ann.visit(&bo)] {
        assert_eq!((player.table(), player.game().state()), (vec!["Ann*".into(), "Bo".into()], State::Won));
        assert_has!(player.copy(ShareKind::Result), "🥇 Ann (me): 8.50 s\n");
    }
}

#[test]
fn a_stranger_finds_their_place_by_name() {
    let bo = message("Bo", &message("Ann", SAMPLE, 500), 800);
    let mut ann = Player::visiting(&bo);
    assert!(ann.later_view().race.unwrap().may_have_played);
    assert_eq!(ann.name("ANN").table(), ["Ann*", "Bo"]);
    assert_has!(ann.copy(ShareKind::Result), "🥇 Ann (me): 8.50 s\n");
}

#[test]
fn ones_own_link_is_no_rival() {
    let mut ann = racer("Ann", SAMPLE, 500);
    let link = ann.result_link();
    assert!(ann.visit(&link).ghost().is_none());
    assert_eq!(ann.race().unwrap().group().round().ranked().len(), 1);
}

#[test]
fn copying_again_renames_a_result_and_of_one_name_the_first_counts() {
    let mut ann = racer("An", SAMPLE, 500);
    let [misspelt, renamed] = [ann.result_link(), ann.name("Ann").result_link()];
    assert_eq!(Player::new().paste(&format!("{renamed}\n{misspelt}")).table(), ["Ann"]);

    let mut again = Player::seeded(9);
    again.wait(60_000).visit(&renamed).win_at_pace(100).name("ann").send(RaceIntent::ClaimName);
    let rows = Player::visiting(&again.result_link()).standing().ranking.rows;
    assert_eq!(rows.iter().map(|row| row.score.race_millis).collect::<Vec<_>>(), [8500]);
    assert_eq!(again.standing().ranking.repeats[0].score.race_millis, 1700);
}

#[test]
fn rematch_gives_everyone_one_board_and_carries_the_rounds_won() {
    let mut ann = racer("Ann", SAMPLE, 500);
    let mut bo = racer("Bo", &ann.result_link(), 800);
    ann.visit(&bo.result_link()).send(RaceIntent::Rematch);
    assert_has!(bo.send(RaceIntent::Rematch).spoken(), "Round 2 of 7. Leading the match: Ann, with 1 round.");
    assert_eq!(ann.model().cells(), bo.model().cells());
    assert_ne!(ann.board(), Player::visiting(SAMPLE).board());

    ann.win_at_pace(900).visit(&bo.win_at_pace(300).result_link()).send(RaceIntent::Rematch).reload();
    assert_has!(ann.win().copy(ShareKind::Result), "Round 3 of 7. Leading so far: Ann, Bo, with 1 round.");
}

#[test]
fn a_sender_who_opened_only_the_first_cell_knows_no_mines() {
    let mut ann = Player::under_way();
    let bo = message("Bo", &ann.copy(ShareKind::Link), 800);
    assert_eq!(ann.send(PlayIntent::NewGame).visit(&bo).win().marks(), []);
}

#[test]
fn twenty_long_names_fit_in_a_message_and_the_best_twenty_stay() {
    let start = Player::on(board(Level::Intermediate.setup(), 3), CENTRE).copy(ShareKind::Link);
    let text = (100..122).rev().fold(start, |link, pace| {
        let text = message(&format!("{pace} Wolfeschlegelsteinha"), &link, pace * 7);
        assert!(text.chars().count() <= LONGEST_MESSAGE);
        text
    });
    let table = Player::visiting(&text).table();
    assert_eq!((table.len(), &table[0][..3], &table[19][..3]), (20, "100", "119"));
    assert_has!(message("Flash", &text, 1), "The table is full, and keeps the best 20. Left out: 119 Wolf");
}

#[test]
fn a_name_is_kept_by_the_tab_and_only_with_remember_on_by_the_device() {
    assert_eq!(Player::remembering(1).name("Ann").reload().model().settings.name().as_str(), "Ann");
    assert_eq!(Player::new().name("Ann").reload().model().settings.name().as_str(), "Ann");
    assert!(Player::new().name("Ann").new_tab().model().settings.name().is_empty());
}

#[test]
fn a_damaged_table_still_gives_the_board() {
    let link = racer("Ann", SAMPLE, 500).result_link();
    let friend = Player::visiting(&link[..link.find('#').unwrap() + SAMPLE.len() + 8]);
    assert_has!(friend.spoken(), "The standings were lost, as the link is damaged: it is cut short.");
    assert_eq!(friend.model().cells(), Player::visiting(SAMPLE).model().cells());
}

#[test]
fn race_a_friend_deals_an_opened_no_guess_board_and_the_reply_gives_the_verdict_in_a_tap() {
    let mut ann = Player::new();
    assert_has!(
        ann.level(Level::Intermediate).send(OpeningIntent::RaceAFriend).notice().board,
        "then send your result"
    );
    assert_eq!(
        (ann.board().setup.level(), ann.board().kind, ann.game().state()),
        (Some(Level::Intermediate), Kind::NoGuess, State::Playing)
    );
    let mut bo = Player::seeded(2).tap_link(&ann.wait(500).reload().post("Ann", 1000));
    assert!(ann.view().result.unwrap().is_race);
    let (standing, opened) = (bo.standing(), bo.game().opened());
    assert_eq!([opened, bo.board().setup.safe_cells()].map(|cells| standing.percent(cells)), [0, 100]);
    let mut back = ann.tap_link(&bo.post("Bo", 1100));
    assert_has!(
        race::line(&back.send(RaceIntent::PlayedAs(Nickname::new("Ann"))).standing()),
        "You beat Bo by"
    );
    assert_eq!(back.dialog(), Some(Dialog::Standings(Tab::Board)));
}

#[test]
fn someone_who_is_not_in_the_table_pastes_their_own_message() {
    let ann = message("Ann", SAMPLE, 1000);
    let mut cy = Player::new().tap_link(&message("Bo", &ann, 800));
    assert_has!(cy.send(RaceIntent::PasteOwn("hello".into())).notice().board, "no result of this race");
    assert_eq!(cy.send(RaceIntent::PasteOwn(message("Cy", &ann, 900))).table(), ["Bo", "Cy*", "Ann"]);
}

#[test]
fn send_only_mine_leaves_everyone_else_out_of_the_words_and_the_link() {
    let mut bo = racer("Bo", &message("Ann", SAMPLE, 500), 800);
    bo.send(RaceIntent::Rematch).win_at_pace(300);
    assert_eq!(bo.standing().ranking.others, [Nickname::new("Ann")]);
    for kind in [ShareKind::Link, ShareKind::Result] {
        let text = bo.send(RaceIntent::SendOthers(false)).copy(kind);
        assert!(names_in(&text) == ["Bo"] && !text[..text.find("https").unwrap()].contains("Ann"), "{text}");
        assert_eq!(names_in(&bo.send(RaceIntent::SendOthers(true)).copy(kind)), ["Ann", "Bo"]);
    }
}

#[test]
fn a_race_time_over_a_minute_has_minutes() {
    assert_eq!([59_999, 60_000, 102_659].map(words::race_time), ["59.99\u{a0}s", "1:00.00", "1:42.65"]);
}

#[test]
fn the_opening_of_a_race_leaves_half_of_the_board_to_play() {
    for seed in 0..100 {
        assert!(Player::seeded(seed).send(OpeningIntent::RaceAFriend).game().opened() <= 35, "{seed}");
    }
}
