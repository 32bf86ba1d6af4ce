//! Why options can be eliminated, in terms that fit any puzzle on a square board.

use crate::Square;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

/// A row, column or box. `index` counts from 0; boxes count in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unit {
    pub kind: UnitKind,
    pub index: u8,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.kind {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
        };
        write!(f, "{kind} {}", self.index + 1)
    }
}

/// The reason of an elimination. `docs/events.md` says what the parts mean under each rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pattern {
    #[cfg_attr(test, ts(type = "PatternRule"))]
    pub rule: &'static str,
    /// In reading order.
    pub cells: Vec<Square>,
    /// Ascending; none for queens.
    pub digits: Vec<u8>,
    pub units: Vec<Unit>,
}

impl Pattern {
    pub fn new(rule: &'static str, cells: Vec<Square>, digits: Vec<u8>, units: Vec<Unit>) -> Self {
        Self { rule, cells, digits, units }
    }
}
