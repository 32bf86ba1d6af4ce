//! Searches, traces and arguments, and the manual's examples.

use super::{IMPOSSIBLE, feed, field, finish, objects, refuse, start, succeed};
use crate::common::{self, INKALA};
use backstep::queens::{parse_squares, read_board};
use backstep::sudoku::read_one;
use serde_json::json;
use std::collections::HashSet;
use std::io::{BufRead, BufReader};

#[test]
fn a_trace_tells_of_jumps_costs_and_patterns() {
    let puzzle = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";
    for (arguments, line) in [
        ("queens 6 --strategy backjump", "reject (5,1), blame (2,4)"),
        ("queens 6 --strategy backjump", "backtrack (4,3), jump to (3,1), skipping {4 5}"),
        ("queens 6 --strategy backjump", "backtrack (3,1), where the jump lands"),
        ("queens 3 --given 1,1 --strategy backjump", "reject (0,0), blame no guess"),
        ("queens 4 --strategy least", "choose row 1 {3 2}, costs 2 3"),
        (
            "sudoku - --strategy logic",
            "eliminate r6c4 = 2, r6c5 = 2: pointing {2} at r6c1 r6c3 (box 4, row 6)",
        ),
    ] {
        let input = if arguments.starts_with("sudoku") { puzzle } else { "" };
        assert!(succeed(&format!("{arguments} --trace"), input).contains(line), "{line}");
    }
    assert!(succeed("queens --help", "").contains("Forward checking"));
}

#[test]
fn counts_are_the_published_ones() {
    for (n, count) in [(1, 1), (3, 0), (8, 92), (13, 73_712)] {
        assert_eq!(field(&succeed(&format!("queens {n} --count --json"), ""), "count"), [count]);
    }
}

#[test]
fn givens_may_be_listed_or_repeated() {
    // Nauck's problem of 1850 has two solutions.
    for given in ["b4 d5", "4,1 --given 3,3", "B4 3,3 --given b4"] {
        let out = succeed(&format!("queens 8 --max-solutions all --json --given {given}"), "");
        assert_eq!(field(&out, "given"), [json!([[3, 3], [4, 1]])]);
        assert_eq!(field(&out, "count"), [2]);
    }
}

#[test]
fn the_last_line_says_whether_the_count_is_exact() {
    for (arguments, input, last) in [
        ("queens 8 --max-solutions 93", "", "Exactly 92 solutions."),
        ("queens 8 --max-solutions 5", "", "Stopped at the limit of 5 solutions; there may be more."),
        ("queens 3", "", "No solution."),
        ("sudoku -", INKALA, "Stopped at the limit of 1 solution; there may be more."),
        ("sudoku - --max-solutions 2", INKALA, "Exactly 1 solution."),
        ("sudoku -", IMPOSSIBLE, "No solution."),
    ] {
        assert_eq!(succeed(arguments, input).lines().last(), Some(last), "{arguments}");
    }
}

#[test]
fn both_solvers_list_each_of_the_288_small_grids_once() {
    let list = |options: &str| {
        field(&succeed(&format!("sudoku - --json --max-solutions {options}"), &".".repeat(16)), "solution")
    };
    let (fast, stepped) = (list("all"), list("all --strategy plain"));
    assert_eq!((fast.len(), stepped.len(), list("7").len()), (288, 288, 7));
    let distinct: HashSet<_> = fast.iter().collect();
    assert_eq!((distinct.len(), &distinct), (288, &stepped.iter().collect()));
}

#[test]
fn the_json_trace_of_four_queens_has_its_22_steps() {
    let out = succeed("queens 4 --trace --json", "");
    let steps: Vec<_> = objects(&out)[1..].iter().map(common::shorthand).collect();
    let expected = "choose 0; guess 0,0; choose 1; guess 1,2; dead-end 2; backtrack 1,2; guess 1,3; choose 2; \
        guess 2,1; dead-end 3; backtrack 2,1; backtrack 1,3; backtrack 0,0; guess 0,1; choose 1; guess 1,3; \
        choose 2; guess 2,0; choose 3; guess 3,2; solution; finished";
    assert_eq!(steps.join("; "), expected);
    let documented =
        include_str!("../../docs/sharing.md").lines().filter(|line| line.starts_with("{\"step\""));
    assert_eq!(out.lines().skip(1).take(2).collect::<Vec<_>>(), documented.collect::<Vec<_>>());
}

