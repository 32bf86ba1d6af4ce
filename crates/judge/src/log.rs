//! Reads the log of a program in any language: its `place`, `remove` and `solution` lines, or its printed boards.

use crate::board::{Board, Piece, Puzzle, Slots};
use crate::printed::{Printed, boards, number};
use crate::steps::{Step, Steps};
use crate::tape::{Move, Op, REPORT, Tape};
use crate::verdict::{Doubt, Verdict, judge};
use crate::walk::{NEVER, Walk};

/// A `place` line that names no square or digit of the board.
#[derive(Debug, PartialEq, Eq)]
pub struct OffBoard {
    pub line: u32,
}

/// How programs say that they have given up.
const GIVING_UP: [&str; 9] =
    ["no sol", "not exist", "unsolv", "impossible", "false", "fail", "gave up", "no answer", "not found"];

/// Without the standard library's searcher, which is large.
fn contains(text: &str, part: &str) -> bool {
    text.as_bytes().windows(part.len()).any(|window| window == part.as_bytes())
}

/// The moves as they are written. A removal may be off the board.
fn written_moves(text: &str, puzzle: &dyn Puzzle) -> Result<Vec<Move>, OffBoard> {
    let (mut moves, size) = (Vec::new(), i32::from(puzzle.size()));
    for (line, text) in (1..).zip(text.split('\n')) {
        let mut words =
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| !word.is_empty());
        let (verb, rest): (_, Vec<_>) = (words.next().unwrap_or(""), words.collect());
        let numbers: Vec<i32> = rest.iter().map_while(|word| number(word)).collect();
        let is = |word: &str| verb.eq_ignore_ascii_case(word) && numbers.len() == rest.len();
        let op = match numbers[..] {
            _ if is("solution") => Op::Print(REPORT),
            [row, col, ref more @ ..] if is("place") || is("remove") => {
                let digit = if puzzle.is_queens() { 1 } else { more.first().copied().unwrap_or(0) };
                let [row, col] =
                    [row, col].map(|line| if (0..size).contains(&line) { line as u8 } else { u8::MAX });
                let piece = Piece { row, col, digit: digit as u8 };
                match is("place") {
                    true if row.max(col) == u8::MAX || !(1..=size).contains(&digit) => {
                        return Err(OffBoard { line });
                    }
                    true => Op::Place(piece),
                    false => Op::Remove(piece),
                }
            }
            _ => continue,
        };
        moves.push(Move { op, line });
    }
    Ok(moves)
}

/// Keeps a tape's moves in step with its board.
struct Writer<'a> {
    tape: Tape,
    board: Board<'a>,
    /// The placed pieces, oldest first.
    placed: Vec<Piece>,
}

impl<'a> Writer<'a> {
    fn new(puzzle: &'a dyn Puzzle, givens: &[Piece]) -> Self {
        let tape = Tape { givens: givens.to_vec(), ..Tape::default() };
        Self { tape, board: Board::new(puzzle, givens), placed: Vec::new() }
    }

    fn remove(&mut self, piece: Piece, line: u32) {
        self.board.empty(piece);
        self.placed.retain(|&other| other != piece);
        self.tape.moves.push(Move { op: Op::Remove(piece), line });
    }

    fn place(&mut self, piece: Piece, line: u32) {
        match self.board.at(piece) {
            Some(old) if old == piece && !self.placed.contains(&old) => return,
            Some(old) => self.remove(old, line),
            None => {}
        }
        self.board.place(piece);
        self.placed.push(piece);
        self.tape.moves.push(Move { op: Op::Place(piece), line });
    }

    /// With `is_lenient`, a second placement in a slot takes back the first and all since, as in a program that
    /// overwrites a vector and so has no removal to print.
    fn follow(&mut self, written: &Tape, is_lenient: bool) {
        let slots = written.slots(self.board.puzzle.is_queens());
        for &Move { op, line } in &written.moves {
            let (Op::Place(piece) | Op::Remove(piece)) = op else {
                self.tape.moves.push(Move { op, line });
                continue;
            };
            let rival = self.placed.iter().rposition(|&other| slots.are_same(other, piece));
            if op == Op::Place(piece) {
                while is_lenient && rival.is_some_and(|rival| rival < self.placed.len()) {
                    self.remove(self.placed[self.placed.len() - 1], line);
                }
                self.place(piece, line);
                continue;
            }
            // A program whose column has moved on by then still means the queen of that row.
            let exact = Some(piece)
                .filter(|_| piece.row.max(piece.col) < u8::MAX)
                .and_then(|piece| self.board.at(piece));
            if let Some(piece) =
                exact.or(rival.filter(|_| slots != Slots::Cells).map(|rival| self.placed[rival]))
            {
                self.remove(piece, line);
            }
        }
    }

