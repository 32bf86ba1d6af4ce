//! The strategies as `--help` lists them, with the names that textbooks use.

use backstep::{Named, queens, sudoku};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub trait Described: Named + Send + Sync {
    /// One for each of `NAMES`.
    const DESCRIPTIONS: &[&str];
}

impl Described for queens::Recipe {
    const DESCRIPTIONS: &[&str] = &[
        "Chronological backtracking: tries every square",
        "Backtracking over the free squares only",
        "Forward checking",
        "Minimum remaining values (MRV), with forward checking",
        "Conflict-directed backjumping",
        "Maintaining arc consistency (MAC)",
        "MRV with the least-constraining value (LCV)",
    ];
}

impl Described for sudoku::Recipe {
    const DESCRIPTIONS: &[&str] = &[
        "Chronological backtracking: tries every digit",
        "Arc consistency (AC-3): naked singles",
        "AC-3 with minimum remaining values (MRV)",
        "AC-3 and MRV, with hidden singles",
        "Conflict-directed backjumping",
        "AC-3 and MRV, with the least-constraining value (LCV)",
        "A person's techniques: singles, locked candidates, pairs, triples and X-wings",
    ];
}

pub fn described<T: Described>() -> impl TypedValueParser<Value = T> {
    const { assert!(T::NAMES.len() == T::DESCRIPTIONS.len()) };
    let values =
        T::NAMES.iter().zip(T::DESCRIPTIONS).map(|(&(name, _), &help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| T::from_name(&name))
}
