//! The parts of the screen that change.

use std::any::Any;

use leptos::prelude::*;

use crate::{app::Handle, model::Play};

/// Draws what `read` takes from the model, and draws it again whenever that changes.
///
/// All regions share one type of memo and one of closure: each further type would cost the first
/// board about a kilobyte.
pub fn region<T: PartialEq + Send + Sync + 'static>(
    app: Handle,
    read: fn(&Play) -> T,
    draw: fn(Handle, &T) -> AnyView,
) -> AnyView {
    follow(app, Box::new(move || Box::new(Part { facts: app.read(read), draw })))
}

/// A region that is drawn from more than the model.
pub fn region_of<T: PartialEq + Send + Sync + 'static>(
    app: Handle,
    read: fn(Handle) -> T,
    draw: fn(Handle, &T) -> AnyView,
) -> AnyView {
    follow(app, Box::new(move || Box::new(Part { facts: read(app), draw })))
}

fn follow(app: Handle, read: Box<dyn Fn() -> Box<dyn Drawable> + Send + Sync>) -> AnyView {
    let part = Memo::new(move |_| read());
    (move || {
        let part = part.read();
        untrack(|| part.draw(app))
    })
    .into_any()
}

struct Part<T> {
    facts: T,
    draw: fn(Handle, &T) -> AnyView,
}

trait Drawable: Any + Send + Sync {
    fn draw(&self, app: Handle) -> AnyView;
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Send + Sync + 'static> Drawable for Part<T> {
    fn draw(&self, app: Handle) -> AnyView {
        (self.draw)(app, &self.facts)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.facts == other.facts)
    }
}

impl PartialEq for dyn Drawable {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
    }
}
