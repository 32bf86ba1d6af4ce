//! Reads a grid whose blanks are spaces, by the columns in which its digits stand.

use super::cells::Row;
use super::words::is_mark;
use crate::Shape;

/// A set of a line's columns, one bit each.
type Columns = u128;

fn columns(text: &str, wanted: fn(u8) -> bool) -> Columns {
    text.bytes().rev().fold(0, |set, byte| set << 1 | Columns::from(wanted(byte)))
}

/// Adds the columns that are empty in one box, and used in another of the same width.
fn in_every_box(used: Columns, bars: Columns) -> Columns {
    let inner_bars = bars & !(1 << bars.checked_ilog2().unwrap_or(0));
    let pitch = (bars >> bars.trailing_zeros().min(127) >> 1).trailing_zeros().min(126) + 1;
    let starts = || (0..Columns::BITS).filter(|at| inner_bars >> at & 1 == 1);
    let in_box = starts().fold(0, |set, at| set | used >> at) & ((1 << pitch) - 1);
    starts().fold(used, |set, at| set | in_box << at)
}

/// The rows of these lines, if they are one such grid.
pub fn rows<'a>(lines: &[(usize, &'a str)]) -> Option<Vec<Row<'a>>> {
    let size = u32::from(Shape::of_size(lines.len())?.size);
    let is_bar = |byte| matches!(byte, b'|' | b'!' | b':');
    let bars = columns(lines[0].1, is_bar);
    let (mut used, mut longest, mut shortest, mut is_padded) = (0, 0, usize::MAX, false);
    for &(_, text) in lines {
        let is_plain = |byte: u8| {
            byte == b' ' || is_bar(byte) || byte.is_ascii_alphanumeric() && byte != b'0' && !is_mark(byte)
        };
        if text.len() > 127 || !text.bytes().all(is_plain) || columns(text, is_bar) != bars {
            return None;
        }
        used |= columns(text, |byte| byte.is_ascii_alphanumeric());
        (longest, shortest) = (longest.max(text.len()), shortest.min(text.len()));
        is_padded |= text.ends_with(' ');
    }
    if used.count_ones() < size {
        used = if bars == 0 { (1 << longest) - 1 } else { in_every_box(used, bars) };
    }
    let mut rows = Vec::new();
    for &(line, text) in lines {
        let mut row = Row { line, ..Row::default() };
        for at in (0..Columns::BITS as usize).filter(|at| used >> at & 1 == 1) {
            row.push(text.get(at..=at).unwrap_or("").trim_ascii());
        }
        rows.push(row);
    }
    // A short row of a full grid has lost a cell, and rows that all start with a digit may have lost their spaces.
    let has_inner_blank =
        |row: &&Row| row.cells.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty());
    let is_spaced = rows.iter().filter(has_inner_blank).count() > 1;
    let is_even = bars != 0 || !is_padded || longest == shortest;
    (used.count_ones() == size && is_spaced && is_even).then_some(rows)
}
