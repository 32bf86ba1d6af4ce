//! Files that are easy to misread give the right puzzle, or an error that names the cause.

use crate::common;
use backstep::queens::{parse_squares, read_board};
use backstep::sudoku::{read_all, read_one};
use serde_json::Value;

const TROUBLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/troubles");

fn manifest(text: &str) -> Vec<Value> {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_trouble_reads_as_its_manifest_says() {
    let read = |file: &str| std::fs::read_to_string(format!("{TROUBLES}/{file}")).unwrap();
    for entry in manifest(&read("manifest.json")) {
        let (file, field) = (entry["file"].as_str().unwrap(), |name: &str| entry[name].as_str());
        let text = read(file);
        if let Some(given) = field("given") {
            let n = entry["n"].as_u64().unwrap() as u8;
            assert_eq!(read_board(&text, n), Ok((n, parse_squares(given, n).unwrap())), "{file}");
            continue;
        }
        assert!(read_board(&text, 9).is_err(), "{file} was taken for queens");
        match (read_one(&text), field("error")) {
            (Err(error), Some(cause)) => assert!(error.to_string().contains(cause), "{file}: {error}"),
            (clues, _) => assert_eq!(
                clues.map(|clues| clues.to_string()).as_deref(),
                Ok(field("clues").unwrap_or("")),
                "{file}"
            ),
        }
    }
}

#[test]
#[ignore = "needs BACKSTEP_CORPUS"]
fn other_peoples_files_read_as_their_manifest_says() {
    for entry in manifest(&common::corpus_file("formats/manifest.json")) {
        let file = entry["file"].as_str().unwrap();
        let text = common::corpus_file(&format!("formats/{file}"));
        let all: Result<Vec<_>, _> = read_all(text.as_bytes()).and_then(|all| all.into_iter().collect());
        let all = all.unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(all[0].clues.to_string(), entry["first"], "{file}");
        assert_eq!(all.len(), entry["puzzles"], "{file}");
        assert!(read_board(&text, 9).is_err(), "{file} was taken for queens");
    }
}
