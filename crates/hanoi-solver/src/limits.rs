//! The sizes past which input is refused.

/// Disks under the classic rules.
pub const DISKS: usize = 1_000_000;

/// Disks under the cyclic or the adjacent rules.
pub const RESTRICTED_DISKS: usize = 10_000;

/// Disks of a tower that moves as a whole on four pegs.
pub const FOUR_PEG_TOWER: usize = 10_000;

/// Disks in a four-peg search, not counting the largest ones that are already in place.
pub const FOUR_PEG_SEARCH: usize = 16;

/// Bytes of one arrangement: room for [`DISKS`] as stacks in indented JSON.
pub const ARRANGEMENT_TEXT: usize = 16 << 20;

/// Digits of a move number: 2 to the power of [`DISKS`] has this many.
pub const COUNT_DIGITS: usize = 301_030;

/// Bytes of a move list that hold no whole move.
pub const UNBROKEN_TEXT: usize = 16 << 20;
