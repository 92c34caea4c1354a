use std::cmp::Ordering;

use minesweeper::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::{RaceEvent, RaceNews, RacePhase, Timeline};
use minesweeper::app::sharing::ShareKind;
use minesweeper::link;
use minesweeper::record::{Mark, Score};

use crate::support::*;
use crate::{assert_event, assert_has};

/// The sample's 71 safe cells: 48 open at the start, and this many presses for the rest.
fn presses_to_win() -> u64 {
    Player::visiting(SAMPLE).win().session().record().presses.len() as u64
}

fn ghost_of(player: &Player) -> Score {
    player.ghost().unwrap().score()
}

fn ghost_at_pace(millis: u64) -> String {
    Player::visiting(SAMPLE).win_at_pace(millis).result_link()
}

fn ghost_lost_after(presses: usize) -> String {
    let mut player = Player::visiting(SAMPLE);
    for _ in 0..presses {
        player.open_safe().wait(500);
    }
    player.lose().result_link()
}

#[test]
fn a_result_link_opens_the_same_opening_with_the_challenge() {
    let friend = Player::visiting(&ghost_at_pace(1000));
    assert_eq!(friend.model().cells(), Player::visiting(SAMPLE).model().cells());
    let millis = (presses_to_win() as u32 - 1) * 1000;
    assert_event!(friend, Event::Race(RaceEvent::Standing(race)) if race.phase == RacePhase::Waiting);
    assert_eq!(ghost_of(&friend).race_millis, millis);
    let opened = Player::visiting(SAMPLE).open_safe().open_safe().game().opened();
    let ghost = ghost_of(&Player::visiting(&ghost_lost_after(2)));
    assert_eq!((ghost.won, ghost.opened), (false, opened));
}

#[test]
fn a_link_and_a_game_under_way_carry_no_ghost() {
    let mut player = Player::visiting(SAMPLE);
    assert!(player.open_safe().result_link().ends_with(SAMPLE));
    assert!(player.win().copy(ShareKind::Link).ends_with(SAMPLE));
}

#[test]
fn the_race_is_timed_from_the_first_move_after_the_opening() {
    let mut sender = Player::under_way();
    sender.wait(3000).open(CENTRE).wait(2017).open_safe().wait(4123).win();
    let text = sender.copy(ShareKind::Result);
    assert_has!(text, "won in 4.12 s.");
    assert_eq!(ghost_of(&Player::visiting(&text)).race_millis, 4123);
}

#[test]
fn a_game_won_by_its_first_cell_has_no_ghost_and_no_rate() {
    let mut player = Player::new();
    player.custom([5, 5, 24]).open(at(2, 2));
    assert_eq!(link::parse(&player.result_link()).unwrap().replay, None);
    assert_eq!(player.session().summary().unwrap().rate(), None);
}

#[test]
fn the_ghost_starts_with_the_first_move_and_stops_for_a_pause() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    let opening = friend.game().opened();
    let ghost_after =
        |presses| (0..presses).fold(&mut Player::visiting(SAMPLE), |it, _| it.open_safe()).game().opened();
    let opened = |player: &Player| <[usize; 2]>::from(player.standing().opened.unwrap());
    friend.wait(60_000);
    assert_eq!(opened(&friend), [opening, opening]);
    assert_eq!(friend.next_tick(), None);
    friend.flag(at(0, 0)).wait(2500);
    assert_eq!(opened(&friend), [opening, ghost_after(3)]);
    friend.send(Intent::TogglePause).wait(60_000).send(Intent::TogglePause).wait(500);
    assert_eq!(opened(&friend), [opening, ghost_after(4)]);
    assert_eq!(friend.model().cells(), Player::visiting(SAMPLE).flag(at(0, 0)).model().cells());
    assert_event!(friend.send(CursorIntent::Read(ReadRequest::Status)), Event::Race(RaceEvent::Status(_)));
}

