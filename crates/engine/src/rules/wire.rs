//! The serialised forms, which pass the same checks on the way in as any other rules.

use serde::{Deserialize, Serialize};

use super::{Cage, Diagonal, Geometry, Impossible, Setup};

#[derive(Serialize, Deserialize)]
pub(super) struct GeometryWire(usize, Vec<RuleWire>);

/// A new rule goes at the end, so that an older release refuses it.
#[derive(Serialize, Deserialize)]
enum RuleWire {
    Regions(Vec<usize>),
    Diagonal(Diagonal),
    Groups(Vec<Vec<usize>>),
    Cages(Vec<(Vec<usize>, Option<usize>)>),
}

impl From<Geometry> for GeometryWire {
    fn from(geometry: Geometry) -> Self {
        let mut rules = Vec::new();
        if !geometry.jigsaw.is_empty() {
            rules.push(RuleWire::Regions(geometry.jigsaw.iter().map(|&at| at.into()).collect()));
        }
        let diagonals = Diagonal::BOTH.into_iter().filter(|&which| geometry.has_diagonal(which));
        rules.extend(diagonals.map(RuleWire::Diagonal));
        if !geometry.groups().is_empty() {
            rules.push(RuleWire::Groups(geometry.groups().to_vec()));
        }
        if !geometry.cages().is_empty() {
            let cages = geometry.cages().iter().map(|cage| (cage.cells().to_vec(), cage.sum()));
            rules.push(RuleWire::Cages(cages.collect()));
        }
        Self(geometry.size(), rules)
    }
}

impl TryFrom<GeometryWire> for Geometry {
    type Error = Impossible;

    fn try_from(GeometryWire(size, rules): GeometryWire) -> Result<Self, Impossible> {
        rules.into_iter().try_fold(Self::boxes(size)?, |geometry, rule| match rule {
            RuleWire::Regions(labels) => geometry.with_regions(&labels),
            RuleWire::Diagonal(diagonal) => Ok(geometry.with_diagonal(diagonal)),
            RuleWire::Groups(groups) => geometry.with_groups(groups),
            RuleWire::Cages(cages) => {
                geometry.with_cages(cages.into_iter().map(|(cells, sum)| Cage::new(cells, sum)))
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SetupWire(Geometry, Vec<u8>);

impl From<Setup> for SetupWire {
    fn from(setup: Setup) -> Self {
        let (geometry, digits) = setup.into_parts();
        Self(geometry, digits)
    }
}

impl TryFrom<SetupWire> for Setup {
    type Error = Impossible;

    fn try_from(SetupWire(geometry, digits): SetupWire) -> Result<Self, Impossible> {
        Self::new(geometry, digits)
    }
}
