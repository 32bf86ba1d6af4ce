//! The quick grade and the hint, against the strategies whose work they stand for.

use crate::common::engine::sudoku;
use crate::common::generate::{BOX_SHAPES, for_all, solvable_grid};
use crate::common::{canonical_line, corpus_file};
use backstep::Named;
use backstep::engine::Event;
use backstep::sudoku::{Clues, Grade, grade, hint, read_all, read_one};

/// From Peter Norvig's "Solving Every Sudoku Puzzle": Arto Inkala's puzzle of 2006.
const NEEDS_LOGIC: &str = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";

fn assert_graded(clues: &Clues) -> Grade {
    let solves = |strategy| {
        let mut steps = sudoku(&clues.to_string(), strategy, 1);
        let end = steps.find(|event| !matches!(event, Event::Deduce { .. } | Event::Eliminate { .. }));
        matches!(end, Some(Event::Solution { .. }))
    };
    let first = ["reduce", "hidden", "logic"].into_iter().find(|&strategy| solves(strategy));
    let expected = Grade::from_name(first.unwrap_or("guess")).unwrap();
    for &(_, at_most) in Grade::NAMES {
        assert_eq!(
            grade(clues, at_most),
            if expected <= at_most { expected } else { Grade::Guess },
            "{clues}"
        );
    }
    expected
}

#[test]
fn the_grade_is_the_first_strategy_that_needs_no_guess() {
    for shape in BOX_SHAPES {
        for_all(40, solvable_grid(shape, 30..65usize), |digits| {
            _ = assert_graded(&read_one(&canonical_line(&digits)).unwrap())
        });
    }
    assert_eq!(assert_graded(&read_one(NEEDS_LOGIC).unwrap()), Grade::Logic);
    assert_eq!(assert_graded(&read_one("12....3........3").unwrap()), Grade::Guess);
}

/// The project tdoku publishes that singles solve 44% of the 17-clue puzzles, and 76% with locked candidates.
#[test]
#[ignore = "needs BACKSTEP_CORPUS"]
fn singles_solve_the_published_share_of_17_clue_puzzles() {
    let puzzles = read_all(corpus_file("sets/17-clue.txt").as_bytes()).unwrap();
    let grades: Vec<_> =
        puzzles.iter().take(1500).map(|puzzle| assert_graded(&puzzle.as_ref().unwrap().clues)).collect();
    let percent = |at_most| 100 * grades.iter().filter(|&&grade| grade <= at_most).count() / grades.len();
    assert!((40..49).contains(&percent(Grade::Hidden)) && percent(Grade::Logic) > 76);
}

#[test]
fn hints_lead_through_a_puzzle_that_needs_patterns() {
    let (mut digits, mut eliminations) = (read_one(NEEDS_LOGIC).unwrap().digits().to_vec(), 0);
    while let [before @ .., Event::Deduce { placement, .. }] =
        &hint(Clues::new(digits.clone()).unwrap()).unwrap()[..]
    {
        assert!(before.iter().all(|event| matches!(event, Event::Eliminate { .. })));
        eliminations += before.len();
        digits[usize::from(placement.row * 9 + placement.col)] = placement.digit.unwrap();
    }
    assert!(eliminations > 0 && !digits.contains(&0));
    assert_eq!(Clues::new(digits).unwrap().clash(), None);
    assert!(hint(read_one("11..............").unwrap()).is_err());
}
