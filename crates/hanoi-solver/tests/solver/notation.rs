use hanoi_solver::{Decimal, Explain, Language, Puzzle, PuzzleText, Rules, Variant};

use crate::oracle::{random_puzzle, variant};

fn parse(start: &str, goal: Option<&str>, pegs: Option<usize>) -> Result<Puzzle, hanoi_solver::Error> {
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
    for (start, goal, message) in [
        ("3", None, "Start: “3” could mean 3 disks, or one disk on peg 3"),
        ("3 2 1", None, "“3 2 1” could be one stack of disks, or the peg of each disk"),
        ("AAA", Some("321"), "Goal: “3 2 1” could be"),
        ("2 1 | 3 | |", None, "The last bar could mean an empty fourth peg"),
        ("AAE", None, "Disk 3 is on peg “E”"),
        ("1 1 4", None, "Disk 3 is on peg “4”, but there are 3 pegs"),
        ("0 0 1", None, "Disk 1 is on peg “0”"),
        ("AA?B", None, "Unexpected “?” at character 3"),
        ("AA1", None, "Unexpected “1” at character 3"),
        ("2 1 | 3", None, "each of 3 pegs"),
        ("1 2 | 3 |", None, "Disk 2 lies on the smaller disk 1 on peg A"),
        ("2 1 | 2 |", None, "Disk 2 appears twice"),
        ("4 1 | 3 |", None, "Disk 2 is missing"),
        ("99999999999999999999999 | |", None, "Disk 1 is missing"),
        ("[[2,1],[3],[]", None, "brackets"),
        ("[[2,1],3,[],[]]", None, "brackets"),
        ("AAB", Some("BB"), "they have 3 and 2"),
        (" ", None, "at least one disk"),
        ("A\0B", None, "not text"),
    ] {
        let error = parse(start, goal, None).unwrap_err();
        assert!(error.to_string().contains(message), "{start}: {error}");
        assert!(error.explain(Language::Chinese).chars().any(|character| ('一'..='龥').contains(&character)));
    }
}

#[test]
fn options_must_agree() {
    let text = PuzzleText { start: Some(b"AAD"), ..PuzzleText::default() };
    for (text, message) in [
        (PuzzleText { disks: Some(4), ..text }, "disks is 4, but the arrangement has 3"),
        (PuzzleText { pegs: Some(3), ..text }, "Disk 3 is on peg “D”"),
        (PuzzleText { pegs: Some(5), ..text }, "3 or 4 pegs"),
        (PuzzleText { rules: Rules::Cyclic, ..text }, "for three pegs only"),
        (PuzzleText::default(), "Give a start"),
    ] {
        assert!(text.parse().unwrap_err().to_string().contains(message), "{message}");
    }
}

#[test]
fn counts_may_be_grouped_but_not_fractional() {
    for typed in ["1023", " 1,023 ", "1 023", "１，０２３"] {
        assert_eq!(Decimal::NATIVE.parse(typed).unwrap(), 1023u32.into());
    }
    for typed in ["", "-1", "1.023", "1,5", "1e3", "ten"] {
        assert!(Decimal::NATIVE.parse(typed).is_err(), "{typed}");
    }
}
