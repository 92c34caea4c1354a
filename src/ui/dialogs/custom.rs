//! The form for a custom board.

use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use web_sys::{Element, HtmlElement};

use crate::ui::browser::dom;
use crate::ui::page::Page;
use crate::ui::tag::{Tag, tag};

const FIELDS: [(&str, &str); 3] = [("Width", "5 to 50"), ("Height", "5 to 50"), ("Mines", "1 to 999")];

fn typed(inputs: &[Tag; 3]) -> CustomForm {
    CustomForm(inputs.each_ref().map(Tag::value))
}

pub fn form(page: Page) -> Tag {
    let last = page.peek(Model::custom_form);
    let inputs = last.0.each_ref().map(|value| tag("input").attr("value", value));
    let mut fields = tag("div.fields");
    for (input, (label, range)) in inputs.iter().zip(FIELDS) {
        let input = input.clone().attr("inputmode", "numeric").attr("aria-description", range);
        fields = fields
            .child(tag("div").child(tag("label").text(label).child(input)).child(tag("small").text(range)));
    }
    let density = tag("p").attr("aria-live", "polite").text(&last.density());
    let (edited, line) = (inputs.clone(), density.element::<Element>());
    let form = tag("form#custom")
        .child(fields)
        .child(density)
        .on("input", move |_| line.set_text_content(Some(&typed(&edited).density())))
        .on("submit", move |event| {
            event.prevent_default();
            let form = typed(&inputs);
            let wrong = form.setup().err().map(CustomForm::field);
            for (index, input) in inputs.iter().enumerate() {
                dom::set_attribute(
                    &input.element(),
                    "aria-invalid",
                    (wrong == Some(index)).then_some("true"),
                );
            }
            _ = wrong.map(|index| inputs[index].element::<HtmlElement>().focus());
            page.send(Intent::Custom(form));
        });
    super::sheet(
        page,
        "Custom board",
        form,
        "Cancel",
        Some(tag("button").attr("form", "custom").text("Play")),
    )
}
