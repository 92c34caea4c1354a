//! More: the one menu. It holds whatever this screen does not show.

use leptos::html::{self, Input};
use leptos::prelude::*;
use minesweeper::app::layers::{Dialog, LayerIntent};
use minesweeper::app::model::Intent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::view::{Mode, ResultForm};
use minesweeper::t;

use super::level::Strict;
use super::sheet::Sheet;
use crate::ui::browser::share_sheet;
use crate::ui::components::controls::Button;
use crate::ui::components::icon;
use crate::ui::components::later::daily::DailyCard;
use crate::ui::components::later::race::{RaceActions, TotalsButton};
use crate::ui::components::later::sending::OthersSent;
use crate::ui::components::switches::FlagMode;
use crate::ui::components::tools::{Clear, CopyLink, LastGame, RaceAFriend, Sample, Tool};
use crate::ui::state::State;

/// The menu.
#[component]
pub fn More() -> impl IntoView {
    let state = State::expect();
    let is_narrow = move || !state.is_wide();
    let is = move |mode| state.game.read().mode == mode;
    view! {
        <Sheet title=t!("more") leave=t!("close")>
            <div class="menu">
                <div class="tiles">
                    <Button
                        label=t!("settings")
                        icon=icon::SLIDERS
                        intent=LayerIntent::Open(Dialog::Settings)
                    />
                    <Button label=t!("history") icon=icon::CHART intent=Intent::OpenHistory />
                    <Button label=t!("how-to-play") icon=icon::HINT intent=LayerIntent::Open(Dialog::Help) />
                    <Show when=is_narrow>
                        <Button label=t!("learn") icon=icon::BOOK intent=LayerIntent::Open(Dialog::Learn) />
                    </Show>
                </div>
                <Show when=move || !is(Mode::Learning) && !is(Mode::Waiting)>
                    <ThisBoard />
                </Show>
                <h3>{t!("more-other-boards")}</h3>
                <div class="tiles">
                    <Show when=move || is_narrow() && (state.game.read().has_mines || !is(Mode::Playing))>
                        <RaceAFriend />
                    </Show>
                    <Show when=is_narrow>
                        <Sample />
                    </Show>
                    <OpenFile />
                </div>
                <CodeField />
                <Show when=move || !state.room.read().has_touch_screen>
                    <div class="group">
                        <FlagMode />
                    </div>
                </Show>
                <Show when=move || state.is_wide()>
                    <div class="group">
                        <Strict />
                    </div>
                </Show>
                <Show when=is_narrow>
                    <Show when=move || {
                        state.later().dailies.read().is_some()
                            && state.result_form() != Some(ResultForm::Sheet)
                    }>
                        <DailyCard />
                    </Show>
                </Show>
                <small>{t!("code")}" "<code>{move || state.game.read().code.clone()}</code></small>
            </div>
        </Sheet>
    }
}

/// The entries of the menu that act on the board on show.
#[component]
fn ThisBoard() -> impl IntoView {
    let state = State::expect();
    let is_copy_in_view = move || {
        state.result.read().as_ref().is_some_and(|result| {
            result.form != ResultForm::Brief
                || !share_sheet::exists() && (result.summary.is_won || result.is_race)
        })
    };
    view! {
        <h3>{t!("more-this-board")}</h3>
        <div class="tiles">
            <Show when=move || !state.is_wide()>
                <CopyLink />
                <Clear />
                <LastGame />
            </Show>
            <Show when=move || !is_copy_in_view()>
                <Button
                    label=t!("copy-result")
                    icon=icon::COPY
                    intent=SharingIntent::Copy(ShareKind::Result)
                    attr:data-once=""
                />
            </Show>
            <Tool
                label=t!("save-board")
                does=t!("save-board-does")
                intent=SharingIntent::SaveBoard
                is_disabled=Signal::derive(move || !state.game.read().has_mines)
            />
            <Show when=move || !state.is_wide()>
                <TotalsButton />
                <RaceActions />
            </Show>
        </div>
        <Show when=move || {
            !state.is_wide() && state.result.read().as_ref().is_none_or(|result| !result.is_race)
        }>
            <OthersSent intent=SharingIntent::Copy(ShareKind::Link) />
        </Show>
    }
}

/// The Open file button. Its chooser lists every file, since a format is told by its content.
#[component]
fn OpenFile() -> impl IntoView {
    let (state, chooser) = (State::expect(), NodeRef::<Input>::new());
    let open = move |_| {
        let file = chooser.get_untracked().and_then(|chooser| chooser.files()?.get(0));
        if let Some(file) = file {
            state.browser().later().files.clone().open(file);
        }
    };
    view! {
        <button
            type="button"
            data-once
            aria-label=t!("open-file")
            title=t!("open-file-does")
            on:click=move |_| _ = chooser.get_untracked().map(|chooser| chooser.click())
        >
            {t!("open-file")}
        </button>
        <input type="file" hidden node_ref=chooser on:change=open />
    }
}

/// The field that takes a code, a link or a chat, with Load.
#[component]
fn CodeField() -> impl IntoView {
    let (state, field) = (State::expect(), NodeRef::<html::Input>::new());
    let load = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            field.select();
            state.dispatch(RaceIntent::Paste(field.value()));
        }
    };
    view! {
        <form class="code-field" on:submit=load>
            <input
                node_ref=field
                aria-label=t!("code-field")
                placeholder=t!("code-field-placeholder")
                autocomplete="off"
                spellcheck="false"
            />
            <button>{t!("load")}</button>
        </form>
    }
}
