//! Running jobs in the engine's Web Worker.

use js_sys::{Array, Uint8Array};
use ninefold_worker::Job;
use wasm_bindgen::JsCast;

use super::worker::{Interrupted, WorkerHandle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("Cancelled.")]
    Cancelled,
    #[error("The solver stopped unexpectedly. Nothing is lost: please try again.")]
    Died,
}

/// A handle to a worker that starts on first use, starts again after dying or being cancelled, and
/// ends with the component that made it. Jobs run one at a time, in order.
#[derive(Clone, Copy)]
pub struct Engine(WorkerHandle);

impl Default for Engine {
    fn default() -> Self {
        Self(WorkerHandle::new("engine-worker.js"))
    }
}

impl Engine {
    pub async fn run<J: Job>(self, job: J) -> Result<J::Output, EngineError> {
        let input = postcard::to_allocvec(&job).map_err(|_| EngineError::Died)?;
        postcard::from_bytes(&self.exchange(J::NAME, &input).await?).map_err(|_| EngineError::Died)
    }

    /// Ends the worker. Every job still waiting fails with [`EngineError::Cancelled`].
    pub fn cancel(self) {
        self.0.cancel();
    }

    async fn exchange(self, name: &str, input: &[u8]) -> Result<Vec<u8>, EngineError> {
        let message = Array::of2(&name.into(), &Uint8Array::from(input));
        match self.0.exchange(&message).await.map(JsCast::dyn_into::<Uint8Array>) {
            Ok(Ok(output)) => Ok(output.to_vec()),
            Err(Interrupted::Cancelled) => Err(EngineError::Cancelled),
            Ok(Err(_)) | Err(Interrupted::Died) => Err(EngineError::Died),
        }
    }
}
