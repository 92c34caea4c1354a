//! The end of a game, as far as the first part of the page shows it: the outcome, the time and the next step.

use leptos::prelude::*;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::session::Credit;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::words;
use minesweeper::app::view::ResultView;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use super::placeholder::Later;
use super::switches::FitToggle;
use crate::ui::panel::Panel;
use crate::ui::state::State;

/// Won or lost, the time, and one remark.
#[component]
pub fn ResultHeadline() -> impl IntoView {
    let state = State::expect();
    let outcome = move |ResultView {
                            category,
                            is_by_logic,
                            slips,
                            opened,
                            summary,
                            credit,
                            best_millis,
                            ..
                        }: ResultView| {
        let best = best_millis
            .filter(|_| credit != Credit::Best)
            .map(|best| t!("result-best-is", time = words::seconds(best)));
        let logic =
            (is_by_logic.then(|| t!("by-logic"))).or((slips > 0).then(|| t!("result-slips", slips = slips)));
        let (headline, remark) = match summary.is_won {
            true => (
                t!("result-won"),
                words::sentences(logic.into_iter().chain(best).chain([words::credit(
                    credit,
                    category,
                    Medium::Eye,
                )])),
            ),
            false => (t!("result-lost", progress = words::progress(opened, category.setup)), String::new()),
        };
        view! {
            <div class="result" class:won=summary.is_won class:best=summary.is_won && credit == Credit::Best>
                <h2>{headline}</h2>
                <p id="stats">
                    <b>{words::hundredths(summary.millis / 10)}</b>
                    " "
                    {t!("result-unit")}
                    " "
                    <small>
                        {summary
                            .rate()
                            .map(|rate| format!("{} {}", words::hundredths(rate), t!("result-rate")))}
                    </small>
                </p>
                <p class="remark">{remark} <Later panel=Panel::Verdict /></p>
            </div>
        }
        .into_any()
    };
    move || state.result.get().map(outcome)
}

/// The buttons under a finished board on a narrow screen.
#[component]
pub fn BriefActions() -> impl IntoView {
    let state = State::expect();
    let is_won = move || state.result.read().as_ref().is_some_and(|result| result.summary.is_won);
    view! {
        <div class="actions brief-actions">
            <Show
                when=is_won
                fallback=|| {
                    view! {
                        <Button
                            class="main next-step"
                            label=t!("play-on")
                            icon=icon::UNDO
                            intent=PlayIntent::PlayOn
                        />
                    }
                }
            >
                <Button
                    class="main next-step"
                    label=t!("copy-result")
                    icon=icon::COPY
                    intent=SharingIntent::Copy(ShareKind::Result)
                />
            </Show>
            <Button label=t!("review") icon=icon::PLAY intent=ReviewIntent::Start />
            <Button label=t!("result") icon=icon::CHART intent=LayerIntent::ShowResult />
            <FitToggle />
        </div>
    }
}
