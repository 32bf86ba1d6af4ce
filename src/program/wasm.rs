//! Judged runs and their replays, for JavaScript.

use super::subject::Solvers;
use super::{Report, Subject, judge_log};
use crate::engine::{Event, Outcome, Rules, Site, Slot, Tape};
use crate::queens::QueensRules;
use crate::sudoku::{Clues, SudokuRules};
use crate::wasm::{Handle, no_position, to_js};
use backstep_judge::{Step, Steps};
use wasm_bindgen::prelude::*;

fn subject(is_queens: bool, cells: Vec<u8>) -> Result<Subject, JsValue> {
    let subject = match is_queens {
        true => QueensRules::of_cells(&cells).map(Subject::Queens),
        false => Clues::new(cells).map(SudokuRules::new).map(Subject::Sudoku),
    };
    subject.ok_or_else(no_position)
}

/// A judged run, whose replay is made a slice at a time.
#[wasm_bindgen]
pub struct Run {
    report: Report,
    steps: Steps,
    is_cut: bool,
    replay: Tape<Subject>,
}

#[wasm_bindgen]
impl Run {
    /// Throws the number of a line that is off the board.
    #[wasm_bindgen(js_name = ofLog)]
    pub fn of_log(text: &str, is_queens: bool, cells: Vec<u8>) -> Result<Run, JsValue> {
        let subject = subject(is_queens, cells)?;
        let (report, steps) = judge_log(text, &subject).map_err(|fault| fault.line)?;
        Ok(Self { report, steps, is_cut: false, replay: Tape::new(subject) })
    }

    #[wasm_bindgen(js_name = ofTape)]
    pub fn of_tape(words: &[u32], output: &str, is_queens: bool, size: u8) -> Result<Run, JsValue> {
        let blank = subject(is_queens, vec![0; usize::from(size).pow(2)])?;
        let solvers = Solvers::new(&blank);
        let tape = backstep_judge::Tape::of_words(words, size, if is_queens { 1 } else { size });
        let (verdict, steps) = (backstep_judge::judge(&tape, &solvers, output), Steps::of(&tape, &solvers));
        let replay = Tape::new(subject(is_queens, solvers.cells(&tape.givens))?);
        Ok(Self { report: Report::new(verdict, &steps, &blank), steps, is_cut: tape.is_cut, replay })
    }

    /// As tuples, which take less code to write than objects do.
    pub fn report(&self) -> JsValue {
        let Report { verdict, findings, doubt } = &self.report;
        let findings: Vec<_> =
            findings.iter().map(|f| (f.kind.name(), f.cause, f.step, f.line, &f.squares, f.unit)).collect();
        to_js(&(verdict, doubt, findings))
    }

    /// The index of each step's move.
    pub fn moves(&self) -> Vec<u32> {
        self.steps.moves.clone()
    }

    /// Adds up to so many steps to the replay, and says whether it has them all.
    pub fn record(&mut self, count: usize) -> bool {
        let (from, all) = (self.replay.steps() as usize, self.steps.steps.len());
        let to = from.saturating_add(count).min(all);
        for index in from..to {
            let event = self.event(self.steps.steps[index]);
            self.replay.leave_to(self.steps.depths[index]);
            _ = self.replay.record(event, Some(self.steps.lines[index]).filter(|&line| line > 0));
        }
        to == all
    }

    pub fn replay(mut self) -> Handle {
        self.record(usize::MAX);
        let is_exhausted = self.replay.depth() == 0 && !self.is_cut;
        Handle::new(self.replay.finish(if is_exhausted { Outcome::Exhausted } else { Outcome::Limit }))
    }

    fn event(&self, step: Step) -> Event<<Subject as Rules>::Reason, <Subject as Rules>::Solution> {
        let (rules, cells) = (self.replay.rules(), self.replay.cells());
        match step {
            Step::Line => Event::Line,
            Step::Call => Event::Call,
            Step::Return => Event::Return,
            Step::Guess(piece) => Event::Guess { placement: rules.placement(piece) },
            Step::Backtrack(piece) => Event::backtrack(rules.placement(piece)),
            Step::Solution => Event::Solution { solution: rules.solution(cells) },
            Step::DeadEnd { row, col } => {
                let reason = match row {
                    Some(row) => rules.no_option(cells, Slot { row, col }),
                    None => self.no_square_in_column(),
                };
                Event::DeadEnd { site: Site { row, col, digit: None }, reason, struck: None }
            }
        }
    }

    /// The rules speak of rows, so for a column every queen is named.
    fn no_square_in_column(&self) -> <Subject as Rules>::Reason {
        let queens = backstep_judge::pieces_of(self.replay.cells(), self.replay.rules().size());
        let cells = queens.iter().map(|queen| (queen.row, queen.col)).collect();
        super::subject::Either::Queens(crate::queens::Reason::NoFreeSquare { cells })
    }
}

/// The cells of the first grid of this size in a text, or none.
#[wasm_bindgen(js_name = firstBoard)]
pub fn first_board(text: &str, is_queens: bool, size: u8) -> Result<Vec<u8>, JsValue> {
    let blank = subject(is_queens, vec![0; usize::from(size).pow(2)])?;
    let solvers = Solvers::new(&blank);
    Ok(backstep_judge::first_board(text, &solvers).map_or(Vec::new(), |pieces| solvers.cells(&pieces)))
}
