//! The two questions that a race can ask.

use leptos::prelude::*;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::sharing::{ShareKind, SharingIntent};
use minesweeper::app::text::{race, words};
use minesweeper::group::Nickname;
use minesweeper::t;

use super::sheet::Sheet;
use crate::ui::components::controls::Button;
use crate::ui::components::later::name::{NameChoices, NameField};
use crate::ui::components::later::standings::follow_ranking;

/// Asks which name is the player's before a result is sent.
#[component]
pub fn AskName(is_copied: bool) -> impl IntoView {
    let (label, intent) = match is_copied {
        true => (t!("copy-result"), SharingIntent::Copy(ShareKind::Result)),
        false => (t!("share"), SharingIntent::Share),
    };
    let (ranking, then) = (follow_ranking(), intent.clone());
    let otherwise = move || {
        let ranking = ranking.read();
        ranking.is_unnamed().then(|| t!("name-otherwise", name = words::isolated(&ranking.spare_name())))
    };
    let answer = move || view! { <Button class="main" label=label.clone() intent=intent.clone() /> };
    view! {
        <Sheet title=t!("name-title") leave=t!("cancel") answer>
            <div class="choices">
                <NameChoices then />
                <NameField />
                <small id="dialog-warning">{otherwise}</small>
            </div>
        </Sheet>
    }
}

/// Asks whether two tables belong to one group.
#[component]
pub fn AskToJoin(names: Vec<Nickname>) -> impl IntoView {
    let answer = || view! { <Button class="main" label=t!("join-answer") intent=RaceIntent::JoinTables /> };
    view! {
        <Sheet title=t!("join-title") leave=t!("join-decline") answer>
            <p id="dialog-warning">{t!("join-warning", names = race::few_names(names.iter()))}</p>
        </Sheet>
    }
}
