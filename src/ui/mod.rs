//! Components and browser adapters. They turn events into intents and draw the model.

mod address;
mod aftermath;
mod background;
mod bars;
mod board;
mod browser;
mod chart;
mod dialogs;
mod double_click;
mod page;
mod race;
mod review;
mod tag;
mod tools;
mod widgets;

use leptos::prelude::*;
use leptos_router::components::Router;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::review::Control;
use minesweeper::app::settings::{CELL_SIZES, THEMES};
use web_sys::KeyboardEvent;

use browser::dom;
use page::Page;
use tag::{Tag, component, tag};

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if let Some(failure) = document().get_element_by_id("failure") {
            failure.set_text_content(Some(
                "The game has stopped on a fault of its own. Reload the page to play on.",
            ));
        }
    }));
    let Some(root) = dom::find("#app") else { return };
    // The outline that stood in for the game goes in the same frame as the game comes.
    root.set_text_content(None);
    leptos::mount::mount_to(root, || view! { <Router>{app()}</Router> }).forget();
}

fn app() {
    let Some(parent) = dom::find("#app").map(|root| Tag::of(root.into())) else { return };
    let page = Page::new();
    background::follow_storage(page);
    address::follow(page);
    double_click::keep_to_one_button();
    dom::listen(&window(), "keydown", move |event: KeyboardEvent| {
        let intent = match event.key().as_str() {
            _ if event.repeat() || page.peek(Model::dialog).is_some() => return,
            "F2" => Intent::NewGame,
            "Escape" if page.peek(|model| model.review().is_some()) => Intent::Review(Control::Leave),
            _ => return,
        };
        event.prevent_default();
        page.send(intent);
    });
    let show = |build: fn(Page) -> Tag| component(&|| build(page));
    show(root);
    let game = tag("div.game")
        .child(show(bars::status))
        .child(board::before_grid(page))
        .child(show(board::board))
        .child(show(bars::dock));
    parent
        .child(show(bars::header))
        .child(game)
        .child(show(tools::tools))
        .child(show(dialogs::dialog))
        .child(show(announcer));
}

fn root(page: Page) -> Tag {
    background::bind(page, Tag::of(dom::root().into()))
        .live_attr("data-theme", page.text(|model| THEMES[usize::from(model.settings().theme)].into()))
        .live_attr(
            "data-cells",
            page.text(|model| CELL_SIZES[usize::from(model.settings().cell_size)].into()),
        )
}

fn announcer(page: Page) -> Tag {
    tag("div#announcer").attr("role", "status").live_text(page.text(|model| model.spoken().into()))
}
