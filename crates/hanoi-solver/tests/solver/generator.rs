//! Seeded puzzles: that they never change, and that every length which exists is found.

use hanoi_solver::{Count, ErrorKind, Generator, Rules, Variant, parse_lengths};
use hanoi_test_support::oracle::{Graph, variants};

/// People have handed these seeds out. If this fails, mend the generator and not the table.
#[test]
fn a_seed_gives_the_same_puzzle_for_good() {
    for (seed, pegs, rules, disks, lengths, expected) in [
        ("s1042", 3, Rules::Classic, None, Some(20..=24), "CACAA CBBCB"),
        (" Ｓ1042\r\n", 3, Rules::Classic, None, Some(20..=24), "CACAA CBBCB"),
        ("", 3, Rules::Classic, None, None, "CBBAA BBACB"),
        ("张三", 3, Rules::Classic, Some(8), None, "AABBCCBC BABCCAAA"),
        ("a", 3, Rules::Classic, Some(7), Some(9..=9), "CCCCCCB CAABCCB"),
        ("a", 3, Rules::Cyclic, None, Some(100..=200), "CBABB CCCBA"),
        ("a", 3, Rules::Adjacent, None, Some(1000..=1000), "ABCACBB CAABCCC"),
        ("a", 4, Rules::Classic, None, Some(20..=24), "DBCCCCAB DDCCBCBC"),
    ] {
        let puzzle =
            Generator::seeded(seed).puzzle(Variant::new(pegs, rules).unwrap(), disks, lengths).unwrap();
        assert_eq!(format!("{} {}", puzzle.start(), puzzle.goal()), expected, "{seed}");
    }
}

#[test]
fn every_length_that_search_finds_is_met_and_no_other() {
    let mut generator = Generator::new(1);
    for (variant, disks) in variants().into_iter().flat_map(|it| (1..=4).map(move |disks| (it, disks))) {
        let graph = Graph::new(disks, variant);
        let longest =
            (0..graph.neighbours.len()).flat_map(|node| graph.distances_from(node)).max().unwrap() as u32;
        let mut of_length = |length| generator.puzzle(variant, Some(disks), Some(length..=length));
        for length in 1..=longest {
            let puzzle = of_length(length).unwrap();
            assert_eq!((puzzle.disks(), puzzle.distance().unwrap()), (disks, length.into()));
        }
        for length in [0, longest + 1] {
            assert_eq!(of_length(length), Err(ErrorKind::NoSuchLength { longest }.into()));
        }
    }
}

#[test]
fn the_longest_lengths_are_met_too() {
    let mut generator = Generator::new(2);
    let [classic, cyclic, adjacent] =
        [Rules::Classic, Rules::Cyclic, Rules::Adjacent].map(|it| Variant::new(3, it).unwrap());
    for (variant, disks, length) in [
        (classic, None, 1_000_000),
        (classic, Some(19), (1 << 19) - 1),
        (cyclic, None, 1_000_000),
        (adjacent, Some(12), 3u32.pow(12) - 1),
        (Variant::new(4, Rules::Classic).unwrap(), Some(8), 33),
    ] {
        let puzzle = generator.puzzle(variant, disks, Some(length..=length)).unwrap();
        assert_eq!(puzzle.distance().unwrap(), Count::from(length));
    }
    assert!(generator.puzzle(classic, None, Some(1_000_001..=2_000_000)).is_err());
    assert!(
        generator.puzzle(classic, Some(65), None).is_err()
            && generator.puzzle(classic, Some(0), None).is_err()
    );
}

#[test]
fn lengths_read_as_people_write_them() {
    for typed in ["20..24", " 20 - 24 ", "20–24", "２０．．２４", "20...24", "20~24"] {
        assert_eq!(parse_lengths(typed), Ok(20..=24), "{typed}");
    }
    assert_eq!(parse_lengths("1,000"), Ok(1000..=1000));
    for typed in ["", "24..20", "20..", "-3", "2.5", "1..2..3", "many"] {
        assert_eq!(parse_lengths(typed), Err(ErrorKind::BadLengths { found: typed.into() }.into()));
    }
}
