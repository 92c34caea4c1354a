//! The end of a game, as far as the first part of the page shows it: the outcome, the time and the next step.

use leptos::prelude::*;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::play::PlayIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::words;
use minesweeper::app::view::ResultView;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use super::placeholder::Later;
use super::switches::FitToggle;
use crate::ui::browser::share_sheet;
use crate::ui::panel::Panel;
use crate::ui::state::State;

/// Whether there is a result, and this holds of it.
pub fn result_is(test: fn(&ResultView) -> bool) -> impl Fn() -> bool + Copy {
    let result = State::expect().result;
    move || result.read().as_ref().is_some_and(test)
}

/// The outcome or the place, the one time, and a line about the game.
#[component]
pub fn ResultHeadline() -> impl IntoView {
    let result = State::expect().result;
    let text =
        move |read: fn(&ResultView) -> String| move || result.read().as_ref().map(read).unwrap_or_default();
    let figures = |it: &ResultView| {
        if it.is_race { words::race_figures(it.millis) } else { words::hundredths(it.millis / 10) }
    };
    let unit =
        |it: &ResultView| if it.is_race && it.millis >= 60_000 { String::new() } else { t!("result-unit") };
    view! {
        <div class="result" class:won=result_is(|it| it.summary.is_won)>
            <Later panel=Panel::Place fallback=Outcome />
            <p id="stats">
                <b>{text(figures)}</b>
                " "
                {text(unit)}
                " "
                <Later panel=Panel::Rate />
            </p>
            <p class="remark">{text(|it| it.remark.clone())}</p>
        </div>
    }
}

/// Won or lost, with what can be said for a win or the cause of a loss.
#[component]
pub fn Outcome() -> impl IntoView {
    let (result, is_won) = (State::expect().result, result_is(|it| it.summary.is_won));
    view! {
        <h2>{move || if is_won() { t!("result-won") } else { t!("result-lost") }}</h2>
        <p class="praise">
            {move || result.read().as_ref().map(|it| it.praise.clone()).unwrap_or_default()}
            <Later panel=Panel::Verdict />
        </p>
    }
}

/// The button that sends the result: Share, or Copy result where the browser has no share sheet.
#[component]
pub fn SendButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let (label, icon) =
        if share_sheet::exists() { (t!("share"), icon::SEND) } else { (t!("copy-result"), icon::COPY) };
    view! { <Button class label icon intent=sending() /> }
}

pub fn sending() -> SharingIntent {
    if share_sheet::exists() { SharingIntent::Share } else { SharingIntent::Copy(ShareKind::Result) }
}

/// The Undo button.
#[component]
pub fn Undo() -> impl IntoView {
    view! { <Button label=t!("undo") icon=icon::UNDO intent=PlayIntent::PlayOn /> }
}

/// The Play again button.
#[component]
pub fn PlayAgain() -> impl IntoView {
    view! { <Button class="main next-step" label=t!("play-again") intent=Intent::PlayAgain /> }
}

/// The buttons under a finished board on a narrow screen. The yellow one is Play again, or in a race Share.
#[component]
pub fn BriefActions() -> impl IntoView {
    let (is_won, is_race) = (result_is(|it| it.summary.is_won), result_is(|it| it.is_race));
    view! {
        <div class="actions brief-actions">
            <FitToggle />
            <Button label=t!("result") icon=icon::CHART intent=LayerIntent::ShowResult />
            <Show when=is_won fallback=Undo>
                <Show when=is_race fallback=|| view! { <SendButton /> }>
                    <Button label=t!("review") icon=icon::PLAY intent=ReviewIntent::Start />
                </Show>
            </Show>
            <Show when=is_race fallback=|| view! { <PlayAgain /> }>
                <SendButton class="main next-step" />
            </Show>
        </div>
    }
}
