use fastrand::Rng;
use hanoi_solver::check::{Options, PegBase, Report, Verdict, Wasted};
use hanoi_solver::{Error, Explain, Format, Illegal, Language, Move, Named, Peg, Place, Puzzle, Variant};

use crate::oracle::{Graph, random_puzzle, variants};
use crate::streams::{check, check_in_parts};

const KEEP: Options = Options { peg_base: None, keep_moves: true };

fn run(start: &str, goal: &str, text: &str) -> Result<Report, Error> {
    check(&Puzzle::parse(start, goal).unwrap(), text.as_bytes(), KEEP)
}

/// Ways to write a move. `K` is its number, `N` the disk, `F` and `T` the pegs as letters, `P` and
/// `Q` the pegs from 1, and `X` and `Y` the pegs from 0.
#[rustfmt::skip]
pub const STYLES: &[&str] = &[
    "N from F to T", "move N from F to T", "move disk N from peg P to peg Q.", "move disk N from rod F to rod T", "move F to T",
    "F -> T", "F → T", "F-->T", "F => T", "P->Q", "P-Q", "F,T", "FT", "F T", "P Q", "X Y", "[F T]", "('F', 'T')", "(P, Q)", "F->N->T", "[N,X,Y]",
    "将盘子N从F移动到T", "把N号盘从F柱移到T柱", "第K步：将N号盘子从F移动到T。", "第N个盘子从F移动到T", "F移动到T", "F－＞T", "move a disk from F to T",
    "K. F->T", "K) FT", "K P Q", "K F T", "K: P->Q", "K N F T", "K N P Q", "K. move disk N from F to T", "K、F→T", "(K) F to T", "[K] P Q", "K\tF\tT",
    "step K: disk N F -> T", "move K: F to T", "- F->T", "* **move disk N** from `F` to `T`", "• F → T", "> F -> T", "| K | N | F | T |",
    "N: F->T", "N F T", "N,F,T", "N;F;T", "N.0,P.0,Q.0", "N P Q", "disk N: F → T", "F -> T (disk N)", "move disk N from tower F to tower T",
    "move top disk from F to T",
    "move the top disk of the stack from F to T", "move top of stack from F to T", "finally FT", "first, F to T.", "movedisk('F', 'T')", "F -&gt; T",
    "\\(F \\rightarrow T\\)", "<li>F->T</li>", "\u{1b}[32mF->T\u{1b}[0m", "[N, X, Y],  # from peg X to peg Y", "take disk N from F and put it on T",
    "move from F to T (frees disk 9)", "K. move disk N from F to T. state: [[3,2],[],[1]]", "the robot moves disk N from F to T", "move 1 disk from F to T", "now move disk N from F to T, which is free", "{\"disk\":N,\"from\":\"F\",\"to\":\"T\"},",
];

pub fn write(style: &str, moves: &[Move], separator: &str) -> String {
    let line = |(number, step): (usize, &Move)| {
        let part = |symbol| match symbol {
            'K' => (number + 1).to_string(),
            'N' => step.disk.to_string(),
            'F' => step.from.to_string(),
            'T' => step.to.to_string(),
            'P' => (step.from.index() + 1).to_string(),
            'Q' => (step.to.index() + 1).to_string(),
            'X' => step.from.index().to_string(),
            'Y' => step.to.index().to_string(),
            other => other.to_string(),
        };
        style.chars().map(part).collect::<String>()
    };
    moves.iter().enumerate().map(line).collect::<Vec<_>>().join(separator)
}

fn tower(disks: usize) -> (Puzzle, Vec<Move>) {
    let puzzle = Puzzle::parse(&"A".repeat(disks), &"C".repeat(disks)).unwrap();
    let moves = puzzle.solve().unwrap().moves().collect();
    (puzzle, moves)
}

#[track_caller]
fn assert_reads(puzzle: &Puzzle, moves: &[Move], text: &str) -> Report {
    let report = check(puzzle, text.as_bytes(), KEEP).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(
        report.verdict == Verdict::Optimal && report.moves == moves,
        "{}\n{text}",
        report.explain(Language::English)
    );
    assert!(!report.explain(Language::English).contains("Wrong count"), "{text}");
    report
}

