//! The components of the later part, each in its place on the first screen.

mod advice;
mod chart;
mod daily;
mod dialogs;
mod fact;
mod file_line;
mod lesson;
mod map;
mod name;
mod pointer;
mod race;
mod result_card;
mod review;
mod saving_question;
mod sending;
mod sheet_gestures;
mod standings;
mod statistics;
mod storage_warning;

use leptos::prelude::*;
use minesweeper::app::layers::Tab;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::view::{Mode, ResultForm};

use crate::ui::components::result::sending;
use crate::ui::panel::Panel;
use crate::ui::state::State;
use advice::{MarkedText, Notice};
use daily::DailyCard;
use dialogs::Dialogs;
use file_line::FileLine;
use lesson::{LessonActions, LessonCard};
use map::Map;
use pointer::Pointer;
use race::{Place, PlayedAlready, Race, RaceCard};
use result_card::ResultCard;
use review::{ReviewControls, ReviewExtras};
use sending::OthersSent;
use sheet_gestures::SheetBackdrop;
use statistics::{Rate, Statistics};
use storage_warning::StorageWarning;

pub fn draw_panel(panel: Panel) -> AnyView {
    let state = State::expect();
    let is = move |mode| state.game.read().mode == mode;
    let first_tab =
        move || if state.game.read_untracked().is_earlier_daily { Tab::Totals } else { Tab::Board };
    match panel {
        Panel::StorageWarning => view! { <StorageWarning /> }.into_any(),
        Panel::ReviewControls => view! {
            <Show when=move || is(Mode::Reviewing)>
                <ReviewControls />
                <ReviewExtras />
            </Show>
        }
        .into_any(),
        Panel::SheetBackdrop => view! { <SheetBackdrop /> }.into_any(),
        Panel::Verdict => {
            (move || view! { <MarkedText text=state.later().verdict.get() /> }.into_any()).into_any()
        }
        Panel::Map => view! { <Map /> }.into_any(),
        Panel::Place => view! { <Place /> }.into_any(),
        Panel::Rate => view! { <Rate /> }.into_any(),
        Panel::OthersSent => view! { <OthersSent intent=sending() /> }.into_any(),
        Panel::PlayedAlready => view! { <PlayedAlready /> }.into_any(),
        Panel::Notice => view! { <Notice /> }.into_any(),
        Panel::Pointer => view! { <Pointer /> }.into_any(),
        Panel::OverlayText => view! {
            <FileLine />
            <LessonCard />
        }
        .into_any(),
        Panel::Result => view! {
            <Show when=move || state.result_form().is_some_and(|form| form != ResultForm::Brief)>
                <ResultCard />
            </Show>
        }
        .into_any(),
        Panel::Race => view! {
            <Show when=move || { state.later().race.read().is_some() && state.result_form().is_none() }>
                <Race />
            </Show>
        }
        .into_any(),
        Panel::LessonActions => view! {
            <Show when=move || is(Mode::Learning)>
                <LessonActions />
            </Show>
        }
        .into_any(),
        Panel::Cards => view! {
            <Show when=move || state.is_wide() && !is(Mode::Over) && !is(Mode::Learning)>
                <Show when=move || state.later().race.read().is_some()>
                    <RaceCard first=first_tab() />
                    <OthersSent intent=SharingIntent::Copy(ShareKind::Link) />
                </Show>
                <Show when=move || state.later().dailies.read().is_some()>
                    <DailyCard />
                </Show>
                <Statistics />
            </Show>
        }
        .into_any(),
        Panel::Dialogs => view! { <Dialogs /> }.into_any(),
    }
}
