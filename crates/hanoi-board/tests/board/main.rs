//! The board without a browser: games, gestures, and what the panels show.

mod gestures;
mod map;
mod panels;
mod playing;

use hanoi_board::{Lab, Point, Side};
use hanoi_solver::{Arrangement, Peg, Puzzle, Rules, Variant};

const SIZE: Point = Point::new(600.0, 300.0);

fn lab_of(puzzle: Puzzle) -> Lab {
    let mut lab = Lab::new(puzzle).unwrap();
    [Side::Start, Side::Goal].into_iter().for_each(|side| lab.stage(side).resize(SIZE));
    lab
}

fn lab(start: &str, goal: &str) -> Lab {
    lab_of(Puzzle::parse(start, goal).unwrap())
}

fn settle(lab: &mut Lab) {
    assert!((0..10_000).any(|_| !lab.tick(0.016)), "the board never comes to rest");
}

fn three_peg_variants() -> [Variant; 3] {
    [Rules::Classic, Rules::Cyclic, Rules::Adjacent].map(|rules| Variant::new(3, rules).unwrap())
}

fn all_arrangements(disks: u32) -> Vec<Arrangement> {
    let arrangement =
        |number: usize| (0..disks).map(|disk| Peg::ALL[number / 3usize.pow(disk) % 3]).collect();
    (0..3usize.pow(disks)).map(arrangement).collect()
}
