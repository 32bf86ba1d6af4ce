//! Every step of seeded random searches against the naive solver: event, reason, board, stack and counters.

mod common;
mod naive;

use backstep::Square;
use backstep::search::Search;
use common::random::Random;
use common::{ALL, QUEENS_STRATEGIES, SUDOKU_STRATEGIES, Shown, canonical_line, queens, sudoku, to_json};
use naive::queens::QueensRules;
use naive::sudoku::SudokuRules;
use naive::{Rules, Step, number};
use serde_json::json;
use std::collections::BTreeSet;

const COUNTERS: [(&str, &str); 6] = [
    ("guess", "guesses"),
    ("reject", "rejections"),
    ("deduce", "deductions"),
    ("dead-end", "deadEnds"),
    ("backtrack", "backtracks"),
    ("solution", "solutions"),
];

/// The event types, rules and outcomes that came up, to prove that the random puzzles reach them all.
#[derive(Default)]
struct Seen(BTreeSet<String>);

impl Seen {
    fn assert_includes(&self, words: &str) {
        for word in words.split(' ') {
            assert!(self.0.contains(word), "no search met {word}");
        }
    }

    fn compare(&mut self, mut search: Search<impl Shown>, rules: &dyn Rules, expected: Vec<Step>) {
        let mut stats = to_json(search.view().stats);
        for (step, expected) in (1..).zip(expected) {
            let mut event = to_json(search.step());
            let mut view = to_json(search.view());
            assert_eq!((&view["step"], &view["event"]), (&json!(step), &event));
            let words = [&event["type"], &event["reason"]["rule"], &event["outcome"]];
            self.0.extend(words.iter().filter_map(|word| word.as_str().map(String::from)));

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

    fn compare_queens(&mut self, n: usize, given: &[Square], limit: u64, max_steps: usize) {
        let mut board = vec![0; n * n];
        for &(row, col) in given {
            board[usize::from(row) * n + usize::from(col)] = 1;
        }
        for strategy in QUEENS_STRATEGIES {
            println!("n = {n}, given {given:?}, {strategy}, limit {limit}");
            let rules = QueensRules { n, strategy };
            let expected = naive::solve(&rules, &board, limit, max_steps);
            self.compare(queens(n as u8, given, strategy, limit), &rules, expected);
        }
    }
}

#[test]
fn queens_take_the_naive_solvers_steps_from_random_givens() {
    let (mut random, mut seen) = (Random(1), Seen::default());
    for case in 0..72 {
        let (n, tries) = (1 + case % 12, random.below(6));
        seen.compare_queens(n, &random.queens(n, tries), [1, 2, ALL][random.below(3)], 300);
    }
    seen.assert_includes("choose guess backtrack solution attacked no-free-square limit exhausted");
}

#[test]
fn queens_take_the_naive_solvers_steps_on_boards_wider_than_32() {
    let (mut random, mut seen) = (Random(2), Seen::default());
    for n in 33..=64 {
        seen.compare_queens(n, &random.queens(n, 8 * n), ALL, 20);
    }
    seen.compare_queens(64, &[], 1, 150);
    seen.compare_queens(64, &[(0, 63), (63, 1)], 1, 100);
    seen.assert_includes("guess backtrack attacked no-free-square");
}

#[test]
fn queens_complete_a_known_solution_on_every_board_wider_than_32() {
    let mut random = Random(3);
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
        let rows = random.permutation(n.into());
        let given: Vec<Square> = rows[6..].iter().map(|&row| (row as u8, solution[row])).collect();
        for strategy in QUEENS_STRATEGIES {
            let wanted = json!({ "type": "solution", "solution": solution });
            let is_found = queens(n, &given, strategy, ALL).any(|event| to_json(event) == wanted);
            assert!(is_found, "n = {n}, {strategy}");
        }
    }
}

fn compare_sudokus(box_rows: usize, box_cols: usize, cases: usize) -> Seen {
    let (mut random, mut seen) = (Random((box_rows * box_cols) as u64), Seen::default());
    for case in 0..cases {
        let mut board = random.solved_grid(box_rows, box_cols);
        let cells = random.permutation(board.len());
        let blanks = &cells[..board.len() * (20 + 80 * case / (cases - 1)) / 100];
        blanks.iter().for_each(|&cell| board[cell] = 0);
        // Clues that fit but may be wrong make for dead ends, and for puzzles with no solution.
        let referee = SudokuRules::new(box_rows, box_cols, "plain");
        for &cell in blanks.iter().take(case % 3 * box_cols) {
            board[cell] = referee.candidates(&board, cell).pop().unwrap_or(0) as u8;
        }
        let (puzzle, limit) = (canonical_line(&board), [1, 2, ALL][random.below(3)]);
        for strategy in SUDOKU_STRATEGIES {
            println!("{puzzle}, {strategy}, limit {limit}");
            let rules = SudokuRules::new(box_rows, box_cols, strategy);
            let expected = naive::solve(&rules, &board, limit, 250);
            seen.compare(sudoku(&puzzle, strategy, limit), &rules, expected);
        }
    }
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
