//! Tells moves from counts and prose. What looks like a move and cannot be read is an error.

use super::grammar::{StatedMove, Values};
use super::tokens::Token::{self, *};
use super::tokens::tokenize;
use crate::{Error, Fault, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// Nothing but decoration.
    Blank,
    /// Nothing but an opening bracket.
    Opening,
    Prose,
    Count(u64),
    Moves {
        moves: Vec<StatedMove>,
        leading_number: Option<u32>,
    },
}

/// Reads one line. If `numbered`, its leading number is a label where the rest allows that.
#[cold]
pub(super) fn read_line(line: &[u8], numbered: bool) -> Result<Line, Error> {
    let all = tokenize(line)?;
    if all == [Open] {
        return Ok(Line::Opening);
    }
    let is_fence = line.trim_ascii().starts_with(b"```") && all.len() <= 1;
    if is_fence || all.iter().all(is_punctuation) {
        return Ok(Line::Blank);
    }
    if let Some(count) = stated_count(&all) {
        return Ok(Line::Count(count));
    }

    let (heading, tokens) = split_heading(&all);
    let linked = tokens.iter().any(is_link);
    let is_wordy =
        |tokens: &[Token]| tokens.iter().any(|token| matches!(token, Unknown | Disks | Negation | Measure));
    if describes_a_tower(tokens) || (!linked && tokens.windows(2).any(|pair| pair == [Open, Close])) {
        return Ok(Line::Prose);
    }
    let values = Values::new(tokens);
    let moves = values.moves(numbered).or_else(|| values.moves(false));
    let has = |token| tokens.contains(&token);
    let is_explicit = has(Verb) || has(Disk) || has(Arrow);

    let readable = if linked {
        let carries_several = tokens.iter().skip_while(|&&token| token != Disks).any(|&token| token == From);
        !has(Negation) && !carries_several && (is_explicit || !is_wordy(tokens))
    } else {
        !is_wordy(tokens) && !has(NearPair) && !ends_inside_brackets(tokens)
    };
    let is_title = linked && !is_explicit && tokens.last() == Some(&Colon);
    // After words that are not ours, one bare move is more likely a setting: `Pegs: A, C`.
    let is_setting = is_wordy(heading)
        && !has(Verb)
        && moves.as_ref().map_or(!linked, |moves| moves.len() == 1 && (!linked || heading.contains(&Disks)));
    match moves {
        _ if is_title || is_setting => Ok(Line::Prose),
        Some(moves) if readable => Ok(Line::Moves { moves, leading_number: values.leading_number() }),
        moves if (linked && moves.is_some()) || looks_like_a_move(tokens, is_wordy(tokens)) => {
            Err(Fault::UnreadableMove(text::excerpt(line)).into())
        }
        _ => Ok(Line::Prose),
    }
}

fn is_punctuation(token: &Token) -> bool {
    matches!(token, Comma | Colon | Open | Close | Stop)
}

fn is_link(token: &Token) -> bool {
    matches!(token, From | To | Arrow)
}

fn is_value(token: &Token) -> bool {
    matches!(token, Number(_) | Letter(_))
}

/// A lone integer, or one with nothing but words such as “total” and “moves”.
fn stated_count(tokens: &[Token]) -> Option<u64> {
    let mut others = tokens.iter().filter(|token| !matches!(token, Total | Filler | Colon | Stop | Verb));
    let is_count = !tokens.contains(&Verb) || tokens.contains(&Total);
    match (others.next(), others.next()) {
        (Some(&Number(count)), None) if is_count => Some(count),
        _ => None,
    }
}

/// Splits off opening words that end in a colon and are no part of a move: `Solution for 3 disks:`.
fn split_heading(tokens: &[Token]) -> (&[Token], &[Token]) {
    let end = tokens.iter().position(|&token| token == Colon).map_or(0, |colon| colon + 1);
    let words = &tokens[..end];
    let counts_disks = |at: usize| matches!(words.get(at + 1), Some(Disks | Measure));
    let is_heading = words.iter().enumerate().all(|(at, token)| match token {
        Number(_) => counts_disks(at),
        other => !matches!(other, Letter(_) | From | Arrow | Disk | Open | Negation),
    });
    tokens.split_at(if is_heading && end < tokens.len() { end } else { 0 })
}

