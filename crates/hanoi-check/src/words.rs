//! The tokens of a move list, and the English and Chinese words that make them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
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
    /// Opens a line that describes the puzzle: `Goal: A -> C`.
    Topic,
    /// Opens a program's question, which its first move may follow on the same line.
    Prompt,
    /// Shows a line to be a program, arithmetic or a date.
    Code,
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
    // These two depend on their neighbours, and do not outlive the tokenizer.
    Numeral(u8),
    On,
}

use Token::*;

impl Token {
    pub fn is_value(&self) -> bool {
        matches!(self, Number(_) | Letter(_))
    }

    pub fn is_link(&self) -> bool {
        matches!(self, From | To | Arrow)
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self, Comma | Colon | Open | Close | Stop)
    }

    /// Whether a plain move would not have this word.
    pub fn is_foreign(&self) -> bool {
        matches!(self, Unknown | Disks | Negation | Measure | Topic | Prompt | Code)
    }
}

const WORDS: &[(Token, &str)] = &[
    (From, "from 从 由"),
    (To, "to onto into 到 至 向"),
    (Arrow, "rightarrow longrightarrow rarr gt"),
    (Via, "via using 借助 经过"),
    (Disk, "disk disc ring plate 圆盘 盘子 盘 碟子"),
    (Disks, "disks discs rings plates all everything 所有 全部 层"),
    (Tower, "tower stack pile 汉诺塔"),
    (Peg, "peg rod pole post pillar pin column 柱子 柱 杆 塔 座"),
    (Verb, "move moving moved movedisk take put place transfer shift 将 把 移动 移 搬 挪 放"),
    (Step, "step 步骤"),
    (Total, "total count moves steps 总步数 步数 次数 总共 一共 共 步 次"),
    (Ordinal, "第"),
    (Measure, "个"),
    (Negation, "not cannot can't don't never 不"),
    (Topic, "goal task problem note start initial state 目标 题目 初始 状态 注意"),
    (Prompt, "enter input 请输入 输入"),
    (Code, "print printf println cout def return"),
    (Filler, "the top then and number no of solution answer output result my is are it we you let's so"),
    (Filler, "now first next last lastly finally final small smallest large largest"),
    (Filler, "编号为 号 的 上 然后 再 需要 首先 接着 最后"),
    (On, "on"),
    (Numeral(1), "one two three four five six seven eight nine"),
    (Numeral(1), "一 二 三 四 五 六 七 八 九"),
    (Numeral(2), "两"),
];

/// The token of the longest known word that `fits`, and that word's length.
pub(crate) fn look_up(fits: &dyn Fn(&[u8]) -> bool) -> Option<(Token, usize)> {
    let mut best = None;
    for &(token, words) in WORDS {
        for (place, word) in words.as_bytes().split(|&byte| byte == b' ').enumerate() {
            if fits(word) && best.is_none_or(|(_, length)| length < word.len()) {
                best = Some((
                    if let Numeral(first) = token { Numeral(first + place as u8) } else { token },
                    word.len(),
                ));
            }
        }
    }
    best
}
