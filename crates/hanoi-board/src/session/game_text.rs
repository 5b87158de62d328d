//! A game as text: the list of its moves, and the format in which it is saved.
//!
//! Numbers go through [`Count`], whose reading and writing the wasm has already.

use hanoi_solver::{Count, Format, parse_count, parse_peg};

use super::Cursor;
use super::game::{Game, Turn};

/// The list stops at a longer automatic run, which could be 2^64 moves.
const LONGEST_LISTED_RUN: u128 = 100_000;

impl Game {
    /// The moves made, as text that the checker reads.
    pub fn listed(&self) -> String {
        let mut text = Vec::new();
        let mut write = |step| Format::Words.render(step, &mut text);
        for (turn, moves) in self.turns_until(self.position()) {
            match turn {
                Turn::Own { step, .. } => write(*step),
                Turn::Assisted(_) if moves > LONGEST_LISTED_RUN => break,
                Turn::Assisted(way) => way.moves(moves).for_each(&mut write),
            }
        }
        String::from_utf8(text).unwrap_or_default()
    }

    /// The hints, the position, and each entry: two pegs, or the length of an automatic run.
    pub fn save(&self) -> String {
        let mut saved = format!("{} {}", self.hints, Count::from(self.position()));
        for (turn, moves) in self.turns_until(self.length()) {
            saved += &match turn {
                Turn::Own { step, .. } => format!(" {}{}", step.from, step.to),
                Turn::Assisted(_) => format!(" {}", Count::from(moves)),
            };
        }
        saved
    }

    /// Replays a saved game, so that nothing illegal can come in this way.
    pub fn restored(origin: Cursor, saved: &str) -> Option<Self> {
        let number = |word: &str| u128::try_from(&parse_count(word).ok()?).ok();
        let mut game = Self::new(origin);
        let mut words = saved.split_ascii_whitespace();
        game.hints = number(words.next()?)?.try_into().ok()?;
        let position = number(words.next()?)?;
        for word in words {
            match number(word) {
                Some(moves) => {
                    game.plan_assistance(moves);
                    game.seek(u128::MAX);
                }
                None => {
                    let (from, to) = word.split_at_checked(1)?;
                    game.play(parse_peg(from).ok()?, parse_peg(to).ok()?).ok()?;
                }
            }
        }
        game.seek(position);
        Some(game)
    }
}
