//! What events and views show of the stepper's place.

use super::walker::{Step, Trail};
use super::{
    Event, EventOf, Justify, Move, Notation, Picture, Placement, Rules, Show, Site, Stack, Stepper, Strategy,
    Turn,
};

/// Of the guesses that the calls are trying, or have just taken back, those at some depths.
#[inline(never)]
fn guesses_where(
    notation: &dyn Notation,
    trail: &dyn Trail,
    holds: &dyn Fn(usize) -> bool,
) -> Vec<Placement> {
    let mut guesses = Vec::new();
    for depth in 0..trail.depth() + 1 {
        if let Some(guess) = trail.call(depth).current_move().filter(|_| holds(depth)) {
            guesses.push(notation.placement(guess));
        }
    }
    guesses
}

impl<S: Strategy> Stack<S> {
    /// The event of the step just taken, without what a refinement adds. The closures give the parts that only a
    /// puzzle knows.
    pub fn event<Reason, Solution>(
        &self,
        strategy: &S,
        notation: &dyn Notation,
        clash: impl FnOnce(Move) -> Option<Reason>,
        justify: impl FnOnce(S::Cause) -> (Site, Reason),
        solution: impl FnOnce() -> Solution,
    ) -> Option<Event<Reason, Solution>> {
        let depth = self.depth();
        let top = self.call(depth);
        let placement = self.placed().or(top.current_move()).map(|made| notation.placement(made));
        Some(match self.progress.last {
            Step::Start | Step::Eliminate => return None,
            Step::Choose => {
                let Turn { options, costs, .. } = self.turn(strategy, notation, depth);
                Event::Choose { slot: notation.slot(top.slot), options, costs }
            }
            Step::Reject => {
                Event::Reject { placement: placement?, reason: clash(top.current_move()?)?, culprits: None }
            }
            Step::Guess => Event::Guess { placement: placement? },
            Step::Deduce => {
                Event::Deduce { placement: placement?, reason: justify(self.cause?).1, struck: None }
            }
            Step::DeadEnd => {
                let (site, reason) = justify(self.cause?);
                Event::DeadEnd { site, reason, struck: None }
            }
            Step::Backtrack => Event::backtrack(placement?),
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
        picture.struck = self.struck.oldest(usize::MAX);
        picture
    }
}

impl<S: Justify> Stepper<S> {
    /// The options that only an elimination keeps off the board. With a cause, those that it rested on before
    /// this step's placement.
    #[inline(never)]
    fn struck_for(&self, stack: &Stack<S>, cause: Option<S::Cause>) -> Option<Vec<Placement>> {
        let (strategy, rules) = (self.strategy(), self.strategy().rules());
        stack.progress.stats.eliminations?;
        let (mut picture, layout) = (stack.picture(rules), rules.layout());
        if let (Some(placed), Some(_)) = (picture.placed, cause) {
            picture.cells[placed] = 0;
        }
        Some(stack.struck.list(0, &layout, &|gone| {
            cause.is_none_or(|cause| strategy.rests_on(cause, gone))
                && picture.cells[layout.mark(gone).0] == 0
                && rules.clash(&picture.cells, layout.placement(gone)).is_none()
        }))
    }

    /// Adds what a refinement knows of an event.
    fn annotate(&self, stack: &Stack<S>, event: &mut EventOf<Self>) {
        let (layout, depth) = (self.strategy().rules().layout(), stack.depth());
        match (event, stack.blame()) {
            (Event::Deduce { struck, .. } | Event::DeadEnd { struck, .. }, _) => {
                *struck = self.struck_for(stack, stack.cause);
            }
            (Event::Reject { placement, reason, culprits }, Some(_)) => {
                let (rules, culprit) = (self.strategy().rules(), stack.culprit(self.strategy()));
                *culprits = Some(guesses_where(&layout, stack, &|depth| Some(depth) == culprit));
                // Of all that it clashes with, the reason names the one that is blamed.
                let mut picture = Picture::new(rules.givens());
                if let Some(guess) = culprit.and_then(|depth| stack.call(depth).current_move()) {
                    picture.fill(layout, guess);
                }
                if let Some(clash) = rules.clash(&picture.cells, *placement) {
                    *reason = clash;
                }
            }
            (Event::Backtrack { culprits, jump, .. }, Some(blame)) => {
                *culprits = Some(guesses_where(&layout, stack, &|depth| !blame.spares(depth)));
                *jump = blame.jump(depth, self.turn(stack, depth));
            }
            _ => {}
        }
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
            let (state, earlier) = (&stack.levels.last()?.state, stack.struck.before_step());
            let reason = strategy.pattern(state, &stack.struck.oldest(earlier), stack.cause?)?;
            return Some(Event::Eliminate {
                removes: stack.struck.list(earlier, &rules.layout(), &|_| true),
                reason,
            });
        }
        let mut event = stack.event(
            strategy,
            &rules.layout(),
            |tried| rules.clash(&self.board(stack), rules.layout().placement(tried)),
            |cause| strategy.justify(&stack.picture(rules), cause),
            || rules.solution(&self.board(stack)),
        );
        if let Some(event) = &mut event {
            self.annotate(stack, event);
        }
        event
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
        self.struck_for(stack, None)
    }
}
