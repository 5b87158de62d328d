//! The shapes of a board.

use hanoi_solver::{Move, Peg, Rules};

use super::{Board, Paint, Path, Point, Rect, Role, Shape, confetti};

/// A thinner disk has no room for its number.
const LABELLED_HEIGHT: f64 = 8.5;

/// What a board points out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// A move to draw as an arrow.
    pub hint: Option<Move>,
    /// The two pegs of a wrong move, and whether it is illegal and not only wasted.
    pub fault: Option<(Peg, Peg, bool)>,
    /// How many of the smallest disks to frame as the tower in question.
    pub tower: usize,
}

impl Board {
    /// What to draw.
    pub fn scene(&self, marks: Marks) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let layout = &self.layout;
        if let Some(held) = self.held {
            let (top, x) = ((layout.lift - layout.slot).max(0.0), layout.x_of(held.aim));
            let centre = Point::new(x, (top + layout.floor) / 2.0);
            let rect = Rect { centre, width: layout.column - 4.0, height: layout.floor - top, radius: 10.0 };
            shapes.push(Shape::Fill { rect, paint: Paint::Highlight });
        }
        self.draw_stand(&mut shapes);
        match (self.held, marks.hint) {
            (Some(held), _) => self.draw_landing(held.disk, held.aim, &mut shapes),
            (None, Some(Move { disk, from, to })) => {
                self.draw_landing(disk as usize, to, &mut shapes);
                self.draw_arrow(from, to, Paint::Good, false, &mut shapes);
            }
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
        if let Some((from, to, is_illegal)) = marks.fault {
            self.draw_arrow(from, to, Paint::Bad, !is_illegal, &mut shapes);
            shapes.extend(is_illegal.then(|| self.cross(to)));
        }
        self.draw_covered(&mut shapes);
        self.draw_tower_frames(marks.tower, &mut shapes);
        shapes.extend(
            self.celebration.into_iter().flat_map(|age| confetti::shapes(age, layout, self.shown.disks())),
        );
        shapes
    }

    fn draw_stand(&self, shapes: &mut Vec<Shape>) {
        let (layout, is_still) = (&self.layout, self.role == Role::Still);
        let middle = layout.floor + layout.base_thickness / 2.0;
        for &peg in self.variant.pegs() {
            let centre = Point::new(layout.x_of(peg), (layout.pole_top + middle) / 2.0);
            let rect = Rect::pill(centre, layout.pole_thickness, middle - layout.pole_top);
            shapes.push(Shape::Fill { rect, paint: if is_still { Paint::Line } else { Paint::Peg } });
        }
        let rect = Rect {
            centre: Point::new(layout.size.x / 2.0, middle),
            width: layout.size.x,
            height: layout.base_thickness,
            radius: layout.base_thickness * 0.32,
        };
        if is_still {
            return shapes.push(Shape::Fill { rect, paint: Paint::Line });
        }
        shapes.push(Shape::Solid { rect, paint: Paint::Base, raised: false });
        shapes.extend(self.variant.pegs().iter().map(|&peg| Shape::Text {
            text: peg.to_string(),
            centre: Point::new(layout.x_of(peg), middle),
            size: 7.0 + layout.base_thickness * 0.33,
            paint: Paint::BaseLabel,
        }));
        if self.variant.rules() != Rules::Classic {
            self.draw_open_ways(middle, shapes);
        }
    }

    /// Arrows between the pegs' names. One that passes a peg runs under the base.
    fn draw_open_ways(&self, y: f64, shapes: &mut Vec<Shape>) {
        let (mut between, mut under) = (Path::default(), Path::default());
        let pegs = self.variant.pegs();
        let ways = pegs.iter().flat_map(|&from| pegs.iter().map(move |&to| (from, to)));
        for (from, to) in ways.filter(|&(from, to)| from != to && self.variant.rules().allows(from, to)) {
            let [tail, tip] = [from, to].map(|peg| Point::new(self.layout.x_of(peg), y));
            if from.index().abs_diff(to.index()) == 1 {
                between.segment(tail.towards(tip, 0.3), tail.towards(tip, 0.7));
                between.arrowhead(tail, tail.towards(tip, 0.7), 5.0);
            } else {
                let below = |depth: f64| Point::new(0.0, self.layout.base_thickness / 2.0 + depth);
                under.move_to(tail + below(2.0));
                for corner in [tail + below(10.0), tip + below(10.0), tip + below(2.0)] {
                    under.line_to(corner);
                }
                under.arrowhead(tip + below(10.0), tip + below(2.0), 5.0);
            }
        }
        for (path, paint) in [(between, Paint::BaseLabel), (under, Paint::Muted)] {
            shapes.push(Shape::Lines { path, paint, width: 1.5, dashed: false });
        }
    }

