//! Breadth-first search, run only to be looked at.

use hanoi_solver::{Arrangement, Puzzle};

/// More arrangements than these disks make cannot be told apart on the map.
const MOST_FLOODED_DISKS: usize = 7;

/// The arrangements that a search from the start visits before it has found the goal.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    /// By distance from the start. The last layer holds the goal.
    pub layers: Vec<Vec<Arrangement>>,
}

impl Flood {
    /// Whether a puzzle is small enough to search, and has a map.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.disks() <= MOST_FLOODED_DISKS && !puzzle.variant().has_four_pegs()
    }

    /// Searches a puzzle that suits it.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut seen = vec![false; 1 << (2 * puzzle.disks())];
        let mut is_new = |state: &Arrangement| {
            !std::mem::replace(&mut seen[state.pegs().fold(0, |number, peg| number * 4 + peg.index())], true)
        };
        is_new(puzzle.start());
        let mut layers = vec![vec![puzzle.start().clone()]];
        while let Some(layer) = layers.last().filter(|layer| !layer.contains(puzzle.goal())) {
            let mut next = Vec::new();
            for state in layer {
                for step in puzzle.variant().legal_moves(state) {
                    let mut neighbour = state.clone();
                    neighbour.apply(step);
                    if is_new(&neighbour) {
                        next.push(neighbour);
                    }
                }
            }
            layers.push(next);
        }
        Self { layers }
    }
}

#[cfg(test)]
mod tests {
    use hanoi_solver::{Generator, Rules, Variant};

    use super::*;

    #[test]
    fn the_flood_reaches_the_goal_at_its_distance() {
        let mut random = Generator::new(6);
        for rules in [Rules::Classic, Rules::Cyclic, Rules::Adjacent] {
            let puzzle = random.puzzle(Variant::new(3, rules).unwrap(), Some(6), None).unwrap();
            assert_eq!(puzzle.distance().unwrap(), (Flood::new(&puzzle).layers.len() - 1).into());
        }
        assert_eq!(Flood::new(&Puzzle::parse("AAAA", "CCCC").unwrap()).layers.concat().len(), 81);
    }
}
