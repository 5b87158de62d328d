//! The sizes past which input is refused.

use crate::Variant;

/// Disks under the classic rules.
pub const DISKS: usize = 1_000_000;

/// Disks under the cyclic or the adjacent rules.
pub const RESTRICTED_DISKS: usize = 10_000;

/// Disks of a tower that moves as a whole on four pegs.
pub const FOUR_PEG_TOWER: usize = 10_000;

/// Disks in a four-peg search, not counting the largest ones that are already in place.
pub const FOUR_PEG_SEARCH: usize = 16;

/// Disks on the board, and so of a generated puzzle. On four pegs, a search must take only a few frames.
pub fn board_disks(variant: Variant) -> usize {
    if variant.has_four_pegs() { 12 } else { 64 }
}

/// The minimum of a puzzle that is generated to a length. On four pegs, each try is a search.
pub fn generated_length(variant: Variant) -> u32 {
    if variant.has_four_pegs() { 40 } else { 1_000_000 }
}

/// Bytes of one arrangement: room for [`DISKS`] as stacks in indented JSON.
pub const ARRANGEMENT_TEXT: usize = 16 << 20;

/// Digits of a move number: 2 to the power of [`DISKS`] has this many.
pub const COUNT_DIGITS: usize = 301_030;

/// Bytes of a move list that hold no whole move.
pub const UNBROKEN_TEXT: usize = 16 << 20;
