use crate::{Arrangement, Error, ErrorKind, Peg, Rules, Variant, limits};

/// Refuses a number of disks that the variant does not allow.
#[inline]
pub(crate) fn check_size(disks: usize, variant: Variant) -> Result<(), Error> {
    let limit = if variant.rules() == Rules::Classic { limits::DISKS } else { limits::RESTRICTED_DISKS };
    match disks {
        0 => Err(ErrorKind::NoDisks.into()),
        _ if disks > limit => Err(ErrorKind::TooManyDisks { limit }.into()),
        _ => Ok(()),
    }
}

/// A start and a goal that fit each other and their variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Arrangement,
    goal: Arrangement,
    variant: Variant,
}

impl Puzzle {
    /// Checks that the parts fit together.
    #[inline]
    pub fn new(start: Arrangement, goal: Arrangement, variant: Variant) -> Result<Self, Error> {
        if start.disks() != goal.disks() {
            return Err(ErrorKind::UnequalDisks { start: start.disks(), goal: goal.disks() }.into());
        }
        check_size(start.disks(), variant)?;
        if !variant.has_four_pegs() && (start.uses_peg_d() || goal.uses_peg_d()) {
            return Err(ErrorKind::UnknownPeg { found: "D".into(), first: 'A', last: 'C' }.into());
        }
        Ok(Self { start, goal, variant })
    }

    /// The plain tower, from the first peg to the last.
    pub fn tower(disks: usize, variant: Variant) -> Result<Self, Error> {
        check_size(disks, variant)?;
        Self::new(Arrangement::tower(disks, Peg::A), Arrangement::tower(disks, variant.last_peg()), variant)
    }

    /// Where the disks begin.
    pub fn start(&self) -> &Arrangement {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Arrangement {
        &self.goal
    }

    /// The pegs and the rules.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.start.disks()
    }

    /// The largest disk that has to move, or 0. Larger ones never do.
    #[inline]
    pub fn unsettled(&self) -> usize {
        self.start.largest_difference(&self.goal).unwrap_or(0)
    }

    /// What is left of this puzzle from an arrangement of the same disks.
    #[must_use]
    pub fn resumed_from(&self, state: Arrangement) -> Self {
        assert!(state.disks() == self.disks());
        Self { start: state, goal: self.goal.clone(), variant: self.variant }
    }
}
