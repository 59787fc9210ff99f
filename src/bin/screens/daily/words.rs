use ninefold_app::platform::dates::{DayStyle, day_text};
use ninefold_engine::{
    daily::{Calendar, Daily, Standing},
    game::Day,
};

/// Such as "Daily · Hard · 24 Dec".
pub fn title(daily: Daily) -> String {
    format!("Daily · {} · {}", daily.title(), day_text(daily.day(), DayStyle::Short))
}

pub fn days(count: u32) -> String {
    if count == 1 { "1 day".into() } else { format!("{count} days") }
}

pub const fn name(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => "Not played",
        Standing::Begun => "Begun",
        Standing::MadeUp => "Made up later",
        Standing::OnTime => "Won on the day",
    }
}

/// The classes of the shape that stands for it.
pub const fn mark(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => "mark",
        Standing::Begun => "mark begun",
        Standing::MadeUp => "mark made-up",
        Standing::OnTime => "mark on-time",
    }
}

/// What a day means for the streak. Each is short, so that the calendar below stays where it is.
pub fn advice(calendar: &Calendar, day: Day) -> &'static str {
    let streaks = calendar.streaks();
    match (day == calendar.today(), calendar.standing_on(day)) {
        (true, Standing::OnTime) if calendar.open_today().is_empty() => {
            "You won them all. More come at midnight."
        }
        (true, Standing::OnTime) => "Your streak is safe for today.",
        (true, _) if streaks.current == 0 => "Win any one of these to start a streak.",
        (true, _) => "Win any one of these to keep your streak.",
        (false, Standing::OnTime) => "You won on the day, so it counts for streaks.",
        _ if streaks.forgiven.contains(&day) => "The date line took this day. Your streak held.",
        (false, Standing::MadeUp) => "This day was made up, so it is in no streak.",
        (false, _) => "You can make this day up, but not for a streak.",
    }
}
