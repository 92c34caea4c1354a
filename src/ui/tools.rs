//! The quieter controls below the board.

use leptos::prelude::*;
use minesweeper::app::intent::{Dialog, Intent};
use minesweeper::app::model::Model;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::browser::dom;
use super::page::Page;
use super::widgets::{Button, button, when};

pub fn tools(page: Page) -> AnyView {
    let often = vec![
        Button::new(page, "Pause", Intent::Pause).enabled(page.flag(Model::can_pause)).view(),
        button(page, "Copy link", Intent::CopyLink),
        Button::new(page, "Copy result", Intent::CopyResult).main(page.flag(Model::is_over)).view(),
    ];
    let seldom = vec![
        button(page, "Sample", Intent::Sample),
        button(page, "Clear", Intent::Clear),
        Button::new(page, "Last game", Intent::LastGame).enabled(page.flag(Model::has_last_game)).view(),
        button(page, "Settings", Intent::Open(Dialog::Settings)),
    ];
    view! {
        <section class="tools" aria-label="More controls">
            <div class="often">{often}</div>
            {when(page, page.flag(|model| model.uncopied().is_some()), text_to_copy)}
            <div class="seldom">{seldom}</div>
            <div class="facts">
                <p>"Best time: "<b id="best-time">{page.text(Model::best_time)}</b></p>
                <p>"Code: "<code id="code">{page.text(Model::code)}</code></p>
            </div>
            {code_field(page)}
        </section>
    }
    .into_any()
}

fn text_to_copy(page: Page) -> AnyView {
    let text = page.text(|model| model.uncopied().unwrap_or_default().into());
    dom::watch(move || {
        let text = text.get();
        if let Some(field) = dom::find("#uncopied").map(JsCast::unchecked_into::<HtmlTextAreaElement>) {
            field.set_value(&text);
            _ = field.focus();
            field.select();
        }
    });
    view! { <textarea id="uncopied" aria-label="Text to copy" rows="3" readonly=true></textarea> }.into_any()
}

fn code_field(page: Page) -> AnyView {
    let open = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let Some(field) = dom::find("#pasted").map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        page.send(Intent::Pasted(field.value()));
        field.select();
    };
    view! {
        <form class="code-field" on:submit=open>
            <input
                id="pasted"
                aria-label="Code or link"
                placeholder="Paste a code or link"
                autocomplete="off"
                spellcheck="false"
            />
            <button>"Load"</button>
        </form>
    }
    .into_any()
}
