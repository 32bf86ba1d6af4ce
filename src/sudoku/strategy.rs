//! What each strategy deduces, and where it guesses. A slot is a cell, and option k is the digit k + 1.

use super::geometry::MAX_CELLS;
use super::logic::{Marks, first_pattern};
use super::{Grid, Reason, SudokuRules, least};
use crate::Named;
use crate::engine::{Finding, Justify, Move, Options, Pattern, Picture, Refinement, Site, Strategy, Struck};
use backstep_solvers::with_best_instructions;

/// What a call counts before it chooses. What is down to one it deduces, and what is down to none is a dead end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sight {
    /// Nothing: it tries every digit, and rejects those that clash.
    Nothing,
    /// Each cell's candidates.
    Cells,
    /// Those, and each digit's places in each unit.
    CellsAndUnits,
}

/// Which empty cell a call guesses in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    First,
    /// The first of those with the fewest candidates.
    Tightest,
}

/// A strategy for Sudoku, as data. [`Named`] lists them, and `docs/strategies.md` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    sight: Sight,
    pick: Pick,
    refinement: Option<Refinement>,
}

const REDUCE: Recipe = Recipe { sight: Sight::Cells, pick: Pick::First, refinement: None };
const PLAIN: Recipe = Recipe { sight: Sight::Nothing, ..REDUCE };
const FEWEST: Recipe = Recipe { pick: Pick::Tightest, ..REDUCE };
const HIDDEN: Recipe = Recipe { sight: Sight::CellsAndUnits, ..FEWEST };

impl Named for Recipe {
    const OPTION: &str = "strategy";
    const NAMES: &[(&str, Self)] = &[
        ("plain", PLAIN),
        ("reduce", REDUCE),
        ("fewest", FEWEST),
        ("hidden", HIDDEN),
        ("backjump", Self { refinement: Some(Refinement::Backjump), ..PLAIN }),
        ("least", Self { refinement: Some(Refinement::CheapestFirst), ..FEWEST }),
        ("logic", Self { refinement: Some(Refinement::Eliminate), ..HIDDEN }),
    ];
}

impl Default for Recipe {
    fn default() -> Self {
        REDUCE
    }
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

fn branch(cell: u8, digits: u16) -> Finding<Cause> {
    Finding::Branch { slot: cell.into(), options: Options::from_bits(digits.into()) }
}

/// The first of the open cells with the fewest candidates, and how many it has.
#[inline(always)]
fn tightest(grid: &Grid, candidates: impl Fn(u8) -> u16) -> (u8, u32) {
    with_best_instructions!({
        let (mut tightest, mut fewest) = (0, u32::MAX);
        for cell in grid.open_cells() {
            match candidates(cell).count_ones() {
                0 => return (cell, 0),
                count if count < fewest => (tightest, fewest) = (cell, count),
                _ => {}
            }
        }
        (tightest, fewest)
    })
}

/// A recipe at work on one puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SudokuStrategy {
    rules: SudokuRules,
    recipe: Recipe,
}

impl SudokuStrategy {
    pub fn new(rules: SudokuRules, recipe: Recipe) -> Self {
        Self { rules, recipe }
    }

    /// All but the patterns.
    fn look(&self, grid: &Grid, struck: &Struck) -> Finding<Cause> {
        let geometry = self.rules.geometry();
        let Some(first) = grid.open_cells().next() else { return Finding::Solved };
        if self.recipe.sight == Sight::Nothing {
            return branch(first, geometry.all_digits());
        }
        // The first arm spares the other strategies a look-up for each cell.
        let (tightest, fewest) = if struck.is_empty() {
            tightest(
                grid,
                #[inline(always)]
                |cell| grid.candidates(geometry, cell),
            )
        } else {
            tightest(
                grid,
                #[inline(always)]
                |cell| grid.left(geometry, struck, cell),
            )
        };
        if fewest == 0 {
            return Finding::DeadEnd(Cause::CandidatesOf { cell: tightest });
        }
        // Any dead end comes before any deduction; among deductions, cells come before units.
        match (self.recipe.sight == Sight::CellsAndUnits).then(|| self.scan_units(grid, struck)).flatten() {
            Some(dead_end @ Finding::DeadEnd(_)) => dead_end,
            _ if fewest == 1 => Finding::Forced(
                lowest(tightest, grid.left(geometry, struck, tightest)),
                Cause::CandidatesOf { cell: tightest },
            ),
            Some(only_place) => only_place,
            None => {
                let cell = if self.recipe.pick == Pick::First { first } else { tightest };
                branch(cell, grid.left(geometry, struck, cell))
            }
        }
    }

