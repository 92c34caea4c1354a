use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::{Dialog, Intent, Survey};
use minesweeper::app::review::Control;
use minesweeper::game::{Face, State};
use minesweeper::grid::Level;
use minesweeper::link;

use crate::assert_has;
use crate::support::*;

/// The sample's 71 safe cells: 48 open at the start, and this many presses for the rest.
fn presses_to_win() -> u64 {
    Player::visiting(SAMPLE).win().model.record().presses.len() as u64
}

fn seconds(millis: u64) -> String {
    format!("{}.{:02} s", millis / 1000, millis % 1000 / 10)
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
    assert_eq!(friend.model.looks(), Player::visiting(SAMPLE).model.looks());
    let challenge = format!("Beat {} on Beginner", seconds((presses_to_win() - 1) * 1000));
    assert_has!(friend.model.race_line(0), challenge);
    assert_has!(friend.spoken(), challenge);
    let opened = Player::visiting(SAMPLE).open_safe().open_safe().game().opened();
    assert_has!(Player::visiting(&ghost_lost_after(2)).spoken(), format!("Get past {}%", opened * 100 / 71));
}

#[test]
fn a_link_and_a_game_under_way_carry_no_ghost() {
    let mut player = Player::visiting(SAMPLE);
    assert!(player.open_safe().result_link().ends_with(SAMPLE));
    assert!(player.win().copy(Intent::CopyLink).ends_with(SAMPLE));
}

#[test]
fn the_race_is_timed_from_the_first_move_after_the_opening() {
    let mut sender = Player::under_way();
    sender.wait(3000).open(CENTRE).wait(2017).open_safe().wait(4123).win();
    let text = sender.copy(Intent::CopyResult);
    assert_has!(text, "won in 9.14 s, race time 4.12 s");
    assert_has!(Player::visiting(&text).spoken(), "Beat 4.12 s");
    assert!(!Player::visiting(SAMPLE).win_at_pace(100).copy(Intent::CopyResult).contains("race time"));
}

#[test]
fn a_game_won_by_its_first_cell_has_no_ghost_and_no_rate() {
    let mut player = Player::new();
    player.send(Intent::Custom(CustomForm(["5", "5", "24"].map(String::from)))).open(at(2, 2));
    assert_eq!(link::parse(&player.result_link()).unwrap().replay, None);
    assert_eq!(player.model.stats_line().unwrap(), "0.00 s");
}

#[test]
fn the_ghost_starts_with_the_first_move_and_stops_for_a_pause() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    let opening = friend.game().opened();
    let ghost_after =
        |presses| (0..presses).fold(&mut Player::visiting(SAMPLE), |it, _| it.open_safe()).game().opened();
    friend.wait(60_000);
    assert_eq!(friend.model.race_standing(friend.now), Some([opening, opening]));
    assert_eq!(friend.model.next_tick(), None);
    friend.flag(at(0, 0)).wait(2500);
    assert_eq!(friend.model.race_standing(friend.now), Some([opening, ghost_after(3)]));
    friend.send(Intent::Pause).wait(60_000).send(Intent::Resume).wait(500);
    assert_eq!(friend.model.race_standing(friend.now), Some([opening, ghost_after(4)]));
    assert_eq!(friend.model.looks(), Player::visiting(SAMPLE).flag(at(0, 0)).model.looks());
    assert_has!(friend.send(Intent::Read(Survey::Status)).spoken(), "The ghost is ahead");
}

#[test]
fn a_reader_hears_a_change_of_lead_at_most_every_ten_seconds_and_the_finish() {
    let mut friend = Player::visiting(&ghost_at_pace(2000));
    assert_has!(friend.flag(at(0, 0)).spoken(), "The ghost is ahead.");
    let mut heard = Vec::new();
    for tenth in 1..600 {
        let before = friend.model.spoken().to_string();
        if tenth == 30 {
            (0..10).for_each(|_| _ = friend.open_safe());
        }
        if friend.wait(100).model.spoken() != before && tenth != 30 {
            heard.push((tenth / 10, friend.spoken().to_string()));
        }
    }
    let said: Vec<&str> = heard.iter().map(|(_, text)| text.as_str()).collect();
    assert_eq!(
        said,
        ["You are ahead.", "The ghost is ahead.", "The ghost has finished, with a win in 34.00 s."]
    );
    assert!(heard[0].0 >= 10 && heard[1].0 >= heard[0].0 + 10, "{heard:?}");
    assert_eq!(friend.model.notice(), "");
}

