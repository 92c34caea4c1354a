//! The quieter controls below the board.

use minesweeper::app::intent::{Asker, Dialog, HistoryAction, Intent};
use minesweeper::app::model::Model;
use minesweeper::deal::Kind;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::aftermath::aftermath;
use super::browser::dom;
use super::page::Page;
use super::review;
use super::tag::{Tag, tag};
use super::widgets::{button, part, switch};

pub fn tools(page: Page) -> Tag {
    let main_when_over = page.maybe(|model| model.is_over().then(|| "main".into()));
    let often =
        tag("div.often")
            .child(button(page, "Hint", Intent::Hint(Asker::Button)).disabled(
                page.when(|model| model.is_over() || model.is_paused() || model.review().is_some()),
            ))
            .child(button(page, "Pause", Intent::Pause).disabled(page.when(|model| !model.can_pause())))
            .child(button(page, "Copy link", Intent::CopyLink))
            .child(button(page, "Copy result", Intent::CopyResult).live_attr("class", main_when_over));
    let seldom = tag("div.seldom")
        .child(button(page, "Daily", Intent::Daily))
        .child(button(page, "Sample", Intent::Sample))
        .child(button(page, "Clear", Intent::Clear))
        .child(
            button(page, "Last game", Intent::LastGame).disabled(page.when(|model| !model.has_last_game())),
        )
        .child(button(page, "History", Intent::History(HistoryAction::Open)))
        .child(button(page, "Settings", Intent::Open(Dialog::Settings)));
    let no_guessing = switch(
        page,
        "No guessing",
        |model| model.board().kind == Kind::NoGuess,
        |on| Intent::Kind(if on { Kind::NoGuess } else { Kind::Ordinary }),
    );
    let facts = tag("div.facts").child(no_guessing).child(
        tag("div")
            .child(
                tag("p").text("Best time: ").child(tag("b#best-time").live_text(page.text(Model::best_time))),
            )
            .child(tag("p").text("Code: ").child(tag("code#code").live_text(page.text(Model::code)))),
    );
    tag("section.tools")
        .attr("aria-label", "More controls")
        .child(part(page, page.when(|model| model.review().is_some()), review::extras))
        .child(often)
        .child(part(page, page.maybe(Model::uncopied), text_to_copy))
        .child(tag("p#storage-warning").live_text(page.maybe(Model::storage_warning)))
        .child(aftermath(page))
        .child(facts)
        .child(seldom)
        .child(code_field(page))
}

fn text_to_copy(page: Page) -> Tag {
    let text = page.peek(Model::uncopied).unwrap_or_default();
    let field = tag("textarea").attr("aria-label", "Text to copy").attr("readonly", "").text(&text).focused();
    let element: HtmlTextAreaElement = field.element();
    dom::watch(move || element.select());
    field
}

fn code_field(page: Page) -> Tag {
    let field = tag("input")
        .attr("aria-label", "Code or link")
        .attr("placeholder", "Paste a code or link")
        .attr("autocomplete", "off")
        .attr("spellcheck", "false");
    tag("form.code-field").child(field.clone()).child(tag("button").text("Load")).on("submit", move |event| {
        event.prevent_default();
        page.send(Intent::Pasted(field.value()));
        field.element::<HtmlInputElement>().select();
    })
}
