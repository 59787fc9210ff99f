//! The puzzles that were dealt for printing, which may be on paper by now.

use ninefold_engine::{
    Level,
    generator::kinds::levels,
    puzzle::{Checked, Puzzle, Variety},
};
use serde::{Deserialize, Serialize};

use crate::frame::{Keep, work_of};

/// A kind, a size and a level.
pub type Order = (Variety, Level);

#[derive(Serialize, Deserialize)]
pub struct Batch {
    /// Whether these are printed, and not the game's puzzle.
    pub is_chosen: bool,
    pub variety: Variety,
    pub level: Level,
    pub count: usize,
    /// One for each order, so that looking at another loses nothing.
    piles: Vec<Pile>,
}

#[derive(Serialize, Deserialize)]
struct Pile {
    order: Order,
    dealt: Vec<Checked>,
    /// What Other puzzles replaced last.
    replaced: Vec<Checked>,
}

impl Keep for Batch {
    const KEY: &'static str = "ninefold.print";
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            is_chosen: bool,
            level: Level,
            count: usize,
            dealt: Vec<Vec<Puzzle>>,
            replaced: Vec<Vec<Puzzle>>,
        }
        let Version1 { is_chosen, level, count, dealt, replaced } = work_of(text, 1)?;
        let widened = |puzzles: Vec<Puzzle>| puzzles.into_iter().map(Checked::from).collect();
        let piles =
            Level::ALL.into_iter().zip(dealt).zip(replaced).map(|((level, dealt), replaced)| {
                Pile {
                    order: (Variety::CLASSIC, level),
                    dealt: widened(dealt),
                    replaced: widened(replaced),
                }
            });
        Some(Self { is_chosen, level, count, piles: piles.collect(), ..Self::default() })
    }
}

impl Default for Batch {
    fn default() -> Self {
        let (variety, level) = (Variety::CLASSIC, Level::Medium);
        Self { is_chosen: false, variety, level, count: 4, piles: Vec::new() }
    }
}

impl Batch {
    pub const fn order(&self) -> Order {
        (self.variety, self.level)
    }

    /// How many of its grids fit on a page, with cells large enough to write in.
    pub const fn counts(variety: Variety) -> &'static [usize] {
        if variety.size > 9 { &[1, 2] } else { &[1, 2, 4, 6] }
    }

    /// With the nearest level and count that the variety has.
    pub fn choose(&mut self, variety: Variety) {
        let hardest = levels(variety.kind, variety.size).last().copied().unwrap_or(Level::Easy);
        let most = Self::counts(variety).last().copied().unwrap_or(1);
        (self.variety, self.level, self.count) =
            (variety, self.level.min(hardest), self.count.min(most));
    }

    /// The page's puzzles, or how many of them there are so far.
    pub fn page(&self) -> Result<&[Checked], usize> {
        let dealt = self.pile().map_or(&[][..], |pile| &pile.dealt);
        dealt.get(..self.count).ok_or(dealt.len())
    }

    pub fn add(&mut self, order: Order, puzzle: Checked) {
        self.pile_mut(order).dealt.push(puzzle);
    }

    pub fn replace(&mut self) {
        if self.page().is_ok() {
            let pile = self.pile_mut(self.order());
            pile.replaced = std::mem::take(&mut pile.dealt);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.pile().is_some_and(|pile| !pile.replaced.is_empty())
    }

    pub fn bring_back(&mut self) {
        let pile = self.pile_mut(self.order());
        std::mem::swap(&mut pile.dealt, &mut pile.replaced);
    }

    fn pile(&self) -> Option<&Pile> {
        self.piles.iter().find(|pile| pile.order == self.order())
    }

    fn pile_mut(&mut self, order: Order) -> &mut Pile {
        let place = self.piles.iter().position(|pile| pile.order == order).unwrap_or_else(|| {
            self.piles.push(Pile { order, dealt: Vec::new(), replaced: Vec::new() });
            self.piles.len() - 1
        });
        &mut self.piles[place]
    }
}

#[cfg(test)]
mod tests {
    use ninefold_engine::game::starter;

    use super::*;

    #[test]
    fn a_version_2_batch_opens_and_keeps_each_variety_apart() {
        let mut batch = Batch::read(include_str!("../../../../tests/saves/print-v2.json")).unwrap();
        let jigsaw = batch.variety;
        batch.choose(Variety::CLASSIC);
        assert_eq!(batch.page(), Err(0));
        batch.choose(jigsaw);
        assert_eq!(batch.page().unwrap()[0].geometry().title(), "6×6 Jigsaw");
    }

    #[test]
    fn a_version_1_batch_opens_and_loses_no_puzzle_to_the_options() {
        let mut batch = Batch::read(include_str!("../../../../tests/saves/print-v1.json")).unwrap();
        let first = batch.page().unwrap().to_vec();
        assert_eq!((batch.is_chosen, batch.level, first.len()), (true, Level::Easy, 1));
        (batch.level, batch.count) = (Level::Hard, 2);
        assert_eq!(batch.page(), Err(0));
        batch.level = Level::Easy;
        assert_eq!(batch.page(), Err(1));

        batch.count = 1;
        batch.replace();
        batch.add(batch.order(), Puzzle::check(&starter(1)).unwrap().into());
        assert_ne!(batch.page().unwrap(), first);
        batch.bring_back();
        assert_eq!(batch.page().unwrap(), first);
    }
}
