//! The shortest way from a tower to any arrangement. Played backwards, it gathers that arrangement.

use crate::{Arrangement, Move, Peg, Piece, Rules, Transfer};

/// The open ways. A gathering needs them reversed, because the cyclic rules are not symmetric.
#[derive(Clone, Copy)]
pub(super) struct Arcs {
    pub rules: Rules,
    backward: bool,
}

impl Arcs {
    pub fn forward(rules: Rules) -> Self {
        Self { rules, backward: false }
    }

    pub fn backward(rules: Rules) -> Self {
        Self { rules, backward: true }
    }

    #[inline]
    pub fn allow(self, from: Peg, to: Peg) -> bool {
        if self.backward { self.rules.allows(to, from) } else { self.rules.allows(from, to) }
    }
}

/// A spreading under way: every disk above `disk` is where `end` has it, `disk` is on `at`, and
/// all smaller ones stand on `tower`.
#[derive(Clone, Copy)]
pub(super) struct Spread<'a> {
    pub end: &'a Arrangement,
    pub disk: usize,
    pub at: Peg,
    pub tower: Peg,
    pub arcs: Arcs,
}

/// The smaller disks get out of the way, and then one disk moves.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub clearing: Transfer,
    pub step: Move,
}

impl<'a> Spread<'a> {
    pub fn of_tower(end: &'a Arrangement, height: usize, peg: Peg, arcs: Arcs) -> Self {
        Self { end, disk: height, at: peg, tower: peg, arcs }
    }

    /// Pushes the pieces in the order in which they are played.
    pub fn push_pieces(self, pieces: &mut Vec<Piece>) {
        for Hop { clearing, step } in self {
            clearing.push(pieces);
            pieces.push(Piece::Move(step));
        }
    }

    /// The arrangement at some position. `passes` says whether the position lies beyond a hop; it
    /// is asked about smaller and smaller ones.
    #[inline]
    pub fn seek(self, mut passes: impl FnMut(Transfer) -> bool) -> Arrangement {
        let mut state = self.end.clone();
        let Self { mut at, mut tower, .. } = self;
        // Once the position falls inside a clearing, all smaller disks head for its peg instead.
        let mut clearing_to = None;
        for disk in (1..self.disk + 1).rev() {
            let target = clearing_to.unwrap_or_else(|| self.end.peg_of(disk));
            while at != target {
                let Hop { clearing, step } = hop(disk, at, target, tower, self.arcs);
                if !passes(clearing) {
                    clearing_to = Some(clearing.to);
                    break;
                }
                (at, tower) = (step.to, clearing.to);
            }
            state.place(disk, at);
            at = tower;
        }
        state
    }
}

impl Iterator for Spread<'_> {
    type Item = Hop;

    fn next(&mut self) -> Option<Hop> {
        while self.disk > 0 {
            let target = self.end.peg_of(self.disk);
            if self.at != target {
                let hop = hop(self.disk, self.at, target, self.tower, self.arcs);
                (self.at, self.tower) = (hop.step.to, hop.clearing.to);
                return Some(hop);
            }
            (self.disk, self.at) = (self.disk - 1, self.tower);
        }
        None
    }
}

#[inline]
fn hop(disk: usize, from: Peg, target: Peg, tower: Peg, arcs: Arcs) -> Hop {
    let to = if arcs.allow(from, target) { target } else { from.third(target) };
    Hop {
        clearing: Transfer::new(disk - 1, tower, from.third(to)),
        step: Move { disk: disk as u32, from, to },
    }
}
