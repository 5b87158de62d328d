//! A disk on its way to where it belongs.

use super::Point;
use super::layout::Layout;

/// The seconds that a change takes to show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion(pub f64);

impl Motion {
    pub const NONE: Self = Self(0.0);
    /// Following the hand.
    pub const QUICK: Self = Self(0.14);
    /// Many disks at once, which must not lag behind a scrubber.
    pub const JUMP: Self = Self(0.22);
    /// One move.
    pub const STEP: Self = Self(0.4);
}

/// The share of a fall's time after which the disk touches down, and rebounds.
const TOUCHDOWN: f64 = 0.78;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flight {
    from: Point,
    pub to: Point,
    /// The height at which it crosses the poles; none if it goes straight.
    cruise: Option<f64>,
    /// From 0 to 1.
    progress: f64,
    seconds: f64,
}

impl Flight {
    pub fn resting(at: Point) -> Self {
        Self { from: at, to: at, cruise: None, progress: 1.0, seconds: 0.0 }
    }

    /// Heads for another place from wherever the disk is now, so that nothing ever jumps.
    pub fn redirect(&mut self, to: Point, motion: Motion, over_poles: bool, layout: &Layout) {
        if motion.0 == 0.0 {
            *self = Self::resting(to);
        } else if to != self.to {
            let from = self.position();
            let crosses = over_poles && layout.peg_at(from.x) != layout.peg_at(to.x);
            let seconds = if crosses { motion.0 } else { motion.0.min(Motion::JUMP.0) };
            *self =
                Self { from, to, cruise: crosses.then_some(layout.lift.min(from.y)), progress: 0.0, seconds };
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        if self.is_moving() {
            self.progress = (self.progress + seconds / self.seconds).min(1.0);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.progress < 1.0
    }

    pub fn position(&self) -> Point {
        let Self { from, to, progress, .. } = *self;
        let (falling, rebounding) = (progress / TOUCHDOWN, (progress - TOUCHDOWN) / (1.0 - TOUCHDOWN));
        let drop = to.y - self.cruise.unwrap_or(from.y);
        match self.cruise {
            _ if !self.is_moving() => to,
            None if drop <= 0.0 => from.towards(to, progress * (2.0 - progress)),
            _ if rebounding > 0.0 => {
                to - Point::new(0.0, (drop * 0.16).min(20.0) * rebounding * (1.0 - rebounding))
            }
            None => from.towards(to, falling * falling),
            Some(cruise) => {
                let (rise, across, fall) = (from.y - cruise, (to.x - from.x).abs(), (to.y - cruise).abs());
                // Each leg begins a little before the last one ends, which rounds the corners.
                let overlap = (across * 0.2).min(18.0);
                let (first, second) = (overlap.min(rise), overlap.min(fall));
                let travelled = falling * falling * (2.0 - falling) * (rise + across + fall - first - second);
                let share =
                    |begin: f64, length: f64| ((travelled - begin) / length.max(1e-6)).clamp(0.0, 1.0);
                let height = from.y - rise * share(0.0, rise)
                    + (to.y - cruise) * share(rise + across - first - second, fall);
                Point::new(from.x + (to.x - from.x) * share(rise - first, across), height)
            }
        }
    }
}
