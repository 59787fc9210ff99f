//! What follows from supposing one candidate true or false, with the reason for each inference.

use super::remainder::Remainder;
use crate::{
    grid::generic::{CellSet, DigitSet, PerCell, PerDigit},
    logic::{
        marks::{Mark, Marks},
        position::Position,
    },
    topology::Cage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference<const C: usize> {
    pub mark: Mark<C>,
    pub is_true: bool,
    pub reason: Reason<C>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<const C: usize> {
    Supposed,
    /// False, because this other candidate is true.
    Excluded(Mark<C>),
    LastInCell,
    /// In the house with this index.
    LastInHouse(u8),
    /// False, because its cage could not make its sum after this many inferences.
    Sum(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Each inference rests on the one before alone.
    Chain,
    /// An inference may rest on several, all about one digit.
    OneDigitNet,
    Net,
}

pub struct Implications<'a, const C: usize> {
    position: &'a Position<'a, C>,
    reach: Reach,
    /// In the order drawn, which is breadth-first.
    inferences: Vec<Inference<C>>,
    /// Where each inference stands in that order.
    order: Box<PerCell<PerDigit<[u16; 2], C>, C>>,
    /// The candidates shown false, and those shown true.
    pub shown: [Marks<C>; 2],
    /// A candidate shown both true and false. A net stops there.
    pub conflict: Option<Mark<C>>,
}

impl<'a, const C: usize> Implications<'a, C> {
    pub fn of(position: &'a Position<'a, C>, mark: Mark<C>, is_true: bool, reach: Reach) -> Self {
        let mut this = Self {
            position,
            reach,
            inferences: Vec::with_capacity(128),
            order: Box::new(PerCell::filled(PerDigit::filled([0; 2]))),
            shown: [Marks::NONE; 2],
            conflict: None,
        };
        this.infer(mark, is_true, Reason::Supposed);
        // A net may rely only on the eliminations that it has already followed up.
        let mut standing = position.clone();
        let mut summed = vec![0; position.tables.topology.cages().len()];
        let mut next = 0;
        while let Some(&Inference { mark, is_true, .. }) = this.inferences.get(next) {
            if reach != Reach::Chain && this.conflict.is_some() {
                break;
            }
            if is_true {
                this.follow_true(mark);
            } else {
                this.follow_false(mark, &standing);
                if reach != Reach::Chain {
                    standing.eliminate(mark);
                }
            }
            next += 1;
            if reach == Reach::Net && next == this.inferences.len() {
                this.follow_sums(&standing, &mut summed);
            }
        }
        this
    }

    /// Sums come last, and a cage at a time, which keeps them out of proofs that need none.
    /// `summed` is how many inferences had been drawn when each cage was last looked at.
    fn follow_sums(&mut self, standing: &Position<C>, summed: &mut [usize]) {
        let drawn = self.inferences.len();
        for (&cage, summed) in standing.tables.topology.cages().iter().zip(summed) {
            let mut news = self.inferences[*summed..].iter();
            let has_changed = news.any(|it| cage.cells().contains(it.mark.0));
            if has_changed && let Some(remainder) = Remainder::of(standing, cage) {
                for mark in remainder.misfits(standing) {
                    self.infer(mark, false, Reason::Sum(drawn as u16));
                }
            }
            *summed = self.inferences.len();
            if *summed > drawn {
                return;
            }
        }
    }

    fn follow_true(&mut self, mark @ (cell, digit): Mark<C>) {
        if self.reach != Reach::OneDigitNet {
            for other in self.position.digits(cell).without(digit) {
                self.infer((cell, other), false, Reason::Excluded(mark));
            }
        }
        for peer in
            (self.position.places(digit) & self.position.tables.peers(cell)) - self.shown[0][digit]
        {
            self.infer((peer, digit), false, Reason::Excluded(mark));
        }
    }

    fn follow_false(&mut self, (cell, digit): Mark<C>, standing: &Position<C>) {
        if self.reach != Reach::OneDigitNet
            && let Some(other) = standing.digits(cell).without(digit).single()
        {
            self.infer((cell, other), true, Reason::LastInCell);
        }
        let places = standing.places(digit).without(cell);
        for house in self.position.tables.houses_of(cell) {
            if let Some(other) = (places & house.cells()).single() {
                self.infer((other, digit), true, Reason::LastInHouse(house.index()));
            }
        }
    }

    fn infer(&mut self, mark @ (cell, digit): Mark<C>, is_true: bool, reason: Reason<C>) {
        let side = usize::from(is_true);
        if !self.shown[side].contains(mark) {
            self.shown[side].insert(mark);
            self.order[cell][digit][side] = self.inferences.len() as u16;
            self.inferences.push(Inference { mark, is_true, reason });
            if self.shown[1 - side].contains(mark) {
                self.conflict.get_or_insert(mark);
            }
        }
    }

    /// Just the inferences that the conclusions need, in the order drawn.
    pub fn proof(&self, conclusions: &[(Mark<C>, bool)]) -> Vec<Inference<C>> {
        let mut needed = Vec::with_capacity(32);
        for &(mark, is_true) in conclusions {
            self.trace(mark, is_true, &mut needed);
        }
        needed.sort_unstable();
        needed.into_iter().map(|index| self.inferences[usize::from(index)]).collect()
    }

    fn trace(&self, (cell, digit): Mark<C>, is_true: bool, needed: &mut Vec<u16>) {
        let index = self.order[cell][digit][usize::from(is_true)];
        if needed.contains(&index) {
            return;
        }
        needed.push(index);
        match self.inferences[usize::from(index)].reason {
            Reason::Supposed => {}
            Reason::Excluded(cause) => self.trace(cause, true, needed),
            Reason::LastInCell => {
                for other in self.position.digits(cell).without(digit) {
                    self.trace((cell, other), false, needed);
                }
            }
            Reason::Sum(drawn) => {
                let cage = self.position.tables.topology.cage_of(cell).map(Cage::cells);
                let lost = self.shown[0] & Marks::of(cage.unwrap_or_default(), DigitSet::ALL);
                for lost in lost.iter().filter(|&(cell, digit)| self.order[cell][digit][0] < drawn)
                {
                    self.trace(lost, false, needed);
                }
            }
            Reason::LastInHouse(index) => {
                let house = self.position.tables.house(index);
                for other in self.position.places_in(digit, house) - CellSet::only(cell) {
                    self.trace((other, digit), false, needed);
                }
            }
        }
    }
}
