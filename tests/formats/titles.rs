//! A puzzle keeps the title that its file gives it.

use super::{PUZZLE, SOLUTION, SPARSE, framed, grid, outcomes};
use backstep::sudoku::{read_all, read_one};

fn title_of(text: &str) -> Option<String> {
    read_all(text.as_bytes()).unwrap().remove(0).unwrap().title
}

#[test]
fn puzzles_keep_their_titles_and_lines() {
    let text =
        format!("# First\n{}\n{SPARSE}\tSecond one\n{PUZZLE}", framed(PUZZLE, ".", "", "|", "+---+---+---+"));
    let all: Vec<_> = read_all(text.as_bytes()).unwrap().into_iter().map(Result::unwrap).collect();
    let labels: Vec<_> = all.iter().map(|puzzle| (puzzle.title.as_deref(), puzzle.line)).collect();
    assert_eq!(labels, [(Some("First"), 3), (Some("Second one"), 16), (None, 17)]);
    assert_eq!(read_one(&text), Err(backstep::Error::SeveralPuzzles { count: 3 }));
}

#[test]
fn titles_stay_whole() {
    let rows = grid(PUZZLE, ".", "", "@\n");
    for title in [
        "Easy [NYT]",
        "Level=5",
        "Monday, easy",
        "Hard ***",
        "Puzzle (1 of 10)",
        "Daily [2024]",
        "demo",
        "The <b> tag",
        "Level <easy>",
        "List [b] of 3",
        "The \"Beast\" #3",
    ] {
        let quoted = format!("\"{}\"", title.replace('"', "\"\""));
        for text in [
            format!("{title}\n{rows}"),
            format!("# {title}\n{PUZZLE}"),
            format!("{PUZZLE}\t{title}"),
            format!("{PUZZLE} {title}"),
            format!("{title}: {PUZZLE}"),
            format!("7,{quoted},{PUZZLE},{SOLUTION}"),
            format!("{quoted},,,,,,,,\n{}", grid(PUZZLE, "", ",", "@\n")),
        ] {
            assert_eq!(title_of(&text).as_deref(), Some(title), "{text}");
        }
    }
    assert_eq!(
        title_of(&format!("[{{\"title\":\"Monday, easy\",\"puzzle\":\"{PUZZLE}\"}}]")).unwrap(),
        "Monday, easy"
    );
    assert_eq!(title_of(&format!("board = [\n{}]", grid(PUZZLE, "0", ",", "[@],\n"))), None);
}

#[test]
fn markup_is_no_part_of_a_title() {
    for heading in ["<b>Easy one</b>", "Easy <b>one</b>", "<h1>Easy <em> one</em></h1>", "Easy one <br>"] {
        assert_eq!(
            title_of(&format!("{heading}\n{PUZZLE}")).unwrap().replace("  ", " "),
            "Easy one",
            "{heading}"
        );
    }
}

#[test]
fn signs_in_two_titles_are_no_tag_around_the_puzzles_between_them() {
    assert_eq!(
        outcomes(format!("easy<hard\n{PUZZLE}\n{SPARSE}\nhard>easy\n{PUZZLE}")),
        [PUZZLE, SPARSE, PUZZLE]
    );
}
