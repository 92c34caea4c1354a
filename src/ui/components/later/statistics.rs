//! The figures of a finished game.

use leptos::prelude::*;
use minesweeper::app::session::GameSummary;
use minesweeper::app::text::words;
use minesweeper::t;

use crate::ui::state::State;

#[component]
pub fn Statistics(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let state = State::expect();
    move || {
        state.statistics.get().map(|summary| view! { <Figures summary more=children.clone() /> }.into_any())
    }
}

#[component]
fn Figures(summary: GameSummary, more: Option<ChildrenFn>) -> impl IntoView {
    let (stats, efficiency) = (summary.stats, t!("percent", percent = summary.efficiency()));
    let key_figure = |value: String, name: String| {
        view! {
            <li>
                <b>{value}</b>
                " "
                {name}
            </li>
        }
    };
    let figure = |name: String, value: String, meaning: String| {
        view! {
            <dt>{name}</dt>
            <dd>{value}<small>{meaning}</small></dd>
        }
    };
    let presses = t!(
        "statistic-presses",
        presses = summary.presses(),
        left = stats.left,
        right = stats.right,
        chords = stats.chords,
        wasted = stats.wasted,
    );
    let estimate = |millis| {
        figure(t!("statistic-estimate-name"), words::seconds(millis), t!("statistic-estimate-meaning"))
    };
    view! {
        <div class="card statistics">
            <ul>
                {key_figure(stats.bbbv.to_string(), t!("result-bbbv"))}
                {key_figure(summary.presses().to_string(), t!("result-presses", presses = summary.presses()))}
                {key_figure(efficiency.clone(), t!("result-efficiency"))}
            </ul>
            <details>
                <summary>{t!("more-statistics")}</summary>
                <dl>
                    {figure(
                        t!("result-bbbv"),
                        t!("statistic-bbbv", solved = stats.bbbv_solved, bbbv = stats.bbbv),
                        t!("statistic-bbbv-meaning"),
                    )} {figure(t!("statistic-presses-name"), presses, t!("statistic-presses-meaning"))}
                    {figure(t!("statistic-efficiency-name"), efficiency, t!("statistic-efficiency-meaning"))}
                    {summary.estimated_millis().map(estimate)}
                </dl>
                {more.map(|more| more())}
            </details>
        </div>
    }
}
