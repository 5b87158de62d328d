use super::four_pegs::frame_stewart;
use super::three_pegs::small_transfer_length;
use crate::{Arrangement, Move, Peg, Rules};

/// A stretch of a solution that can be described without listing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// One move.
    Move(Move),
    /// A tower changing pegs in the fewest moves.
    Transfer(Transfer),
}

/// Disks of consecutive sizes, going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// How many smaller disks stay out of the way. Only four pegs leave room for any.
    pub parked: u32,
    /// How many disks move.
    pub height: u32,
    /// The peg that they leave.
    pub from: Peg,
    /// The peg that they reach.
    pub to: Peg,
    pub(crate) spare: Peg,
    /// Whether a second spare peg may be used.
    pub(crate) four_pegs: bool,
}

impl Transfer {
    /// The `height` smallest disks, on three pegs.
    pub(crate) fn new(height: usize, from: Peg, to: Peg) -> Self {
        Self { parked: 0, height: height as u32, from, to, spare: from.third(to), four_pegs: false }
    }

    /// Pushes the pieces that make up this transfer, last first, so that they pop in order.
    pub fn push_parts(self, rules: Rules, stack: &mut Vec<Piece>) {
        if self.four_pegs {
            return frame_stewart::parts(self).into_iter().rev().for_each(|part| part.push(stack));
        }
        let Self { from, to, spare, .. } = self;
        let rest = |from, to, spare| Self { height: self.height - 1, from, to, spare, ..self };
        let largest = |from, to| Piece::Move(Move { disk: self.parked + self.height, from, to });
        if rules.allows(from, to) {
            rest(spare, to, from).push(stack);
            stack.push(largest(from, to));
            rest(from, spare, to).push(stack);
        } else {
            rest(from, to, spare).push(stack);
            stack.push(largest(spare, to));
            rest(to, from, spare).push(stack);
            stack.push(largest(from, spare));
            rest(from, to, spare).push(stack);
        }
    }

    /// The number of moves, or `usize::MAX` where there are millions.
    pub(crate) fn rough_length(self, rules: Rules) -> usize {
        let exact = match self.height {
            ..=256 if self.four_pegs => frame_stewart::length(self),
            ..=20 if !self.four_pegs => return small_transfer_length(self, rules),
            _ => return usize::MAX,
        };
        exact.try_into().unwrap_or(usize::MAX)
    }

    /// Pushes this transfer, unless it has no disks.
    #[inline]
    pub(crate) fn push(self, stack: &mut Vec<Piece>) {
        if self.height > 0 {
            stack.push(Piece::Transfer(self));
        }
    }
}

impl Piece {
    /// Takes `state` from the beginning of this piece to its end.
    pub fn apply(self, state: &mut Arrangement) {
        match self {
            Self::Move(step) => state.apply(step),
            Self::Transfer(Transfer { parked, height, to, .. }) => {
                state.stack(parked as usize..(parked + height) as usize, to)
            }
        }
    }

    /// This piece, played backwards. Only for the three-peg pieces of a gathering.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Move(step) => Self::Move(step.reversed()),
            Self::Transfer(transfer) => {
                Self::Transfer(Transfer { from: transfer.to, to: transfer.from, ..transfer })
            }
        }
    }
}
