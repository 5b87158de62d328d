//! Pattern databases, which steer both searches towards each other.

use super::{State, neighbours};

/// For each block, a lower bound on the moves to the goal minus one on the moves to the start.
///
/// It adds two databases: the block's smallest disk alone, and all its other disks. A move changes
/// one of them, and each of that one's two bounds by at most 1, so the potential by at most 2.
pub(super) struct Potential {
    smallest: Vec<i8>,
    others: Vec<i8>,
}

impl Potential {
    /// `start` and `goal` are blocks of `disks` disks.
    pub fn new(start: State, goal: State, disks: usize) -> Self {
        Self {
            smallest: difference(start & 3, goal & 3, 1),
            others: difference(start >> 2, goal >> 2, disks - 1),
        }
    }

    #[inline(always)]
    pub fn of(&self, block: State) -> i32 {
        i32::from(self.smallest[block as usize & 3] + self.others[block as usize >> 2])
    }
}

fn difference(start: State, goal: State, disks: usize) -> Vec<i8> {
    let mut table = distances_from(goal, disks);
    table.iter_mut().zip(distances_from(start, disks)).for_each(|(to_goal, to_start)| *to_goal -= to_start);
    table
}

/// Breadth-first search over the puzzle that has only these disks.
fn distances_from(origin: State, disks: usize) -> Vec<i8> {
    // The 11 disks of the largest database are always fewer moves apart than this.
    const UNSEEN: i8 = i8::MAX;
    let mut table = vec![UNSEEN; 1 << (2 * disks)];
    table[origin as usize] = 0;
    let (mut layer, mut next) = (vec![origin], Vec::new());
    let (mut size, mut depth) = (1, 0);
    while size > 0 {
        depth += 1;
        next.resize(next.len().max(6 * size), 0);
        let mut found = 0;
        for &state in &layer[..size] {
            for neighbour in neighbours(state, disks) {
                // Written even if it is old: a branch here would be unpredictable.
                next[found] = neighbour;
                let known = &mut table[neighbour as usize];
                found += usize::from(*known == UNSEEN);
                *known = depth.min(*known);
            }
        }
        size = found;
        std::mem::swap(&mut layer, &mut next);
    }
    table
}
