//! The engine against numbers that others have published or computed.

mod common;

use backstep::Square;
use backstep::queens::parse_squares;
use backstep::search::{Event, Explain, Search};
use common::{ALL, INKALA, QUEENS_STRATEGIES, SUDOKU_STRATEGIES, Shown};
use common::{corpus, last_view, queens, shorthand, sudoku, to_json};
use serde::de::DeserializeOwned;
use serde_json::Value;

fn solutions<P: Explain>(search: Search<P>) -> Vec<P::Solution> {
    search
        .filter_map(|event| if let Event::Solution { solution } = event { Some(solution) } else { None })
        .collect()
}

fn assert_solution_counts(counts: &[u64]) {
    for (n, &count) in (1..).zip(counts) {
        for strategy in QUEENS_STRATEGIES {
            assert_eq!(
                last_view(queens(n, &[], strategy, ALL)).stats.solutions,
                count,
                "n = {n}, {strategy}"
            );
        }
    }
}

fn assert_squares_tried(counts: &[u64]) {
    for (n, &count) in (1..).zip(counts) {
        let stats = last_view(queens(n, &[], "plain", 1)).stats;
        assert_eq!(stats.guesses + stats.rejections, count, "n = {n}");
    }
}

/// The values of an OEIS sequence in the corpus, from n = 1.
fn sequence<T: DeserializeOwned>(name: &str) -> Option<Vec<T>> {
    let all: Value = serde_json::from_str(&corpus("queens.json")?).unwrap();
    Some(serde_json::from_value(all[name]["values"].clone()).unwrap())
}

#[test]
fn small_boards_have_the_solution_counts_of_oeis_a000170() {
    assert_solution_counts(&[1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
}

#[test]
fn small_boards_try_the_squares_of_oeis_a140450() {
    assert_squares_tried(&[1, 6, 18, 26, 15, 171, 42, 876, 333, 975]);
}

#[test]
fn naucks_problem_of_1850_has_its_two_solutions() {
    // CSPLib problem 79.
    let mut expected = ["a6 b4 c1 d5 e8 f2 g7 h3", "a7 b4 c2 d5 e8 f1 g3 h6"].map(|text| {
        let mut squares = parse_squares(text, 8).unwrap();
        squares.sort();
        squares.iter().map(|square| square.1).collect::<Vec<_>>()
    });
    expected.sort();
    assert_eq!(parse_squares("b4 d5", 8).unwrap(), [(4, 1), (3, 3)]);
    for strategy in QUEENS_STRATEGIES {
        let mut found = solutions(queens(8, &[(4, 1), (3, 3)], strategy, ALL));
        found.sort();
        assert_eq!(found, expected, "{strategy}");
    }
}

#[test]
fn an_empty_4x4_sudoku_has_the_288_solutions_of_oeis_a107739() {
    for strategy in SUDOKU_STRATEGIES {
        assert_eq!(last_view(sudoku(&".".repeat(16), strategy, ALL)).stats.solutions, 288, "{strategy}");
    }
}

#[test]
fn inkalas_puzzle_has_its_one_published_solution() {
    let solution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    for strategy in SUDOKU_STRATEGIES {
        assert_eq!(solutions(sudoku(INKALA, strategy, 1)), [solution], "{strategy}");
        assert_eq!(last_view(sudoku(INKALA, strategy, ALL)).stats.solutions, 1, "{strategy}");
    }
}

#[test]
fn corpus_solution_counts_match() {
    let Some(counts) = sequence("A000170") else { return };
    assert_solution_counts(&counts[..12]);
}

#[test]
fn corpus_squares_tried_match() {
    let Some(counts) = sequence("A140450") else { return };
    assert_squares_tried(&counts[..25]);
}

#[test]
fn corpus_first_solutions_match() {
    let Some(firsts) = sequence::<Vec<u8>>("A141843") else { return };
    for (n, first) in (1..).zip(firsts) {
        let expected: Option<Vec<u8>> = first.iter().map(|col| col.checked_sub(1)).collect();
        for strategy in ["plain", "skip", "lookahead"] {
            assert_eq!(solutions(queens(n, &[], strategy, 1)).pop(), expected, "n = {n}, {strategy}");
        }
    }
}

#[test]
fn corpus_tree_sizes_match() {
    let Some(sizes) = sequence::<u64>("A319283") else { return };
    for (n, size) in (1..=12).zip(sizes) {
        for strategy in ["plain", "skip"] {
            assert_eq!(last_view(queens(n, &[], strategy, ALL)).calls, size, "n = {n}, {strategy}");
        }
    }
}

#[test]
fn corpus_nodes_on_each_level_match() {
    let Some(profiles) = sequence::<Vec<u64>>("A319284") else { return };
    for (n, profile) in (1..=10).zip(profiles) {
        let mut nodes = vec![0; usize::from(n) + 1];
        nodes[0] = 1;
        for event in queens(n, &[], "skip", ALL) {
            if let Event::Guess(queen) = event {
                nodes[usize::from(queen.row) + 1] += 1;
            }
        }
        assert_eq!(nodes, profile, "n = {n}");
    }
}

fn assert_case(mut search: Search<impl Shown>, case: &Value) {
    let first: Vec<_> = search.by_ref().take(60).map(shorthand).collect();
    assert_eq!(first.join("; "), case["firstEvents"].as_str().unwrap(), "{case}");
    let view = last_view(search);
    assert_eq!(view.step, case["steps"], "{case}");
    for counter in ["guesses", "rejections", "deductions", "deadEnds", "solutions"] {
        assert_eq!(to_json(view.stats)[counter], case[counter], "{counter} of {case}");
    }
}

#[test]
fn corpus_step_counts_and_first_events_match() {
    let Some(text) = corpus("expected.json") else { return };
    let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let (strategy, limit) =
            (case["strategy"].as_str().unwrap(), case["maxSolutions"].as_u64().unwrap_or(ALL));
        if let Some(puzzle) = case["puzzle"].as_str() {
            assert_case(sudoku(puzzle, strategy, limit), &case);
        } else {
            let given: Option<Vec<Square>> = serde_json::from_value(case["given"].clone()).unwrap();
            let n = case["n"].as_u64().unwrap() as u8;
            assert_case(queens(n, &given.unwrap_or_default(), strategy, limit), &case);
        }
    }
}

#[test]
fn corpus_sudoku_solution_counts_match() {
    let Some(text) = corpus("sets/counts.txt") else { return };
    assert!(!text.is_empty());
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').collect();
        for strategy in ["reduce", "fewest", "hidden"] {
            let count = last_view(sudoku(fields[0], strategy, ALL)).stats.solutions;
            assert_eq!(count.to_string(), fields[1], "{line}, {strategy}");
        }
        if let Some(&solution) = fields.get(2) {
            assert_eq!(solutions(sudoku(fields[0], "hidden", ALL)), [solution]);
        }
    }
}
