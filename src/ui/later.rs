//! The boundary between the first part of the WebAssembly, which plays a board, and the later part.
//!
//! The splitter puts into the later part whatever only [`enter`] leads to. So the first part names nothing of
//! `later_part`, and reaches what is there through the functions that it is handed.

use gloo_timers::future::TimeoutFuture;
use leptos::wasm_split::SplitLoaderError;
use minesweeper::app::model::LaterIntent;

use super::browser::fetch;
use super::later_part::{self, LaterPart};
use super::state::State;

/// The splitter names it after the word in the attribute below.
const FILE: &str = "split_later.wasm";
const BACKGROUND_PATIENCE_MILLIS: u32 = 15_000;
const FIRST_RETRY_MILLIS: u32 = 1000;
const LONGEST_RETRY_MILLIS: u32 = 8000;

#[cfg_attr(split, leptos::wasm_split::wasm_split(later, wasm_split_path = leptos::wasm_split, fallible))]
fn enter() -> Result<LaterPart, SplitLoaderError> {
    Ok(later_part::prepare())
}

/// One attempt, which counts as failed if it stalls.
pub async fn fetch(patience_millis: u32) -> Option<LaterPart> {
    fetch::within(patience_millis, entered()).await?
}

async fn entered() -> Option<LaterPart> {
    #[cfg(split)]
    let entered = enter().await;
    #[cfg(not(split))]
    let entered = enter();
    entered.ok()
}

/// Fetches the later part in the background, until it has come.
pub async fn keep_fetching(state: State) {
    let mut wait = FIRST_RETRY_MILLIS;
    loop {
        if let Some(later_part) = fetch(BACKGROUND_PATIENCE_MILLIS).await {
            return (later_part.join)(state);
        }
        state.dispatch(LaterIntent::Failed);
        fetch::refresh(FILE).await;
        TimeoutFuture::new(wait).await;
        wait = LONGEST_RETRY_MILLIS.min(wait * 2);
    }
}
