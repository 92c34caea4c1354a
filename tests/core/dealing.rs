//! No guessing and Daily, as the page plays them.

use minesweeper::app::daily::Day;
use minesweeper::app::intent::{Effect, Intent, Offer};
use minesweeper::deal::{self, Code, Kind};
use minesweeper::game::State;
use minesweeper::grid::Level;
use minesweeper::link;

use crate::support::*;
use crate::{assert_has, plain_deal};

const DAY: i64 = 86_400_000;
/// 25 December 2026.
const CHRISTMAS: i64 = 20_812 * DAY;

fn no_guessing() -> Player {
    let mut player = Player::new();
    player.send(Intent::Kind(Kind::NoGuess));
    player
}

fn daily_at(wall: i64) -> Player {
    let mut player = Player::new();
    player.date = wall;
    player.send(Intent::Daily);
    player
}

#[test]
fn no_guessing_deals_afresh_and_follows_the_board_in_play() {
    let mut player = Player::under_way();
    player.send(Intent::Kind(Kind::NoGuess));
    assert_eq!((player.game().state(), player.model.board().kind), (State::Ready, Kind::NoGuess));
    assert_has!(player.spoken(), "New game: no-guess Beginner");
    assert_eq!(player.send(Intent::Level(Level::Expert)).model.board().kind, Kind::NoGuess);
    assert_eq!(player.send(Intent::LastGame).model.board().kind, Kind::Ordinary);
}

#[test]
fn a_no_guess_board_travels_in_links_with_its_ghost() {
    let mut player = no_guessing();
    let link = player.open(CENTRE).win_at_pace(500).result_link();
    let friend = Player::visiting(&link);
    assert_eq!(friend.game().layout(), player.game().layout());
    assert!(plain_deal::stuck(friend.game().layout().unwrap(), CENTRE).is_none());
    assert_has!(friend.model.race_line(0), "on no-guess Beginner");
}

#[test]
fn no_guess_boards_have_their_own_best_times() {
    let mut player = no_guessing();
    player.open(CENTRE).wait(4000).win();
    assert_eq!(player.model.best_time(), "4.00 s");
    assert_eq!(player.send(Intent::Kind(Kind::Ordinary)).model.best_time(), "none");
}

#[test]
fn the_clock_starts_only_when_the_board_is_there() {
    let mut player = no_guessing();
    player.slow_worker().open(CENTRE).wait(3000);
    assert!(player.model.is_busy() && player.game().state() == State::Ready);
    assert_has!(player.spoken(), "Dealing");
    assert_eq!(player.flag(at(0, 0)).spoken(), "Still dealing");
    player.finish_work().wait(1000);
    assert_eq!((player.clock().as_str(), player.model.is_busy()), ("1", false));
}

#[test]
fn new_game_cancels_a_deal_and_its_late_answer_is_dropped() {
    let mut player = no_guessing();
    player.slow_worker().open(CENTRE).send(Intent::NewGame);
    assert!(player.effects.contains(&Effect::CancelWork) && !player.model.is_busy());
    assert_eq!(player.finish_work().game().state(), State::Ready);
}

#[test]
fn an_impossible_board_is_refused_and_an_ordinary_one_is_offered() {
    let mut player = no_guessing();
    player.custom([5, 5, 20]).open(at(2, 2));
    assert_eq!(player.game().state(), State::Ready);
    assert_has!(player.spoken(), "No board that needs no guess was found");
    let board = player.model.board();

    let mut friend = Player::under_way();
    let before = friend.game().clone();
    assert_eq!(friend.visit(&link::to_board(board, Some(at(2, 2)))).game(), &before);
    for player in [&mut player, &mut friend] {
        assert_eq!(player.model.offer(), Some(Offer::Ordinary(board.setup)));
        let offered = player.send(Intent::AcceptOffer).model.board();
        assert_eq!((offered.setup, offered.kind, player.model.offer()), (board.setup, Kind::Ordinary, None));
    }
}

#[test]
fn a_worker_that_fails_leaves_the_game_and_says_so() {
    let mut player = Player::under_way();
    let before = player.game().clone();
    player.slow_worker().send(Intent::Daily).send(Intent::WorkFailed);
    assert_has!(player.spoken(), "failed to load");
    assert!(player.game() == &before && player.model.takes_moves());
    player.hint().send(Intent::WorkFailed).wait(1000).win();
    assert_has!(player.spoken(), "best time on Beginner");
}

#[test]
fn the_daily_is_the_same_all_through_a_utc_date_and_comes_opened() {
    let (early, late) = (daily_at(CHRISTMAS), daily_at(CHRISTMAS + DAY - 1));
    assert_eq!(early.game(), late.game());
    assert_eq!((early.game().state(), early.model.can_pause()), (State::Playing, false));
    assert_has!(early.model.code(), "f1p-DA1Y0MAC-02R48");
    assert_ne!(early.game().layout(), daily_at(CHRISTMAS + DAY).game().layout());
}

#[test]
fn the_dailys_result_names_its_date_carries_the_ghost_and_sets_no_best_time() {
    let mut player = daily_at(CHRISTMAS);
    assert_has!(player.win_at_pace(200).spoken(), "this is the daily board");
    let result = player.copy(Intent::CopyResult);
    assert_has!(result, "Minesweeper, Daily 2026-12-25: won");
    assert_has!(Player::visiting(&result).model.race_line(0), "on Daily 2026-12-25");
}

#[test]
fn days_have_their_dates() {
    let dates = [(0, "1970-01-01"), (11_016, "2000-02-29"), (20_818, "2026-12-31"), (47_541, "2100-03-01")];
    for (day, date) in dates {
        assert_eq!(Day(day).date(), date);
    }
    assert_eq!(Day::at(-5 * DAY), Day(0));
}

#[test]
fn every_day_for_ten_years_has_a_board() {
    for day in (20_800..24_500).map(Day) {
        assert!(deal::layout(day.board(), day.first()).is_ok());
    }
}

#[test]
fn a_fresh_board_is_never_a_daily_one() {
    let mut player = no_guessing();
    let world = minesweeper::app::intent::World { fresh_code: Day(5).board().code, ..player.world() };
    player.model.apply(Intent::Level(Level::Intermediate), world);
    assert_eq!(Day::of(player.model.board()), None);
}

#[test]
fn logic_can_finish_the_sample() {
    let mut player = Player::new();
    assert_eq!(player.send(Intent::Sample).model.board().code, Code::new(2));
    assert!(plain_deal::stuck(player.game().layout().unwrap(), CENTRE).is_none());
}
