//! A second, naive account of the puzzle that shares no logic with the solver.

use std::collections::VecDeque;

use hanoi_solver::{Arrangement, Move, Peg, Puzzle, Rules, Solution, Variant};

/// A variant that is known to exist.
pub fn variant(pegs: usize, rules: Rules) -> Variant {
    Variant::new(pegs, rules).unwrap()
}

/// Every variant.
pub fn variants() -> [Variant; 4] {
    [
        variant(3, Rules::Classic),
        variant(3, Rules::Cyclic),
        variant(3, Rules::Adjacent),
        variant(4, Rules::Classic),
    ]
}

fn is_open(rules: Rules, from: usize, to: usize) -> bool {
    match rules {
        Rules::Classic => from != to,
        Rules::Cyclic => [(0, 1), (1, 2), (2, 0)].contains(&(from, to)),
        Rules::Adjacent => [(0, 1), (1, 0), (1, 2), (2, 1)].contains(&(from, to)),
    }
}

/// Every arrangement of some disks, numbered in base `pegs` with the smallest disk lowest.
pub struct Graph {
    /// How many disks there are.
    pub disks: usize,
    /// The pegs and the rules.
    pub variant: Variant,
    /// The nodes that one move reaches from each node.
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// Tries every move in every arrangement.
    pub fn new(disks: usize, variant: Variant) -> Self {
        let pegs = variant.pegs().len();
        let moves_from = |node: usize| {
            let top = |peg| (0..disks).find(|&disk| node / pegs.pow(disk as u32) % pegs == peg);
            let ways = (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to)));
            ways.filter(|&(from, to)| is_open(variant.rules(), from, to))
                .filter_map(|(from, to)| {
                    let weight =
                        pegs.pow(top(from).filter(|&disk| top(to).is_none_or(|it| it > disk))? as u32);
                    Some(node + to * weight - from * weight)
                })
                .collect()
        };
        Self { disks, variant, neighbours: (0..pegs.pow(disks as u32)).map(moves_from).collect() }
    }

    /// The arrangement that a node stands for.
    pub fn arrangement(&self, node: usize) -> Arrangement {
        let pegs = self.variant.pegs();
        (0..self.disks).map(|disk| pegs[node / pegs.len().pow(disk as u32) % pegs.len()]).collect()
    }

    /// The puzzle between two nodes.
    pub fn puzzle(&self, start: usize, goal: usize) -> Puzzle {
        Puzzle::new(self.arrangement(start), self.arrangement(goal), self.variant).unwrap()
    }

    /// The fewest moves to each node, by breadth-first search.
    pub fn distances_from(&self, origin: usize) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.neighbours.len()];
        distances[origin] = 0;
        let mut queue = VecDeque::from([origin]);
        while let Some(node) = queue.pop_front() {
            for &next in &self.neighbours[node] {
                if distances[next] == usize::MAX {
                    distances[next] = distances[node] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

/// Makes a move on a plain list of pegs, and fails if it is not legal.
pub fn play(pegs: &mut [Peg], Move { disk, from, to }: Move, variant: Variant) {
    let (smaller, rest) = pegs.split_at_mut(disk as usize - 1);
    assert_eq!(rest[0], from, "disk {disk} is elsewhere");
    assert!(!smaller.contains(&from) && !smaller.contains(&to), "disk {disk} is blocked");
    assert!(is_open(variant.rules(), from.index(), to.index()) && variant.pegs().contains(&to));
    rest[0] = to;
}

/// Fails unless the solution is legal, ends at the goal and has its stated length.
pub fn replay(solution: &Solution) -> usize {
    let puzzle = solution.puzzle();
    let mut pegs: Vec<Peg> = puzzle.start().pegs().collect();
    let length = solution.moves().map(|step| play(&mut pegs, step, puzzle.variant())).count();
    assert!(puzzle.goal().pegs().eq(pegs), "{puzzle:?} ends elsewhere");
    assert_eq!(*solution.length(), length.into());
    length
}

/// A puzzle with every disk on a random peg at both ends.
pub fn random_puzzle(random: &mut fastrand::Rng, disks: usize, variant: Variant) -> Puzzle {
    let mut end = || (0..disks).map(|_| *random.choice(variant.pegs()).unwrap()).collect();
    Puzzle::new(end(), end(), variant).unwrap()
}
