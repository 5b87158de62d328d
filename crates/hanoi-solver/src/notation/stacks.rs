//! Reads an arrangement that is given as the disks on each peg.

use super::reading::{Form, Reading};
use crate::{Arrangement, Error, ErrorKind, Peg, text};

/// `symbols` are digits, spaces, square brackets and bars.
pub(crate) fn read_stacks(symbols: &[u8], pegs: Option<usize>) -> Result<Reading, Error> {
    let with_bars = symbols.contains(&b'|');
    let groups = if with_bars {
        symbols.split(|&symbol| symbol == b'|').collect()
    } else {
        innermost_brackets(symbols)?
    };
    let wrong_count = || {
        ErrorKind::StackCount { found: groups.len(), pegs: pegs.unwrap_or(groups.len().clamp(3, 4)) }.into()
    };
    if !(3..=4).contains(&groups.len()) {
        return Err(wrong_count());
    }
    let stacks: Vec<Vec<usize>> = groups.iter().map(|group| numbers_in(group)).collect();
    let trailing_bar = with_bars && stacks.get(3).is_some_and(Vec::is_empty);
    match pegs {
        None if trailing_bar => Err(ErrorKind::EmptyFourthGroup.into()),
        Some(3) if stacks.len() == 4 && !trailing_bar => Err(wrong_count()),
        _ => {
            let mut builder = StackBuilder::new(stacks.iter().map(Vec::len).sum());
            for (stack, peg) in stacks.iter().zip(Peg::ALL) {
                stack.iter().try_for_each(|&disk| builder.push(disk, peg))?;
            }
            Ok(Reading { arrangement: builder.finish()?, form: Form::Stacks { four: stacks.len() == 4 } })
        }
    }
}

/// The contents of each pair of brackets that holds no other.
fn innermost_brackets(symbols: &[u8]) -> Result<Vec<&[u8]>, Error> {
    let (mut groups, mut opened, mut previous) = (Vec::new(), false, 0);
    for (at, &symbol) in symbols.iter().chain(b"[").enumerate().filter(|(_, symbol)| b"[]".contains(symbol)) {
        let between = &symbols[previous..at];
        if opened && symbol == b']' {
            groups.push(between);
        } else if between.iter().any(u8::is_ascii_digit) {
            return Err(ErrorKind::Brackets.into());
        }
        (opened, previous) = (symbol == b'[', at + 1);
    }
    Ok(groups)
}

fn numbers_in(group: &[u8]) -> Vec<usize> {
    let value = |digits| text::number(digits).try_into().unwrap_or(usize::MAX);
    group.split(|symbol| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty()).map(value).collect()
}

/// Builds an arrangement from its stacks, each given bottom first.
#[derive(Debug)]
pub struct StackBuilder {
    pegs: Vec<Option<Peg>>,
    tops: [usize; 4],
}

impl StackBuilder {
    /// Begins an arrangement of this many disks.
    pub fn new(disks: usize) -> Self {
        Self { pegs: vec![None; disks], tops: [usize::MAX; 4] }
    }

    /// Puts a disk on top of a peg.
    pub fn push(&mut self, disk: usize, peg: Peg) -> Result<(), Error> {
        let onto = std::mem::replace(&mut self.tops[peg.index()], disk);
        let disks = self.pegs.len();
        match self.pegs.get_mut(disk.wrapping_sub(1)) {
            None if disk == 0 => Err(ErrorKind::DiskOutOfRange { disk, disks }.into()),
            Some(Some(_)) => Err(ErrorKind::RepeatedDisk { disk }.into()),
            _ if disk > onto => Err(ErrorKind::LargerOnSmaller { disk, onto, peg }.into()),
            Some(place) => {
                *place = Some(peg);
                Ok(())
            }
            // A disk past the last one means that another is missing, which `finish` can name.
            None => Ok(()),
        }
    }

    /// The arrangement, unless a disk is missing.
    pub fn finish(self) -> Result<Arrangement, Error> {
        match self.pegs.iter().position(Option::is_none) {
            Some(smaller) => Err(ErrorKind::MissingDisk { disk: smaller + 1 }.into()),
            None => Ok(self.pegs.into_iter().flatten().collect()),
        }
    }
}
