//! Where things are on a board of a given size.

use hanoi_solver::{Peg, Rules, Variant};

use crate::{Point, Rect};

/// A lower board is a thumbnail, with no room to lift a disk.
const THUMBNAIL_HEIGHT: f64 = 130.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub size: Point,
    pub column: f64,
    /// The height of a disk with the gap above it.
    pub slot: f64,
    /// The top of the base.
    pub floor: f64,
    pub base_thickness: f64,
    pub pole_top: f64,
    /// The centre of a disk that has cleared the poles.
    pub lift: f64,
    /// 0 where there is no room for the pegs' names.
    pub label_size: f64,
    pegs: usize,
    disks: usize,
}

impl Layout {
    pub fn new(size: Point, variant: Variant, disks: usize) -> Self {
        let (pegs, is_thumbnail) = (variant.pegs().len(), size.y < THUMBNAIL_HEIGHT);
        let column = size.x / pegs as f64;
        let (label_size, base_thickness) = match is_thumbnail {
            true => (if size.y < 56.0 { 0.0 } else { 10.0 }, 3.0),
            false => (14.0, (column / 22.0).clamp(5.0, 9.0)),
        };
        let return_arrow = if variant.rules() == Rules::Cyclic && !is_thumbnail { 10.0 } else { 0.0 };
        let floor = size.y - label_size * 1.7 - return_arrow - base_thickness;
        let thickest = (column * 0.28).min(46.0);
        let headroom = if is_thumbnail {
            0.0
        } else {
            (floor / (disks as f64 + 2.4) * 1.7).max(28.0).min(thickest * 1.7)
        };
        let room = (floor - headroom).max(1.0);
        let slot = (room / (disks as f64 + 0.7)).min(thickest);
        let pole_top = floor - (slot * (disks as f64 + 0.7)).max(column * 1.1).max(room * 0.72).min(room);
        let lift = pole_top - (slot * 0.85).max(12.0);
        Self { size, column, slot, floor, base_thickness, pole_top, lift, label_size, pegs, disks }
    }

    pub fn is_thumbnail(&self) -> bool {
        self.size.y < THUMBNAIL_HEIGHT
    }

    pub fn x_of(&self, peg: Peg) -> f64 {
        self.column * (peg.index() as f64 + 0.5)
    }

    /// The peg whose column is nearest.
    pub fn peg_at(&self, x: f64) -> Peg {
        Peg::from_bits(((x / self.column) as usize).min(self.pegs - 1))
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
        let narrowest = (0.46 - 0.03 * self.disks as f64).max(0.16).max(1.4 * self.slot / self.column);
        let share = if self.disks == 1 { 0.4 } else { (disk - 1) as f64 / (self.disks - 1) as f64 };
        let gap = if self.slot < 3.0 { 0.0 } else { (self.slot * 0.08).min(2.0) };
        Rect::pill(centre, self.column.min(260.0) * (narrowest + (0.93 - narrowest) * share), self.slot - gap)
    }
}
