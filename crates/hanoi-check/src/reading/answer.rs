//! Finds a reply's marked answer, which wins over any outline or draft around it.

use std::ops::Range;

/// The last `<answer>` block, or the last `moves = [...]` or `"moves": [...]`; and whether it is the latter.
pub(super) fn marked(text: &[u8]) -> Option<(Range<usize>, bool)> {
    let last = |text: &[u8], tag: &[u8]| {
        text.windows(tag.len()).rposition(|found| found[0] == b'<' && found.eq_ignore_ascii_case(tag))
    };
    let end = last(text, b"</answer>").unwrap_or(text.len());
    let block = last(&text[..end], b"<answer>").map(|at| at + b"<answer>".len()..end);
    let within = block.clone().unwrap_or(0..text.len());
    let literal = within
        .clone()
        .rev()
        .filter(|&at| matches!(text[at], b'=' | b':'))
        .find_map(|at| list_literal(&text[..within.end], at));
    literal.map(|range| (range, true)).or(block.map(|range| (range, false)))
}

/// The brackets after the name `moves` whose sign is at `at`, unless they only show the format.
fn list_literal(text: &[u8], at: usize) -> Option<Range<usize>> {
    let (before, after) = (text[..at].trim_ascii_end(), text[at + 1..].trim_ascii_start());
    let name: &[u8] = if text[at] == b'=' { b"moves" } else { b"\"moves\"" };
    let is_named =
        before.len().checked_sub(name.len()).is_some_and(|at| before[at..].eq_ignore_ascii_case(name));
    (is_named && after.starts_with(b"[")).then_some(())?;
    let mut depth = 0;
    let closes = |&byte: &u8| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    };
    let (begin, length) =
        (text.len() - after.len(), after.iter().position(closes).map_or(after.len(), |at| at + 1));
    let has_moves =
        after[..length].iter().any(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'D' | b'"' | b'\'' | b'>'));
    let is_elided = after[..length.saturating_sub(1)].trim_ascii_end().ends_with(b"...");
    (has_moves && !is_elided).then_some(begin..begin + length)
}
