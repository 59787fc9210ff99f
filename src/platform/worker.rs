//! Exchanging messages with a Web Worker that answers each one, in order.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use futures_channel::oneshot;
use leptos::prelude::{LocalStorage, StoredValue, WithValue, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::asset_url;

/// Why a message got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    Cancelled,
    Died,
}

type Reply = Result<JsValue, Interrupted>;

/// A handle to a worker that starts on first use, starts again after dying or being cancelled, and
/// ends with the component that made it.
#[derive(Clone, Copy)]
pub struct WorkerHandle {
    script: &'static str,
    slot: StoredValue<Rc<Slot>, LocalStorage>,
}

type Slot = RefCell<Option<Connection>>;

struct Connection {
    worker: Worker,
    /// The worker answers in order, so each answer belongs to the oldest message.
    waiting: VecDeque<oneshot::Sender<Reply>>,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl WorkerHandle {
    /// `script` names a file in `src/glue/entries`.
    pub fn new(script: &'static str) -> Self {
        let handle = Self { script, slot: StoredValue::new_local(Rc::default()) };
        on_cleanup(move || handle.cancel());
        handle
    }

    pub async fn exchange(self, message: &JsValue) -> Reply {
        let (sender, receiver) = oneshot::channel();
        self.slot.try_with_value(|slot| {
            if post(slot, self.script, message, sender).is_none() {
                disconnect(slot, Interrupted::Died);
            }
        });
        receiver.await.unwrap_or(Err(Interrupted::Cancelled))
    }

    /// Ends the worker. Every message still waiting fails with [`Interrupted::Cancelled`].
    pub fn cancel(self) {
        self.slot.try_with_value(|slot| disconnect(slot, Interrupted::Cancelled));
    }
}

fn post(
    slot: &Rc<Slot>,
    script: &str,
    message: &JsValue,
    sender: oneshot::Sender<Reply>,
) -> Option<()> {
    let mut held = slot.borrow_mut();
    let Some(connection) = held.take().or_else(|| connect(slot, script)) else {
        return sender.send(Err(Interrupted::Died)).ok();
    };
    let connection = held.insert(connection);
    connection.waiting.push_back(sender);
    connection.worker.post_message(message).ok()
}

fn connect(slot: &Rc<Slot>, script: &str) -> Option<Connection> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&asset_url(script), &options).ok()?;
    let slot = Rc::downgrade(slot);
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
        let Some(slot) = slot.upgrade() else { return };
        match event.dyn_ref::<MessageEvent>() {
            Some(message) => deliver(&slot, message.data()),
            None => disconnect(&slot, Interrupted::Died),
        }
    });
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    Some(Connection { worker, waiting: VecDeque::new(), _listener: listener })
}

fn deliver(slot: &Slot, answer: JsValue) {
    let oldest = slot.borrow_mut().as_mut().and_then(|connection| connection.waiting.pop_front());
    if let Some(sender) = oldest {
        // The caller may have stopped waiting.
        let _ = sender.send(Ok(answer));
    }
}

fn disconnect(slot: &Slot, cause: Interrupted) {
    let Some(connection) = slot.take() else { return };
    connection.worker.set_onmessage(None);
    connection.worker.set_onerror(None);
    connection.worker.terminate();
    for sender in connection.waiting {
        let _ = sender.send(Err(cause));
    }
}
