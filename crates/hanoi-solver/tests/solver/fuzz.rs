use hanoi_solver::{PuzzleText, english};
use hanoi_test_support::fuzz::mutants;
use hanoi_test_support::oracle::replay;

#[test]
fn an_arrangement_is_refused_in_words_or_solvable() {
    let samples = ["AAB", "a b d", "1,1,2", "3 1 | 2 |", "[[3,1],[2],[],[]]", "Start: １２"];
    for text in mutants(11, samples.map(String::from).into()) {
        match (PuzzleText { start: Some(&text), ..PuzzleText::default() }).parse() {
            Ok(puzzle) if puzzle.disks() < 8 => drop(replay(&puzzle.solve().unwrap())),
            Ok(_) => {}
            Err(error) => assert!(!english(&error).is_empty()),
        }
    }
}
