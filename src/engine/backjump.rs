//! Conflict-directed backjumping: each call keeps a set of guesses to blame, and a guess that is not to blame is
//! taken back without trying its siblings.

use serde::Serialize;

/// Guesses, each by the depth of the call that made it. A call reads only the depths below its own, so nothing is
/// ever removed. A guess too deep for the set always counts as blamed, which is safe.
#[derive(Clone, Copy, Default)]
pub struct Culprits([u64; 4]);

impl Culprits {
    const ALL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    fn has(&self, depth: usize) -> bool {
        self.0.get(depth / 64).is_none_or(|word| word >> (depth % 64) & 1 == 1)
    }

    /// Those that a call at this depth can blame, oldest first.
    pub fn below(&self, depth: usize) -> Vec<u16> {
        (0..depth as u16).filter(|&older| self.has(older.into())).collect()
    }
}

/// What the open calls have learnt from their finished subtrees. A path of guesses does not tell it.
#[derive(Clone)]
pub struct Blame {
    /// One for each open call, root first.
    pub sets: Vec<Culprits>,
    /// What the latest call to return gave back.
    pub returned: Culprits,
    /// The depth of the call that first returned that set, and the step that entered it.
    origin: (usize, u64),
}

impl Blame {
    pub fn new() -> Self {
        Self { sets: vec![Culprits::default()], returned: Culprits::default(), origin: (0, 0) }
    }

    #[inline(always)]
    pub fn open_call(&mut self) {
        self.sets.push(Culprits::default());
    }

    /// The running call blames one more guess.
    #[inline(always)]
    pub fn add(&mut self, depth: usize) {
        if let Some(word) = self.sets.last_mut().and_then(|set| set.0.get_mut(depth / 64)) {
            *word |= 1 << (depth % 64);
        }
    }

    /// After a solution no guess may be skipped, for its siblings may lead to more.
    pub fn add_all(&mut self) {
        if let Some(set) = self.sets.last_mut() {
            *set = Culprits::ALL;
        }
    }

    /// The running call returns: its own set or, in the middle of a jump, the one that it was given.
    #[inline(always)]
    pub fn close_call(&mut self, entered: u64, is_jumping: bool) {
        let own = self.sets.pop().unwrap_or_default();
        if !is_jumping {
            (self.returned, self.origin) = (own, (self.sets.len(), entered));
        }
        if !self.spares(self.sets.len() - 1)
            && let Some(Culprits(caller)) = self.sets.last_mut()
        {
            let ([a, b, c, d], [e, f, g, h]) = (*caller, self.returned.0);
            *caller = [a | e, b | f, c | g, d | h];
        }
    }

    /// Whether the returned set lacks the guess of the call at this depth, which then skips its other options.
    #[inline(always)]
    pub fn spares(&self, depth: usize) -> bool {
        !self.returned.has(depth)
    }

    /// The jump, if any, that a backtrack to this depth is part of. `left` is what that call has yet to try.
    pub fn jump(&self, depth: usize, left: &[u8]) -> Option<Jump> {
        let (from, entered) = self.origin;
        self.spares(from - 1).then(|| Jump {
            from: from as u16,
            entered,
            to: self.returned.below(from).pop(),
            skipped: if self.spares(depth) { left.to_vec() } else { Vec::new() },
        })
    }
}

/// A run of backtracks that passes over at least one guess. Each of them has it, the last too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Jump {
    /// The depth of the call that ran out of options.
    pub from: u16,
    /// The step of the guess that made that call.
    pub entered: u64,
    /// The depth of the call that goes on; null if no guess is to blame, so that the search ends.
    pub to: Option<u16>,
    /// The options that this backtrack's call never tries; none where the jump lands.
    pub skipped: Vec<u8>,
}
