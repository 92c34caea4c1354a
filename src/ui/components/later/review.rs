//! The replay's controls.

use leptos::html;
use leptos::prelude::*;
use minesweeper::app::course::Topic;
use minesweeper::app::layers::{LayerIntent, LessonIntent, ReviewIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::review::{Control, MarkedSteps, Speed};
use minesweeper::app::text;
use minesweeper::{game, t};

use super::fact::fact;
use super::statistics::StatisticsButton;
use crate::ui::browser::dom;
use crate::ui::components::controls::{Button, Select, Slider};
use crate::ui::components::icon::{self, Drawing, Icon};
use crate::ui::components::switches::FitToggle;
use crate::ui::state::State;

/// The Step slider, with the buttons that play, step and leave.
#[component]
pub fn ReviewControls() -> impl IntoView {
    let state = State::expect();
    let (step, steps, is_playing) = (
        fact(state.later().review, |it| it.step),
        fact(state.later().review, |it| it.steps),
        fact(state.later().review, |it| it.is_playing),
    );
    let marked = fact(state.later().review, |it| it.marked_steps.clone().unwrap_or_default());
    let ticks = move |class: &'static str, steps: fn(MarkedSteps) -> Vec<usize>| {
        let path = move || steps(marked.get()).iter().map(|step| format!("M{step} 0v1")).collect::<String>();
        view! { <path class=class d=path /> }
    };
    let play = NodeRef::<html::Button>::new();
    play.on_load(|play| dom::focus_in_place(&play));
    let icon_button = move |label: String, drawing: Drawing, intent: ReviewIntent| {
        view! {
            <button
                type="button"
                class="square"
                aria-label=label.clone()
                title=label
                on:click=state.sender(intent)
            >
                <Icon drawing />
            </button>
        }
    };
    view! {
        <section class="review" aria-label=t!("replay")>
            <Slider
                label=t!("step")
                range=Signal::derive(move || 0..=steps.get())
                value=step
                in_words=Signal::derive(move || t!("step-of", step = step.get(), steps = steps.get()))
                on_change=move |step| state.dispatch(ReviewIntent::Control(Control::Seek(step)))
            >
                <svg
                    class="guesses"
                    aria-hidden="true"
                    viewBox=move || format!("0 0 {} 1", steps.get())
                    preserveAspectRatio="none"
                >
                    {ticks("hesitations", |marked| marked.hesitations)}
                    {ticks("risky", |marked| marked.risky)}
                    {ticks("avoidable", |marked| marked.avoidable)}
                </svg>
            </Slider>
            <div class="actions">
                {icon_button(t!("step-back"), icon::BACK, ReviewIntent::Control(Control::Back))}
                <button
                    type="button"
                    class="main"
                    node_ref=play
                    on:click=state.sender(ReviewIntent::Control(Control::PlayOrPause))
                >
                    {move || if is_playing.get() { t!("pause-replay") } else { t!("play") }}
                </button>
                {icon_button(t!("step-forward"), icon::FORWARD, ReviewIntent::Control(Control::Forward))}
                <Button label=t!("leave-review") icon=icon::CLOSE intent=LayerIntent::CloseTop />
            </div>
        </section>
    }
}

fn speed_name(speed: Speed) -> String {
    match speed {
        Speed::Half => t!("speed-half"),
        Speed::Real => t!("speed-real"),
        Speed::Double => t!("speed-double"),
        Speed::Quadruple => t!("speed-quadruple"),
        Speed::ByEar => t!("speed-by-ear"),
    }
}

/// The ways to the moments that matter, and what can be done with the replay.
#[component]
pub fn ReviewExtras() -> impl IntoView {
    let state = State::expect();
    let (marked, shows_odds) = (
        fact(state.later().review, |it| it.marked_steps.clone()),
        fact(state.later().review, |it| it.shows_odds),
    );
    let tries_before = fact(state.later().review, |it| it.tries_position_before);
    let which = move || if tries_before.get() { t!("try-position-before") } else { t!("try-position-shown") };
    view! {
        <div class="review-extras">
            <Button
                label=t!("next-guess")
                intent=ReviewIntent::Control(Control::NextGuess)
                is_disabled=Signal::derive(move || marked.get().is_none_or(|marked| marked.risky.is_empty()))
            />
            <Button
                label=t!("next-hesitation")
                intent=ReviewIntent::Control(Control::NextHesitation)
                is_disabled=Signal::derive(move || {
                    marked.get().is_none_or(|marked| marked.hesitations.is_empty())
                })
            />
            <button
                type="button"
                class="two-lines"
                aria-description=which
                disabled=move || state.game.read().state == game::State::Ready
                on:click=state.sender(LessonIntent::Start(Topic::ReplayStep))
            >
                {t!("try-position")}
                <small aria-hidden="true">{which}</small>
            </button>
            <button
                type="button"
                aria-pressed=move || shows_odds.get().to_string()
                on:click=state.sender(Intent::ToggleOdds)
            >
                {t!("probabilities")}
            </button>
            <Select
                label=t!("speed")
                names=Speed::ALL.map(speed_name).into()
                chosen=fact(state.later().review, |it| it.speed as usize)
                on_change=move |place: usize| {
                    state.dispatch(ReviewIntent::Control(Control::Speed(Speed::ALL[place])))
                }
            />
            <Button label=t!("save-replay") intent=ReviewIntent::Control(Control::Save) />
            <FitToggle />
            <Show when=move || !state.is_wide() && state.later().statistics.read().is_some()>
                <StatisticsButton />
            </Show>
            <small id="guesses">
                {move || marked.read().as_ref().map_or_else(|| t!("review-judging"), text::marked_steps)}
            </small>
        </div>
    }
}
