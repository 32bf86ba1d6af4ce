//! Depth-first search with an explicit stack, so that it can stop after any step.

use super::backjump::Blame;
use super::checkpoints::Checkpoint;
use super::goal::Goal;
use super::stack::{Level, Stack};
use super::walker::{Call, Progress, Step, Trail};
use super::{Finding, Move, Outcome, Refinement, Strategy, Struck, Walker};
use backstep_solvers::with_best_instructions;

/// The walker that searches.
#[non_exhaustive]
pub struct Stepper<S> {
    strategy: S,
    max_solutions: u64,
}

impl<S: Strategy> Stepper<S> {
    /// A search that ends after `max_solutions` solutions (at least 1; `u64::MAX` for all).
    pub fn new(strategy: S, max_solutions: u64) -> Self {
        Self { strategy, max_solutions: max_solutions.max(1) }
    }

    pub fn strategy(&self) -> &S {
        &self.strategy
    }

    /// The plain loop, which knows no refinement.
    #[inline(never)]
    pub(super) fn walk(&self, stack: &mut Stack<S>, &goal: &Goal) -> bool {
        with_best_instructions!({
            while stack.progress.step < goal.step {
                stack.progress.last = match stack.progress.last {
                    Step::Start | Step::Guess | Step::Deduce | Step::Eliminate => stack.look(&self.strategy),
                    Step::Choose | Step::Reject | Step::Backtrack => stack.try_next_option(&self.strategy),
                    Step::Solution if stack.progress.stats.solutions >= self.max_solutions => {
                        Step::Finished(Outcome::Limit)
                    }
                    Step::Solution | Step::DeadEnd => stack.return_from_call(),
                    Step::Finished(_) => break,
                };
                stack.progress.step += 1;
                if goal.is_event_of(&stack.progress, stack.levels.len() - 1) {
                    return true;
                }
            }
            false
        })
    }
}

impl<S: Strategy> Stack<S> {
    #[inline(always)]
    fn look(&mut self, strategy: &S) -> Step {
        let level = self.levels.last().expect("the root stays");
        self.act_on(strategy, strategy.inspect(&level.state))
    }

    /// `look` outside the plain loop, where a strategy may eliminate.
    #[inline(never)]
    pub(super) fn look_again(&mut self, strategy: &S) -> Step {
        self.struck.begin_step(self.depth());
        let level = self.levels.last().expect("the root stays");
        let finding = strategy.propagate(&level.state, &mut self.struck);
        self.act_on(strategy, finding)
    }

    #[inline(always)]
    fn act_on(&mut self, strategy: &S, finding: Finding<S::Cause>) -> Step {
        let level = self.levels.last_mut().expect("the root stays");
        match finding {
            Finding::Solved => {
                self.progress.stats.solutions += 1;
                Step::Solution
            }
            Finding::DeadEnd(cause) => self.give_up(cause),
            Finding::Forced(made, cause) => {
                strategy.apply(&mut level.state, made);
                level.call.deductions += 1;
                self.deduced.push(made);
                self.cause = Some(cause);
                self.progress.stats.deductions += 1;
                Step::Deduce
            }
            Finding::Eliminated(cause) => {
                self.cause = Some(cause);
                *self.progress.stats.eliminations.get_or_insert(0) += 1;
                Step::Eliminate
            }
            Finding::Branch { slot, options } if options.is_empty() => self.give_up(strategy.no_option(slot)),
            Finding::Branch { slot, options } => {
                (level.call.slot, level.call.has_chosen) = (slot, true);
                (level.options, level.untried) = (options, options);
                Step::Choose
            }
        }
    }

    #[inline(always)]
    fn try_next_option(&mut self, strategy: &S) -> Step {
        let level = self.levels.last_mut().expect("the root stays");
        let slot = level.call.slot;
        let Some(option) = strategy.take_option(&level.state, slot, &mut level.untried) else {
            return if level.call.has_guessed {
                self.return_from_call()
            } else {
                self.give_up(strategy.no_option(slot))
            };
        };
        level.call.current = Some(option);
        if strategy.rejects(&level.state, Move { slot, option }) {
            self.progress.stats.rejections += 1;
            return Step::Reject;
        }
        level.call.has_guessed = true;
        let mut copy = level.state.clone();
        strategy.apply(&mut copy, Move { slot, option });
        self.levels.push(Level::new(Call { entered: self.progress.step + 1, ..Call::default() }, copy));
        self.progress.stats.guesses += 1;
        Step::Guess
    }

