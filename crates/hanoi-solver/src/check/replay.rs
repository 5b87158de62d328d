//! Makes the moves of a list, up to the first illegal one.

use super::report::{Mistake, Report, Verdict};
use super::waste::WasteFinder;
use crate::{Arrangement, Illegal, Move, Peg, Puzzle};

#[derive(Clone)]
pub(super) struct Replay {
    puzzle: Puzzle,
    /// The disks on each peg, bottom first.
    stacks: [Vec<u32>; 4],
    move_count: u64,
    illegal: Option<Mistake<Illegal>>,
    waste: WasteFinder,
    kept: Option<Vec<Move>>,
}

impl Replay {
    #[cold]
    pub fn new(puzzle: &Puzzle, keep_moves: bool) -> Self {
        Self {
            puzzle: puzzle.clone(),
            stacks: Peg::ALL.map(|peg| puzzle.start().disks_on(peg).map(|disk| disk as u32).collect()),
            move_count: 0,
            illegal: None,
            waste: WasteFinder::new(puzzle),
            kept: keep_moves.then(Vec::new),
        }
    }

    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    #[inline]
    pub fn play(&mut self, stated_disk: Option<u32>, from: Peg, to: Peg, line: u64) {
        self.move_count += 1;
        if !self.is_legal() {
            return;
        }
        let top_of = |peg: Peg| self.stacks[peg.index()].last().copied();
        let checked = match (stated_disk, top_of(from)) {
            (Some(stated), Some(top)) if stated != top => Err(Illegal::NotOnTop { stated, peg: from, top }),
            _ => Move::checked(self.puzzle.variant().rules(), from, to, top_of),
        };
        match checked {
            Ok(step) => {
                self.stacks[from.index()].pop();
                self.stacks[to.index()].push(step.disk);
                self.waste.follow(step, self.move_count, line);
                if let Some(kept) = &mut self.kept {
                    kept.push(step);
                }
            }
            Err(what) => self.illegal = Some(Mistake { number: self.move_count, line, what }),
        }
    }

    #[cold]
    pub fn into_report(self) -> Report {
        let mut state = Arrangement::tower(self.puzzle.disks(), Peg::A);
        for (stack, peg) in self.stacks.iter().zip(Peg::ALL) {
            stack.iter().for_each(|&disk| state.place(disk as usize, peg));
        }
        let minimum = self.waste.minimum().cloned();
        let verdict = match self.illegal {
            Some(_) => Verdict::Illegal,
            None if state != *self.puzzle.goal() => Verdict::Unfinished,
            None if minimum == Some(self.move_count.into()) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        Report {
            verdict,
            move_count: self.move_count,
            minimum,
            first_illegal: self.illegal,
            first_wasted: self.waste.finish(verdict),
            state,
            moves: self.kept.unwrap_or_default(),
            peg_base: None,
            wrong_count: None,
            prose_lines: 0,
            first_prose_lines: Vec::new(),
            mixed_pegs: None,
            goal: self.puzzle.goal().clone(),
            numbered: false,
        }
    }
}
