//! The parsers of what people paste and save, and the ways to write a puzzle that their tests share.

mod damage;
mod layouts;
mod properties;
mod queens;
mod stream;
mod titles;
mod troubles;

use backstep::sudoku::read_all;

/// The example of Wikipedia's article on Sudoku.
const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first, middle and last rows and its first column are empty.
const SPARSE: &str = "............195....98....6.....6...3.............2...6.6....28....419..5.........";

/// A 9×9 line as rows. In `template`, `@` is the row's cells and `§` its number from 1.
fn grid(line: &str, blank: &str, separator: &str, template: &str) -> String {
    let row = |at: usize| {
        let cell = |c: char| if c == '.' { blank.to_owned() } else { c.to_string() };
        let cells: Vec<String> = line[at * 9..][..9].chars().map(cell).collect();
        template.replace('§', &(at + 1).to_string()).replace('@', &cells.join(separator))
    };
    (0..9).map(row).collect()
}

/// A 9×9 line with `bar` around its boxes, and `rule` around its bands.
fn framed(line: &str, blank: &str, space: &str, bar: &str, rule: &str) -> String {
    let mut text = format!("{rule}\n");
    for (at, c) in line.chars().enumerate() {
        text += &format!(
            "{}{}{space}",
            if at % 3 == 0 { format!("{bar}{space}") } else { String::new() },
            c.to_string().replace('.', blank)
        );
        text += &match at {
            _ if at % 27 == 26 => format!("{bar}\n{rule}\n"),
            _ if at % 9 == 8 => format!("{bar}\n"),
            _ => String::new(),
        };
    }
    text
}

fn outcomes(text: impl AsRef<[u8]>) -> Vec<String> {
    let say = |puzzle: Result<backstep::sudoku::Puzzle, _>| {
        puzzle.map_or_else(|error: backstep::Error| error.to_string(), |puzzle| puzzle.clues.to_string())
    };
    read_all(text.as_ref())
        .map_or_else(|error| vec![error.to_string()], |all| all.into_iter().map(say).collect())
}
