//! Turns pointers, taps and keys into intents. Nothing here changes an arrangement.

use hanoi_solver::Peg;

use super::{Board, Motion, Point, Role};

/// What a gesture asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Intent {
    Lift { disk: usize, peg: Peg },
    LiftFromEmpty(Peg),
    Put { disk: usize, from: Peg, to: Peg },
    PutBack,
}

/// A pointer that is down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    origin: Point,
    slack: f64,
    /// The disk that a drag would carry, and the offset from the pointer to its centre.
    grabbed: Option<(usize, Point)>,
    /// The disk under the pointer, where another lies on it and is grabbed instead.
    pub covered: Option<usize>,
}

/// A disk in the hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub disk: usize,
    /// The peg on which it would land.
    pub aim: Peg,
    /// None while it hovers after a tap.
    pub dragged_to: Option<Point>,
}

impl Board {
    /// The pointer moves. Returns whether it is dragging a disk.
    pub fn drag(&mut self, point: Point) -> bool {
        let press =
            self.press.filter(|press| self.is_dragging() || press.origin.distance(point) > press.slack);
        let Some((disk, offset)) = press.and_then(|press| press.grabbed) else { return false };
        let rect = self.layout.disk(disk, point + offset);
        let inside = |at: f64, extent: f64, end: f64| at.min(end - extent / 2.0).max(extent / 2.0);
        let centre = Point::new(
            inside(rect.centre.x, rect.width, self.layout.size.x),
            inside(rect.centre.y, rect.height.max(18.0), self.layout.floor),
        );
        // Far from the board, the disk is on its way back.
        let aim = self.layout.peg_near(point).unwrap_or(self.shown.peg_of(disk));
        self.held = Some(Held { disk, aim, dragged_to: Some(centre) });
        self.arrange(Motion::QUICK);
        true
    }

    /// Lets a hovering disk follow the focus or the mouse to another peg.
    pub fn aim(&mut self, peg: Peg) {
        if let Some(held) =
            self.held.as_mut().filter(|held| held.dragged_to.is_none() && self.variant.pegs().contains(&peg))
        {
            held.aim = peg;
            self.arrange(Motion::QUICK);
        }
    }

    pub(crate) fn press(&mut self, point: Point, slack: f64) {
        let peg = self.layout.peg_at(point.x);
        let hovering = self.held.filter(|held| held.aim == peg).map(|held| held.disk);
        let rect_of = |disk: usize| self.layout.disk(disk, self.flights[disk - 1].position());
        let grabbed = hovering.or_else(|| self.disk_at(peg, Some(point.y))).map(|disk| {
            // A disk that is grabbed keeps its place under the pointer. One grabbed from afar comes to it.
            let rect = rect_of(disk);
            let offset = rect.centre - point;
            let is_hit = offset.x.abs() <= rect.width / 2.0 && offset.y.abs() <= rect.height;
            (disk, if is_hit { offset } else { Point::default() })
        });
        let covered = self.shown.disks_on(peg).find(|&disk| {
            self.role == Role::Moving
                && self.held.is_none()
                && grabbed.is_some_and(|(top, _)| top != disk)
                && rect_of(disk).contains(point)
        });
        self.press = Some(Press { origin: point, slack, grabbed, covered });
    }

    /// The top disk, if the pointer is down on one beneath it.
    pub(crate) fn grabbed_instead(&self) -> Option<usize> {
        self.press.filter(|press| press.covered.is_some())?.grabbed.map(|(disk, _)| disk)
    }

    /// What the drag or the tap asks for, if there was one.
    pub(crate) fn release(&mut self, point: Point) -> Option<Intent> {
        let is_drag = self.drag(point);
        let pressed = self.layout.peg_at(self.press.take()?.origin.x);
        match self.held.filter(|_| is_drag) {
            Some(held) => Some(self.put(held.disk, held.aim)),
            None => (self.layout.peg_near(point) == Some(pressed)).then(|| self.tap(pressed, Some(point.y))),
        }
    }

    pub(crate) fn tap(&mut self, peg: Peg, y: Option<f64>) -> Intent {
        match (self.held, self.disk_at(peg, y)) {
            (Some(held), _) => self.put(held.disk, peg),
            (None, Some(disk)) => self.lift(disk),
            (None, None) => Intent::LiftFromEmpty(peg),
        }
    }

    pub(crate) fn dig(&mut self, deeper: bool) -> Option<Intent> {
        let held = self.held.filter(|_| self.role == Role::Editable && !self.is_dragging())?.disk;
        let mut stack = self.shown.disks_on(self.shown.peg_of(held));
        let next = if deeper { stack.rfind(|&disk| disk > held) } else { stack.find(|&disk| disk < held) };
        drop(stack);
        Some(self.lift(next?))
    }

    pub(crate) fn let_go(&mut self) {
        (self.press, self.held) = (None, None);
        self.arrange(Motion::STEP);
    }

    fn is_dragging(&self) -> bool {
        self.held.is_some_and(|held| held.dragged_to.is_some())
    }

    fn lift(&mut self, disk: usize) -> Intent {
        let peg = self.shown.peg_of(disk);
        self.held = Some(Held { disk, aim: peg, dragged_to: None });
        self.arrange(Motion::QUICK);
        Intent::Lift { disk, peg }
    }

    fn put(&self, disk: usize, to: Peg) -> Intent {
        let from = self.shown.peg_of(disk);
        if from == to { Intent::PutBack } else { Intent::Put { disk, from, to } }
    }

    /// The top disk of a peg; in Set up, the one at a height if there is any.
    fn disk_at(&self, peg: Peg, y: Option<f64>) -> Option<usize> {
        let buried = y
            .filter(|_| self.role == Role::Editable)
            .and_then(|y| self.shown.disks_on(peg).nth(self.layout.slots_below(y)));
        buried.or_else(|| self.shown.top_of(peg))
    }
}
