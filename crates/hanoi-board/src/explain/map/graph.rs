//! The edges and vertices that can be seen. The work depends on the view, not on the disks.

use hanoi_solver::{Peg, Rules};

use super::Camera;
use super::cell::{Cell, PEGS};
use crate::scene::{Paint, Path, Point, Shape};

/// A smaller cell is drawn as if it were three vertices.
pub(super) const FINEST_CELL: f64 = 9.0;
/// From this length, an edge has room for an arrowhead.
const ARROWED_EDGE: f64 = 16.0;

impl Camera {
    /// The graph under the given rules. It changes only with the view.
    pub fn graph(&self, rules: Rules) -> Vec<Shape> {
        let (whole, mut path) = (self.whole(), Path::default());
        self.add_cell(whole, rules, &mut path);
        let width = (self.edge() / 16.0).clamp(1.0, 1.6);
        let mut shapes = vec![Shape::Lines { path, paint: Paint::Line, width, dashed: false }];
        for peg in PEGS.into_iter().filter(|&peg| !self.is_labelled() && self.sees(whole.corner(peg), 20.0)) {
            let outward = whole.corner(peg) - whole.centre();
            let centre = whole.corner(peg) + outward * (18.0 / outward.distance(Point::default()));
            shapes.push(Shape::Text {
                text: char::from(peg.letter()).into(),
                centre,
                size: 12.0,
                paint: Paint::Muted,
            });
        }
        shapes
    }

    fn add_cell(&self, cell: Cell, rules: Rules, path: &mut Path) {
        let side = cell.side();
        if !self.sees(cell.centre(), side * 0.6) {
            return;
        }
        let parts = (cell.height > 1 && side > FINEST_CELL).then(|| PEGS.map(|peg| cell.part(peg)));
        for (from, to) in [(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)] {
            // The largest disk crosses over while the rest stand on the third peg.
            let end =
                |peg: Peg| parts.map_or(cell.corner(peg), |parts| parts[peg.index()].corner(from.third(to)));
            let (tail, tip) = (end(from), end(to));
            if rules.allows(from, to) && tail.distance(tip) > 0.3 && self.sees(tail, tail.distance(tip)) {
                path.segment(tail, tip);
                if !rules.allows(to, from) && self.edge() >= ARROWED_EDGE {
                    path.arrowhead(tail, tail.towards(tip, 0.6), 4.0);
                }
            }
        }
        parts.into_iter().flatten().for_each(|part| self.add_cell(part, rules, path));
    }
}
