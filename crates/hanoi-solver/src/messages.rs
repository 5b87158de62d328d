//! The sentence for each fault, in both languages side by side so that neither falls behind.

use std::fmt::{Display, Write};

use crate::{Error, Fault, Illegal, Named, Place, Rules, limits};

/// A language in which messages are worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Picks one of two templates and puts `values[i]` in the place of each `{i}`.
    #[inline(never)]
    pub(crate) fn say(self, english: &str, chinese: &str, values: &[&dyn Display]) -> String {
        let mut template = if self == Self::English { english } else { chinese }.chars();
        let mut sentence = String::new();
        while let Some(character) = template.next() {
            if character == '{' {
                let index = template.next().map_or(0, |digit| digit as usize - usize::from(b'0'));
                template.next();
                // Writing to a string cannot fail.
                let _ = write!(sentence, "{}", values[index]);
            } else {
                sentence.push(character);
            }
        }
        sentence
    }
}

/// Something that can be put into words for a user.
pub trait Explain {
    /// One or more whole sentences.
    fn explain(&self, language: Language) -> String;
}

impl Explain for Error {
    #[cold]
    fn explain(&self, language: Language) -> String {
        let cause = self.fault().explain(language);
        match self.place() {
            None => cause,
            Some(Place::Start) => language.say("Start: {0}", "起始：{0}", &[&cause]),
            Some(Place::Goal) => language.say("Goal: {0}", "目标：{0}", &[&cause]),
            Some(Place::Line(line)) => language.say("Line {0}: {1}", "第 {0} 行：{1}", &[&line, &cause]),
        }
    }
}

impl Explain for Illegal {
    #[cold]
    fn explain(&self, language: Language) -> String {
        let say = |english, chinese, values: &[&dyn Display]| language.say(english, chinese, values);
        match self {
            Self::NoSuchPeg(peg) => say("This puzzle has no peg {0}.", "这道题没有 {0} 柱。", &[peg]),
            Self::EmptyPeg(peg) => say("Peg {0} is empty.", "{0} 柱是空的。", &[peg]),
            Self::SamePeg(peg) => say("The disk is already on peg {0}.", "盘子已经在 {0} 柱上了。", &[peg]),
            Self::ClosedWay { rules: Rules::Cyclic, from, to } => say(
                "The cyclic rules allow only A→B, B→C and C→A, not {0}→{1}.",
                "循环规则只允许 A→B、B→C、C→A，不能 {0}→{1}。",
                &[from, to],
            ),
            Self::ClosedWay { from, to, .. } => say(
                "The adjacent rules forbid {0}→{1}: go through B.",
                "相邻规则不允许 {0}→{1}，必须经过 B。",
                &[from, to],
            ),
            Self::OnSmaller { disk, onto } => say(
                "Disk {0} cannot go on the smaller disk {1}.",
                "{0} 号盘不能放在更小的 {1} 号盘上。",
                &[disk, onto],
            ),
            Self::NotOnTop { stated: 0, .. } => {
                say("There is no disk 0: the smallest is disk 1.", "没有 0 号盘：最小的是 1 号盘。", &[])
            }
            Self::NotOnTop { stated, peg, top } => say(
                "Disk {0} is not on top of peg {1}: disk {2} is.",
                "{1} 柱顶上是 {2} 号盘，不是 {0} 号盘。",
                &[stated, peg, top],
            ),
        }
    }
}

