//! Generates the TypeScript types of everything that crosses into JavaScript, and checks the committed copy.

use crate::{Code, Error, Expected, engine, queens, sudoku};
use std::path::Path;
use ts_rs::{Config, TS};

pub fn declaration<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}

/// Checks a committed file of types, or with `UPDATE_TYPES` set writes it. `path` is from the project's root.
pub fn check_types(path: &str, declarations: &[String]) {
    let header = "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`. Do not edit.\n";
    let (file, generated) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join(path), header.to_owned() + &declarations.concat());
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(&file).unwrap_or_default().replace("\r\n", "\n");
    assert!(committed == generated, "{path} is out of date: run `UPDATE_TYPES=1 cargo test --lib`");
}

fn pattern_rules() -> String {
    let rules = [queens::STARVES].into_iter().chain(sudoku::TECHNIQUES.map(|(rule, _)| rule));
    format!(
        "\nexport type PatternRule = {};\n",
        Vec::from_iter(rules.map(|rule| format!("{rule:?}"))).join(" | ")
    )
}

#[test]
fn the_committed_types_match_the_rust_ones() {
    let declarations = [
        declaration::<Code>(),
        declaration::<Expected>(),
        declaration::<Error>(),
        declaration::<engine::Placement>(),
        declaration::<engine::Slot>(),
        declaration::<engine::Site>(),
        declaration::<engine::Outcome>(),
        pattern_rules(),
        declaration::<engine::Pattern>(),
        declaration::<engine::Jump>(),
        declaration::<engine::Event<(), ()>>(),
        declaration::<engine::Stats>(),
        declaration::<engine::Frame>(),
        declaration::<engine::Guess>(),
        declaration::<engine::View<(), (), ()>>(),
        declaration::<engine::Extent>(),
        declaration::<engine::Entry<(), ()>>(),
        declaration::<engine::Node>(),
        declaration::<engine::Sample>(),
        declaration::<engine::Outline>(),
        declaration::<queens::Line>(),
        declaration::<sudoku::UnitKind>(),
        declaration::<sudoku::Unit>(),
    ];
    check_types("www/core/generated.ts", &declarations);
}

#[test]
fn the_committed_requests_match_the_rust_ones() {
    let constants =
        include_str!("wasm/request.rs").lines().filter_map(|line| line.strip_prefix("pub const "));
    let exports = constants.map(|constant| format!("export const {}\n", constant.replace(": u8", "")));
    check_types("www/core/request.ts", &Vec::from_iter(exports));
}
