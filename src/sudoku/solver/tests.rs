//! Counts stay exact on the paths that only rare puzzles or other processors take by themselves.

use super::*;
use crate::search::{Search, unlimited};
use crate::sudoku::{Strategy, Sudoku, read_one};

/// Arto Inkala's puzzle of 2012, less its first clue.
const PUZZLE: &str = "...........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn stepper_count(clues: &Clues) -> u64 {
    let mut search = Search::new(Sudoku::new(clues.clone(), Strategy::Hidden).unwrap(), u64::MAX);
    search.advance(u64::MAX, &mut unlimited);
    search.view().stats.solutions
}

#[test]
fn a_hand_over_in_mid_search_loses_and_repeats_no_solution() {
    let clues = read_one(PUZZLE).unwrap();
    let mut solver = Solver::new(&clues, u64::MAX);
    assert!(!solver.run(&mut || false) && solver.count() > 0);
    let Method::Nine(nine) = &mut solver.method else { panic!("a 9×9 puzzle starts in `Nine`") };
    solver.method = Method::General(nine.hand_over(solver.shape));
    solver.run(&mut unlimited);
    assert_eq!(solver.count(), stepper_count(&clues));
}

#[test]
fn restarts_lose_and_repeat_no_solution() {
    let clues = read_one(PUZZLE).unwrap();
    let mut general = General::of_clues(&clues.geometry().shape, clues.digits());
    let mut tally = Tally { count: 0, limit: u64::MAX, kept: [None, None] };
    for slice in 0.. {
        general.work(&mut tally);
        if general.is_exhausted() {
            break;
        } else if slice < 100 {
            general.restart();
        }
    }
    assert_eq!(tally.count, stepper_count(&clues));
}

#[test]
fn every_set_of_instructions_finds_the_same_solutions() {
    let clues = read_one(PUZZLE).unwrap();
    let (mut best, count) = (Solver::new(&clues, 2), stepper_count(&clues));
    best.run(&mut unlimited);
    for instructions in Instructions::available() {
        let method = Method::Nine(Nine::new(clues.digits().try_into().unwrap(), instructions));
        let mut solver = Solver { method, ..Solver::new(&clues, u64::MAX) };
        solver.run(&mut unlimited);
        assert_eq!((solver.count(), &solver.tally.kept), (count, &best.tally.kept), "{instructions:?}");
    }
}
