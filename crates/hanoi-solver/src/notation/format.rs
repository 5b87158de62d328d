use serde::Serialize;

use crate::text::write_number;
use crate::{Move, Named};

/// How a list of moves is written: as `words` (`1 from A to C`), `arrows` (`A->C`), `numbers`
/// (`1 3`) or `json` (`[[1,0,2]]`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// `1 from A to C`
    #[default]
    Words,
    /// `A->C`
    Arrows,
    /// `1 3`
    Numbers,
    /// `[[1,0,2],[2,0,1]]`
    Json,
    /// `move 1 from A to C`, as Luogu wants it.
    #[serde(skip)]
    Commands,
    /// One byte a move: `from * 4 + to`.
    #[serde(skip)]
    Packed,
    /// Four bytes a move, least significant first: [`Move::packed`].
    #[serde(skip)]
    PackedWithDisk,
}

impl Named for Format {
    const OPTION: &'static str = "format";
    const NAMES: &'static [(&'static str, Self)] =
        &[("words", Self::Words), ("arrows", Self::Arrows), ("numbers", Self::Numbers), ("json", Self::Json)];
}

impl Format {
    /// The fewest bytes that a move takes. Nearly all moves take just that.
    pub fn bytes_per_move(self) -> usize {
        match self {
            Self::Words => 14,
            Self::Arrows => 5,
            Self::Numbers | Self::PackedWithDisk => 4,
            Self::Json => 8,
            Self::Commands => 19,
            Self::Packed => 1,
        }
    }

    /// Appends one move. In JSON it comes with the comma before it.
    pub fn render(self, step @ Move { disk, from, to }: Move, out: &mut Vec<u8>) {
        let (source, target) = (from.index() as u8, to.index() as u8);
        match self {
            Self::Words | Self::Commands => {
                if self == Self::Commands {
                    out.extend_from_slice(b"move ");
                }
                write_number(disk.into(), out);
                out.extend_from_slice(b" from ");
                out.extend_from_slice(&[from.letter(), b' ', b't', b'o', b' ', to.letter(), b'\n']);
            }
            Self::Arrows => out.extend_from_slice(&[from.letter(), b'-', b'>', to.letter(), b'\n']),
            Self::Numbers => out.extend_from_slice(&[b'1' + source, b' ', b'1' + target, b'\n']),
            Self::Json => {
                out.extend_from_slice(b",[");
                write_number(disk.into(), out);
                out.extend_from_slice(&[b',', b'0' + source, b',', b'0' + target, b']']);
            }
            Self::Packed => out.push(source * 4 + target),
            Self::PackedWithDisk => out.extend_from_slice(&step.packed().to_le_bytes()),
        }
    }
}
