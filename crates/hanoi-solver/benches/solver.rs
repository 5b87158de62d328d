//! The Rust interface. Each benchmark asserts something about its answer.

use std::hash::{BuildHasher, RandomState};

use divan::Bencher;
use hanoi_solver::{Arrangement, Peg, Puzzle, Variant};

fn main() {
    divan::main();
}

/// A fresh random start, and a goal in which the largest disk is elsewhere.
fn puzzle(disks: usize) -> Puzzle {
    let mut random = fastrand::Rng::with_seed(RandomState::new().hash_one(disks));
    let [start, goal] = [Peg::A, Peg::C].map(|largest| {
        (1..disks).map(|_| Peg::ALL[random.usize(..3)]).chain([largest]).collect::<Arrangement>()
    });
    Puzzle::new(start, goal, Variant::CLASSIC).unwrap()
}

#[divan::bench(args = [8, 60, 1000, 1_000_000])]
fn distance(bencher: Bencher, disks: usize) {
    let puzzle = puzzle(disks);
    let expected = puzzle.solve().unwrap().length().clone();
    bencher.bench(|| assert!(divan::black_box(&puzzle).distance().unwrap() == expected));
}

#[divan::bench(args = [64, 1_000_000])]
fn move_at(bencher: Bencher, disks: usize) {
    let solution = puzzle(disks).solve().unwrap();
    let position = solution.length() / 3u32;
    let expected = solution.moves_between(&position, solution.length()).unwrap().next();
    bencher.bench(|| assert_eq!(solution.move_at(divan::black_box(&position)).ok(), expected));
}

#[divan::bench]
fn iterate_a_million(bencher: Bencher) {
    let solution = puzzle(40).solve().unwrap();
    bencher.bench(|| assert_eq!(solution.moves().map(divan::black_box).take(1_000_000).count(), 1_000_000));
}