#[test]
fn reads_every_style_in_any_case_and_wrapping() {
    for (puzzle, moves) in [2, 3, 7].map(tower) {
        for style in STYLES {
            let text = write(style, &moves, "\n");
            assert_eq!(assert_reads(&puzzle, &moves, &text).prose_lines, 0);
            let count = moves.len();
            for text in [
                text.to_uppercase(),
                text.to_lowercase(),
                text.replace('\n', "\r"),
                format!("\u{feff}{count}\r\n{}\r\n", text.replace('\n', "\r\n\r\n")),
                format!(
                    "Move 3 disks from A to C\n```text\n{text}\n```\nTotal moves: {count}\nThat's all, I think."
                ),
            ] {
                assert_reads(&puzzle, &moves, &text);
            }
        }
    }
}

#[test]
fn reads_several_moves_on_a_line_of_any_length() {
    for (puzzle, moves) in [2, 3, 11].map(tower) {
        for style in [
            "F->T",
            "FT",
            "P-Q",
            "P Q",
            "(P, Q)",
            "[N,X,Y]",
            "('F', 'T')",
            "N from F to T",
            "F->N->T",
            "K. F->T",
            "move F to T",
        ] {
            for separator in [" ", ", ", "; "] {
                let text = write(style, &moves, separator);
                assert_reads(&puzzle, &moves, &text);
                assert_reads(&puzzle, &moves, &format!("moves = [{text}]"));
                assert_reads(&puzzle, &moves, &format!("My solution for 3 disks: {text}"));
            }
        }
        assert_reads(&puzzle, &moves, &write("N P Q", &moves, ", "));
        assert_reads(
            &puzzle,
            &moves,
            &format!("[\n{}\n]", write("  [\n    N,\n    X,\n    Y\n  ]", &moves, ",\n")),
        );
        assert_reads(
            &puzzle,
            &moves,
            &format!("[\n{}\n]", write("  {\n    \"from\": \"F\",\n    \"to\": \"T\"\n  }", &moves, ",\n")),
        );
        assert_reads(&puzzle, &moves, &format!("[\n{}\n]", write("  \"F->T\"", &moves, ",\n")));
    }
}

#[test]
fn reads_all_that_the_solver_writes_in_parts_of_any_size() {
    let mut random = Rng::with_seed(7);
    for (variant, &(_, format)) in
        variants().into_iter().flat_map(|it| Format::NAMES.iter().map(move |format| (it, format)))
    {
        let puzzle = random_puzzle(&mut random, 9, variant);
        let mut text = Vec::new();
        puzzle.solve().unwrap().moves().write(format, &mut text).unwrap();
        assert_eq!(check_in_parts(&puzzle, &text, random.usize(1..40)).unwrap().verdict, Verdict::Optimal);
    }
}

#[test]
fn passes_over_prose_and_counts_it() {
    for prose in [
        "Move 3 disks from A to C",
        "To move 3 disks from peg A to peg C, follow these steps:",
        "# Tower of Hanoi",
        "Here is a solution.",
        "Solution from A to C:",
        "Move the tower from A to C",
        "将3个盘子从A移动到C",
        "汉诺塔的移动步骤如下：",
        "A: [3, 2, 1]  B: []  C: []",
        "[[2, 1], [], []]",
        "n = 3",
        "Pegs: A, C",
        "Goal: CC",
        "Enter the number of disks: 2",
        "disk,from,to",
        "Step 2:",
        "hanoi(2, 'A', 'C', 'B')",
        "Now disk 2 is free to go.",
        "The puzzle is solved in 3 moves!",
        "2 disks: A -> C",
        "Goal: A -> C",
        "## Solution (A → C)",
        "目标：A → C",
        "将两个盘子从A移到C",
        "Move the top two from A to B",
        "Note that move 2 takes disk 2 from A to C.",
        "Total moves: 2^2 - 1 = 3",
        "Total: 3 moves (2² − 1)",
        "2024-03-01",
        "Tower 3: 2 1",
        "Peg 1: [2, 1]",
        "- Move one disk at a time from one peg to another.",
        "print(f\"Move disk 1 from {a} to {c}\")",
        "The first 3 moves:",
    ] {
        let report = run("AA", "CC", &format!("{prose}\nAB\n{prose}\nAC\nBC"))
            .unwrap_or_else(|error| panic!("{error}"));
        assert_eq!((report.verdict, report.prose_lines), (Verdict::Optimal, 2), "{prose}");
    }
}

