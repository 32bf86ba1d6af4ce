//! The generators, held against the stepping search and against the puzzles that seeds have always given.

use crate::common::{self, ALL};
use backstep::engine::{Target, unlimited};
use backstep::queens;
use backstep::sudoku::{self, Clues, Generator, Grade, Solver, grade, read_one};
use backstep::{Code, Error, Named};
use serde_json::{Value, json};
use std::collections::HashSet;

/// By stepping, which shares no loop with the grader.
fn needs(puzzle: &str) -> &'static str {
    let solves = |strategy: &&str| {
        let mut search = common::engine::sudoku(puzzle, strategy, 1);
        search.run_to(Target::Guess, &mut unlimited);
        search.view().stats.guesses == 0
    };
    ["reduce", "hidden", "logic"].into_iter().find(solves).unwrap_or("guess")
}

fn is_unique(clues: &Clues) -> bool {
    let mut solver = Solver::new(clues, 2);
    solver.run(&mut unlimited);
    solver.count() == 1
}

#[test]
fn a_seed_gives_the_puzzle_that_it_always_has() {
    for line in include_str!("data/seeds.jsonl").lines() {
        let pin: Value = serde_json::from_str(line).unwrap();
        let seed = pin["seed"].as_str().unwrap();
        if let Some(puzzle) = pin["puzzle"].as_str() {
            let grade = Grade::from_name(pin["needs"].as_str().unwrap()).unwrap();
            assert_eq!(sudoku::generate(seed, puzzle.len().isqrt() as u8, grade), read_one(puzzle), "{line}");
        } else {
            assert_eq!(
                json!(queens::generate(seed, pin["n"].as_u64().unwrap() as u8).unwrap()),
                pin["given"]
            );
        }
    }
}

#[test]
fn a_sudoku_has_one_solution_and_needs_what_was_asked() {
    for (size, seeds) in [(4, 20), (6, 3), (9, 25), (12, 4), (16, 3)] {
        for &(name, grade) in &Grade::NAMES[..if size == 4 { 1 } else { 4 }] {
            let made: Vec<_> =
                (0..seeds).map(|seed| sudoku::generate(&seed.to_string(), size, grade).unwrap()).collect();
            for clues in &made {
                assert_eq!((clues.geometry().size, needs(&clues.to_string())), (size, name), "{clues}");
                assert!(is_unique(clues), "{clues}");
            }
            assert_eq!(made.iter().map(Clues::digits).collect::<HashSet<_>>().len(), seeds);
        }
    }
}

#[test]
fn slices_do_not_change_the_puzzle() {
    let mut generator = Generator::new("7", 9, Grade::Guess).unwrap();
    let (slices, clues) =
        (1..).find_map(|slices| Some((slices, generator.run(&mut || false).unwrap()?))).unwrap();
    assert!(slices > 81);
    assert_eq!(Ok(clues), sudoku::generate("7", 9, Grade::Guess));
}

#[test]
fn every_4x4_sudoku_needs_only_reduce() {
    let agreement = |a: &Clues, b: &[u8]| {
        (0..16).filter(|&cell| a.digits()[cell] == b[cell]).fold(0, |set, cell| set | 1 << cell)
    };
    let all: Vec<_> = common::sudoku("................", "fewest", ALL)
        .filter_map(|event| Some(read_one(json!(event)["solution"].as_str()?).unwrap()))
        .collect();
    assert_eq!(all.len(), 288);
    // Renaming the digits changes no grade, so the first row may be fixed.
    for solution in all.iter().filter(|solution| solution.digits().starts_with(&[1, 2, 3, 4])) {
        let rivals: Vec<u32> = all
            .iter()
            .filter(|&other| other != solution)
            .map(|other| agreement(solution, other.digits()))
            .collect();
        let is_unique = |kept: u32| rivals.iter().all(|same| kept & !same != 0);
        // More clues never make a puzzle harder, so the minimal ones speak for all.
        let is_minimal = |&kept: &u32| {
            is_unique(kept) && (0..16).all(|cell| kept >> cell & 1 == 0 || !is_unique(kept ^ 1 << cell))
        };
        for kept in (0..1u32 << 16).filter(is_minimal) {
            let digits = (0..16).map(|cell| solution.digits()[cell] * (kept >> cell & 1) as u8).collect();
            assert_eq!(grade(&Clues::new(digits).unwrap(), Grade::Logic), Grade::Reduce);
        }
    }
    assert_eq!(sudoku::generate("7", 4, Grade::Hidden), Err(Error::NoSuchSudoku));
}

#[test]
fn skip_backtracks_2_to_8_times_on_generated_queens() {
    for (n, seed) in (4..=64).flat_map(|n| (0..8).map(move |seed| (n, seed.to_string()))) {
        let given = queens::generate(&seed, n).unwrap();
        let mirrored: Vec<_> = given.iter().map(|&(row, col)| (col, row)).collect();
        assert!(!given.is_empty());
        for given in [&given, &mirrored].into_iter().take(if n < 6 { 1 } else { 2 }) {
            let mut search = common::queens(n, given, "skip", 1);
            search.run_to(Target::End, &mut unlimited);
            let stats = search.view().stats;
            assert!(stats.solutions == 1 && (2..=8).contains(&stats.backtracks), "{n} {given:?}");
        }
    }
}

#[test]
fn sizes_that_have_no_such_puzzle_are_refused() {
    for n in 1..4 {
        assert_eq!(queens::generate("7", n), Err(Error::NoSuchGivens { n }));
    }
    assert_eq!(queens::generate("7", 65).unwrap_err().code(), Code::TooLarge);
    assert_eq!(sudoku::generate("7", 8, Grade::Reduce).unwrap_err().code(), Code::Invalid);
}
