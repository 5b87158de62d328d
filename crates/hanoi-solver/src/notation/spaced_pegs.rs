//! The fast way to read an arrangement in numbers, for input that holds millions of them.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16};

use crate::Arrangement;
use crate::model::{Planes, low_bits};

/// The pegs of up to 64 disks, read from digits 1 to 3 with single spaces between them.
#[derive(Clone, Copy, Debug)]
pub struct SpacedPegs {
    word: Planes,
    disks: usize,
}

impl SpacedPegs {
    /// The most disks that are read at once.
    pub const MOST_DISKS: usize = 64;
    /// The text of that many pegs, each with its space.
    pub const BYTES: usize = 2 * Self::MOST_DISKS;

    /// Reads 16 pegs a step, unless the text is in any other form. What follows the last is ignored.
    #[inline]
    pub fn read(text: &[u8; Self::BYTES], disks: usize) -> Option<Self> {
        assert!((1..=Self::MOST_DISKS).contains(&disks));
        let (mut word, mut pegs_valid, mut spaces_valid) = (Planes::default(), 0, 0);
        for (step, pairs) in text.as_chunks::<32>().0.iter().enumerate() {
            let [first, second]: [i16x8; 2] = cast(*pairs);
            let byte = |shift: i32| {
                u8x16::narrow_i16x8(
                    (first >> shift) & i16x8::splat(0xff),
                    (second >> shift) & i16x8::splat(0xff),
                )
            };
            let indices = byte(0) - u8x16::splat(b'1');
            pegs_valid |=
                u64::from(indices.min(u8x16::splat(2)).simd_eq(indices).to_bitmask()) << (16 * step);
            spaces_valid |= u64::from(byte(8).simd_eq(u8x16::splat(b' ')).to_bitmask()) << (16 * step);
            word.insert_lanes(indices, 16 * step);
        }
        let is_valid = !pegs_valid & low_bits(disks) == 0 && !spaces_valid & low_bits(disks - 1) == 0;
        is_valid.then_some(Self { word, disks })
    }

    /// Adds these as larger disks, to an arrangement with a multiple of [`Self::MOST_DISKS`].
    #[inline]
    pub fn append_to(self, arrangement: &mut Arrangement) {
        arrangement.push_word(self.word, self.disks);
    }
}
