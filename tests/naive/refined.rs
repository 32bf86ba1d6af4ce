//! A slow recursive solver for `backjump`, `least`, `arc` and `logic`, after the words of docs/strategies.md.

use super::constraints::{Constraints, Left, Pick};
use serde_json::{Value, json};
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Position {
    pub placed: Vec<Pick>,
    /// Oldest first.
    pub struck: Vec<Pick>,
}

/// One step: its event with no reason but an elimination's, and what holds after it.
pub struct Step {
    pub event: Value,
    pub position: Position,
    /// Of each open call.
    pub blame: Vec<BTreeSet<usize>>,
}

/// What a call returns, with the depth and the first step of the call that it comes from.
struct Returned {
    blame: BTreeSet<usize>,
    origin: (usize, usize),
}

struct Solver<'a> {
    puzzle: &'a Constraints,
    strategy: &'a str,
    steps: Vec<Step>,
    guesses: Vec<Pick>,
    blame: Vec<BTreeSet<usize>>,
    max_steps: usize,
}

/// The first steps of the search for all solutions.
pub fn solve(puzzle: &Constraints, strategy: &str, given: &[Pick], max_steps: usize) -> Vec<Step> {
    let mut solver = Solver { puzzle, strategy, steps: vec![], guesses: vec![], blame: vec![], max_steps };
    solver.call(Position { placed: given.to_vec(), struck: vec![] });
    solver.steps
}

impl Position {
    fn is_open(&self, slot: usize) -> bool {
        self.placed.iter().all(|placed| placed.0 != slot)
    }

    fn allows(&self, puzzle: &Constraints, pick: Pick) -> bool {
        self.placed.iter().all(|&placed| placed.0 != pick.0 && !puzzle.conflict(placed, pick))
    }

    pub fn left(&self, puzzle: &Constraints) -> Left {
        let mut left = vec![puzzle.options(); puzzle.slots().len()];
        for (slot, options) in left.iter_mut().enumerate() {
            let is_open = self.is_open(slot);
            options.retain(|&option| {
                is_open && self.allows(puzzle, (slot, option)) && !self.struck.contains(&(slot, option))
            });
        }
        left
    }

    /// The places that nothing but an elimination rules out.
    pub fn struck_where(&self, puzzle: &Constraints, holds: impl Fn(Pick) -> bool) -> Value {
        let struck = self.struck.iter().filter(|&&pick| holds(pick) && self.allows(puzzle, pick));
        struck.map(|&pick| puzzle.place(pick)).collect()
    }
}

