//! The scan worker, as the page sees it.

use js_sys::Float32Array;
use leptos::prelude::*;
use ninefold_app::platform::worker::WorkerHandle;
use ninefold_engine::grid::{Cell, Grid};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::{
    draft::Draft, libraries, outline::Outline, problem::Problem, steadiness::Sighting, tasks::ask,
};

#[wasm_bindgen]
extern "C" {
    type Reading;
    #[wasm_bindgen(method, getter)]
    fn digits(this: &Reading) -> String;
    #[wasm_bindgen(method, getter)]
    fn printed(this: &Reading) -> String;
    #[wasm_bindgen(method, getter)]
    fn doubtful(this: &Reading) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn corners(this: &Reading) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn straightened(this: &Reading) -> ImageData;
}

impl Reading {
    fn sighting(&self) -> Option<Sighting> {
        let corners = self.corners().as_chunks().0.try_into().ok()?;
        Some(Sighting { outline: Outline(corners), digits: self.digits().parse().ok()? })
    }

    fn scan(&self) -> Option<Scan> {
        let Sighting { outline, digits } = self.sighting()?;
        let printed = self.printed().parse::<Grid>().ok()?.filled();
        let doubtful = self.doubtful().into_iter().filter_map(|index| Cell::new(index.into()));
        let draft = Draft::new(&digits, printed, doubtful.collect());
        Some(Scan { draft, outline, straightened: self.straightened() })
    }
}

pub struct Scan {
    pub draft: Draft,
    pub outline: Outline,
    pub straightened: ImageData,
}

#[derive(Clone, Copy)]
pub struct Scanner {
    worker: WorkerHandle,
    is_started: RwSignal<bool>,
}

impl Scanner {
    pub fn new() -> Self {
        Self { worker: WorkerHandle::new("scan-worker.js"), is_started: RwSignal::new(false) }
    }

    pub fn is_started(self) -> bool {
        self.is_started.get()
    }

    /// Downloads and starts the libraries, unless they are running already.
    pub async fn start(self) -> Result<(), Problem> {
        if self.is_started.try_get_untracked() == Some(true) {
            return Ok(());
        }
        if !libraries::fetch().await {
            return Err(Problem::Download);
        }
        self.ask("start", &[]).await?;
        self.is_started.try_set(true);
        Ok(())
    }

    /// A quick, rough look at a camera frame.
    pub async fn glance(self, frame: &ImageData) -> Result<Option<Sighting>, Problem> {
        Ok(self.ask("glance", &[frame]).await?.and_then(|reading| reading.sighting()))
    }

    pub async fn read(self, photo: &ImageData, within: Option<Outline>) -> Result<Scan, Problem> {
        let corners = within.map(|Outline(points)| Float32Array::from(points.as_flattened()));
        let reading = self.ask("read", &[photo, &corners.into()]).await?;
        reading.and_then(|reading| reading.scan()).ok_or(Problem::NoGrid)
    }

    pub fn cancel(self) {
        self.worker.cancel();
        self.is_started.try_set(false);
    }

    async fn ask(self, task: &str, inputs: &[&JsValue]) -> Result<Option<Reading>, Problem> {
        // A library that has thrown may be in any state, so the next try gets a new worker.
        ask(self.worker, task, inputs).await.inspect_err(|problem| {
            if *problem != Problem::Cancelled {
                self.cancel();
            }
        })
    }
}
