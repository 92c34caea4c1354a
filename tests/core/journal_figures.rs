//! Random games, imports, resets and reloads over several tabs and devices, against a plain list of games.

use std::collections::BTreeMap;

use fastrand::Rng;
use minesweeper::app::id::Id;
use minesweeper::app::journal::{Category, History, Status};
use minesweeper::app::model::{Event, Intent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::game::State;
use minesweeper::grid::Setup;
use minesweeper::record::Mark;
use minesweeper::tutor::Risk;

use crate::support::*;

/// Each step of a run has its own stretch of the wall clock.
const STEP_MILLIS: i64 = 100_000;

#[derive(Clone, Debug)]
struct Listed {
    category: Category,
    status: Status,
    step: i64,
    presses: usize,
    /// The time, the 3BV a second and whether a flag was used, of a win that was played straight through.
    timed: Option<(u32, Option<u32>, bool)>,
    risk: Option<Risk>,
    is_imported: bool,
}

impl Listed {
    fn on_board(tab: &Player, step: i64) -> Option<(Id, Self)> {
        let session = tab.session();
        let status = match session.game().state() {
            State::Ready => return None,
            State::Playing => Status::UnderWay,
            State::Won => Status::Won,
            State::Lost => Status::Lost,
        };
        let straight = session.summary().filter(|it| {
            it.is_won && it.score.is_some() && tab.marks().iter().all(|&mark| mark == Mark::ByLogic)
        });
        Some((
            session.id(),
            Self {
                category: Category::of(session.board(), None),
                status,
                step,
                is_imported: false,
                presses: session.record().presses.len(),
                timed: straight.map(|it| (it.millis, it.rate(), it.stats.right > 0)),
                risk: tab.model().coach.judgement().map(|judgement| judgement.risk),
            },
        ))
    }

    fn left_at(&self) -> Option<i64> {
        (self.status == Status::Abandoned).then_some(self.step)
    }

    fn is_finished(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }
}

#[derive(Clone, Default)]
struct List {
    games: BTreeMap<Id, Listed>,
}

impl List {
    fn reset(&mut self, category: Category) {
        let goes_on = |game: &Listed| game.status == Status::UnderWay && !game.is_imported;
        self.games.retain(|_, game| game.category != category || goes_on(game));
    }

    fn merge(&mut self, theirs: Self) {
        for (id, copy) in theirs.games {
            let is_taken = self.games.get(&id).is_none_or(|ours| match ours.is_finished() {
                true => ours.is_imported && copy.is_finished() && copy.step < ours.step,
                false => {
                    copy.is_finished() || (copy.presses, copy.left_at()) > (ours.presses, ours.left_at())
                }
            });
            self.games.extend(is_taken.then_some((id, Listed { is_imported: true, ..copy })));
        }
    }

    #[track_caller]
    fn check(&self, tab: &Player, category: Category, place: (u64, i64)) {
        let mut games: Vec<_> = self.games.iter().filter(|(_, game)| game.category == category).collect();
        games.sort_by_key(|(_, game)| game.step);
        let history = tab.model().journal.history(category);
        let rows: BTreeMap<Id, Status> = history.games.iter().map(|row| (row.id, row.status)).collect();
        assert_eq!(rows, games.iter().map(|(id, game)| (**id, game.status)).collect(), "{place:?}");

        let ended: Vec<&Listed> =
            games.iter().map(|game| game.1).filter(|game| game.status != Status::UnderWay).collect();
        let count = |is_counted: &dyn Fn(&Listed) -> bool| {
            ended.iter().filter(|game| is_counted(game)).count() as u64
        };
        let streaks = || ended.split(|game| game.status != Status::Won).map(|run| run.len() as u64);
        let timed = || ended.iter().filter_map(|game| game.timed);
        let expected = History {
            wins: count(&|game| game.status == Status::Won),
            losses: count(&|game| game.status == Status::Lost),
            abandoned: count(&|game| game.status == Status::Abandoned),
            streak: streaks().next_back().unwrap(),
            best_streak: streaks().max().unwrap(),
            mistakes: count(&|game| game.risk == Some(Risk::Mistake)),
            guesses: count(&|game| game.risk.is_some_and(|risk| risk != Risk::Mistake)),
            times: timed().map(|win| win.0).collect(),
            best_rate: timed().filter_map(|win| win.1).max(),
            best_without_flags: timed().filter(|win| !win.2).map(|win| win.0).min(),
            ..history.clone()
        };
        assert_eq!(history, expected, "{place:?}");

        let mut times = expected.times;
        let total: u32 = times.iter().sum();
        times.sort_unstable();
        assert_eq!(history.average_millis(), total.checked_div(times.len() as u32));
        let share =
            (!ended.is_empty()).then(|| (expected.wins as f64 * 100.0 / ended.len() as f64).round() as u64);
        assert_eq!(history.win_rate(), share);
        assert!(history.best_games.iter().map(|row| &row.millis).eq(times.iter().take(10)));
        assert_eq!(
            tab.model().journal.best_times().get(category),
            category.setup.level().and(times.first().copied())
        );
    }
}

fn play(tab: &mut Player, random: &mut Rng) {
    tab.wait(random.u64(..3000));
    match (tab.game().state(), random.usize(..6)) {
        (State::Playing, 0) => tab.lose(),
        (State::Playing, 1) => tab.open_safe(),
        (State::Playing, 2) => tab.flag(tab.hidden_mine()),
        (State::Playing, _) => tab.win(),
        (State::Ready, _) => tab.open(CENTRE),
        (State::Won | State::Lost, _) => tab.begin(),
    };
}

#[test]
fn every_figure_in_every_tab_is_that_of_a_plain_list_of_the_games() {
    let categories = [BEGINNER, Category { setup: Setup::new(8, 8, 12).unwrap(), ..BEGINNER }];
    for seed in 0..12 {
        let random = &mut Rng::with_seed(seed);
        let mut lists = [List::default(), List::default(), List::default()];
        let mut devices = [(); 3].map(|()| {
            let mut first = Player::remembering(random.u64(..));
            [first.new_tab(), first]
        });
        for step in 1..300 {
            let (here, there) = (random.usize(..3), random.usize(..3));
            let (file, theirs) =
                (random.usize(..12) == 0).then(|| (devices[there][0].export(), lists[there].clone())).unzip();
            let (list, tab) = (&mut lists[here], &mut devices[here][random.usize(..2)]);
            tab.device().wall = CHRISTMAS + step * STEP_MILLIS;
            let (before, category) = (Listed::on_board(tab, step), categories[random.usize(..2)]);
            let mut leaves = true;
            match (file.zip(theirs), random.usize(..40)) {
                (Some((file, theirs)), _) => {
                    list.merge(theirs);
                    tab.import(&file);
                    leaves = false;
                }
                (_, 0) => {
                    tab.send(Intent::ResetHistory(category));
                    list.reset(category);
                }
                (_, kind @ 1..6) => {
                    if kind == 1 {
                        *tab = tab.new_tab()
                    } else {
                        _ = tab.reload()
                    }
                    leaves = false;
                }
                (_, 6..9) => _ = tab.send(PlayIntent::Deal(category.setup)),
                (_, 9..12) => _ = tab.send(PlayIntent::LastGame),
                (_, 12..15) => {
                    let unfinished = list.games.iter().filter(|(_, game)| !game.is_finished());
                    if let Some((&id, _)) = random.choice(unfinished.collect::<Vec<_>>()) {
                        tab.send(OpeningIntent::SavedGame(id));
                    }
                }
                _ => play(tab, random),
            }

            let after = Listed::on_board(tab, step);
            let is_same_game = before.as_ref().map(|game| game.0) == after.as_ref().map(|game| game.0);
            if let Some((id, game)) = before.filter(|(id, game)| {
                // A game that an import has shown to be abandoned already keeps that date.
                let was_under_way = list.games.get(id).is_some_and(|it| it.status == Status::UnderWay);
                leaves && !is_same_game && !game.is_finished() && was_under_way
            }) {
                list.games.insert(id, Listed { status: Status::Abandoned, ..game });
            }
            let has_arrived =
                tab.events.iter().any(|event| matches!(event, Event::Play(PlayEvent::BoardChanged(_))));
            let has_pressed = tab.events.iter().any(|event| {
                matches!(
                    event,
                    Event::Play(PlayEvent::Moved(_))
                        | Event::Play(PlayEvent::Won { .. })
                        | Event::Play(PlayEvent::Lost(_))
                )
            });
            list.games.extend(
                after.filter(|(_, game)| has_pressed || leaves && has_arrived && !game.is_finished()),
            );

            for tab in &mut devices[here] {
                tab.catch_up();
                categories.iter().for_each(|&category| list.check(tab, category, (seed, step)));
            }
        }
    }
}
