//! The end of a game: its time, what it means, the next step and its figures.

use leptos::prelude::*;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::overlay::ReviewIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::{Credit, GameSummary};
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::{explanation, words};
use minesweeper::app::view::ResultView;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use super::notice::MarkedText;
use super::switches::FitToggle;
use crate::ui::browser::share_sheet;
use crate::ui::state::State;

#[component]
pub fn ResultCard() -> impl IntoView {
    let state = State::expect();
    let card = move |ResultView { board, opened, summary, credit, judgement, .. }: ResultView| {
        let (headline, remark) = match summary.is_won {
            true => (t!("result-won"), words::credit(credit, board, Medium::Eye)),
            false => (
                t!("result-lost", progress = words::progress(opened, board.setup)),
                judgement
                    .map(|judgement| explanation::word(&judgement.explanation, Medium::Eye))
                    .unwrap_or_default(),
            ),
        };
        view! {
            <div class="result" class:won=summary.is_won class:best=summary.is_won && credit == Credit::Best>
                <h2>{headline}</h2>
                <p id="stats">
                    <b>{words::hundredths(summary.millis / 10)}</b>
                    " "
                    {t!("result-unit")}
                    <span>
                        {summary
                            .rate()
                            .map(|rate| format!(" · {} {}", words::hundredths(rate), t!("result-rate")))}
                    </span>
                </p>
                <p class="remark">
                    <MarkedText text=remark />
                </p>
            </div>
        }
        .into_any()
    };
    move || state.result.get().map(card)
}

/// A win is for sending, and a loss for understanding.
#[component]
pub fn ResultActions() -> impl IntoView {
    let state = State::expect();
    let is_won = move || state.result.read().as_ref().is_some_and(|result| result.summary.is_won);
    let send = |class| {
        view! {
            {share_sheet::exists()
                .then(|| {
                    view! { <Button class label=t!("share") icon=icon::SEND intent=SharingIntent::Share /> }
                })}
            <Button
                class=if share_sheet::exists() { "" } else { class }
                label=t!("copy-result")
                icon=icon::COPY
                intent=SharingIntent::Copy(ShareKind::Result)
            />
        }
    };
    let review =
        |class| view! { <Button class label=t!("review") icon=icon::PLAY intent=ReviewIntent::Start /> };
    let play_on = || view! { <Button label=t!("play-on") icon=icon::UNDO intent=PlayIntent::PlayOn /> };
    view! {
        <div class="actions result-actions">
            <Show when=is_won fallback=move || (review("main"), play_on(), send(""))>
                {(send("main"), review(""))}
            </Show>
            <Show when=move || state.result.read().as_ref().is_some_and(|result| result.offers_rematch)>
                <Button label=t!("rematch") icon=icon::REMATCH intent=OpeningIntent::Rematch />
            </Show>
            <FitToggle />
        </div>
    }
}

#[component]
pub fn Statistics() -> impl IntoView {
    let state = State::expect();
    move || state.statistics.get().map(|summary| view! { <Figures summary /> }.into_any())
}

#[component]
fn Figures(summary: GameSummary) -> impl IntoView {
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
            </details>
        </div>
    }
}
