//! History, outline and views work over any walker: here, over a recording.

use backstep::Named;
use backstep::engine::{
    Event, Justify, Outcome, Placement, Replay, Rules, Show, Stepper, Tape, Target, Timeline, unlimited,
};
use backstep::queens::{self, QueensRules, QueensStrategy};
use backstep::sudoku::{self, SudokuRules, SudokuStrategy, read_one};
use std::fmt::Debug;

/// It has many solutions.
const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6...........................";

/// Records a search, and checks that its replay cannot be told from it.
fn assert_replays_alike<S, R>(strategy: S, max_solutions: u64)
where
    S: Justify<Rules = R>,
    R: Clone
        + Rules<
            Reason: Clone + Debug + PartialEq,
            Solution: Clone + Debug + PartialEq,
            Detail: Debug + PartialEq,
        >,
{
    let mut tape = Tape::new(strategy.rules().clone());
    let mut search = Timeline::new(Stepper::new(strategy, max_solutions));
    for event in search.by_ref() {
        assert!(tape.record(event, None));
    }
    let (end, mut replay) = (tape.steps(), Timeline::new(tape.finish(Outcome::Exhausted)));
    assert!(end > 300, "long enough to have checkpoints and keyframes: {end}");

    search.seek(0, &mut unlimited);
    for _ in 0..300 {
        assert_eq!(replay.step(), search.step());
        assert_eq!(replay.view(), search.view());
    }
    replay.explore(u64::MAX, &mut unlimited);
    assert_eq!((replay.extent(), replay.solution_steps()), (search.extent(), search.solution_steps()));
    for (from, to, samples) in [(0, end, end), (0, end, 20), (end / 3, end / 2, 500)] {
        assert_eq!(
            replay.outline(from, to, samples, &mut unlimited),
            search.outline(from, to, samples, &mut unlimited)
        );
    }
    assert_eq!(replay.log(end - 200, 300, &mut unlimited), search.log(end - 200, 300, &mut unlimited));
    for (round, &(_, target)) in (0..120).zip(Target::NAMES.iter().cycle()) {
        let step = round * 7919 % (end + 1);
        assert!(replay.seek(step, &mut unlimited) && search.seek(step, &mut unlimited));
        assert_eq!(replay.view(), search.view(), "at {step}");
        assert!(replay.run_to(target, &mut unlimited) && search.run_to(target, &mut unlimited));
        assert!(replay.back(&mut unlimited) && search.back(&mut unlimited));
        assert_eq!(replay.view(), search.view(), "{target:?} from {step}");
    }
}

#[test]
fn the_replay_of_each_unrefined_queens_strategy_is_like_the_search() {
    for &(_, recipe) in &queens::Recipe::NAMES[..4] {
        assert_replays_alike(QueensStrategy::new(QueensRules::new(9, &[(4, 1)]).unwrap(), recipe), u64::MAX);
        assert_replays_alike(QueensStrategy::new(QueensRules::new(8, &[]).unwrap(), recipe), 9);
    }
}

#[test]
fn the_replay_of_each_unrefined_sudoku_strategy_is_like_the_search() {
    for &(_, recipe) in &sudoku::Recipe::NAMES[..4] {
        assert_replays_alike(SudokuStrategy::new(SudokuRules::new(read_one(PUZZLE).unwrap()), recipe), 20);
    }
}

fn queen(row: u8, col: u8) -> Placement {
    Placement { row, col, digit: None }
}

/// `+` guesses and `-` backtracks, each on a line of its own from 1. `<` leaves all guesses but the first.
fn queens_replay(moves: &[(char, u8, u8)]) -> Timeline<Replay<QueensRules>> {
    let mut tape = Tape::new(QueensRules::new(4, &[]).unwrap());
    for (line, &(sign, row, col)) in (1..).zip(moves) {
        match sign {
            '+' => assert!(tape.record(Event::Guess { placement: queen(row, col) }, Some(line))),
            '-' => assert!(tape.record(Event::backtrack(queen(row, col)), Some(line))),
            _ => tape.leave_to(1),
        }
    }
    Timeline::new(tape.finish(Outcome::Exhausted))
}

