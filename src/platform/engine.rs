//! Running jobs in the engine's Web Worker.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use futures_channel::oneshot;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{LocalStorage, StoredValue, WithValue, on_cleanup};
use ninefold_worker::Job;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::asset_url;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("Cancelled.")]
    Cancelled,
    #[error("The solver stopped unexpectedly. Nothing is lost: please try again.")]
    Died,
}

type Reply = Result<Vec<u8>, EngineError>;

/// A handle to a worker that starts on first use, starts again after dying or being cancelled, and
/// ends with the component that made it. Jobs run one at a time, in order.
#[derive(Clone, Copy)]
pub struct Engine(StoredValue<Rc<Slot>, LocalStorage>);

type Slot = RefCell<Option<Connection>>;

struct Connection {
    worker: Worker,
    /// The worker answers in order, so each answer belongs to the oldest job.
    waiting: VecDeque<oneshot::Sender<Reply>>,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Default for Engine {
    fn default() -> Self {
        let engine = Self(StoredValue::new_local(Rc::default()));
        on_cleanup(move || engine.cancel());
        engine
    }
}

impl Engine {
    pub async fn run<J: Job>(self, job: J) -> Result<J::Output, EngineError> {
        let input = postcard::to_allocvec(&job).map_err(|_| EngineError::Died)?;
        postcard::from_bytes(&self.exchange(J::NAME, &input).await?).map_err(|_| EngineError::Died)
    }

    /// Ends the worker. Every job still waiting fails with [`EngineError::Cancelled`].
    pub fn cancel(self) {
        self.0.try_with_value(|slot| disconnect(slot, EngineError::Cancelled));
    }

    async fn exchange(self, name: &str, input: &[u8]) -> Reply {
        let (sender, receiver) = oneshot::channel();
        self.0.try_with_value(|slot| {
            if post(slot, name, input, sender).is_none() {
                disconnect(slot, EngineError::Died);
            }
        });
        receiver.await.unwrap_or(Err(EngineError::Cancelled))
    }
}

fn post(slot: &Rc<Slot>, name: &str, input: &[u8], sender: oneshot::Sender<Reply>) -> Option<()> {
    let mut held = slot.borrow_mut();
    let Some(connection) = held.take().or_else(|| connect(slot)) else {
        return sender.send(Err(EngineError::Died)).ok();
    };
    let connection = held.insert(connection);
    connection.waiting.push_back(sender);
    connection.worker.post_message(&Array::of2(&name.into(), &Uint8Array::from(input))).ok()
}

fn connect(slot: &Rc<Slot>) -> Option<Connection> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&asset_url("engine-worker.js"), &options).ok()?;
    let slot = Rc::downgrade(slot);
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
        let Some(slot) = slot.upgrade() else { return };
        let output = event.dyn_ref::<MessageEvent>().map(|message| message.data().dyn_into());
        match output {
            Some(Ok(output)) => deliver(&slot, &output),
            _ => disconnect(&slot, EngineError::Died),
        }
    });
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    Some(Connection { worker, waiting: VecDeque::new(), _listener: listener })
}

fn deliver(slot: &Slot, output: &Uint8Array) {
    let oldest = slot.borrow_mut().as_mut().and_then(|connection| connection.waiting.pop_front());
    if let Some(sender) = oldest {
        // The caller may have stopped waiting.
        let _ = sender.send(Ok(output.to_vec()));
    }
}

fn disconnect(slot: &Slot, cause: EngineError) {
    let Some(connection) = slot.take() else { return };
    connection.worker.set_onmessage(None);
    connection.worker.set_onerror(None);
    connection.worker.terminate();
    for sender in connection.waiting {
        let _ = sender.send(Err(cause));
    }
}
