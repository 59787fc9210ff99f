use leptos::prelude::*;

/// A row of radio buttons, one for each value and its label.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static, L: IntoView + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, L)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + Copy + 'static,
) -> impl IntoView {
    let option = move |(value, label): (T, L)| {
        let is_chosen = move || chosen.get() == value;
        view! {
            <label>
                <input type="radio" name=legend prop:checked=is_chosen on:change=move |_| choose(value) />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
}