    /// The first digit with no place in a unit or, failing that, the first with one place.
    fn scan_units(&self, grid: &Grid, struck: &Struck) -> Option<Finding<Cause>> {
        let geometry = self.rules.geometry();
        let mut candidates = [0; MAX_CELLS];
        grid.open_cells().for_each(|cell| candidates[usize::from(cell)] = grid.candidates(geometry, cell));
        for gone in struck.moves() {
            candidates[usize::from(gone.slot)] &= !(1 << gone.option);
        }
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

impl Strategy for SudokuStrategy {
    type State = Grid;
    type Cause = Cause;

    fn root(&self) -> Grid {
        Grid::new(self.rules.geometry(), self.rules.clues().digits())
    }

    fn inspect(&self, grid: &Grid) -> Finding<Cause> {
        self.look(grid, Struck::NONE)
    }

    #[inline(always)]
    fn rejects(&self, grid: &Grid, tried: Move) -> bool {
        grid.candidates(self.rules.geometry(), tried.slot as u8) >> tried.option & 1 == 0
    }

    #[inline(always)]
    fn apply(&self, grid: &mut Grid, made: Move) {
        grid.place(self.rules.geometry(), made.slot as u8, made.option + 1);
    }

    fn no_option(&self, cell: u16) -> Cause {
        Cause::CandidatesOf { cell: cell as u8 }
    }

    #[inline(always)]
    fn refinement(&self) -> Option<Refinement> {
        self.recipe.refinement
    }

    fn propagate(&self, grid: &Grid, struck: &mut Struck) -> Finding<Cause> {
        let finding = self.look(grid, struck);
        if self.recipe.refinement != Some(Refinement::Eliminate) {
            return finding;
        }
        let Finding::Branch { slot, .. } = finding else { return finding };
        let marks = Marks::new(self.rules.geometry(), grid, struck);
        let Some((_, found)) = first_pattern(&marks) else { return finding };
        found.strike(&marks, struck);
        // A `Cause` cannot name a pattern, so `pattern` finds it again.
        Finding::Eliminated(self.no_option(slot))
    }

    fn cost(&self, grid: &Grid, digit: Move) -> u16 {
        least::cost(self.rules.geometry(), grid, digit.slot as u8, digit.option)
    }
}

impl Justify for SudokuStrategy {
    type Rules = SudokuRules;

    fn rules(&self) -> &SudokuRules {
        &self.rules
    }

    fn justify(&self, picture: &Picture, cause: Cause) -> (Site, Reason) {
        let (geometry, digits, is_deduction) =
            (self.rules.geometry(), picture.cells_before(), picture.placed.is_some());
        match cause {
            Cause::CandidatesOf { cell } => {
                let ((row, col), cells) = (geometry.square(cell), self.rules.blockers(&digits, cell));
                let reason = if is_deduction {
                    Reason::OnlyCandidate { cells }
                } else {
                    Reason::NoCandidate { cells }
                };
                (Site { row: Some(row), col: Some(col), digit: None }, reason)
            }
            Cause::PlacesFor { digit, unit } => {
                let empty = geometry.cells_of(unit).iter().filter(|&&cell| digits[usize::from(cell)] == 0);
                let cells = self.rules.witnesses(&digits, &mut empty.map(|&cell| (cell, digit)));
                let unit = geometry.describe(unit);
                let reason = if is_deduction {
                    Reason::OnlyPlace { unit, cells }
                } else {
                    Reason::NoPlace { unit, cells }
                };
                (Site { digit: Some(digit), ..Site::default() }, reason)
            }
        }
    }

    fn pattern(&self, grid: &Grid, struck: &Struck, _: Cause) -> Option<Pattern> {
        let geometry = self.rules.geometry();
        first_pattern(&Marks::new(geometry, grid, struck)).map(|(rule, found)| found.describe(rule, geometry))
    }

    fn rests_on(&self, cause: Cause, Move { slot, option }: Move) -> bool {
        match cause {
            Cause::CandidatesOf { cell } => slot == cell.into(),
            Cause::PlacesFor { digit, unit } => {
                option + 1 == digit && self.rules.geometry().units_of(slot as u8).contains(&unit)
            }
        }
    }
}
