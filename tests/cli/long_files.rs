//! Input over the limit: a puzzle on each line streams, and anything else is refused.

use super::{FOLDER, IMPOSSIBLE, INKALA_SOLVED, feed, field, finish, refuse, start, succeed};
use crate::common::INKALA;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

const LIMIT: usize = 16 << 20;
const SMALL: &str = "12..34..2.4....1";

/// So many lines of an easy puzzle, as CSV with a header.
fn table(rows: usize) -> String {
    let open = INKALA_SOLVED.replace('1', "0");
    (1..=rows).fold("name,quiz\r\n".into(), |text, row| text + &format!("\"Café, {row}\",{open}\r\n"))
}

/// Feeds `start` and then `unit` for as long as the command reads.
fn feed_for_ever(arguments: &str, start_of_input: String, unit: &str) -> Child {
    let mut child = start(arguments);
    let (mut stdin, block) = (child.stdin.take().unwrap(), unit.repeat(1 + 65_536 / unit.len()));
    std::thread::spawn(move || {
        let blocks = std::iter::once(&start_of_input).chain(std::iter::repeat(&block));
        blocks.into_iter().try_for_each(|block| stdin.write_all(block.as_bytes()))
    });
    child
}

#[test]
fn a_file_over_the_limit_gives_what_its_content_gives_below_it() {
    let text = format!("{}{}\r\n{IMPOSSIBLE}\r\n{}", table(6000), &INKALA[1..], INKALA.replacen('.', "8", 1));
    let in_utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(format!("{FOLDER}/short.csv"), &text).unwrap();
    // Zeros that pad a file's end mean nothing, and are quick to read.
    std::fs::write(
        format!("{FOLDER}/long.csv"),
        [&in_utf16[..], b"\n\0", &vec![0; LIMIT - 1_000_000]].concat(),
    )
    .unwrap();
    for command in ["sudoku @", "compare sudoku @ --strategy hidden --max-steps 20 --runs"] {
        let run = |file| finish(start(&command.replace('@', file)));
        let (code, out, errors) = run("short.csv");
        assert!(code == 2 && out.contains("Café, 6000"), "{command}");
        assert!(
            errors.contains("line 6002 has 80") && errors.ends_with("skipped 2 of 6,003 puzzles\n"),
            "{errors}"
        );
        let expected = (code, out, errors);
        assert!(run("long.csv") == expected, "{command}");
        assert!(finish(feed(&command.replace('@', "-"), &in_utf16)) == expected, "{command}");
    }
}

#[test]
fn endless_puzzles_stream_until_the_reader_leaves() {
    for (arguments, wanted) in [
        ("sudoku -", "Puzzle 20,000, line 20000"),
        ("sudoku - --trace --json", "\"line\":50,"),
        ("compare sudoku - --strategy reduce --runs", "50000,,reduce"),
    ] {
        let mut child =
            feed_for_ever(arguments, String::new(), &format!("{}\n", INKALA_SOLVED.replace('1', ".")));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(wanted)), "{arguments}");
        drop(lines);
        assert_eq!(finish(child), (0, String::new(), String::new()), "{arguments}");
    }
}

#[test]
fn anything_else_is_refused_without_waiting_for_its_end() {
    let grid: String = (0..9).map(|row| format!("{}\n", &INKALA[row * 9..][..9])).collect();
    for unit in [&format!("{grid}\n"), &format!("{INKALA} "), "12:00:01 GET /index.html 200\n"] {
        refuse(
            feed_for_ever("sudoku -", String::new(), unit),
            "16 MiB; split it, or write one puzzle a line",
        );
    }
    refuse(feed_for_ever("compare sudoku -", String::new(), "\0"), "16 MiB; this is a binary file");
    refuse(feed_for_ever("check queens 4 -", String::new(), "place 0 0\n"), "16 MiB; log a smaller board");

    std::fs::File::create(format!("{FOLDER}/large.txt")).unwrap().set_len(LIMIT as u64 + 1).unwrap();
    refuse(start("sudoku large.txt"), "large.txt is over the limit of 16 MiB");
    refuse(start("check sudoku large.txt -"), "just the puzzle");

    let just_enough = format!("{INKALA}\n{}", "\0".repeat(LIMIT - INKALA.len() - 1));
    assert!(succeed("sudoku -", &just_enough).contains(INKALA_SOLVED));
}

#[test]
fn a_stream_that_turns_into_something_else_stops_after_its_puzzles() {
    let comment = format!("# {}\n", "z".repeat(3000));
    for (unit, cause) in [
        ("\0", "stopped at line 101: that line is over the limit of 16 MiB"),
        ("\u{1}", "stopped at line 101: this is a binary file"),
        (&comment, "the text since the last puzzle is over the limit of 16 MiB"),
    ] {
        let puzzles = format!("{SMALL},Monday\n").repeat(100);
        let (code, out, errors) = finish(feed_for_ever("sudoku - --json", puzzles, unit));
        assert_eq!((code, field(&out, "count").len()), (2, 100), "{errors}");
        assert!(errors.contains(cause) && errors.lines().count() == 1, "{errors}");
    }
}
