use leptos::{html, prelude::*};
use ninefold_app::{
    components::{figures, text_button},
    platform::dates::{DayStyle, day_text},
    route::Route,
};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    dates,
    month::{Picker, month},
    progress::watch_calendar,
    puzzles::puzzles,
    words,
};
use crate::frame::{Host, Page};

pub fn screen() -> impl IntoView {
    let (host, calendar) = (Host::get(), watch_calendar());
    let today = Memo::new(move |_| calendar.read().today());
    let asked = Memo::new(move |_| match host.route() {
        Route::DailyOn(date) => match dates::parse(&date) {
            Some(day) if day <= today.get() => Ok(day),
            Some(_) => Err("That day has not come yet, so these are today's puzzles."),
            None => Err("This address names no day with puzzles, so these are today's."),
        },
        _ => Ok(today.get()),
    });
    let chosen = Memo::new(move |_| asked.get().unwrap_or_else(|_| today.get()));
    let picker = Picker::new(chosen, today);

    let streaks = move || {
        let calendar = calendar.read();
        let (current, best) = (calendar.streaks().current, calendar.streaks().best);
        figures(vec![("Current streak", words::days(current)), ("Best streak", words::days(best))])
    };
    let is_today = move || chosen.get() == today.get();
    let name =
        move || if is_today() { "Today".into() } else { day_text(chosen.get(), DayStyle::Weekday) };
    let date =
        move || day_text(chosen.get(), if is_today() { DayStyle::Full } else { DayStyle::Long });
    // On a small screen, the puzzles of a day that is tapped may be out of sight.
    let panel = NodeRef::<html::Section>::new();
    let reveal = move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        panel
            .get_untracked()
            .inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    };
    view! {
        <Page title="Daily" layout="daily">
            <div class="stack">
                {move || asked.get().err().map(|cause| view! { <p class="message warn" role="alert">{cause}</p> })}
                <div class="streaks" class:alive=move || calendar.read().streaks().current != 0>{streaks}</div>
                <section class="card day" aria-labelledby="chosen-day" node_ref=panel>
                    <header>
                        <h2 id="chosen-day">{name}" "<span>{date}</span></h2>
                        <Show when=move || !is_today()>
                            {text_button("button", "Today", move || picker.move_to(today.get_untracked()))}
                        </Show>
                    </header>
                    {puzzles(calendar, chosen)}
                    <p class="soft">{move || words::advice(&calendar.read(), chosen.get())}</p>
                </section>
            </div>
            {month(calendar, picker, Callback::new(move |()| reveal()))}
            <p class="soft">
                "Everyone gets the same puzzles each day. The main one is easy on Monday, and expert by the weekend."
            </p>
        </Page>
    }
}