/// The filled cells, and the number of open guesses.
fn at(timeline: &mut Timeline<impl Show>, step: u64) -> (Vec<usize>, usize) {
    timeline.seek(step, &mut unlimited);
    let view = timeline.view();
    ((0..view.board.len()).filter(|&cell| view.board[cell] != 0).collect(), view.path.len())
}

#[test]
fn an_illegal_board_is_shown_as_it_is_with_the_line_that_made_it() {
    let mut replay = queens_replay(&[('+', 0, 0), ('+', 1, 1), ('+', 1, 2), ('-', 1, 2)]);
    assert_eq!(at(&mut replay, 3), (vec![0, 5, 6], 3));
    assert_eq!(replay.view().line, Some(3));
    assert_eq!(at(&mut replay, 4), (vec![0, 5], 2));
    let lines: Vec<_> = replay.log(0, 9, &mut unlimited).unwrap().iter().map(|entry| entry.line).collect();
    assert_eq!(lines, [Some(1), Some(2), Some(3), Some(4), None]);
}

#[test]
fn a_skipped_undo_leaves_its_queen_while_the_tree_goes_on_beside_it() {
    let mut replay =
        queens_replay(&[('+', 0, 0), ('+', 1, 2), ('<', 0, 0), ('+', 1, 3), ('-', 0, 0), ('-', 1, 2)]);
    assert_eq!(at(&mut replay, 3), (vec![0, 6, 7], 2));
    assert_eq!(at(&mut replay, 4), (vec![6, 7], 0));
    assert_eq!(at(&mut replay, 5), (vec![7], 0));
    assert_eq!(at(&mut replay, 2), (vec![0, 6], 2));
    replay.run_to(Target::Over, &mut unlimited);
    assert_eq!(replay.current_step(), 3);
    let nodes = replay.outline(0, 5, 5, &mut unlimited).unwrap().nodes;
    let nodes: Vec<_> = nodes.iter().map(|node| (node.placement, node.depth, node.start, node.end)).collect();
    assert_eq!(nodes, [(queen(0, 0), 1, 1, 4), (queen(1, 2), 2, 2, 2), (queen(1, 3), 2, 3, 4)]);
}

#[test]
fn a_program_that_overwrites_its_digits_does_not_get_ever_deeper() {
    let mut tape = Tape::new(SudokuRules::new(read_one("1...............").unwrap()));
    for round in 0..3000 {
        let placement = Placement { row: 0, col: (round % 2) as u8, digit: Some((round % 3) as u8 + 1) };
        assert!(tape.record(Event::Guess { placement }, None));
    }
    let mut replay = Timeline::new(tape.finish(Outcome::Limit));
    replay.run_to(Target::End, &mut unlimited);
    replay.keep_searching();
    assert_eq!((replay.current_step(), replay.is_finished()), (3001, true));
    assert_eq!(at(&mut replay, 2999), (vec![0, 1], 1));
    let view = replay.view();
    assert_eq!((&view.board[..2], &view.detail.copies[1][..2]), (&[2, 1][..], "21"));
}

#[test]
fn a_tape_refuses_what_is_not_on_its_board_and_what_follows_its_end() {
    let mut tape = Tape::new(QueensRules::new(4, &[]).unwrap());
    for placement in [queen(4, 0), queen(0, 255), Placement { digit: Some(1), ..queen(0, 0) }] {
        assert!(!tape.record(Event::Guess { placement }, None));
    }
    assert!(tape.record(Event::Finished { outcome: Outcome::Limit }, None));
    assert!(!tape.record(Event::Guess { placement: queen(0, 0) }, None));
    assert_eq!((tape.steps(), tape.cells()), (1, &[0; 16][..]));
}
