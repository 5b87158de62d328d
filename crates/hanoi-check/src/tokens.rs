//! Splits a line into tokens. Bullets, quotes, dashes, markup and other decoration fall away.

use crate::words::Token::{self, *};
use crate::words::look_up;
use hanoi_solver::{Error, ErrorKind, text};

const ESCAPE: char = '\u{1b}';

pub(crate) fn tokenize(line: &[u8]) -> Result<Vec<Token>, Error> {
    let mut normal = String::with_capacity(line.len());
    for character in String::from_utf8_lossy(line).chars().map(text::plain) {
        if text::is_binary(character) && character != ESCAPE {
            return Err(ErrorKind::Binary.into());
        }
        normal.push(character);
    }
    // As in `1;A;C`. Elsewhere a semicolon ends a move.
    let semicolon_is_comma = !normal.bytes().any(|byte| matches!(byte, b',' | b' '));
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = normal.get(at..).and_then(|rest| rest.chars().next()) {
        let rest = &normal.as_bytes()[at..];
        at += match first {
            ';' if semicolon_is_comma && rest.len() > 1 => push(Comma, 1, &mut tokens),
            _ => push_next(first, rest, &mut tokens),
        };
    }
    tokens.dedup_by(|next, previous| (*next, *previous) == (Arrow, Arrow));
    // An arrow that nothing precedes is a bullet or a quotation mark.
    if tokens.first() == Some(&Arrow) && !matches!(tokens[1..], [Number(_) | Letter(_)]) {
        tokens.remove(0);
    }
    for at in 0..tokens.len() {
        tokens[at] = in_context(&tokens[..at], tokens[at], &tokens[at + 1..]);
    }
    Ok(tokens)
}

fn push(token: Token, length: usize, tokens: &mut Vec<Token>) -> usize {
    tokens.push(token);
    length
}

fn run(text: &[u8], belongs: fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| belongs(byte)).count()
}

/// Pushes what `rest` begins with, and returns its length.
fn push_next(first: char, rest: &[u8], tokens: &mut Vec<Token>) -> usize {
    let width = first.len_utf8();
    let token = match first {
        '0'..='9' => {
            let length = run(rest, u8::is_ascii_digit);
            let number = Number(text::number(&rest[..length]));
            return match rest[length..] {
                // Spreadsheets and NumPy write whole numbers as 1.0.
                [b'.', b'0'] | [b'.', b'0', b',' | b';' | b'\t' | b']' | b')', ..] => {
                    push(number, length + 2, tokens)
                }
                [b'-' | b'/', b'0'..=b'9', b'0'..=b'9', b'-' | b'/', ..] if length == 4 => {
                    push(Code, length, tokens)
                }
                _ => push(number, length, tokens),
            };
        }
        'a'..='z' | 'A'..='Z' => {
            let length = run(rest, u8::is_ascii_alphabetic);
            let is_contraction = matches!(rest[length..], [b'\'', b't' | b's' | b'T' | b'S', ..]);
            let word = &rest[..length + 2 * usize::from(is_contraction)];
            push_word(word, tokens);
            // An arrow may be an HTML entity.
            return word.len()
                + usize::from(tokens.last() == Some(&Arrow) && rest.get(length) == Some(&b';'));
        }
        '^' | '²' | '³' | 'ⁿ' => Code,
        '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => {
            return match look_up(&|word| rest.starts_with(word)) {
                Some((token, length)) => push(token, length, tokens),
                // Chinese has no spaces, so a run of unknown characters counts as one word.
                None if tokens.last() == Some(&Unknown) => width,
                None => push(Unknown, width, tokens),
            };
        }
        // A terminal's colour code ends with a letter.
        ESCAPE => return (run(rest, |byte| !byte.is_ascii_alphabetic()) + 1).min(rest.len()),
        '>' | '→' | '⇒' | '⇨' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '↦' => Arrow,
        '<' | '←' | '⟵' => {
            let name = run(&rest[width..], |&byte| byte == b'/' || byte.is_ascii_alphabetic());
            if first == '<'
                && name > 0
                && rest.get(1 + name) == Some(&b'>')
                && !matches!(rest[1..], [b'A'..=b'D', b'>', ..])
            {
                return name + 2;
            }
            // A move that points left would be read backwards.
            tokens.push(Negation);
            Arrow
        }
        ',' => Comma,
        '=' if rest.get(run(rest, |&byte| byte == b'=')) == Some(&b'>') => {
            return run(rest, |&byte| byte == b'=');
        }
        '=' => return push(Colon, run(rest, |&byte| byte == b'='), tokens),
        ':' => Colon,
        '[' | '(' | '{' => Open,
        ']' | ')' | '}' => Close,
        '.' | ';' => Stop,
        _ => return width,
    };
    push(token, width, tokens)
}

fn push_word(word: &[u8], tokens: &mut Vec<Token>) {
    let index = |letter: u8| letter.to_ascii_lowercase() - b'a';
    match *word {
        [letter] => tokens.push(Letter(index(letter))),
        [from, to] if index(from) < 4 && index(to) < 4 => {
            tokens.extend([Letter(index(from)), Letter(index(to))])
        }
        _ => tokens.push(match look_up(&|known| known.eq_ignore_ascii_case(word)) {
            Some((token, _)) => token,
            None if word.len() == 2 && word.iter().any(|&letter| index(letter) < 4) => NearPair,
            None => Unknown,
        }),
    }
}

/// Settles the words whose meaning depends on their neighbours. Those before are settled already.
fn in_context(before: &[Token], token: Token, after: &[Token]) -> Token {
    let names_a_peg = matches!(before, [.., From | To | Arrow | Via | Peg | Tower | Letter(_)]);
    match (before, token, after) {
        // In Chinese a verb follows the peg: A移动到C.
        (_, Letter(0), [Verb, To, ..]) => token,
        // The “a” of “a disk” and the “I” of “I will”.
        (_, Letter(0), [Disk | Tower | Unknown | Filler | Verb | Topic, ..])
        | (_, Letter(8), [Unknown | Verb, ..])
            if !names_a_peg =>
        {
            Filler
        }
        ([.., Disk | Peg | Step | Ordinal], Numeral(number), _) => Number(number.into()),
        (_, Numeral(1), _) => Filler,
        (_, Numeral(_), _) => Disks,
        // “The top disk of the stack” is one disk.
        ([.., Disk, Filler] | [.., Disk, Filler, Filler] | [.., Verb, Filler, Filler], Tower, _) => Peg,

        // “Start by moving” makes a move, where “Start:” describes the puzzle.
        (_, Topic, [NearPair, Verb, ..]) => Filler,
        (_, On, [Letter(0..4) | Peg, ..]) => To,
        (_, On, _) => Unknown,
        _ => token,
    }
}
