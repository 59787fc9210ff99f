use leptos::prelude::*;

use super::icon::{Icon, icon as picture};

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
        view! {
            <button
                type="button"
                class=self.class
                aria-label=self.name
                aria-pressed=self.is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
                data-repeats=self.repeats.then_some("")
                disabled=self.is_disabled
                on:click=move |_| on_click()
            >
                {self.icon.map(picture).into_any()}
                <span>{self.label}</span>
            </button>
        }
        .into_any()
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
