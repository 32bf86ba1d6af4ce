//! Seeded properties of the parsers: layouts read back, damage is never silent, and no input panics.

use crate::common::canonical_line;
use crate::common::generate::{BOX_SHAPES, for_all, solvable_grid};
use backstep::queens::read_board;
use backstep::sudoku::{read_all, read_one};
use backstep::{Error, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// What stands before a row's cells, between them and after them.
const ROWS: &[[&str; 3]] = &[
    ["", "", ""],
    ["", " ", ""],
    ["  ", "  ", ""],
    ["", ",", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["| ", " | ", " |"],
    ["[", ", ", "],"],
    ["  {", ",", "},"],
    ["<tr><td>", "</td><td>", "</td></tr>"],
];
const ALPHABETS: &[&str] =
    &["123456789ABCDEFG", "123456789abcdefg", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", ""];

/// A puzzle, and the way in which a file writes it.
#[derive(Clone, Debug)]
struct Written {
    digits: Vec<u8>,
    rows: Vec<Vec<String>>,
    row: [&'static str; 3],
    line_end: &'static str,
    head: &'static str,
    foot: &'static str,
}

impl Written {
    fn text(&self) -> String {
        let ([open, separator, close], end) = (self.row, self.line_end);
        let rows: String =
            self.rows.iter().map(|row| format!("{open}{}{close}{end}", row.join(separator))).collect();
        [self.head, &rows, self.foot].concat()
    }

    fn line_of(&self, row: usize) -> usize {
        1 + self.head.matches('\n').count() + row * if self.line_end == "\n\n" { 2 } else { 1 }
    }
}

fn written() -> impl Strategy<Value = Written> {
    let puzzle = select(&BOX_SHAPES).prop_flat_map(|shape| solvable_grid(shape, 35..60_usize));
    let symbols = (select(ALPHABETS), select(&[".", "-", "_", "*", "x", "0", ""]), select(ROWS));
    let heads = select(&["", "\u{feff}", "Puzzle 12, v1.5\n", "# 1.2.3 456\n\n"]);
    let around =
        (select(&["\n", "\r\n", "\r", "\n\n"]), heads, select(&["", "\n", "Rated 7.2 by 15 people"]));
    (puzzle, symbols, around).prop_map(|(digits, (alphabet, blank, row), (line_end, head, foot))| {
        let size = digits.len().isqrt();
        let alphabet =
            if size < 16 || alphabet.is_empty() && row[1].is_empty() { ALPHABETS[0] } else { alphabet };
        let is_unfit = blank == "0" && alphabet.starts_with('0')
            || blank.is_empty() && row[1].trim_matches(' ').is_empty();
        let cell = |&digit: &u8| match usize::from(digit) {
            0 => (if is_unfit { "." } else { blank }).to_owned(),
            digit => alphabet.get(digit - 1..digit).map_or(digit.to_string(), str::to_owned),
        };
        let rows = digits.chunks(size).map(|row| row.iter().map(cell).collect()).collect();
        Written { digits, rows, row, line_end, head, foot }
    })
}

/// Those whose rows all have a clue: an empty row may be a margin, which is another property's concern.
fn written_without_empty_rows() -> impl Strategy<Value = Written> {
    written().prop_filter("a row is empty", |puzzle| {
        puzzle.digits.chunks(puzzle.rows.len()).all(|row| row.iter().any(|&digit| digit > 0))
    })
}

fn read(text: &str) -> Result<String, Error> {
    read_one(text).map(|clues| clues.to_string())
}

#[test]
fn a_puzzle_in_any_layout_reads_back() {
    for_all(2000, written(), |puzzle| {
        assert_eq!(read(&puzzle.text()), Ok(canonical_line(&puzzle.digits)), "{}", puzzle.text());
    });
}

#[test]
fn a_cell_that_is_lost_added_or_mistyped_gives_an_error_on_its_line() {
    for_all(
        3000,
        (written_without_empty_rows(), any::<[Index; 2]>(), 0..3),
        |(mut puzzle, [row, col], damage)| {
            let (row, col) = (row.index(puzzle.rows.len()), col.index(puzzle.rows.len()));
            match damage {
                0 => _ = puzzle.rows[row].remove(col),
                1 => puzzle.rows[row].insert(col, "1".into()),
                _ => puzzle.rows[row][col] = "z".into(),
            }
            let (text, line) = (puzzle.text(), puzzle.line_of(row));
            let outcomes = read_all(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)]);
            let is_named = matches!(&outcomes[..], [Err(error)] if error.to_string().starts_with(&format!("line {line} ")));
            assert!(is_named, "line {line} of\n{text}\n{outcomes:?}");
        },
    );
}

#[test]
fn a_row_that_is_lost_or_doubled_never_gives_another_puzzle() {
    for_all(
        2000,
        (written_without_empty_rows(), any::<Index>(), any::<bool>()),
        |(mut puzzle, row, is_lost)| {
            let row = row.index(puzzle.rows.len());
            if is_lost {
                puzzle.rows.remove(row);
            } else {
                puzzle.rows.insert(row, puzzle.rows[row].clone());
            }
            let outcome = read(&puzzle.text());
            assert!(outcome.is_err() || outcome == Ok(canonical_line(&puzzle.digits)), "{}", puzzle.text());
        },
    );
}

/// Any digits at all, from none to a full grid, as the board can be edited to.
fn any_position() -> impl Strategy<Value = Vec<u8>> {
    (select(&BOX_SHAPES), 0..100_u32).prop_flat_map(|((rows, cols), percent)| {
        let size = rows * cols;
        let cell =
            (0..100_u32, 1..=size as u8).prop_map(move |(roll, digit)| digit * u8::from(roll < percent));
        vec(cell, size * size)
    })
}

#[test]
fn the_lines_grids_and_links_of_the_page_read_back() {
    let assert_read_back = |digits: Vec<u8>| {
        let (line, size) = (canonical_line(&digits), digits.len().isqrt());
        let in_link = line.replace('.', if size == 16 { "-" } else { "0" });
        let grid: Vec<_> = digits.chunks(size).map(canonical_line).collect();
        let link = format!("https://example.org/index.html#sudoku?puzzle={in_link}&at=40");
        for text in [&line, &in_link, &link, &grid.join("\n")] {
            assert_eq!(read(text).as_ref(), Ok(&line), "{text}");
        }
    };
    for_all(1000, any_position(), assert_read_back);
    for (rows, cols) in BOX_SHAPES {
        assert_read_back(vec![0; (rows * cols).pow(2)]);
    }
    // With every highest digit left out, the zeros are as many as one digit's.
    for shape in BOX_SHAPES {
        for_all(5, solvable_grid(shape, Just(100)), |digits| {
            assert_read_back(digits.iter().map(|&digit| digit % (shape.0 * shape.1) as u8).collect());
        });
    }
}

#[test]
fn the_queens_line_and_grid_of_the_page_read_back() {
    let boards = (1..=64_u8)
        .prop_flat_map(|n| (Just(n), proptest::collection::btree_set((0..n, 0..n), 0..=usize::from(n))));
    for_all(300, boards, |(n, queens)| {
        let line: Vec<_> = queens.iter().map(|(row, col)| format!("{row},{col}")).collect();
        let row = |row| {
            Vec::from_iter((0..n).map(|col| if queens.contains(&(row, col)) { "Q" } else { "." })).join(" ")
        };
        let expected: (u8, Vec<Square>) = (n, queens.iter().copied().collect());
        assert_eq!(read_board(&line.join(" "), n).as_ref(), Ok(&expected));
        assert_eq!(read_board(&Vec::from_iter((0..n).map(row)).join("\n"), 8), Ok(expected));
    });
}

#[test]
fn a_written_sudoku_is_never_queens() {
    for_all(1000, (written(), select(&[4_u8, 8, 9, 16])), |(puzzle, n)| {
        assert!(read_board(&puzzle.text(), n).is_err(), "{}", puzzle.text());
    });
}

#[test]
fn arbitrary_bytes_never_panic() {
    let pieces = "\n|,|\t| |[|]|<td>|<tr>|</|…|—|é|&#|%|#|\"|Q|/|3x3:|S9B|://|.........|123456789|u5|**|1. ";
    let piece = prop_oneof![1 => any::<u8>().prop_map(|byte| vec![byte]), 7 => select(Vec::from_iter(pieces.split('|').chain(["|"]))).prop_map(Vec::from)];
    for_all(2000, (written(), vec((any::<Index>(), piece), 0..30)), |(puzzle, changes)| {
        let mut bytes = puzzle.text().into_bytes();
        for (at, piece) in changes {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, piece);
        }
        assert!(!read_all(&bytes).is_ok_and(|all| all.is_empty()));
        let _ = read_board(&String::from_utf8_lossy(&bytes), 8);
    });
}
