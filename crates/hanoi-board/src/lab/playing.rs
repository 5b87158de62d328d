//! Moving through a game or a solution.

use hanoi_solver::{Count, Error, Move, Peg};

use super::{Lab, Mode, Side};
use crate::clock::Clock;
use crate::game::Game;
use crate::stage::Motion;
use crate::way::small;
use crate::{Event, Source, Stage};

impl Lab {
    /// Makes a move in the game, and returns whether it was legal. No other mode takes moves.
    pub fn make_move(&mut self, from: Peg, to: Peg, source: Source) -> bool {
        if self.mode != Mode::Play {
            return false;
        }
        self.pause();
        let played = self.game.play(from, to);
        self.show(Motion::STEP);
        match played {
            Ok(_) => self.report_arrival(Some(source)),
            Err(reason) => self.events.push(Event::Refused { from, to, reason }),
        }
        played.is_ok()
    }

    /// Takes back a move, an automatic run or an edit.
    pub fn undo(&mut self) {
        self.pause();
        match self.mode {
            Mode::Play => self.seek(self.game.before_last_entry()),
            Mode::Edit => self.revisit(false),
            Mode::Watch => self.seek(self.position().saturating_sub(1)),
        }
    }

    /// Does again what was undone; while watching, steps on.
    pub fn redo(&mut self, source: Source) {
        self.pause();
        match self.mode {
            Mode::Play => self.go_to(self.game.after_next_entry(), None, Some(source)),
            Mode::Edit => self.revisit(true),
            Mode::Watch => self.go_to(self.position() + 1, None, Some(Source::Playback)),
        }
    }

    /// Goes back to the start. A game begins afresh.
    pub fn reset(&mut self) {
        self.pause();
        match self.mode {
            Mode::Watch => self.watch.seek(0),
            _ => self.game = Game::new(self.game.origin().clone()),
        }
        self.show(Motion::JUMP);
    }

    /// Goes to a position in the history or the solution, or to its end. Set up gives way to watching.
    pub fn seek(&mut self, position: u128) {
        self.leave_editing();
        if self.mode == Mode::Play {
            self.pause();
        }
        self.go_to(position, None, None);
    }

    /// Sets the position in what there is to watch, in any mode. Refuses one past the end.
    pub fn set_step(&mut self, position: &Count) -> Result<(), Error> {
        self.watch.way().solution.state_at(position)?;
        self.watch.seek(small(position));
        self.show(Motion::JUMP);
        Ok(())
    }

    /// Goes back to the last position of the game that lies on a shortest path.
    pub fn return_to_shortest_path(&mut self) {
        if self.mode == Mode::Play {
            self.seek(self.game.last_optimal());
        }
    }

    /// The next move on a shortest way. In a game it is shown, and counted once.
    pub fn hint(&mut self) -> Option<Move> {
        let next = self.way_on().next_move()?;
        if self.mode == Mode::Play && self.hint.is_none() {
            self.pause();
            self.show(Motion::STEP);
            self.hint = Some(next);
            self.game.hints = self.game.hints.saturating_add(1);
        }
        Some(next)
    }

    /// Starts the playback, from the beginning if it has ended. In a game, finishes for the player.
    pub fn play(&mut self) {
        self.leave_editing();
        if self.clock.is_some() {
            return;
        }
        let clock = match self.mode {
            Mode::Play => {
                self.game.plan_assistance(u128::MAX);
                Clock::for_finishing(self.way_on().remaining())
            }
            _ if self.watch.way().remaining() == 0 => {
                self.watch.seek(0);
                Clock::after_a_pause(self.speed)
            }
            _ => Clock::new(self.speed),
        };
        self.show(Motion::JUMP);
        let ahead =
            if self.mode == Mode::Play { self.way_on().remaining() } else { self.watch.way().remaining() };
        self.clock = (ahead > 0).then_some(clock);
    }

    /// Stops the playback. An automatic finish ends where it has got to.
    pub fn pause(&mut self) {
        if self.clock.take().is_some() && self.mode == Mode::Play {
            self.game.drop_future();
        }
    }

    /// Makes some moves of the followed solution at once.
    pub fn skip_ahead(&mut self, moves: u128) {
        self.leave_editing();
        self.pause();
        if self.mode == Mode::Play {
            self.game.plan_assistance(moves);
        }
        self.go_to(self.position().saturating_add(moves), None, Some(Source::Playback));
    }

    /// Sets the moves a second of the playback.
    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
        if let (Mode::Watch, Some(clock)) = (self.mode, &mut self.clock) {
            clock.speed = speed;
        }
    }

    /// Lets time pass, and returns whether another frame is needed.
    pub fn tick(&mut self, seconds: f64) -> bool {
        self.stages.iter_mut().for_each(|stage| stage.advance(seconds));
        if let Some(clock) = &mut self.clock {
            let (moves, flight) = (clock.advance(seconds), clock.flight_seconds());
            if moves > 0 {
                self.go_to(
                    self.position().saturating_add(moves),
                    Some(Motion(flight)),
                    Some(Source::Playback),
                );
            }
            if self.position() == self.length() {
                self.clock = None;
            }
        }
        self.clock.is_some() || self.stages.iter().any(Stage::is_moving)
    }

    /// The player's moves, as text that the checker reads.
    pub fn history(&self) -> Vec<u8> {
        self.game.written()
    }

    /// The game in progress, as text for [`Lab::restore`].
    pub fn save(&self) -> String {
        self.game.save()
    }

    fn leave_editing(&mut self) {
        if self.mode == Mode::Edit {
            self.set_mode(Mode::Watch);
        }
    }

    fn go_to(&mut self, position: u128, motion: Option<Motion>, source: Option<Source>) {
        let before = self.position();
        match self.mode {
            Mode::Play => self.game.seek(position),
            _ => self.watch.seek(position),
        }
        let after = self.position();
        self.show(motion.unwrap_or(if before.abs_diff(after) > 1 { Motion::JUMP } else { Motion::STEP }));
        if after > before {
            self.report_arrival(source);
        }
    }

    /// Tells of the move that led here, if somebody made it, and of a game that it has won.
    fn report_arrival(&mut self, source: Option<Source>) {
        let Some((source, step)) = source.zip(self.move_at(self.position() - 1)) else { return };
        self.events.push(Event::Moved { step, source });
        if self.mode == Mode::Play && self.state() == *self.puzzle().goal() {
            self.events.push(Event::Solved);
            if !self.game.is_assisted() {
                self.stage(Side::Start).celebrate();
            }
        }
    }
}
