//! No guessing and Daily, as the page plays them.

use minesweeper::app::environment::Environment;
use minesweeper::app::jobs::JobEvent;
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::output::JobKind;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::race::RaceIntent;
use minesweeper::app::session::{Credit, Uncounted};
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::ShareKind;
use minesweeper::app::text::Offer;
use minesweeper::daily::Day;
use minesweeper::deal::{self, Code, Kind};
use minesweeper::game::State;
use minesweeper::grid::Level;
use minesweeper::link;

use crate::support::*;
use crate::{assert_event, assert_has, plain_deal};

fn no_guessing() -> Player {
    let mut player = Player::new();
    player.switch(Switch::NoGuessing, true);
    player
}

fn daily_at(wall: i64) -> Player {
    let mut player = Player::new();
    player.date = wall;
    player.send(OpeningIntent::Daily);
    player
}

#[test]
fn no_guessing_deals_afresh_and_only_the_player_changes_it() {
    let mut player = Player::under_way();
    player.switch(Switch::NoGuessing, true);
    assert_eq!((player.game().state(), player.board().kind), (State::Ready, Kind::NoGuess));
    assert_eq!(player.level(Level::Expert).board().kind, Kind::NoGuess);
    for ordinary in [
        Intent::Play(PlayIntent::LastGame),
        PlayIntent::Sample.into(),
        RaceIntent::Paste(SAMPLE.into()).into(),
    ] {
        assert_eq!(player.send(ordinary).board().kind, Kind::Ordinary);
        assert_eq!(player.send(PlayIntent::NewGame).board().kind, Kind::NoGuess);
    }
    assert_eq!(
        Player::new().send(OpeningIntent::Daily).send(PlayIntent::NewGame).board().kind,
        Kind::Ordinary
    );
}

#[test]
fn a_no_guess_board_travels_in_links_with_its_ghost() {
    let mut player = no_guessing();
    let link = player.open(CENTRE).win_at_pace(500).result_link();
    let friend = Player::visiting(&link);
    assert_eq!(friend.game().layout(), player.game().layout());
    assert!(plain_deal::stuck(friend.game().layout().unwrap(), CENTRE).is_none());
    assert_eq!(friend.standing().board, player.board());
}

#[test]
fn no_guess_boards_have_their_own_best_times() {
    let mut player = no_guessing();
    player.open(CENTRE).wait(4000).win();
    assert_eq!(player.best_time(), Some(4000));
    assert_eq!(player.switch(Switch::NoGuessing, false).best_time(), None);
}

#[test]
fn the_clock_starts_only_when_the_board_is_there() {
    let mut player = no_guessing();
    player.custom([9, 9, 11]);
    assert_event!(player.slow_worker().open(CENTRE).wait(3000), Event::Job(JobEvent::Slow(JobKind::Deal)));
    assert_eq!((player.model().jobs.awaited(), player.game().state()), (Some(JobKind::Deal), State::Ready));
    assert_eq!(player.flag(at(0, 0)).events, [Event::Play(PlayEvent::StillDealing)]);
    player.finish_work().wait(1000);
    assert_eq!((player.clock(), player.model().jobs.awaited()), (Some(1000), None));
}

#[test]
fn an_impossible_board_is_refused_and_an_ordinary_one_is_offered() {
    let mut player = no_guessing();
    player.custom([5, 5, 20]).open(at(2, 2));
    assert_eq!(player.game().state(), State::Ready);
    assert_event!(player, Event::Play(PlayEvent::NoBoard(_)));
    let board = player.board();

    let mut friend = Player::under_way();
    let before = friend.game().clone();
    assert_eq!(friend.visit(&link::to_board(board, Some(at(2, 2)))).game(), &before);
    for player in [&mut player, &mut friend] {
        assert_eq!(player.notice().offer, Some(Offer::Ordinary(board.setup)));
        let offered = player.take_offer().board();
        assert_eq!((offered.setup, offered.kind), (board.setup, Kind::Ordinary));
        assert_eq!(player.notice().offer, player.has_last_game().then_some(Offer::LastGame));
    }
}

#[test]
fn the_daily_is_the_same_all_through_a_utc_date_and_comes_opened() {
    let (early, late) = (daily_at(CHRISTMAS), daily_at(CHRISTMAS + DAY - 1));
    assert_eq!(early.game(), late.game());
    assert_eq!((early.game().state(), early.session().clock().is_running()), (State::Playing, false));
    assert_has!(early.session().code(), "f1p-DA1Y0MAC-02R48");
    assert_ne!(early.game().layout(), daily_at(CHRISTMAS + DAY).game().layout());
}

#[test]
fn the_dailys_result_names_its_date_carries_the_ghost_and_sets_no_best_time() {
    let mut player = daily_at(CHRISTMAS);
    assert_eq!(player.win_at_pace(200).credit(), Credit::Uncounted(Uncounted::Daily));
    let result = player.copy(ShareKind::Result);
    assert_has!(result, "Minesweeper, Daily, 25 Dec 2026: won");
    assert_has!(Player::visiting(&result).spoken(), "on Daily, 25 Dec 2026");
}

#[test]
fn days_have_their_dates() {
    let dates = [(0, "1 Jan 1970"), (11_016, "29 Feb 2000"), (20_818, "31 Dec 2026"), (47_541, "1 Mar 2100")];
    for (day, date) in dates {
        assert_eq!(minesweeper::app::text::words::board(Day(day).board(), None), format!("Daily, {date}"));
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
    let environment = Environment { fresh_code: Day(5).board().code, ..player.environment() };
    player.page.apply(PlayIntent::Deal(Level::Intermediate.setup()).into(), environment);
    assert_eq!(Day::of(player.board()), None);
}

#[test]
fn logic_can_finish_the_sample() {
    let mut player = Player::new();
    assert_eq!(player.send(PlayIntent::Sample).board().code, Code::new(2));
    assert!(plain_deal::stuck(player.game().layout().unwrap(), CENTRE).is_none());
}
