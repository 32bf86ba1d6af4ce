//! Lets the engine search a [`Problem`], and a strategy of the engine be one.

use super::{Explain, Finding, Move, Placement, Problem, Scene};
use crate::engine::{self, Notation, Options, Show, Slot, Stack, Stepper, Strategy, Turn};

pub struct AsStrategy<P>(pub P);

impl<P: Problem> Strategy for AsStrategy<P> {
    type State = P::State;
    type Cause = P::Cause;

    fn root(&self) -> P::State {
        self.0.root()
    }

    #[inline(always)]
    fn inspect(&self, state: &P::State) -> engine::Finding<P::Cause> {
        match self.0.inspect(state) {
            Finding::Solved => engine::Finding::Solved,
            Finding::DeadEnd(cause) => engine::Finding::DeadEnd(cause),
            Finding::Forced(made, cause) => engine::Finding::Forced(made, cause),
            Finding::Branch { slot, options } => {
                engine::Finding::Branch { slot, options: Options::from_bits(options) }
            }
        }
    }

    #[inline]
    fn rejects(&self, state: &P::State, tried: Move) -> bool {
        self.0.rejects(state, tried)
    }

    #[inline]
    fn apply(&self, state: &mut P::State, made: Move) {
        self.0.apply(state, made);
    }

    fn no_option(&self, slot: u16) -> P::Cause {
        self.0.all_rejected(slot)
    }
}

impl<P: Explain> Notation for &AsStrategy<P> {
    fn size(&self) -> u8 {
        self.0.size()
    }

    fn slot(&self, slot: u16) -> Slot {
        let (row, col) = self.0.locate(slot);
        Slot { row, col }
    }

    fn label(&self, option: u8) -> u8 {
        self.0.label(option)
    }

    fn placement(&self, made: Move) -> Placement {
        self.0.placement(made)
    }
}

fn scene<P: Problem>(stack: &Stack<AsStrategy<P>>) -> Scene<'_, P::State> {
    let states = stack.levels.iter().map(|level| &level.state).collect();
    Scene { states, guesses: stack.guesses().collect(), placed: stack.placed() }
}

impl<P: Explain> Show for Stepper<AsStrategy<P>> {
    type Reason = P::Reason;
    type Solution = P::Solution;
    type Detail = P::Detail;

    fn notation(&self) -> impl Notation {
        self.strategy()
    }

    fn event(&self, stack: &Self::Place) -> Option<engine::EventOf<Self>> {
        let strategy @ AsStrategy(problem) = self.strategy();
        stack.event(
            strategy,
            &strategy,
            |tried| problem.clash(&scene(stack), tried),
            |cause| problem.justify(&scene(stack), cause),
            || problem.solution(&scene(stack)),
        )
    }

    fn turn(&self, stack: &Self::Place, depth: usize) -> Turn {
        stack.turn(self.strategy(), &self.strategy(), depth)
    }

    fn board(&self, stack: &Self::Place) -> Vec<u8> {
        self.strategy().0.board(&scene(stack))
    }

    fn detail(&self, stack: &Self::Place) -> P::Detail {
        self.strategy().0.detail(&scene(stack))
    }
}

/// Implements [`Problem`] and [`Explain`] for a newtype of a strategy, which has a method `picture` for a scene.
/// A macro, because a blanket implementation would stand in the way of other crates' own.
macro_rules! as_problem {
    ($puzzle:ty, $strategy:ty, $rules:ty) => {
        const _: () = {
            use $crate::engine::{self, Justify, Notation, Rules, Strategy};
            use $crate::search::{Explain, Finding, Move, Placement, Problem, Scene, Site};

            impl Problem for $puzzle {
                type State = <$strategy as Strategy>::State;
                type Cause = <$strategy as Strategy>::Cause;

                fn root(&self) -> Self::State {
                    self.0.root()
                }

                #[inline(always)]
                fn inspect(&self, state: &Self::State) -> Finding<Self::Cause> {
                    match self.0.inspect(state) {
                        engine::Finding::Solved => Finding::Solved,
                        engine::Finding::DeadEnd(cause) => Finding::DeadEnd(cause),
                        engine::Finding::Forced(made, cause) => Finding::Forced(made, cause),
                        engine::Finding::Eliminated(_) => unreachable!("only `propagate` eliminates"),
                        engine::Finding::Branch { slot, options } => {
                            Finding::Branch { slot, options: options.bits() }
                        }
                    }
                }

                #[inline]
                fn rejects(&self, state: &Self::State, tried: Move) -> bool {
                    self.0.rejects(state, tried)
                }

                #[inline]
                fn apply(&self, state: &mut Self::State, made: Move) {
                    self.0.apply(state, made);
                }

                fn all_rejected(&self, slot: u16) -> Self::Cause {
                    self.0.no_option(slot)
                }
            }

            impl Explain for $puzzle {
                type Reason = <$rules as Rules>::Reason;
                type Solution = <$rules as Rules>::Solution;
                type Detail = <$rules as Rules>::Detail;

                fn size(&self) -> u8 {
                    self.0.rules().layout().size()
                }

                fn locate(&self, slot: u16) -> (u8, Option<u8>) {
                    let slot = self.0.rules().layout().slot(slot);
                    (slot.row, slot.col)
                }

                fn label(&self, option: u8) -> u8 {
                    self.0.rules().layout().label(option)
                }

                fn placement(&self, made: Move) -> Placement {
                    self.0.rules().layout().placement(made)
                }

                fn clash(&self, scene: &Scene<Self::State>, tried: Move) -> Option<Self::Reason> {
                    self.0.rules().clash(&self.board(scene), self.placement(tried))
                }

                fn justify(&self, scene: &Scene<Self::State>, cause: Self::Cause) -> (Site, Self::Reason) {
                    self.0.justify(&self.picture(scene), cause)
                }

                fn solution(&self, scene: &Scene<Self::State>) -> Self::Solution {
                    self.0.rules().solution(&self.board(scene))
                }

                fn board(&self, scene: &Scene<Self::State>) -> Vec<u8> {
                    self.picture(scene).cells
                }

                fn detail(&self, scene: &Scene<Self::State>) -> Self::Detail {
                    self.0.rules().detail(&self.picture(scene))
                }
            }
        };
    };
}

pub(super) use as_problem;
