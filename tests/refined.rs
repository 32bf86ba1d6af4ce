//! `backjump`, `least`, `arc` and `logic` against recorded totals, and step for step against a naive solver.

use crate::common::engine::{Search, Shown, queens, sudoku};
use crate::common::generate::{BOX_SHAPES, disguised, for_all, peaceful_queens, solvable_grid};
use crate::common::seen::Seen;
use crate::common::{ALL, INKALA, canonical_line, shorthand, to_json};
use crate::naive::constraints::{Constraints, Pick};
use crate::naive::number;
use crate::naive::refined::{Step, solve};
use backstep::Square;
use backstep::engine::{Event, Placement, Target, unlimited};
use backstep::sudoku::{Clues, Solver, read_one};
use proptest::strategy::Strategy;
use serde_json::{Value, json};
use std::cell::RefCell;

fn assert_totals(mut search: Search<impl Shown>, case: &Value) {
    let guesses = search.by_ref().filter(|event| matches!(event, Event::Guess { .. })).take(24);
    let guesses: Vec<_> = guesses.map(|guess| shorthand(guess).replace("guess ", "")).collect();
    assert_eq!(guesses.join(" "), case["firstGuesses"], "{case}");
    search.run_to(Target::End, &mut unlimited);
    let stats = to_json(search.view().stats);
    for counter in ["guesses", "rejections", "solutions"] {
        assert_eq!(stats[counter], case[counter], "{counter} of {case}");
    }
}

/// The file's numbers come from a separate recursive solver.
#[test]
fn the_guesses_are_the_recorded_ones() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("data/textbook.json")).unwrap();
    assert_eq!(cases.len(), 33);
    for case in &cases {
        let (strategy, limit) =
            (case["strategy"].as_str().unwrap(), case["maxSolutions"].as_u64().unwrap_or(ALL));
        let given: Option<Vec<Square>> = serde_json::from_value(case["given"].clone()).unwrap();
        match case["puzzle"].as_str() {
            Some(puzzle) => assert_totals(sudoku(puzzle, strategy, limit), case),
            None => assert_totals(
                queens(number(&case["n"]) as u8, &given.unwrap_or_default(), strategy, limit),
                case,
            ),
        }
    }
}

fn note(seen: &Seen, event: &Value) {
    let (kind, jump) = (event["type"].as_str().unwrap(), &event["jump"]);
    let words = [
        Some(kind.into()),
        event["reason"]["rule"].as_str().map(String::from),
        event["struck"].get(0).map(|_| format!("struck-{kind}")),
        jump.is_object().then(|| if jump["to"].is_null() { "jump-to-end" } else { "jump" }.into()),
        (event["culprits"] == json!([])).then(|| format!("blameless-{kind}")),
    ];
    seen.add(words.into_iter().flatten());
}

fn compare(
    seen: &Seen,
    mut search: Search<impl Shown>,
    puzzle: &Constraints,
    strategy: &str,
    given: &[Pick],
    most: usize,
) {
    let (expected, mut eliminations) = (solve(puzzle, strategy, given, most), 0);
    for (step, Step { event: expected, position, blame }) in (1..).zip(&expected) {
        let (mut event, view) = (to_json(search.step()), to_json(search.view()));
        assert_eq!(view["event"], event, "step {step}");
        note(seen, &event);
        let is_elimination = event["type"] == "eliminate";
        event
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "solution" && (key != "reason" || is_elimination));
        assert_eq!(event, *expected, "step {step}");

        let (left, frames) = (position.left(puzzle), view["stack"].as_array().unwrap());
        if puzzle.is_queens() {
            let free = left.iter().flat_map(|row| (0..puzzle.size).map(|col| row.contains(&col)));
            assert_eq!(view["detail"]["free"], Value::from_iter(free), "step {step}");
        } else {
            assert_eq!(view["detail"]["candidates"], json!(left), "step {step}");
        }
        eliminations += u64::from(is_elimination);
        let eliminates = matches!(strategy, "arc" | "logic");
        assert_eq!(view["stats"]["eliminations"], json!(eliminates.then_some(eliminations)));
        assert_eq!(view["struck"], json!(eliminates.then(|| position.struck_where(puzzle, |_| true))));
        assert_eq!(frames.len(), blame.len());
        for (frame, blame) in frames.iter().zip(blame) {
            assert_eq!(frame["blame"], json!((strategy == "backjump").then_some(blame)), "step {step}");
        }
        if event["type"] == "choose" {
            let top = frames.last().unwrap();
            assert_eq!((&top["left"], &top["costs"]), (&event["options"], &event["costs"]));
        }
    }
    assert!(expected.len() == most || to_json(search.step())["outcome"] == "exhausted");
}

fn compare_queens(seen: &Seen, n: u8, given: &[Square], most: usize) {
    let picks: Vec<_> = given.iter().map(|&(row, col)| (row.into(), col.into())).collect();
    for strategy in ["backjump", "arc", "least"] {
        compare(
            seen,
            queens(n, given, strategy, ALL),
            &Constraints::queens(n.into()),
            strategy,
            &picks,
            most,
        );
    }
}

