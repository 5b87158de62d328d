use hanoi_judge::{Judge, Problem};
use hanoi_solver::{Count, Error, ErrorKind, Named, Sink};
use hanoi_test_support::fuzz::mutants;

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

impl Sink for Lines {
    fn expect(&mut self, bytes: &Count) -> Result<(), Error> {
        if bytes.bits() > 16 { Err(ErrorKind::TooMuchText { megabytes: 0 }.into()) } else { Ok(()) }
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
