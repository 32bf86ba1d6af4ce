//! CSV in which text stays text in a spreadsheet, byte for byte as www/export/csv.ts writes it.

/// Quotes do not stop a spreadsheet from running these, in full width too.
fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(|c| "=+-@＝＋－＠".contains(c))
}

/// Such as 007, 1e5, 3/4 and 12:30, which a spreadsheet would rewrite.
fn is_number_or_date(text: &str) -> bool {
    let rest = text.trim_start_matches([' ', '.', '(', '$']);
    rest.starts_with(|c: char| c.is_ascii_digit())
        && rest.chars().all(|c| c.is_ascii_digit() || " .,:/%)eE+-".contains(c))
}

pub fn text_field(text: &str) -> String {
    let guard = if is_formula(text) || is_number_or_date(text) { "'" } else { "" };
    // Some spreadsheets also split at semicolons and tabs.
    if text.contains(['"', ',', ';', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

pub fn file(heading: &str, rows: impl Iterator<Item = String>) -> String {
    let text: String = std::iter::once(heading.into()).chain(rows).map(|row: String| row + "\r\n").collect();
    // Without the byte order mark, Excel reads the file in the system's own encoding.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
