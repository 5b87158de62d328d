//! The result of a check, as data and in words.

use std::fmt::Display;

use serde::Serialize;

use crate::count::abridged;
use crate::{Arrangement, Count, Explain, Illegal, Language, Move, Named, text};

/// How a list fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It reaches the goal in the fewest moves.
    Optimal,
    /// It reaches the goal, in more moves or where the minimum is not known.
    Solved,
    /// It is legal and ends elsewhere.
    Unfinished,
    /// It breaks a rule.
    Illegal,
}

/// The number of peg A in a list that numbers its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PegBase {
    Zero = 0,
    One = 1,
}

impl Named for PegBase {
    const OPTION: &'static str = "peg base";
    const NAMES: &'static [(&'static str, Self)] = &[("0", Self::Zero), ("1", Self::One)];
}

/// Something wrong at one move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake<T> {
    /// The move, counted from 1.
    pub number: u64,
    /// Its line, counted from 1.
    pub line: u64,
    /// The move, or the rule that it breaks.
    pub what: T,
}

/// The first move after which the goal is out of reach in the minimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wasted {
    /// Every legal move lies on a shortest path.
    Nothing,
    /// This move.
    At(Mistake<Move>),
    /// Telling would take a search past the limit for four pegs.
    Unknown,
}

/// A line that a message may have to show.
#[derive(Clone, Debug)]
pub(super) struct Quote {
    pub text: String,
    pub line: u64,
}

/// Everything that a check found.
#[derive(Clone, Debug)]
pub struct Report {
    /// How the list fares.
    pub verdict: Verdict,
    /// The moves in the list, including any after an illegal one.
    pub move_count: u64,
    /// The fewest moves, unless the puzzle is past the limits for four pegs.
    pub minimum: Option<Count>,
    /// The move at which the replay stopped.
    pub first_illegal: Option<Mistake<Illegal>>,
    /// The first legal move that was wasted.
    pub first_wasted: Wasted,
    /// The arrangement after the last legal move.
    pub state: Arrangement,
    /// The legal moves, if the options asked for them.
    pub moves: Vec<Move>,
    /// How numbered pegs were read, if there were any.
    pub peg_base: Option<PegBase>,
    /// The lines that were passed over.
    pub prose_lines: u64,
    pub(super) first_prose_lines: Vec<u64>,
    pub(super) wrong_count: Option<(u64, Quote)>,
    /// A line with lettered pegs and one with numbered ones, if there are both.
    pub(super) mixed_pegs: Option<(u64, u64)>,
    pub(super) goal: Arrangement,
    pub(super) numbered: bool,
}

