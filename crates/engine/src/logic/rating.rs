//! Rating a puzzle by its hardest step, on the default scale of Sukaku Explainer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Position, Step, Technique, Uniqueness,
    find::{
        Found, als, chains, fish, forcing, intersections, links::Links, nested, singles, subsets,
        uniqueness, wings,
    },
};
use crate::{Level, grid::Grid};

/// How hard a step is, from 1.0 to about 11. It displays with one decimal, as in `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub const fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..=24 => Level::Medium,
            25..=39 => Level::Hard,
            40..=54 => Level::Expert,
            55..=74 => Level::Master,
            75.. => Level::Extreme,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A puzzle's rating, and the technique that set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
}

type Finder = fn(&Position, &mut Found);

/// The scale's own techniques in its own order, each with the least rating that it can give. Hints
/// know more techniques, and try them in the order that suits people.
const LADDER: &[(u8, Finder)] = &[
    (10, singles::last_digit),
    (12, singles::hidden_in_box),
    (15, singles::hidden_in_line),
    (17, intersections::direct_pointing),
    (19, intersections::direct_claiming),
    (20, subsets::direct_hidden::<2>),
    (23, singles::naked),
    (25, subsets::direct_hidden::<3>),
    (26, intersections::pointing),
    (28, intersections::claiming),
    (30, subsets::naked::<2>),
    (32, fish::plain::<2>),
    (34, subsets::hidden::<2>),
    (36, subsets::naked::<3>),
    (38, fish::plain::<3>),
    (40, subsets::hidden::<3>),
    (40, |position, found| chains::one_digit(position, 2..=2, found)),
    (42, wings::xy),
    (44, wings::xyz),
    (45, uniqueness::rectangles),
    (46, uniqueness::loops),
    (50, subsets::naked::<4>),
    (52, fish::plain::<4>),
    (54, subsets::hidden::<4>),
    (54, |position, found| chains::one_digit(position, 3..=3, found)),
    (55, als::wing::<4>),
    (56, uniqueness::grave),
    (62, als::wing::<5>),
    (66, als::wing::<6>),
    (65, |position, found| {
        for links in [Links::OneDigit, Links::Bivalue, Links::Mixed] {
            chains::of(links, false, position, found);
        }
    }),
    (75, als::wing::<7>),
    (75, forcing::one_digit_nets),
    (80, forcing::chains),
    (85, forcing::nets),
    (92, nested::nets),
];

/// Works through a puzzle that is known to have one solution.
struct Climb {
    position: Position,
    grade: Grade,
}

impl Climb {
    fn new(puzzle: &Grid) -> Self {
        let grade = Grade { rating: Rating(10), hardest: Technique::LastDigit };
        Self { position: Position::new(puzzle, Uniqueness::Known), grade }
    }

    /// Goes as far as the techniques up to a level can.
    fn up_to(mut self, level: Level) -> Self {
        while !self.position.is_solved()
            && let Some(steps) = self.easiest_steps(level)
        {
            for step in steps {
                self.position.apply(&step);
                if step.cost.rating > self.grade.rating {
                    self.grade = Grade { rating: step.cost.rating, hardest: step.technique };
                }
            }
        }
        self
    }

    fn easiest_steps(&self, level: Level) -> Option<Vec<Step>> {
        let mut rungs = LADDER.iter().take_while(|&&(least, _)| Rating(least).level() <= level);
        rungs.find_map(|(_, find)| {
            let mut found = Found::within(&self.position, self.grade.rating);
            find(&self.position, &mut found);
            Some(found.into_steps()).filter(|steps| !steps.is_empty())
        })
    }
}

/// The grade of a puzzle that is known to have one solution.
pub fn grade(puzzle: &Grid) -> Grade {
    Climb::new(puzzle).up_to(Level::Extreme).grade
}

/// Whether a puzzle that is known to have one solution is of the level. This is quicker than
/// grading it, because it never looks for the steps of a higher level, nor for extreme ones.
pub fn is_of_level(puzzle: &Grid, level: Level) -> bool {
    let climb = Climb::new(puzzle).up_to(level.min(Level::Master));
    match (climb.position.is_solved(), level) {
        (true, _) => climb.grade.rating.level() == level,
        (false, level) => level == Level::Extreme,
    }
}
