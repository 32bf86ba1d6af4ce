//! What cannot be read for sure gives an error that names its cause and its line.

use super::{PUZZLE, SOLUTION, SPARSE, grid, outcomes};
use backstep::sudoku::read_one;

#[test]
fn a_damaged_puzzle_keeps_its_place_and_names_its_line() {
    let short = "line 2 has 80 cells; a Sudoku has 16, 36, 81, 144 or 256";
    for extra in ["", " hard", &format!(",{SOLUTION}")] {
        assert_eq!(
            outcomes(format!("{PUZZLE}{extra}\n{}{extra}\n{SPARSE}", &PUZZLE[1..])),
            [PUZZLE, short, SPARSE]
        );
    }
    let rows = grid(PUZZLE, ".", "", "@\n");
    let damaged = rows.replace("8...6...3", "8...6..3");
    assert_eq!(outcomes(format!("{damaged}\n{rows}")), ["line 4 has 8 cells; the other rows have 9", PUZZLE]);
    assert_eq!(
        outcomes(format!("{rows}Grid 2\n{}", &rows[10..])),
        [PUZZLE, "the grid that starts on line 11 has 8 rows; it needs 9"]
    );
    assert!(outcomes("<opensudoku>\n<game data='123'/>\n</opensudoku>")[0].starts_with("line 2 has 3 cells"));
    assert!(
        outcomes("1..4..1..3..4..3\n1..4..1..3..4..\n1..4..1..3..4..3")[1].starts_with("line 2 has 15 cells")
    );
}

#[test]
fn a_link_to_another_kind_of_puzzle_is_refused() {
    for link in ["https://example.org/solo.html#3x3x:4a5c1a8zzv", "https://example.org/puzzle/12"] {
        assert!(outcomes(link)[0].starts_with("the link on line 1"), "{link}");
    }
}

#[test]
fn a_short_row_of_consecutive_digits_is_not_taken_for_column_labels() {
    for line in 2..=8 {
        let mut rows: Vec<String> = grid(PUZZLE, ".", "", "@\n").lines().map(String::from).collect();
        rows[line - 1] = "12345678".into();
        assert_eq!(outcomes(rows.join("\n")), [format!("line {line} has 8 cells; the other rows have 9")]);
    }
}

#[test]
fn labels_and_spacers_never_stand_in_for_a_lost_row() {
    let without_first = |rows: String| rows.split_once('\n').unwrap().1.to_owned();
    let csv = without_first(grid(PUZZLE, "", ",", "@\n"));
    let spacer = ",,,,,,,,\n";
    for text in [
        format!("1,2,3,4,5,6,7,8,9\n{csv}"),
        format!("0,1,2,3,4,5,6,7,8\n{}", without_first(grid(PUZZLE, "0", ",", "@\n"))),
        format!(",1,2,3,4,5,6,7,8,9\n{}", without_first(grid(PUZZLE, "", ",", "§,@\n"))),
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            without_first(grid(PUZZLE, " ", " | ", "| @ |\n"))
        ),
        format!("Sudoku{spacer}{spacer}{csv}"),
        format!("{spacer}{spacer}{csv}"),
        format!("{csv}{spacer}by Ann{spacer}"),
        format!(",{spacer}{}", without_first(grid(PUZZLE, "", ",", ",@\n"))),
        format!("{spacer}{}", without_first(grid(PUZZLE, "0", ",", "@\n"))),
    ] {
        let outcomes = outcomes(&text);
        assert!(outcomes.len() == 1 && outcomes[0].contains("row"), "{text}\n{outcomes:?}");
    }
}

#[test]
fn a_row_that_is_lost_among_many_grids_without_gaps_shifts_none() {
    let grids = grid(PUZZLE, ".", "", "@\n").repeat(100);
    assert_eq!(outcomes(&grids), [PUZZLE; 100]);
    assert_eq!(outcomes(&grids[10..]), ["the grid that starts on line 1 has 899 rows; it needs 9"]);
    assert_eq!(outcomes(format!("{},,,,,,,,\n", grid(PUZZLE, "", ",", "@\n")).repeat(100)), [PUZZLE; 100]);
}

#[test]
fn a_bad_cell_is_named_wherever_it_is() {
    for (bad, cell) in ["#REF!", "#N/A", "#DIV/0!", "five"]
        .into_iter()
        .flat_map(|bad| [0, 4, 36, 44, 72].map(|cell| (bad, cell)))
    {
        let mut cells: Vec<_> = PUZZLE.chars().map(|c| c.to_string().replace('.', "")).collect();
        cells[cell] = bad.into();
        let text = Vec::from_iter(cells.chunks(9).map(|row| row.join(","))).join("\n");
        let outcomes = outcomes(&text);
        assert!(
            outcomes.len() == 1 && outcomes[0].starts_with(&format!("line {} has \"{bad}\"", cell / 9 + 1)),
            "{text}\n{outcomes:?}"
        );
    }
}

#[test]
fn boxes_that_stand_upright_are_refused() {
    // A puzzle with one solution, mirrored in its diagonal.
    let (wide, tall) = ("..36...2...45...6..3...53...1...14..", "..5.3..2.3..3....16....4..6.1..4.5..");
    let rows = |line: &str| Vec::from_iter((0..6).map(|row| &line[row * 6..][..6])).join("\n");
    assert_eq!(outcomes(rows(wide)), [wide]);
    for text in [
        rows(tall),
        format!("3 2\n{}", rows(tall)),
        tall.into(),
        ".. .. .1\n".repeat(6),
        format!("{0}\n{0}", ".....1\n".repeat(3)),
    ] {
        assert!(outcomes(&text)[0].contains("boxes that are taller"), "{text}: {:?}", outcomes(&text));
    }
    assert_eq!(read_one(tall).unwrap().to_string(), tall, "a canonical line means what it says");
}

#[test]
fn bytes_in_another_encoding_are_refused() {
    // "数独" in GBK and in Shift JIS, and a digit in UTF-32.
    for head in [&b"\xca\xfd\xb6\xc0\n"[..], b"\x90\x94\x93\xc6\n", b"\xff\xfe\0\0\x35\0\0\0"] {
        assert!(outcomes([head, PUZZLE.as_bytes()].concat())[0].contains("save it as UTF-8"));
    }
}

#[test]
fn a_doubled_row_is_counted_where_gaps_or_comments_part_the_rows() {
    for (template, line) in [("@\n\n", 1), ("# row\n@\n", 2)] {
        let text = grid(PUZZLE, ".", "", template);
        for row in (0..8).map(|row| template.replace('@', &PUZZLE[row * 9..][..9])) {
            let doubled = text.replacen(&row, &row.repeat(2), 1);
            assert_eq!(
                outcomes(doubled),
                [format!("the grid that starts on line {line} has 10 rows; it needs 9")]
            );
        }
    }
}
