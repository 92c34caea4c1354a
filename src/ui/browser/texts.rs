//! The page's language: fetching it, and keeping the catalogue, the help and the title in it.

use std::cell::OnceCell;

use futures_util::future::{try_join, try_join_all};
use js_sys::Uint8Array;
use leptos::prelude::document;
use minesweeper::app::catalogue;
use minesweeper::app::language::Language;
use minesweeper::t;
use wasm_bindgen::JsValue;

use super::{dom, fetch};

/// A language's messages and its help. The default is English, which the page holds.
#[derive(Default)]
pub struct Texts(Option<(Language, String, String)>);

impl Texts {
    /// `None` where a file fails to load.
    pub async fn fetch(language: Language) -> Option<Self> {
        if language == Language::ENGLISH {
            return Some(Self::default());
        }
        let text = async |name: &str| -> Result<String, JsValue> {
            let bytes = fetch::file(&format!("locales/{}/{name}", language.tag)).await?;
            Ok(String::from_utf8_lossy(&Uint8Array::new(&bytes).to_vec()).into_owned())
        };
        let messages = try_join_all(catalogue::FILES.iter().map(|name| text(name)));
        let (messages, help) = try_join(messages, text("help.html")).await.ok()?;
        Some(Self(Some((language, messages.join("\n"), help))))
    }

    /// A cache may hold the very file that failed.
    pub async fn refresh(language: Language) {
        for name in catalogue::FILES.iter().chain(&["help.html"]) {
            fetch::refresh(&format!("locales/{}/{name}", language.tag)).await;
        }
    }

    pub fn in_use() -> Language {
        Language::choose(dom::root().get_attribute("lang").as_deref(), &[])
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
            Some(_) => return Self::in_use(),
            None => {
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
