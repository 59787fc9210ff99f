//! The player's calendar, kept up with the store and the clock.

use std::time::Duration;

use leptos::prelude::*;
use ninefold_app::{
    outcome::Outcome,
    platform::system::{utc_offset, wall_clock},
};
use ninefold_engine::{
    daily::{Calendar, Daily, Moment, Standing},
    save::{Shelf, dailies},
};

use crate::frame::stored;

fn now() -> Moment {
    Moment { millis: wall_clock(), utc_offset: utc_offset() }
}

pub fn watch_calendar() -> Memo<Calendar> {
    let (stamps, _) = stored(&Shelf::Records.key("daily-"), dailies::stamps);
    let (begun, _) = stored(&Shelf::Games.key(""), dailies::begun);
    // A timer set for midnight would miss a device that sleeps, travels or has its clock set.
    let tick = Trigger::new();
    let ticking = set_interval_with_handle(move || tick.notify(), Duration::from_secs(1));
    on_cleanup(move || _ = ticking.map(|ticking| ticking.clear()));
    let date = Memo::new(move |_| {
        tick.track();
        let now = now();
        (now.day(), now.utc_offset)
    });
    Memo::new(move |_| {
        date.read();
        Calendar::new(stamps.get(), begun.get(), now())
    })
}

/// What puts this puzzle on the board.
pub fn opening(calendar: &Calendar, daily: Daily) -> Outcome {
    calendar
        .begun(daily)
        .map_or(Outcome::PlayDaily(daily), |begun| Outcome::Resume(begun.id.clone()))
}

/// The current streak, if this puzzle is among the last to have kept it, and else 0.
pub fn streak_kept_by(calendar: &Calendar, daily: Daily) -> u32 {
    let is_recent = calendar.today().0.saturating_sub(daily.day().0) <= 1;
    let has_kept = is_recent && calendar.standing(daily) == Standing::OnTime;
    if has_kept { calendar.streaks().current } else { 0 }
}
