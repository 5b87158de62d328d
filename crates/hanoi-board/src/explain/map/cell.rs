//! The fixed Sierpiński layout of the three-peg graph, in which every edge has the same length.

use hanoi_solver::{Arrangement, Peg};

use crate::scene::Point;

pub(super) const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The triangle of all arrangements that differ only in their `height` smallest disks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    /// For each peg, the vertex at which those disks form a tower on it.
    pub corners: [Point; 3],
    pub height: usize,
}

/// The side of a cell, in edges.
pub(super) fn edges_along(height: usize) -> f64 {
    ((1u128 << height) - 1) as f64
}

impl Cell {
    pub fn side(&self) -> f64 {
        self.corners[0].distance(self.corners[1])
    }

    pub fn corner(&self, peg: Peg) -> Point {
        self.corners[peg.index()]
    }

    pub fn centre(&self) -> Point {
        (self.corners[0] + self.corners[1] + self.corners[2]) * (1.0 / 3.0)
    }

    /// The part in which the largest of the disks is on `peg`. Its other two corners swap sides,
    /// because that disk leaves for one peg when the rest stand on the other.
    pub fn part(&self, peg: Peg) -> Self {
        let (share, apex) = (edges_along(self.height - 1) / edges_along(self.height), self.corner(peg));
        let corner =
            |tower: Peg| if tower == peg { apex } else { apex.towards(self.corner(peg.third(tower)), share) };
        Self { corners: PEGS.map(corner), height: self.height - 1 }
    }

    /// Where an arrangement is. Disks too small to shift it visibly are not looked at, and neither
    /// are those from one on a fourth peg, which the map does not have.
    pub fn vertex(mut self, state: &Arrangement) -> Point {
        while self.height > 0 && self.side() > 0.05 && state.peg_of(self.height) != Peg::D {
            self = self.part(state.peg_of(self.height));
        }
        self.corners[0]
    }

    /// The arrangement nearest to a point. Disks too small to tell apart there form a tower.
    pub fn nearest(mut self, point: Point) -> Arrangement {
        let mut state = Arrangement::tower(self.height, Peg::A);
        while self.height > 0 {
            let nearer = |best, peg| {
                if self.corner(peg).distance(point) < self.corner(best).distance(point) { peg } else { best }
            };
            let peg = PEGS.into_iter().fold(Peg::A, nearer);
            state.stack(0..self.height, peg);
            if self.side() < 2.0 {
                break;
            }
            self = self.part(peg);
        }
        state
    }
}