#[test]
fn a_win_beats_a_loss_wins_compare_by_time_and_losses_by_progress() {
    let verdict = |player: &mut Player| player.model.verdict().unwrap();
    let margin = seconds((presses_to_win() - 1) * 200);
    let (won, lost) = (ghost_at_pace(1000), ghost_lost_after(2));
    assert_has!(verdict(Player::visiting(&won).win_at_pace(800)), format!("You beat the ghost by {margin}"));
    assert_has!(verdict(Player::visiting(&won).win_at_pace(1200)), format!("The ghost beat you by {margin}"));
    assert_has!(verdict(Player::visiting(&won).win_at_pace(1000)), "You tied with the ghost");
    assert_has!(verdict(Player::visiting(&won).lose()), "The ghost beat you by");
    assert_has!(verdict(Player::visiting(&lost).win_at_pace(9000)), "You beat the ghost");
    assert_has!(verdict(Player::visiting(&lost).open_safe().lose()), "The ghost beat you by 1 cell:");
    assert_has!(Player::visiting(&lost).open_safe().open_safe().lose().spoken(), "You tied");
}

#[test]
fn the_chart_has_both_players_and_words_for_them() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    assert_eq!(friend.model.race_chart(), None);
    let chart = friend.win_at_pace(500).model.race_chart().unwrap();
    assert_eq!(
        chart.lines.iter().map(|line| *line.1.last().unwrap()).collect::<Vec<_>>(),
        [(150, 0), (300, 0)]
    );
    assert_has!(chart.description, "you 100%, ghost 100%.");
}

#[test]
fn a_reply_opens_on_the_verdict_shows_no_mine_and_can_be_raced() {
    let mut sender = Player::visiting(SAMPLE);
    let mut friend = Player::visiting(&sender.win_at_pace(1000).result_link());
    assert_has!(friend.win_at_pace(800).copy(Intent::CopyResult), "This reply beat the challenge by");
    let reply = friend.result_link();

    let line = sender.visit(&reply).model.verdict().unwrap();
    assert!(line.starts_with("The ghost beat you by") && !line.contains("challenge"), "{line}");
    let mut third = Player::visiting(&reply);
    assert_has!(third.spoken(), "The reply beat the challenge by");
    assert!(third.game().faces().iter().all(|face| matches!(face, Face::Hidden | Face::Open(_))));
    assert_eq!(third.open_safe().model.verdict(), None);
    assert!(!third.win().copy(Intent::CopyResult).contains("mines known"));
}

#[test]
fn a_result_for_a_board_finished_here_opens_on_the_verdict() {
    let mut player = Player::visiting(SAMPLE);
    player.win_at_pace(300).send(Intent::NewGame).visit(&ghost_at_pace(1000));
    assert_has!(player.spoken(), "You beat the ghost by");
    assert_eq!(player.game().state(), State::Playing);
}

#[test]
fn rematch_deals_a_fresh_board_of_the_same_size() {
    let mut sender = Player::on(board(Level::Expert.setup(), 3), CENTRE);
    let mut friend = Player::visiting(&sender.open_safe().lose().result_link());
    friend.lose().send(Intent::Rematch);
    assert_eq!((friend.model.board().setup, friend.game().state()), (Level::Expert.setup(), State::Ready));
    assert!(!friend.model.is_race() && friend.model.board().code != sender.model.board().code);
}

#[test]
fn marks_show_in_the_text_and_travel_in_the_link() {
    let ghost = ghost_at_pace(1000);
    type Way<'a> = &'a dyn Fn(&mut Player) -> &mut Player;
    let ways: [(&str, Way); 5] = [
        ("(paused)", &|it| it.open_safe().send(Intent::Pause).send(Intent::Resume)),
        ("(brought back)", &|it| it.open_safe().send(Intent::NewGame).send(Intent::LastGame)),
        ("(mines known)", &|it| it.lose().send(Intent::Clear)),
        ("(mines known)", &|it| it.open_safe().send(Intent::NewGame).visit(&ghost)),
        ("(mines known)", &|it| it.review(Control::StartGhostAnyway).review(Control::Leave).visit(&ghost)),
    ];
    for (mark, way) in ways {
        let text = way(&mut Player::visiting(&ghost)).win().copy(Intent::CopyResult);
        assert_has!(text.lines().next().unwrap(), mark);
        assert_has!(Player::visiting(&text).model.race_line(0), format!("on Beginner {mark}"));
    }
}

#[test]
fn the_ghosts_replay_warns_before_the_race_and_not_after() {
    let mut friend = Player::visiting(&ghost_at_pace(1000));
    friend.review(Control::Start);
    assert!(friend.model.dialog() == Some(Dialog::Spoiler) && friend.model.review().is_none());
    friend.send(Intent::CloseDialog).lose().review(Control::StartGhost);
    assert_eq!(friend.model.review().unwrap().steps() as u64, presses_to_win());
    assert!(!friend.copy(Intent::CopyResult).contains("mines known"));
}
