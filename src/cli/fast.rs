//! Solves Sudoku with the fast solver: the first solutions of a puzzle, or all of them.

use super::report::{Report, Subject, Total};
use backstep::engine::unlimited;
use backstep::sudoku::{Clues, Solver, symbol};
use std::io;

/// The solver keeps this many solutions.
const KEPT: u64 = 2;

/// The digits of a puzzle's first solutions: none, one or two.
pub type Firsts = Vec<Vec<u8>>;

pub fn firsts(clues: &Clues, limit: u64) -> Firsts {
    let mut solver = Solver::new(clues, limit.min(KEPT));
    solver.run(&mut unlimited);
    [solver.solution(), solver.second()].into_iter().flatten().map(<[u8]>::to_vec).collect()
}

/// Writes the solutions that are known already, then the others as they are found.
pub fn list<S: Subject<Solution = String>>(
    clues: &Clues,
    known: &Firsts,
    report: &mut Report<S>,
) -> io::Result<Total> {
    let limit = report.options.max_solutions;
    let line = |digits: &[u8]| digits.iter().map(|&digit| symbol(digit)).collect();
    let mut count = 0;
    for solution in known {
        count += 1;
        report.solution(count, &line(solution))?;
    }
    let mut others = Solutions { open: split(clues, known) }.filter(|solution| !known.contains(solution));
    while (KEPT..limit).contains(&count) {
        report.out.flush()?;
        let Some(solution) = others.next() else { break };
        count += 1;
        report.solution(count, &line(&solution))?;
    }
    Ok(Total { count, exact: count < limit, effort: None })
}

/// Every solution of some puzzles. The solver counts any number but keeps two, so a puzzle with several is split
/// until each part has one. A split parts two solutions, so there are fewer splits than solutions.
struct Solutions {
    open: Vec<Clues>,
}

impl Iterator for Solutions {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        loop {
            let clues = self.open.pop()?;
            let mut found = firsts(&clues, KEPT);
            if found.len() == 1 {
                return found.pop();
            }
            self.open.extend(split(&clues, &found));
        }
    }
}

/// One puzzle for each candidate of a cell where two solutions differ; none if there are fewer than two.
fn split(clues: &Clues, solutions: &Firsts) -> Vec<Clues> {
    let [first, second] = &solutions[..] else { return Vec::new() };
    let geometry = clues.geometry();
    let differs = |&cell: &u8| first[usize::from(cell)] != second[usize::from(cell)];
    let cell = geometry.cells().find(differs).expect("the solver finds no solution twice");
    let fits = |&digit: &u8| geometry.first_peer_with(clues.digits(), cell, digit).is_none();
    let with = |digit: u8| {
        let mut digits = clues.digits().to_vec();
        digits[usize::from(cell)] = digit;
        Clues::new(digits)
    };
    (1..=geometry.size).rev().filter(fits).filter_map(with).collect()
}
