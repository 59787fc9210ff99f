use crate::rules::Setup;

/// A part of a puzzle that may have been copied wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    Given(usize),
    Cage(usize),
}

impl Clue {
    pub fn all(setup: &Setup) -> Vec<Self> {
        let givens = (0..setup.digits().len()).filter(|&cell| setup.digits()[cell] != 0);
        let cages = 0..setup.geometry().cages().len();
        givens.map(Self::Given).chain(cages.map(Self::Cage)).collect()
    }

    pub const fn given(self) -> Option<usize> {
        if let Self::Given(cell) = self { Some(cell) } else { None }
    }

    pub const fn cage(self) -> Option<usize> {
        if let Self::Cage(cage) = self { Some(cage) } else { None }
    }

    pub fn touches(self, setup: &Setup, cells: &[usize]) -> bool {
        match self {
            Self::Given(cell) => cells.contains(&cell),
            Self::Cage(cage) => {
                setup.geometry().cages()[cage].cells().iter().any(|cell| cells.contains(cell))
            }
        }
    }
}

/// The setup with these clues alone.
pub fn keeping(setup: &Setup, clues: &[Clue]) -> Setup {
    let geometry = setup.geometry();
    let cages = clues.iter().filter_map(|clue| Some(geometry.cages()[clue.cage()?].clone()));
    let mut digits = vec![0; geometry.cell_count()];
    for cell in clues.iter().filter_map(|clue| clue.given()) {
        digits[cell] = setup.digits()[cell];
    }
    (geometry.clone().with_cages(cages))
        .and_then(|geometry| Setup::new(geometry, digits))
        .expect("leaving clues out breaks no check")
}
