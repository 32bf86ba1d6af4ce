//! Sudoku under one of its first four strategies, as a `Problem`.

use super::Scene;
use super::adapter::as_problem;
use crate::engine::{Justify, Picture, Rules, Struck};
use crate::sudoku::{Clues, Grid, Recipe, SudokuRules, SudokuStrategy};
use crate::{Error, Named};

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

/// A puzzle, and the strategy that solves it.
///
/// ```
/// use backstep::search::{Search, unlimited};
/// use backstep::sudoku::{Strategy, Sudoku, read_one};
///
/// let empty = read_one("................")?;
/// let mut search = Search::new(Sudoku::new(empty, Strategy::Reduce)?, u64::MAX);
/// search.advance(u64::MAX, &mut unlimited);
/// assert_eq!(search.view().stats.solutions, 288);
/// # Ok::<(), backstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sudoku(SudokuStrategy);

impl Sudoku {
    /// Fails if two clues clash.
    pub fn new(clues: Clues, strategy: Strategy) -> Result<Self, Error> {
        let recipe = Recipe::from_name(Strategy::NAMES[strategy as usize].0)?;
        Ok(Self(SudokuStrategy::new(SudokuRules::new(clues).without_conflict()?, recipe)))
    }

    fn picture(&self, scene: &Scene<Grid>) -> Picture {
        let geometry = self.0.rules().geometry();
        let layer = |cell| scene.states.iter().position(|copy| !copy.is_open(cell)).unwrap_or(0) as u16;
        Picture {
            cells: scene.state().digits(geometry).to_vec(),
            layers: geometry.cells().map(layer).collect(),
            depth: scene.states.len() as u16 - 1,
            placed: scene.placed.map(|made| made.slot.into()),
            struck: Struck::default(),
        }
    }
}

as_problem!(Sudoku, SudokuStrategy, SudokuRules);
