//! The History dialog: one level's figures, its chart and its games.

use leptos::prelude::*;
use minesweeper::app::dialogs::{Dialog, DialogIntent};
use minesweeper::app::journal::{self, GameRow, Status};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::text::words;
use minesweeper::app::view::{DialogView, HistoryView};
use minesweeper::grid::Setup;
use minesweeper::t;

use super::sheet::{Sheet, follow};
use crate::ui::browser::dates;
use crate::ui::components::controls::Select;
use crate::ui::components::later::chart::{Axis, Chart, Line};
use crate::ui::state::State;

const CHARTED_WINS: usize = 100;
const DESCRIBED_WINS: usize = 30;
const GAMES_A_PAGE: usize = 20;

#[component]
pub fn History(first: HistoryView) -> impl IntoView {
    let state = State::expect();
    let listed = RwSignal::new(GAMES_A_PAGE);
    let view = follow(first, |open| if let DialogView::History(view) = open { Some(view) } else { None });
    let (chosen, categories) =
        (Memo::new(move |_| view.read().category), Memo::new(move |_| view.read().categories.clone()));
    let history = Memo::new(move |_| view.read().history.clone());
    let levels = move || {
        view! {
            <Select
                label=t!("history-level")
                names=categories
                    .read()
                    .iter()
                    .map(|&category| words::capitalised(&words::category(category)))
                    .collect()
                chosen=Signal::derive(move || {
                    categories.read().iter().position(|&it| it == chosen.get()).unwrap_or(0)
                })
                on_change=move |place: usize| {
                    let category = categories.read_untracked()[place];
                    state.dispatch(DialogIntent::Open(Dialog::History(category)));
                    listed.set(GAMES_A_PAGE);
                }
            />
        }
        .into_any()
    };
    let setup = Signal::derive(move || chosen.get().setup);
    view! {
        <Sheet title=t!("history") leave=t!("close")>
            <div class="history" aria-busy=move || view.read().is_loading.then_some("true")>
                {levels}
                {move || figures(&history.read()).into_any()}
                {move || chart(&history.read().times).into_any()}
                <Games
                    title=t!("history-best-games")
                    setup
                    rows=Signal::derive(move || history.read().best_games.clone())
                />
                <Games
                    title=t!("history-latest-games")
                    setup
                    rows=Signal::derive(move || {
                        history.read().games.iter().take(listed.get()).copied().collect()
                    })
                />
                <Show when=move || { history.read().games.len() > listed.get() }>
                    <button type="button" on:click=move |_| *listed.write() += GAMES_A_PAGE>
                        {t!("history-more")}
                    </button>
                </Show>
                <small>{move || (!view.read().is_remembering).then(|| t!("history-lifetime"))}</small>
                <button
                    type="button"
                    on:click=move |_| {
                        state.dispatch(DialogIntent::Open(Dialog::ResetHistory(chosen.get_untracked())))
                    }
                >
                    {t!("history-reset")}
                </button>
            </div>
        </Sheet>
    }
}

fn figures(history: &journal::History) -> impl IntoView + use<> {
    let count = |count: u64| Some(count.to_string());
    let figures = [
        (t!("history-wins"), count(history.wins)),
        (t!("history-losses"), count(history.losses)),
        (t!("history-abandoned"), count(history.abandoned)),
        (t!("history-streak"), count(history.streak)),
        (t!("history-win-rate"), history.win_rate().map(|percent| t!("percent", percent = percent))),
        (t!("history-mistakes"), count(history.mistakes)),
        (t!("history-guesses"), count(history.guesses)),
        (t!("history-best-streak"), count(history.best_streak)),
        (t!("history-best-time"), history.best_games.first().map(|game| words::seconds(game.millis))),
        (t!("history-average-time"), history.average_millis().map(words::seconds)),
        (t!("history-best-rate"), history.best_rate.map(words::hundredths)),
        (t!("history-best-without-flags"), history.best_without_flags.map(words::seconds)),
    ];
    let figure = |(name, value): (String, Option<String>)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value.unwrap_or_else(|| t!("history-no-figure"))}</dd>
            </div>
        }
    };
    view! { <dl>{figures.into_iter().map(figure).collect_view()}</dl> }
}

fn chart(all_times: &[u32]) -> Option<impl IntoView + use<>> {
    let latest = |count| &all_times[all_times.len().saturating_sub(count)..];
    // One win makes no line.
    let times = Some(latest(CHARTED_WINS)).filter(|times| times.len() > 1)?;
    let slowest = *times.iter().max()?;
    let ends = [all_times.len() - times.len() + 1, all_times.len()]
        .map(|number| t!("history-chart-win", number = number));
    let described = words::list(latest(DESCRIBED_WINS).iter().copied().map(words::seconds));
    Some(view! {
        <Chart
            title=t!("history-chart")
            description=t!("history-chart-description", times = described)
            across=Axis {
                most: times.len() as u32 - 1,
                ends,
            }
            up=Axis {
                most: slowest,
                ends: [0, slowest].map(words::seconds),
            }
            lines=vec![
                Line {
                    name: t!("history-chart"),
                    points: (0..).zip(times.iter().copied()).collect(),
                },
            ]
        />
    })
}

#[component]
fn Games(title: String, setup: Signal<Setup>, rows: Signal<Vec<GameRow>>) -> impl IntoView {
    view! {
        <section hidden=move || rows.read().is_empty()>
            <h3>{title.clone()}</h3>
            <ol aria-label=title>
                {move || {
                    rows.get()
                        .into_iter()
                        .map(|row| view! { <Game row setup=setup.get() /> })
                        .collect_view()
                        .into_any()
                }}
            </ol>
        </section>
    }
}

#[component]
fn Game(row: GameRow, setup: Setup) -> impl IntoView {
    let (time, progress) = (words::seconds(row.millis), words::progress(row.opened, setup));
    let (action, name) = match row.status {
        Status::Won | Status::Lost => (t!("replay"), t!("history-replay-game", time = time)),
        _ => (t!("resume"), t!("history-resume-game", progress = progress)),
    };
    let ending = match row.status {
        _ if row.is_played_on => t!("history-played-on", progress = progress),
        Status::Won => t!("history-won", time = time),
        Status::Lost => t!("history-lost", progress = progress),
        Status::Abandoned => t!("history-left", progress = progress),
        Status::UnderWay | Status::Unplayed => t!("history-under-way", progress = progress),
    };
    let state = State::expect();
    let open = state.sender(OpeningIntent::SavedGame(row.id));
    view! {
        <li>
            <span class:won=row.status == Status::Won && !row.is_played_on>{ending}</span>
            <small>{(row.at > 0).then(|| dates::date(row.at, state.language.get_untracked()))}</small>
            {row
                .has_replay
                .then(|| {
                    view! {
                        <button type="button" aria-label=name on:click=open>
                            {action}
                        </button>
                    }
                })}
        </li>
    }
}
