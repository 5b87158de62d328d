//! Tells moves from counts and prose. What looks like a move and cannot be read is an error.

use crate::grammar::{StatedMove, Values};
use crate::prose::{self, is_wordy};
use crate::tokens::tokenize;
use crate::words::Token::{self, *};
use hanoi_solver::{Error, ErrorKind, text};

pub(crate) enum Line {
    /// Nothing but decoration.
    Blank,
    /// Nothing but an opening bracket.
    Opening,
    Prose,
    Count(u64),
    Moves(Moves),
}

pub(crate) struct Moves {
    pub moves: Vec<StatedMove>,
    /// The number that was read as the line's own.
    pub line_number: Option<u32>,
    /// Whether the sentence may only mention its move.
    pub indirect: bool,
}

/// Reads one line. If `numbered`, its leading number is a label where the rest allows that.
pub(crate) fn read_line(line: &[u8], numbered: bool) -> Result<Line, Error> {
    let comment = line.windows(3).position(|marks| matches!(marks, b" # " | b" //"));
    if let Some(Ok(moves @ Line::Moves(_))) = comment.map(|at| read_line(&line[..at], numbered)) {
        return Ok(moves);
    }
    let tokens = tokenize(line)?;
    let is_fence = line.trim_ascii().starts_with(b"```") && tokens.len() <= 1;
    let kind = match stated_count(&tokens) {
        _ if tokens == [Open] => Some(Line::Opening),
        _ if is_fence || tokens.iter().all(Token::is_punctuation) => Some(Line::Blank),
        Some(count) => Some(Line::Count(count)),
        None if prose::is_description(line, &tokens) => Some(Line::Prose),
        None => {
            let run = prose::run_after_words(&tokens).and_then(|at| read_sentence(&tokens[at..], false));
            run.filter(|run| matches!(run, Line::Moves(_))).or_else(|| read_sentence(&tokens, numbered))
        }
    };
    kind.ok_or_else(|| ErrorKind::UnreadableMove { text: text::excerpt_of_bytes(line) }.into())
}

/// A lone integer, or one with nothing but words such as “total” and “moves”.
fn stated_count(tokens: &[Token]) -> Option<u64> {
    let mut others = tokens.iter().filter(|token| !matches!(token, Total | Filler | Colon | Stop | Verb));
    // “The first 3 moves:” announces some of them.
    let is_count = (!tokens.contains(&Verb) || tokens.contains(&Total)) && tokens.last() != Some(&Colon);
    match (others.next(), others.next()) {
        (Some(&Number(count)), None) if is_count => Some(count),
        _ => None,
    }
}

/// Moves or prose; none for a move that cannot be read.
fn read_sentence(all: &[Token], numbered: bool) -> Option<Line> {
    let (heading, whole) = prose::split_heading(all);
    let tokens = prose::without_remark(whole);
    let has = |token| tokens.contains(&token);
    let linked = tokens.iter().any(Token::is_link);
    let is_explicit = has(Verb) || has(Disk) || has(Arrow);
    let is_title = linked && !is_explicit && whole.last() == Some(&Colon);
    let has_empty_stack = !linked && tokens.windows(2).any(|pair| pair == [Open, Close]);
    if is_title || has_empty_stack || prose::describes_a_tower(tokens) {
        return Some(Line::Prose);
    }

    let values = Values::new(tokens);
    let as_numbered = values
        .leading_number()
        .filter(|_| numbered)
        .and_then(|number| Some((values.moves(true)?, Some(number))));
    let reading = as_numbered.or_else(|| Some((values.moves(false)?, None)));
    let is_sound = if linked {
        let carries_several = tokens.iter().skip_while(|&&token| token != Disks).any(|&token| token == From);
        !has(Negation) && !carries_several && (is_explicit || !is_wordy(tokens))
    } else {
        !is_wordy(tokens) && !has(NearPair) && !ends_inside_brackets(tokens)
    };
    // After words that are not ours, what is not plainly moves is a setting: `Pegs: A, C`.
    let follows_words = is_wordy(heading) && !has(Verb);
    match reading {
        Some((moves, line_number)) => {
            let is_lone = follows_words && moves.len() == 1 && !heading.contains(&Prompt);
            if is_lone && (!linked || heading.contains(&Disks)) {
                return Some(Line::Prose);
            }
            let indirect = is_lone || prose::is_indirect(tokens);
            match is_sound {
                true => Some(Line::Moves(Moves { moves, line_number, indirect })),
                false => (!linked && !prose::looks_like_a_move(tokens)).then_some(Line::Prose),
            }
        }
        None => ((follows_words && !linked) || !prose::looks_like_a_move(tokens)).then_some(Line::Prose),
    }
}

/// Whether numbers follow the last opening bracket and nothing closes it.
fn ends_inside_brackets(tokens: &[Token]) -> bool {
    let last_bracket = tokens.iter().rposition(|token| matches!(token, Open | Close));
    last_bracket
        .is_some_and(|at| matches!(tokens[at..], [Open, Number(_), ..]) && !tokens[at..].contains(&Stop))
}
