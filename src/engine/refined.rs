//! The stepper under a [`Refinement`]. It takes the plain loop's steps one at a time, and acts before and after each,
//! so a strategy with no refinement pays nothing for them.

use super::goal::Goal;
use super::walker::{Step, Trail};
use super::{Move, Options, Refinement, Stack, Stepper, Strategy};

impl<S: Strategy> Stepper<S> {
    pub(super) fn walk_refined(&self, stack: &mut Stack<S>, goal: Goal, refinement: Refinement) -> bool {
        while stack.progress.step < goal.step && !stack.progress.is_finished() {
            match refinement {
                Refinement::Backjump => self.step_jumping(stack),
                Refinement::Eliminate => self.step_eliminating(stack),
                Refinement::CheapestFirst => self.step_to_cheapest(stack),
            }
            if goal.is_event_of(&stack.progress, stack.depth()) {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn step(&self, stack: &mut Stack<S>) -> Step {
        self.walk(stack, &Goal::step(stack.progress.step + 1));
        stack.progress.last
    }

    fn step_jumping(&self, stack: &mut Stack<S>) {
        let depth = stack.depth();
        let is_jumping = stack.progress.last == Step::Backtrack && stack.blame.spares(depth);
        let top = &mut stack.levels[depth];
        if is_jumping {
            top.untried = Options::default();
        }
        let entered = top.call.entered;
        match self.step(stack) {
            Step::Reject => stack.blame.add(stack.culprit(self.strategy())),
            Step::Guess => stack.blame.open_call(),
            Step::Solution => stack.blame.add_all(),
            Step::Backtrack => stack.blame.close_call(entered, is_jumping),
            _ => {}
        }
    }

    fn step_eliminating(&self, stack: &mut Stack<S>) {
        if let Step::Start | Step::Guess | Step::Deduce | Step::Eliminate = stack.progress.last {
            stack.progress.last = stack.look_again(self.strategy());
            stack.progress.step += 1;
        } else if self.step(stack) == Step::Backtrack {
            stack.struck.take_back_from(stack.levels.len());
        }
    }

    /// Offers the plain loop only the option that it should take.
    fn step_to_cheapest(&self, stack: &mut Stack<S>) {
        let depth = stack.depth();
        let top = &mut stack.levels[depth];
        let (slot, mut rest) = (top.call.slot, top.untried);
        let cheapest = rest.take_cheapest(&|option| self.strategy().cost(&top.state, Move { slot, option }));
        top.untried = cheapest.into_iter().collect();
        if let Step::Guess | Step::Reject = self.step(stack) {
            stack.levels[depth].untried = rest;
        }
    }
}