/// Whether several disks are named before any peg is: `Move 3 disks from A to C`.
fn describes_a_tower(tokens: &[Token]) -> bool {
    let first_peg = tokens
        .windows(2)
        .position(|pair| pair[0] == Arrow || (is_link(&pair[0]) && !matches!(pair[1], Verb | Unknown)));
    let subject = &tokens[..first_peg.unwrap_or(tokens.len())];
    let names_several = |at: usize| match subject[at..] {
        [Tower, Number(_) | Letter(_), ..] => subject.get(at + 2) == Some(&Disks),
        [Disks | Tower, ..] => true,
        [Number(2..), Measure, ..] => at == 0 || subject[at - 1] != Ordinal,
        _ => false,
    };
    let names_one = subject.windows(2).any(|pair| matches!(pair, [Disk, Number(_)]));
    let opens_with_a_move = matches!(tokens, [Letter(_) | Number(_), Letter(_) | Number(_), ..]);
    !names_one && !opens_with_a_move && (0..subject.len()).any(names_several)
}

/// Whether numbers follow the last opening bracket and nothing closes it.
fn ends_inside_brackets(tokens: &[Token]) -> bool {
    let last_bracket = tokens.iter().rposition(|token| matches!(token, Open | Close));
    last_bracket
        .is_some_and(|at| matches!(tokens[at..], [Open, Number(_), ..]) && !tokens[at..].contains(&Stop))
}

fn looks_like_a_move(tokens: &[Token], is_wordy: bool) -> bool {
    let has = |token| tokens.contains(&token);
    let linked = tokens.iter().any(is_link);
    // `A: 3 2 1` and `n = 3` describe the puzzle, and `Step 2:` is a label on its own line.
    let is_description = tokens.windows(2).any(|pair| matches!(pair, [Letter(_), Colon]))
        || matches!(
            tokens,
            [Step | Verb, Number(_)]
                | [Step | Verb, Number(_), Colon | Stop]
                | [Ordinal, Number(_), Total, ..]
        );
    if !linked && is_description {
        return false;
    }
    let arrow_at_a_value = tokens.windows(2).any(|pair| pair.contains(&Arrow) && pair.iter().any(is_value));
    let after_label = match tokens {
        [Number(_), Stop | Close | Colon, rest @ ..] | [Step, Number(_), rest @ ..] => rest,
        _ => tokens,
    };
    let mut content = after_label.iter().filter(|token| !is_punctuation(token) && **token != Filler);
    let opening = match (content.next(), content.next()) {
        (Some(Verb), _) => linked,
        (Some(Disk), Some(Number(_))) | (Some(Number(_)), _) if has(From) => true,
        (Some(Number(_)), Some(Verb)) => linked,
        (Some(Letter(_)), Some(Letter(_) | To)) | (Some(Number(_)), Some(Number(_))) => true,
        _ => false,
    };
    let names_a_way = has(From) && has(To) && tokens.windows(2).any(|pair| matches!(pair, [Disk, Number(_)]));
    let is_terse = !is_wordy && tokens.iter().any(|token| is_value(token) || *token == NearPair);
    // A row of values with one bad cell, unless that is the name of a call: `hanoi(3, A, C, B)`.
    let others = tokens.iter().filter(|token| !is_value(token) && !is_punctuation(token)).count();
    let is_spoilt_row = others == 1
        && has(Comma)
        && tokens.iter().filter(|token| is_value(token)).count() > 1
        && !matches!(tokens, [Unknown, Open, ..]);
    is_spoilt_row || arrow_at_a_value || opening || names_a_way || is_terse
}
