//! Working through a puzzle by its easiest steps, to find the hardest that it needs.

use super::{
    Rating, Tactic, Technique,
    find::{
        Found, als, blocked, cages, chains, fish, forcing, innies, intersections, leftovers,
        links::Links, nested, singles, subsets, uniqueness, wings,
    },
    position::Position,
    step::Step,
};
use crate::{Level, grid::generic::CellSet};

type Finder<const C: usize> = fn(&Position<C>, &mut Found<C>);

pub struct Climb<'t, const C: usize> {
    pub position: Position<'t, C>,
    pub rating: Rating,
    pub hardest: Tactic,
}

impl<'t, const C: usize> Climb<'t, C> {
    /// The scale's own techniques in its own order, and among them those of the other kinds, each
    /// with the least rating that it can give. Hints know more techniques, and try them in the
    /// order that suits people.
    const LADDER: &'static [(u8, Finder<C>)] = &[
        (10, singles::last_digit),
        (11, cages::last_cell),
        (12, singles::hidden_in_box),
        (14, cages::only_combination),
        (15, singles::hidden_in_line),
        (15, innies::of_one_house),
        (17, cages::single),
        (17, intersections::direct_pointing),
        (18, cages::combinations),
        (19, intersections::direct_claiming),
        (20, subsets::direct_hidden::<C, 2>),
        (20, cages::partners),
        (22, cages::required),
        (23, singles::naked),
        (25, subsets::direct_hidden::<C, 3>),
        (25, innies::of_several_houses),
        (26, intersections::pointing),
        (28, intersections::claiming),
        (29, intersections::common_peer),
        (29, cages::arrangements),
        (30, subsets::naked::<C, 2>),
        (32, fish::plain::<C, 2>),
        (34, subsets::hidden::<C, 2>),
        (34, innies::pairs),
        (35, leftovers::law),
        (36, subsets::naked::<C, 3>),
        (38, fish::plain::<C, 3>),
        (40, subsets::hidden::<C, 3>),
        (40, |position, found| chains::one_digit(position, 2..=2, found)),
        (40, blocked::combinations),
        (41, innies::groups),
        (42, innies::differences),
        (42, wings::xy),
        (44, wings::xyz),
        (45, uniqueness::rectangles),
        (46, uniqueness::loops),
        (50, subsets::naked::<C, 4>),
        (52, fish::plain::<C, 4>),
        (54, subsets::hidden::<C, 4>),
        (54, |position, found| chains::one_digit(position, 3..=3, found)),
        (55, als::wing::<C, 4>),
        (56, uniqueness::grave),
        (62, als::wing::<C, 5>),
        (66, als::wing::<C, 6>),
        (65, |position, found| {
            for links in [Links::OneDigit, Links::Bivalue, Links::Mixed] {
                chains::of(links, false, position, found);
            }
        }),
        (75, als::wing::<C, 7>),
        (75, forcing::one_digit_nets),
        (80, forcing::chains),
        (85, forcing::nets),
        (92, nested::nets),
    ];

    pub const fn new(position: Position<'t, C>) -> Self {
        Self {
            position,
            rating: Rating::from_tenths(10),
            hardest: Tactic::Common(Technique::LastDigit),
        }
    }

    /// Goes as far as the techniques up to a level can.
    pub fn up_to(mut self, level: Level) -> Self {
        while !self.position.is_solved() && self.advance(level) {}
        self
    }

    /// Whether the techniques up to a level fill these cells.
    pub fn fills(mut self, cells: CellSet<C>, level: Level) -> bool {
        // With no rating to find, every step that a technique offers is as good as another.
        self.rating = Rating::top_of(level);
        while self.position.open().intersects(cells) {
            if !self.advance(level) {
                return false;
            }
        }
        true
    }

    /// Takes the easiest steps, and says whether the techniques up to the level had any.
    pub fn advance(&mut self, level: Level) -> bool {
        let steps = self.easiest_steps(level);
        for step in &steps {
            self.position.apply(step);
            if step.cost.rating > self.rating {
                (self.rating, self.hardest) = (step.cost.rating, step.tactic);
            }
        }
        !steps.is_empty()
    }

    fn easiest_steps(&self, level: Level) -> Vec<Step<C>> {
        let mut found = Found::within(&self.position, self.rating);
        for &(least, find) in Self::LADDER {
            if !found.is_empty() || least > Rating::top_of(level).tenths() {
                break;
            }
            find(&self.position, &mut found);
        }
        found.into_steps()
    }

    /// Whether a puzzle that is known to have one solution is of the level. This is quicker than
    /// grading it, because it never looks for the steps of a higher level, nor for extreme ones.
    pub fn ends_at(self, level: Level) -> bool {
        let climb = self.up_to(level.min(Level::Master));
        match (climb.position.is_solved(), level) {
            (true, _) => climb.rating.level() == level,
            (false, level) => level == Level::Extreme,
        }
    }
}
