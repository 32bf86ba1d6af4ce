//! What a puzzle needs, and the next thing that a person could do in it.

use super::logic::{Marks, first_pattern};
use super::{Clues, Geometry, Grid, Reason, Recipe, SudokuRules, SudokuStrategy};
use crate::bits::members;
use crate::engine::{Event, Rules, Stepper, Struck, Timeline};
use crate::{Error, Named};

/// The first strategy that solves a puzzle with no guess. Each does all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    Reduce,
    Hidden,
    Logic,
    /// None does. A puzzle with no solution, or several, has this grade too.
    Guess,
}

impl Named for Grade {
    const OPTION: &str = "needs";
    const NAMES: &[(&str, Self)] =
        &[("reduce", Self::Reduce), ("hidden", Self::Hidden), ("logic", Self::Logic), ("guess", Self::Guess)];
}

/// The grade of clues that do not clash, or `Guess` if it is above `at_most`. Below `Guess`, the puzzle has exactly one
/// solution.
///
/// This takes no steps. It fills singles as it meets them, because their order does not change how far they lead.
///
/// ```
/// use backstep::sudoku::{Grade, grade, read_one};
///
/// assert_eq!(grade(&read_one("1.....2..3.....4")?, Grade::Logic), Grade::Reduce);
/// assert_eq!(grade(&read_one("................")?, Grade::Logic), Grade::Guess);
/// # Ok::<(), backstep::Error>(())
/// ```
pub fn grade(clues: &Clues, at_most: Grade) -> Grade {
    let geometry = clues.geometry();
    let (mut grid, mut struck) = (Grid::new(geometry, clues.digits()), Struck::default());
    let mut needed = Grade::Reduce;
    while grid.open_cells().next().is_some() {
        if fill_only_candidates(geometry, &mut grid, &struck) {
            continue;
        }
        if at_most >= Grade::Hidden && fill_only_places(geometry, &mut grid, &struck) {
            needed = needed.max(Grade::Hidden);
        } else if at_most >= Grade::Logic && eliminate(geometry, &grid, &mut struck) {
            needed = Grade::Logic;
        } else {
            return Grade::Guess;
        }
    }
    needed
}

#[inline(always)]
fn left(geometry: &Geometry, grid: &Grid, struck: &Struck, cell: u8) -> u16 {
    if grid.is_open(cell) { grid.left(geometry, struck, cell) } else { 0 }
}

pub(super) fn fill_only_candidates(geometry: &Geometry, grid: &mut Grid, struck: &Struck) -> bool {
    let mut has_filled = false;
    for cell in geometry.cells() {
        let digits = left(geometry, grid, struck, cell);
        if digits.is_power_of_two() {
            grid.place(geometry, cell, digits.trailing_zeros() as u8 + 1);
            has_filled = true;
        }
    }
    has_filled
}

pub(super) fn fill_only_places(geometry: &Geometry, grid: &mut Grid, struck: &Struck) -> bool {
    let mut has_filled = false;
    for unit in geometry.units() {
        let (mut once, mut twice) = (0, 0);
        for &cell in geometry.cells_of(unit) {
            let digits = left(geometry, grid, struck, cell);
            twice |= once & digits;
            once |= digits;
        }
        if once == twice {
            continue;
        }
        for &cell in geometry.cells_of(unit) {
            if let Some(option) = members((left(geometry, grid, struck, cell) & !twice).into()).next() {
                grid.place(geometry, cell, option + 1);
                has_filled = true;
            }
        }
    }
    has_filled
}

fn eliminate(geometry: &Geometry, grid: &Grid, struck: &mut Struck) -> bool {
    let marks = Marks::new(geometry, grid, struck);
    first_pattern(&marks).map(|(_, found)| found.strike(&marks, struck)).is_some()
}

/// The steps of `logic` up to and with its next deduction; none if it has to guess first, or finds the grid full or
/// at a dead end. Fails if two clues clash.
///
/// ```
/// use backstep::engine::Event;
/// use backstep::sudoku::{hint, read_one};
///
/// assert!(matches!(hint(read_one("1.....2..3.....4")?)?[..], [Event::Deduce { .. }]));
/// assert_eq!(hint(read_one("................")?)?, []);
/// # Ok::<(), backstep::Error>(())
/// ```
pub fn hint(clues: Clues) -> Result<Vec<Event<Reason, String>>, Error> {
    let logic = SudokuStrategy::new(SudokuRules::new(clues).without_conflict()?, Recipe::from_name("logic")?);
    let mut steps = Vec::new();
    for event in Timeline::new(Stepper::new(logic, 1)) {
        match event {
            Event::Eliminate { .. } => steps.push(event),
            Event::Deduce { .. } => {
                steps.push(event);
                return Ok(steps);
            }
            _ => break,
        }
    }
    Ok(Vec::new())
}
