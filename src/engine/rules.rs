//! What a puzzle allows, whoever searches it and in whatever order.

use super::{Layout, Move, Placement, Slot, Struck};
use crate::Error;

/// A board in the middle of a walk. It may break the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// In reading order: 0 for empty, 1 for a piece, or the digit.
    pub cells: Vec<u8>,
    /// For each cell, how many guesses it rested on when it was filled; 0 for a given or an empty cell.
    pub layers: Vec<u16>,
    /// The number of open guesses.
    pub depth: u16,
    /// The cell that this very step filled.
    pub placed: Option<usize>,
    /// The options that have been eliminated.
    pub struck: Struck,
}

impl Picture {
    pub(crate) fn new(cells: Vec<u8>) -> Self {
        Self { layers: vec![0; cells.len()], cells, depth: 0, placed: None, struck: Struck::default() }
    }

    pub(crate) fn fill(&mut self, layout: Layout, made: Move) -> usize {
        let (cell, value) = layout.mark(made);
        (self.cells[cell], self.layers[cell]) = (value, self.depth);
        cell
    }

    /// The cells as they were before this step filled one.
    pub fn cells_before(&self) -> Vec<u8> {
        let mut cells = self.cells.clone();
        if let Some(placed) = self.placed {
            cells[placed] = 0;
        }
        cells
    }
}

/// One puzzle with its givens: what is legal, why not, and how to show a board.
///
/// Every method gets plain cells, and must answer for any that fit the layout: a board that is being edited, or
/// one from a faulty program, breaks the rules. None is called while a search skips ahead.
pub trait Rules {
    /// Why an event happened.
    type Reason;
    type Solution;
    /// What the puzzle adds to a view.
    type Detail;

    fn layout(&self) -> Layout;
    /// The cells that a search starts from, as in [`Picture::cells`].
    fn givens(&self) -> Vec<u8>;
    /// The first clash, in reading order, of a placement with the other cells. `None` if it is legal.
    fn clash(&self, cells: &[u8], tried: Placement) -> Option<Self::Reason>;
    /// Why every option of a slot clashes.
    fn no_option(&self, cells: &[u8], slot: Slot) -> Self::Reason;
    fn solution(&self, cells: &[u8]) -> Self::Solution;
    fn detail(&self, picture: &Picture) -> Self::Detail;

    /// All on a board that clashes with something else on it, in reading order.
    fn offenders(&self, cells: &[u8]) -> Vec<Placement> {
        self.layout().placements(cells).filter(|&placed| self.clash(cells, placed).is_some()).collect()
    }

    /// Whether a board keeps the givens, fills every slot once, and has no clash.
    fn is_solved(&self, cells: &[u8]) -> bool {
        let layout = self.layout();
        self.givens().iter().zip(cells).all(|(&given, &cell)| given == 0 || given == cell)
            && layout.slots().all(|slot| layout.taken(cells, slot).iter().count() == 1)
            && self.offenders(cells).is_empty()
    }

    /// The error for givens that clash. A search from those makes no sense.
    fn conflict(&self) -> Option<Error> {
        let cells: Vec<_> =
            self.offenders(&self.givens()).iter().map(|given| (given.row, given.col)).collect();
        (!cells.is_empty()).then_some(Error::GivensClash { cells })
    }

    /// These rules, unless their givens clash.
    fn without_conflict(self) -> Result<Self, Error>
    where
        Self: Sized,
    {
        self.conflict().map_or(Ok(self), Err)
    }
}
