//! The whole result: a card beside the board, and a sheet over it on a narrow screen.

use leptos::html::Section;
use leptos::prelude::*;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::words;
use minesweeper::app::view::ResultForm;
use minesweeper::t;

use super::advice::Notice;
use super::daily::DailyCard;
use super::fact::fact;
use super::name::{NameChoices, NameField};
use super::race::{RaceChart, RaceLine, TodaysBoard};
use super::saving_question::SavingQuestion;
use super::sheet_gestures::SheetDrag;
use super::standings::Tables;
use super::statistics::Statistics;
use crate::ui::browser::{dom, share_sheet};
use crate::ui::components::controls::Button;
use crate::ui::components::icon;
use crate::ui::components::result::ResultHeadline;
use crate::ui::components::switches::FitToggle;
use crate::ui::state::State;

/// The whole result, with the race, the name, the next steps and the figures.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (state, card) = (State::expect(), NodeRef::<Section>::new());
    let is_sheet = fact(state.result, |it| it.form == ResultForm::Sheet);
    let race_millis = fact(state.result, |it| it.summary.other_race_millis());
    let drag = SheetDrag::default();
    // The sheet itself takes focus, and has no more than its name to say: the verdict is in the live region.
    // A player who asks before opening is taken to the next step instead.
    let is_asking = untrack(|| state.is_on(Switch::AskBeforeOpening));
    card.on_load(move |card| {
        _ = (is_sheet.get_untracked() && !is_asking).then(|| dom::focus_in_place(&card))
    });
    view! {
        <section
            class="result-card"
            class:raised=is_sheet
            node_ref=card
            tabindex="-1"
            aria-label=t!("result")
            on:touchstart=move |event| drag.begin(&event)
            on:touchend=move |event| drag.end(&event)
        >
            <div class="verdict">
                <ResultHeadline />
                <Show when=move || state.later().race.read().is_some()>
                    <RaceLine />
                    <Tables />
                </Show>
                <small id="race-time">
                    {move || {
                        race_millis.get().map(|millis| t!("race-time-differs", time = words::seconds(millis)))
                    }}
                </small>
            </div>
            <div class="next">
                <NameField />
                <NameChoices />
                <SavingQuestion />
                <Notice />
                <Actions is_sheet />
            </div>
            <div class="details">
                <Show when=move || state.later().dailies.read().is_some()>
                    <DailyCard />
                </Show>
                <Statistics>
                    <RaceChart />
                </Statistics>
                <Show when=move || {
                    state.later().race.read().as_ref().is_some_and(|race| race.standing.opened.is_some())
                }>
                    <Button class="link" label=t!("watch-ghost") intent=ReviewIntent::WatchGhost />
                </Show>
            </div>
        </section>
    }
}

/// The buttons of the result.
#[component]
fn Actions(is_sheet: Signal<bool>) -> impl IntoView {
    let state = State::expect();
    let (is_won, offers_rematch) =
        (fact(state.result, |it| it.summary.is_won), fact(state.result, |it| it.offers_rematch));
    view! {
        <div class="actions result-actions">
            {share_sheet::exists()
                .then(|| {
                    view! {
                        <Button
                            class="main next-step"
                            label=t!("share")
                            icon=icon::SEND
                            intent=SharingIntent::Share
                        />
                    }
                })}
            <Button
                class=if share_sheet::exists() { "" } else { "main next-step" }
                label=t!("copy-result")
                icon=icon::COPY
                intent=SharingIntent::Copy(ShareKind::Result)
            />
        </div>
        <div class="actions result-actions">
            <Show when=move || !is_won.get()>
                <Button class="next-step" label=t!("play-on") intent=PlayIntent::PlayOn />
            </Show>
            <TodaysBoard />
            <Show when=move || offers_rematch.get()>
                <Button label=t!("rematch") intent=RaceIntent::Rematch />
            </Show>
            <Button label=t!("review") intent=ReviewIntent::Start />
            <Show when=move || is_sheet.get() fallback=FitToggle>
                <Button label=t!("see-board") intent=LayerIntent::HideResult />
            </Show>
        </div>
    }
}
