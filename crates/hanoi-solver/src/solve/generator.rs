//! Makes a puzzle from a seed.
//!
//! A seed must give the same puzzle in every release. So the random numbers are made here, and
//! only distances are asked of the solver, since those do not depend on how it breaks ties.

use std::ops::RangeInclusive;

use crate::{Error, ErrorKind, Peg, Puzzle, Variant, limits, text};

/// The lengths where neither they nor the disks are given.
const USUAL_LENGTHS: RangeInclusive<u32> = 14..=25;

/// The SplitMix64 sequence of a seed.
#[derive(Clone, Debug)]
pub struct Generator(u64);

impl Generator {
    /// From a number that is random already.
    pub fn new(state: u64) -> Self {
        Self(state)
    }

    /// From the FNV-1a hash of a text. Case, full-width forms and spaces make no difference.
    pub fn seeded(seed: &str) -> Self {
        let marks = seed.chars().map(|mark| text::plain(mark).to_ascii_lowercase());
        let mix = |hash: u64, mark: char| (hash ^ u64::from(mark)).wrapping_mul(0x0100_0000_01b3);
        Self(marks.filter(|mark| !mark.is_ascii_whitespace()).fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// A puzzle whose minimum is among `lengths`. Without `disks`, it has about as few as that takes.
    pub fn puzzle(
        &mut self,
        variant: Variant,
        disks: Option<usize>,
        lengths: Option<RangeInclusive<u32>>,
    ) -> Result<Puzzle, Error> {
        let limit = limits::board_disks(variant);
        let most = disks.unwrap_or(limit);
        if most > limit {
            return Err(ErrorKind::TooManyDisks { limit }.into());
        }
        let Some(lengths) = lengths.or(disks.is_none().then_some(USUAL_LENGTHS)) else {
            return self.any_pair(variant, most);
        };
        let longest = longest_with(variant, most)?.min(limits::generated_length(variant));
        let (low, high) = (1.max(*lengths.start()), longest.min(*lengths.end()));
        if low > high {
            return Err(ErrorKind::NoSuchLength { longest }.into());
        }
        let wanted = low + self.below((high - low + 1) as usize) as u32;
        // Puzzles that are nearly as long as they can be look alike.
        let mut moving = most.min(3);
        while moving < most && longest_with(variant, moving)? <= wanted + wanted / 8 {
            moving += 1;
        }
        let found = self.climb(variant, moving, wanted)?;
        let (mut start, mut goal) = (found.start().clone(), found.goal().clone());
        for _ in moving..disks.unwrap_or(moving) {
            let peg = self.peg(variant);
            start.push(peg);
            goal.push(peg);
        }
        Puzzle::new(start, goal, variant)
    }

    /// Moves one disk of one end at a time, and keeps each change that is no further from the length.
    fn climb(&mut self, variant: Variant, disks: usize, wanted: u32) -> Result<Puzzle, Error> {
        let mut best = self.any_pair(variant, disks)?;
        loop {
            let mut gap = length_of(&best)?.abs_diff(wanted);
            for _ in 0..6 * disks * disks {
                if gap == 0 {
                    return Ok(best);
                }
                let mut ends = [best.start().clone(), best.goal().clone()];
                let (end, disk) = (self.below(2), 1 + self.below(disks));
                ends[end].place(disk, self.peg(variant));
                let [start, goal] = ends;
                let next = Puzzle::new(start, goal, variant)?;
                let next_gap = length_of(&next)?.abs_diff(wanted);
                if next_gap <= gap && next.unsettled() == disks {
                    (best, gap) = (next, next_gap);
                }
            }
            // The longest puzzles are too rare to climb up to, so come down to them.
            best = Puzzle::tower(disks, variant)?;
        }
    }

    /// Any start, and a goal in which the largest disk is elsewhere.
    fn any_pair(&mut self, variant: Variant, disks: usize) -> Result<Puzzle, Error> {
        loop {
            let mut end = || (0..disks).map(|_| self.peg(variant)).collect();
            let puzzle = Puzzle::new(end(), end(), variant)?;
            if puzzle.unsettled() == disks {
                return Ok(puzzle);
            }
        }
    }

    fn peg(&mut self, variant: Variant) -> Peg {
        Peg::from_bits(self.below(variant.pegs().len()))
    }

    /// A number from zero up to `bound`, which is left out.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}

/// No pair of so few disks is further apart than the plain tower's.
fn longest_with(variant: Variant, disks: usize) -> Result<u32, Error> {
    length_of(&Puzzle::tower(disks, variant)?)
}

fn length_of(puzzle: &Puzzle) -> Result<u32, Error> {
    Ok(u32::try_from(&puzzle.distance()?).unwrap_or(u32::MAX))
}