impl Solver<'_> {
    /// `None`, here and below, ends the whole search.
    fn emit(&mut self, kind: &str, mut event: Value, position: &Position) -> Option<()> {
        event["type"] = kind.into();
        self.steps.push(Step { event, position: position.clone(), blame: self.blame.clone() });
        (self.steps.len() < self.max_steps).then_some(())
    }

    fn eliminates(&self) -> bool {
        matches!(self.strategy, "arc" | "logic")
    }

    fn call(&mut self, position: Position) -> Option<Returned> {
        let origin = (self.guesses.len(), self.steps.len());
        self.blame.push(BTreeSet::new());
        let jumping = self.work(position)?;
        let blame = self.blame.pop()?;
        Some(jumping.unwrap_or(Returned { blame, origin }))
    }

    /// The first slot with so many options, or else the first digit with so many places in a unit: those options or
    /// places, what ran out, and the eliminations that it rests on.
    fn down_to(&self, count: usize, position: &Position, left: &Left) -> Option<(Vec<Pick>, Value, Value)> {
        let puzzle = self.puzzle;
        if let Some(slot) = puzzle.slots().find(|&slot| left[slot].len() == count && position.is_open(slot)) {
            let picks = left[slot].iter().map(|&option| (slot, option)).collect();
            return Some((picks, puzzle.slot(slot), position.struck_where(puzzle, |gone| gone.0 == slot)));
        }
        let units = puzzle.units.iter().enumerate().filter(|_| self.strategy == "logic");
        units.flat_map(|unit| puzzle.options().into_iter().map(move |digit| (unit, digit))).find_map(
            |((unit, cells), digit)| {
                let is_here = |(cell, other): Pick| other == digit && cells.contains(&cell);
                let places = puzzle.places_of(left, unit, digit);
                (places.len() == count && !position.placed.iter().copied().any(is_here)).then(|| {
                    let picks = places.iter().map(|&cell| (cell, digit)).collect();
                    (picks, json!({ "digit": digit }), position.struck_where(puzzle, is_here))
                })
            },
        )
    }

    /// Gives a set only if it is passing one on.
    fn work(&mut self, mut position: Position) -> Option<Option<Returned>> {
        let (puzzle, eliminates) = (self.puzzle, self.eliminates());
        let resting_on = |mut event: Value, struck| {
            if eliminates {
                event["struck"] = struck;
            }
            event
        };
        while position.placed.len() < puzzle.slots().len() {
            if self.strategy == "backjump" {
                return self.branch(&position, &vec![]);
            }
            let left = position.left(puzzle);
            if let Some((_, site, struck)) = self.down_to(0, &position, &left) {
                return self.emit("dead-end", resting_on(site, struck), &position).map(|()| None);
            } else if let Some((picks, _, struck)) =
                self.down_to(1, &position, &left).filter(|_| !puzzle.is_queens())
            {
                position.placed.push(picks[0]);
                self.emit("deduce", resting_on(puzzle.place(picks[0]), struck), &position)?;
            } else if let Some((removes, reason)) = eliminates.then(|| puzzle.elimination(&left)).flatten() {
                position.struck.extend(&removes);
                let removes = Value::from_iter(removes.iter().map(|&gone| puzzle.place(gone)));
                self.emit("eliminate", json!({ "removes": removes, "reason": reason }), &position)?;
            } else {
                return self.branch(&position, &left);
            }
        }
        self.blame.last_mut()?.extend(0..self.guesses.len());
        self.emit("solution", json!({}), &position).map(|()| None)
    }

    fn choose(&mut self, position: &Position, left: &Left) -> Option<(usize, Vec<usize>)> {
        let puzzle = self.puzzle;
        let mut open = puzzle.slots().filter(|&slot| position.is_open(slot));
        let slot = match self.strategy {
            "backjump" | "arc" => open.next()?,
            _ => open.min_by_key(|&slot| left[slot].len())?,
        };
        let mut options = if self.strategy == "backjump" { puzzle.options() } else { left[slot].clone() };
        let mut event = puzzle.slot(slot);
        if self.strategy == "least" {
            let others =
                || puzzle.slots().flat_map(|other| left[other].iter().map(move |&option| (other, option)));
            let cost =
                |&option: &usize| others().filter(|&other| puzzle.conflict((slot, option), other)).count();
            options.sort_by_cached_key(cost);
            event["costs"] = options.iter().map(cost).collect();
        }
        event["options"] = json!(options);
        self.emit("choose", event, position).map(|()| (slot, options))
    }

    fn branch(&mut self, position: &Position, left: &Left) -> Option<Option<Returned>> {
        let (puzzle, depth) = (self.puzzle, self.guesses.len());
        let (slot, options) = self.choose(position, left)?;
        let mut has_guessed = false;
        for (index, &option) in options.iter().enumerate() {
            let (pick, mut event) = ((slot, option), puzzle.place((slot, option)));
            // Only `backjump` rejects, and it places nothing but its guesses after the givens.
            if let Some(oldest) = position.placed.iter().position(|&placed| puzzle.conflict(placed, pick)) {
                let culprit = oldest.checked_sub(position.placed.len() - depth);
                self.blame[depth].extend(culprit);
                event["culprits"] = culprit.iter().map(|&older| puzzle.place(self.guesses[older])).collect();
                self.emit("reject", event, position)?;
                continue;
            }
            has_guessed = true;
            let mut copy = position.clone();
            copy.placed.push(pick);
            self.guesses.push(pick);
            self.emit("guess", event.clone(), &copy)?;
            let returned @ Returned { origin: (from, entered), .. } = self.call(copy)?;
            let blame = &returned.blame;
            let skips = self.strategy == "backjump" && !blame.contains(&depth);
            if self.strategy == "backjump" {
                event["culprits"] = blame.iter().map(|&older| puzzle.place(self.guesses[older])).collect();
                if skips || from > depth + 1 {
                    let skipped = if skips { &options[index + 1..] } else { &[] };
                    event["jump"] =
                        json!({ "from": from, "entered": entered, "to": blame.last(), "skipped": skipped });
                }
            }
            self.guesses.pop();
            if !skips {
                self.blame[depth].extend(blame.range(..depth));
            }
            self.emit("backtrack", event, position)?;
            if skips {
                return Some(Some(returned));
            }
        }
        if !has_guessed {
            self.emit("dead-end", puzzle.slot(slot), position)?;
        }
        Some(None)
    }
}
