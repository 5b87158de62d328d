//! Finds the first move that leaves every shortest path, with few calls to the solver.
//!
//! Moves that match one known solution need no thought. After the list parts from it, a stretch of
//! moves is collected and judged by its end. Only a stretch that has wasted something is bisected.

use hanoi_solver::{Count, Move, Puzzle, Solution, Stream};

use crate::report::{Detour, Mistake, Wasted};

/// So long that most lists are read to their end, and may be refused, before any search.
const STRETCH: usize = 16 << 10;
/// Where only the whole list will show the puzzle, this many of its moves wait for that.
const MOST_WAITING: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct WasteFinder<'a> {
    puzzle: Option<&'a Puzzle>,
    minimum: Option<Count>,
    guide: Option<Guide>,
    /// The moves that are yet to be judged.
    stretch: Vec<Mistake<Move>>,
    found: Option<Wasted>,
}

/// A shortest way on, and how far the list has kept to it.
struct Guide {
    solution: Solution,
    ahead: Stream,
    followed: u64,
}

impl Guide {
    fn new(solution: Solution) -> Self {
        Self { ahead: solution.moves(), solution, followed: 0 }
    }

    /// It must not be asked again after a no.
    fn goes_on_with(&mut self, step: Move) -> bool {
        let is_next = self.ahead.next() == Some(step);
        self.followed += u64::from(is_next);
        is_next
    }
}

impl<'a> WasteFinder<'a> {
    pub fn new(puzzle: Option<&'a Puzzle>) -> Self {
        Self { puzzle, ..Self::default() }
    }

    #[inline]
    pub fn follow(&mut self, made: Mistake<Move>) {
        if self.found.is_none() && self.stretch.len() < MOST_WAITING {
            self.stretch.push(made);
        }
        if let Some(puzzle) = self.puzzle.filter(|_| self.stretch.len() == STRETCH) {
            self.judge_stretch(puzzle, None);
        }
    }

    /// The fewest moves, unless the puzzle is past the search's limit, and the first wasted one.
    pub fn finish(mut self, puzzle: &Puzzle, solved_in: Option<u64>) -> (Option<Count>, Wasted) {
        let has_lost_moves = self.stretch.len() == MOST_WAITING;
        if self.found.is_none() {
            self.judge_stretch(puzzle, solved_in);
        }
        (self.minimum, self.found.unwrap_or(if has_lost_moves { Wasted::Unknown } else { Wasted::Nothing }))
    }

    fn judge_stretch(&mut self, puzzle: &Puzzle, solved_in: Option<u64>) {
        let stretch = std::mem::take(&mut self.stretch);
        let Some(mut guide) = self.guide.take().or_else(|| puzzle.solve().ok().map(Guide::new)) else {
            return self.found = Some(Wasted::Unknown);
        };
        if solved_in.map(Count::from).as_ref()
            == Some(self.minimum.get_or_insert_with(|| guide.solution.length().clone()))
        {
            return self.found = Some(Wasted::Nothing);
        }
        match stretch.iter().position(|made| !guide.goes_on_with(made.what)) {
            None => self.guide = Some(guide),
            Some(parting) => match bisect(guide, &stretch[parting..]) {
                Ok(guide) => self.guide = Some(guide),
                Err(found) => self.found = Some(found),
            },
        }
    }
}

/// Judges the moves since a list parted from its guide. Gives the next guide, if they wasted nothing.
fn bisect(Guide { solution, followed, .. }: Guide, stretch: &[Mistake<Move>]) -> Result<Guide, Wasted> {
    let parted = solution.state_at(&followed.into()).map_err(|_| Wasted::Unknown)?;
    let remaining = solution.length() - followed;
    // It takes no search to see that a move is wasted where it undoes the last, or is one too many.
    let undoing =
        stretch.windows(2).position(|pair| pair[1].what == pair[0].what.reversed()).map(|at| at + 1);
    let most = undoing.unwrap_or(stretch.len()).min(usize::try_from(&remaining).unwrap_or(usize::MAX));
    let (mut sound, mut wasteful, mut probe) = (0, most + 1, most);
    let mut better = solution.move_at(&followed.into()).ok();
    while sound + 1 < wasteful {
        let mut state = parted.clone();
        stretch[..probe].iter().for_each(|made| state.apply(made.what));
        let rest = solution.puzzle().resumed_from(state).solve().map_err(|_| Wasted::Unknown)?;
        match rest.length() + probe == remaining {
            true if probe == stretch.len() => return Ok(Guide::new(rest)),
            true => (sound, better) = (probe, rest.moves().next()),
            false => wasteful = probe,
        }
        // A list that has wasted something has most often done so as it parted.
        probe = (2 * sound + 1).min(sound.midpoint(wasteful));
    }
    let Mistake { number, line, what: made } = stretch[sound];
    Err(Wasted::At(Mistake { number, line, what: Detour { made, better } }))
}
