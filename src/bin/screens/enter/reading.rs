//! Turning a text or a file into puzzles, in a worker and a part at a time.

use ninefold_app::platform::engine::{Engine, EngineError};
use ninefold_engine::{grid::Grid, text::MAX_LINE_BYTES};
use ninefold_worker::jobs::import::Read;
use wasm_bindgen::prelude::*;
use web_sys::File;

const MOST_BYTES: usize = MAX_LINE_BYTES;
const MOST_PUZZLES: usize = 500_000;
/// Small enough that the page decodes one part's puzzles between two frames.
const PART_BYTES: usize = 128 * 1024;

/// A puzzle, or why it could not be read.
pub type Entry = Result<Grid, String>;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than the limit of {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("it holds more than the limit of {} puzzles", grouped(MOST_PUZZLES))]
    TooMany,
    #[error("the browser could not open it")]
    Unopened,
    #[error("the reader stopped unexpectedly, so please try again")]
    Stopped(#[from] EngineError),
}

#[wasm_bindgen(module = "/src/glue/files.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readText)]
    async fn read_text(file: &File) -> Result<JsValue, JsValue>;
}

pub async fn text_of(file: &File) -> Result<String, Refusal> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Refusal::TooLarge);
    }
    read_text(file).await.ok().and_then(|text| text.as_string()).ok_or(Refusal::Unopened)
}

/// Gives up, between parts, as soon as the result is no longer wanted.
pub async fn entries(
    engine: Engine,
    text: &str,
    is_wanted: impl Fn() -> bool,
) -> Result<Vec<Entry>, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let (mut entries, mut rest) = (Vec::new(), text);
    while is_wanted() {
        let is_first = rest.len() == text.len();
        let (part, after) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        rest = after;
        let job = Read { part: part.to_owned(), is_first, is_last: rest.is_empty() };
        entries.extend(engine.run(job).await?);
        if entries.len() > MOST_PUZZLES {
            return Err(Refusal::TooMany);
        } else if rest.is_empty() {
            return Ok(entries);
        }
    }
    Err(EngineError::Cancelled.into())
}

/// With commas between the thousands.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
