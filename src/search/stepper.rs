//! Depth-first search with an explicit stack, so that it can stop after any step.

use super::{Finding, Move, Outcome, Problem, Stats};

/// The step just taken, in the few bytes from which its event can be told.
#[derive(Clone, Copy)]
pub enum Step<Cause> {
    Start,
    Choose,
    Reject,
    Guess,
    Deduce(Move, Cause),
    DeadEnd(Cause),
    Backtrack,
    Solution,
    Finished(Outcome),
}

/// How far one call has got. Its state is not here: the calls below it determine that.
#[derive(Clone, Copy, Default)]
pub struct Call {
    /// The step of the guess that made this call, which identifies it; 0 for the root.
    pub entered: u64,
    pub deductions: u16,
    pub slot: u16,
    /// The option taken last.
    pub current: Option<u8>,
    pub has_chosen: bool,
    pub has_guessed: bool,
}

impl Call {
    pub fn current_move(&self) -> Option<Move> {
        self.current.map(|option| Move { slot: self.slot, option })
    }
}

pub struct Level<State> {
    pub call: Call,
    pub state: State,
    pub options: u64,
    pub untried: u64,
}

impl<State> Level<State> {
    fn new(call: Call, state: State) -> Self {
        Self { call, state, options: 0, untried: 0 }
    }
}

/// All that is needed to resume from a step.
pub struct Checkpoint<Cause> {
    pub step: u64,
    pub stats: Stats,
    pub calls: Box<[Call]>,
    last: Step<Cause>,
}

pub struct Stepper<P: Problem> {
    pub step: u64,
    pub stats: Stats,
    pub last: Step<P::Cause>,
    /// Root first; never empty. A guess pushes its call's level at once.
    pub levels: Vec<Level<P::State>>,
}

impl<P: Problem> Stepper<P> {
    pub fn new(problem: &P) -> Self {
        let root = Level::new(Call::default(), problem.root());
        Self { step: 0, stats: Stats::default(), last: Step::Start, levels: vec![root] }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.last, Step::Finished(_))
    }

    pub fn top(&self) -> &Level<P::State> {
        &self.levels[self.levels.len() - 1]
    }

    /// Steps until step `until`, the end, or a step after which `stop` holds; says whether `stop` did.
    #[inline]
    pub fn run(&mut self, problem: &P, max_solutions: u64, until: u64, stop: impl Fn(&Self) -> bool) -> bool {
        while self.step < until {
            self.last = match self.last {
                Step::Start | Step::Guess | Step::Deduce(..) => self.look(problem),
                Step::Choose | Step::Reject | Step::Backtrack => self.try_next_option(problem),
                Step::Solution if self.stats.solutions >= max_solutions => Step::Finished(Outcome::Limit),
                Step::Solution | Step::DeadEnd(_) => self.return_from_call(),
                Step::Finished(_) => break,
            };
            self.step += 1;
            if stop(self) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn look(&mut self, problem: &P) -> Step<P::Cause> {
        let level = self.levels.last_mut().expect("the root stays");
        match problem.inspect(&level.state) {
            Finding::Solved => {
                self.stats.solutions += 1;
                Step::Solution
            }
            Finding::DeadEnd(cause) => {
                self.stats.dead_ends += 1;
                Step::DeadEnd(cause)
            }
            Finding::Forced(made, cause) => {
                problem.apply(&mut level.state, made);
                level.call.deductions += 1;
                self.stats.deductions += 1;
                Step::Deduce(made, cause)
            }
            Finding::Branch { slot, options } => {
                (level.call.slot, level.call.has_chosen) = (slot, true);
                (level.options, level.untried) = (options, options);
                Step::Choose
            }
        }
    }

    #[inline(always)]
    fn try_next_option(&mut self, problem: &P) -> Step<P::Cause> {
        let level = self.levels.last_mut().expect("the root stays");
        if level.untried == 0 {
            if level.call.has_guessed {
                return self.return_from_call();
            }
            self.stats.dead_ends += 1;
            return Step::DeadEnd(problem.all_rejected(level.call.slot));
        }
        let tried = Move { slot: level.call.slot, option: level.untried.trailing_zeros() as u8 };
        level.untried &= level.untried - 1;
        level.call.current = Some(tried.option);
        if problem.rejects(&level.state, tried) {
            self.stats.rejections += 1;
            return Step::Reject;
        }
        level.call.has_guessed = true;
        let mut copy = level.state.clone();
        problem.apply(&mut copy, tried);
        self.levels.push(Level::new(Call { entered: self.step + 1, ..Call::default() }, copy));
        self.stats.guesses += 1;
        Step::Guess
    }

    #[inline(always)]
    fn return_from_call(&mut self) -> Step<P::Cause> {
        if self.levels.len() == 1 {
            return Step::Finished(Outcome::Exhausted);
        }
        self.levels.truncate(self.levels.len() - 1);
        self.stats.backtracks += 1;
        Step::Backtrack
    }

    pub fn checkpoint(&self) -> Checkpoint<P::Cause> {
        let calls = self.levels.iter().map(|level| level.call).collect();
        Checkpoint { step: self.step, stats: self.stats, calls, last: self.last }
    }

    /// Rebuilds every state from the checkpoint's path of guesses.
    pub fn restore(&mut self, problem: &P, checkpoint: &Checkpoint<P::Cause>) {
        (self.step, self.stats, self.last) = (checkpoint.step, checkpoint.stats, checkpoint.last);
        self.levels.clear();
        let mut state = problem.root();
        for &call in &checkpoint.calls {
            if let Some(guess) = self.levels.last().and_then(|caller| caller.call.current_move()) {
                problem.apply(&mut state, guess);
            }
            for _ in 0..call.deductions {
                if let Finding::Forced(made, _) = problem.inspect(&state) {
                    problem.apply(&mut state, made);
                }
            }
            let mut level = Level::new(call, state.clone());
            if call.has_chosen
                && let Finding::Branch { options, .. } = problem.inspect(&state)
            {
                level.options = options;
                level.untried = call.current.map_or(options, |taken| options & (!1 << taken));
            }
            self.levels.push(level);
        }
    }
}
