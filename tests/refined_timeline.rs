//! Blame sets, costs and eliminations depend on the step alone, however it was reached.

use crate::common::engine::{Search, Shown, queens, sudoku};
use crate::common::generate::for_all;
use crate::common::record::resumed;
use crate::common::{INKALA, to_json};
use backstep::Named;
use backstep::engine::{Target, unlimited};
use proptest::collection::vec;
use serde_json::Value;

/// Enough solutions for a long search, and few enough to reach its end.
const MANY: u64 = 100;

/// The first steps, taken one by one and never from a checkpoint.
fn views(mut search: Search<impl Shown>) -> Vec<Value> {
    let mut views = vec![to_json(search.view())];
    while views.len() < 1200 && search.step().is_some() {
        views.push(to_json(search.view()));
    }
    views
}

fn assert_time_travel<S: Shown>(open: impl Fn(u64) -> Search<S>) {
    let views = views(open(MANY));
    let end = views.len() as u64 - 1;
    assert!(end > 300, "long enough to have checkpoints: {end}");
    let assert_at_its_step = |view: Value| {
        let expected = views.get(view["step"].as_u64().unwrap() as usize);
        assert!(expected.is_none_or(|expected| *expected == view), "{view} is not {expected:?}");
    };

    let mut search = open(MANY);
    search.seek(end, &mut unlimited);
    for step in (0..end).rev() {
        search.back(&mut unlimited);
        assert_eq!(to_json(search.view()), views[step as usize]);
    }

    for_all(3, vec((0..end - 3, 0..Target::NAMES.len() - 1), 15), |moves| {
        let (mut search, mut fresh) = (open(MANY), open(MANY));
        for (step, target) in moves {
            assert_eq!(to_json(resumed(|budget| search.peek(step, budget))), views[step as usize]);
            let logged = resumed(|budget| search.log(step, 3, budget));
            assert_eq!(to_json(&logged[2].event), views[step as usize + 3]["event"]);
            resumed(|budget| search.seek(step, budget).then_some(()));
            resumed(|budget| search.run_to(Target::NAMES[target].1, budget).then_some(()));
            assert!(search.current_step() > step);
            assert_at_its_step(to_json(search.view()));
        }
        fresh.explore(end, &mut unlimited);
        search.explore(end, &mut unlimited);
        assert_eq!(search.outline(0, end, end, &mut unlimited), fresh.outline(0, end, end, &mut unlimited));
    });

    let (mut raised, mut wide) = (open(1), open(3));
    for _ in 0..2 {
        raised.run_to(Target::End, &mut unlimited);
        raised.keep_searching();
    }
    raised.run_to(Target::End, &mut unlimited);
    wide.run_to(Target::End, &mut unlimited);
    assert_eq!(to_json(raised.view()), to_json(wide.view()));
    for step in raised.solution_steps() {
        raised.seek(step + 1, &mut unlimited);
        assert_eq!(to_json(raised.view()), to_json(open(3).peek(step + 1, &mut unlimited)));
    }
}

#[test]
fn queens_views_depend_on_the_step_alone() {
    for strategy in ["backjump", "arc", "least"] {
        assert_time_travel(|limit| queens(9, &[(4, 1)], strategy, limit));
    }
}

#[test]
fn sudoku_views_depend_on_the_step_alone() {
    for strategy in ["backjump", "least", "logic"] {
        assert_time_travel(|limit| sudoku(&".".repeat(36), strategy, limit));
    }
    assert_time_travel(|limit| sudoku(INKALA, "logic", limit));
}
