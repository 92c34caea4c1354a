//! The figures of a finished game.

use leptos::prelude::*;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::session::GameSummary;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::statistics::{Measuring, StatisticsIntent};
use minesweeper::app::text::statistics::{self, Figure};
use minesweeper::app::text::words;
use minesweeper::t;

use crate::ui::state::State;

/// The card of figures, made anew for each finished game.
#[component]
pub fn Statistics(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let state = State::expect();
    // The reader's figures come later, and must not close what the player has opened.
    let summaries = move || state.later().statistics.get().map(|figures| figures.summary);
    view! {
        <For
            each=summaries
            key=|summary| (summary.millis, summary.stats.bbbv, summary.presses())
            children=move |summary| view! { <Card summary more=children.clone() /> }
        />
    }
}

/// More statistics, which stays open for a player who opens it.
#[component]
fn Card(summary: GameSummary, more: Option<ChildrenFn>) -> impl IntoView {
    let state = State::expect();
    let is_open = Signal::derive(move || state.is_on(Switch::MoreStatistics));
    let on_toggle = move |event: web_sys::Event| {
        let opens = event_target::<web_sys::Element>(&event).has_attribute("open");
        if opens != is_open.get_untracked() {
            state.dispatch(SettingsIntent::Set(Setting::Switch(Switch::MoreStatistics, opens)));
        }
        if opens {
            state.dispatch(StatisticsIntent::Measure);
        }
    };
    view! {
        <div class="card statistics">
            <details open=is_open.get_untracked() on:toggle=on_toggle>
                <summary>{t!("more-statistics")}</summary>
                <KeyFigures summary />
                <AllFigures is_open />
                {more.map(|more| more())}
            </details>
        </div>
    }
}

/// The 3BV/s beside a result's time, for a player who has More statistics open.
#[component]
pub fn Rate() -> impl IntoView {
    let state = State::expect();
    let rate =
        move || state.result.read().as_ref()?.summary.rate().filter(|_| state.is_on(Switch::MoreStatistics));
    view! {
        <small>
            {move || rate().map(|rate| format!("{} {}", words::hundredths(rate), t!("result-rate")))}
        </small>
    }
}

/// The way to the figures, where the screen has no room for their card.
#[component]
pub fn StatisticsButton() -> impl IntoView {
    let state = State::expect();
    let open = move |_| {
        state.dispatch(LayerIntent::Open(Dialog::Statistics));
        state.dispatch(StatisticsIntent::Measure);
    };
    view! {
        <button type="button" class="to-statistics" on:click=open>
            {t!("more-statistics")}
        </button>
    }
}

/// All the figures, in a dialog. Focus starts on them, so that a reader begins at their top.
#[component]
pub fn ExpandedStatistics() -> impl IntoView {
    let figures = State::expect().later().statistics;
    view! {
        <div class="statistics" tabindex="0" role="document" aria-label=t!("more-statistics")>
            {move || figures.get().map(|figures| view! { <KeyFigures summary=figures.summary /> })}
            <AllFigures is_open=true />
        </div>
    }
}

/// 3BV, presses and efficiency in one line.
#[component]
fn KeyFigures(summary: GameSummary) -> impl IntoView {
    let figure = |value: String, name: String| {
        view! {
            <li>
                <b>{value}</b>
                " "
                {name}
            </li>
        }
    };
    view! {
        <ul>
            {figure(summary.stats.bbbv.to_string(), t!("result-bbbv"))}
            {figure(summary.presses().to_string(), t!("result-presses", presses = summary.presses()))}
            {figure(t!("percent", percent = summary.efficiency()), t!("result-efficiency"))}
        </ul>
    }
}

/// Every figure, with what it means.
#[component]
fn AllFigures(#[prop(into)] is_open: Signal<bool>) -> impl IntoView {
    let state = State::expect();
    let figure = |Figure { name, value, meaning }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}<small>{meaning}</small></dd>
            </div>
        }
    };
    let figures = move || state.later().statistics.get().map(statistics::figures).unwrap_or_default();
    let measuring =
        move || state.later().statistics.get().filter(|_| is_open.get()).map(|figures| figures.measuring);
    let is_busy = move || (measuring() == Some(Measuring::Awaited)).then_some("true");
    view! {
        <small aria-live="polite">{move || measuring().and_then(statistics::measuring)}</small>
        <dl aria-busy=is_busy>{move || figures().into_iter().map(figure).collect_view()}</dl>
    }
}
