//! One visit to the Scan screen: its state, and the work that changes it.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::platform::engine::Engine;
use web_sys::{Blob, ImageData};

use super::{
    draft::Draft,
    flow::{Flow, Step},
    outline::Outline,
    picture::Decoder,
    problem::Problem,
    scanner::{Scan, Scanner},
};

#[derive(Clone)]
pub struct Request {
    picture: Blob,
    /// Where the player says that the grid is.
    corners: Option<Outline>,
}

type Pixels = RwSignal<Option<ImageData>, LocalStorage>;

#[derive(Clone, Copy)]
pub struct Session {
    pub flow: RwSignal<Flow<Request>, LocalStorage>,
    pub draft: RwSignal<Draft>,
    /// The picture being read, once it has been decoded.
    pub preview: Pixels,
    /// The picture that the outline lies on.
    pub photo: Pixels,
    pub straightened: Pixels,
    pub outline: RwSignal<Outline>,
    /// How many readings have come to an end, well or badly.
    pub attempts: RwSignal<u32>,
    decoder: Decoder,
    pub scanner: Scanner,
    pub engine: Engine,
}

impl Session {
    pub fn new() -> Self {
        Self {
            flow: RwSignal::new_local(Flow::new()),
            draft: RwSignal::default(),
            preview: RwSignal::new_local(None),
            photo: RwSignal::new_local(None),
            straightened: RwSignal::new_local(None),
            outline: RwSignal::default(),
            attempts: RwSignal::default(),
            decoder: Decoder::new(),
            scanner: Scanner::new(),
            engine: Engine::default(),
        }
    }

    /// Starts the scanner while the player is still finding a picture.
    pub fn warm_up(self) {
        spawn_local(async move {
            let started = self.scanner.start().await;
            // Any other step is waiting for the scanner too, and reports for itself.
            let is_idle = |flow: &Flow<_>| flow.step() == Step::Choose && flow.problem().is_none();
            if let (Err(problem), Some(true)) = (started, self.flow.try_with_untracked(is_idle)) {
                self.fail(problem);
            }
        });
    }

    pub fn go(self, step: Step) {
        self.flow.update(|flow| flow.go(step));
    }

    pub fn fail(self, problem: Problem) {
        if problem != Problem::Cancelled {
            self.flow.update(|flow| flow.fail(problem));
        }
    }

    /// False if there is nowhere left to go but out.
    pub fn back(self) -> bool {
        if self.flow.read_untracked().step() == Step::Reading {
            self.decoder.cancel();
            self.scanner.cancel();
        }
        self.flow.write().back()
    }

    pub fn read_new(self, picture: Blob) {
        self.read(Request { picture, corners: None });
    }

    pub fn read_within_outline(self) {
        let corners = Some(self.outline.get_untracked().untangled());
        if let Some(current) = self.flow.with_untracked(|flow| flow.current().cloned()) {
            self.read(Request { corners, ..current });
        }
    }

    pub fn retry(self) {
        if let Some(request) = self.flow.with_untracked(|flow| flow.pending().cloned()) {
            self.read(request);
        } else {
            self.flow.update(|flow| flow.go(flow.step()));
            self.warm_up();
        }
    }

    fn read(self, request: Request) {
        let ticket = self.flow.write().begin(request.clone());
        let is_wanted =
            move || self.flow.try_with_untracked(|flow| flow.awaits(ticket)) == Some(true);
        self.preview.set(None);
        let reading = async move {
            let photo = self.decoder.open(&request.picture).await?;
            // Waiting here keeps a picture that was given up during the download from being read.
            if is_wanted() {
                self.preview.set(Some(photo.clone()));
                self.scanner.start().await?;
            }
            if !is_wanted() {
                return Err(Problem::Cancelled);
            }
            self.scanner.read(&photo, request.corners).await
        };
        spawn_local(async move {
            let outcome = reading.await;
            if is_wanted() {
                self.conclude(outcome, request.corners.is_none());
            }
        });
    }

    fn conclude(self, outcome: Result<Scan, Problem>, is_new: bool) {
        let photo = self.preview.write_untracked().take();
        match outcome {
            Ok(Scan { draft, outline, straightened }) => {
                self.draft.set(draft);
                self.outline.set(outline);
                self.photo.set(photo);
                self.straightened.set(Some(straightened));
                self.flow.update(Flow::succeed);
            }
            Err(Problem::NoGrid) => {
                if is_new {
                    self.outline.set(Outline::default());
                }
                self.photo.set(photo);
                self.flow.update(|flow| flow.miss(is_new));
            }
            // The worker was ended under a reading that is still wanted.
            Err(Problem::Cancelled) => self.fail(Problem::Died),
            Err(problem) => self.fail(problem),
        }
        *self.attempts.write() += 1;
    }
}
