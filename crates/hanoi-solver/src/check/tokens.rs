//! The words and signs of a move list, in English and Chinese.

use crate::{Error, Fault, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u64),
    /// A letter that stands alone, or one of a pair such as `AC`; `a` is 0.
    Letter(u8),
    From,
    To,
    Arrow,
    /// Introduces the spare peg, which is no part of the move.
    Via,
    Disk,
    /// Several disks, which one move cannot carry.
    Disks,
    /// A peg if a name follows, and otherwise several disks.
    Tower,
    Peg,
    Verb,
    Step,
    /// Marks a number as the count.
    Total,
    /// 第, which makes the next number an ordinal.
    Ordinal,
    /// 个, the measure word for disks.
    Measure,
    Negation,
    /// A word that belongs in a list of moves and changes nothing.
    Filler,
    /// Two letters, of which only one names a peg.
    NearPair,
    Unknown,
    Comma,
    Colon,
    Open,
    Close,
    /// A full stop or a semicolon.
    Stop,
}

use Token::*;

const WORDS: &[(Token, &str)] = &[
    (From, "from 从 由"),
    (To, "to onto into 到 至 向"),
    (Via, "via using 借助 经过"),
    (Disk, "disk disc ring plate 圆盘 盘子 盘 碟子"),
    (Disks, "disks discs rings plates all everything 所有 全部 层"),
    (Tower, "tower stack pile 汉诺塔"),
    (Peg, "peg rod pole post pillar pin column 柱子 柱 杆 塔 座"),
    (Verb, "move moving moved take put place transfer shift 将 把 移动 移 搬 挪 放"),
    (Step, "step 步骤"),
    (Total, "total count moves steps 总步数 步数 次数 总共 一共 共 步 次"),
    (Ordinal, "第"),
    (Measure, "个"),
    (Negation, "not cannot can't don't never 不"),
    (Filler, "the top then and number no of solution answer output result 编号为 号 的 上 然后 再 需要"),
];

/// Splits a line into tokens. Bullets, quotes, dashes and other decoration fall away.
#[cold]
pub(super) fn tokenize(line: &[u8]) -> Result<Vec<Token>, Error> {
    let mut normal = String::with_capacity(line.len());
    for character in String::from_utf8_lossy(line).chars().map(text::plain) {
        if text::is_binary(character) {
            return Err(Fault::Binary.into());
        }
        normal.push(character);
    }
    let mut tokens = Vec::new();
    // As in `1;A;C`. Elsewhere a semicolon ends a move.
    let separates_fields = !normal.bytes().any(|byte| matches!(byte, b',' | b' '));
    let mut at = 0;
    while let Some(first) = normal.get(at..).and_then(|rest| rest.chars().next()) {
        let rest = &normal.as_bytes()[at..];
        let run = |belongs: fn(&u8) -> bool| rest.iter().take_while(|byte| belongs(byte)).count();
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                length = run(u8::is_ascii_digit);
                tokens.push(Number(text::number(&rest[..length])));
                // Spreadsheets and NumPy write whole numbers as 1.0.
                if matches!(
                    rest[length..],
                    [b'.', b'0'] | [b'.', b'0', b',' | b';' | b'\t' | b']' | b')', ..]
                ) {
                    length += 2;
                }
            }
            'a'..='z' | 'A'..='Z' => {
                length = run(u8::is_ascii_alphabetic);
                // A contraction is one word.
                if matches!(rest[length..], [b'\'', b't' | b's' | b'T' | b'S', ..]) {
                    length += 2;
                }
                push_word(&rest[..length], &mut tokens);
            }
            '>' | '→' | '⇒' | '⇨' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '↦' => {
                tokens.push(Arrow)
            }
            // A move that points left would be read backwards.
            '<' | '←' | '⟵' => tokens.extend([Negation, Arrow]),
            ',' => tokens.push(Comma),
            ';' if separates_fields && rest.len() > 1 => tokens.push(Comma),
            '=' if rest.get(run(|&byte| byte == b'=')) == Some(&b'>') => {}
            ':' | '=' => tokens.push(Colon),
            '[' | '(' | '{' => tokens.push(Open),
            ']' | ')' | '}' => tokens.push(Close),
            '.' | ';' => tokens.push(Stop),
            '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => {
                let known =
                    keywords().filter(|(_, word)| rest.starts_with(word)).max_by_key(|(_, word)| word.len());
                length = known.map_or(length, |(_, word)| word.len());
                // These scripts have no spaces, so a run of unknown characters counts as one word.
                if known.is_some() || tokens.last() != Some(&Unknown) {
                    tokens.push(known.map_or(Unknown, |(token, _)| token));
                }
            }
            _ => {}
        }
        at += length;
    }
    tokens.dedup_by(|next, previous| (*next, *previous) == (Arrow, Arrow));
    // An arrow that nothing precedes is a bullet or a quotation mark.
    if tokens.first() == Some(&Arrow) && !matches!(tokens[1..], [Number(_) | Letter(_)]) {
        tokens.remove(0);
    }
    drop_articles(&mut tokens);
    Ok(tokens)
}

fn keywords() -> impl Iterator<Item = (Token, &'static [u8])> {
    WORDS.iter().flat_map(|&(token, words)| {
        words.as_bytes().split(|&byte| byte == b' ').map(move |word| (token, word))
    })
}

fn push_word(word: &[u8], tokens: &mut Vec<Token>) {
    let index = |letter: u8| letter.to_ascii_lowercase() - b'a';
    match *word {
        [letter] => tokens.push(Letter(index(letter))),
        [from, to] if index(from) < 4 && index(to) < 4 => {
            tokens.extend([Letter(index(from)), Letter(index(to))])
        }
        _ => tokens.push(match keywords().find(|(_, known)| known.eq_ignore_ascii_case(word)) {
            Some((token, _)) => token,
            None if word.len() == 2 && word.iter().any(|&letter| index(letter) < 4) => NearPair,
            None => Unknown,
        }),
    }
}

/// The “a” of “a disk” and the “I” of “I will” are words, unless they stand where a peg must.
fn drop_articles(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let named = at > 1 && matches!(tokens[at - 2], From | To | Arrow | Via | Peg | Tower | Letter(_));
        if !named
            && matches!(
                (tokens[at - 1], tokens[at]),
                (Letter(0), Disk | Tower | Unknown | Filler | Verb) | (Letter(8), Unknown | Verb)
            )
        {
            // In Chinese a verb follows the peg: A移动到C.
            let is_peg = tokens[at] == Verb && tokens[at - 1] == Letter(0) && tokens.get(at + 1) == Some(&To);
            if !is_peg {
                tokens[at - 1] = Filler;
            }
        }
    }
}
