//! What follows from supposing one candidate true or false, with the reason for each inference.

use crate::{
    grid::{Cell, CellSet, House},
    logic::{
        Position,
        marks::{Mark, Marks},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub mark: Mark,
    pub is_true: bool,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Supposed,
    /// False, because this other candidate is true.
    Excluded(Mark),
    LastInCell,
    LastInHouse(House),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Each inference rests on the one before alone.
    Chain,
    /// An inference may rest on several, all about one digit.
    OneDigitNet,
    Net,
}

pub struct Implications<'a> {
    position: &'a Position,
    reach: Reach,
    /// In the order drawn, which is breadth-first.
    inferences: Vec<Inference>,
    /// Where each inference stands in that order.
    order: Box<[[[u16; 2]; 9]; Cell::COUNT]>,
    /// The candidates shown false, and those shown true.
    pub shown: [Marks; 2],
    /// A candidate shown both true and false. A net stops there.
    pub conflict: Option<Mark>,
}

impl<'a> Implications<'a> {
    pub fn of(position: &'a Position, mark: Mark, is_true: bool, reach: Reach) -> Self {
        let mut this = Self {
            position,
            reach,
            inferences: Vec::with_capacity(128),
            order: Box::new([[[0; 2]; 9]; Cell::COUNT]),
            shown: [Marks::NONE; 2],
            conflict: None,
        };
        this.infer(mark, is_true, Reason::Supposed);
        // A net may rely only on the eliminations that it has already followed up.
        let mut standing = position.clone();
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
        }
        this
    }

    fn follow_true(&mut self, mark @ (cell, digit): Mark) {
        if self.reach != Reach::OneDigitNet {
            for other in self.position.digits(cell).without(digit) {
                self.infer((cell, other), false, Reason::Excluded(mark));
            }
        }
        for peer in (self.position.places(digit) & cell.peers()) - self.shown[0][digit] {
            self.infer((peer, digit), false, Reason::Excluded(mark));
        }
    }

    fn follow_false(&mut self, (cell, digit): Mark, standing: &Position) {
        if self.reach != Reach::OneDigitNet
            && let Some(other) = standing.digits(cell).without(digit).single()
        {
            self.infer((cell, other), true, Reason::LastInCell);
        }
        let places = standing.places(digit).without(cell);
        for house in cell.houses() {
            if let Some(other) = (places & house.cells()).single() {
                self.infer((other, digit), true, Reason::LastInHouse(house));
            }
        }
    }

    fn infer(&mut self, mark @ (cell, digit): Mark, is_true: bool, reason: Reason) {
        let side = usize::from(is_true);
        if !self.shown[side].contains(mark) {
            self.shown[side].insert(mark);
            self.order[cell.index()][digit.index()][side] = self.inferences.len() as u16;
            self.inferences.push(Inference { mark, is_true, reason });
            if self.shown[1 - side].contains(mark) {
                self.conflict.get_or_insert(mark);
            }
        }
    }

    /// Just the inferences that the conclusions need, in the order drawn.
    pub fn proof(&self, conclusions: &[(Mark, bool)]) -> Vec<Inference> {
        let mut needed = Vec::with_capacity(32);
        for &(mark, is_true) in conclusions {
            self.trace(mark, is_true, &mut needed);
        }
        needed.sort_unstable();
        needed.into_iter().map(|index| self.inferences[usize::from(index)]).collect()
    }

    fn trace(&self, (cell, digit): Mark, is_true: bool, needed: &mut Vec<u16>) {
        let index = self.order[cell.index()][digit.index()][usize::from(is_true)];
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
            Reason::LastInHouse(house) => {
                for other in self.position.places_in(digit, house) - CellSet::only(cell) {
                    self.trace((other, digit), false, needed);
                }
            }
        }
    }
}
