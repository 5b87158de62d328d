//! One direction of the search: Dijkstra's algorithm, a block at a time.
//!
//! A move is charged 2 plus the change in potential, which makes 0 to 4. A state's *key* is its
//! cost from this side's origin. The potential ignores the small disks, so the states of a block
//! that have the same key also have the same depth.

use super::block::{SMALL_DISKS, Set};
use super::potential::Potential;
use super::{State, neighbours};

/// Keys that can be open at one time.
pub(super) const RING: usize = 5;

/// States of one block that share a key.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub block: State,
    pub states: Set,
}

/// What is known of a block.
#[derive(Clone, Copy, Default)]
struct Record {
    /// Two bit planes: 0 for a state that is not settled, or else 1 + its depth mod 3.
    depths: [Set; 2],
    /// The block's place in the current wave, if the batch there confirms it.
    place_in_wave: u32,
}

impl Record {
    #[inline(always)]
    fn settled(&self) -> Set {
        self.depths[0] | self.depths[1]
    }
}

/// Records by block, for the small share of blocks that a search reaches.
struct Records {
    /// By block / 4, since those four are reached together. Group 0 stands for all unreached ones.
    group_of: Vec<u32>,
    /// In pages, so that growing copies nothing.
    pages: Vec<Vec<Record>>,
    groups: u32,
}

impl Records {
    const PAGE: usize = 512;

    #[inline(always)]
    fn get(&self, block: State) -> &Record {
        let index = self.group_of[block as usize / 4] as usize * 4 + block as usize % 4;
        &self.pages[index / Self::PAGE][index % Self::PAGE]
    }

    #[inline(always)]
    fn get_mut(&mut self, block: State) -> &mut Record {
        let group = &mut self.group_of[block as usize / 4];
        if *group == 0 {
            if self.groups as usize * 4 == self.pages.len() * Self::PAGE {
                self.pages.push(vec![Record::default(); Self::PAGE]);
            }
            *group = self.groups;
            self.groups += 1;
        }
        let index = *group as usize * 4 + block as usize % 4;
        &mut self.pages[index / Self::PAGE][index % Self::PAGE]
    }
}

pub(super) struct Frontier<'a> {
    origin: State,
    disks: usize,
    potential: &'a Potential,
    /// 1 from the start and −1 from the goal, so that a move costs the same in both searches.
    sign: i32,
    /// Every state with a smaller key is settled and expanded.
    pub key: usize,
    /// Batches expanded so far.
    pub work: usize,
    /// Queued batches, by key mod [`RING`].
    pub open: [Vec<Batch>; RING],
    /// The batches that were settled at the current key.
    pub current: Vec<Batch>,
    records: Records,
}

impl<'a> Frontier<'a> {
    pub fn new(origin: State, disks: usize, potential: &'a Potential, sign: i32) -> Self {
        let group_of = vec![0; 1 << (2 * (disks - SMALL_DISKS - 1))];
        let records = Records { group_of, pages: vec![vec![Record::default(); Records::PAGE]], groups: 1 };
        let mut open: [Vec<Batch>; RING] = Default::default();
        open[0].push(Batch { block: origin >> 8, states: Set::only(origin) });
        Self { origin, disks, potential, sign, key: 0, work: 0, open, current: Vec::new(), records }
    }

    /// Settles the current key. Returns false, with that key unfinished, on touching `other`.
    pub fn advance(&mut self, other: &Self) -> bool {
        self.current.clear();
        // Moves that cost nothing refill the queue, so a key takes several waves.
        while !self.open[self.key % RING].is_empty() {
            let wave = self.current.len();
            self.collect_wave(wave);
            for at in wave..self.current.len() {
                let batch = self.current[at];
                if !(batch.states & other.settled(batch.block)).is_empty() {
                    return false;
                }
                self.expand(batch);
            }
        }
        self.key += 1;
        true
    }

    /// The settled states of a block.
    #[inline(always)]
    pub fn settled(&self, block: State) -> Set {
        self.records.get(block).settled()
    }

    /// The moves from the origin to a state of `block` that has this key.
    #[inline(always)]
    pub fn depth(&self, block: State, key: usize) -> usize {
        (key as i32 - self.sign * (self.potential.of(block) - self.potential.of(self.origin >> 8))) as usize
            / 2
    }

    /// The settled states of a block whose depth is the same as `depth`, mod 3.
    pub fn settled_at(&self, block: State, depth: usize) -> Set {
        let [low, high] = self.records.get(block).depths;
        [low & !high, high & !low, low & high][depth % 3]
    }

    /// A shortest path back to the origin from a state at `depth`, without that state.
    ///
    /// Neighbours differ in depth by at most 1, so the depth mod 3 tells which lie nearer.
    pub fn walk_back(&self, mut state: State, depth: usize) -> impl Iterator<Item = State> {
        (0..depth).rev().map(move |depth| {
            let is_nearer = |&next: &State| !(self.settled_at(next >> 8, depth) & Set::only(next)).is_empty();
            state =
                neighbours(state, self.disks).into_iter().find(is_nearer).expect("a settled state led here");
            state
        })
    }

    /// Settles the queued states of the current key, merged so that a wave has each block once.
    fn collect_wave(&mut self, wave: usize) {
        let mut queue = std::mem::take(&mut self.open[self.key % RING]);
        for &Batch { block, states } in &queue {
            let code = 1 + self.depth(block, self.key) % 3;
            let record = self.records.get_mut(block);
            let fresh = states & !record.settled();
            if fresh.is_empty() {
                continue;
            }
            for (bit, plane) in record.depths.iter_mut().enumerate() {
                if code >> bit & 1 == 1 {
                    *plane |= fresh;
                }
            }
            let place = record.place_in_wave as usize;
            match self.current.get_mut(place).filter(|batch| place >= wave && batch.block == block) {
                Some(batch) => batch.states |= fresh,
                None => {
                    record.place_in_wave = self.current.len() as u32;
                    self.current.push(Batch { block, states: fresh });
                }
            }
        }
        queue.clear();
        self.open[self.key % RING] = queue;
    }

    #[inline(always)]
    fn expand(&mut self, Batch { block, states }: Batch) {
        self.work += 1;
        let within = states.after_small_move() & !self.settled(block);
        if !within.is_empty() {
            self.open[(self.key + 2) % RING].push(Batch { block, states: within });
        }
        let here = self.potential.of(block);
        for (pair, next) in neighbours(block, self.disks - SMALL_DISKS).into_iter().enumerate() {
            let able = states.clear_of(pair);
            if next != block && !able.is_empty() {
                let able = able & !self.settled(next);
                if !able.is_empty() {
                    let cost = (2 + self.sign * (self.potential.of(next) - here)) as usize;
                    self.open[(self.key + cost) % RING].push(Batch { block: next, states: able });
                }
            }
        }
    }
}
