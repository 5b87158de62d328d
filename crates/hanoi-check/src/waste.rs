//! Finds the first move that leaves every shortest path, with few calls to the solver.
//!
//! Moves that match one known solution need no thought. After the list parts from it, a stretch of
//! moves is collected and judged by its end. Only a stretch that has wasted something is bisected.

use crate::report::{Mistake, Verdict, Wasted};
use hanoi_solver::{Count, Move, Puzzle, Solution, Stream};

/// Longer than any solution that the four-peg search finds, so that one stretch covers it.
const STRETCH: usize = 256;

#[derive(Clone)]
pub(crate) struct WasteFinder {
    minimum: Option<Count>,
    guide: Option<Guide>,
    /// The moves since the list parted from the guide.
    stretch: Vec<Mistake<Move>>,
    found: Wasted,
}

#[derive(Clone)]
struct Guide {
    solution: Solution,
    ahead: Stream,
    followed: u64,
}

impl Guide {
    fn new(solution: Solution) -> Self {
        Self { ahead: solution.moves(), solution, followed: 0 }
    }
}

impl WasteFinder {
    pub fn new(puzzle: &Puzzle) -> Self {
        let guide = puzzle.solve().ok().map(Guide::new);
        let found = if guide.is_some() { Wasted::Nothing } else { Wasted::Unknown };
        Self {
            minimum: guide.as_ref().map(|guide| guide.solution.length().clone()),
            guide,
            stretch: Vec::new(),
            found,
        }
    }

    /// The fewest moves, unless the puzzle is past the search's limit.
    pub fn minimum(&self) -> Option<&Count> {
        self.minimum.as_ref()
    }

    #[inline]
    pub fn follow(&mut self, step: Move, number: u64, line: u64) {
        let Some(guide) = &mut self.guide else { return };
        if self.stretch.is_empty() && guide.ahead.next() == Some(step) {
            guide.followed += 1;
            return;
        }
        self.stretch.push(Mistake { number, line, what: step });
        if self.stretch.len() == STRETCH {
            self.judge_stretch();
        }
    }

    pub fn finish(mut self, verdict: Verdict) -> Wasted {
        if verdict == Verdict::Optimal {
            return Wasted::Nothing;
        }
        if !self.stretch.is_empty() {
            self.judge_stretch();
        }
        self.found
    }

    #[cold]
    fn judge_stretch(&mut self) {
        let Some(Guide { solution, followed, .. }) = self.guide.take() else { return };
        let stretch = std::mem::take(&mut self.stretch);
        let parted = solution.state_at(&followed.into()).expect("the guide was followed that far");
        let remaining = solution.length() - followed;
        // The way on after some moves of the stretch, if those wasted nothing.
        let way_on = |moves: usize| {
            if Count::from(moves) > remaining {
                return Some(None);
            }
            let mut state = parted.clone();
            stretch[..moves].iter().for_each(|made| state.apply(made.what));
            let rest = solution.puzzle().resumed_from(state).solve().ok()?;
            Some((rest.length() + moves == remaining).then_some(rest))
        };
        let (mut sound, mut wasteful) = (0, stretch.len() + 1);
        let mut probe = stretch.len();
        while sound + 1 < wasteful {
            match way_on(probe) {
                None => return self.found = Wasted::Unknown,
                Some(Some(rest)) if probe == stretch.len() => return self.guide = Some(Guide::new(rest)),
                Some(Some(_)) => sound = probe,
                Some(None) => wasteful = probe,
            }
            probe = (sound + wasteful) / 2;
        }
        self.found = Wasted::At(stretch[sound]);
    }
}
