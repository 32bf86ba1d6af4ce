//! The picture of a search at one step: its event, board and call stack.

use super::stepper::{Level, Step, Stepper};
use super::{Event, EventOf, Explain, Placement, Problem, Scene, Site, Stats};
use crate::bits::members;
use serde::Serialize;

/// One open call. Its `options` are `tried`, then `current`, then `left`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// The row it works on; null until it has chosen.
    pub row: Option<u8>,
    /// With `row`, the cell it works on, in puzzles that choose cells.
    pub col: Option<u8>,
    pub options: Vec<u8>,
    pub tried: Vec<u8>,
    /// The option being tested, or just rejected.
    pub current: Option<u8>,
    pub left: Vec<u8>,
    /// The step of the guess that made this call; 0 for the root.
    pub entered: u64,
    pub deductions: u16,
}

/// A guess that is on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guess {
    pub placement: Placement,
    /// The step that made it.
    pub step: u64,
}

/// The state of a search after one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchView"))]
pub struct View<Reason, Solution, Detail> {
    /// 0 before the first step.
    pub step: u64,
    pub finished: bool,
    pub event: Option<Event<Reason, Solution>>,
    /// The side of the board.
    pub size: u8,
    /// The cells in reading order: 0 for empty, 1 for a queen, or the digit.
    pub board: Vec<u8>,
    /// The open calls, root first. Empty before the first step and after the last.
    pub stack: Vec<Frame>,
    /// The guesses on the board, oldest first.
    pub path: Vec<Guess>,
    /// How many calls have opened so far.
    pub calls: u64,
    pub stats: Stats,
    pub detail: Detail,
}

/// The views of one puzzle.
pub type ViewOf<P> = View<<P as Explain>::Reason, <P as Explain>::Solution, <P as Explain>::Detail>;

pub fn scene<P: Problem>(stepper: &Stepper<P>) -> Scene<'_, P::State> {
    let callers = &stepper.levels[..stepper.levels.len() - 1];
    let guesses: Vec<_> = callers.iter().filter_map(|level| level.call.current_move()).collect();
    let placed = match stepper.last {
        Step::Guess => guesses.last().copied(),
        Step::Deduce(made, _) => Some(made),
        _ => None,
    };
    Scene { states: stepper.levels.iter().map(|level| &level.state).collect(), guesses, placed }
}

pub fn labels<P: Explain>(problem: &P, options: u64) -> Vec<u8> {
    members(options).map(|option| problem.label(option)).collect()
}

pub fn event<P: Explain>(problem: &P, stepper: &Stepper<P>) -> Option<EventOf<P>> {
    let (scene, top) = (scene(stepper), stepper.top());
    Some(match stepper.last {
        Step::Start => return None,
        Step::Choose => {
            let (row, col) = problem.locate(top.call.slot);
            Event::Choose { row, col, options: labels(problem, top.options) }
        }
        Step::Reject => {
            let tried = top.call.current_move()?;
            let Placement { row, col, digit } = problem.placement(tried);
            Event::Reject { row, col, digit, reason: problem.clash(&scene, tried)? }
        }
        Step::Guess => Event::Guess(problem.placement(scene.placed?)),
        Step::Deduce(made, cause) => {
            let Placement { row, col, digit } = problem.placement(made);
            Event::Deduce { row, col, digit, reason: problem.justify(&scene, cause).1 }
        }
        Step::DeadEnd(cause) => {
            let (Site { row, col, digit }, reason) = problem.justify(&scene, cause);
            Event::DeadEnd { row, col, digit, reason }
        }
        Step::Backtrack => Event::Backtrack(problem.placement(top.call.current_move()?)),
        Step::Solution => Event::Solution { solution: problem.solution(&scene) },
        Step::Finished(outcome) => Event::Finished { outcome },
    })
}

fn frame<P: Explain>(problem: &P, level: &Level<P::State>, is_testing: bool) -> Frame {
    let call = level.call;
    let place = call.has_chosen.then(|| problem.locate(call.slot));
    let current = call.current.filter(|_| is_testing);
    let tried = level.options & !level.untried & !current.map_or(0, |option| 1 << option);
    Frame {
        row: place.map(|(row, _)| row),
        col: place.and_then(|(_, col)| col),
        options: labels(problem, level.options),
        tried: labels(problem, tried),
        current: current.map(|option| problem.label(option)),
        left: labels(problem, level.untried),
        entered: call.entered,
        deductions: call.deductions,
    }
}

/// How many of the stepper's levels are open calls: a guess's call opens on the step after it.
pub fn open_calls<P: Problem>(stepper: &Stepper<P>) -> usize {
    match stepper.last {
        Step::Start | Step::Finished(_) => 0,
        Step::Guess => stepper.levels.len() - 1,
        _ => stepper.levels.len(),
    }
}

pub fn view<P: Explain>(problem: &P, stepper: &Stepper<P>) -> ViewOf<P> {
    let (scene, levels) = (scene(stepper), &stepper.levels);
    let is_testing = |depth: usize| depth + 1 < levels.len() || matches!(stepper.last, Step::Reject);
    let stack = (0..open_calls(stepper)).map(|depth| frame(problem, &levels[depth], is_testing(depth)));
    let path = scene.guesses.iter().zip(&levels[1..]);
    let is_about_to_open = matches!(stepper.last, Step::Start | Step::Guess);
    View {
        step: stepper.step,
        finished: stepper.is_finished(),
        event: event(problem, stepper),
        size: problem.size(),
        board: problem.board(&scene),
        stack: stack.collect(),
        path: path
            .map(|(&made, level)| Guess { placement: problem.placement(made), step: level.call.entered })
            .collect(),
        calls: stepper.stats.guesses + u64::from(!is_about_to_open),
        stats: stepper.stats,
        detail: problem.detail(&scene),
    }
}
