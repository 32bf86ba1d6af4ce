//! What the integration tests share: the corpus, random puzzles, and short ways to open a search.

pub mod engine;
pub mod generate;
pub mod record;
pub mod seen;

use backstep::queens::Queens;
use backstep::search::{Explain, Search, ViewOf, unlimited};
use backstep::sudoku::{Sudoku, read_one};
use backstep::{Named, Square};
use serde::Serialize;
use serde_json::Value;

pub const ALL: u64 = u64::MAX;
pub const QUEENS_STRATEGIES: [&str; 4] = ["plain", "skip", "lookahead", "fewest"];
pub const SUDOKU_STRATEGIES: [&str; 4] = ["plain", "reduce", "fewest", "hidden"];
/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A puzzle whose events and views can be written as JSON.
pub trait Shown: Explain<Reason: Serialize, Solution: Serialize, Detail: Serialize> {}
impl Shown for Queens {}
impl Shown for Sudoku {}

/// A file of the folder that `BACKSTEP_CORPUS` names. A test that calls this is marked `#[ignore]`, so that it
/// counts as skipped; `npm test` runs it when the folder is named.
pub fn corpus_file(file: &str) -> String {
    let folder = std::env::var_os("BACKSTEP_CORPUS").expect("BACKSTEP_CORPUS names the corpus");
    let path = std::path::Path::new(&folder).join(file);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!text.is_empty(), "{file} is empty");
    text
}

pub fn queens(n: u8, given: &[Square], strategy: &str, max_solutions: u64) -> Search<Queens> {
    Search::new(Queens::new(n, given, Named::from_name(strategy).unwrap()).unwrap(), max_solutions)
}

pub fn sudoku(puzzle: &str, strategy: &str, max_solutions: u64) -> Search<Sudoku> {
    let problem = Sudoku::new(read_one(puzzle).unwrap(), Named::from_name(strategy).unwrap());
    Search::new(problem.unwrap(), max_solutions)
}

pub fn last_view<P: Explain>(mut search: Search<P>) -> ViewOf<P> {
    search.advance(ALL, &mut unlimited);
    search.view()
}

pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn canonical_line(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(b".123456789ABCDEFG"[usize::from(digit)])).collect()
}

/// An event in short: "choose 0", "guess 0,0", "deduce 4,4=5", "dead-end =7".
pub fn shorthand(event: impl Serialize) -> String {
    let event = to_json(event);
    let place: Vec<_> =
        ["row", "col"].iter().filter_map(|key| event.get(key)).map(Value::to_string).collect();
    let digit = event.get("digit").map_or(String::new(), |digit| format!("={digit}"));
    format!("{} {}{digit}", event["type"].as_str().unwrap(), place.join(",")).trim().to_owned()
}
