//! The one grammar for moves.
//!
//! ```text
//! line   = label? move+
//! move   = disk? peg LINK peg disk?  |  peg LINK disk LINK peg  |  disk? peg peg
//! LINK   = an arrow, or “to”
//! ```
//!
//! Only letters and numbers carry meaning. The words around them say which part each one plays.

use crate::words::Token::{self, *};

/// A peg as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PegName {
    Letter(u8),
    Number(u32),
}

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StatedMove {
    pub disk: Option<u32>,
    pub from: PegName,
    pub to: PegName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Label,
    Disk,
    /// A disk that is named after its move: `A->C (disk 1)`.
    LateDisk,
    From,
    To,
    Ignored,
}

/// What separates a value from the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Comma,
    Break,
}

#[derive(Clone, Copy)]
struct Value {
    name: PegName,
    role: Role,
    gap: Gap,
}

impl Value {
    fn number(self) -> Option<u32> {
        match self.name {
            PegName::Number(number) => Some(number),
            PegName::Letter(_) => None,
        }
    }

    fn is_like(self, other: Self) -> bool {
        self.number().is_some() == other.number().is_some()
    }
}

/// The letters and numbers of one line, each with its part.
pub(crate) struct Values(Vec<Value>);

impl Values {
    pub fn new(tokens: &[Token]) -> Self {
        let mut values: Vec<Value> = Vec::new();
        let (mut role, mut gap) = (Role::Plain, Gap::Space);
        let last_value = tokens.iter().rposition(Token::is_value);
        for (at, &token) in tokens.iter().enumerate() {
            let (name, part) = match token {
                Letter(letter) => {
                    (PegName::Letter(letter), if role == Role::Disk { Role::Plain } else { role })
                }
                Number(number) => {
                    let at_a_move =
                        values.last().is_none_or(|last| last.role == Role::To || last.number().is_none());
                    let may_label = at_a_move && last_value != Some(at);
                    let part = number_role(number, role, &tokens[..at], &tokens[at + 1..], may_label);
                    (PegName::Number(number.try_into().unwrap_or(u32::MAX)), part)
                }
                _ => {
                    (role, gap) = match token {
                        From => (Role::From, gap),
                        To | Arrow => (Role::To, gap),
                        Via => (Role::Ignored, gap),
                        Disk if role == Role::Plain => (Role::Disk, gap),
                        Peg | Tower | Unknown if role == Role::Disk => (Role::Plain, gap),
                        Comma => (Role::Plain, gap.max(Gap::Comma)),
                        Close | Stop => (Role::Plain, Gap::Break),
                        Open => (role, Gap::Break),
                        _ => (role, gap),
                    };
                    continue;
                }
            };
            values.push(Value { name, role: part, gap });
            (role, gap) = (Role::Plain, Gap::Space);
        }
        Self(values)
    }

    /// The number that opens the line, if it could be the line's own.
    pub fn leading_number(&self) -> Option<u32> {
        // In `[3, 1, 2]` it is the disk.
        let is_free = |first: &&Value| {
            first.role == Role::Label || (first.role == Role::Plain && first.gap != Gap::Break)
        };
        self.0.first().filter(is_free)?.number()
    }

    /// The moves, unless any value is left over. If `numbered`, the first value is a label.
    pub fn moves(&self, numbered: bool) -> Option<Vec<StatedMove>> {
        let mut values = self.0[usize::from(numbered)..].to_vec();
        values.retain(|value| !matches!(value.role, Role::Label | Role::Ignored));
        let mut moves = Vec::new();
        if values.iter().any(|value| matches!(value.role, Role::From | Role::To)) {
            read_linked(&values, &mut moves)?;
        } else {
            values
                .chunk_by(|_, next| next.gap != Gap::Break)
                .try_for_each(|group| read_bare(group, &mut moves))?;
            // A pair among triples is a triple that was cut off.
            moves.iter().all(|it| it.disk.is_some() == moves[0].disk.is_some()).then_some(())?;
        }
        (!moves.is_empty()).then_some(moves)
    }
}

