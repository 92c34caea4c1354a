//! A lesson's words and its next steps.

use leptos::prelude::*;
use minesweeper::app::catalogue::Medium;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::course::Topic;
use minesweeper::app::layers::{LayerIntent, LessonIntent};
use minesweeper::app::lesson::{BasicStep, Prompt, TO_SOLVE};
use minesweeper::app::model::Intent;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::text::lessons;
use minesweeper::app::view::LessonView;
use minesweeper::t;

use super::advice::MarkedText;
use crate::ui::components::controls::Button;
use crate::ui::components::icon;
use crate::ui::components::switches::{FitToggle, FlagModeByBoard};
use crate::ui::state::State;

/// The title of the lesson, and what it asks or answers.
#[component]
pub fn LessonCard() -> impl IntoView {
    let (lesson, next_step) = (State::expect().later().lesson, State::expect().later().next_step);
    // While a reason's steps are shown, the board no longer has the marks that the prompt speaks of.
    let has_previous_step = State::expect().later().has_previous_step;
    let is_stepping = move || has_previous_step.get() || next_step.get().is_some_and(|place| place > 0);
    let card = move |LessonView { topic, prompt, solved, .. }: LessonView| {
        let progress = match (&prompt, topic) {
            (Prompt::Example(..), _) => Some(t!("lesson-example")),
            (_, Topic::Pattern(_)) if solved > TO_SOLVE => Some(t!("lesson-solved-more", solved = solved)),
            (_, Topic::Pattern(_)) => Some(t!("lesson-solved", solved = solved, of = TO_SOLVE)),
            _ => None,
        };
        let tone = match prompt {
            Prompt::Right { .. } | Prompt::Basic { step: BasicStep::Done, .. } => "right",
            _ if prompt.is_answered() => "wrong",
            _ => "asking",
        };
        view! {
            <section class="lesson" aria-label=t!("lesson") data-tone=tone>
                <h2>{lessons::title(topic)}" "<small>{progress}</small></h2>
                <p hidden=is_stepping>
                    <MarkedText text=lessons::prompt(&prompt, Medium::Eye) />
                </p>
            </section>
        }
        .into_any()
    };
    move || lesson.get().map(card)
}

/// The ways on from an answer, the likeliest first.
fn next_steps(lesson: &LessonView) -> Vec<(String, Intent)> {
    let next_lesson =
        lesson.topic.next().map(|topic| (t!("lesson-next-lesson"), LessonIntent::Start(topic).into()));
    let steps = match lesson.prompt {
        Prompt::Basic { step: BasicStep::Done, .. } => {
            [Some((t!("lesson-first-game"), OpeningIntent::GuidedGame.into())), None]
        }
        Prompt::Right { .. } if lesson.solved >= TO_SOLVE && matches!(lesson.topic, Topic::Pattern(_)) => {
            [next_lesson, Some((t!("lesson-more"), LessonIntent::GoOn.into()))]
        }
        Prompt::Right { .. } => {
            [lesson.has_more.then(|| (t!("lesson-next"), LessonIntent::GoOn.into())), None]
        }
        _ => [lesson.prompt.is_answered().then(|| (t!("lesson-try-again"), LessonIntent::GoOn.into())), None],
    };
    steps.into_iter().flatten().collect()
}

/// The buttons of a lesson.
#[component]
pub fn LessonActions() -> impl IntoView {
    let lesson = State::expect().later().lesson;
    let steps = move || {
        let button = |(place, (label, intent)): (usize, (String, Intent))| view! { <Button class=if place == 0 { "main" } else { "" } label intent /> };
        lesson.read().iter().flat_map(next_steps).enumerate().map(button).collect_view().into_any()
    };
    view! {
        <div class="actions lesson-actions">
            <Show
                when=move || lesson.read().as_ref().is_some_and(|lesson| !lesson.prompt.is_answered())
                fallback=move || steps
            >
                <FlagModeByBoard />
                <Show when=move || lesson.read().as_ref().is_some_and(|lesson| lesson.topic != Topic::Basics)>
                    <Button label=t!("hint") icon=icon::HINT intent=Intent::Hint(HintRequest::Button) />
                </Show>
                <FitToggle />
            </Show>
            <Button label=t!("leave-lesson") icon=icon::CLOSE intent=LayerIntent::CloseTop />
        </div>
    }
}
