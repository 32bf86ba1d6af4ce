//! What each strategy deduces, and where it guesses. A slot is a cell, and option k is the digit k + 1.

use super::geometry::MAX_CELLS;
use super::{Grid, Sudoku};
use crate::Named;
use crate::search::{Finding, Move, Problem};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Tries every digit in the first empty cell, and rejects those that clash.
    Plain,
    /// Fills cells that have one candidate, then guesses in the first empty cell.
    #[default]
    Reduce,
    /// As `Reduce`, but guesses in the cell with the fewest candidates.
    Fewest,
    /// As `Fewest`, and also places a digit that has one place left in a unit.
    Hidden,
}

impl Named for Strategy {
    const OPTION: &str = "strategy";
    const NAMES: &[(&str, Self)] = &[
        ("plain", Self::Plain),
        ("reduce", Self::Reduce),
        ("fewest", Self::Fewest),
        ("hidden", Self::Hidden),
    ];
}

/// What ran down to one (a deduction) or to none (a dead end).
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    CandidatesOf { cell: u8 },
    PlacesFor { digit: u8, unit: u8 },
}

fn lowest(cell: u8, digits: u16) -> Move {
    Move { slot: cell.into(), option: digits.trailing_zeros() as u8 }
}

impl Sudoku {
    /// The first digit with no place in a unit or, failing that, the first with one place.
    fn scan_units(&self, grid: &Grid) -> Option<Finding<Cause>> {
        let geometry = self.geometry();
        let mut candidates = [0; MAX_CELLS];
        grid.open_cells().for_each(|cell| candidates[usize::from(cell)] = grid.candidates(geometry, cell));
        let cause = |digits: u16, unit| Cause::PlacesFor { digit: digits.trailing_zeros() as u8 + 1, unit };
        let mut single = None;
        for unit in geometry.units() {
            let (mut once, mut twice) = (0, 0);
            for &cell in geometry.cells_of(unit) {
                twice |= once & candidates[usize::from(cell)];
                once |= candidates[usize::from(cell)];
            }
            let homeless = grid.missing(geometry, unit) & !once;
            if homeless != 0 {
                return Some(Finding::DeadEnd(cause(homeless, unit)));
            }
            if single.is_none() && once != twice {
                single = Some((unit, 1 << (once & !twice).trailing_zeros()));
            }
        }
        let (unit, digit) = single?;
        let &cell =
            geometry.cells_of(unit).iter().find(|&&cell| candidates[usize::from(cell)] & digit != 0)?;
        Some(Finding::Forced(lowest(cell, digit), cause(digit, unit)))
    }
}

impl Problem for Sudoku {
    type State = Grid;
    type Cause = Cause;

    fn root(&self) -> Grid {
        Grid::new(&self.clues)
    }

    fn inspect(&self, grid: &Grid) -> Finding<Cause> {
        let geometry = self.geometry();
        let Some(first) = grid.open_cells().next() else { return Finding::Solved };
        if self.strategy == Strategy::Plain {
            return Finding::Branch { slot: first.into(), options: geometry.all_digits().into() };
        }
        let (mut tightest, mut fewest) = (first, u32::MAX);
        for cell in grid.open_cells() {
            match grid.candidates(geometry, cell).count_ones() {
                0 => return Finding::DeadEnd(Cause::CandidatesOf { cell }),
                count if count < fewest => (tightest, fewest) = (cell, count),
                _ => {}
            }
        }
        // Any dead end comes before any deduction; among deductions, cells come before units.
        match (self.strategy == Strategy::Hidden).then(|| self.scan_units(grid)).flatten() {
            Some(dead_end @ Finding::DeadEnd(_)) => dead_end,
            _ if fewest == 1 => Finding::Forced(
                lowest(tightest, grid.candidates(geometry, tightest)),
                Cause::CandidatesOf { cell: tightest },
            ),
            Some(only_place) => only_place,
            None => {
                let cell = if self.strategy == Strategy::Reduce { first } else { tightest };
                Finding::Branch { slot: cell.into(), options: grid.candidates(geometry, cell).into() }
            }
        }
    }

    #[inline]
    fn rejects(&self, grid: &Grid, tried: Move) -> bool {
        grid.candidates(self.geometry(), tried.slot as u8) >> tried.option & 1 == 0
    }

    #[inline]
    fn apply(&self, grid: &mut Grid, made: Move) {
        grid.place(self.geometry(), made.slot as u8, made.option + 1);
    }

    fn all_rejected(&self, cell: u16) -> Cause {
        Cause::CandidatesOf { cell: cell as u8 }
    }
}
