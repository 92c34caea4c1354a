//! The end of a game: its time, what it means and the next step.

use leptos::prelude::*;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::overlay::ReviewIntent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::Credit;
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
