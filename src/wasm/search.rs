//! One JavaScript class for the search of any puzzle.

use super::arguments::Argument;
use super::clock::budget;
use super::to_js;
use crate::Error;
use crate::search::{Budget, Explain, Search};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A search with its puzzle's types erased.
trait AnySearch {
    fn step(&mut self) -> JsValue;
    fn advance(&mut self, steps: u64, budget: Budget) -> u64;
    fn back(&mut self, budget: Budget) -> bool;
    fn seek(&mut self, step: u64, budget: Budget) -> bool;
    fn keep_searching(&mut self);
    fn view(&self) -> JsValue;
}

impl<P: Explain<Reason: Serialize, Solution: Serialize, Detail: Serialize>> AnySearch for Search<P> {
    fn step(&mut self) -> JsValue {
        to_js(&self.step())
    }

    fn advance(&mut self, steps: u64, budget: Budget) -> u64 {
        self.advance(steps, budget)
    }

    fn back(&mut self, budget: Budget) -> bool {
        self.back(budget)
    }

    fn seek(&mut self, step: u64, budget: Budget) -> bool {
        self.seek(step, budget)
    }

    fn keep_searching(&mut self) {
        self.keep_searching();
    }

    fn view(&self) -> JsValue {
        to_js(&self.view())
    }
}

#[wasm_bindgen]
pub struct Handle(Box<dyn AnySearch>);

impl Handle {
    pub(super) fn new<P>(search: Search<P>) -> Self
    where
        P: Explain<Reason: Serialize, Solution: Serialize, Detail: Serialize> + 'static,
    {
        Self(Box::new(search))
    }
}

#[wasm_bindgen]
impl Handle {
    pub fn step(&mut self) -> JsValue {
        self.0.step()
    }

    pub fn advance(&mut self, steps: JsValue, budget_ms: JsValue) -> Result<f64, Error> {
        Ok(self.0.advance(Argument::new("steps", steps).count(0)?, &mut budget(budget_ms)?) as f64)
    }

    pub fn back(&mut self, budget_ms: JsValue) -> Result<bool, Error> {
        Ok(self.0.back(&mut budget(budget_ms)?))
    }

    pub fn seek(&mut self, step: JsValue, budget_ms: JsValue) -> Result<bool, Error> {
        Ok(self.0.seek(Argument::new("step", step).count(0)?, &mut budget(budget_ms)?))
    }

    #[wasm_bindgen(js_name = keepSearching)]
    pub fn keep_searching(&mut self) {
        self.0.keep_searching();
    }

    pub fn view(&self) -> JsValue {
        self.0.view()
    }
}

/// The error to throw for a call on a search that was freed.
#[wasm_bindgen(js_name = freedError)]
pub fn freed_error() -> JsValue {
    Error::Freed.into()
}
