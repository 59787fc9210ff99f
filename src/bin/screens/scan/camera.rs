//! The live camera: it outlines the grid, and captures once the reading holds still.

use gloo_timers::future::TimeoutFuture;
use leptos::{ev, html, prelude::*, task::spawn_local};
use ninefold_app::components::{Icon, IconButton};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, HtmlVideoElement, ImageData, MediaStream, MediaStreamTrack};

use super::{
    flow::Step,
    libraries::DownloadProgress,
    outline::Outline,
    problem::Problem,
    session::Session,
    stage::{aspect_of, outline_view},
    steadiness::{Sighting, Steadiness},
};

/// The longer side of a frame sent for a preview, in pixels.
const PREVIEW_SIDE: u32 = 960;
/// The rest between previews, which spares the battery and gives the lens time to focus.
const REST_MS: u32 = 150;

#[wasm_bindgen(module = "/src/glue/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasCamera)]
    pub fn has_camera() -> bool;
    #[wasm_bindgen(js_name = openCamera, catch)]
    async fn open_camera() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = grabFrame, catch)]
    fn grab_frame(video: &HtmlVideoElement, side: u32) -> Result<ImageData, JsValue>;
    #[wasm_bindgen(js_name = takeStill, catch)]
    async fn take_still(video: &HtmlVideoElement) -> Result<JsValue, JsValue>;
}

/// The camera is on for as long as this lives.
struct Lease(MediaStream);

impl Lease {
    async fn take() -> Result<Self, Problem> {
        open_camera().await.map(|stream| Self(stream.unchecked_into())).map_err(|error| {
            Problem::of_camera(&error.dyn_ref().map(DomException::name).unwrap_or_default())
        })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        for track in self.0.get_tracks() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

#[derive(Clone, Copy)]
struct Viewfinder {
    session: Session,
    video: NodeRef<html::Video>,
    /// Dropped with the component, which turns the camera off.
    lease: StoredValue<Option<Lease>, LocalStorage>,
    outline: RwSignal<Option<Outline>>,
}

impl Viewfinder {
    /// `None` once the player has left the camera.
    fn video(self) -> Option<HtmlVideoElement> {
        self.video.try_get_untracked().flatten()
    }

    async fn run(self) -> Result<(), Problem> {
        let lease = Lease::take().await?;
        let Some(video) = self.video() else { return Ok(()) };
        // The stream's own `clone` method would start a second one, which nothing stops.
        let stream = Clone::clone(&lease.0);
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        self.lease.set_value(Some(lease));

        let mut steadiness = Steadiness::default();
        while let Some(video) = self.video() {
            if !stream.active() {
                return Err(Problem::CameraFailed);
            }
            let sighting = self.look(&video).await?;
            self.outline.try_set(sighting.map(|sighting| sighting.outline));
            if steadiness.observe(sighting) {
                self.capture().await;
            }
            TimeoutFuture::new(REST_MS).await;
        }
        Ok(())
    }

    async fn look(self, video: &HtmlVideoElement) -> Result<Option<Sighting>, Problem> {
        // Starting can take seconds, and a frame from before then would be stale.
        self.session.scanner.start().await?;
        let Ok(frame) = grab_frame(video, PREVIEW_SIDE) else { return Ok(None) };
        self.session.scanner.glance(&frame).await
    }

    async fn capture(self) {
        if let Some(video) = self.video()
            && let Ok(still) = take_still(&video).await
            && self.video().is_some()
        {
            self.session.read_new(still.unchecked_into());
        }
    }
}

#[component]
pub fn Camera(session: Session) -> impl IntoView {
    let (video, outline) = (NodeRef::new(), RwSignal::new(None));
    let finder = Viewfinder { session, video, lease: StoredValue::new_local(None), outline };
    spawn_local(async move {
        if let Err(problem) = finder.run().await
            && finder.video().is_some()
        {
            session.fail(problem);
        }
    });
    // Nobody expects a camera to stay on behind another tab. The event bubbles from the document.
    let hiding =
        window_event_listener(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| {
            if document().hidden() && finder.lease.with_value(Option::is_some) {
                session.go(Step::Choose);
            }
        });
    on_cleanup(move || hiding.remove());

    let aspect = RwSignal::new(None);
    let measure = move |_| {
        let size = finder.video().map(|video| (video.video_width(), video.video_height()));
        aspect.try_set(size.map(|(width, height)| aspect_of(width, height)));
    };
    let advice = Memo::new(move |_| match (aspect.get(), outline.get()) {
        (None, _) => "Waiting for the camera…",
        (_, None) => "Point the camera at the whole grid.",
        (_, Some(_)) => "Grid found. Hold still…",
    });
    view! {
        <div class="scan-stage">
            <div class="scan-frame">
                <video
                    node_ref=video
                    autoplay
                    muted
                    playsinline
                    aria-label="The camera's view"
                    style=("--aspect", move || aspect.get().unwrap_or(1.0).to_string())
                    on:resize=measure
                ></video>
                {move || outline.get().map(outline_view)}
            </div>
        </div>
        <div class="stack">
            <p role="status" class="message">{advice}</p>
            <DownloadProgress />
            <div class="scan-actions">
                <IconButton
                    icon=Icon::CAMERA
                    label="Capture now"
                    class="button primary"
                    disabled=Signal::derive(move || aspect.get().is_none())
                    on_click=move || spawn_local(finder.capture())
                />
                <button type="button" class="button" on:click=move |_| session.go(Step::Choose)>
                    "Cancel"
                </button>
            </div>
        </div>
    }
}
