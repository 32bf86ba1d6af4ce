//! The engine knows no puzzle: it also colours a ring of beads so that neighbours differ.

use crate::common::{ALL, last_view, shorthand};
use backstep::search::{Explain, Finding, Move, Placement, Problem, Scene, Search, Site, unlimited};
use std::cell::Cell;

struct Ring {
    beads: usize,
    colours: u8,
    inspections: Cell<u32>,
}

fn ring(beads: usize, colours: u8) -> Ring {
    Ring { beads, colours, inspections: Cell::new(0) }
}

impl Problem for Ring {
    /// The colours of the beads so far.
    type State = Vec<u8>;
    type Cause = u16;

    fn root(&self) -> Vec<u8> {
        Vec::new()
    }

    fn inspect(&self, state: &Vec<u8>) -> Finding<u16> {
        self.inspections.update(|count| count + 1);
        if state.len() == self.beads {
            return Finding::Solved;
        }
        Finding::Branch { slot: state.len() as u16, options: (1 << self.colours) - 1 }
    }

    fn rejects(&self, state: &Vec<u8>, tried: Move) -> bool {
        let closes_ring = state.len() + 1 == self.beads;
        state.last() == Some(&tried.option) || (closes_ring && state[0] == tried.option)
    }

    fn apply(&self, state: &mut Vec<u8>, made: Move) {
        state.push(made.option);
    }

    fn all_rejected(&self, bead: u16) -> u16 {
        bead
    }
}

impl Explain for Ring {
    type Reason = &'static str;
    type Solution = Vec<u8>;
    type Detail = ();

    fn size(&self) -> u8 {
        self.beads as u8
    }

    fn locate(&self, bead: u16) -> (u8, Option<u8>) {
        (bead as u8, None)
    }

    fn label(&self, colour: u8) -> u8 {
        colour
    }

    fn placement(&self, made: Move) -> Placement {
        Placement { row: made.slot as u8, col: made.option, digit: None }
    }

    fn clash(&self, scene: &Scene<Vec<u8>>, tried: Move) -> Option<&'static str> {
        self.rejects(scene.state(), tried).then_some("a neighbour has this colour")
    }

    fn justify(&self, _: &Scene<Vec<u8>>, bead: u16) -> (Site, &'static str) {
        (Site { row: Some(bead as u8), ..Site::default() }, "the neighbours have every colour")
    }

    fn solution(&self, scene: &Scene<Vec<u8>>) -> Vec<u8> {
        scene.state().clone()
    }

    fn board(&self, scene: &Scene<Vec<u8>>) -> Vec<u8> {
        scene.state().iter().map(|colour| colour + 1).collect()
    }

    fn detail(&self, _: &Scene<Vec<u8>>) {}
}

#[test]
fn the_colourings_of_a_ring_number_as_its_chromatic_polynomial_says() {
    for beads in 3..=8 {
        for colours in 1..=4 {
            let others = i64::from(colours) - 1;
            let expected = others.pow(beads) + (-1i64).pow(beads) * others;
            let view = last_view(Search::new(ring(beads as usize, colours), ALL));
            assert_eq!(view.stats.solutions as i64, expected, "{beads} beads, {colours} colours");
        }
    }
}

#[test]
fn a_new_problem_gets_events_and_rewinding_from_the_engine() {
    let mut search = Search::new(ring(3, 2), 1);
    let events: Vec<_> = search.by_ref().take(10).map(shorthand).collect();
    assert_eq!(
        events.join("; "),
        "choose 0; guess 0,0; choose 1; reject 1,0; guess 1,1; choose 2; reject 2,0; reject 2,1; dead-end 2; \
         backtrack 1,1"
    );
    search.seek(5, &mut unlimited);
    assert_eq!(search.view().board, [1, 2]);
}

#[test]
fn a_step_back_does_not_repeat_the_calls_that_stay_open() {
    let mut search = Search::new(ring(250, 3), ALL);
    search.advance(2000, &mut unlimited);
    search.back(&mut unlimited);
    search.problem().inspections.set(0);
    (0..100).for_each(|_| assert!(search.back(&mut unlimited)));
    assert!(search.view().stack.len() > 200);
    assert!(search.problem().inspections.get() < 100 * 50);
}
