//! Carries out what a gesture on a stage asks for.

use hanoi_solver::{Illegal, Peg};

use super::{Lab, Mode, Side};
use crate::stage::{Intent, Motion};
use crate::{Event, Point, Source, editing};

impl Lab {
    /// A pointer goes down. It has to travel `slack` pixels before it drags.
    pub fn press(&mut self, side: Side, point: Point, slack: f64) {
        if self.reach_for(side) {
            self.stage(side).press(point, slack);
        }
    }

    /// The pointer comes up. Returns whether it had dragged, in which case it was no tap.
    pub fn release(&mut self, side: Side) -> bool {
        let intent = self.stage(side).release();
        intent.map(|intent| self.carry_out(side, intent)).is_some()
    }

    /// A peg is tapped, at a height if by a pointer: this picks up a disk, or puts one down.
    pub fn tap(&mut self, side: Side, peg: Peg, y: Option<f64>) {
        if self.reach_for(side) && self.puzzle().variant().pegs().contains(&peg) {
            let intent = self.stage(side).tap(peg, y);
            self.carry_out(side, intent);
        }
    }

    /// While setting up, swaps the disk in the hand for the next larger or smaller one on its peg.
    pub fn dig(&mut self, side: Side, deeper: bool) {
        if let Some(intent) = self.stage(side).dig(deeper) {
            self.carry_out(side, intent);
        }
    }

    /// Puts back whatever is in the hand.
    pub fn let_go(&mut self) {
        self.stages.iter_mut().for_each(|stage| stage.let_go());
    }

    /// Whether this stage can be handled now. If so, the hand takes over from any playback.
    fn reach_for(&mut self, side: Side) -> bool {
        let can_handle = self.mode == Mode::Edit || (self.mode, side) == (Mode::Play, Side::Start);
        if can_handle {
            self.pause();
            self.stages[1 - side as usize].let_go();
        }
        can_handle
    }

    fn carry_out(&mut self, side: Side, intent: Intent) {
        match intent {
            Intent::Lift { disk, peg } => self.events.push(Event::Lifted { disk, peg }),
            Intent::LiftFromEmpty(peg) => {
                self.events.push(Event::Refused { from: peg, to: peg, reason: Illegal::EmptyPeg(peg) })
            }
            Intent::PutBack => self.let_go(),
            Intent::Put { from, to, .. } if self.mode == Mode::Play => {
                self.make_move(from, to, Source::User);
            }
            Intent::Put { disk, to, .. } => {
                if editing::with_disk(self.puzzle(), side, disk, to)
                    .and_then(|puzzle| self.load(puzzle))
                    .is_ok()
                {
                    self.events.push(Event::Placed { disk, peg: to });
                }
                self.show(Motion::STEP);
            }
        }
    }
}