/// The part that a number plays, from the tokens on either side.
fn number_role(number: u64, announced: Role, before: &[Token], after: &[Token], may_label: bool) -> Role {
    let is_word = |token: &&Token| **token != Filler;
    let mut following = after.iter().filter(is_word);
    match (announced, before.iter().rfind(is_word), following.next(), following.next()) {
        (Role::Disk, _, None | Some(Close), _) => Role::LateDisk,
        (Role::Plain, Some(Step), ..) | (Role::Plain, Some(Ordinal), Some(Total), _) => Role::Label,
        (Role::Plain, Some(Verb), Some(Colon | Stop | Close | Verb), _) if may_label => Role::Label,
        (Role::Plain, Some(Ordinal), Some(Measure | Disk), _) => Role::Disk,
        // “Move 1 disk” counts the disks, and does not say which.
        (Role::Plain, Some(Verb), Some(Disk), Some(From)) | (Role::Plain, _, Some(Measure), Some(Disk))
            if number == 1 && after[0] != Filler =>
        {
            Role::Ignored
        }
        (Role::Plain, Some(Verb), Some(From), _) => Role::Disk,
        (Role::Plain, _, Some(Stop | Close), _) if may_label => Role::Label,
        _ => announced,
    }
}

/// Moves whose second peg is marked by a link.
fn read_linked(values: &[Value], moves: &mut Vec<StatedMove>) -> Option<()> {
    let mut waiting: Vec<Value> = Vec::new();
    for (at, &value) in values.iter().enumerate() {
        let next = values.get(at + 1).filter(|next| next.role == Role::To);
        match (value.role, next, moves.last_mut()) {
            (Role::LateDisk, _, Some(last)) if waiting.is_empty() && last.disk.is_none() => {
                last.disk = value.number()
            }
            // Two links in a row are one move only if the disk stands out: `a->1->c`.
            (Role::To, Some(next), _) if !waiting.last()?.is_like(value) || !value.is_like(*next) => {
                waiting.push(value)
            }
            (Role::To, ..) => {
                let is_source =
                    |it: &Value| it.is_like(value) && !matches!(it.role, Role::Disk | Role::LateDisk);
                let from = waiting.remove(waiting.iter().rposition(is_source)?).name;
                let disk = match waiting[..] {
                    [] => None,
                    [disk] if disk.role != Role::From => Some(disk.number()?),
                    // Before a disk, a bare number at the beginning can only be a label.
                    [label, disk] if moves.is_empty() && label.role == Role::Plain => {
                        label.number().and(disk.number()).map(Some)?
                    }
                    _ => return None,
                };
                moves.push(StatedMove { disk, from, to: value.name });
                waiting.clear();
            }
            _ => waiting.push(value),
        }
    }
    waiting.is_empty().then_some(())
}

/// Moves without links, between two brackets or stops.
fn read_bare(group: &[Value], moves: &mut Vec<StatedMove>) -> Option<()> {
    let width = match group {
        [first, second, ..] if !first.is_like(*second) => 3,
        [first, ..] if first.number().is_none() => 2,
        [_, _, _] => 3,
        // In `1 1 3, 2 1 2` the separators show where a move ends. Otherwise numbers come in pairs.
        [_, second, ..] => {
            let within = |value: &Value| value.gap == second.gap;
            match group[1..].iter().position(|value| !within(value)) {
                None => 2,
                Some(last @ (1 | 2)) if group.chunks(last + 1).all(|it| it[1..].iter().all(within)) => {
                    last + 1
                }
                Some(_) => return None,
            }
        }
        _ => return None,
    };
    for written in group.chunks(width) {
        let (disk, from, to) = match *written {
            [from, to] if width == 2 => (None, from, to),
            [disk, from, to] => (Some(disk.number()?), from, to),
            _ => return None,
        };
        let are_pegs = from.is_like(to) && from.role == Role::Plain && to.role == Role::Plain;
        moves.push(are_pegs.then_some(StatedMove { disk, from: from.name, to: to.name })?);
    }
    Some(())
}
