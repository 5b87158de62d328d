use crate::{Move, Piece, Rules, Transfer};

/// The moves of a solution, made as they are asked for, in memory proportional to the disks.
#[derive(Clone, Debug)]
pub struct Stream {
    /// What is still to come, last first.
    pub(crate) stack: Vec<Piece>,
    pub(crate) rules: Rules,
}

impl Stream {
    /// The next move, or the next transfer that `whole` accepts. Other transfers are taken apart.
    #[inline]
    pub fn next_piece(&mut self, mut whole: impl FnMut(Transfer) -> bool) -> Option<Piece> {
        loop {
            match self.stack.pop()? {
                Piece::Transfer(transfer) if !whole(transfer) => {
                    transfer.push_parts(self.rules, &mut self.stack)
                }
                piece => return Some(piece),
            }
        }
    }
}

impl Iterator for Stream {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        // A transfer of one disk along an open way is a move already, and half of all moves are.
        let rules = self.rules;
        match self.next_piece(|transfer| transfer.height == 1 && rules.allows(transfer.from, transfer.to))? {
            Piece::Move(step) => Some(step),
            Piece::Transfer(Transfer { parked, from, to, .. }) => Some(Move { disk: parked + 1, from, to }),
        }
    }
}
