//! The input of each problem.

use std::io::Read;

use hanoi_solver::{
    Arrangement, Count, ErrorKind, Peg, Place, Puzzle, StackBuilder, StreamError, Variant, limits,
};

use crate::Problem;
use crate::scanner::Scanner;

/// A puzzle as a judge states it. Unlike a [`Puzzle`], it may have no disks.
pub(crate) struct Case {
    pub start: Arrangement,
    pub goal: Arrangement,
    pub position: Count,
    pub place: Place,
}

impl Case {
    /// The case as a puzzle, unless it has no disks.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.start.clone(), self.goal.clone(), Variant::CLASSIC).ok()
    }
}

pub(crate) struct Cases<'a> {
    problem: Problem,
    scanner: Scanner<'a>,
}

impl<'a> Cases<'a> {
    pub fn new(problem: Problem, input: &'a mut dyn Read) -> Self {
        Self { problem, scanner: Scanner::new(input) }
    }

    /// Visits each case in turn. One `Case` is reused, since there may be millions.
    pub fn for_each(
        mut self,
        visit: &mut dyn FnMut(&Case) -> Result<(), StreamError>,
    ) -> Result<(), StreamError> {
        let mut case = Case {
            start: Arrangement::default(),
            goal: Arrangement::default(),
            position: Count::ZERO,
            place: Place::Start,
        };
        self.scanner.skip_heading()?;
        while let Some(disks) = self.scanner.next_number()? {
            if disks > limits::DISKS {
                return Err(self.scanner.error(ErrorKind::TooManyDisks { limit: limits::DISKS }));
            }
            self.scanner.case += 1;
            case.place = self.scanner.place();
            match self.problem {
                Problem::Uva10795 if disks == 0 => return Ok(()),
                Problem::Uva10795 => self.read_rows(disks, &mut case)?,
                Problem::Uva254 => {
                    case.position = self.scanner.count()?;
                    if disks == 0 && case.position == Count::ZERO {
                        return Ok(());
                    }
                    // The smallest disk cycles A→B→C, which takes an odd tower to B and an even one to C.
                    set_towers(&mut case, disks, if disks % 2 == 1 { Peg::B } else { Peg::C });
                }
                Problem::Codevs3145 | Problem::Cses2165 => set_towers(&mut case, disks, Peg::C),
                Problem::Luogu1242 => {
                    (case.start, case.goal) = (self.read_stacks(disks)?, self.read_stacks(disks)?)
                }
            }
            let has_one_case = !matches!(self.problem, Problem::Uva10795 | Problem::Uva254);
            if has_one_case && self.scanner.next_number()?.is_some() {
                return Err(self.scanner.error(ErrorKind::TrailingInput));
            }
            visit(&case)?;
        }
        if self.scanner.case == 0 { Err(StreamError::Input(ErrorKind::NoInput.into())) } else { Ok(()) }
    }

    /// Line breaks mean nothing, as with `scanf`. But where the input does keep a row to a line,
    /// a row of the wrong length is refused, since it would shift every number after it.
    #[inline]
    fn read_rows(&mut self, disks: usize, case: &mut Case) -> Result<(), StreamError> {
        let by_lines = self.scanner.ends_line()?;
        let start_place = self.scanner.pegs(disks, &mut case.start)?;
        let start_ends_line = self.scanner.ends_line()?;
        let start_fills_a_line = start_ends_line && start_place == self.scanner.place();
        let goal_place = self.scanner.pegs(disks, &mut case.goal)?;
        let share_a_line = start_place == self.scanner.place();
        if by_lines && !share_a_line && !(start_ends_line && self.scanner.ends_line()?) {
            return Err(ErrorKind::RowLength { disks }
                .at(if start_fills_a_line { goal_place } else { start_place })
                .into());
        }
        Ok(())
    }

    /// Three rows, each a count and that many disks, bottom first.
    fn read_stacks(&mut self, disks: usize) -> Result<Arrangement, StreamError> {
        let mut builder = StackBuilder::new(disks);
        for &peg in &Peg::ALL[..3] {
            for _ in 0..self.scanner.number()? {
                let disk = self.scanner.number()?;
                let pushed = if disk > disks {
                    Err(ErrorKind::DiskOutOfRange { disk, disks }.into())
                } else {
                    builder.push(disk, peg)
                };
                pushed.map_err(|error| error.at(self.scanner.place()))?;
            }
        }
        Ok(builder.finish().map_err(|error| error.at(self.scanner.place()))?)
    }
}

fn set_towers(case: &mut Case, disks: usize, goal: Peg) {
    (case.start, case.goal) = (Arrangement::tower(disks, Peg::A), Arrangement::tower(disks, goal));
}
