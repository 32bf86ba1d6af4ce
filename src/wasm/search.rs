//! One JavaScript class for the search of any puzzle.

use super::arguments::Argument;
use super::clock::budget;
use super::to_js;
use crate::Error;
use crate::search::{Budget, Explain, MOST_ENTRIES, Search, Target};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A method of [`Search`], with its arguments checked.
enum Request {
    Step,
    Advance(u64),
    Back,
    Seek(u64),
    RunTo(Target),
    KeepSearching,
    View,
    Extent,
    Explore(u64),
    SolutionSteps,
    Peek(u64),
    Log { after: u64, count: u64 },
    Outline { from: u64, to: u64, samples: u64 },
}

/// A search with its puzzle's types erased.
#[wasm_bindgen]
pub struct Handle(Box<dyn FnMut(Request, Budget) -> JsValue>);

impl Handle {
    pub(super) fn new<P>(mut search: Search<P>) -> Self
    where
        P: Explain<Reason: Serialize, Solution: Serialize, Detail: Serialize> + 'static,
    {
        Self(Box::new(move |request, budget| match request {
            Request::Step => to_js(&search.step()),
            Request::Advance(steps) => (search.advance(steps, budget) as f64).into(),
            Request::Back => search.back(budget).into(),
            Request::Seek(step) => search.seek(step, budget).into(),
            Request::RunTo(target) => search.run_to(target, budget).into(),
            Request::KeepSearching => {
                search.keep_searching();
                JsValue::UNDEFINED
            }
            Request::View => to_js(&Some(search.view())),
            Request::Extent => to_js(&search.extent()),
            Request::Explore(step) => search.explore(step, budget).into(),
            Request::SolutionSteps => to_js(&search.solution_steps()),
            Request::Peek(step) => to_js(&search.peek(step, budget)),
            Request::Log { after, count } => to_js(&search.log(after, count, budget)),
            Request::Outline { from, to, samples } => to_js(&search.outline(from, to, samples, budget)),
        }))
    }

    fn ask(&mut self, request: Request, budget_ms: JsValue) -> Answer {
        Ok(self.0(request, &mut budget(budget_ms)?))
    }
}

type Answer = Result<JsValue, Error>;

fn steps(name: &'static str, value: JsValue) -> Result<u64, Error> {
    Argument::new(name, value).count(0)
}

#[wasm_bindgen]
impl Handle {
    pub fn step(&mut self) -> Answer {
        self.ask(Request::Step, JsValue::UNDEFINED)
    }

    pub fn advance(&mut self, count: JsValue, budget_ms: JsValue) -> Answer {
        self.ask(Request::Advance(steps("steps", count)?), budget_ms)
    }

    pub fn back(&mut self, budget_ms: JsValue) -> Answer {
        self.ask(Request::Back, budget_ms)
    }

    pub fn seek(&mut self, step: JsValue, budget_ms: JsValue) -> Answer {
        self.ask(Request::Seek(steps("step", step)?), budget_ms)
    }

    #[wasm_bindgen(js_name = runTo)]
    pub fn run_to(&mut self, target: JsValue, budget_ms: JsValue) -> Answer {
        self.ask(Request::RunTo(Argument::new("target", target).choice()?), budget_ms)
    }

    #[wasm_bindgen(js_name = keepSearching)]
    pub fn keep_searching(&mut self) -> Answer {
        self.ask(Request::KeepSearching, JsValue::UNDEFINED)
    }

    pub fn view(&mut self) -> Answer {
        self.ask(Request::View, JsValue::UNDEFINED)
    }

    pub fn extent(&mut self) -> Answer {
        self.ask(Request::Extent, JsValue::UNDEFINED)
    }

    pub fn explore(&mut self, step: JsValue, budget_ms: JsValue) -> Answer {
        self.ask(Request::Explore(steps("step", step)?), budget_ms)
    }

    #[wasm_bindgen(js_name = solutionSteps)]
    pub fn solution_steps(&mut self) -> Answer {
        self.ask(Request::SolutionSteps, JsValue::UNDEFINED)
    }

    pub fn peek(&mut self, step: JsValue, budget_ms: JsValue) -> Answer {
        self.ask(Request::Peek(steps("step", step)?), budget_ms)
    }

    pub fn log(&mut self, after: JsValue, count: JsValue, budget_ms: JsValue) -> Answer {
        let count = Argument::new("count", count).within(0, MOST_ENTRIES as u32)?.into();
        self.ask(Request::Log { after: steps("after", after)?, count }, budget_ms)
    }

    pub fn outline(&mut self, from: JsValue, to: JsValue, samples: JsValue, budget_ms: JsValue) -> Answer {
        let samples = Argument::new("samples", samples).count(1)?;
        self.ask(Request::Outline { from: steps("from", from)?, to: steps("to", to)?, samples }, budget_ms)
    }
}

/// The error to throw for a call on a search that was freed.
#[wasm_bindgen(js_name = freedError)]
pub fn freed_error() -> JsValue {
    Error::Freed.into()
}
