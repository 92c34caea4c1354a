//! The History dialog: one level's first figures and its chart, and on request its games or its details.

mod games;
mod scrolling;
mod time_spent;

use leptos::html::Div;
use leptos::prelude::*;
use minesweeper::app::journal;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::statistics::{Section, StatisticsIntent};
use minesweeper::app::text::words;
use minesweeper::app::view::{DialogView, HistoryView};
use minesweeper::t;

use super::sheet::{Sheet, follow};
use crate::ui::components::controls::Select;
use crate::ui::components::later::chart::{Axis, Chart, Line};
use crate::ui::state::State;
use games::{GameList, Games};
use time_spent::TimeSpent;

const CHARTED_WINS: usize = 100;
const DESCRIBED_WINS: usize = 30;
const MEANS_OF: [usize; 3] = [5, 12, 100];

/// The dialog, with the list of levels at its top.
#[component]
pub fn History(first: HistoryView) -> impl IntoView {
    let state = State::expect();
    if first.replayed.is_some() {
        scrolling::restore_once_drawn();
    }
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
                    state.dispatch(LayerIntent::Open(Dialog::History(category)));
                }
            />
        }
        .into_any()
    };
    let section = Memo::new(move |_| view.read().section);
    let requested = move || match section.get() {
        Some(Section::Games) => view! { <GameList view /> }.into_any(),
        Some(Section::Details) => view! { <Details view history /> }.into_any(),
        None => ().into_any(),
    };
    view! {
        <Sheet title=t!("history") leave=t!("close")>
            <div class="history" aria-busy=move || view.read().is_loading.then_some("true")>
                {levels}
                {move || totals(&history.read()).into_any()}
                {move || chart(&history.read().times).into_any()}
                <small hidden=move || view.read().is_remembering>{t!("history-lifetime")}</small>
                <Sections section />
                {requested}
            </div>
        </Sheet>
    }
}

/// The buttons that show a section and bring it into view, or hide it again.
#[component]
fn Sections(section: Memo<Option<Section>>) -> impl IntoView {
    let (state, row) = (State::expect(), NodeRef::<Div>::new());
    let button = move |own: Section, name: String| {
        let is_shown = move || section.get() == Some(own);
        let toggle = move |_| {
            state.dispatch(StatisticsIntent::Show((!untrack(is_shown)).then_some(own)));
            if let Some(row) = row.get_untracked() {
                scrolling::lead_with_once_drawn(row.into());
            }
        };
        view! {
            <button type="button" aria-expanded=move || is_shown().to_string() on:click=toggle>
                {name}
            </button>
        }
    };
    view! {
        <div class="sections" node_ref=row>
            {button(Section::Games, t!("list-title"))}
            {button(Section::Details, t!("history-details"))}
        </div>
    }
}

/// The further figures, the best games and the way to reset them.
#[component]
fn Details(view: Memo<HistoryView>, history: Memo<journal::History>) -> impl IntoView {
    let state = State::expect();
    let reset = move |_| {
        let category = view.read_untracked().category;
        state.dispatch(LayerIntent::Open(Dialog::ResetHistory(category)));
    };
    view! {
        {move || figures(&history.read()).into_any()}
        <Games
            view
            title=t!("history-best-games")
            rows=Signal::derive(move || history.read().best_games.clone())
        />
        {move || best_by_bbbv(&history.read()).into_any()}
        <TimeSpent view />
        <button type="button" on:click=reset>
            {t!("history-reset")}
        </button>
    }
}

fn totals(history: &journal::History) -> impl IntoView + use<> {
    let counts = [
        (t!("history-wins"), history.wins),
        (t!("history-losses"), history.losses),
        (t!("history-abandoned"), history.abandoned),
        (t!("history-streak"), history.streak),
    ];
    view! { <dl class="totals">{counts.map(|(name, count)| figure((name, Some(count.to_string()))))}</dl> }
}

fn figures(history: &journal::History) -> impl IntoView + use<> {
    let count = |count: u64| Some(count.to_string());
    let figures = [
        (t!("history-win-rate"), history.win_rate().map(|percent| t!("percent", percent = percent))),
        (t!("history-mistakes"), count(history.mistakes)),
        (t!("history-guesses"), count(history.guesses)),
        (t!("history-best-streak"), count(history.best_streak)),
        (t!("history-best-time"), history.best_games.first().map(|game| words::seconds(game.millis))),
        (t!("history-average-time"), history.average_millis().map(words::seconds)),
        (t!("history-best-rate"), history.best_rate.map(words::hundredths)),
        (t!("history-best-without-flags"), history.best_without_flags.map(words::seconds)),
    ];
    let means = MEANS_OF
        .map(|wins| (t!("history-mean", wins = wins), history.mean_of_latest(wins).map(words::seconds)));
    let has_untimed_wins = history.wins > history.times.len() as u64;
    view! {
        <dl class="further">{figures.into_iter().chain(means).map(figure).collect_view()}</dl>
        {has_untimed_wins.then(|| view! { <small>{t!("history-untimed")}</small> })}
    }
}

fn figure((name, value): (String, Option<String>)) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{value.unwrap_or_else(|| t!("history-no-figure"))}</dd>
        </div>
    }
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

/// Like is compared with like: a board of low 3BV is quick for anyone.
fn best_by_bbbv(history: &journal::History) -> Option<impl IntoView + use<>> {
    let bests = history
        .best_by_bbbv
        .iter()
        .map(|(&bbbv, &millis)| figure((t!("history-bbbv", bbbv = bbbv), Some(words::seconds(millis)))));
    (!history.best_by_bbbv.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!("history-best-by-bbbv")}</summary>
                <dl>{bests.collect_view()}</dl>
            </details>
        }
    })
}
