//! The shapes of a stage.

use hanoi_solver::{Move, Peg, Rules};

use super::{Stage, confetti};
use crate::{Paint, Path, Point, Rect, Shape};

/// A thinner disk has no room for its number.
const LABELLED_HEIGHT: f64 = 9.5;

impl Stage {
    /// What to draw, with an arrow for a hint.
    pub fn scene(&self, hint: Option<Move>) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let layout = &self.layout;
        if let Some(held) = self.held {
            let (top, x) = ((layout.lift - layout.slot).max(0.0), layout.x_of(held.aim));
            let centre = Point::new(x, (top + layout.floor) / 2.0);
            let rect = Rect { centre, width: layout.column - 4.0, height: layout.floor - top, radius: 10.0 };
            shapes.push(Shape::Fill { rect, paint: Paint::Highlight });
        }
        self.draw_stand(&mut shapes);
        if self.variant.rules() != Rules::Classic && !layout.is_thumbnail() {
            shapes.push(self.open_ways());
        }
        match (self.held, hint) {
            (Some(held), _) => self.draw_landing(held.disk, held.aim, &mut shapes),
            (None, Some(hint)) => self.draw_hint(hint, &mut shapes),
            (None, None) => {}
        }
        let is_raised = |disk: usize| self.held.is_some_and(|held| held.disk == disk);
        for in_front in [false, true] {
            for disk in (1..=self.shown.disks()).rev() {
                if (is_raised(disk) || self.flights[disk - 1].is_moving()) == in_front {
                    self.draw_disk(disk, is_raised(disk), &mut shapes);
                }
            }
        }
        self.draw_marks(&mut shapes);
        shapes.extend(
            self.celebration.into_iter().flat_map(|age| confetti::shapes(age, layout, self.shown.disks())),
        );
        shapes
    }

    fn draw_stand(&self, shapes: &mut Vec<Shape>) {
        let layout = &self.layout;
        let bottom = layout.floor + layout.base_thickness;
        for &peg in self.variant.pegs() {
            let centre = Point::new(layout.x_of(peg), (layout.pole_top + bottom) / 2.0);
            shapes.push(Shape::Fill {
                rect: Rect::pill(centre, layout.base_thickness, bottom - layout.pole_top),
                paint: Paint::Peg,
            });
            if layout.label_size > 0.0 {
                let (text, centre) = (char::from(peg.letter()).into(), Point::new(centre.x, self.label_y()));
                shapes.push(Shape::Text { text, centre, size: layout.label_size, paint: Paint::Muted });
            }
        }
        let centre = Point::new(layout.size.x / 2.0, bottom - layout.base_thickness / 2.0);
        shapes.push(Shape::Fill {
            rect: Rect::pill(centre, layout.size.x, layout.base_thickness),
            paint: Paint::Base,
        });
    }

    fn label_y(&self) -> f64 {
        self.layout.floor + self.layout.base_thickness + self.layout.label_size
    }

    /// Arrows between the pegs' names. One that passes a peg runs underneath.
    fn open_ways(&self) -> Shape {
        let (mut path, y) = (Path::default(), self.label_y());
        for &from in self.variant.pegs() {
            for &to in
                self.variant.pegs().iter().filter(|&&to| to != from && self.variant.rules().allows(from, to))
            {
                let (tail, tip) =
                    (Point::new(self.layout.x_of(from), y), Point::new(self.layout.x_of(to), y));
                let (tail, tip) = if from.index().abs_diff(to.index()) == 1 {
                    (tail.towards(tip, 0.25), tail.towards(tip, 0.75))
                } else {
                    let (near, far) = (Point::new(0.0, 9.0), Point::new(0.0, 18.0));
                    path.segment(tail + near, tail + far);
                    path.line_to(tip + far);
                    (tip + far, tip + near)
                };
                path.segment(tail, tip);
                path.arrowhead(tail, tip, 5.0);
            }
        }
        Shape::Lines { path, paint: Paint::Muted, width: 1.5, dashed: false }
    }

    /// Outlines where a disk would come to rest, or crosses out a peg that will not take it.
    fn draw_landing(&self, disk: usize, peg: Peg, shapes: &mut Vec<Shape>) {
        let from = self.shown.peg_of(disk);
        if self.free || from == peg || self.variant.check_move(&self.shown, from, peg).is_ok() {
            let below = self.shown.disks_on(peg).filter(|&other| other > disk).count();
            let rect = self.layout.disk(disk, self.layout.place(peg, below));
            shapes.push(Shape::Outline { rect, paint: Paint::Muted, dashed: true });
        } else {
            let centre = self.layout.place(peg, self.shown.height_of(peg)) - Point::new(0.0, 6.0);
            let mut path = Path::default();
            for arm in [Point::new(8.0, 8.0), Point::new(8.0, -8.0)] {
                path.segment(centre - arm, centre + arm);
            }
            shapes.push(Shape::Lines { path, paint: Paint::Bad, width: 3.5, dashed: false });
        }
    }

    fn draw_hint(&self, Move { disk, from, to }: Move, shapes: &mut Vec<Shape>) {
        self.draw_landing(disk as usize, to, shapes);
        let layout = &self.layout;
        let (tail, tip) = (
            Point::new(layout.x_of(from), layout.pole_top - 7.0),
            Point::new(layout.x_of(to), layout.pole_top - 7.0),
        );
        let peak = Point::new((tail.x + tip.x) / 2.0, tail.y - 2.0 * (tail.y - 4.0).min(34.0));
        let along = |step: u8| {
            let share = f64::from(step) / 24.0;
            tail.towards(peak, share).towards(peak.towards(tip, share), share)
        };
        let mut path = Path::default();
        (0..24).for_each(|step| path.segment(along(step), along(step + 1)));
        path.arrowhead(along(23), tip, 9.0);
        shapes.push(Shape::Lines { path, paint: Paint::Good, width: 3.0, dashed: false });
    }

    fn draw_disk(&self, disk: usize, raised: bool, shapes: &mut Vec<Shape>) {
        let mut rect = self.layout.disk(disk, self.flights[disk - 1].position());
        if raised {
            // However thin the disks are, the one in the hand shows its number.
            rect = Rect::pill(rect.centre, rect.width.max(26.0), rect.height.max(18.0));
        }
        shapes.push(Shape::Disk { rect, disk, raised });
        if rect.height >= LABELLED_HEIGHT {
            let size = (rect.height * 0.85).min(rect.height * 0.2 + 8.5);
            shapes.push(Shape::Text {
                text: disk.to_string(),
                centre: rect.centre,
                size,
                paint: Paint::DiskLabel,
            });
        }
    }

    /// A frame around the marked disks of each peg, which always lie on top.
    fn draw_marks(&self, shapes: &mut Vec<Shape>) {
        for &peg in self.variant.pegs().iter().filter(|_| self.held.is_none()) {
            let mut marked = self
                .shown
                .disks_on(peg)
                .filter(|&disk| disk <= self.marked && !self.flights[disk - 1].is_moving());
            let Some(lowest) = marked.next() else { continue };
            let [bottom, top] =
                [lowest, marked.next_back().unwrap_or(lowest)].map(|disk| self.flights[disk - 1].to);
            let rect = self.layout.disk(lowest, bottom.towards(top, 0.5));
            let rect = Rect { height: rect.height + bottom.y - top.y, radius: rect.radius.min(6.0), ..rect };
            shapes.push(Shape::Outline { rect: rect.grown(2.0), paint: Paint::Ink, dashed: true });
        }
    }
}
