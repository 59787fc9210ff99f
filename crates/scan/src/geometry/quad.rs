use glam::Vec2;

/// A convex quadrilateral, clockwise on the screen from the corner nearest the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad([Vec2; 4]);

impl Quad {
    /// Takes the corners in any order. `None` unless they enclose a convex area.
    pub fn new(corners: [[f32; 2]; 4]) -> Option<Self> {
        let mut corners = corners.map(Vec2::from);
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        corners.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
        let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
        (0..4).all(|index| side(index).perp_dot(side(index + 1)) > 1.0).then_some(Self(corners))
    }

    pub(crate) fn corners(&self) -> [Vec2; 4] {
        self.0
    }

    pub(crate) fn middle(&self) -> Vec2 {
        self.0.iter().sum::<Vec2>() / 4.0
    }

    /// The mean of the top and bottom sides, and the mean of the left and right sides.
    pub(crate) fn axes(&self) -> [Vec2; 2] {
        let [a, b, c, d] = self.0;
        [(b - a + c - d) / 2.0, (d - a + c - b) / 2.0]
    }

    /// The side of a square of the same area.
    pub(crate) fn size(&self) -> f32 {
        let [across, down] = self.axes();
        across.perp_dot(down).sqrt()
    }

    /// Whether a square could look like this from a reasonable angle.
    pub(crate) fn is_squarish(&self) -> bool {
        let sides = [0, 1, 2, 3].map(|index| self.0[index].distance(self.0[(index + 1) % 4]));
        let size = self.size();
        sides.iter().all(|side| (0.55 * size..1.7 * size).contains(side))
    }
}
