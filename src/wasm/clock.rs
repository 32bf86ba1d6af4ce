//! Time budgets.

use super::arguments::Argument;
use crate::Error;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

thread_local! {
    // Through the global object, because workers and Node have no `window`.
    static PERFORMANCE: Performance =
        js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// A budget that lasts `budgetMs` from now; for ever if that is left out.
pub fn budget(budget_ms: JsValue) -> Result<impl FnMut() -> bool, Error> {
    let milliseconds = Argument::new("budgetMs", budget_ms).optional(Argument::milliseconds)?;
    let deadline = milliseconds.map(|milliseconds| now() + milliseconds);
    Ok(move || deadline.is_none_or(|deadline| now() < deadline))
}
