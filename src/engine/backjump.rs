//! Conflict-directed backjumping: each call keeps a set of guesses to blame, and a guess that is not to blame is
//! taken back without trying its siblings.

use super::Turn;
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
        let mut depths = Vec::new();
        for older in (0..depth).filter(|&older| self.has(older)) {
            depths.push(older as u16);
        }
        depths
    }
}

/// What the open calls have learnt from their finished subtrees. A path of guesses does not tell it.
#[derive(Clone, Default)]
pub struct Blame {
    /// One for each open call, root first; none unless the search jumps.
    pub sets: Vec<Culprits>,
    /// What the latest call to return gave back.
    pub returned: Culprits,
    /// The depth of the call that first returned that set, and the step that entered it.
    origin: (usize, u64),
}

impl Blame {
    pub fn open_call(&mut self) {
        self.sets.push(Culprits::default());
    }

    /// The running call blames the guess at a depth, if there is one.
    pub fn add(&mut self, depth: Option<usize>) {
        if let Some(depth) = depth
            && let Some(word) = self.sets.last_mut().and_then(|set| set.0.get_mut(depth / 64))
        {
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
    pub fn close_call(&mut self, entered: u64, is_jumping: bool) {
        let own = self.sets.pop().unwrap_or_default();
        if !is_jumping {
            (self.returned, self.origin) = (own, (self.sets.len(), entered));
        }
        if !self.spares(self.sets.len() - 1)
            && let Some(Culprits(caller)) = self.sets.last_mut()
        {
            caller.iter_mut().zip(self.returned.0).for_each(|(word, more)| *word |= more);
        }
    }

    /// Whether the returned set lacks the guess of the call at this depth, which then skips its other options.
    #[inline(always)]
    pub fn spares(&self, depth: usize) -> bool {
        !self.returned.has(depth)
    }

    /// The jump, if any, that a backtrack to this depth is part of.
    pub fn jump(&self, depth: usize, turn: Turn) -> Option<Jump> {
        let (from, entered) = self.origin;
        self.spares(from - 1).then(|| Jump {
            from: from as u16,
            entered,
            to: (0..from).rfind(|&older| !self.spares(older)).map(|older| older as u16),
            skipped: turn.options[if self.spares(depth) { turn.taken } else { turn.options.len() }..]
                .to_vec(),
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

#[test]
fn blame_reaches_any_depth_and_guesses_beyond_the_set_are_never_skipped() {
    let mut blame = Blame::default();
    (0..259).for_each(|_| blame.open_call());
    [0, 63, 64, 200, 255, 256].into_iter().for_each(|depth| blame.add(Some(depth)));
    blame.close_call(1, false);
    assert_eq!(blame.sets[257].below(257), [0, 63, 64, 200, 255, 256]);
    assert!(blame.spares(254) && !blame.spares(257));
}