impl Explain for Fault {
    #[cold]
    fn explain(&self, language: Language) -> String {
        let say = |english, chinese, values: &[&dyn Display]| language.say(english, chinese, values);
        match self {
            Self::UnknownName { option, found, choices } => say(
                "Unknown {0} “{1}”. Choose from: {2}.",
                "{0} 不能是“{1}”。可选：{2}。",
                &[option, found, &choices.join(", ")],
            ),
            Self::PegCount(found) => {
                say("There must be 3 or 4 pegs, not {0}.", "柱子数只能是 3 或 4，不能是 {0}。", &[found])
            }
            Self::RulesNeedThreePegs(rules) => {
                say("The {0} rules are for three pegs only.", "{0} 规则只适用于三根柱子。", &[&rules.name()])
            }
            Self::RouteNeedsClassic => say(
                "The largest disk has a choice of routes only on three pegs under the classic rules.",
                "只有在三根柱子的经典规则下，最大的盘子才有不同的路线可选。",
                &[],
            ),
            Self::NotANumber(found) => say(
                "Expected a whole number, 0 or more, but found “{0}”.",
                "这里应为非负整数，却是“{0}”。",
                &[found],
            ),
            Self::NumberTooLong => say(
                "The number is past the limit of {0} digits.",
                "数字超过了 {0} 位的上限。",
                &[&limits::COUNT_DIGITS],
            ),
            Self::PastTheEnd { moves } => say(
                "That is past the end: the solution's length is {0}.",
                "超出了范围：解法共 {0} 步。",
                &[moves],
            ),

            Self::NoPuzzle => {
                say("Give a start, a goal or a number of disks.", "请给出起始、目标或盘子数。", &[])
            }
            Self::NoDisks => say("There must be at least one disk.", "至少要有一个盘子。", &[]),
            Self::Unexpected { found, position } => say(
                "Unexpected “{0}” at character {1}. Write letters (AAB), numbers (1 1 2) or stacks (2 1 | 3 |).",
                "第 {1} 个字符“{0}”无法识别。请写字母（AAB）、数字（1 1 2）或各柱的盘子（2 1 | 3 |）。",
                &[found, position],
            ),
            Self::NoSuchPeg { found, first, last } => say(
                "There is no peg {0}: the pegs are {1} to {2}.",
                "没有 {0} 柱：柱子是 {1} 到 {2}。",
                &[found, first, last],
            ),
            Self::PegOfDisk { disk, found, pegs } => say(
                "Disk {0} is on peg “{1}”, but there are {2} pegs, counted from A or from 1.",
                "{0} 号盘在“{1}”柱上，但只有 {2} 根柱子（从 A 或 1 数起）。",
                &[disk, found, pegs],
            ),
            Self::LoneDigit(digit) => say(
                "“{0}” could mean {0} disks, or one disk on peg {0}. Set disks to {0} for the first, or write the peg's letter for the second.",
                "“{0}”可能指 {0} 个盘子，也可能指 {0} 号柱上的一个盘子。前者请把 disks 设为 {0}，后者请写柱子的字母。",
                &[digit],
            ),
            Self::DescendingRun(run) => say(
                "“{0}” could be one stack of disks, or the peg of each disk. Write “{0} | |” for the stack, or letters for the pegs.",
                "“{0}”可能是一摞盘子，也可能是每个盘子所在的柱号。前者请写“{0} | |”，后者请用字母。",
                &[run],
            ),
            Self::EmptyFourthGroup => say(
                "The last bar could mean an empty fourth peg, or just end the third. Remove it for three pegs, or set pegs to 4.",
                "最后的竖线可能表示空的第四根柱子，也可能只是结尾。三根柱子请删去它，否则请把 pegs 设为 4。",
                &[],
            ),
            Self::StackCount { found, pegs } => say(
                "Expected a stack for each of {0} pegs, as in “2 1 | 3 |”, but found {1}.",
                "{0} 根柱子各需一组盘子（如“2 1 | 3 |”），却有 {1} 组。",
                &[pegs, found],
            ),
            Self::Brackets => say(
                "The brackets do not match, as they do in [[2,1],[3],[]].",
                "括号不匹配，应形如 [[2,1],[3],[]]。",
                &[],
            ),
            Self::RepeatedDisk(disk) => say("Disk {0} appears twice.", "{0} 号盘出现了两次。", &[disk]),
            Self::MissingDisk(disk) => say("Disk {0} is missing.", "缺少 {0} 号盘。", &[disk]),
            Self::DiskOutOfRange { disk, disks } => say(
                "There is no disk {0}: the disks are 1 to {1}.",
                "没有 {0} 号盘：盘子编号是 1 到 {1}。",
                &[disk, disks],
            ),
            Self::LargerOnSmaller { disk, onto, peg } => say(
                "Disk {0} lies on the smaller disk {1} on peg {2}. List each stack bottom first.",
                "{2} 柱上，{0} 号盘压在更小的 {1} 号盘上。请从底部开始列出。",
                &[disk, onto, peg],
            ),
            Self::UnequalDisks { start, goal } => say(
                "The start and the goal must have the same disks, but they have {0} and {1}.",
                "起始和目标的盘子数必须相同，现在分别是 {0} 和 {1}。",
                &[start, goal],
            ),
            Self::DisksDisagree { stated, found } => say(
                "disks is {0}, but the arrangement has {1}.",
                "disks 是 {0}，但摆法中有 {1} 个盘子。",
                &[stated, found],
            ),

            Self::TooManyDisks { limit } => say(
                "Too many disks: the limit for this puzzle is {0}.",
                "盘子太多：这类题目的上限是 {0} 个。",
                &[limit],
            ),
            Self::TooManyForSearch { unsettled } => say(
                "On four pegs, {0} disks would have to be searched. The limit is {1}, not counting the largest that are in place, or {2} from tower to tower.",
                "四根柱子需要搜索 {0} 个盘子。上限是 {1} 个（不计已就位的最大盘子）；整塔移动的上限是 {2} 个。",
                &[unsettled, &limits::FOUR_PEG_SEARCH, &limits::FOUR_PEG_TOWER],
            ),
            Self::TooManyForBoard { found, limit, pegs } => say(
                "The board's limit is {0} disks on {2} pegs, and this puzzle has {1}.",
                "{2} 根柱子的棋盘最多放 {0} 个盘子，这道题有 {1} 个。",
                &[limit, found, pegs],
            ),
            Self::TooMuchText { megabytes } => say(
                "That is past the limit of {0} MB at a time. Ask for a part, or use the hanoi command, which streams.",
                "超过了每次 {0} MB 的上限。请分段获取，或使用流式处理的 hanoi 命令。",
                &[megabytes],
            ),

            Self::Binary => say("This is not text. Save it as UTF-8.", "这不是文本。请保存为 UTF-8。", &[]),
            Self::UnreadableMove(line) => say(
                "“{0}” looks like a move but cannot be read. Write moves such as “1 from A to C” or “A->C”.",
                "“{0}”像是一步移动，但无法读懂。请写成“1 from A to C”或“A->C”。",
                &[line],
            ),
            Self::MoveOrRemark(line) => say(
                "“{0}” could be a move, or a remark about one. Delete it, or write it as the other moves are.",
                "“{0}”可能是一步移动，也可能只是说明。请删去它，或改成和其他步骤一样的写法。",
                &[line],
            ),
            Self::MixedPegBases { zero_line, highest } => say(
                "There is both a peg 0 (line {0}) and a peg {1}, so the pegs count neither from 0 nor from 1.",
                "同时出现了 0 号柱（第 {0} 行）和 {1} 号柱，柱号从 0 或从 1 数起都不对。",
                &[zero_line, highest],
            ),
            Self::StrayNumber(line) => say(
                "“{0}” is neither a move nor a count: a count stands before or after all the moves.",
                "“{0}”既不是移动也不是总步数：总步数应写在所有移动之前或之后。",
                &[line],
            ),
            Self::UnbrokenText => say(
                "The line is past the limit of {0} MB. Put the moves on separate lines.",
                "这一行超过了 {0} MB 的上限，请分行书写。",
                &[&(limits::UNBROKEN_TEXT >> 20)],
            ),
            Self::NoInput => say("The input has no number of disks.", "输入中没有盘子数。", &[]),
            Self::CutOff { case } => {
                say("The input ends in the middle of case {0}.", "输入在第 {0} 组数据中途结束。", &[case])
            }
            Self::RowLength { disks } => say(
                "This row does not have one peg for each of the {0} disks.",
                "这一行的柱号个数与盘子数 {0} 不符。",
                &[disks],
            ),
            Self::TrailingInput => {
                say("There is more input than this problem takes.", "输入比题目要求的多。", &[])
            }
        }
    }
}
