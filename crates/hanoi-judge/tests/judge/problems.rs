use hanoi_judge::{Judge, Note, Problem};
use hanoi_solver::{Abridged, Arrangement, Error, ErrorKind, Peg, Place, Variant, limits};
use hanoi_test_support::oracle::random_puzzle;
use hanoi_test_support::streams::{Trickle, input_error};

fn run(judge: Judge, input: &str) -> Result<String, Error> {
    let [whole, trickled] = [usize::MAX, 2].map(|size| {
        let mut output = Vec::new();
        judge.run(&mut Trickle(input.as_bytes(), size), &mut output).map_err(input_error)?;
        Ok(String::from_utf8(output).unwrap())
    });
    assert_eq!(whole.as_ref().map_err(Error::place), trickled.as_ref().map_err(Error::place));
    whole
}

fn answer(problem: Problem, input: &str) -> String {
    run(Judge::new(problem), input).unwrap()
}

fn textbook(disks: usize, from: char, to: char, spare: char, moves: &mut Vec<(usize, char, char)>) {
    if disks > 0 {
        textbook(disks - 1, from, spare, to, moves);
        moves.push((disks, from, to));
        textbook(disks - 1, spare, to, from, moves);
    }
}

#[test]
fn tower_listings_equal_the_textbook_recursion() {
    for disks in 0..=15 {
        let listing = |[a, b, c]: [char; 3], line: fn(&(usize, char, char)) -> String| {
            let mut moves = Vec::new();
            textbook(disks, a, c, b, &mut moves);
            format!("{}\n{}", moves.len(), moves.iter().map(line).collect::<String>())
        };
        let input = format!("{disks}\n");
        assert!(
            answer(Problem::Codevs3145, &input)
                == listing(['A', 'B', 'C'], |(disk, from, to)| format!("{disk} from {from} to {to}\n"))
        );
        assert!(
            answer(Problem::Cses2165, &input)
                == listing(['1', '2', '3'], |(_, from, to)| format!("{from} {to}\n"))
        );
    }
}

#[test]
fn uva10795_gives_the_true_minimum_unless_asked() {
    let input = "2\n1 1\n3 3\n3\n1 1 2\n2 2 1\n";
    assert_eq!(answer(Problem::Uva10795, input), "Case 1: 3\nCase 2: 5\n");
    assert_eq!(
        run(Judge { largest_once: true, ..Judge::new(Problem::Uva10795) }, input).unwrap(),
        "Case 1: 3\nCase 2: 7\n"
    );
    let outcome = Judge::new(Problem::Uva10795).run(&mut input.as_bytes(), &mut Vec::new()).unwrap();
    assert_eq!((outcome.cases, outcome.differing, outcome.first_differing), (2, 1, 2));
    assert_eq!(outcome.note(), Some(Note::ShorterThanTextbook { differing: 1, cases: 2, first: 2 }));
}

#[test]
fn uva10795_reads_any_size_and_spacing() {
    let mut random = fastrand::Rng::with_seed(10);
    let (mut input, mut expected) = (String::new(), String::new());
    for disks in 1..=260 {
        let puzzle = random_puzzle(&mut random, disks, Variant::CLASSIC);
        let row = |end: &Arrangement| {
            end.pegs().map(|peg| (peg.index() + 1).to_string()).collect::<Vec<_>>().join(" ")
        };
        input += &format!("{disks}\n{}\n{}\n", row(puzzle.start()), row(puzzle.goal()));
        expected += &format!("Case {disks}: {}\n", puzzle.solve().unwrap().length());
    }
    for input in [
        format!("{input}0\n"),
        input.trim_end().to_owned(),
        format!("\u{feff}Sample Input 1\r\n```\r\n{}```", input.replace('\n', " \r\n\r\n")),
        input.replace(' ', "，").replace('3', "３"),
        input.replace(' ', "\n"),
        input.replace('\n', "  "),
    ] {
        assert!(answer(Problem::Uva10795, &input) == expected, "{}", &input[..60]);
    }
}

#[test]
fn luogu1242_lists_the_moves_and_then_counts_them() {
    let moves = ["3 from B to C", "1 from A to C", "2 from A to B", "1 from C to B", "3 from C to A"];
    let expected = moves.map(|step| format!("move {step}\n")).concat() + "5\n";
    assert_eq!(answer(Problem::Luogu1242, "3\n2 2 1\n1 3\n0\n1 3\n2 2 1\n0\n"), expected);
    assert_eq!(answer(Problem::Luogu1242, "1\n1 1\n0\n0\n1 1\n0\n0\n"), "0\n");
}

