//! What the stepper needs from a way of searching: its decisions ([`Strategy`]) and their reasons ([`Justify`]).

use super::{Move, Options, Pattern, Picture, Rules, Site, Struck};

/// What a call sees when it looks at a state.
#[non_exhaustive]
pub enum Finding<Cause> {
    Solved,
    DeadEnd(Cause),
    Forced(Move, Cause),
    /// It has struck some options. Only [`Strategy::propagate`] finds this.
    Eliminated(Cause),
    /// With no option, this is a dead end.
    Branch {
        slot: u16,
        options: Options,
    },
}

/// What a search does beyond backtracking. They exclude each other: a jump could not blame an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refinement {
    /// Jumps back over guesses that are not to blame. That is sound only if the strategy offers every option of a slot,
    /// deduces nothing, and finds its dead ends by [`Strategy::rejects`] alone.
    Backjump,
    /// Looks at a state with [`Strategy::propagate`].
    Eliminate,
    /// Tries the options in the order of their [`Strategy::cost`].
    CheapestFirst,
}

/// Where to work next, what to deduce, and which options to try. These methods are the hot path, and their answers
/// must depend on their arguments alone: going back in time asks them again.
pub trait Strategy {
    /// A legal board, in a form that is quick to search. A guess clones it and a backtrack drops the clone, so
    /// nothing is ever undone.
    type State: Clone;
    /// A cheap note of why a dead end or a deduction came about, for [`Justify`] to spell out on demand.
    type Cause: Copy;

    fn root(&self) -> Self::State;
    fn inspect(&self, state: &Self::State) -> Finding<Self::Cause>;
    /// Whether an option of a branch breaks the rules. Never, if `inspect` offers only legal ones.
    fn rejects(&self, state: &Self::State, tried: Move) -> bool;
    fn apply(&self, state: &mut Self::State, made: Move);
    /// The cause of the dead end in a slot that has no legal option.
    fn no_option(&self, slot: u16) -> Self::Cause;

    /// Takes the option to try next out of those that are left: by default the lowest.
    #[inline(always)]
    fn take_option(&self, _state: &Self::State, _slot: u16, untried: &mut Options) -> Option<u8> {
        untried.take_lowest()
    }

    /// The same throughout a search.
    #[inline(always)]
    fn refinement(&self) -> Option<Refinement> {
        None
    }

    /// As `inspect`, but without the options that are struck; and it may strike more.
    /// Every strategy is asked this when it goes back in time.
    fn propagate(&self, state: &Self::State, _struck: &mut Struck) -> Finding<Self::Cause> {
        self.inspect(state)
    }

    /// How much an option would take from the other slots.
    fn cost(&self, _state: &Self::State, _option: Move) -> u16 {
        0
    }
}

/// A strategy that can say why. Never called while skipping ahead.
pub trait Justify: Strategy {
    type Rules: Rules;

    fn rules(&self) -> &Self::Rules;
    /// What a dead end or, if the picture has a placed cell, a deduction is about, and why it holds.
    fn justify(&self, picture: &Picture, cause: Self::Cause) -> (Site, <Self::Rules as Rules>::Reason);

    /// Why `propagate` eliminated something, given what was struck before it did.
    fn pattern(&self, _state: &Self::State, _struck: &Struck, _cause: Self::Cause) -> Option<Pattern> {
        None
    }

    /// Whether a dead end or a deduction would not hold if this option were still open.
    fn rests_on(&self, _cause: Self::Cause, _gone: Move) -> bool {
        false
    }
}
