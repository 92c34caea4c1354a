use std::cmp::Ordering;

use minesweeper::app::dialogs::Dialog;
use minesweeper::app::event::Event;
use minesweeper::app::intent::Intent;
use minesweeper::app::play::Survey;
use minesweeper::app::race::{Progress, RaceNews, Rivals, Stage};
use minesweeper::app::share::ShareKind;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;
use minesweeper::link;

use crate::support::*;
use crate::{assert_event, assert_has};

/// The sample's 71 safe cells: 48 open at the start, and this many presses for the rest.
fn presses_to_win() -> u64 {
    Player::visiting(SAMPLE).win().session().record().presses.len() as u64
}

/// Who is compared, and how the first of them did.
fn results(player: &Player) -> Vec<(Rivals, Ordering)> {
    player.standing().comparisons.iter().map(|it| (it.rivals, it.scores.0.compare(it.scores.1))).collect()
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
    assert_eq!(friend.model.cells(), Player::visiting(SAMPLE).model.cells());
    let millis = (presses_to_win() as u32 - 1) * 1000;
    assert_event!(friend, Event::Race(race) if race.stage == Stage::Waiting && race.ghost_score.race_millis == millis);
    let opened = Player::visiting(SAMPLE).open_safe().open_safe().game().opened();
    let ghost = Player::visiting(&ghost_lost_after(2)).standing().ghost_score;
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
    assert_has!(text, "won in 9.14 s, race time 4.12 s");
    assert_eq!(Player::visiting(&text).standing().ghost_score.race_millis, 4123);
    assert!(!Player::visiting(SAMPLE).win_at_pace(100).copy(ShareKind::Result).contains("race time"));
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
    let opened = |player: &Player| [player.standing().player_opened, player.standing().ghost_opened];
    friend.wait(60_000);
    assert_eq!(opened(&friend), [opening, opening]);
    assert_eq!(friend.next_tick(), None);
    friend.flag(at(0, 0)).wait(2500);
    assert_eq!(opened(&friend), [opening, ghost_after(3)]);
    friend.send(Intent::TogglePause).wait(60_000).send(Intent::TogglePause).wait(500);
    assert_eq!(opened(&friend), [opening, ghost_after(4)]);
    assert_eq!(friend.model.cells(), Player::visiting(SAMPLE).flag(at(0, 0)).model.cells());
    assert_event!(friend.send(Intent::Read(Survey::Status)), Event::RaceNews(RaceNews::Asked(_)));
}

#[test]
fn a_reader_hears_a_change_of_lead_at_most_every_ten_seconds_and_the_finish() {
    let mut friend = Player::visiting(&ghost_at_pace(2000));
    assert_event!(friend.flag(at(0, 0)), Event::RaceNews(RaceNews::Lead(Ordering::Less)));
    let mut heard = Vec::new();
    for tenth in 1..600 {
        if tenth == 30 {
            (0..10).for_each(|_| _ = friend.open_safe());
        }
        heard.extend(friend.wait(100).events.iter().map(|event| (tenth / 10, event.clone())));
    }
    let [
        (ahead_at, Event::RaceNews(RaceNews::Lead(Ordering::Greater))),
        (behind_at, Event::RaceNews(RaceNews::Lead(Ordering::Less))),
        (34, Event::RaceNews(RaceNews::GhostFinished(..))),
    ] = heard[..]
    else {
        panic!("{heard:?}")
    };
    assert!(ahead_at >= 10 && behind_at >= ahead_at + 10, "{heard:?}");
}

#[test]
fn a_win_beats_a_loss_wins_compare_by_time_and_losses_by_progress() {
    let result = |player: &Player| results(player)[0].1;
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
    let own = Progress::of(session.record(), session.game().layout().unwrap());
    for (progress, millis) in [(&own, 8500), (session.race().unwrap().ghost_progress(), 17_000)] {
        assert_eq!((progress.points()[0], progress.points().last()), ((0, 48), Some(&(millis, 71))));
    }
}

