//! The walker that follows a recording.

use super::checkpoints::Checkpoint;
use super::goal::Goal;
use super::walker::{Call, Progress, Step, Trail};
use super::{Event, Layout, Move, Notation, Picture, Rules, Show, Turn, Walker};

/// One recorded step.
pub struct Take<Reason, Solution> {
    pub event: Event<Reason, Solution>,
    pub line: Option<u32>,
    /// How many of the open guesses stay open for it.
    pub keeps: u16,
}

#[derive(Clone, Default)]
struct Level {
    call: Call,
    turn: Turn,
    /// The cell of the guess that made the call; none for the root.
    guessed: Option<usize>,
    deduced: Vec<usize>,
}

impl Level {
    /// A recording need not announce a slot or its options: they are then those seen so far.
    fn try_option(&mut self, layout: Layout, Move { slot, option }: Move) {
        if !self.call.has_chosen || self.call.slot != slot {
            self.turn = Turn::default();
        }
        self.call = Call { slot, current: Some(option), has_chosen: true, ..self.call };
        let (turn, label) = (&mut self.turn, layout.label(option));
        if let Some(index) = turn.options.iter().position(|&known| known == label) {
            turn.options.remove(index);
            turn.taken -= usize::from(index < turn.taken);
        }
        turn.options.insert(turn.taken, label);
        turn.taken += 1;
    }
}

/// A replay's place. Its open guesses are on different cells, which bounds its depth.
#[derive(Clone)]
pub struct Scene {
    progress: Progress,
    /// Root first; never empty.
    levels: Vec<Level>,
    pub picture: Picture,
}

impl Trail for Scene {
    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    fn call(&self, depth: usize) -> Call {
        self.levels[depth].call
    }
}

impl Scene {
    pub fn new(givens: Vec<u8>) -> Self {
        Self { progress: Progress::default(), levels: vec![Level::default()], picture: Picture::new(givens) }
    }

    /// Takes a step, unless it names a place that the layout lacks.
    pub fn play<Reason, Solution>(&mut self, layout: Layout, take: &Take<Reason, Solution>) -> Option<()> {
        let keeps = usize::from(take.keeps) + 1;
        let step = take.event.step();
        match take.event {
            Event::Choose { slot, ref options, .. } => {
                let slot = layout.slots().find(|&known| layout.slot(known) == slot)?;
                let top = self.keep(keeps);
                top.call = Call { slot, current: None, has_chosen: true, ..top.call };
                top.turn = Turn { options: options.clone(), ..Turn::default() };
            }
            Event::Reject { placement, .. } => {
                let tried = layout.move_of(placement)?;
                self.keep(keeps).try_option(layout, tried);
            }
            Event::Guess { placement }
            | Event::Deduce { placement, .. }
            | Event::Backtrack { placement, .. } => {
                let made = layout.move_of(placement)?;
                self.keep(keeps);
                self.change_board(layout, step, made);
            }
            _ => _ = self.keep(keeps),
        }
        self.picture.depth = self.depth() as u16;
        self.progress.count(step);
        Some(())
    }

    /// Begins a step with at most so many levels, and gives the top one.
    fn keep(&mut self, levels: usize) -> &mut Level {
        self.picture.placed = None;
        self.levels.truncate(levels);
        self.levels.last_mut().expect("the root stays")
    }

    fn change_board(&mut self, layout: Layout, step: Step, made: Move) {
        let (cell, _) = layout.mark(made);
        let open = self.levels.iter().position(|level| level.guessed == Some(cell));
        let closed = open.and_then(|depth| self.levels.drain(depth..).next());
        // A deduction that is overwritten or emptied no longer goes with its guess.
        self.levels.iter_mut().for_each(|level| level.deduced.retain(|&deduced| deduced != cell));
        if step == Step::Backtrack {
            for emptied in closed.into_iter().flat_map(|level| level.deduced).chain([cell]) {
                (self.picture.cells[emptied], self.picture.layers[emptied]) = (0, 0);
            }
            return;
        }
        let top = self.levels.last_mut().expect("the root stays");
        if step == Step::Guess {
            top.try_option(layout, made);
            let call = Call { entered: self.progress.step + 1, ..Call::default() };
            self.levels.push(Level { call, guessed: Some(cell), ..Level::default() });
        } else {
            top.call.deductions = top.call.deductions.saturating_add(1);
            top.deduced.push(cell);
        }
        self.picture.depth = self.depth() as u16;
        self.picture.placed = Some(self.picture.fill(layout, made));
    }
}

/// A finished [`Tape`](super::Tape).
#[non_exhaustive]
pub struct Replay<R: Rules> {
    pub(super) rules: R,
    /// Step k is at index k - 1. The last is `finished`.
    pub(super) takes: Vec<Take<R::Reason, R::Solution>>,
    /// The one at index `i` is at step `i * keyframe_gap()`. A checkpoint's path cannot stand in for them, because
    /// the board may hold more than the path.
    pub(super) keyframes: Vec<Scene>,
}

impl<R: Rules> Replay<R> {
    /// Grows with the board, so that the keyframes take less memory than the steps between them.
    pub(super) fn keyframe_gap(&self) -> u64 {
        4 * u64::from(self.rules.layout().size()).pow(2).max(64)
    }

    fn take(&self, scene: &Scene) -> Option<&Take<R::Reason, R::Solution>> {
        self.takes.get(scene.progress.step.checked_sub(1)? as usize)
    }
}

impl<R: Rules> Walker for Replay<R> {
    type Place = Scene;

    fn start(&self) -> Scene {
        self.keyframes[0].clone()
    }

    fn run(&self, scene: &mut Scene, goal: Goal) -> bool {
        while scene.progress.step < goal.step
            && let Some(take) = self.takes.get(scene.progress.step as usize)
        {
            scene.play(self.rules.layout(), take);
            if goal.is_met(scene) {
                return true;
            }
        }
        false
    }

    fn restore(&self, scene: &mut Scene, checkpoint: &Checkpoint) {
        let step = checkpoint.progress.step;
        scene.clone_from(&self.keyframes[(step / self.keyframe_gap()) as usize]);
        self.run(scene, Goal::step(step));
    }
}

impl<R: Rules<Reason: Clone, Solution: Clone>> Show for Replay<R> {
    type Reason = R::Reason;
    type Solution = R::Solution;
    type Detail = R::Detail;

    fn notation(&self) -> impl Notation {
        self.rules.layout()
    }

    fn event(&self, scene: &Scene) -> Option<Event<R::Reason, R::Solution>> {
        Some(self.take(scene)?.event.clone())
    }

    fn turn(&self, scene: &Scene, depth: usize) -> Turn {
        scene.levels[depth].turn.clone()
    }

    fn board(&self, scene: &Scene) -> Vec<u8> {
        scene.picture.cells.clone()
    }

    fn detail(&self, scene: &Scene) -> R::Detail {
        self.rules.detail(&scene.picture)
    }

    fn line(&self, scene: &Scene) -> Option<u32> {
        self.take(scene)?.line
    }
}
