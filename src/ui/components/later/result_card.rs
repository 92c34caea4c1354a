//! The whole result: a card beside the board, and a sheet over it on a narrow screen.

use leptos::html::Section;
use leptos::prelude::*;
use minesweeper::app::layers::{LayerIntent, ReviewIntent};
use minesweeper::app::race::RaceIntent;
use minesweeper::app::settings::Switch;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::view::ResultForm;
use minesweeper::t;

use super::advice::Notice;
use super::daily::DailyCard;
use super::fact::fact;
use super::name::{NameChoices, NameField};
use super::race::{RaceChart, TodaysBoard};
use super::saving_question::SavingQuestion;
use super::sending::{OthersSent, TableOffers};
use super::sheet_gestures::SheetDrag;
use super::standings::Tables;
use super::statistics::Statistics;
use crate::ui::browser::{dom, share_sheet};
use crate::ui::components::controls::Button;
use crate::ui::components::result::{PlayAgain, ResultHeadline, SendButton, Undo, result_is, sending};
use crate::ui::components::switches::FitToggle;
use crate::ui::state::State;

/// The whole result, with the race, the name, the next steps and the figures.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (state, card) = (State::expect(), NodeRef::<Section>::new());
    let is_sheet = fact(state.result, |it| it.form == ResultForm::Sheet);
    let is_race = result_is(|it| it.is_race);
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
                <Notice />
                <Show when=move || state.later().race.read().is_some()>
                    <Tables />
                    <TableOffers />
                </Show>
            </div>
            <div class="next" class:racing=is_race>
                <div class="naming">
                    <NameField />
                    <NameChoices />
                </div>
                <OthersSent intent=sending() />
                <Actions is_sheet />
                <SavingQuestion />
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

/// The buttons of the result: the yellow one, and then the others.
#[component]
fn Actions(is_sheet: Signal<bool>) -> impl IntoView {
    let is_race = result_is(|it| it.is_race);
    view! {
        <div class="actions result-actions">
            <Show when=move || is_sheet.get()>
                <Button label=t!("see-board") intent=LayerIntent::HideResult />
            </Show>
            <Show when=result_is(|it| !it.summary.is_won)>
                <Undo />
            </Show>
            <Show when=result_is(|it| it.offers_rematch)>
                <Button label=t!("rematch") intent=RaceIntent::Rematch />
            </Show>
            <Show when=is_race fallback=|| view! { <PlayAgain /> }>
                <SendButton class="main next-step" />
            </Show>
        </div>
        <div class="actions result-actions lesser">
            <Show when=is_race fallback=|| view! { <SendButton /> }>
                <TodaysBoard />
            </Show>
            {share_sheet::exists()
                .then(|| {
                    view! { <Button label=t!("copy-result") intent=SharingIntent::Copy(ShareKind::Result) /> }
                })}
            <Button label=t!("review") intent=ReviewIntent::Start />
            <Show when=move || !is_sheet.get()>
                <FitToggle />
            </Show>
        </div>
    }
}