#[test]
fn a_reply_opens_on_the_verdict_shows_no_mine_and_can_be_raced() {
    let mut sender = Player::visiting(SAMPLE);
    let mut friend = Player::visiting(&sender.win_at_pace(1000).result_link());
    assert_has!(friend.win_at_pace(800).copy(ShareKind::Result), "The reply beat the challenge by");
    let reply = friend.result_link();

    assert_eq!(results(sender.visit(&reply)), [(Rivals::PlayerAndGhost, Ordering::Less)]);
    assert_eq!(
        results(sender.send(Intent::NewGame).visit(&reply)),
        [(Rivals::PlayerAndGhost, Ordering::Less)]
    );
    let mut third = Player::visiting(&reply);
    assert_eq!(results(&third), [(Rivals::ReplyAndChallenge, Ordering::Greater)]);
    assert!(third.game().faces().iter().all(|face| matches!(face, Face::Hidden | Face::Open(_))));
    assert_eq!(results(third.open_safe()), []);
    assert!(!third.win().copy(ShareKind::Result).contains("mines known"));
}

#[test]
fn a_result_for_a_board_finished_here_opens_on_the_verdict() {
    let mut player = Player::visiting(SAMPLE);
    player.win_at_pace(300).send(Intent::NewGame).visit(&ghost_at_pace(1000));
    assert_eq!(results(&player), [(Rivals::PlayerAndGhost, Ordering::Greater)]);
    assert_eq!(player.game().state(), State::Playing);
}

#[test]
fn rematch_deals_a_fresh_board_of_the_same_size() {
    let mut sender = Player::on(board(Level::Expert.setup(), 3), CENTRE);
    let mut friend = Player::visiting(&sender.open_safe().lose().result_link());
    friend.lose().send(Intent::Rematch);
    assert_eq!((friend.board().setup, friend.game().state()), (Level::Expert.setup(), State::Ready));
    assert!(friend.session().race().is_none() && friend.board().code != sender.board().code);
}

#[test]
fn marks_show_in_the_text_and_travel_in_the_link() {
    let ghost = ghost_at_pace(1000);
    type Way<'a> = &'a dyn Fn(&mut Player) -> &mut Player;
    let ways: [(&str, Way); 5] = [
        ("(paused)", &|it| it.open_safe().send(Intent::TogglePause).send(Intent::TogglePause)),
        ("(brought back)", &|it| it.open_safe().send(Intent::NewGame).send(Intent::LastGame)),
        ("(mines known)", &|it| it.lose().send(Intent::Clear)),
        ("(mines known)", &|it| it.open_safe().send(Intent::NewGame).visit(&ghost)),
        ("(mines known)", &|it| it.send(Intent::WatchGhostAnyway).send(Intent::LeaveReview).visit(&ghost)),
    ];
    for (mark, way) in ways {
        let text = way(&mut Player::visiting(&ghost)).win().copy(ShareKind::Result);
        assert_has!(text.lines().next().unwrap(), mark);
        assert_has!(Player::visiting(&text).spoken(), format!("on Beginner {mark}"));
    }
}

#[test]
fn the_ghosts_replay_warns_before_the_race_and_not_after() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    friend.send(Intent::Review);
    assert!(
        friend.model.dialogs().current() == Some(Dialog::Spoiler) && friend.model.play().review().is_none()
    );
    friend.send(Intent::CloseDialog).lose().send(Intent::WatchGhost);
    assert_eq!(friend.model.play().review().unwrap().steps() as u64, presses_to_win());
    assert!(!friend.copy(ShareKind::Result).contains("mines known"));
}

#[test]
fn a_page_that_opens_on_a_result_compares_it_with_the_one_that_the_device_remembers() {
    let mut player = Player::remembering(1);
    player.visit(SAMPLE).win_at_pace(300).begin().begin();
    let tab = player.tab_at(Some(&ghost_at_pace(1000))).opened(None);
    assert_eq!(results(&tab), [(Rivals::PlayerAndGhost, Ordering::Greater)]);
}
