//! The checker's Rust interface. The benchmark asserts its verdict.

use divan::Bencher;
use hanoi_check::{Options, Task, Verdict, check};
use hanoi_solver::{Format, Puzzle};

fn main() {
    divan::main();
}

#[divan::bench]
fn check_a_million(bencher: Bencher) {
    let tower = Puzzle::parse(&"A".repeat(20), &"C".repeat(20)).unwrap();
    let mut list = Vec::new();
    tower.solve().unwrap().moves().write(Format::Words, &mut list).unwrap();
    bencher.bench(|| {
        let report = check(Task::Puzzle(&tower), &mut &list[..], &Options::default()).unwrap();
        assert_eq!(report.verdict, Verdict::Optimal);
    });
}
