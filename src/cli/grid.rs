//! How a Sudoku's grids and steps are written.

use super::output::{grouped, printable};
use super::report::Subject;
use super::trace::Notation;
use backstep::engine::{Pattern, Placement, Site, Slot, Stepper, Timeline};
use backstep::sudoku::{Clues, Entry, Geometry, Puzzle, Reason, SudokuStrategy, symbol};
use serde::Serialize;

/// A puzzle, and where it came from.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "sudoku")]
pub struct Sheet<'a> {
    #[serde(skip)]
    pub clues: &'a Clues,
    /// The canonical line.
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// The file's own, where the canonical line has others.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<&'static str>,
    line: usize,
    /// Its place in a file of many, whose puzzles are written as lines and not as grids.
    #[serde(skip)]
    number: Option<u64>,
}

impl<'a> Sheet<'a> {
    pub fn new(entry: &'a Entry, number: Option<u64>) -> Self {
        let Entry { puzzle: Puzzle { clues, title, line }, symbols, .. } = entry;
        let title = title.as_deref().map(printable);
        Self { clues, puzzle: clues.to_string(), title, symbols: *symbols, line: *line, number }
    }

    /// The line that states a change of symbols, with the line end before it.
    fn change_of_symbols(&self) -> String {
        let Some(own) = self.symbols else { return String::new() };
        let (first, last) = (&own[..1], own.rsplit_once(' ').map_or(&own[own.len() - 1..], |(_, last)| last));
        let highest = symbol(self.clues.geometry().size);
        format!("\nThe file's symbols {first} to {last} are written here as 1 to 9 and A to {highest}.")
    }

    fn grid_of(&self, line: &str) -> String {
        grid(self.clues.geometry(), &line.chars().map(String::from).collect::<Vec<_>>())
    }
}

impl Subject for Sheet<'_> {
    /// The canonical line.
    type Solution = String;

    fn introduction(&self) -> String {
        let title = self.title.as_ref().map_or(String::new(), |title| format!(": {title}"));
        let size = self.clues.geometry().size;
        let change = self.change_of_symbols();
        match self.number {
            Some(number) => format!("Puzzle {}, line {}{title}{change}", grouped(number), self.line),
            None => format!("{size}×{size} Sudoku{title}{change}\n{}", self.grid_of(&self.puzzle)),
        }
    }

    fn spell(&self, line: &String) -> String {
        line.clone()
    }

    fn draw(&self, line: &String) -> Option<String> {
        self.number.is_none().then(|| self.grid_of(line))
    }
}

/// Cells in reading order, with rules between the boxes. Each column is as wide as its widest cell.
fn grid(geometry: &Geometry, cells: &[String]) -> String {
    let [size, box_rows, box_cols] = [geometry.size, geometry.box_rows, geometry.box_cols].map(usize::from);
    let width = |col: usize| cells[col..].iter().step_by(size).map(String::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..size).map(width).collect();
    let line = |padded: Vec<String>, gap: &str, border: &str| {
        let boxes: Vec<String> = padded.chunks(box_cols).map(|part| part.join(gap)).collect();
        format!("{}\n", boxes.join(border).trim_end())
    };
    let row = |cells: &[String]| {
        line(cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect(), " ", " | ")
    };
    let rule = line(widths.iter().map(|&width| "-".repeat(width)).collect(), "-", "-+-");
    let bands = cells.chunks(size * box_rows).map(|band| band.chunks(size).map(row).collect::<String>());
    bands.collect::<Vec<_>>().join(&rule)
}

fn name_cell(row: u8, col: Option<u8>) -> String {
    format!("r{}c{}", row + 1, col.unwrap_or_default() + 1)
}

impl Notation for SudokuStrategy {
    fn name_slot(Slot { row, col, .. }: Slot) -> String {
        name_cell(row, col)
    }

    fn about_guess(options: &str, filled: u16) -> String {
        format!(" of {options}, {filled} fixed")
    }

    fn name_option(digit: u8) -> String {
        symbol(digit).into()
    }

    fn name_placement(Placement { row, col, digit }: Placement) -> String {
        format!("{} = {}", name_cell(row, Some(col)), symbol(digit.unwrap_or_default()))
    }

    fn name_dead_end(Site { row, col, digit }: Site, reason: &Reason) -> String {
        match reason {
            Reason::NoPlace { unit, .. } => {
                format!("{} has no place left in {unit}", symbol(digit.unwrap_or_default()))
            }
            _ => format!("{} has no candidate left", name_cell(row.unwrap_or_default(), col)),
        }
    }

    fn name_pattern(Pattern { rule, cells, digits, units, .. }: &Pattern) -> String {
        let technique = if *rule == "x-wing" { "X-wing".into() } else { rule.replace('-', " ") };
        let digits: Vec<_> = digits.iter().map(|&digit| Self::name_option(digit)).collect();
        let cells: Vec<_> = cells.iter().map(|&(row, col)| name_cell(row, Some(col))).collect();
        let units: Vec<_> = units.iter().map(ToString::to_string).collect();
        format!("{technique} {{{}}} at {} ({})", digits.join(" "), cells.join(" "), units.join(", "))
    }

    /// The candidate grid. The braces tell a cell with one candidate, or none, from a filled one.
    fn before_choice(search: &Timeline<Stepper<Self>>) -> Option<String> {
        let view = search.view();
        let cell = |(&digit, candidates): (&u8, &Vec<u8>)| match digit {
            0 => format!("{{{}}}", candidates.iter().map(|&digit| symbol(digit)).collect::<String>()),
            _ => symbol(digit).into(),
        };
        let cells: Vec<String> = view.board.iter().zip(&view.detail.candidates).map(cell).collect();
        Some(grid(Geometry::of_size(view.size.into())?, &cells))
    }
}
