//! A text that is streamed in chunks, however small, reads as it does whole.

use super::{PUZZLE, SOLUTION};
use crate::common::INKALA;
use crate::common::generate::for_all;
use backstep::Error;
use backstep::sudoku::{Entry, decode_text, entry_of, read_entries};
use backstep_formats::stream::{Blocks, Chunk, Chunks, Outcomes, Stop, Stopped, has_puzzle_lines};
use proptest::collection::vec;
use proptest::sample::select;
use std::path::Path;

/// Enough to show a byte order mark, or the zeros of UTF-16.
const HEAD_BYTES: usize = 16;

/// Also gives how many chunks could not be read ahead of their turn.
fn stream(bytes: &[u8], block: u64, chunk: usize) -> (Vec<Result<Entry, Error>>, Option<Stopped>, usize) {
    let (head, rest) = bytes.split_at(bytes.len().min(HEAD_BYTES));
    let mut outcomes = Outcomes::new(Chunks::new(Blocks::new(head, rest, block), chunk).map(Chunk::draft));
    let (mut entries, mut stopped) = (Vec::new(), None);
    for item in &mut outcomes {
        match item {
            Ok(outcome) => entries.push(entry_of(outcome)),
            Err(stop) => stopped = Some(stop),
        }
    }
    (entries, stopped, outcomes.read_in_turn)
}

#[track_caller]
fn assert_streams_as_whole(bytes: &[u8], block: u64, chunk: usize) {
    let streamed = match stream(bytes, block, chunk) {
        (entries, None, _) => Ok(entries),
        (_, Some(Stopped { cause: Stop::Empty(error), .. }), _) => Err(error.into()),
        (_, Some(Stopped { cause: Stop::NotText, .. }), _) => Err(Error::BinaryFile),
        (_, stopped, _) => panic!("{stopped:?}"),
    };
    let whole = decode_text(bytes).and_then(|text| read_entries(&text));
    assert_eq!(streamed, whole, "blocks of {block}, chunks of {chunk}:\n{}", String::from_utf8_lossy(bytes));
}

