//! The stepper's place in a search.

use super::backjump::Blame;
use super::walker::{Call, Progress, Step, Trail};
use super::{Move, Notation, Options, Refinement, Strategy, Struck, Turn};

pub struct Level<State> {
    pub call: Call,
    pub state: State,
    pub options: Options,
    pub untried: Options,
}

impl<State> Level<State> {
    pub fn new(call: Call, state: State) -> Self {
        Self { call, state, options: Options::default(), untried: Options::default() }
    }
}

pub struct Stack<S: Strategy> {
    pub progress: Progress,
    /// Root first; never empty.
    pub levels: Vec<Level<S::State>>,
    /// The deductions of all levels, oldest first.
    pub deduced: Vec<Move>,
    /// Of the latest deduction, elimination or dead end.
    pub cause: Option<S::Cause>,
    pub struck: Struck,
    pub blame: Blame,
}

impl<S: Strategy> Trail for Stack<S> {
    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    fn call(&self, depth: usize) -> Call {
        self.levels[depth].call
    }

    fn blame(&self) -> Option<&Blame> {
        (!self.blame.sets.is_empty()).then_some(&self.blame)
    }
}

impl<S: Strategy> Stack<S> {
    /// The open guesses, oldest first.
    pub fn guesses(&self) -> impl Iterator<Item = Move> {
        self.levels[..self.depth()].iter().filter_map(|level| level.call.current_move())
    }

    /// The guess or deduction that this very step made.
    pub fn placed(&self) -> Option<Move> {
        match self.progress.last {
            Step::Guess => self.call(self.depth() - 1).current_move(),
            Step::Deduce => self.deduced.last().copied(),
            _ => None,
        }
    }

    pub fn turn(&self, strategy: &S, notation: &dyn Notation, depth: usize) -> Turn {
        let Level { call, state, options, untried } = &self.levels[depth];
        let mut turn =
            Turn { taken: (options.bits() ^ untried.bits()).count_ones() as usize, ..Turn::default() };
        if strategy.refinement() == Some(Refinement::CheapestFirst) {
            turn.list_by_cost(notation, *options, &|option| {
                strategy.cost(state, Move { slot: call.slot, option })
            });
        } else {
            let mut left = *options;
            while let Some(option) = strategy.take_option(state, call.slot, &mut left) {
                turn.options.push(notation.label(option));
            }
        }
        turn
    }

    /// The depth of the oldest guess that the option just rejected clashes with; `None` if a given does.
    #[inline(never)]
    pub fn culprit(&self, strategy: &S) -> Option<usize> {
        let tried = self.levels.last()?.call.current_move()?;
        self.levels.iter().position(|level| strategy.rejects(&level.state, tried))?.checked_sub(1)
    }
}
