//! Where the dead ends have been, and so where to guess.

use rand::{Rng, RngExt};

use super::{cover::Cover, literal::Literal, trail::Trail};

/// How much more each conflict counts than the one before.
const RECENCY: f32 = 1.05;
/// Activities are scaled down by this before they can overflow.
const CEILING: f32 = 1e20;

/// How often, and how lately, each variable took part in a conflict.
pub struct Activity {
    variables: Vec<f32>,
    /// The sum over each group's members.
    groups: Vec<f32>,
    bump: f32,
}

impl Activity {
    pub fn new(cover: &Cover) -> Self {
        let (variables, groups) = (vec![0.0; cover.variables], vec![0.0; cover.group_count()]);
        Self { variables, groups, bump: 1.0 }
    }

    /// Breaks ties at random, by amounts that any conflict outweighs.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        for activity in self.variables.iter_mut().chain(&mut self.groups) {
            *activity = rng.random::<f32>() / 64.0;
        }
    }

    pub fn raise(&mut self, cover: &Cover, literal: Literal) {
        self.variables[literal.variable()] += self.bump;
        for group in cover.groups_of(literal).chain(cover.groups_of(!literal)) {
            self.groups[group] += self.bump;
        }
    }

    pub fn age(&mut self) {
        self.bump *= RECENCY;
        if self.bump > CEILING {
            self.bump /= CEILING;
            for activity in self.variables.iter_mut().chain(&mut self.groups) {
                *activity /= CEILING;
            }
        }
    }

    /// The most active member of a small, active group; `None` once every group is settled.
    ///
    /// Activity alone can be led astray: what a few digits with few places show at once, the many
    /// cells left over show only at great length.
    pub fn next_guess(&self, trail: &Trail) -> Option<Literal> {
        let mut best = (None, 0.0);
        for (group, (activity, standing)) in self.groups.iter().zip(&trail.standing).enumerate() {
            let count = standing.count() as f32;
            if activity + self.bump > best.1 * count * count && standing.count() > 1 {
                best = (Some(group), (activity + self.bump) / (count * count));
            }
        }
        let activity = |member: &Literal| self.variables[member.variable()];
        let members = trail.cover.members_of(best.0?).iter().copied();
        members.filter(|&one| !trail.holds(!one)).max_by(|a, b| activity(a).total_cmp(&activity(b)))
    }
}