#[test]
fn a_long_trace_has_every_step_once_and_in_order() {
    let out = succeed("queens 8 --strategy plain --max-solutions all --trace --json", "");
    assert!(field(&out, "step").iter().zip(1..).all(|(step, expected)| step == expected));
    // Knuth: the tree of eight queens has 2,057 nodes, with its root.
    assert_eq!(field(&out, "type").iter().filter(|&kind| kind == "guess").count(), 2056);
    assert_eq!(field(&out, "maxSolutions"), ["all"]);
}

#[test]
fn bad_arguments_and_files_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("queens -3", "from 1 to 64"),
        ("queens eight", "from 1 to 64"),
        ("queens 65", "from 1 to 64"),
        ("queens 33 --count", "at most 32"),
        ("queens 8 --count --trace", "cannot be used with"),
        ("queens 8 --max-solutions 0", "1 or more"),
        ("queens 8 --strategy hidden", "lookahead"),
        ("queens 8 --given 8,0", "off the 8×8 board"),
        ("queens 8 --given 0,0 1,1", "(0,0) and (1,1)"),
        ("queens 8 --count --given 0,0 1,1", "(0,0) and (1,1)"),
        ("sudoku missing.txt", "cannot read missing.txt"),
        ("sudoku .", "is a directory"),
        ("sudoku -", "no puzzle"),
    ] {
        refuse(feed(arguments, ""), cause);
    }
    refuse(feed("sudoku -", INKALA.replacen('.', "8", 1)), "r1c1 and r1c2");
    refuse(feed("sudoku -", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06"), "binary");
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_it_quietly() {
    let empty = ".".repeat(81);
    let mut cases = vec![
        ("queens 64 --trace", "", "guess"),
        ("queens 20 --max-solutions all", "", "Solution 3:"),
        ("sudoku - --max-solutions all", &empty, "Solution 30:"),
        ("sudoku - --trace --json", IMPOSSIBLE, "backtrack"),
    ];
    if cfg!(unix) {
        cases.extend([("queens 64", "", "63 "), ("queens 32 --count", "", "32-queens")]);
    }
    for (arguments, input, wanted) in cases {
        let mut child = feed(arguments, input);
        assert!(
            BufReader::new(child.stdout.take().unwrap()).lines().any(|line| line.unwrap().contains(wanted))
        );
        assert_eq!(finish(child), (0, String::new(), String::new()), "{arguments}");
    }
}

#[test]
fn the_manual_shows_what_its_examples_print() {
    let manual = include_str!("../../docs/cli.md").replace("\r\n", "\n");
    let blocks = manual.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let (source, arguments) = command.split_once("backstep ").unwrap();
        let piped = source.trim_end_matches(['|', ' ']).split_once(' ').map_or("", |(_, text)| text);
        let input = piped.trim_matches('\'').replace("\\n", "\n");
        assert_eq!(succeed(arguments, &input), shown, "{command}");
    }
}

#[test]
fn what_is_printed_reads_back() {
    let hex = format!("0123456789ABCDEF{}", ".".repeat(240));
    for puzzle in [INKALA, "1..4..1..3..4..3", &format!("{:.<36}", "12"), &format!("{:.<144}", "1C"), &hex] {
        let printed = succeed("sudoku - --max-solutions 2", puzzle);
        assert_eq!(read_one(&printed), read_one(puzzle), "{printed}");
        assert_eq!(printed.contains("symbols 0 to F are written here as 1 to 9 and A to G"), puzzle == hex);
    }
    for (n, given) in [(1, ""), (2, "0,1"), (3, ""), (8, "3,3 4,1"), (12, "10,11")] {
        let option = if given.is_empty() { "" } else { "--given" };
        let printed = succeed(&format!("queens {n} --max-solutions 2 {option} {given}"), "");
        assert_eq!(read_board(&printed, 5), Ok((n, parse_squares(given, n).unwrap())), "{printed}");
    }
    assert!(succeed("queens 5 --given 0 2 4 1 3", "").contains("Solution 1: 0 2 4 1 3"));
}

#[test]
fn generate_tells_the_seed_that_it_chose() {
    let (code, out, errors) = finish(start("generate sudoku --needs hidden"));
    let seed = errors.strip_prefix("seed: ").unwrap();
    assert_eq!((code, out), (0, succeed(&format!("generate sudoku --needs hidden --seed {seed}"), "")));
    refuse(start("generate sudoku --size 4 --needs guess --seed 1"), "choose a larger size");
    refuse(start("generate queens 3 --seed 1"), "4 or more");
}
