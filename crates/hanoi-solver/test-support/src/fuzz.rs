//! Mutated input, which must never panic a reader. `FUZZ_ROUNDS` makes the run longer.

use fastrand::Rng;

/// The samples, each time with a few random edits.
pub fn mutants(seed: u64, samples: Vec<String>) -> impl Iterator<Item = Vec<u8>> {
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