    #[inline(always)]
    fn give_up(&mut self, cause: S::Cause) -> Step {
        self.cause = Some(cause);
        self.progress.stats.dead_ends += 1;
        Step::DeadEnd
    }

    #[inline(always)]
    fn return_from_call(&mut self) -> Step {
        let [_, .., top] = &self.levels[..] else { return Step::Finished(Outcome::Exhausted) };
        if top.call.deductions > 0 {
            self.deduced.truncate(self.deduced.len() - usize::from(top.call.deductions));
        }
        self.levels.truncate(self.levels.len() - 1);
        self.progress.stats.backtracks += 1;
        Step::Backtrack
    }

    /// Makes a call again, on the state that its guess left, and takes it as far as it had got at a step.
    fn repeat(&mut self, strategy: &S, call: Call, state: S::State, step: u64) {
        self.levels.push(Level::new(Call::default(), state));
        // Until it chooses, each step of a call is one look.
        for _ in call.entered..step {
            if !matches!(self.look_again(strategy), Step::Deduce | Step::Eliminate) {
                break;
            }
        }
        let level = self.levels.last_mut().expect("it has just come");
        level.call = call;
        if let Some(current) = call.current {
            if strategy.refinement() == Some(Refinement::CheapestFirst) {
                let cost = |option| (strategy.cost(&level.state, Move { slot: call.slot, option }), option);
                level.untried = level.options.iter().filter(|&option| cost(option) > cost(current)).collect();
            } else {
                let mut take = || strategy.take_option(&level.state, call.slot, &mut level.untried);
                while take().is_some_and(|option| option != current) {}
            }
            self.cause = Some(strategy.no_option(call.slot));
        }
    }
}

impl<S: Strategy> Walker for Stepper<S> {
    type Place = Stack<S>;

    fn start(&self) -> Stack<S> {
        let levels = vec![Level::new(Call::default(), self.strategy.root())];
        let (mut progress, mut blame) = (Progress::default(), Blame::default());
        match self.strategy.refinement() {
            Some(Refinement::Backjump) => blame.open_call(),
            Some(Refinement::Eliminate) => progress.stats.eliminations = Some(0),
            _ => {}
        }
        Stack { progress, levels, deduced: Vec::new(), cause: None, struck: Struck::default(), blame }
    }

    fn run(&self, stack: &mut Stack<S>, goal: Goal) -> bool {
        match self.strategy.refinement() {
            None => self.walk(stack, &goal),
            Some(refinement) => self.walk_refined(stack, goal, refinement),
        }
    }

    /// Rebuilds the states along the checkpoint's path of guesses, from where the stack's own path leaves it.
    fn restore(&self, stack: &mut Stack<S>, checkpoint: &Checkpoint) {
        let strategy = &self.strategy;
        // A call stands still while one that it made is open, and a call is known by the step that entered it.
        let callees = stack.levels[1..].iter().zip(&checkpoint.calls[1..]);
        let kept = callees.take_while(|(level, call)| level.call.entered == call.entered).count();
        stack.levels.truncate(kept);
        stack.deduced.truncate(stack.levels.iter().map(|level| usize::from(level.call.deductions)).sum());
        stack.struck.take_back_from(kept);
        for &call in &checkpoint.calls[kept..] {
            let caller = stack.levels.last();
            let mut state = caller.map_or_else(|| strategy.root(), |caller| caller.state.clone());
            if let Some(guess) = caller.and_then(|caller| caller.call.current_move()) {
                strategy.apply(&mut state, guess);
            }
            stack.repeat(strategy, call, state, checkpoint.progress.step);
        }
        (stack.progress, stack.blame) = (checkpoint.progress, checkpoint.blame.clone());
    }

    fn raise_limit(&mut self, stacks: [&mut Stack<S>; 2]) -> bool {
        self.max_solutions = self.max_solutions.saturating_add(1);
        for Stack { progress, .. } in stacks {
            if progress.last == Step::Finished(Outcome::Limit) {
                (progress.step, progress.last) = (progress.step - 1, Step::Solution);
            }
        }
        true
    }
}
