//! Makes the moves of a list, up to the first illegal one.

use crate::report::{Mistake, Report, Verdict};
use crate::waste::WasteFinder;
use hanoi_solver::{Arrangement, Illegal, Move, Peg, Puzzle};

#[derive(Clone)]
pub(crate) struct Replay {
    puzzle: Puzzle,
    /// The top disk of each peg, and the disk under each disk. 0 is none.
    tops: [u32; 4],
    under: Vec<u32>,
    move_count: u64,
    illegal: Option<Mistake<Illegal>>,
    waste: WasteFinder,
    kept: Option<Vec<Move>>,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, keep_moves: bool) -> Self {
        let (mut tops, mut under) = ([0; 4], vec![0; puzzle.disks() + 1]);
        for disk in (1..=puzzle.disks()).rev() {
            under[disk] = std::mem::replace(&mut tops[puzzle.start().peg_of(disk).index()], disk as u32);
        }
        Self {
            puzzle: puzzle.clone(),
            tops,
            under,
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
        let top_of = |peg: Peg| Some(self.tops[peg.index()]).filter(|&disk| disk > 0);
        let checked = match (stated_disk, top_of(from)) {
            (Some(0), Some(_)) => Err(Illegal::DiskZero),
            (Some(stated), Some(top)) if stated != top => Err(Illegal::NotOnTop { stated, peg: from, top }),
            _ => Move::checked(self.puzzle.variant().rules(), from, to, top_of),
        };
        match checked {
            Ok(step) => {
                let landed_on = std::mem::replace(&mut self.tops[to.index()], step.disk);
                self.tops[from.index()] = std::mem::replace(&mut self.under[step.disk as usize], landed_on);
                self.waste.follow(step, self.move_count, line);
                if let Some(kept) = &mut self.kept {
                    kept.push(step);
                }
            }
            Err(what) => self.illegal = Some(Mistake { number: self.move_count, line, what }),
        }
    }

    pub fn into_report(self) -> Report {
        let mut state = Arrangement::tower(self.puzzle.disks(), Peg::A);
        for (mut disk, peg) in self.tops.into_iter().zip(Peg::ALL) {
            while disk > 0 {
                state.place(disk as usize, peg);
                disk = self.under[disk as usize];
            }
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
