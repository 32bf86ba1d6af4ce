//! Generates the TypeScript types of everything that crosses into JavaScript, and checks the committed copy.

use crate::{Code, Error, Expected, queens, search, sudoku};
use ts_rs::{Config, TS};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/core/generated.ts");

fn declaration<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}

#[test]
fn the_committed_types_match_the_rust_ones() {
    let generated = [
        "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`. Do not edit.\n".to_string(),
        declaration::<Code>(),
        declaration::<Expected>(),
        declaration::<Error>(),
        declaration::<search::Placement>(),
        declaration::<search::Outcome>(),
        declaration::<search::Event<(), ()>>(),
        declaration::<search::Stats>(),
        declaration::<search::Frame>(),
        declaration::<search::Guess>(),
        declaration::<search::View<(), (), ()>>(),
        declaration::<search::Extent>(),
        declaration::<search::Entry<(), ()>>(),
        declaration::<search::Node>(),
        declaration::<search::Sample>(),
        declaration::<search::Outline>(),
        declaration::<queens::Line>(),
        declaration::<queens::Reason>(),
        declaration::<queens::Detail>(),
        declaration::<sudoku::UnitKind>(),
        declaration::<sudoku::Unit>(),
        declaration::<sudoku::Reason>(),
        declaration::<sudoku::Detail>(),
    ]
    .concat();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "{FILE} is out of date: run `UPDATE_TYPES=1 cargo test --lib`");
}