/// A report as the library and `--json` give it. Each writes counts in its own way, as an `N`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<N> {
    verdict: Verdict,
    move_count: N,
    minimum: Option<N>,
    first_illegal: Option<u64>,
    first_illegal_line: Option<u64>,
    first_wasted: Option<NumberOrUnknown>,
    first_wasted_line: Option<u64>,
    wrong_count: Option<N>,
    peg_base: Option<u8>,
    prose_lines: u64,
    state: String,
    message: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum NumberOrUnknown {
    Number(u64),
    Unknown(&'static str),
}

impl Report {
    /// Whether the list reaches the goal.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// The report as plain data.
    pub fn summary<N>(&self, language: Language, count: impl Fn(&Count) -> N) -> Summary<N> {
        let (first_wasted, first_wasted_line) = match self.first_wasted {
            Wasted::Nothing => (None, None),
            Wasted::At(wasted) => (Some(NumberOrUnknown::Number(wasted.number)), Some(wasted.line)),
            Wasted::Unknown => (Some(NumberOrUnknown::Unknown("unknown")), None),
        };
        Summary {
            verdict: self.verdict,
            move_count: count(&self.move_count.into()),
            minimum: self.minimum.as_ref().map(&count),
            first_illegal: self.first_illegal.map(|illegal| illegal.number),
            first_illegal_line: self.first_illegal.map(|illegal| illegal.line),
            first_wasted,
            first_wasted_line,
            wrong_count: self.wrong_count.as_ref().map(|&(stated, _)| count(&stated.into())),
            peg_base: self.peg_base.map(|base| base as u8),
            prose_lines: self.prose_lines,
            state: self.state.letters(),
            message: self.explain(language),
        }
    }
}

impl Explain for Report {
    /// One finding a line, the verdict first.
    #[cold]
    fn explain(&self, language: Language) -> String {
        let mut lines = Vec::new();
        let mut say =
            |english, chinese, values: &[&dyn Display]| lines.push(language.say(english, chinese, values));
        let moves = &self.move_count;
        match (self.verdict, &self.first_illegal) {
            (_, Some(Mistake { number, line, what })) => {
                say(
                    "Illegal at move {0} (line {1}). {2}",
                    "第 {0} 步（第 {1} 行）违规：{2}",
                    &[number, line, &what.explain(language)],
                );
            }
            (Verdict::Optimal, _) => say(
                "Optimal: it reaches the goal in the fewest moves.",
                "最优解：用最少的步数到达了目标。",
                &[],
            ),
            (Verdict::Solved, _) => say("Solved: it reaches the goal.", "已解出：到达了目标。", &[]),
            _ if *moves == 0 => {
                say("Unfinished: no moves were found in the text.", "未完成：文本中没有找到任何移动。", &[])
            }
            _ => {
                let [end, goal] = [&self.state, &self.goal].map(|it| text::excerpt(it.letters().as_bytes()));
                say(
                    "Unfinished: every move is legal, but the list ends at {0}, and the goal is {1}.",
                    "未完成：每一步都合法，但最后停在 {0}，而目标是 {1}。",
                    &[&end, &goal],
                );
            }
        }
        match &self.minimum {
            Some(minimum) => {
                say("Moves: {0}. Minimum: {1}.", "步数：{0}。最少：{1}。", &[moves, &abridged(minimum)])
            }
            None => say(
                "Moves: {0}. The minimum is past the limit of the four-peg search.",
                "步数：{0}。最少步数超出了四柱搜索的上限。",
                &[moves],
            ),
        }
        let first_mistake = match self.first_wasted {
            Wasted::At(wasted) => Some(wasted.number),
            Wasted::Nothing => self.first_illegal.map(|illegal| illegal.number),
            Wasted::Unknown => None,
        };
        if let Some(sound @ 1..) =
            first_mistake.map(|number| number - 1).filter(|&sound| self.minimum == Some(sound.into()))
        {
            say(
                "Up to move {0} it is an optimal solution, but the list goes on.",
                "前 {0} 步已经是最优解，但列表还没有结束。",
                &[&sound],
            );
        }
        match &self.first_wasted {
            Wasted::At(Mistake { number, line, what: Move { disk, from, to } }) => say(
                "The first wasted move is move {0} (line {1}): disk {2} from {3} to {4}.",
                "第一次走弯路是第 {0} 步（第 {1} 行）：{2} 号盘从 {3} 到 {4}。",
                &[number, line, disk, from, to],
            ),
            Wasted::Unknown => say(
                "The first wasted move is unknown at this size.",
                "在这个规模下无法确定哪一步开始走弯路。",
                &[],
            ),
            Wasted::Nothing => {}
        }
        if let Some((_, Quote { text, line })) = &self.wrong_count {
            say(
                "Wrong count: line {0} says “{1}”, but the list has {2}.",
                "总步数有误：第 {0} 行写的是“{1}”，实际有 {2} 步。",
                &[line, text, moves],
            );
        }
        if let Some(base) = self.peg_base {
            say("Pegs were counted from {0}.", "柱号按从 {0} 数起理解。", &[&base.name()]);
        }
        if let Some((letters, numbers)) = &self.mixed_pegs {
            say(
                "Line {0} has lettered pegs and line {1} numbered ones. Both were read as moves.",
                "第 {0} 行的柱子是字母，第 {1} 行是数字，两者都按移动理解。",
                &[letters, numbers],
            );
        }
        if self.numbered {
            say("Leading numbers were read as line numbers.", "行首的数字按行号理解。", &[]);
        }
        if self.prose_lines > 0 {
            let mut named: Vec<String> = self.first_prose_lines.iter().map(u64::to_string).collect();
            named.extend((self.prose_lines > named.len() as u64).then(|| "…".into()));
            say(
                "Lines passed over as prose: {0} (line {1}).",
                "作为说明文字跳过了 {0} 行（第 {1} 行）。",
                &[&self.prose_lines, &named.join(", ")],
            );
        }
        lines.join("\n")
    }
}
