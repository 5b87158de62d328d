use hanoi_solver::{Error, ErrorKind, Peg, Place, Puzzle, PuzzleText, Rules, Variant};
use hanoi_test_support::oracle::{random_puzzle, variant};

fn parse(start: &str, goal: Option<&str>, pegs: Option<usize>) -> Result<Puzzle, Error> {
    PuzzleText { start: Some(start.as_bytes()), goal: goal.map(str::as_bytes), pegs, ..PuzzleText::default() }
        .parse()
}

#[test]
fn every_form_reads_as_the_same_arrangement() {
    for typed in [
        "AAB",
        "a a b",
        "aAb\r\n",
        "\u{feff}AAB",
        "ＡＡＢ",
        "['A', 'A', 'B']",
        "1 1 2",
        "1,1,2",
        "112",
        "[1, 1, 2]",
        "１，１，２",
        "1、1、2",
        "2 1 | 3 |",
        "2,1|3|",
        "２　１｜３｜",
        "[[2,1],[3],[]]",
        "[2, 1] [3] []",
        "((2, 1), (3,), ())",
        "[\n [2, 1],\n [3],\n []\n]\n",
        "Start: AAB",
        "My start\n\n```text\nAAB\n```",
        "# a comment\n\nAAB\n",
        "起始：AAB",
        "3 disks\nAAB",
    ] {
        assert_eq!(parse(typed, None, None).unwrap(), Puzzle::parse("AAB", "CCC").unwrap(), "{typed}");
    }
}

#[test]
fn letters_survive_a_round_trip_at_every_length() {
    let mut random = fastrand::Rng::with_seed(6);
    for disks in 1..200 {
        let puzzle = random_puzzle(&mut random, disks, variant(4, Rules::Classic));
        let letters: String = puzzle.start().pegs().map(|peg| peg.to_string()).collect();
        assert_eq!(puzzle.start().to_string(), letters);
        assert_eq!(
            parse(&letters, Some(&puzzle.goal().to_string().to_lowercase()), Some(4)).unwrap(),
            puzzle
        );
    }
}

#[test]
fn the_number_of_pegs_follows_the_text() {
    let pegs = |start, goal, pegs| parse(start, goal, pegs).unwrap().variant().pegs().len();
    assert_eq!(pegs("AAB", Some("AAD"), None), 4);
    assert_eq!(pegs("[[2,1],[],[],[]]", None, None), 4);
    assert_eq!(pegs("2 | | | 1", None, None), 4);
    assert_eq!(pegs("2 1 | | |", None, Some(3)), 3);
    assert_eq!(parse("AD", None, None).unwrap().goal().to_string(), "DD");
    assert_eq!(parse("3 2 1", Some("1 2 3"), None).unwrap(), Puzzle::parse("CBA", "ABC").unwrap());
    assert_eq!(Puzzle::parse("A", "B").unwrap().variant(), Variant::CLASSIC);
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    use ErrorKind::*;
    for (start, kind) in [
        ("3", LoneDigit { digit: 3 }),
        ("3 2 1", DescendingRun { run: "3 2 1".into() }),
        ("2 1 | 3 | |", EmptyFourthGroup),
        ("AAE", PegOfDisk { disk: 3, found: 'E', pegs: 3 }),
        ("1 1 4", PegOfDisk { disk: 3, found: '4', pegs: 3 }),
        ("0 0 1", PegOfDisk { disk: 1, found: '0', pegs: 3 }),
        ("AA?B", Unexpected { found: '?', position: 3 }),
        ("AA1", Unexpected { found: '1', position: 3 }),
        ("起始：A?", Unexpected { found: '?', position: 5 }),
        ("2 1 | 3", StackCount { found: 2, pegs: 3 }),
        ("1 2 | 3 |", LargerOnSmaller { disk: 2, onto: 1, peg: Peg::A }),
        ("2 1 | 2 |", RepeatedDisk { disk: 2 }),
        ("4 1 | 3 |", MissingDisk { disk: 2 }),
        ("99999999999999999999999 | |", MissingDisk { disk: 1 }),
        ("[[2,1],[3],[]", Brackets),
        ("[[2,1],3,[],[]]", Brackets),
        (" ", NoDisks),
        ("A\0B", Binary),
        // Neither a line with a typo nor a judge's label is a heading here.
        ("AAE\nAAB", PegOfDisk { disk: 3, found: 'E', pegs: 3 }),
        ("n = 3\n1 1 2", Unexpected { found: '=', position: 3 }),
    ] {
        assert_eq!(parse(start, None, None), Err(kind.at(Place::Start)), "{start}");
    }
    assert_eq!(parse("AAA", Some("321"), None), Err(DescendingRun { run: "3 2 1".into() }.at(Place::Goal)));
    assert_eq!(parse("AAB", Some("BB"), None), Err(UnequalDisks { start: 3, goal: 2 }.into()));
}

#[test]
fn options_must_agree() {
    let text = PuzzleText { start: Some(b"AAD"), ..PuzzleText::default() };
    for (text, kind) in [
        (PuzzleText { disks: Some(4), ..text }, ErrorKind::DisksDisagree { stated: 4, found: 3 }),
        (PuzzleText { pegs: Some(3), ..text }, ErrorKind::PegOfDisk { disk: 3, found: 'D', pegs: 3 }),
        (PuzzleText { pegs: Some(5), ..text }, ErrorKind::PegCount { found: 5 }),
        (PuzzleText { rules: Rules::Cyclic, ..text }, ErrorKind::RulesNeedThreePegs { rules: Rules::Cyclic }),
        (PuzzleText::default(), ErrorKind::NoPuzzle),
    ] {
        assert_eq!(*text.parse().unwrap_err().kind(), kind);
    }
}
