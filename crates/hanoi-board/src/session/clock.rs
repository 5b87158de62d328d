//! The pace of playback.

/// Turns elapsed time into whole moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// Moves a second.
    pub speed: f64,
    /// The share of a move that is due.
    due: f64,
}

impl Clock {
    /// The first move is due at once, so that pressing Play shows something.
    pub fn new(speed: f64) -> Self {
        Self { speed, due: 1.0 }
    }

    /// Waits one move's time, so that a board that has just jumped can be seen.
    pub fn after_a_pause(speed: f64) -> Self {
        Self { speed, due: 0.0 }
    }

    /// A pace that makes some moves in a few seconds, and is leisurely where they are few.
    pub fn for_finishing(moves: u128) -> Self {
        Self::new((moves as f64 / 6.0).max(2.5))
    }

    pub fn advance(&mut self, seconds: f64) -> u128 {
        self.due += seconds * self.speed;
        let moves = self.due.floor();
        self.due -= moves;
        moves as u128
    }

    /// How long a disk may be in the air and still land before the next move.
    pub fn flight_seconds(self) -> f64 {
        if self.speed > 20.0 { 0.0 } else { (0.9 / self.speed).min(1.1) }
    }
}
