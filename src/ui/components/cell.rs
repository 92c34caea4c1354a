//! One cell of the minefield.

use leptos::prelude::*;
use minesweeper::app::cell_view::CellNote;
use minesweeper::app::text::words;
use minesweeper::game::Face;
use minesweeper::t;
use minesweeper::tutor::{Badge, Chance};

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

/// A cell's name is one text node in a block element, since new inline text floods Orca in Firefox too. A digit is
/// its own name, and the style sheet draws every picture, so most cells need no more than that.
fn inside(Content { view, named_place }: Content) -> AnyView {
    let (face, details) = (words::face(view.face), words::cell_details(view, named_place));
    let is_digit = matches!(view.face, Face::Open(1..));
    let class = match view.note {
        Some(CellNote::Finished) => "finished",
        Some(CellNote::Question) if view.badge.is_none() && view.chance.is_none() => "name question",
        _ if is_digit => "",
        _ => "name",
    };
    let Some(details) = details else { return view! { <div class=class>{face}</div> }.into_any() };
    let letter = if let Some(Badge::Clue(letter)) = view.badge { Some(letter.to_string()) } else { None };
    view! {
        {view.chance.map(|chance| view! { <Odds chance /> })}
        {letter.map(|letter| view! { <b class="letter" aria-hidden="true" data-letter=letter /> })}
        {is_digit
            .then(|| {
                view! {
                    <div class=class aria-hidden="true">
                        {face.clone()}
                    </div>
                }
            })}
        <div class=if is_digit { "name" } else { class }>{face + &details}</div>
    }
    .into_any()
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
