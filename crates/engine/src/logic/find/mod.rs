//! Finding steps, a file for each family of techniques. Ratings here are in tenths. A
//! technique that the scale lacks gets the rating of its nearest kin, which only ranks its steps.

pub mod als;
pub mod chains;
pub mod colouring;
pub mod deadly;
pub mod fish;
pub mod forcing;
mod found;
pub mod implications;
pub mod intersections;
pub mod links;
pub mod nested;
pub mod singles;
pub mod subsets;
mod tree;
pub mod uniqueness;
pub mod wings;

pub use found::Found;

use super::{Position, Technique};
use crate::grid::House;
use links::Links;

/// What a step rests on: all that its wording and drawing need.
#[derive(Clone, Debug)]
pub enum Evidence {
    LastDigit(House),
    HiddenSingle(House),
    NakedSingle,
    Intersection(intersections::Intersection),
    NakedSubset(subsets::Subset),
    HiddenSubset(subsets::Subset),
    Fish(fish::Fish),
    Wing(wings::Wing),
    WWing(wings::WWing),
    Deadly(Box<deadly::Deadly>, deadly::Escape),
    Colouring(colouring::Colouring),
    Chain(chains::Chain),
    Als(als::AlsChain),
    Forcing(forcing::Forcing),
    Nested(nested::Refutation),
}

/// Runs the search that finds the technique, and perhaps its close kin.
pub fn run(technique: Technique, position: &Position, found: &mut Found) {
    use Technique as T;
    match technique {
        T::LastDigit => singles::last_digit(position, found),
        T::HiddenSingle => {
            singles::hidden_in_box(position, found);
            singles::hidden_in_line(position, found);
        }
        T::NakedSingle => singles::naked(position, found),
        T::DirectPointing => intersections::direct_pointing(position, found),
        T::DirectClaiming => intersections::direct_claiming(position, found),
        T::Pointing => intersections::pointing(position, found),
        T::Claiming => intersections::claiming(position, found),
        T::DirectHiddenPair => subsets::direct_hidden::<2>(position, found),
        T::DirectHiddenTriple => subsets::direct_hidden::<3>(position, found),
        T::NakedPair => subsets::naked::<2>(position, found),
        T::NakedTriple => subsets::naked::<3>(position, found),
        T::NakedQuad => subsets::naked::<4>(position, found),
        T::HiddenPair => subsets::hidden::<2>(position, found),
        T::HiddenTriple => subsets::hidden::<3>(position, found),
        T::HiddenQuad => subsets::hidden::<4>(position, found),
        T::XWing => fish::plain::<2>(position, found),
        T::Swordfish => fish::plain::<3>(position, found),
        T::Jellyfish => fish::plain::<4>(position, found),
        T::FinnedXWing => fish::finned::<2>(position, found),
        T::FinnedSwordfish => fish::finned::<3>(position, found),
        T::FinnedJellyfish => fish::finned::<4>(position, found),
        T::Skyscraper | T::TwoStringKite | T::EmptyRectangle | T::TurbotFish => {
            chains::one_digit(position, 2..=2, found);
        }
        T::XyWing => wings::xy(position, found),
        T::XyzWing => wings::xyz(position, found),
        T::WWing => wings::w(position, found),
        T::WxyzWing => als::wing::<4>(position, found),
        T::UniqueRectangle1
        | T::UniqueRectangle2
        | T::UniqueRectangle3
        | T::UniqueRectangle4
        | T::UniqueRectangle5 => uniqueness::rectangles(position, found),
        T::UniqueRectangle6 | T::HiddenRectangle => uniqueness::linked_rectangles(position, found),
        T::UniqueLoop => uniqueness::loops(position, found),
        T::BugPlusOne | T::Bug => uniqueness::grave(position, found),
        T::SimpleColouring => colouring::simple(position, found),
        T::XChain => chains::one_digit(position, 3..=chains::LONGEST, found),
        T::XyChain => chains::of(Links::Bivalue, false, position, found),
        T::Loop | T::Chain => chains::of(Links::Mixed, false, position, found),
        T::GroupedLoop | T::GroupedChain => chains::of(Links::Mixed, true, position, found),
        T::AlsXz => als::xz(position, found),
        T::AlsXyWing => als::xy_wing(position, found),
        T::ForcingChain => forcing::chains(position, found),
        T::Nishio => forcing::one_digit_nets(position, found),
        T::ForcingNet => forcing::nets(position, found),
        T::NestedNet => nested::nets(position, found),
    }
}
