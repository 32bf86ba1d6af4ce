//! A slow recursive solver that follows the documented order of steps, and shares no code with the engine.

pub mod constraints;
pub mod queens;
pub mod refined;
pub mod sudoku;

use serde_json::{Value, json};

/// A puzzle under one strategy. A board is its cells in reading order; a place is an event's
/// `row`, `col` and `digit`, as far as they apply.
pub trait Rules {
    fn size(&self) -> usize;
    fn solution(&self, board: &[u8]) -> Option<Value>;
    fn dead_end(&self, board: &[u8]) -> Option<Value>;
    fn deduction(&self, board: &[u8]) -> Option<Value>;
    /// The place to work on, and its options.
    fn choice(&self, board: &[u8]) -> (Value, Vec<usize>);
    /// The field of a place that an option fills in.
    fn option_field(&self) -> &'static str;
    fn clashes(&self, board: &[u8], place: &Value) -> bool;
    /// Panics unless the event's reason is true of the board, and enough to justify the event.
    fn check_reason(&self, board: &[u8], event: &Value);
    /// Panics unless a view's detail describes the board.
    fn check_detail(&self, board: &[u8], detail: &Value);
}

/// One step: its event without a reason, and the board and stack after it.
pub struct Step {
    pub event: Value,
    pub board: Vec<u8>,
    pub stack: Vec<Value>,
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a number")) as usize
}

/// The cell that a place names.
pub fn cell_of(place: &Value, size: usize) -> usize {
    number(&place["row"]) * size + number(&place["col"])
}

/// The board with nothing on it but the cells that a reason names.
pub fn only_cited(board: &[u8], reason: &Value, size: usize) -> Vec<u8> {
    let mut cited = vec![0; board.len()];
    for square in reason["cells"].as_array().unwrap() {
        let cell = number(&square[0]) * size + number(&square[1]);
        assert!(board[cell] != 0 && cited[cell] == 0, "{reason} cites an empty cell, or one twice");
        cited[cell] = board[cell];
    }
    cited
}

struct Solver<'a> {
    rules: &'a dyn Rules,
    steps: Vec<Step>,
    stack: Vec<Value>,
    solutions_left: u64,
    max_steps: usize,
}

/// The first `max_steps` steps of a search, or all if there are fewer.
pub fn solve(rules: &dyn Rules, board: &[u8], max_solutions: u64, max_steps: usize) -> Vec<Step> {
    let mut solver = Solver { rules, steps: vec![], stack: vec![], solutions_left: max_solutions, max_steps };
    let mut board = board.to_vec();
    if solver.call(&mut board).is_some() {
        solver.emit("finished", &json!({ "outcome": "exhausted" }), &board);
    }
    solver.steps
}

impl Solver<'_> {
    /// `None`, here and below, ends the whole search.
    fn emit(&mut self, kind: &str, fields: &Value, board: &[u8]) -> Option<()> {
        let mut event = fields.clone();
        event["type"] = kind.into();
        self.steps.push(Step { event, board: board.to_vec(), stack: self.stack.clone() });
        (self.steps.len() < self.max_steps).then_some(())
    }

    fn place(&self, board: &mut [u8], place: &Value) {
        board[cell_of(place, self.rules.size())] = place.get("digit").map_or(1, number) as u8;
    }

    /// Records that the top call has finished with `tried` of its options, and may be at the next.
    fn mark(&mut self, slot: &Value, options: &[usize], tried: usize, is_at_next: bool) {
        *self.stack.last_mut().unwrap() = json!({
            "row": slot["row"], "col": slot["col"], "options": options, "tried": options[..tried],
            "current": is_at_next.then(|| options[tried]), "left": options[tried + usize::from(is_at_next)..],
        });
    }

    fn call(&mut self, board: &mut [u8]) -> Option<()> {
        self.stack.push(Value::Null);
        self.mark(&Value::Null, &[], 0, false);
        self.work(board)?;
        self.stack.pop().map(drop)
    }

    fn work(&mut self, board: &mut [u8]) -> Option<()> {
        if let Some(solution) = self.rules.solution(board) {
            self.emit("solution", &json!({ "solution": solution }), board)?;
            self.solutions_left -= 1;
            if self.solutions_left == 0 {
                self.stack.clear();
                self.emit("finished", &json!({ "outcome": "limit" }), board);
                return None;
            }
            Some(())
        } else if let Some(place) = self.rules.dead_end(board) {
            self.emit("dead-end", &place, board)
        } else if let Some(place) = self.rules.deduction(board) {
            self.place(board, &place);
            self.emit("deduce", &place, board)?;
            self.work(board)
        } else {
            self.branch(board)
        }
    }

    fn branch(&mut self, board: &[u8]) -> Option<()> {
        let (slot, options) = self.rules.choice(board);
        let mut choice = slot.clone();
        choice["options"] = json!(options);
        self.mark(&slot, &options, 0, false);
        self.emit("choose", &choice, board)?;
        let mut has_guessed = false;
        for (index, &option) in options.iter().enumerate() {
            let mut place = slot.clone();
            place[self.rules.option_field()] = option.into();
            self.mark(&slot, &options, index, true);
            if self.rules.clashes(board, &place) {
                self.emit("reject", &place, board)?;
                continue;
            }
            has_guessed = true;
            let mut copy = board.to_vec();
            self.place(&mut copy, &place);
            self.emit("guess", &place, &copy)?;
            self.call(&mut copy)?;
            self.mark(&slot, &options, index + 1, false);
            self.emit("backtrack", &place, board)?;
        }
        self.mark(&slot, &options, options.len(), false);
        if has_guessed { Some(()) } else { self.emit("dead-end", &slot, board) }
    }
}
