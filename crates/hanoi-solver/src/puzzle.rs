use crate::notation::{self, Form, Reading};
use crate::{
    Arrangement, Count, Error, Fault, Move, Peg, Place, Route, RouteLengths, Rules, Variant, limits,
    three_pegs,
};

/// A puzzle as a user stated it, not yet checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleText<'a> {
    /// The start in any notation, as UTF-8. Without it, the start is a tower on A.
    pub start: Option<&'a [u8]>,
    /// The goal in any notation, as UTF-8. Without it, the goal is a tower on the last peg.
    pub goal: Option<&'a [u8]>,
    /// The number of disks, which must agree with the arrangements.
    pub disks: Option<usize>,
    /// 3 or 4. Without it, the arrangements decide.
    pub pegs: Option<usize>,
    /// Which ways are open.
    pub rules: Rules,
}

impl PuzzleText<'_> {
    /// Reads and checks the puzzle.
    pub fn parse(&self) -> Result<Puzzle, Error> {
        let read = |typed: Option<&[u8]>, place| {
            typed.map(|typed| notation::read(typed, self.pegs).map_err(|error| error.at(place))).transpose()
        };
        let (start, goal) = (read(self.start, Place::Start)?, read(self.goal, Place::Goal)?);
        let given = [(start.as_ref(), Place::Start), (goal.as_ref(), Place::Goal)];

        let four_pegs = given.iter().any(|(reading, _)| reading.is_some_and(Reading::implies_four_pegs));
        let pegs = self.pegs.unwrap_or(3 + usize::from(four_pegs));
        let variant = Variant::new(pegs, self.rules)?;
        let both_in_numbers =
            given.iter().all(|(reading, _)| reading.is_some_and(|it| it.form == Form::Numbers));
        for (reading, place) in given {
            reading
                .map_or(Ok(()), |reading| reading.confirm(pegs, both_in_numbers))
                .map_err(|error| error.at(place))?;
        }

        let disks = match (self.disks, start.as_ref().or(goal.as_ref()).map(|it| it.arrangement.disks())) {
            (Some(stated), Some(found)) if stated != found => {
                return Err(Fault::DisksDisagree { stated, found }.into());
            }
            (Some(disks), _) | (_, Some(disks)) => disks,
            (None, None) => return Err(Fault::NoPuzzle.into()),
        };
        check_size(disks, variant)?;
        let or_tower = |reading: Option<Reading>, peg| {
            reading.map_or_else(|| Arrangement::tower(disks, peg), |it| it.arrangement)
        };
        Puzzle::new(or_tower(start, Peg::A), or_tower(goal, variant.last_peg()), variant)
    }
}

#[inline]
fn check_size(disks: usize, variant: Variant) -> Result<(), Error> {
    let limit = if variant.rules() == Rules::Classic { limits::DISKS } else { limits::RESTRICTED_DISKS };
    match disks {
        0 => Err(Fault::NoDisks.into()),
        _ if disks > limit => Err(Fault::TooManyDisks { limit }.into()),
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
            return Err(Fault::UnequalDisks { start: start.disks(), goal: goal.disks() }.into());
        }
        check_size(start.disks(), variant)?;
        if !variant.has_four_pegs() && (start.uses_peg_d() || goal.uses_peg_d()) {
            return Err(Fault::NoSuchPeg { found: "D".into(), first: 'A', last: 'C' }.into());
        }
        Ok(Self { start, goal, variant })
    }

    /// Reads a puzzle under the classic rules. [`PuzzleText`] has every option.
    pub fn parse(start: &str, goal: &str) -> Result<Self, Error> {
        PuzzleText { start: Some(start.as_bytes()), goal: Some(goal.as_bytes()), ..PuzzleText::default() }
            .parse()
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

    /// The fewest moves. Fails only past the limits for four pegs.
    pub fn distance(&self) -> Result<Count, Error> {
        self.distance_by(Route::Shortest)
    }

    /// The fewest moves without a big integer, for a classic puzzle with at most 64 disks to move.
    #[inline]
    pub fn small_distance(&self) -> Option<u64> {
        let step = Move::between(&self.start, &self.goal).filter(|_| self.variant == Variant::CLASSIC)?;
        three_pegs::lengths_in_one_word(&self.start, &self.goal, step)?.into_shortest().try_into().ok()
    }

    /// The fewest moves with the largest disk taking the given route.
    pub fn distance_by(&self, route: Route) -> Result<Count, Error> {
        Ok(match (self.route_lengths(), route) {
            (Some(lengths), Route::Shortest) => lengths.into_shortest(),
            (Some(lengths), Route::Once) => lengths.once,
            (Some(lengths), Route::Twice) => lengths.twice,
            (None, _) => self.solve_by(route)?.length().clone(),
        })
    }

    /// The length of each route of the largest disk, where it has a choice: on three pegs, under
    /// the classic rules, in a puzzle that is not yet solved.
    pub fn route_lengths(&self) -> Option<RouteLengths> {
        (self.variant == Variant::CLASSIC)
            .then(|| three_pegs::route_lengths(&self.start, &self.goal))
            .flatten()
    }
}
