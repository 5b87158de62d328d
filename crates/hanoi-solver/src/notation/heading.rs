//! What people put above their data: titles, comments, code fences and labels.
//!
//! Every reader skips a heading in the same way: whole lines of title, and then at most one label.
//! What passes for either depends on the [`Content`], because skipping data would misread it:
//! `3 disks` is a title above `AAB`, but above a judge's rows it may be the first number.

use crate::text;

/// An arrangement may span lines, so a longer line is taken for one with typos. Spaces do not count.
const LONGEST_TITLE: usize = 200;

/// Bounds the search for a label, in bytes.
const LONGEST_LABEL: usize = 1024;

/// The data that a heading stands above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// An arrangement, in any notation.
    Arrangement,
    /// Nothing but numbers, as in a judge's input.
    Numbers,
}

/// What a line at the top of the input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// It holds no data, and more of the heading may follow: `Sample Input 1`.
    Title,
    /// The data begins after a label: `Start: AAB`, `n = 3`.
    Labelled {
        /// The bytes up to and including the colon or equals sign.
        label_length: usize,
    },
    /// The data begins with it.
    Data,
}

/// Tells what one line is. A reader that streams asks until the answer is not [`Line::Title`].
pub fn classify(line: &str, content: Content) -> Line {
    let signs = line.match_indices(|character| matches!(text::plain(character), ':' | '='));
    for (at, sign) in signs.take_while(|&(at, _)| at <= LONGEST_LABEL) {
        let label_length = at + sign.len();
        if content.is_label(&line[..at], &line[label_length..]) {
            return Line::Labelled { label_length };
        }
    }
    if content.is_title(line) { Line::Title } else { Line::Data }
}

/// The bytes that the heading of a whole text takes.
pub fn length(text: &str, content: Content) -> usize {
    let mut length = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        match classify(line, content) {
            // With nothing below them, words are more likely to be mistyped data.
            Line::Title if line.ends_with(['\n', '\r']) => length += line.len(),
            Line::Labelled { label_length } => return length + label_length,
            Line::Title | Line::Data => break,
        }
    }
    length
}

impl Content {
    fn is_label(self, name: &str, value: &str) -> bool {
        match self {
            Self::Arrangement => {
                ["start", "goal", "起始", "目标"].iter().any(|it| marks(name).eq(it.chars()))
            }
            // A variable. After a longer name, the number may be the title's own: `Sample: 1`.
            Self::Numbers => {
                marks(value).next().is_some_and(|mark| mark.is_ascii_digit())
                    && marks(name).filter(is_letter).count() <= 1
                    && !opens_with_number(name)
            }
        }
    }

    fn is_title(self, line: &str) -> bool {
        match self {
            Self::Arrangement => {
                let opens_with = |sign: &str| marks(line).take(sign.len()).eq(sign.chars());
                // A line with a mistyped peg or two has too few other letters to pass for words.
                let is_other_letter = |mark: &char| matches!(mark, 'e'..='z' | '\u{4e00}'..='\u{9fff}');
                let is_words = || marks(line).filter(is_other_letter).count() > 2;
                marks(line).next().is_none()
                    || opens_with("#")
                    || opens_with("```")
                    || (marks(line).nth(LONGEST_TITLE).is_none() && is_words())
            }
            Self::Numbers => !opens_with_number(line),
        }
    }
}

/// The visible characters, plain and in lower case.
fn marks(text: &str) -> impl Iterator<Item = char> {
    let plain = text.chars().map(|character| text::plain(character).to_ascii_lowercase());
    plain.filter(|character| !character.is_ascii_whitespace())
}

/// Whether a mark is a Latin letter, or belongs to a script of East Asia or beyond.
fn is_letter(mark: &char) -> bool {
    matches!(mark, 'a'..='z' | '\u{3001}'..)
}

/// Whether a number comes before any word, as in `-3` or `[3]`. `#1` only numbers a sample.
fn opens_with_number(text: &str) -> bool {
    let mut previous = ' ';
    marks(text)
        .take_while(|mark| !is_letter(mark))
        .any(|mark| std::mem::replace(&mut previous, mark) != '#' && mark.is_ascii_digit())
}
