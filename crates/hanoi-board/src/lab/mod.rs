//! The session: one puzzle, its three modes, and the two stages that show it.

mod hands;
mod playing;
mod puzzles;

use hanoi_solver::{Arrangement, Error, Move, Named, Puzzle, Route};

use crate::clock::Clock;
use crate::game::Game;
use crate::stage::Motion;
use crate::watch::Watch;
use crate::{Event, Shape, Stage, Status, Way, editing};

/// What the user is doing with the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Solving it.
    Play,
    /// Setting it up.
    Edit,
    /// Watching a solution or a list.
    Watch,
}

impl Named for Mode {
    const OPTION: &'static str = "mode";
    const NAMES: &'static [(&'static str, Self)] =
        &[("play", Self::Play), ("edit", Self::Edit), ("watch", Self::Watch)];
}

/// One end of the puzzle, and the stage that shows it. Moves are made on the start's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Side {
    Start,
    Goal,
}

impl Side {
    pub(crate) fn of(self, puzzle: &Puzzle) -> &Arrangement {
        if self == Self::Start { puzzle.start() } else { puzzle.goal() }
    }
}

/// One puzzle in use. Every action takes effect at once; animation only catches up with it.
#[derive(Debug)]
pub struct Lab {
    mode: Mode,
    game: Game,
    watch: Watch,
    /// Puzzles to undo to and to redo to, each with the game that was under way.
    earlier: Vec<Game>,
    later: Vec<Game>,
    stages: [Stage; 2],
    /// Runs while moves are played back, or made for the player.
    clock: Option<Clock>,
    speed: f64,
    hint: Option<Move>,
    events: Vec<Event>,
}

impl Lab {
    /// Opens a puzzle for play.
    pub fn new(puzzle: Puzzle) -> Result<Self, Error> {
        editing::check_fits(&puzzle)?;
        let origin = Way::shortest(&puzzle)?;
        Ok(Self {
            mode: Mode::Play,
            game: Game::new(origin.clone()),
            watch: Watch::new(origin, Some(Route::Shortest)),
            earlier: Vec::new(),
            later: Vec::new(),
            stages: [Side::Start, Side::Goal].map(|side| Stage::new(side.of(&puzzle), puzzle.variant())),
            clock: None,
            speed: 1.0,
            hint: None,
            events: Vec::new(),
        })
    }

    /// The puzzle on the board.
    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    /// What the user is doing.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Switches the mode. The game and the playback each keep their place.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.pause();
            self.mode = mode;
            self.show(Motion::JUMP);
        }
    }

    /// The arrangement on the main board.
    pub fn state(&self) -> Arrangement {
        match self.mode {
            Mode::Play => self.game.state(),
            Mode::Edit => self.puzzle().start().clone(),
            Mode::Watch => self.watch.way().state(),
        }
    }

    /// The moves made or played back.
    pub fn position(&self) -> u128 {
        match self.mode {
            Mode::Play => self.game.position(),
            Mode::Edit => 0,
            Mode::Watch => self.watch.way().at,
        }
    }

    /// The move after a position: in the player's history, or in what there is to watch.
    pub fn move_at(&self, position: u128) -> Option<Move> {
        if self.mode == Mode::Play {
            self.game.move_at(position)
        } else {
            self.watch.way().at(position).next_move()
        }
    }

    /// A shortest way from the board to the goal.
    pub fn way_on(&self) -> Way {
        match self.mode {
            Mode::Play => self.game.way_on(),
            Mode::Edit => self.game.origin().clone(),
            Mode::Watch => self.watch.way_on(),
        }
    }

    /// The solution that the board is on: the watched route, or else a shortest way.
    pub fn followed(&self) -> Way {
        if self.mode == Mode::Watch && self.watch.route.is_some() {
            self.watch.way().clone()
        } else {
            self.way_on()
        }
    }

    /// What the Solution mode plays.
    pub fn watched(&self) -> &Way {
        self.watch.way()
    }

    /// One of the two boards.
    pub fn stage(&mut self, side: Side) -> &mut Stage {
        &mut self.stages[side as usize]
    }

    /// What to draw on one of the two boards.
    pub fn scene(&self, side: Side) -> Vec<Shape> {
        self.stages[side as usize].scene(self.hint.filter(|_| side == Side::Start))
    }

    /// Everything that has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The numbers and switches for the controls.
    pub fn status(&self) -> Status {
        let (puzzle, game, position) = (self.puzzle(), &self.game, self.position());
        let in_play = self.mode == Mode::Play;
        let length = self.length();
        let (can_undo, can_redo) = match self.mode {
            Mode::Edit => (!self.earlier.is_empty(), !self.later.is_empty()),
            _ => (position > 0, position < length && !(in_play && self.clock.is_some())),
        };
        Status {
            mode: self.mode.name(),
            start: puzzle.start().letters(),
            goal: puzzle.goal().letters(),
            state: self.state().letters(),
            pegs: puzzle.variant().pegs().len(),
            rules: puzzle.variant().rules().name(),
            most_disks: editing::most_disks(puzzle.variant()),
            route: self.watch.route.map_or("list", Route::name),
            minimum: game.origin().length(),
            remaining: self.way_on().remaining(),
            position,
            step: self.watch.way().at,
            length,
            last_cost: if in_play {
                game.wasted_at(position) - game.wasted_at(position.saturating_sub(1))
            } else {
                0
            },
            hints: game.hints,
            hint: self.hint,
            assisted: game.is_assisted(),
            playing: self.clock.is_some(),
            holding: self.stages.iter().any(Stage::is_holding),
            can_undo,
            can_redo,
        }
    }

    /// The moves in the player's history, or in what there is to watch.
    fn length(&self) -> u128 {
        if self.mode == Mode::Play { self.game.length() } else { self.watch.way().length() }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Brings the stages up to date. Whatever was in the hand is let go, so no gesture outlives
    /// the arrangement in which it began.
    fn show(&mut self, motion: Motion) {
        let (state, puzzle) = (self.state(), self.game.puzzle());
        self.hint = None;
        for (stage, shown) in self.stages.iter_mut().zip([&state, puzzle.goal()]) {
            stage.show(shown, puzzle.variant(), self.mode == Mode::Edit, motion);
        }
    }
}
