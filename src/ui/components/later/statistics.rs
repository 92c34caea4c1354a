//! The figures of a finished game.

use leptos::prelude::*;
use minesweeper::app::session::GameSummary;
use minesweeper::app::statistics::{Measuring, StatisticsIntent};
use minesweeper::app::text::statistics::{self, Figure};
use minesweeper::t;

use crate::ui::state::State;

#[component]
pub fn Statistics(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let state = State::expect();
    // The reader's figures come later, and must not close what the player has opened.
    let summaries = move || state.statistics.get().map(|figures| figures.summary);
    view! {
        <For
            each=summaries
            key=|summary| (summary.millis, summary.stats.bbbv, summary.presses())
            children=move |summary| view! { <Card summary more=children.clone() /> }
        />
    }
}

#[component]
fn Card(summary: GameSummary, more: Option<ChildrenFn>) -> impl IntoView {
    let (state, is_open) = (State::expect(), RwSignal::new(false));
    let key_figure = |value: String, name: String| {
        view! {
            <li>
                <b>{value}</b>
                " "
                {name}
            </li>
        }
    };
    let figure = |Figure { name, value, meaning }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}<small>{meaning}</small></dd>
            </div>
        }
    };
    let figures = move || state.statistics.get().map(statistics::figures).unwrap_or_default();
    let measuring = move || state.statistics.get().filter(|_| is_open.get()).map(|figures| figures.measuring);
    let on_toggle = move |event: web_sys::Event| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        if is_open.get_untracked() {
            state.dispatch(StatisticsIntent::Measure);
        }
    };
    view! {
        <div class="card statistics">
            <ul>
                {key_figure(summary.stats.bbbv.to_string(), t!("result-bbbv"))}
                {key_figure(summary.presses().to_string(), t!("result-presses", presses = summary.presses()))}
                {key_figure(t!("percent", percent = summary.efficiency()), t!("result-efficiency"))}
            </ul>
            <details on:toggle=on_toggle>
                <summary>{t!("more-statistics")}</summary>
                <small aria-live="polite">{move || measuring().and_then(statistics::measuring)}</small>
                <dl aria-busy=move || {
                    (measuring() == Some(Measuring::Awaited)).then_some("true")
                }>{move || figures().into_iter().map(figure).collect_view()}</dl>
                {more.map(|more| more())}
            </details>
        </div>
    }
}
