use std::ops::Range;

use crate::{Move, Piece, Rules, Transfer};

/// Iteration lists the transfers of at most this many disks once, and then reads them off.
const LISTED_HEIGHT: u32 = 4;
/// Four pegs keep meeting new transfers, so the lists start afresh at this many.
const MOST_LISTS: usize = 64;

/// The moves of a solution, made as they are asked for, in memory proportional to the disks.
#[derive(Clone, Debug)]
pub struct Stream {
    /// What is still to come, last first.
    stack: Vec<Piece>,
    pub(crate) rules: Rules,
    /// The moves of small transfers, one after another, and where each transfer's are.
    listed: Vec<Move>,
    lists: Vec<(Transfer, Range<usize>)>,
    /// The listed moves that come before the stack.
    pending: Range<usize>,
}

impl Stream {
    pub(crate) fn new(stack: Vec<Piece>, rules: Rules) -> Self {
        Self { stack, rules, listed: Vec::new(), lists: Vec::new(), pending: 0..0 }
    }

    /// The next move, or the next transfer that `whole` accepts. Other transfers are taken apart.
    #[inline(never)]
    pub fn next_piece(&mut self, whole: &mut dyn FnMut(Transfer) -> bool) -> Option<Piece> {
        if let Some(index) = self.pending.next() {
            return Some(Piece::Move(self.listed[index]));
        }
        loop {
            match self.stack.pop()? {
                Piece::Transfer(transfer) if !whole(transfer) => {
                    transfer.push_parts(self.rules, &mut self.stack)
                }
                piece => return Some(piece),
            }
        }
    }

    #[inline(never)]
    fn next_from_stack(&mut self) -> Option<Move> {
        let transfer = match self.next_piece(&mut |transfer| transfer.height <= LISTED_HEIGHT)? {
            Piece::Move(step) => return Some(step),
            Piece::Transfer(transfer) => transfer,
        };
        let known = self.lists.iter().rfind(|(known, _)| *known == transfer);
        self.pending = known.map(|(_, moves)| moves.clone()).unwrap_or_else(|| self.list(transfer));
        self.pending.next().map(|index| self.listed[index])
    }

    #[cold]
    fn list(&mut self, transfer: Transfer) -> Range<usize> {
        if self.lists.len() == MOST_LISTS {
            (self.lists, self.listed) = Default::default();
        }
        let (begin, mut parts) = (self.listed.len(), Self::new(vec![Piece::Transfer(transfer)], self.rules));
        while let Some(Piece::Move(step)) = parts.next_piece(&mut |_| false) {
            self.listed.push(step);
        }
        self.lists.push((transfer, begin..self.listed.len()));
        begin..self.listed.len()
    }
}

impl Iterator for Stream {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.pending.next().map(|index| self.listed[index]).or_else(|| self.next_from_stack())
    }
}
