//! Knowing a daily puzzle that came another way: by a link, a scan or the keyboard.
//!
//! A link can claim anything, so the worker deals each daily that the puzzle might be.

use ninefold_engine::{
    Level,
    daily::Daily,
    game::{Day, Source, wide::Game},
    puzzle::{Checked, Variety},
    save::Store,
};

use super::{event::World, play::Play};

impl Play {
    /// Whoever passed the puzzle on may live on the other side of midnight.
    pub(super) fn suspect_dailies(&mut self, world: &World<impl Store>, level: Level) {
        if self.game().source == Source::Own {
            let Day(today) = Day::at(world.now, world.utc_offset);
            let days = [today, today.saturating_sub(1), today.saturating_add(1)];
            let order = (Variety::of(self.geometry()), level);
            for day in days.map(Day) {
                let daily = match order.0 {
                    Variety::CLASSIC => Daily::new(day, level),
                    _ => Some(Daily::special(day)).filter(|it| (it.variety(), it.level()) == order),
                };
                daily.inspect(|&daily| self.desk.suspects.insert(0, daily));
            }
        }
    }

    pub(super) fn compare_daily(
        &mut self,
        world: &World<impl Store>,
        daily: Daily,
        dealt: Option<Checked>,
    ) {
        self.desk.suspects.retain(|&suspect| suspect != daily);
        // A game that is over has its record already.
        if self.is_playing() && dealt.is_some_and(|dealt| *dealt.setup() == self.puzzle()) {
            self.desk.suspects.clear();
            self.table.annotate(world, |game| make_daily(game, daily, world.now));
        }
    }
}

pub(super) fn make_daily(game: &mut Game, daily: Daily, now: u64) {
    (game.level, game.source) = (Some(daily.level()), Source::Daily(daily.day()));
    game.begun_at.get_or_insert(now);
}
