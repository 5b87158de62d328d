//! Changing the puzzle, or what there is to watch.

use hanoi_solver::{Error, Move, Puzzle, Route, Solution};

use super::Lab;
use crate::game::Game;
use crate::stage::Motion;
use crate::watch::Watch;
use crate::{Event, Way, editing};

const MOST_UNDOS: usize = 200;

impl Lab {
    /// Puts another puzzle on the board. The same one changes nothing, and neither does a fault.
    pub fn load(&mut self, puzzle: Puzzle) -> Result<(), Error> {
        if puzzle != *self.puzzle() {
            editing::check_fits(&puzzle)?;
            self.begin(Game::new(Way::shortest(&puzzle)?));
        }
        Ok(())
    }

    /// Takes up a saved game of a puzzle. Returns false, and changes nothing, if it is not one.
    pub fn restore(&mut self, puzzle: &Puzzle, saved: &str) -> Result<bool, Error> {
        editing::check_fits(puzzle)?;
        let Some(game) = Game::restored(Way::shortest(puzzle)?, saved) else { return Ok(false) };
        if puzzle == self.puzzle() {
            self.pause();
            self.game = game;
            self.show(Motion::JUMP);
        } else {
            self.begin(game);
        }
        Ok(true)
    }

    /// Watches the solution in which the largest disk takes a route. The same one keeps its place.
    pub fn watch_route(&mut self, route: Route) -> Result<(), Error> {
        if self.watch.route != Some(route) {
            let way = if route == Route::Shortest {
                self.game.origin().clone()
            } else {
                Way::new(self.puzzle().solve_by(route)?)
            };
            self.replace_watch(Watch::new(way, Some(route)));
        }
        Ok(())
    }

    /// Watches legal moves from the start, wherever they lead.
    pub fn watch_list(&mut self, moves: Vec<Move>) {
        self.replace_watch(Watch::new(Way::new(Solution::from_moves(self.puzzle(), moves)), None));
    }

    /// Undoes an edit, or redoes one.
    pub(super) fn revisit(&mut self, forward: bool) {
        if let Some(game) = if forward { self.later.pop() } else { self.earlier.pop() } {
            let replaced = self.replace_game(game);
            if forward { self.earlier.push(replaced) } else { self.later.push(replaced) }
        }
    }

    /// Turns to another puzzle, in a way that Set up can undo.
    fn begin(&mut self, game: Game) {
        let replaced = self.replace_game(game);
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(replaced);
        self.later.clear();
    }

    fn replace_game(&mut self, game: Game) -> Game {
        self.pause();
        self.watch = Watch::new(game.origin().clone(), Some(Route::Shortest));
        let replaced = std::mem::replace(&mut self.game, game);
        self.events.push(Event::Changed);
        self.show(Motion::JUMP);
        replaced
    }

    fn replace_watch(&mut self, watch: Watch) {
        self.pause();
        self.watch = watch;
        self.show(Motion::JUMP);
    }
}
