//! The `hanoi` command: a thin shell over the solver.

mod arguments;
mod input;
mod output;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi_solver::check;
use hanoi_solver::judge::{Judge, Output as _};
use hanoi_solver::{Count, Explain, Language, Solution};

use crate::arguments::{Arguments, Command, Solving};
use crate::input::Input;
use crate::output::Output;

/// Why the command gives up.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(transparent)]
    Input(#[from] hanoi_solver::Error),
    #[error("Cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("Cannot write the output: {0}")]
    Write(#[from] io::Error),
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(status) => status,
        // The reader has seen enough, as `head` does.
        Err(Stop::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            remark(&stop.to_string());
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Stop> {
    let mut output = Output::open()?;
    match command {
        Command::Distance(solving) => writeln!(output, "{}", solve(&solving)?.length())?,
        Command::State { solving, after } => writeln!(output, "{}", solve(&solving)?.state_at(&after)?)?,
        Command::Solve { solving, format, skip, count } => {
            let solution = solve(&solving)?;
            let end = solution.end_of_range(&skip, count.as_ref());
            let moves = solution.moves_between(&skip, &end)?;
            output.expect(&((end - skip) * format.bytes_per_move()))?;
            moves.write(format, &mut output)?;
        }
        Command::Check { mut puzzle, mut file, json, peg_base } => {
            // With `--disks`, a lone argument is the list.
            if puzzle.disks.is_some() && puzzle.goal.is_none() {
                file = puzzle.start.take().map(Into::into);
            }
            let puzzle = puzzle.read()?;
            let mut input = Input::open(file.as_deref())?;
            let options = check::Options { peg_base, keep_moves: false };
            let report =
                check::check(&puzzle, &mut input.text, options).map_err(|failure| input.blame(failure))?;
            let text = match json {
                true => serde_json::to_string(&report.summary(Language::English, Count::to_string))
                    .map_err(io::Error::from)?,
                false => report.explain(Language::English),
            };
            // The verdict stands even if nobody reads the report.
            match writeln!(output, "{text}") {
                Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => return Err(cause.into()),
                _ => return Ok(ExitCode::from(u8::from(!report.is_solved()))),
            }
        }
        Command::Judge { problem, file, largest_once } => {
            let mut input = Input::open(file.as_deref())?;
            let judged = Judge { largest_once, ..Judge::new(problem) }.run(&mut input.text, &mut output);
            let outcome = judged.map_err(|failure| input.blame(failure))?;
            if outcome.differing > 0 {
                let advice = if largest_once { "" } else { " --largest-once gives the textbook's." };
                remark(&(outcome.explain(Language::English) + advice));
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn solve(solving: &Solving) -> Result<Solution, Stop> {
    Ok(solving.puzzle.read()?.solve_by(solving.route())?)
}

/// Unlike `eprintln!`, this does not panic where standard error is closed.
fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "hanoi: {text}");
}
