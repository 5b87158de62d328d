use serde::Serialize;

use crate::{Arrangement, Peg, Rules, Variant};

/// One disk going from the top of a peg to the top of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Move {
    /// The disk, counted from 1, the smallest.
    pub disk: u32,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    /// The one move by which two neighbouring arrangements differ.
    pub fn between(before: &Arrangement, after: &Arrangement) -> Option<Self> {
        let disk = before.largest_difference(after)?;
        Some(Self { disk: disk as u32, from: before.peg_of(disk), to: after.peg_of(disk) })
    }

    /// The move as one number: `disk * 16 + from * 4 + to`.
    pub fn packed(self) -> u32 {
        self.disk << 4 | (self.from.index() * 4 + self.to.index()) as u32
    }

    /// The reverse of [`Move::packed`].
    pub fn unpacked(code: u32) -> Self {
        Self { disk: code >> 4, from: Peg::from_bits(code as usize >> 2), to: Peg::from_bits(code as usize) }
    }

    /// The move that takes this one back.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Decides a move from the top disks of its two pegs. This is the one statement of the rules.
    #[inline]
    pub fn checked(
        rules: Rules,
        from: Peg,
        to: Peg,
        top_of: impl Fn(Peg) -> Option<u32>,
    ) -> Result<Self, Illegal> {
        let disk = top_of(from).ok_or(Illegal::EmptyPeg { peg: from })?;
        if from == to {
            return Err(Illegal::SamePeg { peg: from });
        }
        if !rules.allows(from, to) {
            return Err(if rules == Rules::Cyclic {
                Illegal::AgainstCycle { from, to }
            } else {
                Illegal::NotAdjacent { from, to }
            });
        }
        match top_of(to) {
            Some(onto) if onto < disk => Err(Illegal::OnSmaller { disk, onto }),
            _ => Ok(Self { disk, from, to }),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are explained by their variants")]
pub enum Illegal {
    /// The puzzle does not have this peg.
    NoSuchPeg { peg: Peg },
    /// There is no disk to take.
    EmptyPeg { peg: Peg },
    /// The move ends where it starts.
    SamePeg { peg: Peg },
    /// The cyclic rules forbid this direction.
    AgainstCycle { from: Peg, to: Peg },
    /// The adjacent rules forbid a move between the outer pegs.
    NotAdjacent { from: Peg, to: Peg },
    /// The disk would cover a smaller one.
    OnSmaller { disk: u32, onto: u32 },
    /// A list names a disk that is not the one on top.
    NotOnTop { stated: u32, peg: Peg, top: u32 },
}

impl Variant {
    /// The move from one peg to another, if it is legal in `state`.
    pub fn check_move(self, state: &Arrangement, from: Peg, to: Peg) -> Result<Move, Illegal> {
        if let Some(peg) = [from, to].into_iter().find(|peg| !self.pegs().contains(peg)) {
            return Err(Illegal::NoSuchPeg { peg });
        }
        Move::checked(self.rules(), from, to, |peg| state.top_of(peg).map(|disk| disk as u32))
    }

    /// Every legal move in `state`, ordered by the peg left and then the peg reached.
    pub fn legal_moves(self, state: &Arrangement) -> impl Iterator<Item = Move> {
        let pegs = self.pegs();
        (0..pegs.len() * pegs.len()).filter_map(move |pair| {
            self.check_move(state, pegs[pair / pegs.len()], pegs[pair % pegs.len()]).ok()
        })
    }
}

impl Arrangement {
    /// Makes a move that is known to be legal.
    pub fn apply(&mut self, step: Move) {
        self.place(step.disk as usize, step.to);
    }
}