#[test]
fn refuses_what_looks_like_a_move_and_is_not_one() {
    for broken in [
        "Move disk 2 from A to",
        "Move disk 2 to C",
        "A ->",
        "-> C",
        "2 from A",
        "A -> E",
        "A -> D",
        "AE",
        "A B C",
        "A->B->C",
        "C <- A",
        "A -> 3",
        "1 2 3 1 2",
        "Move disk 2 from left to right",
        "2. Move disk 2 form A to",
        "Do not move disk 2 from A to C",
        "A C okay",
        "2,A,C,fine",
        "NaN,A,C",
        "left -> right",
        "{\"src\":0,\"dst\":2}",
        "The key move is disk 2 from A to C.",
        "[[null,0,2]]",
        "[[NaN,0,2],[1,1,2],[1,2,1]]",
        "A->oops, A->C, B->C",
        "Move disk",
        "[[2,0,2],[1,1",
        "1 4",
        "7",
        "\u{1}\u{2}",
    ] {
        let error = run("AA", "CC", &format!("AB\r\n\r\n{broken}\r\nBC"))
            .map(|report| report.explain(Language::English));
        assert_eq!(error.as_ref().err().and_then(Error::place), Some(Place::Line(3)), "{broken}: {error:?}");
    }
}

#[test]
fn reports_the_first_illegal_move_with_its_line_and_reason() {
    for (text, reason) in [
        ("AB\n\nAB\nBC", Illegal::OnSmaller { disk: 2, onto: 1 }),
        ("AB\n\nCA\nBC", Illegal::EmptyPeg(Peg::C)),
        ("AB\n\nAA\nBC", Illegal::SamePeg(Peg::A)),
        (
            "1 from A to B\n\n1 from A to C\n1 from B to C",
            Illegal::NotOnTop { stated: 1, peg: Peg::A, top: 2 },
        ),
    ] {
        let report = run("AA", "CC", text).unwrap();
        let illegal = report.first_illegal.unwrap();
        assert_eq!(
            (report.verdict, report.move_count, illegal.number, illegal.line, illegal.what),
            (Verdict::Illegal, 3, 2, 3, reason)
        );
        assert_eq!(report.state.to_string(), "BA");
    }
    assert_eq!(run("AA", "CC", "2 from A to C").unwrap().verdict, Verdict::Illegal);
}

#[test]
fn numbered_pegs_count_from_where_the_list_shows() {
    let base = |start, goal, text| {
        run(start, goal, text).map(|report| (report.peg_base.unwrap(), report.verdict)).unwrap()
    };
    assert_eq!(base("A", "C", "0 2"), (PegBase::Zero, Verdict::Optimal));
    assert_eq!(base("B", "A", "1 2\n2 0"), (PegBase::Zero, Verdict::Solved));
    assert_eq!(base("A", "B", "1 2"), (PegBase::One, Verdict::Optimal));
    assert_eq!(base("B", "C", "1 2"), (PegBase::Zero, Verdict::Optimal));
    assert_eq!(base("AB", "BB", "0. 1 2\n1. 2 1\n2. 1 2"), (PegBase::One, Verdict::Solved));
    let forced = Options { peg_base: Some(PegBase::Zero), keep_moves: false };
    assert_eq!(check(&Puzzle::parse("A", "B").unwrap(), b"1 2", forced).unwrap().verdict, Verdict::Illegal);
    assert!(
        run("A", "C", "0 1\n2 3")
            .unwrap_err()
            .to_string()
            .starts_with("Line 2: There is both a peg 0 (line 1) and a peg 3")
    );
}

#[test]
fn reads_moves_that_follow_other_words() {
    let (puzzle, moves) = tower(2);
    for text in [
        "Enter number of disks: A -> B\nA -> C\nB -> C",
        "Enter n: 1 2\n1 3\n2 3",
        "2\n3\n1 2\n1 3\n2 3",
        "<answer>[[1,0,1],[2,0,2],[1,1,2]]</answer>",
        "One way would be [[1,0,1],[2,0,2],[1,1,2]]",
        r#"{"disks":2,"moves":[["A","B"],["A","C"],["B","C"]]}"#,
        "For 2 disks the moves are A->B, A->C, B->C.",
        "The moves are AB, AC, BC.",
        "1. Start by moving disk 1 from A to B.\n2. Move disk 2 from A to C.\n3. Move disk 1 from B to C.",
        "Move the small disk: A->B\nMove 2 disks to C: A->C, B->C",
    ] {
        assert_reads(&puzzle, &moves, text);
    }
}

