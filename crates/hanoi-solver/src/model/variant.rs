use serde::Serialize;

use crate::{Error, ErrorKind, Named, Peg};

/// Between which pegs a disk may move: any two (`classic`), only A→B, B→C and C→A (`cyclic`), or
/// never between A and C (`adjacent`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Between any two.
    #[default]
    Classic,
    /// Only A to B, B to C and C to A.
    Cyclic,
    /// Never between A and C.
    Adjacent,
}

impl Named for Rules {
    const OPTION: &'static str = "rules";
    const NAMES: &'static [(&'static str, Self)] =
        &[("classic", Self::Classic), ("cyclic", Self::Cyclic), ("adjacent", Self::Adjacent)];
}

impl Rules {
    /// Whether the way from one peg to a different one is open.
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic => true,
            Self::Cyclic => to.index() == (from.index() + 1) % 3,
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
        }
    }

    /// Where a disk lands first on its shortest way between two different pegs.
    pub fn first_landing(self, from: Peg, to: Peg) -> Peg {
        if self.allows(from, to) { to } else { from.third(to) }
    }
}

/// A number of pegs, with rules that suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    four_pegs: bool,
    rules: Rules,
}

impl Variant {
    /// Three pegs under the classic rules.
    pub const CLASSIC: Self = Self { four_pegs: false, rules: Rules::Classic };

    /// Checks that the solver knows this combination.
    pub fn new(pegs: usize, rules: Rules) -> Result<Self, Error> {
        match (pegs, rules) {
            (3, _) | (4, Rules::Classic) => Ok(Self { four_pegs: pegs == 4, rules }),
            (4, _) => Err(ErrorKind::RulesNeedThreePegs { rules }.into()),
            _ => Err(ErrorKind::PegCount { found: pegs }.into()),
        }
    }

    /// The pegs in use, from left to right.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..3 + usize::from(self.four_pegs)]
    }

    /// The rightmost peg, where a plain tower ends.
    pub fn last_peg(self) -> Peg {
        if self.four_pegs { Peg::D } else { Peg::C }
    }

    /// Whether peg D is in use.
    pub fn has_four_pegs(self) -> bool {
        self.four_pegs
    }

    /// The rules in force.
    pub fn rules(self) -> Rules {
        self.rules
    }
}
