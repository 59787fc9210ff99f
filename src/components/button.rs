use leptos::prelude::*;

use super::{
    element::{Element, nothing, span},
    icon::{Icon, icon as picture},
};

/// How a button looks. The class `bare` hides the label from sight only.
#[derive(Clone, Default)]
pub struct Button {
    pub class: &'static str,
    pub icon: Option<Icon>,
    pub label: String,
    /// What a screen reader calls it, where that is more than the label.
    pub name: Option<&'static str>,
    /// For a button that stays down.
    pub is_pressed: Option<bool>,
    pub is_disabled: bool,
    /// A double tap is meant as two presses.
    pub repeats: bool,
}

impl Button {
    pub fn new(class: &'static str, icon: Option<Icon>, label: impl Into<String>) -> Self {
        Self { class, icon, label: label.into(), ..Self::default() }
    }

    pub fn view(self, on_click: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(on_click))
    }

    /// Apart, so that the markup is compiled once and not for each caller.
    fn build(self, on_click: Box<dyn Fn()>) -> AnyView {
        Element::new("BUTTON", self.class)
            .set("type", "button")
            .set_if("aria-label", self.name)
            .set_if("aria-pressed", self.is_pressed.map(|it| if it { "true" } else { "false" }))
            .set_if("data-repeats", self.repeats.then_some(""))
            .set_if("disabled", self.is_disabled.then_some(""))
            .on("click", Box::new(move |_| on_click()))
            .around(vec![self.icon.map_or_else(nothing, picture), span("", &self.label)])
    }
}

#[component]
pub fn IconButton(
    icon: Icon,
    label: &'static str,
    #[prop(default = "button")] class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    /// A double tap is meant as two presses.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    move || {
        Button { is_disabled: disabled.get(), repeats, ..Button::new(class, Some(icon), label) }
            .view(move || on_click.run(()))
    }
}

pub fn text_button(
    class: &'static str,
    label: impl Into<String>,
    on_click: impl Fn() + 'static,
) -> AnyView {
    Button::new(class, None, label).view(on_click)
}
