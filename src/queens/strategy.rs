//! The order in which each strategy fills the rows, and how far it looks.

use super::{Board, QueensRules, Reason, arc, least};
use crate::engine::{
    Finding, Justify, Move, Notation, Options, Pattern, Picture, Refinement, Rules, Site, Strategy, Struck,
};
use crate::{Named, bits};
use backstep_solvers::with_best_instructions;

/// Which attacks a call knows of before it chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sight {
    /// None: it tries every square, and rejects the attacked ones.
    Nothing,
    /// Those on the topmost open row.
    OneRow,
    /// Those on every open row, so that it gives up as soon as one has no free square.
    AllRows,
}

/// Which of the rows in sight a call works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Topmost,
    /// The topmost of those with the fewest free squares.
    Tightest,
}

/// A strategy for queens, as data. [`Named`] lists them, and `docs/strategies.md` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    sight: Sight,
    pick: Pick,
    refinement: Option<Refinement>,
}

const SKIP: Recipe = Recipe { sight: Sight::OneRow, pick: Pick::Topmost, refinement: None };
const PLAIN: Recipe = Recipe { sight: Sight::Nothing, ..SKIP };
const LOOKAHEAD: Recipe = Recipe { sight: Sight::AllRows, ..SKIP };
const FEWEST: Recipe = Recipe { pick: Pick::Tightest, ..LOOKAHEAD };

impl Named for Recipe {
    const OPTION: &str = "strategy";
    const NAMES: &[(&str, Self)] = &[
        ("plain", PLAIN),
        ("skip", SKIP),
        ("lookahead", LOOKAHEAD),
        ("fewest", FEWEST),
        ("backjump", Self { refinement: Some(Refinement::Backjump), ..PLAIN }),
        ("arc", Self { refinement: Some(Refinement::Eliminate), ..LOOKAHEAD }),
        ("least", Self { refinement: Some(Refinement::CheapestFirst), ..FEWEST }),
    ];
}

impl Default for Recipe {
    fn default() -> Self {
        SKIP
    }
}

/// A recipe at work on one board. A slot is a row, and an option a column.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct QueensStrategy {
    rules: QueensRules,
    recipe: Recipe,
}

impl QueensStrategy {
    pub fn new(rules: QueensRules, recipe: Recipe) -> Self {
        Self { rules, recipe }
    }
}

impl Strategy for QueensStrategy {
    type State = Board;
    /// The row that has no free square, or would have none.
    type Cause = u8;

    fn root(&self) -> Board {
        Board::with(self.rules.n, &self.rules.given)
    }

    #[inline(always)]
    fn inspect(&self, board: &Board) -> Finding<u8> {
        let branch =
            |row: u8, squares| Finding::Branch { slot: row.into(), options: Options::from_bits(squares) };
        let mut open_rows = bits::members(board.open_rows());
        let Some(mut row) = open_rows.next() else { return Finding::Solved };
        if self.recipe.sight == Sight::Nothing {
            return branch(row, bits::first(self.rules.n));
        }
        let mut options = board.free_squares(row);
        if options == 0 {
            return Finding::DeadEnd(row);
        }
        if self.recipe.sight == Sight::AllRows {
            for later in open_rows {
                let free = board.free_squares(later);
                if free == 0 {
                    return Finding::DeadEnd(later);
                }
                if self.recipe.pick == Pick::Tightest && free.count_ones() < options.count_ones() {
                    (row, options) = (later, free);
                }
            }
        }
        branch(row, options)
    }

    #[inline(always)]
    fn rejects(&self, board: &Board, tried: Move) -> bool {
        self.recipe.sight == Sight::Nothing && board.free_squares(tried.slot as u8) >> tried.option & 1 == 0
    }

    #[inline(always)]
    fn apply(&self, board: &mut Board, made: Move) {
        board.place((made.slot as u8, made.option));
    }

    #[inline]
    fn no_option(&self, row: u16) -> u8 {
        row as u8
    }

    #[inline(always)]
    fn refinement(&self) -> Option<Refinement> {
        self.recipe.refinement
    }

    fn propagate(&self, board: &Board, struck: &mut Struck) -> Finding<u8> {
        if self.recipe.refinement == Some(Refinement::Eliminate) {
            with_best_instructions!(arc::propagate(board, struck))
        } else {
            self.inspect(board)
        }
    }

    fn cost(&self, board: &Board, square: Move) -> u16 {
        least::cost(board, (square.slot as u8, square.option))
    }
}

impl Justify for QueensStrategy {
    type Rules = QueensRules;

    fn rules(&self) -> &QueensRules {
        &self.rules
    }

    fn justify(&self, picture: &Picture, row: u8) -> (Site, Reason) {
        let slot = self.rules.layout().slot(row.into());
        (slot.into(), self.rules.no_option(&picture.cells, slot))
    }

    fn pattern(&self, board: &Board, struck: &Struck, row: u8) -> Option<Pattern> {
        Some(arc::pattern(board, struck, row))
    }

    fn rests_on(&self, row: u8, gone: Move) -> bool {
        gone.slot == row.into()
    }
}
