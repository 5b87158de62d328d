//! The marks of prose: what is no move, and which words around a move are no part of it.

use crate::words::Token::{self, *};

pub(crate) fn is_wordy(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::is_foreign)
}

/// The tokens after a label such as `2.` or `Step 2`, without punctuation and fillers.
fn content(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let after_label = match tokens {
        [Number(_), Stop | Close | Colon, rest @ ..] | [Step, Number(_), rest @ ..] => rest,
        _ => tokens,
    };
    after_label.iter().filter(|token| !token.is_punctuation() && **token != Filler)
}

/// Whether a line is about the puzzle or a program, whatever moves it mentions.
pub(crate) fn is_description(line: &[u8], tokens: &[Token]) -> bool {
    let is_title = line.trim_ascii().starts_with(b"#")
        && matches!(tokens, [Filler | Unknown, ..])
        && !tokens.contains(&Verb);
    let is_code = tokens.iter().take_while(|token| !token.is_link()).any(|&token| token == Code);
    let holds_stacks =
        matches!(tokens, [Peg | Tower, Number(_), Colon, ..]) && !tokens.iter().any(Token::is_link);
    is_title || is_code || holds_stacks || content(tokens).next() == Some(&Topic)
}

/// Where a run of moves begins after words of any kind: `For 2 disks the moves are A->B, A->C`.
pub(crate) fn run_after_words(tokens: &[Token]) -> Option<usize> {
    let begins_move = |at: &usize| match tokens[*at..] {
        [from, Arrow, to, ..] => from.is_value() && to.is_value() && (*at == 0 || tokens[at - 1] != Arrow),
        [Open, first, Comma, second, ..] => first.is_value() && second.is_value(),
        _ => false,
    };
    let mut moves = (0..tokens.len()).filter(begins_move);
    let (first, _second) = (moves.next()?, moves.next()?);
    let words = &tokens[..first];
    let is_spoilt_move = |three: &[Token]| matches!(three, [Open, value, Comma] | [Comma, value, Close] | [value, Arrow, _] | [_, Arrow, value] if value.is_value());
    let hides_a_move = words.contains(&Negation)
        || words.windows(3).any(is_spoilt_move)
        || (words.contains(&From) && !words.contains(&Disks));
    (is_wordy(words) && !hides_a_move).then_some(first)
}

/// Splits off opening words that end in a colon and are no part of a move: `Solution for 3 disks:`.
pub(crate) fn split_heading(tokens: &[Token]) -> (&[Token], &[Token]) {
    let end = tokens.iter().position(|&token| token == Colon).map_or(0, |colon| colon + 1);
    let words = &tokens[..end];
    let counts_disks = |at: usize| matches!(words.get(at + 1), Some(Disks | Measure));
    let is_heading = words.iter().enumerate().all(|(at, token)| match token {
        Number(_) => counts_disks(at),
        other => !matches!(other, Letter(_) | From | Arrow | Disk | Open | Negation),
    });
    tokens.split_at(if (is_heading || words.contains(&Prompt)) && end < tokens.len() { end } else { 0 })
}

/// Drops a remark after the last move: `A to C, on top of disk 2`.
pub(crate) fn without_remark(tokens: &[Token]) -> &[Token] {
    let last_link = tokens.iter().rposition(Token::is_link).unwrap_or(tokens.len());
    let Some(peg) = tokens[last_link..].iter().position(Token::is_value) else { return tokens };
    let (moves, rest) = tokens.split_at(last_link + peg + 1);
    let is_remark = matches!(
        rest.iter().find(|token| !token.is_punctuation() && **token != Filler),
        Some(Unknown | Topic)
    );
    if is_remark && !rest.contains(&Negation) { moves } else { tokens }
}

/// Whether several disks are named before any peg is: `Move 3 disks from A to C`.
pub(crate) fn describes_a_tower(tokens: &[Token]) -> bool {
    let names_a_peg =
        |pair: &[Token]| pair[0] == Arrow || (pair[0].is_link() && !matches!(pair[1], Verb | Unknown));
    let subject = &tokens[..tokens.windows(2).position(names_a_peg).unwrap_or(tokens.len())];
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

/// Whether a sentence may only mention its move: `The key move is disk 2 from A to C`.
pub(crate) fn is_indirect(tokens: &[Token]) -> bool {
    content(tokens).next() == Some(&Unknown) && !tokens.windows(2).any(|pair| pair == [Comma, Verb])
}

/// Whether a line that could not be read was meant as a move.
pub(crate) fn looks_like_a_move(tokens: &[Token]) -> bool {
    let has = |token| tokens.contains(&token);
    let linked = tokens.iter().any(Token::is_link);
    let values = tokens.iter().filter(|token| token.is_value()).count();
    // `A: 3 2 1` and `n = 3` describe the puzzle, and `Step 2:` is a label on its own line.
    let is_note = tokens.last() == Some(&Colon)
        || tokens.windows(2).any(|pair| matches!(pair, [Letter(_), Colon]))
        || matches!(
            tokens,
            [Step | Verb, Number(_)]
                | [Step | Verb, Number(_), Colon | Stop]
                | [Ordinal, Number(_), Total, ..]
        );
    if !linked && is_note {
        return false;
    }
    let has_named_pegs = matches!(
        tokens,
        [Unknown, Arrow, Unknown]
            | [Verb, .., From, Unknown, To, Unknown]
            | [Verb, .., From, Unknown, To, Unknown, Stop]
    );
    let arrow_at_a_value =
        tokens.windows(2).any(|pair| pair.contains(&Arrow) && pair.iter().any(Token::is_value));
    let mut content = content(tokens);
    let opens_like_one = match (content.next(), content.next()) {
        (Some(Verb), _) | (Some(Number(_)), Some(Verb)) => linked && values > 0,
        (Some(Disk), Some(Number(_))) | (Some(Number(_)), _) if has(From) => true,
        (Some(Letter(_)), Some(Letter(_) | To)) | (Some(Number(_)), Some(Number(_))) => true,
        _ => tokens.first() == Some(&Open) && values > 1,
    };
    let names_a_way = has(From) && has(To) && tokens.windows(2).any(|pair| matches!(pair, [Disk, Number(_)]));
    let is_terse = !is_wordy(tokens) && (values > 0 || has(NearPair) || (has(Verb) && has(Disk)));
    // A row of values with one bad cell, unless that is the name of a call: `hanoi(3, A, C, B)`.
    let others = tokens.iter().filter(|token| !token.is_punctuation()).count() - values;
    let is_spoilt_row = others == 1 && values > 1 && has(Comma) && !matches!(tokens, [Unknown, Open, ..]);
    has_named_pegs || arrow_at_a_value || opens_like_one || names_a_way || is_terse || is_spoilt_row
}
