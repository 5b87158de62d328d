//! Writes solutions out. Transfers of a small tower repeat exactly, so each is rendered once.

use std::io::{self, Write};

use crate::{Format, Piece, Rules, Stream, Transfer};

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
