//! Where things are on a board of a given size.

use hanoi_solver::{Arrangement, Peg, Rules, Variant};

use super::{Point, Rect, Role};

/// How far outside the board a disk may be dropped and still land.
const DROP_MARGIN: f64 = 80.0;
/// The room under the base for the cyclic rules' way back.
const RETURN_ARROW: f64 = 11.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Layout {
    pub size: Point,
    pub column: f64,
    /// The height of a disk with the gap above it.
    pub slot: f64,
    /// The top of the base.
    pub floor: f64,
    pub base_thickness: f64,
    pub pole_thickness: f64,
    pub pole_top: f64,
    /// The centre of a disk that has cleared the poles.
    pub lift: f64,
    pegs: usize,
    disks: usize,
}

impl Layout {
    pub fn new(size: Point, variant: Variant, shown: &Arrangement, role: Role) -> Self {
        let (pegs, disks) = (variant.pegs().len(), shown.disks());
        let column = size.x / pegs as f64;
        let thickest = (column * 0.3).min(18.0 + column * 0.16);
        let (base_thickness, return_arrow) = match (role, variant.rules()) {
            (Role::Still, _) => (2.5, 0.0),
            (_, rules) => {
                let thickness = (size.y * 0.075).min(column * 0.16).clamp(15.0, 40.0);
                (thickness, if rules == Rules::Cyclic { RETURN_ARROW } else { 0.0 })
            }
        };
        let floor = (size.y - base_thickness - return_arrow).max(1.0);
        // In slots: the poles, and the room above them. A still picture's stacks never grow.
        let tallest = variant.pegs().iter().map(|&peg| shown.height_of(peg)).max().unwrap_or(disks);
        let (pole, above) = match role {
            Role::Still => (tallest as f64 + 0.3, 0.0),
            Role::Editable => (disks as f64 + 0.3, 0.0),
            Role::Moving => (disks as f64 + 0.4, (1.4f64).max(disks as f64 * 0.09)),
        };
        let slot = (floor / (pole + above)).min(if role == Role::Still { thickest * 0.55 } else { thickest });
        let room = floor - slot * above;
        let pole_top = floor - (slot * pole).max(column * 1.1).max(room * 0.8).min(room);
        let lift = (pole_top - slot * above * 0.55).max(slot / 2.0);
        let pole_thickness = if role == Role::Still { 3.0 } else { (column / 26.0).clamp(4.0, 14.0) };
        Self { size, column, slot, floor, base_thickness, pole_thickness, pole_top, lift, pegs, disks }
    }

    pub fn x_of(&self, peg: Peg) -> f64 {
        self.column * (peg.index() as f64 + 0.5)
    }

    /// The peg whose column is nearest.
    pub fn peg_at(&self, x: f64) -> Peg {
        Peg::from_bits(((x / self.column) as usize).min(self.pegs - 1))
    }

    /// The peg that a pointer is at, unless it is far outside the board.
    pub fn peg_near(&self, point: Point) -> Option<Peg> {
        let is_near = |at: f64, extent: f64| (-DROP_MARGIN..=extent + DROP_MARGIN).contains(&at);
        (is_near(point.x, self.size.x) && is_near(point.y, self.size.y)).then(|| self.peg_at(point.x))
    }

    /// The centre of the disk that lies on `below` others.
    pub fn place(&self, peg: Peg, below: usize) -> Point {
        Point::new(self.x_of(peg), self.floor - self.slot * (below as f64 + 0.5))
    }

    /// How many disks fit below a height.
    pub fn slots_below(&self, y: f64) -> usize {
        ((self.floor - y) / self.slot) as usize
    }

    pub fn disk(&self, disk: usize, centre: Point) -> Rect {
        // Even the smallest disk should be wider than it is thick.
        let narrowest = (0.5 - 0.03 * self.disks as f64).max(0.16).max(1.3 * self.slot / self.column);
        let share = if self.disks == 1 { 0.4 } else { (disk - 1) as f64 / (self.disks - 1) as f64 };
        let gap = if self.slot < 3.0 { 0.0 } else { (self.slot * 0.06).min(1.5) };
        Rect::pill(centre, self.column * (narrowest + (0.94 - narrowest) * share), self.slot - gap)
    }
}
