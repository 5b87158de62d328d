//! One sitting of watching. Its subject, place and speed all end with it.

use std::cell::OnceCell;
use std::rc::Rc;

use hanoi_check::Report;
use hanoi_solver::{Puzzle, Route, Solution};

use super::Cursor;

/// Somebody's list: the report on it, and its legal moves.
#[derive(Debug)]
pub(crate) struct CheckedList {
    pub report: Report,
    beginning: Cursor,
}

impl CheckedList {
    pub fn new(puzzle: &Puzzle, mut report: Report) -> Self {
        let beginning = Cursor::new(Solution::from_moves(puzzle, std::mem::take(&mut report.moves)));
        Self { report, beginning }
    }
}

/// What is watched.
#[derive(Clone, Debug)]
enum Subject {
    Route(Route),
    List(Rc<CheckedList>),
}

#[derive(Clone, Debug)]
pub(crate) struct Viewing {
    subject: Subject,
    /// Moves a second, where this viewing has a speed of its own.
    pub speed: Option<f64>,
    cursor: Cursor,
    /// Found when it is first needed, because on four pegs that takes a search.
    shortest_on: OnceCell<Cursor>,
}

impl Viewing {
    pub fn of_route(route: Route, beginning: Cursor) -> Self {
        Self { subject: Subject::Route(route), speed: None, cursor: beginning, shortest_on: OnceCell::new() }
    }

    pub fn of_list(list: Rc<CheckedList>) -> Self {
        let cursor = list.beginning.clone();
        Self { subject: Subject::List(list), speed: None, cursor, shortest_on: OnceCell::new() }
    }

    /// The route of the solution; none for a list.
    pub fn route(&self) -> Option<Route> {
        match self.subject {
            Subject::Route(route) => Some(route),
            Subject::List(_) => None,
        }
    }

    /// The list; none for a route.
    pub fn list(&self) -> Option<&CheckedList> {
        if let Subject::List(list) = &self.subject { Some(list) } else { None }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn seek(&mut self, position: u128) {
        let (before, known) = (self.cursor.at, self.shortest_on.take());
        self.cursor = self.cursor.at(position);
        // A list that keeps to the known way needs no new search.
        let ahead = known.zip(self.cursor.at.checked_sub(before)).map(|(way, moves)| way.advanced(moves));
        if let Some(way) = ahead.filter(|way| way.state() == self.cursor.state()) {
            self.shortest_on = way.into();
        }
    }

    /// A shortest way from here to the goal, which a list or a forced route need not take.
    pub fn way_on(&self) -> Cursor {
        match self.route() {
            Some(Route::Shortest) => self.cursor.clone(),
            _ => self.shortest_on.get_or_init(|| self.cursor.rerouted(&self.cursor.state())).clone(),
        }
    }
}