fn compare_sudoku(seen: &Seen, digits: &[u8], shape: (usize, usize), strategy: &str, most: usize) {
    let clues = digits.iter().map(|&digit| digit.into()).enumerate().filter(|clue| clue.1 != 0);
    let search = sudoku(&canonical_line(digits), strategy, ALL);
    compare(seen, search, &Constraints::sudoku(shape), strategy, &Vec::from_iter(clues), most);
}

#[test]
fn queens_take_the_naive_solvers_steps() {
    let seen = Seen::default();
    for n in 1..=11 {
        for_all(4, peaceful_queens(n, 0..5), |given| compare_queens(&seen, n, &given, 200));
    }
    for n in [33, 63, 64] {
        for_all(1, peaceful_queens(n, 3 * usize::from(n)), |given| compare_queens(&seen, n, &given, 40));
    }
    seen.assert_includes("solution starves struck-dead-end jump jump-to-end blameless-reject");
}

#[test]
fn sudokus_of_every_size_take_the_naive_solvers_steps() {
    let seen = Seen::default();
    for (shape, (cases, percent)) in
        BOX_SHAPES.into_iter().zip([(8, 10usize), (8, 20), (3, 25), (2, 35), (1, 40)])
    {
        for_all(cases, solvable_grid(shape, percent..percent + 10), |digits| {
            for strategy in ["backjump", "least", "logic"] {
                compare_sudoku(&seen, &digits, shape, strategy, 80);
            }
        });
    }
    seen.assert_includes("solution jump blameless-reject dead-end");
}

#[test]
fn logic_eliminates_as_the_naive_solver_does_in_every_size() {
    for (shape, percent) in BOX_SHAPES.into_iter().zip([10usize, 15, 25, 35, 40]) {
        let seen = Seen::default();
        let eliminates_soon = |digits: &Vec<u8>| {
            sudoku(&canonical_line(digits), "logic", ALL)
                .take(20)
                .any(|event| matches!(event, Event::Eliminate { .. }))
        };
        let puzzles = solvable_grid(shape, percent..percent + 10).prop_filter("no pattern", eliminates_soon);
        for_all(2, puzzles, |digits| compare_sudoku(&seen, &digits, shape, "logic", 30));
        seen.assert_includes("eliminate");
    }
}

fn hard_sudoku() -> impl Strategy<Value = Vec<u8>> {
    disguised(read_one(INKALA).unwrap().digits().to_vec(), (3, 3))
}

#[test]
fn logic_finds_each_pattern_where_the_naive_solver_does() {
    let seen = Seen::default();
    for_all(5, hard_sudoku(), |digits| compare_sudoku(&seen, &digits, (3, 3), "logic", 300));
    seen.assert_includes("pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing");
    seen.assert_includes("struck-deduce struck-dead-end");
}

/// Asks, for each option that the first steps eliminate, whether the board could be completed with it.
fn count_sound_eliminations(
    mut search: Search<impl Shown>,
    completes: impl Fn(&[u8], Placement) -> bool,
) -> usize {
    let mut count = 0;
    while let Some(event) = search.step().filter(|_| search.current_step() < 400) {
        let Event::Eliminate { removes, reason } = event else { continue };
        for gone in removes {
            assert!(!completes(&search.view().board, gone), "{reason:?} removes {gone:?}");
            count += 1;
        }
    }
    count
}

#[test]
fn no_elimination_removes_a_solution() {
    let counts = RefCell::new([0; 2]);
    for n in 4..=10 {
        for_all(4, peaceful_queens(n, 0..3), |given| {
            counts.borrow_mut()[0] +=
                count_sound_eliminations(queens(n, &given, "arc", ALL), |board, gone| {
                    let squares = (0..n * n)
                        .filter(|&cell| board[usize::from(cell)] == 1)
                        .map(|cell| (cell / n, cell % n));
                    let given: Vec<_> = squares.chain([(gone.row, gone.col)]).collect();
                    queens(n, &given, "skip", 1).any(|event| matches!(event, Event::Solution { .. }))
                });
        });
    }
    let check = |digits: Vec<u8>| {
        let search = sudoku(&canonical_line(&digits), "logic", ALL);
        counts.borrow_mut()[1] += count_sound_eliminations(search, |board, Placement { row, col, digit }| {
            let mut digits = board.to_vec();
            digits[usize::from(row) * board.len().isqrt() + usize::from(col)] = digit.unwrap();
            let mut solver = Solver::new(&Clues::new(digits).unwrap(), 1);
            solver.run(&mut unlimited);
            solver.count() > 0
        });
    };
    for_all(6, hard_sudoku(), check);
    for (shape, percent) in BOX_SHAPES.into_iter().zip([10, 20, 25, 38, 48usize]) {
        for_all(4, solvable_grid(shape, percent..percent + 10), check);
    }
    assert!(counts.borrow().iter().all(|&count| count > 500), "{counts:?}");
}
