//! One cell of the minefield.

use leptos::prelude::*;
use minesweeper::app::cell_view::{CellNote, CellView};
use minesweeper::app::text::words;
use minesweeper::game::Face;
use minesweeper::t;
use minesweeper::tutor::{Badge, Chance};

use super::icon::Picture;
use super::translated::anew;
use crate::ui::cells::{CellSignals, Content, PressedLook};

fn face_name(face: Face) -> &'static str {
    match face {
        Face::Hidden => "hidden",
        Face::Flag => "flag",
        Face::Open(number) => ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number)],
        Face::Mine => "mine",
        Face::Exploded => "exploded",
        Face::WrongFlag => "wrong-flag",
    }
}

pub fn badge_name(badge: Badge) -> &'static str {
    match badge {
        Badge::Clue(_) => "clue",
        Badge::Safe => "safe",
        Badge::Mine => "mine",
        Badge::Guess => "guess",
        Badge::WrongFlag => "wrong-flag",
        Badge::Shared => "shared",
        Badge::IfMine => "if-mine",
        Badge::IfSafe => "if-safe",
        Badge::Step => "step",
    }
}

/// One cell. The `gridcell` stays, since it may hold focus, and its children are made anew for each change. Text
/// that is edited in place floods Orca's event queue, and a large opening then goes unannounced.
#[component]
pub fn Cell(index: usize, signals: CellSignals) -> impl IntoView {
    let CellSignals { content, frame } = signals;
    let (face, badge, press) = (content.clone(), frame.clone(), frame.clone());
    let children = anew(move || inside(content.get()));
    view! {
        <div
            role="gridcell"
            prop:cellIndex=index as u32
            tabindex=move || if frame.read().is_cursor { "0" } else { "-1" }
            data-face=move || face_name(face.read().view.face)
            data-badge=move || badge.read().badge.map(badge_name)
            data-pressed=move || {
                press.read().press.map(|press| if press == PressedLook::Held { "held" } else { "down" })
            }
        >
            {children}
        </div>
    }
}

/// A cell's name is a block element, as new inline text floods Orca in Firefox too. A digit is its own
/// name, so most cells need no more than that.
fn inside(Content { view, named_place }: Content) -> AnyView {
    let (name, details) = (words::face(view.face), words::cell_details(view, named_place));
    let is_finished = view.note == Some(CellNote::Finished);
    match (view.face, details) {
        (Face::Open(1..), None) => view! { <div class:finished=is_finished>{name}</div> }.into_any(),
        (Face::Open(0) | Face::Hidden, None) => view! { <div class="name">{name}</div> }.into_any(),
        (face, details) => view! {
            <Decoration view />
            <div class:name=!matches!(face, Face::Open(1..)) class:finished=is_finished>
                {name}
                <span>{details}</span>
            </div>
        }
        .into_any(),
    }
}

/// All that is drawn in a cell for the eye alone.
#[component]
fn Decoration(view: CellView) -> impl IntoView {
    let CellView { face, badge, chance, note } = view;
    let picture = match (face, badge) {
        (
            Face::Hidden,
            Some(
                badge @ (Badge::Safe
                | Badge::Mine
                | Badge::Guess
                | Badge::Shared
                | Badge::IfMine
                | Badge::IfSafe),
            ),
        ) if chance.is_none() => Some(badge_name(badge)),
        (Face::Flag, Some(Badge::WrongFlag)) => Some(badge_name(Badge::WrongFlag)),
        (Face::Hidden, None) if note == Some(CellNote::Question) && chance.is_none() => Some("question"),
        (Face::Hidden | Face::Open(_), _) => None,
        _ => Some(face_name(face)),
    };
    let letter =
        badge.and_then(|badge| if let Badge::Clue(letter) = badge { Some(letter.to_string()) } else { None });
    view! {
        {chance.map(|chance| view! { <Odds chance /> })}
        {picture.map(|name| view! { <Picture name /> })}
        {letter.map(|letter| view! { <b class="letter" aria-hidden="true" data-letter=letter /> })}
    }
}

/// The chance that a cell is a mine, as a figure on a tint.
#[component]
fn Odds(chance: Chance) -> impl IntoView {
    let Chance { percent, is_estimate } = chance;
    view! {
        <small aria-hidden="true" data-percent=percent.to_string() style:--percent=percent.to_string()>
            {if is_estimate { t!("cell-estimate", percent = percent) } else { t!("percent", percent = percent) }}
        </small>
    }
}
