//! Queens are read in every way that people write them, and nothing else is taken for them.

use backstep::queens::{parse_squares, read_board, read_given};
use backstep::{Error, Square};

const FOUR: [Square; 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];

/// The solution for four queens. In `template`, `@` is a row's squares, `§` its number and `¶` its rank.
fn drawn(queen: &str, blank: &str, separator: &str, template: &str) -> String {
    let row = |&(row, col): &Square| {
        let squares: Vec<_> = (0..4).map(|at| if at == col { queen } else { blank }).collect();
        let labelled = template.replace('§', &row.to_string()).replace('¶', &(4 - row).to_string());
        labelled.replace('@', &squares.join(separator))
    };
    FOUR.iter().map(row).collect()
}

#[track_caller]
fn assert_all_read(n: u8, expected: (u8, &[Square]), texts: &[String]) {
    let wrong = texts.iter().filter(|text| read_board(text, n) != Ok((expected.0, expected.1.to_vec())));
    let report: String = wrong.map(|text| format!("\n{text}\n=> {:?}\n", read_board(text, n))).collect();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_drawn_board_brings_its_own_size() {
    let rule = "+---+---+---+---+\n";
    let mut texts = vec![
        format!("{rule}{}", drawn("Q", " ", " | ", &format!("| @ |\n{rule}"))),
        format!("┌───┬───┬───┬───┐\n{}", drawn("♛", " ", " │ ", "│ @ │\n├───┼───┼───┼───┤\n")),
        format!("-----------------\n{}", drawn("Q", " ", " | ", "| @ |\n-----------------\n")),
        format!("{}  a b c d", drawn("Q", ".", " ", "¶ @\n")),
        format!("    a b c d\n  +--------+\n{}", drawn("q", ".", " ", "¶ | @ | ¶\n")),
        format!("   0  1  2  3\n{}", drawn("1", "0", "  ", "§  @\n")),
        format!("Solution 1:\n{}\nFound in 0.01 s", drawn("Q", "_", " ", "@ \r\n")),
        format!("```\n{}```", drawn("Q", ".", "", "@\n")),
        format!("board = [\n{}]", drawn("1", "0", ", ", "    [@],\n")),
        format!("int board[4][4] = {{{}}};", drawn("1", "0", ",", "{@},")),
        format!("[{}]", drawn("True", "False", ", ", "[@], ")),
        format!("[{}]", drawn("1.", "0.", " ", "[@]\n ")),
        format!("[{}]", drawn("Q", ".", "', '", "['@'], ")),
        format!("[{}]", drawn("Q", " ", "', '", "['@'],\n")),
        format!("Output: [[{}]]", drawn("Q", ".", "", "\"@\",")),
        format!("[\n{}]", drawn("Q", ".", "", "  \"@\",\n")),
        format!("A = [{}]", drawn("1", "0", " ", "@; ")),
        format!("<table>\n{}</table>", drawn("&#9819;", "", "</td><td>", "<tr><td>@</td></tr>\n")),
        drawn("Q", " ", "][", "[@]\n"),
        drawn("Q", "_", "|", "|@|\n"),
        drawn("Q", "", ",", "@\n"),
        drawn("1", "", "\t", "@\r\n"),
        drawn("Q", ".", " ", "@\n\n"),
        drawn("Q", ".", "", "@ "),
        drawn("Q", ".", "", "@/"),
        drawn("1", "0", "", "@/"),
        drawn("Q", ".", "", "@"),
        drawn("Ｑ", "・", "", "@\n"),
        "⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜".into(),
        "1Q2/3Q/Q3/2Q1".into(),
        "[FEN \"1q2/3q/q3/2q1 w - - 0 1\"]".into(),
        "https://example.org/editor/1Q2/3Q/Q3/2Q1_w_-_-_0_1".into(),
    ];
    for (queen, blank) in [
        ("Q", "."),
        ("Q", "x"),
        ("Q", "0"),
        ("Q", "-"),
        ("Q", "*"),
        ("Q", "#"),
        ("X", "."),
        ("*", "-"),
        ("1", "0"),
        ("1", "."),
        ("#", "_"),
        ("O", "."),
        ("X", "O"),
        ("♕", "·"),
        ("●", "○"),
    ] {
        texts.extend(["", " "].map(|separator| drawn(queen, blank, separator, "@\n")));
    }
    assert_all_read(8, (4, &FOUR), &texts);
    assert_all_read(4, (8, &[]), &["8/8/8/8/8/8/8/8".into(), ". . . . . . . .\n".repeat(8)]);
    assert_all_read(4, (12, &[(0, 11)]), &[format!("11Q{}", "/12".repeat(11))]);
}

#[test]
fn a_full_list_gives_each_rows_column() {
    let texts = [
        "1 3 0 2",
        "1,3,0,2",
        "[1, 3, 0, 2]",
        "(2, 4, 1, 3)",
        "2413",
        "q = [2, 4, 1, 3];",
        "Solution 1: 1 3 0 2",
        "2\n4\n1\n3\n",
        "{\"type\":\"solution\",\"solution\":[1,3,0,2]}",
    ];
    assert_all_read(4, (4, &FOUR), &texts.map(String::from));
    assert_eq!(read_board("1,3,0,2", 8), Err(Error::ColumnCount { count: 4, n: 8 }));
    assert_eq!(read_board("1 3 1 2", 4), Err(Error::UnclearColumns { n: 4 }));
    assert!(matches!(read_board("0 4 1 3", 4), Err(Error::OffBoard { .. })));
}

#[test]
fn squares_are_read_in_any_usual_spelling() {
    let released = [
        "4,1 3,3",
        "4, 1  3, 3",
        "(4, 1), (3, 3)",
        "[[4,1],[3,3]]",
        "4,1, 3,3",
        "4 1; 3 3",
        "4 1, 3 3",
        "4 1\n3 3",
        "B4,d5",
        "（４，１）　ｄ５",
    ];
    for text in released {
        assert_eq!(parse_squares(text, 8), Ok(vec![(4, 1), (3, 3)]), "{text}");
    }
    let others = [
        "Qb4 Qd5",
        "♛b4, ♛d5",
        "queens = [(4, 1), (3, 3)]",
        "Queens: b4 d5",
        "{4: 1, 3: 3}",
        "Q(4,1) Q(3,3)",
    ];
    let texts: Vec<_> = released.into_iter().chain(others).map(String::from).collect();
    assert_all_read(8, (8, &[(4, 1), (3, 3)]), &texts);
}

#[test]
fn a_bare_list_of_numbers_is_not_taken_for_pairs() {
    for text in ["4,1,3", "1,3,0,2", "[1, 3, 0, 2]", "1 3 0 2", "(4) (1)", "4,1 3"] {
        assert!(parse_squares(text, 8).is_err() && read_board(text, 8).is_err(), "{text}");
    }
}

#[test]
fn a_damaged_board_names_its_line() {
    let board = drawn("Q", ".", " ", "@\n");
    let short = Error::RowLength { line: 3, count: 3, expected: 4 };
    assert_eq!(read_board(&board.replace("Q . . .", "Q . ."), 4), Err(short));
    assert_eq!(read_board(&board[8..], 4), Err(Error::RowCount { line: 1, count: 3, expected: 4 }));
    assert_eq!(read_board("1Q2/3Q/Q2/2Q1", 4), Err(Error::RowLength { line: 1, count: 3, expected: 4 }));
    let both = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    assert_eq!(read_board(both, 4), Err(Error::SeveralPuzzles { count: 2 }));
}

#[test]
fn given_queens_must_be_drawn_on_a_board_of_the_same_size() {
    assert_eq!(read_given(&drawn("Q", ".", "", "@\n"), 4), Ok(FOUR.to_vec()));
    assert_eq!(read_given(&drawn("Q", ".", "", "@\n"), 8), Err(Error::BoardSize { size: 4, n: 8 }));
}

#[test]
fn a_sudoku_or_other_text_is_not_queens() {
    let texts = [
        "1,,,4\n,,1,2\n,3,2,\n4,,,3",
        "1..4\n..1.\n.3..\n4..3",
        "1...\n....\n..2.\n....",
        "1 0 0 4 0 0 1 0 0 3 0 0 4 0 0 3",
        "1004001003004003",
        "1234\n3412\n2143\n4321",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "Dear all,\n---\nsee you on 1/2/2026",
    ];
    for (text, n) in texts.into_iter().flat_map(|text| [4, 8, 16].map(|n| (text, n))) {
        assert!(read_board(text, n).is_err(), "{text} on {n} rows: {:?}", read_board(text, n));
    }
    assert!(read_board(&"0,0 ".repeat(1 << 20), 8).is_err());
}