    /// Outlines where a disk would come to rest, or crosses out a peg that will not take it.
    fn draw_landing(&self, disk: usize, peg: Peg, shapes: &mut Vec<Shape>) {
        let from = self.shown.peg_of(disk);
        if self.role == Role::Editable
            || from == peg
            || self.variant.check_move(&self.shown, from, peg).is_ok()
        {
            let below = self.shown.disks_on(peg).filter(|&other| other > disk).count();
            let rect = self.layout.disk(disk, self.layout.place(peg, below));
            shapes.push(Shape::Outline { rect, paint: Paint::Muted, dashed: true });
        } else {
            shapes.push(self.cross(peg));
        }
    }

    fn cross(&self, peg: Peg) -> Shape {
        let centre = self.layout.place(peg, self.shown.height_of(peg)) - Point::new(0.0, 6.0);
        let (mut path, reach) = (Path::default(), (self.layout.slot * 0.3).clamp(8.0, 18.0));
        for arm in [Point::new(reach, reach), Point::new(reach, -reach)] {
            path.segment(centre - arm, centre + arm);
        }
        Shape::Lines { path, paint: Paint::Bad, width: reach * 0.44, dashed: false }
    }

    fn draw_arrow(&self, from: Peg, to: Peg, paint: Paint, dashed: bool, shapes: &mut Vec<Shape>) {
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
        shapes.push(Shape::Lines { path, paint, width: 3.0, dashed });
    }

    fn draw_disk(&self, disk: usize, raised: bool, shapes: &mut Vec<Shape>) {
        let mut rect = self.layout.disk(disk, self.flights[disk - 1].position());
        if raised {
            // However thin the disks are, the one in the hand shows its number.
            rect = Rect::pill(rect.centre, rect.width.max(26.0), rect.height.max(18.0));
        }
        shapes.push(Shape::Solid { rect, paint: Paint::Disk(disk), raised });
        if rect.height >= LABELLED_HEIGHT {
            let size = rect.height.min(rect.height * 0.25 + 8.0);
            shapes.push(Shape::Text {
                text: disk.to_string(),
                centre: rect.centre,
                size,
                paint: Paint::DiskLabel,
            });
        }
    }

    /// Shows which disk is too deep to move, for as long as it is pressed.
    fn draw_covered(&self, shapes: &mut Vec<Shape>) {
        shapes.extend(self.press.and_then(|press| press.covered).map(|disk| Shape::Outline {
            rect: self.layout.disk(disk, self.flights[disk - 1].position()).grown(2.0),
            paint: Paint::Bad,
            dashed: true,
        }));
    }

    /// A frame around the marked disks of each peg, which always lie on top.
    fn draw_tower_frames(&self, height: usize, shapes: &mut Vec<Shape>) {
        for &peg in self.variant.pegs().iter().filter(|_| self.held.is_none()) {
            let mut marked = self
                .shown
                .disks_on(peg)
                .filter(|&disk| disk <= height && !self.flights[disk - 1].is_moving());
            let Some(lowest) = marked.next() else { continue };
            let [bottom, top] =
                [lowest, marked.next_back().unwrap_or(lowest)].map(|disk| self.flights[disk - 1].to);
            let rect = self.layout.disk(lowest, bottom.towards(top, 0.5));
            let rect = Rect { height: rect.height + bottom.y - top.y, radius: rect.radius.min(6.0), ..rect };
            shapes.push(Shape::Outline { rect: rect.grown(2.0), paint: Paint::Ink, dashed: true });
        }
    }
}
