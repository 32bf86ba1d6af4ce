//! What events and views show of the stepper's place.

use super::walker::{Step, Trail};
use super::{
    Event, Justify, Layout, Move, Notation, Picture, Placement, Refinement, Rules, Show, Site, Stack,
    Stepper, Strategy, Struck, Turn,
};

/// The guesses that the calls at some depths are trying, or have just taken back.
fn guesses_at(notation: &dyn Notation, trail: &dyn Trail, depths: &[u16]) -> Vec<Placement> {
    depths
        .iter()
        .filter_map(|&depth| Some(notation.placement(trail.call(depth.into()).current_move()?)))
        .collect()
}

/// The struck options that pass a test, and whose slot is empty.
fn struck_where(
    layout: Layout,
    cells: &[u8],
    struck: &[Move],
    holds: &dyn Fn(Move) -> bool,
) -> Vec<Placement> {
    let is_wanted = |&&gone: &&Move| layout.taken(cells, gone.slot).is_empty() && holds(gone);
    struck.iter().filter(is_wanted).map(|&gone| layout.placement(gone)).collect()
}

impl<S: Strategy> Stack<S> {
    /// The event of the step just taken, unless that is an elimination. The closures give the parts that only a
    /// puzzle knows.
    pub fn event<Reason, Solution>(
        &self,
        strategy: &S,
        notation: &dyn Notation,
        clash: impl FnOnce(Move) -> Option<Reason>,
        justify: impl FnOnce(S::Cause) -> (Site, Reason, Option<Vec<Placement>>),
        solution: impl FnOnce() -> Solution,
    ) -> Option<Event<Reason, Solution>> {
        let (depth, blame) = (self.depth(), self.blame.as_ref());
        let top = self.call(depth);
        let placement = self.placed().or(top.current_move()).map(|made| notation.placement(made));
        Some(match self.progress.last {
            Step::Start | Step::Eliminate => return None,
            Step::Choose => {
                let Turn { options, costs, .. } = self.turn(strategy, notation, depth);
                Event::Choose { slot: notation.slot(top.slot), options, costs }
            }
            Step::Reject => Event::Reject {
                placement: placement?,
                reason: clash(top.current_move()?)?,
                culprits: blame.map(|_| {
                    guesses_at(notation, self, self.culprit(strategy).map(|depth| depth as u16).as_slice())
                }),
            },
            Step::Guess => Event::Guess { placement: placement? },
            Step::Deduce | Step::DeadEnd => {
                let (site, reason, struck) = justify(self.cause?);
                match placement.filter(|_| self.progress.last == Step::Deduce) {
                    Some(placement) => Event::Deduce { placement, reason, struck },
                    None => Event::DeadEnd { site, reason, struck },
                }
            }
            Step::Backtrack => Event::Backtrack {
                placement: placement?,
                culprits: blame.map(|blame| guesses_at(notation, self, &blame.returned.below(depth + 1))),
                jump: blame.and_then(|blame| {
                    let turn = self.turn(strategy, notation, depth);
                    blame.jump(depth, &turn.options[turn.taken..])
                }),
            },
            Step::Solution => Event::Solution { solution: solution() },
            Step::Finished(outcome) => Event::Finished { outcome },
        })
    }

    fn picture(&self, rules: &impl Rules) -> Picture {
        let (layout, mut picture) = (rules.layout(), Picture::new(rules.givens()));
        let (mut guesses, mut deduced) = (self.guesses(), self.deduced.iter());
        for level in &self.levels {
            for &made in deduced.by_ref().take(level.call.deductions.into()) {
                picture.fill(layout, made);
            }
            if let Some(guess) = guesses.next() {
                picture.depth += 1;
                picture.fill(layout, guess);
            }
        }
        picture.placed = self.placed().map(|made| layout.mark(made).0);
        picture.struck = Struck::from_moves(self.struck.all());
        picture
    }
}

impl<S: Justify> Stepper<S> {
    /// The options that only an elimination keeps off some cells, and that a cause rests on, if one is given.
    fn struck_from(
        &self,
        stack: &Stack<S>,
        cells: &dyn Fn() -> Vec<u8>,
        cause: Option<S::Cause>,
    ) -> Option<Vec<Placement>> {
        let (strategy, rules) = (self.strategy(), self.strategy().rules());
        let (cells, layout) =
            ((strategy.refinement() == Some(Refinement::Eliminate)).then(cells)?, rules.layout());
        Some(struck_where(layout, &cells, stack.struck.all(), &|gone| {
            cause.is_none_or(|cause| strategy.rests_on(cause, gone))
                && rules.clash(&cells, layout.placement(gone)).is_none()
        }))
    }
}

impl<S: Justify> Show for Stepper<S> {
    type Reason = <S::Rules as Rules>::Reason;
    type Solution = <S::Rules as Rules>::Solution;
    type Detail = <S::Rules as Rules>::Detail;

    fn notation(&self) -> impl Notation {
        self.strategy().rules().layout()
    }

    fn event(&self, stack: &Stack<S>) -> Option<Event<Self::Reason, Self::Solution>> {
        let (strategy, rules) = (self.strategy(), self.strategy().rules());
        if stack.progress.last == Step::Eliminate {
            let reason =
                strategy.pattern(&stack.levels.last()?.state, &stack.struck.earlier(), stack.cause?)?;
            let removes = struck_where(rules.layout(), &self.board(stack), stack.struck.latest(), &|_| true);
            return Some(Event::Eliminate { removes, reason });
        }
        stack.event(
            strategy,
            &rules.layout(),
            |tried| rules.clash(&self.board(stack), rules.layout().placement(tried)),
            |cause| {
                let picture = stack.picture(rules);
                let (site, reason) = strategy.justify(&picture, cause);
                (site, reason, self.struck_from(stack, &|| picture.cells_before(), Some(cause)))
            },
            || rules.solution(&self.board(stack)),
        )
    }

    fn turn(&self, stack: &Stack<S>, depth: usize) -> Turn {
        stack.turn(self.strategy(), &self.notation(), depth)
    }

    fn board(&self, stack: &Stack<S>) -> Vec<u8> {
        stack.picture(self.strategy().rules()).cells
    }

    fn detail(&self, stack: &Stack<S>) -> Self::Detail {
        let rules = self.strategy().rules();
        rules.detail(&stack.picture(rules))
    }

    fn struck(&self, stack: &Stack<S>) -> Option<Vec<Placement>> {
        self.struck_from(stack, &|| self.board(stack), None)
    }
}
