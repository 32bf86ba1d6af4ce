//! One JavaScript class for a position of any puzzle.

use super::request::VIEW;
use super::{Exported, Handle, to_js};
use crate::engine::{Event, Justify, Placement, Rules, Stepper};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A position with its puzzle's types erased.
trait AnyPuzzle {
    fn strategies(&self) -> Vec<&'static str>;
    fn conflict(&self) -> Option<JsValue>;
    fn search(&self, strategy: usize, max_solutions: u64) -> Handle;
    fn rejection(&self, placement: Placement) -> JsValue;
}

struct Typed<S: Justify, Recipe: 'static> {
    rules: S::Rules,
    recipes: &'static [(&'static str, Recipe)],
    follow: fn(S::Rules, Recipe) -> S,
}

impl<S, Recipe: Copy> AnyPuzzle for Typed<S, Recipe>
where
    S: Justify<Rules: Clone + Rules<Reason: Serialize, Solution: Serialize>>,
    Stepper<S>: Exported,
{
    fn strategies(&self) -> Vec<&'static str> {
        self.recipes.iter().map(|&(name, _)| name).collect()
    }

    fn conflict(&self) -> Option<JsValue> {
        self.rules.conflict().map(JsValue::from)
    }

    fn search(&self, strategy: usize, max_solutions: u64) -> Handle {
        Handle::new(Stepper::new((self.follow)(self.rules.clone(), self.recipes[strategy].1), max_solutions))
    }

    fn rejection(&self, placement: Placement) -> JsValue {
        let rules = &self.rules;
        let reason = rules.layout().move_of(placement).and_then(|_| rules.clash(&rules.givens(), placement));
        to_js(&reason.map(|reason| Event::<_, <S::Rules as Rules>::Solution>::Reject {
            placement,
            reason,
            culprits: None,
        }))
    }
}

/// What a puzzle's export answers. `puzzleEngine` in `www/core` does the rest.
#[wasm_bindgen]
pub struct Puzzle(Box<dyn AnyPuzzle>);

impl Puzzle {
    /// `rules` is `None` if the cells were no board of the puzzle. `follow` makes a strategy of a named recipe.
    pub fn new<S, Recipe: Copy>(
        rules: Option<S::Rules>,
        recipes: &'static [(&'static str, Recipe)],
        follow: fn(S::Rules, Recipe) -> S,
    ) -> Result<Self, JsValue>
    where
        S: Justify<Rules: Clone + Rules<Reason: Serialize, Solution: Serialize>> + 'static,
        Stepper<S>: Exported,
    {
        Ok(Self(Box::new(Typed { rules: rules.ok_or_else(no_position)?, recipes, follow })))
    }
}

#[wasm_bindgen]
impl Puzzle {
    pub fn strategies(&self) -> JsValue {
        to_js(&self.0.strategies())
    }

    /// `strategy` is an index into `strategies`.
    pub fn open(&self, strategy: usize, max_solutions: f64) -> Result<Handle, JsValue> {
        self.0.conflict().map_or_else(|| Ok(self.0.search(strategy, max_solutions as u64)), Err)
    }

    pub fn preview(&self) -> JsValue {
        self.0.search(0, 1).ask(VIEW, f64::INFINITY, 0.0, 0.0, 0.0)
    }

    pub fn rejection(&self, row: u8, col: u8, digit: Option<u8>) -> JsValue {
        self.0.rejection(Placement { row, col, digit })
    }
}

/// Thrown for cells that are no board of the puzzle: a mistake of the calling code, and not of a user.
pub fn no_position() -> JsValue {
    JsError::new("not a position of this puzzle").into()
}
