//! The form for a custom board.

use leptos::prelude::*;
use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;

use crate::ui::browser::dom;
use crate::ui::page::Page;
use crate::ui::widgets::button;

const FIELDS: [(&str, &str); 3] = [("Width", "5 to 50"), ("Height", "5 to 50"), ("Mines", "1 to 999")];

pub fn form(page: Page) -> AnyView {
    let typed = RwSignal::new(page.peek(Model::custom_form));
    let field = |index: usize| {
        let (label, range) = FIELDS[index];
        view! {
            <div>
                <label>
                    {label}
                    <input
                        inputmode="numeric"
                        autocomplete="off"
                        aria-description=range
                        value=typed.read_untracked().0[index].clone()
                        on:input=move |event| typed.write().0[index] = event_target_value(&event)
                    />
                </label>
                <small>{range}</small>
            </div>
        }
        .into_any()
    };
    let play = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let form = typed.get_untracked();
        let wrong = form.setup().err().map(CustomForm::field);
        for (index, input) in dom::all(&dom::root(), "#custom input").iter().enumerate() {
            dom::set_attribute(input, "aria-invalid", (wrong == Some(index)).then_some("true"));
            if wrong == Some(index) {
                _ = input.focus();
            }
        }
        page.send(Intent::Custom(form));
    };
    let body = view! {
        <form id="custom" on:submit=play>
            <div class="fields">{(0..FIELDS.len()).map(field).collect::<Vec<_>>()}</div>
            <p aria-live="polite">{page.text(move |_| typed.read().density())}</p>
        </form>
    };
    let submit = view! { <button form="custom" class="main">"Play"</button> }.into_any();
    super::sheet(page, "Custom board".into(), body.into_any(), vec![button(page, "Cancel", Intent::CloseDialog), submit])
}
