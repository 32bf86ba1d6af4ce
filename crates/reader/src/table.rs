//! Finds the grids in rows of equal width, among labels, borders and a spreadsheet's empty margins.

use super::alphabet::{self, Cell};
use super::cells::Row;
use crate::Error;
use crate::{Clues, Shape};

/// The likeliest first, since a small grid with margins has the shape of a larger one.
const SIZES: [usize; 5] = [9, 16, 12, 6, 4];

/// What a whole row or column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cells,
    Empty,
    /// One mark all along: a border, or blanks.
    Marks(u8),
    /// Consecutive numbers or letters: labels, or cells that happen to be so.
    Labels,
}

pub fn kind(cells: &[&str]) -> Kind {
    let start = cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let filled = &cells[start..end];
    let counts_by = |step: i32| {
        filled.windows(2).all(|pair| match (Cell::of(pair[0]), Cell::of(pair[1])) {
            (Cell::Number(a), Cell::Number(b)) | (Cell::Letter(a), Cell::Letter(b)) => {
                // Boards that are labelled with letters often leave out the I.
                i32::from(b) - i32::from(a) == step || pair[1].eq_ignore_ascii_case("j") && a == 8
            }
            (Cell::Number(9), Cell::Letter(1)) => true,
            (Cell::Unknown, Cell::Unknown) => pair[1].ends_with(|c: char| c.is_ascii_digit()),
            _ => false,
        })
    };
    match filled.first().map(|cell| Cell::of(cell)) {
        None => Kind::Empty,
        Some(Cell::Mark(mark)) if filled.iter().all(|cell| *cell == filled[0]) => Kind::Marks(mark),
        _ if filled.len() > 3 && filled.len() * 2 > cells.len() && (counts_by(1) || counts_by(-1)) => {
            Kind::Labels
        }
        _ => Kind::Cells,
    }
}

/// Which rows or columns belong to grids of this size, if there is just one way to choose them.
fn choose(kinds: &[Kind], size: usize, box_side: usize) -> Option<Vec<usize>> {
    let (mut start, mut end) = (0, kinds.len());
    if end == size {
        return Some((0..end).collect());
    }
    let margin =
        |kinds: &mut dyn Iterator<Item = &Kind>| kinds.take_while(|&&kind| kind == Kind::Empty).count();
    let (mut before, after) = (margin(&mut kinds.iter()), margin(&mut kinds.iter().rev()));
    if before == end {
        return None;
    }
    // Labels mark the edge of the grid, so no margin lies inside them.
    if kinds[before] == Kind::Labels
        && end - before > size
        && (end - before == size + 1 || (end - before - after) % size != 0)
    {
        (start, before) = (before + 1, 0);
    }
    if (start > 0 || size >= 9) && kinds[end - 1] == Kind::Labels && end - start == size + 1 {
        end -= 1;
    }
    // Borders or gaps after every box or every grid, with or without outer ones.
    for (from, to) in [(0, kinds.len()), (start, end), (start + before, end.saturating_sub(after))] {
        for period in [box_side + 1, size + 1] {
            for phase in [period - 1, 0] {
                let is_border = |at: &usize| (at - from) % period == phase;
                let kept: Vec<usize> = (from..to).filter(|at| !is_border(at)).collect();
                let mut borders = (from..to).filter(is_border).map(|at| kinds[at]);
                let first = borders.next();
                let is_plural = to > from + kept.len() + 1 || kept.len() > size;
                let is_closed = phase == 0 || (to - from.min(to)) % period != 0 || kept.len() > size;
                if kept.len() >= size
                    && kept.len().is_multiple_of(size)
                    && is_plural
                    && is_closed
                    && first != Some(Kind::Cells)
                    && borders.all(|kind| Some(kind) == first)
                {
                    return Some(kept);
                }
            }
        }
    }
    let wanted = (end - start).saturating_sub(before + after).max(1).next_multiple_of(size);
    let excess = (end - start).checked_sub(wanted)?;
    if excess == before + after || after == 0 {
        start += excess.min(before);
    } else if before > 0 && excess > 0 {
        return None;
    }
    (wanted == size || excess == before + after).then(|| (start..start + wanted).collect())
}

