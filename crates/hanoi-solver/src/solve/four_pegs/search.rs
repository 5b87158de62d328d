//! The search from both ends, and the argument for where it may stop.

use super::State;
use super::block::SMALL_DISKS;
use super::frontier::{Batch, Frontier, RING};
use super::potential::Potential;

/// The states along a shortest path, both ends included.
pub(super) fn shortest_path(start: State, goal: State, disks: usize) -> Vec<State> {
    let potential = Potential::new(start >> 8, goal >> 8, disks - SMALL_DISKS);
    let mut forward = Frontier::new(start, disks, &potential, 1);
    let mut backward = Frontier::new(goal, disks, &potential, -1);
    let (mut near, mut far) = (&mut forward, &mut backward);
    while near.advance(far) {
        if far.work < near.work {
            std::mem::swap(&mut near, &mut far);
        }
    }
    let Join { state, near_depth, far_depth } = cheapest_join(near, far);
    let mut path: Vec<State> = near.walk_back(state, near_depth).collect();
    path.reverse();
    path.push(state);
    path.extend(far.walk_back(state, far_depth));
    if path[0] != start {
        path.reverse();
    }
    path
}

struct Join {
    state: State,
    near_depth: usize,
    far_depth: usize,
}

/// The middle of a shortest path, once `near` has settled a state that `far` has settled too.
///
/// That state need not lie on a shortest path, but it bounds one's cost: C < near.key + far.key.
/// Follow a shortest path from near's origin. Let v be its first state that far has settled, and u
/// the state before. Far's key for u is at least far.key, so near's is below near.key. Hence near
/// has expanded u and offered v at its exact key. Near cannot have settled v at an earlier key, or
/// the two would have touched before, so v is in the current or the open batches. (If v is near's
/// origin, it is in the current ones.) Each match between those and far's settled states is a real
/// path, so the shortest match is a shortest path.
///
/// A match's far key lies between far.key − 4 and far.key − 1, because it is one move from a state
/// that near has expanded and far has not settled. That leaves two depths, which differ mod 3.
fn cheapest_join(near: &Frontier, far: &Frontier) -> Join {
    let mut best: Option<Join> = None;
    let open = (near.key..near.key + RING).map(|key| (&near.open[key % RING], key));
    for (batches, near_key) in open.chain([(&near.current, near.key)]) {
        for &Batch { block, states } in batches {
            if (states & far.settled(block)).is_empty() {
                continue;
            }
            let near_depth = near.depth(block, near_key);
            let deepest = far.depth(block, far.key - 1);
            for far_depth in deepest.saturating_sub(1)..=deepest {
                let shorter = best
                    .as_ref()
                    .is_none_or(|best| near_depth + far_depth < best.near_depth + best.far_depth);
                if let Some(small) = (states & far.settled_at(block, far_depth)).first().filter(|_| shorter) {
                    best = Some(Join { state: block << 8 | small, near_depth, far_depth });
                }
            }
        }
    }
    best.expect("the two searches have touched")
}
