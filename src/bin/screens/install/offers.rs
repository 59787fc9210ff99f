//! When installation may be offered unasked.

use ninefold_engine::game::Day;
use serde::{Deserialize, Serialize};

use crate::frame::Keep;

/// An offer that is passed over this often has had its answer.
const MOST_OFFERS: u32 = 3;
const WINS_OF_A_REGULAR: usize = 3;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offers {
    made: u32,
    last_day: Option<u32>,
    answered: bool,
}

impl Keep for Offers {
    const KEY: &'static str = "ninefold.install";
    const VERSION: u32 = 1;
}

impl Offers {
    pub fn allow_another(&self, today: Day) -> bool {
        !self.answered && self.made < MOST_OFFERS && self.last_day != Some(today.0)
    }

    pub fn note_made(&mut self, today: Day) {
        if self.last_day.replace(today.0) != Some(today.0) {
            self.made = self.made.saturating_add(1);
        }
    }

    pub const fn note_answered(&mut self) {
        self.answered = true;
    }
}

/// Whether the player, with wins on these days, has won a few or come back on another day.
pub fn is_regular(days_of_wins: impl Iterator<Item = Day>, today: Day) -> bool {
    days_of_wins.zip(1..).any(|(day, count)| day < today || count >= WINS_OF_A_REGULAR)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_regular_has_won_three_or_come_back() {
        let is = |days: &[u32]| is_regular(days.iter().copied().map(Day), Day(9));
        assert_eq!([is(&[]), is(&[9, 9]), is(&[9, 9, 9]), is(&[9, 8])], [false, false, true, true]);
    }

    #[test]
    fn an_offer_that_is_passed_over_comes_once_a_day_and_three_times_in_all() {
        let mut offers = Offers::default();
        let mut offer = |day: &u32| {
            offers.allow_another(Day(*day)).then(|| offers.note_made(Day(*day))).is_some()
        };
        assert_eq!(
            [1, 1, 2, 5, 5, 6, 900].into_iter().filter(&mut offer).collect::<Vec<_>>(),
            [1, 2, 5]
        );
    }

    #[test]
    fn an_answer_in_version_1_is_final() {
        let offers = Offers::read(include_str!("../../../../tests/saves/install-v1.json")).unwrap();
        assert_eq!(offers, Offers { made: 1, last_day: Some(20_814), answered: true });
        assert!(!offers.allow_another(Day(30_000)));
    }
}
