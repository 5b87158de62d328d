//! The graph of all three-peg arrangements, with the puzzle and the moves drawn on it.

mod camera;
mod cell;
mod flood;
mod graph;

use hanoi_solver::{Arrangement, Rules};

pub use self::camera::Camera;
use self::cell::edges_along;
pub use self::flood::Flood;
use self::graph::FINEST_CELL;
use crate::game::Deed;
use crate::{Lab, Mode, Paint, Path, Point, Rect, Shape, Side, Way};

/// Of a list, which has no structure to skip by, only the latest moves are drawn.
const LONGEST_LISTED_TRAIL: u128 = 2000;
/// How near a pointer must be to grab a marker.
const MARKER_REACH: f64 = 22.0;

impl Camera {
    /// Where an arrangement is in the view.
    pub fn vertex(&self, state: &Arrangement) -> Point {
        self.whole().vertex(state)
    }

    /// The arrangement nearest to a point of the view.
    pub fn nearest(&self, point: Point) -> Arrangement {
        self.whole().nearest(point)
    }

    /// The next arrangement that can be told from `state` in a direction, for the keyboard.
    pub fn towards(&self, state: &Arrangement, direction: Point) -> Arrangement {
        let (from, stride) = (self.vertex(state), (self.edge() / 3.0).max(6.0));
        let mut along = (1..64).map(|strides| self.nearest(from + direction * (stride * f64::from(strides))));
        let is_onward = |next: &Arrangement| {
            let way = self.vertex(next) - from;
            way.x * direction.x + way.y * direction.y > 1.0
        };
        along.find(is_onward).unwrap_or_else(|| state.clone())
    }

    /// The end of the puzzle that a pointer would grab, in Set up.
    pub fn marker_at(&self, lab: &Lab, point: Point) -> Option<Side> {
        let distance = |side: Side| self.vertex(side.of(lab.puzzle())).distance(point);
        let nearer = if distance(Side::Start) <= distance(Side::Goal) { Side::Start } else { Side::Goal };
        (lab.mode() == Mode::Edit && distance(nearer) <= MARKER_REACH).then_some(nearer)
    }

    /// The layers of a search, as dots. The last one is its front.
    pub fn flooded(&self, layers: &[Vec<Arrangement>]) -> Vec<Shape> {
        let (behind, front) = layers.split_at(layers.len().saturating_sub(1));
        let dots = |layers: &[Vec<Arrangement>], paint, growth: f64| {
            let mut path = Path::default();
            for at in layers.iter().flatten().map(|state| self.vertex(state)) {
                path.segment(at, at + Point::new(0.01, 0.0));
            }
            Shape::Lines { path, paint, width: (self.edge() * 0.6).clamp(2.0, 9.0) + growth, dashed: false }
        };
        vec![dots(behind, Paint::Muted, 0.0), dots(front, Paint::Bad, 3.0)]
    }

    /// The moves made, the way on, the markers, and a ring around a vertex that is pointed at.
    pub fn overlay(&self, lab: &Lab, pointed: Option<&Arrangement>, with_way_on: bool) -> Vec<Shape> {
        let (mut trail, mut ahead) = (Path::default(), Path::default());
        match lab.mode() {
            Mode::Play => self.trace_game(lab, &mut trail),
            Mode::Edit => {}
            Mode::Watch => {
                let watched = lab.watched();
                let from = if watched.solution.is_listed() {
                    watched.at.saturating_sub(LONGEST_LISTED_TRAIL)
                } else {
                    0
                };
                self.trace(&watched.at(from), watched.at - from, &mut trail);
            }
        }
        if with_way_on {
            self.trace(&lab.followed(), u128::MAX, &mut ahead);
        }
        let mut shapes = vec![
            Shape::Lines { path: ahead, paint: Paint::Good, width: 2.5, dashed: true },
            Shape::Lines { path: trail, paint: Paint::Ink, width: 2.5, dashed: false },
        ];
        // Each marker has its own shape: the start a square, the goal a ring, the board a dot.
        let mut mark = |state: &Arrangement, side: f64, radius, paint| {
            let rect = Rect { centre: self.vertex(state), width: side, height: side, radius };
            shapes.extend(self.sees(rect.centre, side).then_some(Shape::Fill { rect, paint }));
        };
        mark(lab.puzzle().start(), 13.0, 2.0, Paint::Muted);
        mark(lab.puzzle().goal(), 17.0, 8.5, Paint::Good);
        mark(lab.puzzle().goal(), 9.0, 4.5, Paint::Surface);
        if lab.mode() != Mode::Edit {
            mark(&lab.state(), 10.0, 5.0, Paint::Bad);
        }
        let ring = |state| Shape::Outline {
            rect: Rect::pill(self.vertex(state), 20.0, 20.0),
            paint: Paint::Ink,
            dashed: false,
        };
        shapes.extend(pointed.map(ring));
        shapes
    }

    fn trace_game(&self, lab: &Lab, path: &mut Path) {
        let mut here = self.vertex(lab.puzzle().start());
        for (deed, moves) in lab.game().deeds() {
            here = match deed {
                Deed::Own { after, .. } => self.stride(here, after, self.edge(), path),
                Deed::Assisted(way) => self.trace(way, moves, path),
            };
        }
    }

    /// Draws some moves of a way, taking a transfer apart only where its detail would show.
    fn trace(&self, way: &Way, moves: u128, path: &mut Path) -> Point {
        let (mut state, edge) = (way.state(), self.edge());
        let mut here = self.vertex(&state);
        // Under the classic rules a transfer is a straight line, so it only has to fit on screen.
        let is_classic = way.solution.puzzle().variant().rules() == Rules::Classic;
        let finest = if is_classic { self.size.x } else { FINEST_CELL };
        let mut stream = way.moves(moves);
        let mut reach = edge;
        while let Some(piece) = stream.next_piece(&mut |transfer| {
            let side = edge * edges_along(transfer.height as usize);
            let whole = side <= finest || !self.sees(here, side);
            reach = if whole { side } else { edge };
            whole
        }) {
            piece.apply(&mut state);
            here = self.stride(here, &state, std::mem::replace(&mut reach, edge), path);
        }
        here
    }

    /// Draws a straight step of at most `reach` pixels, if it can be seen.
    fn stride(&self, from: Point, state: &Arrangement, reach: f64, path: &mut Path) -> Point {
        let to = self.vertex(state);
        if to != from && self.sees(from, reach) {
            path.segment(from, to);
        }
        to
    }
}
