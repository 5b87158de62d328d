use hanoi_solver::{Arrangement, Count, ErrorKind, Named, Peg, Puzzle, PuzzleText, Route, Rules};
use hanoi_test_support::oracle::{replay, variant};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split(' ').collect())
}

fn puzzle(start: &str, goal: &str, pegs: usize, rules: Rules) -> Puzzle {
    let (start, goal) = (Some(start.as_bytes()), Some(goal.as_bytes()));
    PuzzleText { start, goal, disks: None, pegs: Some(pegs), rules }.parse().unwrap()
}

fn tower(disks: usize, to: Peg, pegs: usize, rules: Rules) -> Puzzle {
    Puzzle::new(Arrangement::tower(disks, Peg::A), Arrangement::tower(disks, to), variant(pegs, rules))
        .unwrap()
}

#[test]
fn three_peg_vectors() {
    for row in rows(include_str!("vectors/three-pegs.txt")) {
        let puzzle = puzzle(row[0], row[1], 3, Rules::Classic);
        assert_eq!(puzzle.distance().unwrap().to_string(), row[2]);
        assert_eq!(puzzle.solve().unwrap().length().to_string(), row[2]);
        assert_eq!(puzzle.solve_by(Route::Once).unwrap().length().to_string(), row[3]);
    }
}

#[test]
fn restricted_vectors() {
    for row in rows(include_str!("vectors/restricted.txt")) {
        let puzzle = puzzle(row[1], row[2], 3, Rules::from_name(row[0]).unwrap());
        assert_eq!(replay(&puzzle.solve().unwrap()).to_string(), row[3]);
    }
}

#[test]
fn four_peg_vectors() {
    for row in rows(include_str!("vectors/four-pegs.txt")) {
        assert_eq!(replay(&puzzle(row[0], row[1], 4, Rules::Classic).solve().unwrap()).to_string(), row[2]);
    }
}

#[test]
fn towers_follow_the_published_sequences() {
    let sequences: [(_, _, _, &[usize]); 5] = [
        (Peg::B, 3, Rules::Cyclic, &[1, 5, 15, 43, 119]), // OEIS A005665
        (Peg::C, 3, Rules::Cyclic, &[2, 7, 21, 59, 163]), // OEIS A005666
        (Peg::C, 3, Rules::Adjacent, &[2, 8, 26, 80, 242]),
        (Peg::B, 3, Rules::Adjacent, &[1, 4, 13, 40, 121]),
        (Peg::D, 4, Rules::Classic, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49]), // OEIS A007664
    ];
    for (to, pegs, rules, lengths) in sequences {
        for (disks, &length) in (1..).zip(lengths) {
            assert_eq!(replay(&tower(disks, to, pegs, rules).solve().unwrap()), length);
        }
    }
}

#[test]
fn frame_stewart_takes_the_best_split() {
    let mut best = vec![Count::ZERO];
    for disks in 1..=300 {
        let splits = (1..=disks).map(|large| &best[disks - large] * 2u32 + (Count::ONE << large) - 1u32);
        best.push(splits.min().unwrap());
        assert_eq!(tower(disks, Peg::D, 4, Rules::Classic).distance().unwrap(), best[disks]);
    }
    assert_eq!(Count::from(replay(&tower(60, Peg::B, 4, Rules::Classic).solve().unwrap())), best[60]);
}

#[test]
fn the_largest_towers_are_solved_and_larger_ones_refused() {
    assert_eq!(
        tower(1_000_000, Peg::C, 3, Rules::Classic).distance().unwrap() + 1u32,
        Count::ONE << 1_000_000
    );
    assert_eq!(
        tower(10_000, Peg::C, 3, Rules::Adjacent).distance().unwrap() + 1u32,
        Count::from(3u32).pow(10_000)
    );
    assert!(tower(10_000, Peg::D, 4, Rules::Classic).solve().is_ok());

    for (disks, pegs, rules) in
        [(1_000_001, 3, Rules::Classic), (10_001, 3, Rules::Cyclic), (10_001, 4, Rules::Classic)]
    {
        let text = PuzzleText { disks: Some(disks), pegs: Some(pegs), rules, ..PuzzleText::default() };
        let refusal = text.parse().and_then(|puzzle| puzzle.distance()).unwrap_err();
        assert_eq!(*refusal.kind(), ErrorKind::TooManyDisks { limit: disks - 1 });
    }
}

#[test]
fn the_search_limit_does_not_count_settled_disks() {
    let settled = "CD".repeat(20);
    assert_eq!(
        replay(&Puzzle::parse(&format!("AAD{settled}"), &format!("DDA{settled}")).unwrap().solve().unwrap()),
        5
    );
    let refusal =
        Puzzle::parse(&format!("B{}", "A".repeat(16)), &"D".repeat(17)).unwrap().solve().unwrap_err();
    assert_eq!(
        *refusal.kind(),
        ErrorKind::TooManyForSearch { unsettled: 17, limit: 16, tower_limit: 10_000 }
    );
}