#[test]
fn a_reader_hears_a_change_of_lead_at_most_every_ten_seconds_and_the_finish() {
    let mut friend = Player::visiting(&ghost_at_pace(2000));
    assert_event!(friend.flag(at(0, 0)), Event::Race(RaceEvent::News(RaceNews::Lead(Ordering::Less), _)));
    let mut heard = Vec::new();
    for tenth in 1..600 {
        if tenth == 30 {
            (0..10).for_each(|_| _ = friend.open_safe());
        }
        heard.extend(friend.wait(100).events.iter().map(|event| (tenth / 10, event.clone())));
    }
    let [
        (ahead_at, Event::Race(RaceEvent::News(RaceNews::Lead(Ordering::Greater), _))),
        (behind_at, Event::Race(RaceEvent::News(RaceNews::Lead(Ordering::Less), _))),
        (34, Event::Race(RaceEvent::News(RaceNews::GhostFinished(..), _))),
    ] = heard[..]
    else {
        panic!("{heard:?}")
    };
    assert!(ahead_at >= 10 && behind_at >= ahead_at + 10, "{heard:?}");
}

#[test]
fn a_win_beats_a_loss_wins_compare_by_time_and_losses_by_progress() {
    let result = |player: &Player| player.session().score().unwrap().compare(ghost_of(player));
    let (won, lost) = (ghost_at_pace(1000), ghost_lost_after(2));
    assert_eq!(result(Player::visiting(&won).win_at_pace(800)), Ordering::Greater);
    assert_eq!(result(Player::visiting(&won).win_at_pace(1200)), Ordering::Less);
    assert_eq!(result(Player::visiting(&won).win_at_pace(1000)), Ordering::Equal);
    assert_eq!(result(Player::visiting(&won).lose()), Ordering::Less);
    assert_eq!(result(Player::visiting(&lost).win_at_pace(9000)), Ordering::Greater);
    assert_eq!(result(Player::visiting(&lost).open_safe().lose()), Ordering::Less);
    assert_eq!(result(Player::visiting(&lost).open_safe().open_safe().lose()), Ordering::Equal);
}

#[test]
fn the_progress_of_both_players_runs_from_the_opening_to_the_end() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    let session = friend.win_at_pace(500).session();
    let own = Timeline::of(session.record(), session.game().layout().unwrap());
    for (progress, millis) in [(&own, 8500), (friend.ghost().unwrap().timeline(), 17_000)] {
        assert_eq!((progress.points()[0], progress.points().last()), ((0, 48), Some(&(millis, 71))));
    }
}

#[test]
fn marks_show_in_the_text_and_travel_in_the_link() {
    let ghost = ghost_at_pace(1000);
    type Controls<'a> = &'a dyn Fn(&mut Player) -> &mut Player;
    let ways: [(&str, Controls); 5] = [
        ("(paused)", &|it| it.open_safe().send(Intent::TogglePause).send(Intent::TogglePause)),
        ("(resumed)", &|it| it.open_safe().send(PlayIntent::NewGame).send(PlayIntent::LastGame)),
        ("(mines known)", &|it| it.open_safe().send(PlayIntent::Clear)),
        ("(mines known)", &|it| it.open_safe().send(PlayIntent::NewGame).visit(SAMPLE).visit(&ghost)),
        ("(mines known)", &|it| {
            it.send(ReviewIntent::WatchGhostAnyway).send(LayerIntent::CloseTop).visit(&ghost)
        }),
    ];
    for (mark, way) in ways {
        let text = way(&mut Player::visiting(&ghost)).win().copy(ShareKind::Result);
        assert_has!(text.lines().find(|line| line.contains("(me)")).unwrap(), mark);
        assert_has!(Player::visiting(&text).spoken(), mark);
    }
}

#[test]
fn the_ghosts_replay_warns_before_the_race_and_not_after() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    friend.send(ReviewIntent::Start);
    assert!(
        friend.model().layers.dialog() == Some(Dialog::Spoiler) && friend.model().layers.review().is_none()
    );
    friend.send(LayerIntent::CloseDialog).lose().send(ReviewIntent::WatchGhost);
    assert_eq!(friend.model().layers.review().unwrap().steps() as u64, presses_to_win());
    assert!(!friend.copy(ShareKind::Result).contains("mines known"));
}

#[test]
fn a_saved_ghost_keeps_all_its_marks() {
    let mut sender = Player::visiting(SAMPLE);
    sender.send(CursorIntent::Go(CursorMove::NextMove)).win_at_pace(100);
    let mut friend = Player::remembering(2);
    friend.visit(&sender.result_link()).open_safe().send(PlayIntent::NewGame);
    let ghost = friend.reload().send(PlayIntent::LastGame).ghost().unwrap();
    assert!(ghost.record().marks.contains(Mark::NextMoveKey));
}
