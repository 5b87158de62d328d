//! The few words that the reader knows. A list of three moves or more needs none of them.

use hanoi_solver::text::plain;

/// What a word says of the value after it, or of its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unknown,
    From,
    To,
    /// A key such as `source`, which may also be a peg's name.
    FromKey,
    ToKey,
    Disk,
    /// The value is no part of the move: a step's number, or the spare peg.
    Aside,
    /// After a number or before “from”, the line is about several disks.
    Disks,
    /// The line describes the puzzle.
    Topic,
    /// The line states the number of moves.
    Total,
    /// It belongs in a move and changes nothing.
    Filler,
    Numeral(u8),
}

impl Role {
    /// What it says where it is known to be a key: before a colon, or in a header.
    pub fn as_key(self) -> Self {
        match self {
            Self::FromKey => Self::From,
            Self::ToKey => Self::To,
            other => other,
        }
    }
}

const WORDS: [(Role, &str); 13] = [
    (Role::From, "from 从 由"),
    (Role::To, "to onto into 到 至 向 rightarrow gt"),
    (Role::FromKey, "source src origin start"),
    (Role::ToKey, "target destination dest dst end"),
    (Role::Disk, "disk disc ring plate 盘"),
    (Role::Aside, "step via using depth level 第 助"),
    (Role::Disks, "disks discs rings plates tower 层 个"),
    (Role::Topic, "goal task problem note print hanoi solution 标"),
    (Role::Total, "total count moves steps 共 步 次"),
    (Role::Filler, "move movedisk no number id 子 号"),
    (Role::Numeral(1), "one two three four five six seven eight nine"),
    (Role::Numeral(2), "两"),
    (Role::Numeral(1), "一 二 三 四 五 六 七 八 九"),
];

/// Stands for a word, in any case. The top bit keeps it apart from every number.
pub(super) fn key_of(word: &str) -> u32 {
    word.chars().map(plain).fold(0, with_letter)
}

#[inline]
pub(super) fn with_letter(key: u32, letter: char) -> u32 {
    // Enough for the names of pegs, without Unicode's tables.
    let is_capital = matches!(letter, 'A'..='Z' | 'А'..='Я');
    (key ^ (u32::from(letter) + 0x20 * u32::from(is_capital))).wrapping_mul(0x0100_0193) | 1 << 31
}

/// The known words, by their keys.
pub(super) fn dictionary() -> rustc_hash::FxHashMap<u32, Role> {
    let mut dictionary = rustc_hash::FxHashMap::default();
    for (role, words) in WORDS {
        for (word, place) in words.split(' ').zip(0..) {
            let role = if let Role::Numeral(first) = role { Role::Numeral(first + place) } else { role };
            dictionary.insert(key_of(word), role);
        }
    }
    dictionary
}
