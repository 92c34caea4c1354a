//! The page's language: fetching it, and keeping the catalogue, the help and the title in it.

use std::cell::OnceCell;

use futures_util::future::{try_join, try_join_all};
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::Settings;
use minesweeper::app::text::{Language, catalogue};
use minesweeper::t;
use wasm_bindgen::JsValue;

use super::browser::{dom, fetch, world};
use super::state::State;

pub fn wanted(settings: Option<&Settings>) -> Language {
    Language::choose(settings.and_then(Settings::language), &world::languages())
}

/// A language's messages and its help. The default is English, which the page holds.
#[derive(Default)]
pub struct Texts(Option<(Language, String, String)>);

impl Texts {
    /// It gives English where a file fails to load.
    pub async fn fetch(language: Language) -> Self {
        if language == Language::ENGLISH {
            return Self::default();
        }
        let text = async |name: &str| -> Result<String, JsValue> {
            let bytes = fetch::file(&format!("locales/{}/{name}", language.tag)).await?;
            Ok(String::from_utf8_lossy(&Uint8Array::new(&bytes).to_vec()).into_owned())
        };
        let messages = try_join_all(catalogue::FILES.iter().map(|(name, _)| text(name)));
        let texts = try_join(messages, text("help.html")).await.ok();
        Self(texts.map(|(messages, help)| (language, messages.join("\n"), help)))
    }

    /// Puts them to use, and gives the language that the page then has.
    pub fn apply(self) -> Language {
        thread_local! {
            static ENGLISH_HELP: OnceCell<String> = const { OnceCell::new() };
        }
        let help = document().get_element_by_id("help").expect("the page has its help");
        let english_help = ENGLISH_HELP.with(|saved| saved.get_or_init(|| help.inner_html()).clone());
        let (language, html) = match self.0 {
            Some((language, messages, html)) if catalogue::translate(language, &messages) => (language, html),
            _ => {
                catalogue::translate(Language::ENGLISH, "");
                (Language::ENGLISH, english_help)
            }
        };
        // As the page opens, a reader may be in the middle of the help that it came with.
        if dom::root().get_attribute("lang").as_deref() != Some(language.tag) {
            help.set_inner_html(&html);
            document().set_title(&t!("title"));
            _ = dom::root().set_attribute("lang", language.tag);
        }
        language
    }
}

/// Follows the player's choice, from the language that the page opened with.
pub fn follow(state: State) {
    let wanted = Memo::new(move |_| wanted(Some(&state.settings.read())));
    let tell = move |language: Language| {
        let failed = (language != state.language.get_untracked()).then_some(language);
        state.dispatch(Intent::Translated { failed });
    };
    let change = move |language: Language| async move {
        let texts = Texts::fetch(language).await;
        // The player may have chosen again meanwhile.
        if language == wanted.get_untracked() {
            state.language.set(texts.apply());
            state.cells.forget_drawing();
            tell(language);
        }
    };
    // The first run comes after the page's link has opened, so that its message does not replace a failure.
    Effect::watch(
        move || wanted.get(),
        move |&language, before, _| {
            if before.is_some() { spawn_local(change(language)) } else { tell(language) }
        },
        true,
    );
}

/// Makes its children anew for each language, so that their words need not be signals.
#[component]
pub fn Translated(children: ChildrenFn) -> impl IntoView {
    let language = State::expect().language;
    view! { <For each=move || [language.get()] key=|language| *language children=move |_| children() /> }
}
