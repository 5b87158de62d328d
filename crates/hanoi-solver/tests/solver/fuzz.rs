//! Mutated input must never panic a reader. `FUZZ_ROUNDS` makes the run longer.

use fastrand::Rng;
use hanoi_solver::check::Options;
use hanoi_solver::judge::{Judge, Output, Problem};
use hanoi_solver::{Count, Error, Explain, Fault, Language, Named, Puzzle, PuzzleText};

use crate::checker::{STYLES, write};
use crate::oracle::replay;
use crate::streams::{check, check_in_parts};

fn mutants(seed: u64, samples: Vec<String>) -> impl Iterator<Item = Vec<u8>> {
    const SPLINTERS: &[&str] = &[
        "0",
        "1",
        "3",
        "4",
        "18446744073709551616",
        " ",
        "\n",
        "\r",
        "[",
        "]",
        "{",
        "|",
        ",",
        ":",
        ".",
        "->",
        "a",
        "D",
        " to ",
        "从",
        "１",
        "\0",
        "'t",
    ];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut random = Rng::with_seed(seed);
    (0..rounds).map(move |_| {
        let mut text = random.choice(&samples).unwrap().clone().into_bytes();
        for _ in 0..random.usize(1..5) {
            let at = random.usize(..=text.len());
            let end = (at + random.usize(..4)).min(text.len());
            let other = random.choice(&samples).unwrap().as_bytes();
            let inserted = match random.u8(..8) {
                0 => vec![random.u8(..)],
                1 => other[random.usize(..other.len())..].to_vec(),
                2 | 3 => Vec::new(),
                _ => random.choice(SPLINTERS).unwrap().as_bytes().to_vec(),
            };
            text.splice(at..end, inserted);
        }
        text
    })
}

#[test]
fn an_arrangement_is_refused_in_words_or_solvable() {
    let samples = ["AAB", "a b d", "1,1,2", "3 1 | 2 |", "[[3,1],[2],[],[]]", "Start: １２"];
    for text in mutants(11, samples.map(String::from).into()) {
        match (PuzzleText { start: Some(&text), ..PuzzleText::default() }).parse() {
            Ok(puzzle) if puzzle.disks() < 8 => drop(replay(&puzzle.solve().unwrap())),
            Ok(_) => {}
            Err(error) => assert_ne!(error.explain(Language::English), error.explain(Language::Chinese)),
        }
    }
}

#[test]
fn a_list_reads_the_same_whole_and_byte_by_byte() {
    let puzzle = Puzzle::parse("AA", "CC").unwrap();
    let moves: Vec<_> = puzzle.solve().unwrap().moves().collect();
    let samples =
        STYLES.iter().chain(&["[\nN,\nX,\nY\n]"]).map(|style| write(style, &moves, "\r\n")).collect();
    for text in mutants(12, samples) {
        let in_parts = check_in_parts(&puzzle, &text, 1);
        let [whole, in_parts] = [check(&puzzle, &text, Options::default()), in_parts]
            .map(|it| it.map(|report| report.explain(Language::Chinese)));
        assert_eq!(whole, in_parts);
    }
}

/// Counts lines, and refuses the long listings that a mutated disk count asks for.
struct Lines(u64);

impl std::io::Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0 += bytes.iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Output for Lines {
    fn expect(&mut self, bytes: &Count) -> Result<(), Error> {
        if bytes.bits() > 16 { Err(Fault::TooMuchText { megabytes: 0 }.into()) } else { Ok(()) }
    }
}

#[test]
fn a_judge_answers_every_case_that_it_accepts() {
    let samples = [
        "3\n",
        "3\n1 1 2\n2 2 1\n2\n1 2\n3 3\n0\n",
        "3\n2 2 1\n1 3\n0\n1 3\n2 2 1\n0\n",
        "4 9\n70 12345678901234567890\n0 0\n",
    ];
    for text in mutants(13, samples.map(String::from).into()) {
        for &(_, problem) in Problem::NAMES {
            let mut lines = Lines(0);
            if let Ok(outcome) = Judge::new(problem).run(&mut &text[..], &mut lines) {
                assert!(lines.0 >= outcome.cases);
            }
        }
    }
}
