//! The Settings dialog. Every change applies at once.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::settings::{CELL_SIZES, HOLD_MILLIS, Setting, Settings, Switch, THEMES};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::ui::browser::files;
use crate::ui::page::Page;
use crate::ui::tag::{Tag, tag};
use crate::ui::widgets::{Scale, button, setting_switch, slider, switch};

pub fn settings(page: Page) -> Tag {
    let hold_time = Scale {
        least: usize::from(*HOLD_MILLIS.start()),
        most: usize::from(*HOLD_MILLIS.end()),
        step: 10,
        value: |model| model.settings().hold_millis.to_string(),
        in_words: |model| format!("{} ms", model.settings().hold_millis),
        set: |millis| Intent::Set(Setting::HoldMillis(millis as u16)),
    };
    let body = tag("div.settings")
        .child(choice(page, "Theme", &THEMES, |settings| settings.theme, Setting::Theme))
        .child(choice(page, "Cell size", &CELL_SIZES, |settings| settings.cell_size, Setting::CellSize))
        .child(slider(page, "Hold time", hold_time))
        .child(setting_switch(page, "Precise clock", Switch::PreciseClock))
        .child(setting_switch(page, "Hide clock", Switch::HideClock))
        .child(setting_switch(page, "Ask before opening", Switch::AskBeforeOpening))
        .child(setting_switch(page, "Coordinates in cell names", Switch::Coordinates))
        .child(memory(page));
    super::sheet(page, "Settings", body, "Close", None)
}

fn memory(page: Page) -> Tag {
    let file = tag("input").attr("type", "file").attr("hidden", "");
    let (chosen, opener) = (file.element(), file.element::<HtmlElement>());
    let file =
        file.on("change", move |_| files::upload(&chosen, move |upload| page.send(Intent::Import(upload))));
    let import = tag("button").text("Import").on("click", move |_| opener.click());
    let about = "Keeps settings, history and your game in this browser, and lets the page work offline.";
    tag("div.memory")
        .child(switch(page, "Remember on this device", Model::remembers, Intent::Remember))
        .child(tag("small").text(about))
        .child(tag("div.often").child(button(page, "Export", Intent::Export)).child(import).child(file))
}

pub fn forget(page: Page) -> Tag {
    let warning = "This removes your best times, history, saved games and the offline copy from this device. \
        To keep them, cancel and use Export first.";
    super::confirm(page, "Stop remembering?", warning, "Remove and switch off", Intent::Forget)
}

fn choice(
    page: Page,
    label: &str,
    names: &[&str],
    chosen: fn(Settings) -> u8,
    choose: fn(u8) -> Setting,
) -> Tag {
    (0..).zip(names).fold(tag("fieldset").child(tag("legend").text(label)), |group, (place, name)| {
        let radio =
            tag("input").attr("type", "radio").attr("name", label).sends(page, Intent::Set(choose(place)));
        let is_chosen = move |model: &Model| chosen(model.settings()) == place;
        let radio = if page.peek(is_chosen) { radio.attr("autofocus", "") } else { radio };
        // An import or another tab can change the choice while the dialog is open.
        let radio = radio.bind(page.state(is_chosen), |radio, state| {
            radio.unchecked_ref::<HtmlInputElement>().set_checked(state == Some("true"));
        });
        group.child(tag("label").child(radio).text(name))
    })
}
