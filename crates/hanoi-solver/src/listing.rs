//! Writes solutions out. Transfers of a small tower repeat exactly, so each is rendered once.

use std::io::{self, Write};

use crate::count::write_number;
use crate::four_pegs::frame_stewart;
use crate::three_pegs::small_transfer_length;
use crate::{Move, Named, Piece, Rules, Stream, Transfer};

/// How a list of moves is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    Commands,
    /// One byte a move: `from * 4 + to`.
    Packed,
    /// Four bytes a move, least significant first: [`Move::packed`].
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

impl Stream {
    /// Writes the moves, in blocks of up to 256 KB.
    pub fn write(mut self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let mut renderer = Renderer { format, rules: self.rules, blocks: Vec::new(), cached_bytes: 0 };
        let mut pending = Vec::new();
        if format == Format::Json {
            self.next().into_iter().for_each(|first| format.render(first, &mut pending));
            match pending.first_mut() {
                Some(comma) => *comma = b'[',
                None => pending.push(b'['),
            }
        }
        let (rules, block_moves) = (self.rules, BLOCK_BYTES / format.bytes_per_move());
        while let Some(piece) = self.next_piece(&mut |transfer| transfer.rough_length(rules) <= block_moves) {
            match piece {
                Piece::Move(step) => format.render(step, &mut pending),
                Piece::Transfer(transfer) => match renderer.block(transfer) {
                    block if block.len() < BLOCK_BYTES / 16 => pending.extend_from_slice(block),
                    block => write_both(&mut pending, block, out)?,
                },
            }
            if pending.len() >= BLOCK_BYTES / 2 {
                write_both(&mut pending, &[], out)?;
            }
        }
        write_both(&mut pending, if format == Format::Json { b"]\n" } else { b"" }, out)
    }
}

/// Large enough that system calls cost little, and small enough to stay in the processor's cache.
const BLOCK_BYTES: usize = 256 << 10;

/// Four pegs keep meeting new transfers, so the cache starts afresh at this size.
const CACHE_BYTES: usize = 8 << 20;

/// Writes `pending` and then `block`, with one system call where possible, and empties `pending`.
fn write_both(pending: &mut Vec<u8>, block: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let written = match out.write_vectored(&[io::IoSlice::new(pending), io::IoSlice::new(block)]) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => 0,
        result => result?,
    };
    out.write_all(pending.get(written..).unwrap_or_default())?;
    out.write_all(&block[written.saturating_sub(pending.len())..])?;
    pending.clear();
    Ok(())
}

struct Renderer {
    format: Format,
    rules: Rules,
    /// Few enough that a search through them costs nothing beside copying one.
    blocks: Vec<(Transfer, Vec<u8>)>,
    cached_bytes: usize,
}

impl Renderer {
    /// The text of a transfer, pasted together from those of smaller ones.
    fn block(&mut self, transfer: Transfer) -> &[u8] {
        let known = self.blocks.iter().rposition(|(known, _)| *known == transfer);
        if known.is_none() {
            let mut parts = Vec::new();
            let mut block =
                Vec::with_capacity(transfer.rough_length(self.rules) * self.format.bytes_per_move());
            transfer.push_parts(self.rules, &mut parts);
            for &part in parts.iter().rev() {
                match part {
                    Piece::Move(step) => self.format.render(step, &mut block),
                    Piece::Transfer(smaller) => block.extend_from_slice(self.block(smaller)),
                }
            }
            self.cached_bytes += block.len();
            if self.cached_bytes > CACHE_BYTES {
                self.blocks.clear();
                self.cached_bytes = block.len();
            }
            self.blocks.push((transfer, block));
        }
        &self.blocks[known.unwrap_or(self.blocks.len() - 1)].1
    }
}

impl Transfer {
    /// The number of moves, or `usize::MAX` where there are millions.
    fn rough_length(self, rules: Rules) -> usize {
        let exact = match self.height {
            ..=256 if self.four_pegs => frame_stewart::length(self),
            ..=20 if !self.four_pegs => return small_transfer_length(self, rules),
            _ => return usize::MAX,
        };
        exact.try_into().unwrap_or(usize::MAX)
    }
}
