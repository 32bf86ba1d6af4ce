//! Bad input gets an error with the right code, a message that names the cause, and the clashing cells.

use backstep::queens::{self, Queens, parse_squares};
use backstep::sudoku::{self, Sudoku, read_one};
use backstep::{Code, Error, Named, Square};

fn queens_error(n: u8, given: &[Square]) -> Error {
    Queens::new(n, given, queens::Strategy::Skip).unwrap_err()
}

#[track_caller]
fn assert_error(error: &Error, code: Code, cause: &str) {
    assert_eq!(error.code(), code, "{error}");
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_board_is_from_1_to_64_squares_wide() {
    assert_error(&queens_error(0, &[]), Code::Invalid, "got 0");
    assert_error(&queens_error(65, &[]), Code::TooLarge, "at most 64");
}

#[test]
fn a_queen_off_the_board_is_named() {
    assert_error(&queens_error(8, &[(8, 0)]), Code::Invalid, "(8,0)");
    assert_error(&queens_error(64, &[(0, 255)]), Code::Invalid, "(0,255)");
}

#[test]
fn a_conflict_lists_only_the_queens_that_clash() {
    for (other, line) in [((2, 7), "row"), ((6, 2), "column"), ((5, 5), "diagonal"), ((4, 0), "diagonal")] {
        let error = queens_error(8, &[other, (0, 1), (2, 2)]);
        assert_error(&error, Code::Conflict, line);
        assert_eq!(error.cells(), [(2, 2), other]);
    }
}

#[test]
fn a_repeated_queen_is_no_clash() {
    assert!(Queens::new(8, &[(3, 3), (3, 3)], queens::Strategy::Skip).is_ok());
}

#[test]
fn squares_that_cannot_be_read_or_placed_are_named() {
    for (text, n, cause) in [("1,1 what", 8, "what"), ("a9", 8, "a9"), ("i1", 8, "i1"), ("b4", 27, "26")] {
        assert_error(&parse_squares(text, n).unwrap_err(), Code::Invalid, cause);
    }
}

#[test]
fn an_unknown_strategy_is_answered_with_the_known_ones() {
    let of_queens = queens::Strategy::from_name("hidden").unwrap_err();
    assert_error(&of_queens, Code::Invalid, "plain, skip, lookahead, fewest");
    let of_sudoku = sudoku::Strategy::from_name("skip").unwrap_err();
    assert_error(&of_sudoku, Code::Invalid, "plain, reduce, fewest, hidden");
}

#[test]
fn a_clue_twice_in_a_unit_is_a_conflict_of_both_cells() {
    for (other, unit) in [((0, 8), "row 1"), ((8, 0), "column 1"), ((2, 2), "box 1")] {
        let mut cells = ["."; 81];
        for (row, col) in [(0, 0), other, (4, 4)] {
            cells[usize::from(row * 9 + col)] = "7";
        }
        let error = Sudoku::new(read_one(&cells.concat()).unwrap(), sudoku::Strategy::Reduce).unwrap_err();
        assert_error(&error, Code::Conflict, unit);
        assert_eq!(error.cells(), [(0, 0), other]);
    }
}

#[test]
fn a_line_of_80_cells_is_unreadable() {
    assert_error(&read_one(&".".repeat(80)).unwrap_err(), Code::Invalid, "80");
}

#[test]
fn more_than_16_mib_of_text_is_too_large() {
    assert_error(&read_one(&".".repeat((16 << 20) + 1)).unwrap_err(), Code::TooLarge, "16 MiB");
}
