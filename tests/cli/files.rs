//! Files of many puzzles, sound and damaged.

use super::{IMPOSSIBLE, INKALA_SOLVED, feed, field, finish, refuse, start, succeed};
use crate::common::{INKALA, corpus_file};

#[test]
fn damaged_puzzles_are_reported_with_their_lines_and_the_rest_are_solved() {
    let file = [INKALA, &INKALA[1..], &INKALA.replacen('.', "8", 1), IMPOSSIBLE, INKALA].join("\n");
    let (code, out, errors) = finish(feed("sudoku - --json", file));
    assert_eq!(code, 2);
    assert!(errors.contains("line 2") && errors.contains("line 3") && errors.contains("2 of 5"), "{errors}");
    assert_eq!(field(&out, "line"), [1, 4, 5]);
    assert_eq!(field(&out, "count"), [1, 0, 1]);
    assert_eq!(field(&out, "solution"), [INKALA_SOLVED; 2]);
}

#[test]
#[ignore = "needs BACKSTEP_CORPUS"]
fn a_large_collection_is_solved_in_order() {
    let file = corpus_file("sets/top1465.txt");
    let out = succeed("sudoku - --json --max-solutions 2", &file);
    assert_eq!(field(&out, "count"), [1; 1465]);
    for (clues, solution) in file.lines().zip(field(&out, "solution")) {
        let mut cells = clues.chars().zip(solution.as_str().unwrap().chars());
        assert!(cells.all(|(clue, digit)| clue == '.' || clue == digit), "{clues}");
    }
}

#[test]
fn titles_are_printed_without_their_control_characters() {
    let file = format!("{INKALA}\tMonday \x1bc\u{9b}\u{202e}\n{INKALA}\tTuesday\n");
    for arguments in ["sudoku -", "sudoku - --json", "sudoku - --strategy hidden"] {
        let out = succeed(arguments, &file);
        assert!(out.contains("Monday") && out.contains("Tuesday"), "{out}");
        assert!(!out.contains(['\x1b', '\u{9b}', '\u{202e}']), "{out:?}");
    }
}

#[test]
fn compare_names_damaged_puzzles_and_gives_the_pages_csv() {
    let puzzles = include_str!("../data/compare/puzzles.txt");
    for (option, expected) in [
        ("csv", include_str!("../data/compare/table.csv")),
        ("runs", include_str!("../data/compare/runs.csv")),
    ] {
        let (code, out, errors) =
            finish(feed(&format!("compare sudoku - --max-steps 10,000 --{option}"), puzzles));
        assert_eq!((code, out.as_str()), (2, expected));
        assert!(
            errors.contains("puzzle 3: line 6 has 80 cells") && errors.contains("puzzle 4: "),
            "{errors}"
        );
    }
    refuse(start("compare queens 9-4"), "the smaller first");
    refuse(start("compare queens 4-8 --max-steps 0"), "1 or more");
}

#[test]
fn each_puzzles_long_output_stays_together() {
    let puzzles = ["1..............2", "12..............", "..3...4........."];
    for options in ["--max-solutions all", "--max-solutions all --trace"] {
        let solve = |text: &str| succeed(&format!("sudoku - --json {options}"), text);
        let alone = (0..6).map(|at| solve(&("\n".repeat(at) + puzzles[at % 3])));
        let file = Vec::from_iter((0..6).map(|at| puzzles[at % 3]));
        assert!(solve(&file.join("\n")) == alone.collect::<String>(), "{options}");
    }
}