    fn show(&mut self, Printed { pieces, line, .. }: &Printed) {
        let wanted = Board::new(self.board.puzzle, pieces);
        for piece in [&self.tape.givens[..], &self.placed].concat().into_iter().rev() {
            if self.board.has(piece) && !wanted.has(piece) {
                self.remove(piece, *line);
            }
        }
        for &piece in pieces {
            if !self.board.has(piece) {
                self.place(piece, *line);
            }
        }
    }

    /// A log has no last line of its own, and one that was cut short must not pass for a search that gave up.
    fn finish(mut self, text: &str, may_have_kept: bool) -> Tape {
        let last_line = self.tape.moves.last().map_or(0, |last| last.line) as usize;
        let tail = text.splitn(last_line + 1, '\n').nth(last_line).unwrap_or("").to_ascii_lowercase();
        let says_so = GIVING_UP.iter().any(|words| contains(&tail, words));
        let has_removed = self.tape.moves.iter().any(|made| matches!(made.op, Op::Remove(_)));
        let is_stuck = !has_removed && self.is_at_dead_end();
        let walk = Walk::of(&self.tape, self.board.puzzle);
        let is_full =
            self.board.is_full() && (self.board.clashes == 0 || (walk.built_on != NEVER && walk.has_pruned));
        let has_ended = says_so || is_stuck || is_full || (self.placed.is_empty() && !walk.may_go_on());
        (self.tape.has_ended, self.tape.may_have_kept) =
            (has_ended, may_have_kept && !says_so && walk.reached.count > 0);
        self.tape
    }

    fn is_at_dead_end(&self) -> bool {
        let probe = Tape {
            moves: [&self.tape.moves[..], &[Move { op: Op::Fail, line: 0 }]].concat(),
            givens: self.tape.givens.clone(),
            ..Tape::default()
        };
        Steps::of(&probe, self.board.puzzle).steps.iter().any(|step| matches!(step, Step::DeadEnd { .. }))
    }
}

/// Reads a log and judges it. The tape is empty if the log has neither a move nor a board.
#[inline(never)]
pub fn judge_log(text: &str, puzzle: &dyn Puzzle, givens: &[Piece]) -> Result<(Tape, Verdict), OffBoard> {
    let written = Tape { moves: written_moves(text, puzzle)?, ..Tape::default() };
    if !written.moves.iter().any(|made| matches!(made.op, Op::Place(_))) {
        return Ok(judge_boards(text, puzzle, givens));
    }
    let is_printing_boards =
        boards(text, puzzle).iter().filter(|board| board.pieces.len() < usize::from(puzzle.size())).count()
            > 1;
    let read = |is_lenient: bool| {
        let mut writer = Writer::new(puzzle, givens);
        writer.follow(&written, is_lenient);
        let tape = Tape { is_trace: is_printing_boards, ..writer.finish(text, true) };
        let verdict = judge(&tape, puzzle, text);
        (tape, verdict)
    };
    let lenient = read(true);
    let is_other_size =
        Walk::of(&lenient.0, puzzle).printers.iter().any(|printer| printer.is_chatty && !printer.is_near);
    Ok(match lenient.1 {
        Verdict::Wrong(_) if is_other_size => (lenient.0, Verdict::Unknown(Doubt::Unseen)),
        Verdict::Wrong(_) => {
            Some(read(false)).filter(|literal| matches!(literal.1, Verdict::Wrong(_))).unwrap_or(lenient)
        }
        _ => lenient,
    })
}

fn judge_boards(text: &str, puzzle: &dyn Puzzle, givens: &[Piece]) -> (Tape, Verdict) {
    let (mut printed, mut writer) = (boards(text, puzzle), Writer::new(puzzle, givens));
    if printed.iter().any(|board| !board.is_vector) {
        printed.retain(|board| !board.is_vector);
    }
    let capacity = writer.board.capacity();
    let is_trace =
        printed.iter().any(|board| board.pieces.len() < capacity && board.pieces.len() > givens.len());
    for board in &printed {
        writer.show(board);
        // In a trace a full board is only a board; without one, it is an answer.
        if board.pieces.len() >= capacity && !is_trace {
            writer.tape.moves.push(Move { op: Op::Print(REPORT), line: board.line });
        }
    }
    let mut tape = writer.finish(text, false);
    (tape.is_cut, tape.is_trace) = (!is_trace, is_trace);
    let verdict = match printed.first() {
        _ if tape.moves.is_empty() => Verdict::Unknown(Doubt::NoBoard),
        Some(first) if !givens.iter().all(|given| first.pieces.contains(given)) => {
            Verdict::Unknown(Doubt::Unseen)
        }
        _ => judge(&tape, puzzle, text),
    };
    // A vector of fixed length may hold stale entries, which would look like misplaced queens.
    let may_be_stale = is_trace
        && printed.iter().any(|board| board.is_vector)
        && (contains(text, "-1") || !text.contains('['));
    match verdict {
        Verdict::Wrong(_) if may_be_stale => (tape, Verdict::Unknown(Doubt::Unseen)),
        verdict => (tape, verdict),
    }
}
