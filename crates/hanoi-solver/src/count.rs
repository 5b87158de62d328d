use serde::Serialize;

/// A number of moves. A million disks need a million bits.
pub type Count = num_bigint::BigUint;

/// A count for a sentence: exact up to 128 bits, and past that a bound such as `≥ 2^999`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Abridged {
    /// The count itself.
    Exact(u128),
    /// The digits of a huge count would take long and tell nothing.
    Bound(String),
}

impl From<&Count> for Abridged {
    fn from(count: &Count) -> Self {
        u128::try_from(count).map_or_else(|_| Self::Bound(format!("≥ 2^{}", count.bits() - 1)), Self::Exact)
    }
}