/// Lines and groups of lines, many of which change the meaning of those around them.
fn parts() -> Vec<String> {
    let rows = Vec::from_iter((0..9).map(|row| &PUZZLE[row * 9..][..9]));
    let cells = |row: &str, separator| Vec::from_iter(row.chars().map(String::from)).join(separator);
    let table: String = rows.iter().map(|row| format!("<tr>\n<td>{}\n", cells(row, "\n<td>"))).collect();
    let others = "|# Monday|#D Tuesday|Café “one”|[State]|quizzes,solutions|/*|*/|<!--|-->|<a\nhref='x'>|a<b|The <b> tag|</b>|c>d|[code]|\
        <table>|</table>|1..4..1..3..4..3|12345|5,|—–|https://example.org/12|\u{c}";
    let mut parts = Vec::from_iter(others.split('|').map(String::from));
    parts.extend([
        PUZZLE.into(),
        SOLUTION.into(),
        INKALA.into(),
        INKALA[1..].into(),
        PUZZLE.replacen('.', "4", 1),
        format!("{INKALA}\n").repeat(20),
        format!("{PUZZLE}\n{SOLUTION}\n").repeat(10),
        format!("{SOLUTION}\n").repeat(20),
        format!("7,\"Hard, too\",\"{PUZZLE}\",{SOLUTION},2.5"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        format!("{INKALA} ").repeat(70),
        cells(INKALA, ","),
        rows.join("\n"),
        rows[1..].join("\n"),
        format!("{}\n", rows.join("\n")).repeat(40),
        table,
    ]);
    parts
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let in_utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let in_windows = |c| "“”—–".chars().zip(*b"\x93\x94\x97\x96").find(|pair| pair.0 == c).map(|pair| pair.1);
    match encoding {
        "UTF-8" => text.into(),
        "UTF-8, marked and padded" => format!("\u{feff}数独 🧩\n{text}\0\0\0").into(),
        "UTF-16" => in_utf16(text, u16::to_le_bytes),
        "UTF-16, marked" => in_utf16(&format!("\u{feff}{text}\u{2028}数独 🧩\n{INKALA}"), u16::to_be_bytes),
        _ => text.chars().map(|c| in_windows(c).unwrap_or(c as u8)).collect(),
    }
}

#[test]
fn any_mixture_of_layouts_streams_as_it_reads_whole() {
    let encodings =
        select(&["UTF-8", "UTF-8, marked and padded", "UTF-16", "UTF-16, marked", "Windows-1252"]);
    let file = (vec(select(parts()), 0..25), select(&["\n", "\r\n", "\r", "\r\r\n"]), encodings);
    for_all(600, (file, 1..300_u64, 1..2000_usize), |((parts, line_end, encoding), block, chunk)| {
        assert_streams_as_whole(&encode(&parts.join("\n").replace('\n', line_end), encoding), block, chunk);
    });
}

fn assert_files_stream_as_whole(folder: &Path) {
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read(file.unwrap().path()).unwrap();
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(read).collect();
    assert!(!files.is_empty());
    for file in &files {
        for (block, chunk) in [(1, 1), (7, 100), (4096, 1500)] {
            assert_streams_as_whole(file, block, chunk);
        }
    }
    let texts = files.iter().filter_map(|file| Some(decode_text(file).ok()?.into_owned()));
    for_all(40, (vec(select(Vec::from_iter(texts)), 2..6), 200..3000_usize), |(texts, chunk)| {
        assert_streams_as_whole(texts.join(&format!("\n{INKALA}\n")).as_bytes(), 999, chunk);
    });
}

#[test]
fn files_that_are_easy_to_misread_stream_as_they_read_whole() {
    assert_files_stream_as_whole(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/troubles"));
}

#[test]
#[ignore = "needs BACKSTEP_CORPUS"]
fn other_peoples_files_stream_as_they_read_whole() {
    let corpus = std::env::var_os("BACKSTEP_CORPUS").expect("BACKSTEP_CORPUS names the corpus");
    assert_files_stream_as_whole(&Path::new(&corpus).join("formats"));
}

#[test]
fn usual_data_sets_are_known_by_their_start_and_read_ahead_of_their_turn() {
    for (header, row) in [
        ("", format!("{PUZZLE}\n")),
        ("12345\r", format!("{PUZZLE}\r")),
        ("quizzes,solutions\r\n", format!("{},{SOLUTION}\r\n", PUZZLE.replace('.', "0"))),
        ("id,puzzle,solution,clues,difficulty\n", format!("7,\"{PUZZLE}\",\"{SOLUTION}\",30,2.2\n")),
        ("", format!("{PUZZLE}:1:{SOLUTION}\n")),
        ("", format!("# Café\u{2028}{PUZZLE}\n{SOLUTION}\n\n")),
        ("", format!("{{\"title\":\"Monday\",\"puzzle\":\"{PUZZLE}\"}}\n")),
    ] {
        // Longer than a chunk's view of what follows it.
        let text = format!("{header}{}", row.repeat(3000));
        let (entries, stopped, read_in_turn) = stream(text.as_bytes(), 1000, 5000);
        assert!(has_puzzle_lines(&text) && stopped.is_none(), "{row}");
        assert_eq!((entries.len(), read_in_turn), (3000, 1), "{row}");
        assert_eq!(Ok(entries), read_entries(&text), "{row}");
    }
}

#[test]
fn other_layouts_and_other_text_have_no_puzzle_lines() {
    let grid: String = (0..9).map(|row| format!("{}\n", &PUZZLE[row * 9..][..9])).collect();
    let log = format!("{}solved {PUZZLE}\n", "12:00:01 GET /index.html 200\n".repeat(40));
    let orders = "1700000000100,Ann,4000123400005678,12.50\n";
    for unit in
        [&format!("{grid}\n"), "1..4\n..1.\n.3..\n4..3\n\n", &format!("{PUZZLE} "), "y\n", &log, orders]
    {
        assert!(!has_puzzle_lines(&unit.repeat(200)), "{unit}");
    }
    assert!(has_puzzle_lines(&"1..4..1..3..4..3\n".repeat(200)));
}

#[test]
fn bytes_that_are_no_text_stop_a_stream_at_their_line() {
    let lines = format!("{PUZZLE}\n").repeat(50);
    for (bad, block) in
        [&b"\0"[..], b"\x01", b"\xca\xfd\xb6\xc0"].into_iter().flat_map(|bad| [(bad, 90), (bad, 9000)])
    {
        let file = [lines.as_bytes(), b"53..7", bad, lines.as_bytes()].concat();
        let (entries, stopped, _) = stream(&file, block, 500);
        assert_eq!(Ok(entries), read_entries(&lines));
        assert!(matches!(stopped, Some(Stopped { cause: Stop::NotText, line: 51 })), "{stopped:?}");
    }
}
