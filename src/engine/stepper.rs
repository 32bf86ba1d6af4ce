//! Depth-first search with an explicit stack, so that it can stop after any step.

use super::backjump::Blame;
use super::checkpoints::Checkpoint;
use super::goal::Goal;
use super::stack::{Level, Stack};
use super::walker::{Call, Progress, Step};
use super::{Finding, Move, Outcome, Refinement, Strategy, Struck, Walker};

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

    /// Inlined twice, so that a strategy with no refinement pays nothing for those of the others.
    #[inline(always)]
    fn walk(&self, stack: &mut Stack<S>, goal: Goal, refinement: Option<Refinement>) -> bool {
        while stack.progress.step < goal.step {
            stack.progress.last = match stack.progress.last {
                Step::Start | Step::Guess | Step::Deduce | Step::Eliminate => {
                    stack.look(&self.strategy, refinement)
                }
                Step::Backtrack if stack.is_jumping(refinement) => stack.return_from_call(refinement),
                Step::Choose | Step::Reject | Step::Backtrack => {
                    stack.try_next_option(&self.strategy, refinement)
                }
                Step::Solution if stack.progress.stats.solutions >= self.max_solutions => {
                    Step::Finished(Outcome::Limit)
                }
                Step::Solution | Step::DeadEnd => stack.return_from_call(refinement),
                Step::Finished(_) => break,
            };
            stack.progress.step += 1;
            if goal.is_event_of(&stack.progress, stack.levels.len() - 1) {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn walk_refined(&self, stack: &mut Stack<S>, goal: Goal, refinement: Refinement) -> bool {
        self.walk(stack, goal, Some(refinement))
    }
}

#[inline(always)]
fn find<S: Strategy>(
    strategy: &S,
    refinement: Option<Refinement>,
    state: &S::State,
    struck: &mut Struck,
) -> Finding<S::Cause> {
    if refinement == Some(Refinement::Eliminate) {
        struck.begin_step();
        strategy.propagate(state, struck)
    } else {
        strategy.inspect(state)
    }
}

impl<State> Level<State> {
    #[inline(always)]
    fn take_option(
        &mut self,
        strategy: &impl Strategy<State = State>,
        refinement: Option<Refinement>,
    ) -> Option<u8> {
        let slot = self.call.slot;
        if refinement == Some(Refinement::CheapestFirst) {
            self.untried.take_cheapest(&|option| strategy.cost(&self.state, Move { slot, option }))
        } else {
            strategy.take_option(&self.state, slot, &mut self.untried)
        }
    }
}

impl<S: Strategy> Stack<S> {
    /// `None` unless the search jumps. Unlike the field, this is known where the refinement is.
    #[inline(always)]
    fn blame_under(&mut self, refinement: Option<Refinement>) -> Option<&mut Blame> {
        refinement.and(self.blame.as_mut())
    }

    /// Whether the backtrack just made took back a guess that is not to blame.
    #[inline(always)]
    fn is_jumping(&self, refinement: Option<Refinement>) -> bool {
        let (depth, is_back) = (self.levels.len() - 1, self.progress.last == Step::Backtrack);
        refinement.and(self.blame.as_ref()).is_some_and(|blame| is_back && blame.spares(depth))
    }

    #[inline(always)]
    fn look(&mut self, strategy: &S, refinement: Option<Refinement>) -> Step {
        let level = self.levels.last_mut().expect("the root stays");
        match find(strategy, refinement, &level.state, &mut self.struck) {
            Finding::Solved => {
                if let Some(blame) = self.blame_under(refinement) {
                    blame.add_all();
                }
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
    fn try_next_option(&mut self, strategy: &S, refinement: Option<Refinement>) -> Step {
        let level = self.levels.last_mut().expect("the root stays");
        let slot = level.call.slot;
        let Some(option) = level.take_option(strategy, refinement) else {
            return if level.call.has_guessed {
                self.return_from_call(refinement)
            } else {
                self.give_up(strategy.no_option(slot))
            };
        };
        level.call.current = Some(option);
        if strategy.rejects(&level.state, Move { slot, option }) {
            if refinement == Some(Refinement::Backjump)
                && let (Some(depth), Some(blame)) = (self.culprit(strategy), &mut self.blame)
            {
                blame.add(depth);
            }
            self.progress.stats.rejections += 1;
            return Step::Reject;
        }
        level.call.has_guessed = true;
        let mut copy = level.state.clone();
        strategy.apply(&mut copy, Move { slot, option });
        self.levels.push(Level::new(Call { entered: self.progress.step + 1, ..Call::default() }, copy));
        if let Some(blame) = self.blame_under(refinement) {
            blame.open_call();
        } else if refinement == Some(Refinement::Eliminate) {
            self.struck.open_call();
        }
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
    fn return_from_call(&mut self, refinement: Option<Refinement>) -> Step {
        let [_, .., top] = &self.levels[..] else { return Step::Finished(Outcome::Exhausted) };
        if top.call.deductions > 0 {
            self.deduced.truncate(self.deduced.len() - usize::from(top.call.deductions));
        }
        let (entered, is_jumping) = (top.call.entered, self.is_jumping(refinement));
        if let Some(blame) = self.blame_under(refinement) {
            blame.close_call(entered, is_jumping);
        } else if refinement == Some(Refinement::Eliminate) {
            self.struck.close_call();
        }
        self.levels.truncate(self.levels.len() - 1);
        self.progress.stats.backtracks += 1;
        Step::Backtrack
    }

    /// Makes a call again, on the state that its guess left, and takes it as far as it had got.
    fn repeat(&mut self, strategy: &S, call: Call, state: S::State) {
        let (mut level, refinement) = (Level::new(call, state), strategy.refinement());
        // Until it chooses, each step of a call is one finding.
        for _ in call.entered..self.progress.step {
            match find(strategy, refinement, &level.state, &mut self.struck) {
                Finding::Forced(made, cause) => {
                    strategy.apply(&mut level.state, made);
                    self.deduced.push(made);
                    self.cause = Some(cause);
                    continue;
                }
                Finding::Eliminated(cause) => {
                    self.cause = Some(cause);
                    continue;
                }
                Finding::Solved => {}
                Finding::DeadEnd(cause) => self.cause = Some(cause),
                Finding::Branch { slot, options } => {
                    (level.options, level.untried) = (options, options);
                    self.cause = Some(strategy.no_option(slot));
                }
            }
            break;
        }
        if let Some(current) = call.current {
            while level.take_option(strategy, refinement).is_some_and(|option| option != current) {}
        }
        self.levels.push(level);
    }
}

impl<S: Strategy> Walker for Stepper<S> {
    type Place = Stack<S>;

    fn start(&self) -> Stack<S> {
        let levels = vec![Level::new(Call::default(), self.strategy.root())];
        let (mut progress, refinement) = (Progress::default(), self.strategy.refinement());
        progress.stats.eliminations = (refinement == Some(Refinement::Eliminate)).then_some(0);
        let blame = (refinement == Some(Refinement::Backjump)).then(Blame::new);
        Stack { progress, levels, deduced: Vec::new(), cause: None, struck: Struck::default(), blame }
    }

    fn run(&self, stack: &mut Stack<S>, goal: Goal) -> bool {
        match self.strategy.refinement() {
            None => self.walk(stack, goal, None),
            Some(refinement) => self.walk_refined(stack, goal, refinement),
        }
    }

    /// Rebuilds every state from the checkpoint's path of guesses.
    fn restore(&self, stack: &mut Stack<S>, checkpoint: &Checkpoint) {
        let strategy = &self.strategy;
        stack.progress = checkpoint.progress;
        stack.levels.clear();
        stack.deduced.clear();
        stack.struck = Struck::default();
        stack.blame = checkpoint.blame.as_deref().cloned();
        for &call in &checkpoint.calls {
            let caller = stack.levels.last();
            let mut state = caller.map_or_else(|| strategy.root(), |caller| caller.state.clone());
            if let Some(guess) = caller.and_then(|caller| caller.call.current_move()) {
                strategy.apply(&mut state, guess);
                stack.struck.open_call();
            }
            stack.repeat(strategy, call, state);
        }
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
