//! A race's two tables, which take turns: this board's standings, and the totals of the match or the week.

use leptos::prelude::*;
use minesweeper::app::layers::Tab;
use minesweeper::app::race::{RankedRow, Ranking, TotalRow};
use minesweeper::app::text::{group, race, words};
use minesweeper::daily::Day;
use minesweeper::grid::Setup;
use minesweeper::group::{Entry, Nickname};
use minesweeper::t;

use crate::ui::browser::dates;
use crate::ui::state::State;

/// The standing changes with each of the ghost's moves, and this does not.
pub fn follow_ranking() -> Memo<Ranking> {
    let race = State::expect().later().race;
    Memo::new(move |_| race.read().as_ref().map(|it| it.standing.ranking.clone()).unwrap_or_default())
}

/// One of the two tables, with the buttons that choose between them.
#[component]
pub fn Tables(#[prop(default = Tab::Board)] first: Tab) -> impl IntoView {
    let (ranking, chosen) = (follow_ranking(), RwSignal::new(first));
    let takes_turns = move || ranking.with(|it| it.has_totals() && !it.rows.is_empty());
    let shown = Memo::new(move |_| match (takes_turns(), ranking.read().has_totals()) {
        (true, _) => chosen.get(),
        (false, true) => Tab::Totals,
        (false, false) => Tab::Board,
    });
    let tab = move |tab: Tab, label: Signal<String>| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.get() == tab).to_string()
                on:click=move |_| chosen.set(tab)
            >
                {label}
            </button>
        }
    };
    let summary = move || {
        let ranking = ranking.read();
        let is_totals = shown.get() == Tab::Totals;
        let partial = ranking.is_partial.then(|| t!("totals-partial"));
        let lines: Vec<_> = match is_totals {
            true => {
                let waits = group::waiting_rounds(&ranking, words::isolated);
                [group::rule(&ranking)]
                    .into_iter()
                    .chain(group::note(&ranking, words::isolated))
                    .chain(waits)
                    .collect()
            }
            false => group::summary(&ranking, words::isolated).collect(),
        };
        words::sentences(lines.into_iter().chain(partial).chain(race::full_table(&ranking, words::isolated)))
    };
    view! {
        <div class="tabs" hidden=move || !takes_turns()>
            {tab(Tab::Board, t!("this-board").into())}
            {tab(Tab::Totals, Signal::derive(move || group::title(&ranking.read())))}
        </div>
        <Show when=move || shown.get() == Tab::Totals fallback=Standings>
            <Totals />
        </Show>
        <small id="series">{summary}</small>
    }
}

/// A long table scrolls, with the player's row held in view, so the keyboard must be able to reach it.
fn scrolling_table(name: String, class: &'static str, head: AnyView, rows: AnyView) -> AnyView {
    view! {
        <div class="ranking" tabindex="0" role="group" aria-label=name.clone()>
            <table class=class aria-label=name.clone()>
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="unseen">{t!("standings-place")}</span>
                        </th>
                        <th scope="col">{t!("standings-racer")}</th>
                        {head}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn racer(name: &Nickname, is_player: bool, ranking: &Ranking) -> String {
    match (is_player, ranking.is_unnamed()) {
        (true, true) => t!("racer-player"),
        (true, false) => t!("racer-is-player", name = words::isolated(name)),
        (false, _) => name.to_string(),
    }
}

/// The places on this board.
#[component]
fn Standings() -> impl IntoView {
    let (game, ranking) = (State::expect().game, follow_ranking());
    move || {
        let (ranking, setup) = (ranking.read(), game.read_untracked().board.setup);
        let placed = ranking.rows.iter().map(|row| standings_row(row, &ranking, setup)).collect_view();
        let rows = (placed, ranking.repeats.iter().map(|entry| repeat_row(entry, setup)).collect_view());
        let head = view! { <th scope="col">{t!("standings-result")}</th> };
        (!ranking.rows.is_empty())
            .then(|| scrolling_table(t!("standings"), "standings", head.into_any(), rows.into_any()))
    }
}

fn standings_row(row: &RankedRow, ranking: &Ranking, setup: Setup) -> impl IntoView + use<> {
    view! {
        <tr class:own=row.is_player>
            <td>{row.place.to_string()}</td>
            <td>
                <bdi>{racer(&row.name, row.is_player, ranking)}</bdi>
                " "
                <small>{race::marks(row.score.marks)}</small>
            </td>
            <td>{race::score(row.score, setup)}</td>
        </tr>
    }
}

/// A second result under a name, which has no place.
fn repeat_row(entry: &Entry, setup: Setup) -> impl IntoView + use<> {
    let remarks = [t!("standings-repeat"), race::marks(entry.score.marks)];
    view! {
        <tr>
            <td>"–"</td>
            <td>
                <bdi>{entry.label().to_string()}</bdi>
                " "
                <small>{words::list(remarks.into_iter().filter(|remark| !remark.is_empty()))}</small>
            </td>
            <td>{race::score(entry.score, setup)}</td>
        </tr>
    }
}

/// The points of each round of the match, or each day of the week.
#[component]
pub fn Totals() -> impl IntoView {
    let (language, ranking) = (State::expect().language, follow_ranking());
    move || {
        let ranking = ranking.read();
        let heading = |&column: &usize| {
            let (sign, name) = match ranking.is_week {
                true => {
                    let day = Day::first_on_weekday(column);
                    let weekday = |length| dates::weekday(day, length, language.get_untracked());
                    (weekday("narrow"), weekday("long"))
                }
                false => ((column + 1).to_string(), t!("totals-round", round = column + 1)),
            };
            view! {
                <th scope="col" class:in-play=column == ranking.round>
                    <span aria-hidden="true">{sign}</span>
                    <span class="unseen">{name}</span>
                </th>
            }
        };
        let head = view! {
            {ranking.columns.iter().map(heading).collect_view()}
            <th scope="col">{t!("totals-sum")}</th>
        };
        let rows = ranking.totals.iter().map(|row| totals_row(row, &ranking)).collect_view();
        scrolling_table(group::title(&ranking), "standings totals", head.into_any(), rows.into_any())
    }
}

fn totals_row(TotalRow { total, is_player }: &TotalRow, ranking: &Ranking) -> impl IntoView + use<> {
    let points = |&column: &usize| {
        view! { <td>{total.points[column].map_or("–".into(), |points| points.to_string())}</td> }
    };
    view! {
        <tr class:own=*is_player>
            <td>{total.place.to_string()}</td>
            <td>{racer(&total.name, *is_player, ranking)}</td>
            {ranking.columns.iter().map(points).collect_view()}
            <td>{total.sum.to_string()}</td>
        </tr>
    }
}
