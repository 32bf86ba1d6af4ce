//! The picture of a search at one step: its event, board and call stack.

use super::walker::{Step, Trail};
use super::{Event, EventOf, Notation, Options, Placement, Stats, Walker};
use serde::Serialize;

/// A call's options as users know them, in the order in which it tries them.
#[derive(Clone, Default)]
pub struct Turn {
    pub options: Vec<u8>,
    /// How many of them it has got to.
    pub taken: usize,
    pub costs: Option<Vec<u16>>,
}

impl Turn {
    /// Lists the cheapest first, and the lowest on a tie.
    pub(super) fn list_by_cost(
        &mut self,
        notation: &dyn Notation,
        mut left: Options,
        cost: &dyn Fn(u8) -> u16,
    ) {
        let mut known = [0; u64::BITS as usize];
        left.iter().for_each(|option| known[usize::from(option)] = cost(option));
        let costs = self.costs.insert(Vec::new());
        while let Some(option) = left.take_cheapest(&|option| known[usize::from(option)]) {
            self.options.push(notation.label(option));
            costs.push(known[usize::from(option)]);
        }
    }
}

/// A walker that can show a place. Never called while skipping ahead.
pub trait Show: Walker {
    type Reason;
    type Solution;
    /// What the puzzle adds to a view.
    type Detail;

    fn notation(&self) -> impl Notation;
    /// `None` at step 0.
    fn event(&self, place: &Self::Place) -> Option<EventOf<Self>>;
    fn turn(&self, place: &Self::Place, depth: usize) -> Turn;
    /// The cells in reading order, 0 for empty.
    fn board(&self, place: &Self::Place) -> Vec<u8>;
    fn detail(&self, place: &Self::Place) -> Self::Detail;

    /// See [`View::struck`].
    fn struck(&self, _place: &Self::Place) -> Option<Vec<Placement>> {
        None
    }

    /// The line of source that took the step.
    fn line(&self, _place: &Self::Place) -> Option<u32> {
        None
    }
}

/// One open call. Its `options` are `tried`, then `current`, then `left`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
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
    /// In a strategy that tries the cheapest first: what each of `options` costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub costs: Option<Vec<u16>>,
    /// In backjumping: the guesses that it blames so far, as ascending indices of `path`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub blame: Option<Vec<u16>>,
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
#[non_exhaustive]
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
    /// In a strategy that eliminates: the options that would be open but for that, in the order struck.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub struck: Option<Vec<Placement>>,
    /// In a replay, the line of source that took the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub line: Option<u32>,
}

/// The views of one walker.
pub type ViewOf<W> = View<<W as Show>::Reason, <W as Show>::Solution, <W as Show>::Detail>;

/// One step, with what a line of a trace says of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchEntry"))]
#[non_exhaustive]
pub struct Entry<Reason, Solution> {
    pub step: u64,
    pub event: Event<Reason, Solution>,
    /// The depth of the call that took the step; 0 for the root.
    pub depth: u16,
    /// That call's options, once it has chosen.
    pub options: Vec<u8>,
    /// The number of filled cells after the step.
    pub filled: u16,
    /// The number of solutions found so far.
    pub solutions: u64,
    /// In a replay, the line of source that took the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub line: Option<u32>,
}

/// The entries of one walker.
pub type EntryOf<W> = Entry<<W as Show>::Reason, <W as Show>::Solution>;

fn frame(notation: &dyn Notation, trail: &dyn Trail, depth: usize, turn: Turn) -> Frame {
    let (call, Turn { options, taken, costs }) = (trail.call(depth), turn);
    let is_testing = depth < trail.depth() || trail.progress().last == Step::Reject;
    let slot = call.has_chosen.then(|| notation.slot(call.slot));
    let current = call.current.filter(|_| is_testing).map(|option| notation.label(option));
    Frame {
        row: slot.map(|slot| slot.row),
        col: slot.and_then(|slot| slot.col),
        tried: options[..taken - usize::from(current.is_some())].to_vec(),
        current,
        left: options[taken..].to_vec(),
        options,
        entered: call.entered,
        deductions: call.deductions,
        costs,
        blame: trail.blame().map(|blame| blame.sets[depth].below(depth)),
    }
}

fn stack(notation: &dyn Notation, trail: &dyn Trail, turn: &dyn Fn(usize) -> Turn) -> Vec<Frame> {
    (0..trail.open_calls()).map(|depth| frame(notation, trail, depth, turn(depth))).collect()
}

fn path(notation: &dyn Notation, trail: &dyn Trail) -> Vec<Guess> {
    let guess = |depth: usize| {
        let placement = notation.placement(trail.call(depth).current_move()?);
        Some(Guess { placement, step: trail.call(depth + 1).entered })
    };
    (0..trail.depth()).filter_map(guess).collect()
}

pub fn view<W: Show>(walker: &W, place: &W::Place) -> ViewOf<W> {
    let (notation, progress) = (walker.notation(), place.progress());
    let is_about_to_open = matches!(progress.last, Step::Start | Step::Guess);
    View {
        step: progress.step,
        finished: progress.is_finished(),
        event: walker.event(place),
        size: notation.size(),
        board: walker.board(place),
        stack: stack(&notation, place, &|depth| walker.turn(place, depth)),
        path: path(&notation, place),
        calls: progress.stats.guesses + u64::from(!is_about_to_open),
        stats: progress.stats,
        detail: walker.detail(place),
        struck: walker.struck(place),
        line: walker.line(place),
    }
}

pub fn entry<W: Show>(walker: &W, place: &W::Place) -> Option<EntryOf<W>> {
    let depth = place.open_calls().saturating_sub(1);
    Some(Entry {
        step: place.progress().step,
        event: walker.event(place)?,
        depth: depth as u16,
        options: walker.turn(place, depth).options,
        filled: walker.board(place).iter().filter(|&&cell| cell != 0).count() as u16,
        solutions: place.progress().stats.solutions,
        line: walker.line(place),
    })
}
