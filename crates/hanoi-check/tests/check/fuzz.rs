use hanoi_check::Options;
use hanoi_solver::Puzzle;
use hanoi_test_support::fuzz::mutants;

use crate::lists::{STYLES, check, check_in_parts, write};

#[test]
fn a_list_reads_the_same_whole_and_byte_by_byte() {
    let puzzle = Puzzle::parse("AA", "CC").unwrap();
    let moves: Vec<_> = puzzle.solve().unwrap().moves().collect();
    let samples =
        STYLES.iter().chain(&["[\nN,\nX,\nY\n]"]).map(|style| write(style, &moves, "\r\n")).collect();
    for text in mutants(12, samples) {
        let in_parts = check_in_parts(&puzzle, &text, 1);
        let [whole, in_parts] = [check(&puzzle, &text, Options::default()), in_parts]
            .map(|it| it.map(|report| report.findings()));
        assert_eq!(whole, in_parts);
    }
}
