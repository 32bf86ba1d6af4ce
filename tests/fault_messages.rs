//! Keeps one of each fault, with its message, in a file that the JavaScript API's wording is tested against.

use backstep::queens::Line;
use backstep::sudoku::{Unit, UnitKind};
use backstep::{Error, Expected};
use serde_json::json;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/web/api/fault-messages.jsonl");

fn examples() -> Vec<Error> {
    use Expected::*;
    let (name, got, cells) = ("n", || "\"x\"".to_string(), || vec![(0, 1), (2, 3)]);
    let (first, second) = ((0, 1), (2, 3));
    let mut examples = vec![
        Error::WholeNumber { name, min: 1, got: got() },
        Error::TooLarge { name, max: 64, got: got() },
        Error::OneOf { name, choices: vec!["a", "b"], got: got() },
        Error::Freed,
        Error::GivensClash { cells: cells() },
        Error::NeedsWholeScript,
        Error::BadSeed { got: got() },
        Error::NoSuchGivens { n: 3 },
        Error::NoSuchSudoku,
        Error::NoneGenerated { attempts: 10_000 },
        Error::OffBoard { square: "(8,0)".into(), n: 8 },
        Error::UnreadableSquare { text: got() },
        Error::ChessNeedsSmallBoard { square: got(), max: 26 },
        Error::TextTooLarge { mebibytes: 16 },
        Error::BinaryFile,
        Error::NoPuzzle,
        Error::SeveralPuzzles { count: 2 },
        Error::UnreadableLink { line: 3 },
        Error::GridShape { line: 3, rows: 5, columns: 7 },
        Error::BadSymbol { line: 3, symbol: got(), size: 9 },
        Error::UnclearEdge { line: 3 },
        Error::UnclearLabels { line: 3 },
        Error::TallBoxes { line: 3, size: 6 },
        Error::BoardSize { size: 5, n: 8 },
        Error::ColumnCount { count: 4, n: 8 },
        Error::UnclearColumns { n: 8 },
    ];
    for expected in [Object, Text, TextOrBytes, Squares, Milliseconds, Function, Signal] {
        examples.push(Error::WrongType { name, expected, got: got() });
    }
    for line in [Line::Row, Line::Column, Line::Diagonal] {
        examples.push(Error::QueensClash { first, second, line, cells: cells() });
    }
    for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
        examples.push(Error::CluesClash {
            first,
            second,
            digit: 11,
            unit: Unit { kind, index: 4 },
            cells: cells(),
        });
    }
    for count in [1, 8] {
        examples.push(Error::CellCount { line: 3, count });
        examples.push(Error::RowLength { line: 3, count, expected: 9 });
        examples.push(Error::RowCount { line: 3, count, expected: 9 });
    }
    examples
}

#[test]
fn the_committed_messages_are_those_of_display() {
    let line = |fault: &Error| format!("{}\n", json!({ "fault": fault, "message": fault.to_string() }));
    let lines: String = examples().iter().map(line).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &lines).unwrap();
    }
    let committed = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(committed == lines, "{FILE} is out of date: run `UPDATE_TYPES=1 cargo test fault_messages`");
}
