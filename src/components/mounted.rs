use leptos::{html, prelude::*};
use web_sys::Element;

/// A reference for a `div`. The `work` runs once that is in the page, and again whenever a signal
/// that it read changes. It is boxed because each type of effect costs the first board a kilobyte.
pub fn with_element(mut work: Box<dyn FnMut(&Element)>) -> NodeRef<html::Div> {
    let element = NodeRef::<html::Div>::new();
    Effect::new(move |_| {
        if let Some(element) = element.get() {
            work(&element);
        }
    });
    element
}