#[test]
fn a_disk_is_checked_however_it_is_stated() {
    for text in [
        "[\n [1, 0, 1],\n [2, 0, 2],\n [3, 1, 2]\n]",
        "AB\nAC\nMove disk two from B to C",
        "AB\nAC\nB->C (disk 2)",
    ] {
        assert_eq!(run("AA", "CC", text).unwrap().first_illegal.map(|it| it.number), Some(3), "{text}");
    }
}

#[test]
fn the_report_shows_how_the_list_was_read() {
    for (text, finding) in [
        ("AC\nAB\nCB", "ends at BB, and the goal is CC"),
        ("AB AC BC\nFinal answer: AB AC BC", "Up to move 3 it is an optimal solution"),
        ("AB\nAC\nBC\n[2, 1]", "Line 1 has lettered pegs and line 4 numbered ones"),
        ("Hello\nAB\nthere", "prose: 2 (line 1, 3)"),
        ("0 from A to B", "the smallest is disk 1"),
    ] {
        let message = run("AA", "CC", text).unwrap().explain(Language::English);
        assert!(message.contains(finding), "{message}");
    }
    assert!(!run("A", "C", "1 2\n2 3").unwrap().explain(Language::English).contains("line numbers"));
}

#[test]
fn a_wrong_count_is_reported() {
    for text in ["4\nAB\nAC\nBC", "AB\nAC\nBC\n4", "1. AB\n2. AC\n3. BC\n4", "AB\nAC\nBC\n共4步"] {
        assert!(run("AA", "CC", text).unwrap().explain(Language::English).contains("Wrong count"), "{text}");
    }
}

#[test]
fn the_first_wasted_move_is_the_one_that_search_finds() {
    let mut random = Rng::with_seed(8);
    for graph in variants().map(|variant| Graph::new(4, variant)) {
        let distances: Vec<_> = (0..graph.neighbours.len()).map(|node| graph.distances_from(node)).collect();
        for _ in 0..400 {
            let (start, goal) = (random.usize(..distances.len()), random.usize(..distances.len()));
            let (mut node, mut moves, mut wasted) = (start, Vec::new(), None);
            while node != goal && moves.len() < 300 {
                let is_nearer = |next: usize| distances[next][goal] < distances[node][goal];
                let careless = random.u8(..20) == 0;
                let choices: Vec<_> =
                    graph.neighbours[node].iter().filter(|&&next| careless || is_nearer(next)).collect();
                let next = *random.choice(choices).unwrap();
                moves.push(Move::between(&graph.arrangement(node), &graph.arrangement(next)).unwrap());
                wasted = wasted.or((!is_nearer(next)).then_some(moves.len() as u64));
                node = next;
            }
            let report =
                check(&graph.puzzle(start, goal), write("FT", &moves, "\n").as_bytes(), KEEP).unwrap();
            let found =
                if let Wasted::At(mistake) = report.first_wasted { Some(mistake.number) } else { None };
            assert_eq!((found, report.verdict == Verdict::Optimal), (wasted, wasted.is_none()));
        }
    }
}

#[test]
fn a_long_second_shortest_path_is_followed_to_its_first_waste() {
    let mut random = Rng::with_seed(9);
    let ties = |puzzle: &Puzzle| {
        puzzle.unsettled() == 10 && puzzle.route_lengths().is_some_and(|it| it.once == it.twice)
    };
    let puzzle =
        std::iter::repeat_with(|| random_puzzle(&mut random, 10, Variant::CLASSIC)).find(ties).unwrap();
    let mut moves: Vec<Move> = puzzle.solve_by(hanoi_solver::Route::Twice).unwrap().moves().collect();
    assert_reads(&puzzle, &moves, &write("FT", &moves, "\n"));
    moves.truncate(500);
    moves.push(moves[499].reversed());
    let report = check(&puzzle, write("FT", &moves, "\n").as_bytes(), KEEP).unwrap();
    assert!(matches!(report.first_wasted, Wasted::At(mistake) if mistake.number == 501));
}

#[test]
fn past_the_search_limit_nothing_is_claimed() {
    let report = run(&"A".repeat(20), &"D".repeat(20), "AB\nBC\nAB").unwrap();
    assert_eq!((report.minimum, report.first_wasted), (Some(289u32.into()), Wasted::Unknown));
    let report = run(&"AB".repeat(10), &"D".repeat(20), "AD").unwrap();
    assert_eq!(
        (report.minimum, report.first_wasted, report.verdict),
        (None, Wasted::Unknown, Verdict::Unfinished)
    );
}