/// The columns without those of a mark that is no blank of this grid: bullets, borders, the dots after labels.
fn without_decoration(rows: &[Row], kinds: &[Kind]) -> Vec<usize> {
    let is_used = |wanted: &dyn Fn(Cell) -> bool| {
        let in_row = |row: &Row| {
            row.cells.iter().zip(kinds).any(|(cell, &kind)| kind == Kind::Cells && wanted(Cell::of(cell)))
        };
        rows.iter().any(in_row)
    };
    let has_blanks = is_used(&|cell| matches!(cell, Cell::Mark(_) | Cell::Number(0) | Cell::Empty));
    let is_decoration = |at: usize| match kinds[at] {
        Kind::Marks(b'.')
            if at == 1 && kinds[0] == Kind::Labels && Shape::of_size(kinds.len() - 1).is_none() =>
        {
            true
        }
        Kind::Marks(mark) => has_blanks && !is_used(&|cell| cell == Cell::Mark(mark)),
        _ => false,
    };
    (0..kinds.len()).filter(|&at| Shape::of_size(kinds.len()).is_some() || !is_decoration(at)).collect()
}

/// A grid's first line, and what was read there.
pub type Grid = (usize, Result<Clues, Error>);

/// The grids of a table in reading order, or `None` if it has the shape of none.
pub fn grids(rows: &[Row]) -> Option<Vec<Grid>> {
    let width = rows.first()?.cells.len();
    if width > 80 {
        return None;
    }
    let row_kinds: Vec<Kind> = rows.iter().map(|row| kind(&row.cells)).collect();
    let is_square = rows.len() == width && Shape::of_size(width).is_some();
    for size in SIZES.into_iter().filter(|&size| !is_square || size == width || size == 9) {
        let box_rows = size.isqrt();
        let Some(chosen_rows) = choose(&row_kinds, size, box_rows) else { continue };
        // In a small grid, a first row such as 1234 is common, and the fault is a row too many.
        let dropped = &rows[chosen_rows[0].saturating_sub(1)].cells;
        if size < 9
            && width == size
            && chosen_rows[0] > 0
            && matches!(Cell::of(dropped[0]), Cell::Number(1..))
        {
            continue;
        }
        let column =
            |at: usize| chosen_rows[..size].iter().map(|&row| rows[row].cells[at]).collect::<Vec<_>>();
        let is_empty = |at: usize| chosen_rows.iter().all(|&row| rows[row].cells[at].is_empty());
        let mut kinds: Vec<Kind> = (0..width).map(|at| kind(&column(at))).collect();
        for (at, kind) in kinds.iter_mut().enumerate() {
            if *kind == Kind::Empty && !is_empty(at) {
                *kind = Kind::Cells;
            }
        }
        let plain = without_decoration(rows, &kinds);
        let kinds: Vec<Kind> = plain.iter().map(|&at| kinds[at]).collect();
        let Some(columns) = choose(&kinds, size, size / box_rows) else { continue };
        // Rows as wide as a larger grid are rows of that grid, with some missing.
        if columns.len() > size
            && Shape::of_size(columns.len()).is_some()
            && (chosen_rows.len() > size || size == 4)
        {
            continue;
        }
        let mut grids = Vec::new();
        for band in chosen_rows.chunks(size) {
            for stack in columns.chunks(size) {
                let cell = |at: usize| rows[band[at / size]].cells[plain[stack[at % size]]];
                let cells: Vec<&str> = (0..size * size).map(cell).collect();
                grids.push((rows[band[0]].line, alphabet::clues(&cells, &|at| rows[band[at / size]].line)));
            }
        }
        return Some(grids);
    }
    None
}
