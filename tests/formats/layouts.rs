//! Every kind of layout reads as the clean line.

use super::{PUZZLE, SOLUTION, SPARSE, framed, grid, outcomes};
use backstep::sudoku::read_all;

#[track_caller]
fn assert_all_read(line: &str, texts: &[String]) {
    let wrong = texts.iter().filter(|text| outcomes(text) != [line]);
    let report: String = wrong.map(|text| format!("\n{text}\n=> {:?}\n", outcomes(text))).collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn frames_and_rules_are_told_from_blanks() {
    for line in [PUZZLE, SPARSE] {
        assert_all_read(
            line,
            &[
                framed(line, ".", " ", "|", "+-------+-------+-------+"),
                framed(line, " ", " ", "|", "+-------+-------+-------+"),
                framed(line, " ", " ", "│", "├───────┼───────┼───────┤"),
                framed(line, " ", " ", "|", "-------------------------"),
                framed(line, "-", " ", "|", "-------------------------"),
                framed(line, "-", "", "|", "|---|---|---|"),
                framed(line, "-", "", "", "---------"),
                framed(line, ".", "", "", "---------"),
                framed(line, "0", "", "", "........."),
                framed(line, "*", "", "!", "*-----------*"),
                framed(line, ".", " ", "*", "* * * * * * * * * * * * *"),
                framed(line, "_", " ", ":", ".-------.-------.-------."),
                framed(line, "x", " ", "", ""),
                grid(line, "?", "", "    @\r\r\n"),
                grid(line, "·", " ", "> @\r"),
                grid(line, ".", "", "- @\n"),
                format!("```text\n{}```", grid(line, ".", "", "@\n")),
            ],
        );
    }
    assert_all_read(
        PUZZLE,
        &[grid(PUZZLE, " ", "", "@\n"), grid(PUZZLE, " ", " ", "@\n"), grid(PUZZLE, " ", "][", "[@]\n")],
    );
}

#[test]
fn tables_lose_their_labels_and_margins() {
    for line in [PUZZLE, SPARSE] {
        let markdown = grid(line, " ", " | ", "| @ |\n");
        assert_all_read(
            line,
            &[
                format!("sep=;\n{}", grid(line, "", ";", "@\r\n")),
                grid(line, "", "\",\"", "\"@\"\n"),
                grid(line, "", "\t", "@\n"),
                grid(line, "0", ",", "@,\n"),
                format!("Sudoku 12,,,,,,,,\n{}", grid(line, "", ",", "@\n")),
                format!(",A,B,C,D,E,F,G,H,I\n{}", grid(line, "", ",", "§,@\n")),
                format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", grid(line, "", ",", "@\n")),
                format!("    1 2 3 4 5 6 7 8 9\n  +------------------\n{}", grid(line, ".", " ", "§ | @\n")),
                format!("1 2 3 4 5 6 7 8 9\n\n{}", grid(line, ".", " ", "@\n")),
                format!(
                    "     0    1    2    3    4    5    6    7    8\n{}",
                    grid(line, "NaN", "  ", "§  @\n")
                ),
                format!(
                    "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
                    grid(line, "NA", "    ", "[§,]    @\n")
                ),
                grid(line, ".", "", "Row §: @\n"),
                grid(line, ".", " ", "r§ @\n"),
                grid(line, ".", " ", "@ §\n"),
                grid(line, ".", "", "§. @\n"),
                format!("{}|\n{}|\n{markdown}", "|   ".repeat(9), "|---".repeat(9)),
                format!("{}|\n{}|\n{markdown}", "|   ".repeat(9), "|:-:".repeat(9)),
                markdown.replacen('\n', &format!("\n{}|\n", "|-".repeat(9)), 1),
                format!("<table>\n{}</table>", grid(line, "&nbsp;", "</td>\n<td>", "<tr><td>@</td></tr>\n")),
                grid(line, " ", " & ", "@ \\\\ \\hline\n"),
            ],
        );
    }
    let trimmed: Vec<String> =
        grid(PUZZLE, "", "\t", "@\n").lines().map(|row| row.trim_end().to_owned()).collect();
    let margin = ",,,,,,,,,,,\n";
    assert_all_read(
        PUZZLE,
        &[
            grid(PUZZLE, "", ",", "@,\n"),
            format!("{margin}{}{margin}{margin}", grid(PUZZLE, "", ",", ",@,,\n")),
            trimmed.join("\n"),
        ],
    );
}

#[test]
fn array_literals_and_printed_arrays_are_read() {
    for line in [PUZZLE, SPARSE] {
        let digits = line.replace('.', "0");
        let floats: String = digits.chars().map(|c| format!("{c}. ")).collect();
        let numpy: Vec<_> = (0..9).map(|row| format!("[{}]", floats[row * 27..][..26].to_owned())).collect();
        assert_all_read(
            line,
            &[
                format!("int[][] board = {{\n{}}};", grid(line, "0", ", ", "  {@}, // row §\n")),
                format!("int grid[9][9] = {{{}}};", grid(line, "0", ",", "{@},")),
                format!("let grid: [[u8; 9]; 9] = [\n{}];", grid(line, "0", ", ", "vec![@],\n")),
                format!("char[][] b = {{{}}};", grid(line, ".", "','", "{'@'},\n")),
                format!("A = [{}];", grid(line, "0", " ", "@; ")),
                format!("A = [{}];", grid(line, "0", " ", "@;\n")),
                format!(
                    "m <- matrix(c({}), nrow = 9, byrow = TRUE)",
                    grid(line, "0", ",", "@,\n").trim_end_matches([',', '\n'])
                ),
                format!("array([{}], dtype=int8)", grid(line, "-1", ", ", "[@],\n")),
                format!("[{}]", numpy.join("\n ")),
                format!("[{}]", grid(line, "None", ", ", "(@), ")),
                format!("[{}]", grid(line, "null", ",", "@,").trim_end_matches(',')),
                format!("[\n{}]", grid(line, "0", ",\n    ", "  [\n    @\n  ],\n")),
                format!("[\n{}]", grid(line, "0", ".0,\n    ", "  [\n    @.0\n  ],\n")),
                format!("rows = [{}]", grid(line, ".", "", "\"@\", ")),
                format!("rows = [{}]", grid(line, ".", "", "\"@\",\n")),
                format!(
                    "{{\"id\":7,\"board\":[{}],\"solution\":[{}],\"level\":\"easy\"}}",
                    grid(line, "0", ",", "[@],"),
                    grid(SOLUTION, "", ",", "[@],")
                ),
                grid(line, "0", "", "@ "),
                grid(line, "0", ".000e+00,", "@.000e+00\n"),
                grid(line, "?", "), Some(", "[Some(@)],\n").replace("Some(?)", "None"),
                format!("s = \"{}\"", grid(line, "0", "", "@\\n")),
                grid(line, ".", "", "@/"),
                format!("{}\n{}\n{}", &line[..40], &line[40..80], &line[80..]),
                format!("{}\n{}\n{}", &digits[..27], &digits[27..54], &digits[54..]),
            ],
        );
    }
}

#[test]
fn titles_ratings_and_solutions_are_not_puzzles() {
    let rows = grid(PUZZLE, ".", "", "@\n");
    let solved = grid(SOLUTION, "", "", "@\n");
    let beside: String =
        rows.lines().zip(solved.lines()).map(|(left, right)| format!("{left}   {right}\n")).collect();
    assert_all_read(
        PUZZLE,
        &[
            format!("Puzzle No. 1234... (v1.2)\n{rows}5.6/5.6/3.2"),
            format!("5.12.2026\n{rows}"),
            format!("9 9\n{rows}"),
            format!("Seed: 123456780\n{rows}"),
            format!("数独 第12题\n{rows}"),
            format!("/* 123456789\n   123456789 */\n{rows}"),
            format!("{rows}\nSolution:\n{solved}"),
            format!("[Puzzle]\n{rows}[State]\n{}", rows.replacen('.', "4", 1)),
            beside,
            format!("1234123412341234,{SOLUTION},{PUZZLE},2.5"),
            format!("{PUZZLE}\n{SOLUTION}"),
            format!("{}\n{PUZZLE}\n{}", "-".repeat(81), "-".repeat(81)),
            format!("{{\"id\":\"123e4567-e89b-12d3-a456-426614174000\",\"puzzle\":\"{PUZZLE}\"}}"),
        ],
    );
}

#[test]
fn typography_and_escapes_are_undone() {
    let dashed = grid(PUZZLE, "-", "", "@\n");
    assert_all_read(
        PUZZLE,
        &[
            PUZZLE.replace("...", "…"),
            grid(PUZZLE, ".", "", "@\n").replace("...", "…"),
            dashed.replace("---", "—").replace("--", "–"),
            dashed.replace("--", "—"),
            dashed.replace('-', "–"),
            format!("https://example.org/?a=1&amp;p={}&amp;d=3", PUZZLE.replace('.', "%2E")),
            format!("<a href=\"https://example.org/play?{PUZZLE}\">play</a>"),
            format!("index.html#sudoku?puzzle={}&at=4", grid(PUZZLE, ".", "+", "@%0A")),
        ],
    );
}

#[test]
fn every_usual_encoding_is_read() {
    let text = format!("Café № 1\r\n{}", grid(PUZZLE, "・", "", "@\r\n"));
    for mark in ["", "\u{feff}"] {
        let units: Vec<u16> = format!("{mark}{text}").encode_utf16().collect();
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(outcomes(units.iter().flat_map(|&unit| order(unit)).collect::<Vec<_>>()), [PUZZLE]);
        }
    }
    let windows = [b"Caf\xe9 \x93one\x94\n", PUZZLE.as_bytes()].concat();
    assert_eq!(read_all(&windows).unwrap()[0].as_ref().unwrap().title.as_deref(), Some("Café “one”"));
    assert!(outcomes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0")[0].contains("binary"));
}

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_row() {
    assert_eq!(outcomes("1..4..1..3..4..3\n".repeat(16)), ["1..4..1..3..4..3"; 16]);
    assert_eq!(outcomes("1..4 ..1. .3.. 4..3"), ["1..4..1..3..4..3"]);
    let sparse = format!("12.4{}", ".".repeat(252));
    let rows: Vec<_> = (0..16).map(|row| &sparse[row * 16..][..16]).collect();
    assert_eq!(outcomes(rows.join("\n")), [sparse.as_str()]);
}

#[test]
fn bars_without_a_frame_separate_empty_cells_and_an_o_can_be_the_blank() {
    for line in [PUZZLE, SPARSE] {
        assert_all_read(
            line,
            &[grid(line, "", "|", "@\n"), grid(line, "o", " ", "@\n"), grid(line, "O", "", "@\n")],
        );
    }
}

#[test]
fn line_numbers_are_not_cells() {
    let listings = [
        format!("int cells[] = {{\n{}}};", grid(PUZZLE, "0", ",", "  @,\n")),
        format!("board = [\n{}]", grid(PUZZLE, "0", ", ", "  [@],\n")),
        framed(PUZZLE, ".", " ", "|", "+-------+-------+-------+"),
        grid(PUZZLE, "", ",", "@\n"),
        grid(PUZZLE, ".", "", "@\n"),
    ];
    for (listing, first) in listings.iter().flat_map(|listing| [1, 7, 95].map(|first| (listing, first))) {
        let numbered =
            |sign| listing.lines().zip(first..).map(|(line, at)| format!("{at:>6}{sign}{line}\n")).collect();
        assert_all_read(PUZZLE, &["\t", ": "].map(numbered));
    }
}

#[test]
fn other_symbols_are_reported() {
    let symbols = |first_row: &str| {
        let blanks = if first_row.contains(' ') { " ." } else { "." };
        let text = format!("{first_row}{}", blanks.repeat(240));
        backstep::sudoku::read_entries(&text).unwrap().remove(0).unwrap().symbols
    };
    assert_eq!(symbols("123456789ABCDEFG"), None);
    for own in [
        "0123456789ABCDEF",
        "ABCDEFGHIJKLMNOP",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
        "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
    ] {
        assert_eq!(symbols(own), Some(own));
    }
}
