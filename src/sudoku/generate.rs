//! Makes a Sudoku of a wanted grade from a seed, by taking clues out of a random solution.
//!
//! Whether a clue stays is a fact about the puzzle, and never depends on a solver's order or on time. So a seed gives
//! the same puzzle for as long as the dice, the sweeps for singles and the passes below stay as they are.

use super::grade::{fill_only_candidates, fill_only_places};
use super::{Clues, Geometry, Grade, Grid, Solver, grade};
use crate::Error;
use crate::dice::Dice;
use crate::engine::{Budget, Struck, unlimited};
use crate::error::decimal;

/// The rarest kind, a 6×6 that needs `logic`, takes several hundred on average.
const MOST_ATTEMPTS: u32 = 100_000;

/// A puzzle with exactly one solution, which `needs` solves and no simpler strategy does. A seed gives the same one in
/// every release and on every platform.
///
/// ```
/// use backstep::sudoku::{Grade, generate};
///
/// assert_eq!(generate("7", 4, Grade::Reduce)?.to_string(), "..2......1...3.1");
/// # Ok::<(), backstep::Error>(())
/// ```
pub fn generate(seed: &str, size: u8, needs: Grade) -> Result<Clues, Error> {
    let mut generator = Generator::new(seed, size, needs)?;
    loop {
        if let Some(clues) = generator.run(&mut unlimited)? {
            return Ok(clues);
        }
    }
}

/// [`generate`], for a caller that works in slices.
#[derive(Debug)]
pub struct Generator {
    geometry: &'static Geometry,
    needs: Grade,
    dice: Dice,
    attempts: u32,
    digits: Vec<u8>,
    /// The order in which this attempt tries to take the clues out.
    order: Vec<u8>,
    /// Counts through that order twice: first singles must still solve the puzzle, and then `needs` must.
    tried: usize,
    solver: Option<Solver>,
}

impl Generator {
    /// `size` is 4, 6, 9, 12 or 16.
    pub fn new(seed: &str, size: u8, needs: Grade) -> Result<Self, Error> {
        let geometry = Geometry::of_size(size.into()).ok_or_else(|| Error::OneOf {
            name: "size",
            choices: vec!["4", "6", "9", "12", "16"],
            got: decimal(size.into()),
        })?;
        // A test tries every 4×4 puzzle.
        if size == 4 && needs > Grade::Reduce {
            return Err(Error::NoSuchSudoku);
        }
        let dice = Dice::new(seed, [size, needs as u8]);
        Ok(Self {
            geometry,
            needs,
            dice,
            attempts: 0,
            digits: Vec::new(),
            order: Vec::new(),
            tried: 0,
            solver: None,
        })
    }

    /// Works until it has a puzzle. `None` if the budget ran out; the same call resumes, and every call gets further.
    pub fn run(&mut self, budget: Budget) -> Result<Option<Clues>, Error> {
        loop {
            let found = self.work()?;
            if found.is_some() || !budget() {
                return Ok(found);
            }
        }
    }

    /// Decides on one clue, or does a slice of that.
    fn work(&mut self) -> Result<Option<Clues>, Error> {
        let cells = self.order.len();
        if self.tried == 2 * cells {
            return self.begin_attempt().map(|()| None);
        }
        let (cell, is_first_pass) = (usize::from(self.order[self.tried % cells]), self.tried < cells);
        let mut fewer = self.digits.clone();
        if std::mem::take(&mut fewer[cell]) != 0
            && let Some(clues) = Clues::new(fewer)
        {
            // Singles prove a solution unique. The solver comes before the other techniques, which are slow to give up.
            let Some(is_sound) = (if is_first_pass { Some(true) } else { self.is_unique(&clues) }) else {
                return Ok(None);
            };
            let at_most = if is_first_pass { self.needs.min(Grade::Hidden) } else { self.needs };
            match is_sound.then(|| grade(&clues, at_most)) {
                Some(found) if found == self.needs && !is_first_pass => return Ok(Some(clues)),
                Some(found) if found <= at_most => self.digits[cell] = 0,
                _ => {}
            }
        }
        self.tried += 1;
        if self.tried < cells || self.needs > Grade::Hidden {
            return Ok(None);
        }
        // The second pass would find nothing more to take out.
        self.tried = 2 * cells;
        Ok(Clues::new(self.digits.clone()).filter(|clues| grade(clues, self.needs) == self.needs))
    }

    /// `None` until it is known: on a large grid, the solver can take longer than a frame.
    fn is_unique(&mut self, clues: &Clues) -> Option<bool> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(clues, 2));
        let is_unique = solver.run(&mut || false).then(|| solver.count() == 1)?;
        self.solver = None;
        Some(is_unique)
    }

    fn begin_attempt(&mut self) -> Result<(), Error> {
        if self.attempts == MOST_ATTEMPTS {
            return Err(Error::NoneGenerated { attempts: MOST_ATTEMPTS });
        }
        self.attempts += 1;
        if let Some(digits) = random_solution(self.geometry, &mut self.dice) {
            (self.order, self.tried) = (self.dice.shuffled((digits.len() - 1) as u8), 0);
            self.digits = digits;
        }
        Ok(())
    }
}

/// Guesses at random in the tightest cell when no single is left. `None` at a dead end: starting again is quicker
/// than backing up.
fn random_solution(geometry: &Geometry, dice: &mut Dice) -> Option<Vec<u8>> {
    let (mut grid, none) = (Grid::new(geometry, &vec![0; geometry.cell_count()]), Struck::default());
    while let Some(cell) = grid.open_cells().min_by_key(|&cell| grid.candidates(geometry, cell).count_ones())
    {
        grid.place(geometry, cell, dice.pick(grid.candidates(geometry, cell).into())? + 1);
        while fill_only_candidates(geometry, &mut grid, &none) || fill_only_places(geometry, &mut grid, &none)
        {
        }
    }
    Some(grid.digits(geometry).to_vec())
}
