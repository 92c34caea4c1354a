//! What lies beside or below the board: the actions that the game calls for, and its messages.

use leptos::prelude::*;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::Intent;
use minesweeper::app::settings::Switch;
use minesweeper::app::text::words;
use minesweeper::app::view::{Mode, ResultForm};
use minesweeper::deal::Kind;
use minesweeper::t;

use super::controls::Button;
use super::icon;
use super::notice::PlainNotice;
use super::placeholder::{Later, LaterFailure};
use super::result::{BriefActions, ResultHeadline};
use super::switches::{FitToggle, FlagModeByBoard};
use super::tools::RaceAFriend;
use crate::ui::panel::Panel;
use crate::ui::state::State;

/// The actions, messages and cards beside or below the board.
#[component]
pub fn Dock() -> impl IntoView {
    let state = State::expect();
    let is_brief = move || state.result_form() == Some(ResultForm::Brief);
    // A name leads to one control, and these two dialogs have some of the dock's.
    let is_repeated = move || matches!(state.dialog.get(), Some(Dialog::Ask | Dialog::Name { .. }));
    view! {
        <div class="dock" aria-hidden=move || is_repeated().then_some("true")>
            <LaterFailure />
            <Later panel=Panel::StorageWarning />
            <Show when=move || matches!(state.game.read().mode, Mode::Playing | Mode::Paused)>
                <PlayActions />
            </Show>
            <Later panel=Panel::ReviewControls />
            <Later panel=Panel::Result />
            <section class="news" aria-label=t!("messages")>
                <Show when=is_brief>
                    <ResultHeadline />
                </Show>
                <Later panel=Panel::OverlayText />
                // The whole result has the messages meanwhile.
                <Show when=move || state.result_form().is_none() || is_brief()>
                    <Later panel=Panel::Notice fallback=PlainNotice />
                </Show>
                <p id="may-need-guess" hidden=move || !state.game.read().may_need_guess>
                    {t!("may-need-guess")}
                </p>
                <p
                    id="strict-on"
                    hidden=move || !state.is_on(Switch::Strict) || state.game.read().mode != Mode::Playing
                >
                    {t!("strict")}
                </p>
                <Later panel=Panel::Race />
                <Show when=move || is_brief() && state.result.read().as_ref().is_some_and(|it| it.is_race)>
                    <Later panel=Panel::OthersSent />
                </Show>
            </section>
            <Show when=is_brief>
                <BriefActions />
            </Show>
            <Later panel=Panel::LessonActions />
            <Later panel=Panel::Cards />
            <Facts />
        </div>
    }
}

/// The buttons of a game in play. Until a cell is open, Race a friend has the place of Hint and Pause.
#[component]
fn PlayActions() -> impl IntoView {
    let state = State::expect();
    let game = state.game;
    view! {
        <div class="actions play-actions">
            <FlagModeByBoard />
            <Show when=move || !game.read().has_mines && !state.is_wide()>
                <RaceAFriend />
            </Show>
            <Later panel=Panel::PlayedAlready />
            <Show when=move || game.read().has_mines>
                <Button
                    class="hint"
                    label=t!("hint")
                    icon=icon::HINT
                    intent=Intent::Hint(HintRequest::Button)
                    is_disabled=Signal::derive(move || game.read().mode == Mode::Paused)
                />
                <Button
                    class="pause"
                    label=t!("pause")
                    icon=icon::PAUSE
                    intent=Intent::TogglePause
                    is_disabled=Signal::derive(move || game.read().running_clock.is_none())
                />
            </Show>
            <FitToggle />
        </div>
    }
}

/// The board's kind and best time. A narrow screen has these in Level, and any screen has the code in More.
#[component]
fn Facts() -> impl IntoView {
    let state = State::expect();
    let name = move || state.game.with(|game| words::board(game.board, game.category.grade));
    let code = move || state.game.read().code.clone();
    let best_time = move || state.best_times.read().get(state.game.read().category).map(words::seconds);
    view! {
        <p class="facts" hidden=move || !state.is_wide() || state.game.read().mode == Mode::Learning>
            <span id="board-name" hidden=move || state.game.read().category.kind == Kind::Ordinary>
                {move || words::capitalised(&name())}
            </span>
            <span hidden=move || {
                best_time().is_none()
            }>{t!("best-time")}" "<b id="best-time">{best_time}</b></span>
            <code id="code" hidden>
                {code}
            </code>
        </p>
    }
}