#[test]
fn uva254_follows_the_cycling_smallest_disk() {
    for disks in 1..=7 {
        let mut stacks = [(1..=disks).rev().collect::<Vec<u32>>(), vec![], vec![]];
        let (mut input, mut expected) = (String::new(), String::new());
        for made in 0..1usize << disks {
            input += &format!("{disks} {made}\n");
            expected += &format!("{} {} {}\n", stacks[0].len(), stacks[1].len(), stacks[2].len());
            let smallest = made.div_ceil(2) % 3;
            let mut pair = if made % 2 == 0 {
                [smallest, (smallest + 1) % 3]
            } else {
                [(smallest + 1) % 3, (smallest + 2) % 3]
            };
            pair.sort_by_key(|&peg| stacks[peg].last().copied().unwrap_or(u32::MAX));
            let disk = stacks[pair[0]].pop();
            stacks[pair[1]].extend(disk);
        }
        assert_eq!(answer(Problem::Uva254, &(input + "0 0\n")), expected);
    }
    assert_eq!(answer(Problem::Uva254, &format!("100 {}\n0 0\n", (1u128 << 100) - 1)), "0 0 100\n");
}

#[test]
fn a_heading_is_skipped() {
    let long_title = "word ".repeat(20_000) + "\n1";
    for input in
        ["Sample Input 2\n1", "样例输入 #2\r\n---\r\n1", "#2\n1", "Input:\nn = 1", "ｎ：１", &long_title]
    {
        assert_eq!(answer(Problem::Cses2165, input), "1\n1 3\n");
    }
}

#[test]
fn a_case_can_be_asked_for_by_its_number() {
    let ask = |number| Judge::new(Problem::Uva254).question(&mut &b"2 1\n3 5\n"[..], number);
    let question = ask(2).unwrap();
    assert_eq!((question.puzzle.goal().letters(), question.position), ("BBB".into(), 5u8.into()));
    assert_eq!(ask(3).map_err(input_error).unwrap_err().kind(), &ErrorKind::NoSuchCase { cases: 2 });
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    use ErrorKind::*;
    use Problem::*;
    let not_a_number = |found: &str| NotANumber { found: found.into() };
    for (problem, input, line, kind) in [
        (Uva10795, "2\n1 4\n2 2\n", Some(2), UnknownPeg { found: "4".into(), first: '1', last: '3' }),
        (Uva10795, "2\r\n1 1\r\n2 x\r\n", Some(3), not_a_number("x")),
        (Uva10795, "1\n1\n2\n3\n1 1 1\n2 2", None, CutOff { case: 2 }),
        (Uva10795, "3\n1 1\n2 2 2\n3\n1 1 1\n2 2 2\n", Some(2), RowLength { disks: 3 }),
        (Uva10795, "2\n1 1\n2 2 2\n1 1\n2 2\n", Some(3), RowLength { disks: 2 }),
        (Uva10795, "99999999999999999999999\n", Some(1), TooManyDisks { limit: limits::DISKS }),
        (Uva10795, "", None, NoInput),
        (Codevs3145, "-3\n", Some(1), not_a_number("-3")),
        (Codevs3145, "3.5\n", Some(1), not_a_number("….5")),
        (Codevs3145, "3 disks\n4\n", Some(1), not_a_number("disks")),
        (Codevs3145, "3\n4\n", Some(2), TrailingInput),
        (Cses2165, "\u{7f}ELF\u{2}\u{1}\0", Some(1), Binary),
        (Luogu1242, "2\n2 1 2\n0\n0\n", Some(2), LargerOnSmaller { disk: 2, onto: 1, peg: Peg::A }),
        (Luogu1242, "2\n1 2\n1 2\n0\n", Some(3), RepeatedDisk { disk: 2 }),
        (Luogu1242, "2\n1 2\n0\n0\n0\n", Some(4), MissingDisk { disk: 1 }),
        (Luogu1242, "2\n1 3\n", Some(2), DiskOutOfRange { disk: 3, disks: 2 }),
        (Uva254, "2 1\n3 8\n", Some(2), PastTheEnd { moves: Abridged::Exact(7) }),
        (Uva254, "9 2^3\n", Some(1), not_a_number("…^3")),
    ] {
        let error = run(Judge::new(problem), input).unwrap_err();
        assert_eq!((error.place(), error.kind()), (line.map(Place::Line), &kind), "{input:?}");
    }
}
