//! Every step of random searches against the naive solver: event, reason, board, stack and counters.

use crate::common::generate::{for_all, peaceful_queens, permutation, solved_grid};
use crate::common::seen::Seen;
use crate::common::{
    ALL, QUEENS_STRATEGIES, SUDOKU_STRATEGIES, Shown, canonical_line, queens, sudoku, to_json,
};
use crate::naive;
use crate::naive::queens::QueensRules;
use crate::naive::sudoku::SudokuRules;
use crate::naive::{Rules, Step, number};
use backstep::Square;
use backstep::search::Search;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

const COUNTERS: [(&str, &str); 6] = [
    ("guess", "guesses"),
    ("reject", "rejections"),
    ("deduce", "deductions"),
    ("dead-end", "deadEnds"),
    ("backtrack", "backtracks"),
    ("solution", "solutions"),
];

const LIMITS: &[u64] = &[1, 2, ALL];

fn compare(seen: &Seen, mut search: Search<impl Shown>, rules: &dyn Rules, expected: Vec<Step>) {
    let mut stats = to_json(search.view().stats);
    for (step, expected) in (1..).zip(expected) {
        let mut event = to_json(search.step());
        let mut view = to_json(search.view());
        assert_eq!((&view["step"], &view["event"]), (&json!(step), &event));
        let words = [&event["type"], &event["reason"]["rule"], &event["outcome"]];
        seen.add(words.iter().filter_map(|word| word.as_str().map(String::from)));

        let with_reason = event.clone();
        let reason = event.as_object_mut().unwrap().remove("reason");
        assert_eq!(event, expected.event, "step {step}");
        assert_eq!(view["board"], json!(expected.board), "step {step}");
        let kind = event["type"].as_str().unwrap();
        assert_eq!(reason.is_some(), ["reject", "deduce", "dead-end"].contains(&kind), "step {step}");
        if reason.is_some() {
            rules.check_reason(&expected.board, &with_reason);
        }
        rules.check_detail(&expected.board, &view["detail"]);

        for frame in view["stack"].as_array_mut().unwrap() {
            frame.as_object_mut().unwrap().retain(|key, _| key != "entered" && key != "deductions");
        }
        assert_eq!(view["stack"], json!(expected.stack), "step {step}");
        if let Some((_, counter)) = COUNTERS.iter().find(|(counted, _)| *counted == kind) {
            stats[counter] = json!(number(&stats[counter]) + 1);
        }
        assert_eq!(view["stats"], stats, "step {step}");
        assert_eq!(view["finished"], kind == "finished", "step {step}");
    }
}

fn compare_queens(seen: &Seen, n: u8, given: &[Square], limit: u64, max_steps: usize) {
    let n = usize::from(n);
    let mut board = vec![0; n * n];
    for &(row, col) in given {
        board[usize::from(row) * n + usize::from(col)] = 1;
    }
    for strategy in QUEENS_STRATEGIES {
        println!("n = {n}, given {given:?}, {strategy}, limit {limit}");
        let rules = QueensRules { n, strategy };
        let expected = naive::solve(&rules, &board, limit, max_steps);
        compare(seen, queens(n as u8, given, strategy, limit), &rules, expected);
    }
}

#[test]
fn queens_take_the_naive_solvers_steps_from_random_givens() {
    let seen = Seen::default();
    for n in 1..=12 {
        for_all(6, (peaceful_queens(n, 0..6), select(LIMITS)), |(given, limit)| {
            compare_queens(&seen, n, &given, limit, 300);
        });
    }
    seen.assert_includes("choose guess backtrack solution attacked no-free-square limit exhausted");
}

#[test]
fn queens_take_the_naive_solvers_steps_on_boards_wider_than_32() {
    let seen = Seen::default();
    for n in 33..=64 {
        for_all(1, peaceful_queens(n, 8 * usize::from(n)), |given| compare_queens(&seen, n, &given, ALL, 20));
    }
    compare_queens(&seen, 64, &[], 1, 150);
    compare_queens(&seen, 64, &[(0, 63), (63, 1)], 1, 100);
    seen.assert_includes("guess backtrack attacked no-free-square");
}

#[test]
fn queens_complete_a_known_solution_on_every_board_wider_than_32() {
    for n in 33..=64 {
        // The classic construction: odd columns, then even ones, with a repair when n mod 6 is 2 or 3.
        let (mut odd, mut even): (Vec<u8>, Vec<u8>) = (0..n).partition(|col| col % 2 == 1);
        if n % 6 == 2 {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        } else if n % 6 == 3 {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        let solution = [odd, even].concat();
        for_all(1, permutation(n.into()), |rows| {
            let given: Vec<Square> = rows[6..].iter().map(|&row| (row as u8, solution[row])).collect();
            for strategy in QUEENS_STRATEGIES {
                let wanted = json!({ "type": "solution", "solution": solution });
                let is_found = queens(n, &given, strategy, ALL).any(|event| to_json(event) == wanted);
                assert!(is_found, "n = {n}, {strategy}");
            }
        });
    }
}

/// A Sudoku with some clues that fit but may be wrong, which make for dead ends and for puzzles with no solution.
fn doubtful_grid(box_rows: usize, box_cols: usize) -> impl Strategy<Value = Vec<u8>> {
    let cells = (box_rows * box_cols).pow(2);
    let choices = (solved_grid((box_rows, box_cols)), permutation(cells), cells / 5..=cells, 0..3usize);
    choices.prop_map(move |(mut board, order, blanks, doubt)| {
        order[..blanks].iter().for_each(|&cell| board[cell] = 0);
        let referee = SudokuRules::new(box_rows, box_cols, "plain");
        for &cell in order[..blanks].iter().take(doubt * box_cols) {
            board[cell] = referee.candidates(&board, cell).pop().unwrap_or(0) as u8;
        }
        board
    })
}

fn compare_sudokus(box_rows: usize, box_cols: usize, cases: u32) -> Seen {
    let seen = Seen::default();
    for_all(cases, (doubtful_grid(box_rows, box_cols), select(LIMITS)), |(board, limit)| {
        let puzzle = canonical_line(&board);
        for strategy in SUDOKU_STRATEGIES {
            println!("{puzzle}, {strategy}, limit {limit}");
            let rules = SudokuRules::new(box_rows, box_cols, strategy);
            let expected = naive::solve(&rules, &board, limit, 250);
            compare(&seen, sudoku(&puzzle, strategy, limit), &rules, expected);
        }
    });
    seen.assert_includes("choose guess backtrack solution finished clash only-candidate no-candidate");
    seen
}

#[test]
fn sudoku_4x4_takes_the_naive_solvers_steps() {
    compare_sudokus(2, 2, 40).assert_includes("limit exhausted");
}

#[test]
fn sudoku_6x6_takes_the_naive_solvers_steps() {
    compare_sudokus(2, 3, 30).assert_includes("only-place no-place");
}

#[test]
fn sudoku_9x9_takes_the_naive_solvers_steps() {
    compare_sudokus(3, 3, 20).assert_includes("only-place no-place");
}

#[test]
fn sudoku_12x12_takes_the_naive_solvers_steps() {
    compare_sudokus(3, 4, 10).assert_includes("only-place no-place");
}

#[test]
fn sudoku_16x16_takes_the_naive_solvers_steps() {
    compare_sudokus(4, 4, 8).assert_includes("only-place no-place");
}
