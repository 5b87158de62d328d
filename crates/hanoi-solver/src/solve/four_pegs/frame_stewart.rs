//! Tower to tower on four pegs: park the small disks, move the large ones over the other three
//! pegs, and fetch the small ones. Bousch proved in 2014 that nothing is shorter.

use crate::{Arrangement, Count, Peg, Piece, Rules, Transfer};

pub(crate) fn transfer(height: usize, from: Peg, to: Peg) -> Transfer {
    let spare =
        Peg::ALL.into_iter().find(|&peg| peg != from && peg != to).expect("two of four pegs are free");
    Transfer { parked: 0, height: height as u32, from, to, spare, four_pegs: true }
}

/// How many large disks to move over three pegs: the largest `k` with `k(k + 1)/2 ≤ height`.
fn large_disks(height: u32) -> u32 {
    ((8 * height + 1).isqrt() - 1) / 2
}

/// The three transfers that make up one on four pegs.
pub(crate) fn parts(whole: Transfer) -> [Transfer; 3] {
    let Transfer { from, to, spare: parking, .. } = whole;
    let (large, other) = (large_disks(whole.height), from.fourth(to, parking));
    let small = Transfer { height: whole.height - large, spare: other, ..whole };
    [
        Transfer { to: parking, ..small },
        Transfer { parked: small.height, height: large, four_pegs: false, ..small },
        Transfer { from: parking, ..small },
    ]
}

/// The moves in a transfer on four pegs, or on three of them.
pub(crate) fn length(transfer: Transfer) -> Count {
    match (transfer.height, large_disks(transfer.height)) {
        (height, large) if transfer.four_pegs && height > 0 => {
            (Count::from(height - large * (large - 1) / 2 - 1) << large) + 1u32
        }
        (height, _) => (Count::ONE << height) - 1u32,
    }
}

/// The arrangement at a position, and the pieces that follow it, last first.
pub(crate) fn seek(start: &Arrangement, whole: Transfer, position: &Count) -> (Arrangement, Vec<Piece>) {
    let (mut state, mut stack) = (start.clone(), vec![Piece::Transfer(whole)]);
    take(&mut stack, position.clone(), |piece| piece.apply(&mut state));
    (state, stack)
}

/// The pieces between two positions, last first.
pub(crate) fn pieces(start: &Arrangement, whole: Transfer, from: &Count, to: &Count) -> Vec<Piece> {
    let mut pieces = Vec::new();
    take(&mut seek(start, whole, from).1, to - from, |piece| pieces.push(piece));
    pieces.reverse();
    pieces
}

/// Takes exactly `moves` moves off the stack, in pieces that are as large as they can be.
fn take(stack: &mut Vec<Piece>, mut moves: Count, mut taken: impl FnMut(Piece)) {
    while moves != Count::ZERO {
        let piece = stack.pop().expect("the position lies within the transfer");
        match piece {
            Piece::Move(_) => moves -= 1u32,
            Piece::Transfer(transfer) => match length(transfer) {
                length if length <= moves => moves -= length,
                _ => {
                    transfer.push_parts(Rules::Classic, stack);
                    continue;
                }
            },
        }
        taken(piece);
    }
}
