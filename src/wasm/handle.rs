//! One JavaScript class for the search of any puzzle. A count that is `Infinity` becomes `u64::MAX`.

use super::request::*;
use super::{budget, to_js};
use crate::Named;
use crate::engine::{Budget, Show, Target, Timeline};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A walker whose views can cross into JavaScript.
pub trait Exported: Show<Reason: Serialize, Solution: Serialize, Detail: Serialize> + 'static {}

impl<W: Show<Reason: Serialize, Solution: Serialize, Detail: Serialize> + 'static> Exported for W {}

/// Takes the number of a request, its arguments and a budget.
type Answer = dyn FnMut(u8, [u64; 3], Budget) -> JsValue;

/// A timeline with its walker's types erased. `searchOf` in `www/core` makes a `Search` of it.
#[wasm_bindgen]
pub struct Handle(Box<Answer>);

impl Handle {
    pub fn new(walker: impl Exported) -> Self {
        let mut timeline = Timeline::new(walker);
        Self(Box::new(move |request, [first, second, third], budget| match request {
            STEP => to_js(&timeline.step()),
            ADVANCE => (timeline.advance(first, budget) as f64).into(),
            SEEK => timeline.seek(first, budget).into(),
            RUN_TO => timeline.run_to(Target::NAMES[first as usize].1, budget).into(),
            KEEP_SEARCHING => {
                timeline.keep_searching();
                JsValue::UNDEFINED
            }
            VIEW => to_js(&Some(timeline.view())),
            CURRENT_STEP => (timeline.current_step() as f64).into(),
            IS_FINISHED => timeline.is_finished().into(),
            EXTENT => to_js(&timeline.extent()),
            EXPLORE => timeline.explore(first, budget).into(),
            SOLUTION_STEPS => to_js(&timeline.solution_steps()),
            PEEK => to_js(&timeline.peek(first, budget)),
            LOG => to_js(&timeline.log(first, second, budget)),
            OUTLINE => to_js(&timeline.outline(first, second, third, budget)),
            _ => JsValue::UNDEFINED,
        }))
    }
}

#[wasm_bindgen]
impl Handle {
    pub fn ask(&mut self, request: u8, budget_ms: f64, first: f64, second: f64, third: f64) -> JsValue {
        self.0(request, [first as u64, second as u64, third as u64], &mut budget(budget_ms))
    }
}

/// The names of what a search can run to.
#[wasm_bindgen]
pub fn targets() -> JsValue {
    to_js(&Target::NAMES.iter().map(|&(name, _)| name).collect::<Vec<_>>())
}
