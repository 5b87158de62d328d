use std::cell::OnceCell;

use hanoi_solver::Route;

use crate::Way;

/// What the Solution mode plays, and how far it has got.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    way: Way,
    /// The route of the solution; none for somebody's list.
    pub route: Option<Route>,
    shortest_on: OnceCell<Way>,
}

impl Watch {
    pub fn new(way: Way, route: Option<Route>) -> Self {
        Self { way, route, shortest_on: OnceCell::new() }
    }

    pub fn way(&self) -> &Way {
        &self.way
    }

    pub fn seek(&mut self, position: u128) {
        let (before, known) = (self.way.at, self.shortest_on.take());
        self.way = self.way.at(position);
        // A list that keeps to the known way needs no new search.
        let ahead = known.zip(self.way.at.checked_sub(before)).map(|(way, moves)| way.advanced(moves));
        if let Some(way) = ahead.filter(|way| way.state() == self.way.state()) {
            self.shortest_on = way.into();
        }
    }

    /// A shortest way from here to the goal, which a list or a forced route need not take.
    pub fn way_on(&self) -> Way {
        match self.route {
            Some(Route::Shortest) => self.way.clone(),
            _ => self.shortest_on.get_or_init(|| self.way.rerouted(&self.way.state())).clone(),
        }
    }
}
