//! One board on screen. Its animation comes from the difference between two arrangements.

mod confetti;
mod flight;
mod gestures;
mod layout;
mod picture;

use hanoi_solver::{Arrangement, Peg, Variant};

use self::flight::Flight;
pub(crate) use self::flight::Motion;
pub(crate) use self::gestures::Intent;
use self::gestures::{Held, Press};
use self::layout::Layout;
use crate::Point;

/// An arrangement as it appears: disks in the air, a disk in the hand, and where it would land.
#[derive(Clone, Debug)]
pub struct Stage {
    shown: Arrangement,
    variant: Variant,
    /// Whether any disk may go anywhere, as in Set up.
    free: bool,
    layout: Layout,
    /// One for each disk, smallest first.
    flights: Vec<Flight>,
    press: Option<Press>,
    held: Option<Held>,
    /// How many of the smallest disks are marked as a sub-tower.
    marked: usize,
    animated: bool,
    /// Seconds since a win, while it is celebrated.
    celebration: Option<f64>,
}

impl Stage {
    /// A board at rest, with no size yet.
    pub fn new(shown: &Arrangement, variant: Variant) -> Self {
        Self {
            shown: shown.clone(),
            variant,
            free: false,
            layout: Layout::new(Point::default(), variant, shown.disks()),
            flights: vec![Flight::resting(Point::default()); shown.disks()],
            press: None,
            held: None,
            marked: 0,
            animated: true,
            celebration: None,
        }
    }

    /// Sets the width and the height.
    pub fn resize(&mut self, size: Point) {
        if size != self.layout.size {
            self.lay_out(size);
        }
    }

    /// Turns animation off, for those who prefer reduced motion, or on.
    pub fn set_animated(&mut self, animated: bool) {
        self.animated = animated;
    }

    /// Marks the `height` smallest disks as the tower in question; 0 marks none.
    pub fn mark(&mut self, height: usize) {
        self.marked = height;
    }

    /// For each peg, the share of the board's height in which a touch drags instead of scrolling.
    pub fn grips(&self) -> Vec<f64> {
        let grip = |&peg: &Peg| match (self.held, self.shown.height_of(peg)) {
            (Some(held), _) if held.aim == peg => 1.0,
            (_, 0) => 0.0,
            // A finger needs more room than a thin disk has.
            (_, height) => {
                (1.0 - (self.layout.place(peg, height).y - 16.0) / self.layout.size.y.max(1.0)).min(1.0)
            }
        };
        self.variant.pegs().iter().map(grip).collect()
    }

    /// Whether a disk is in the hand.
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub(crate) fn show(&mut self, shown: &Arrangement, variant: Variant, free: bool, motion: Motion) {
        let reshaped = variant != self.variant || shown.disks() != self.shown.disks();
        (self.shown, self.variant, self.free) = (shown.clone(), variant, free);
        (self.press, self.held, self.celebration) = (None, None, None);
        if reshaped { self.lay_out(self.layout.size) } else { self.arrange(motion) }
    }

    pub(crate) fn celebrate(&mut self) {
        self.celebration = self.animated.then_some(0.0);
    }

    pub(crate) fn advance(&mut self, seconds: f64) {
        self.flights.iter_mut().for_each(|flight| flight.advance(seconds));
        self.celebration = self.celebration.map(|age| age + seconds).filter(|&age| age < confetti::SECONDS);
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.celebration.is_some() || self.flights.iter().any(Flight::is_moving)
    }

    fn lay_out(&mut self, size: Point) {
        self.layout = Layout::new(size, self.variant, self.shown.disks());
        self.flights.resize(self.shown.disks(), Flight::default());
        self.arrange(Motion::NONE);
    }

    /// Sends each disk towards where it belongs now.
    fn arrange(&mut self, motion: Motion) {
        let motion = if self.animated { motion } else { Motion::NONE };
        let mut heights = [0; 4];
        for disk in (1..=self.shown.disks()).rev() {
            let (flight, layout) = (&mut self.flights[disk - 1], &self.layout);
            match self.held.filter(|held| held.disk == disk) {
                Some(held) => {
                    match held.dragged_to {
                        Some(point) => *flight = Flight::resting(point),
                        None => flight.redirect(
                            Point::new(layout.x_of(held.aim), layout.lift),
                            motion,
                            false,
                            layout,
                        ),
                    }
                    // In Set up the smaller disks make room for it.
                    heights[held.aim.index()] += usize::from(self.free);
                }
                None => {
                    let peg = self.shown.peg_of(disk);
                    flight.redirect(layout.place(peg, heights[peg.index()]), motion, !self.free, layout);
                    heights[peg.index()] += 1;
                }
            }
        }
    }
}
