//! The Sudokus of a file, read on all cores: of any number if each has its line, or else within the limit.

use super::input::{Input, over_the_limit, unreadable};
use super::output::{counted, grouped};
use super::{Failure, progress, workers};
use backstep::Error;
use backstep::sudoku::{Entry, entry_of};
use backstep_formats::Outcome;
use backstep_formats::stream::{Blocks, Chunk, Chunks, Outcomes, Stop, Stopped, has_puzzle_lines};
use std::path::Path;

/// How much of a long input's start tells its encoding and its layout.
const SAMPLE_BYTES: usize = 1 << 20;
const BLOCK_BYTES: u64 = 64 << 10;
const CHUNK_BYTES: usize = 128 << 10;
const ADVICE: &str = "split it, or write one puzzle a line, which is read at any length";

/// A puzzle, sound or damaged, with its place in the file from 1; or, last of all, why the rest cannot be read.
pub type Item = Result<(u64, Outcome), String>;

struct Text {
    blocks: Box<dyn Iterator<Item = Result<String, Stop>> + Send>,
    /// Of a stream it is an estimate, since decoding may change it.
    length: Option<u64>,
}

impl Text {
    fn whole(text: String) -> Self {
        Self { length: Some(text.len() as u64), blocks: Box::new(std::iter::once(Ok(text))) }
    }

    fn of(mut input: Input) -> Result<Self, Failure> {
        if input.is_known_to_fit() {
            return input.into_text(ADVICE).map(Self::whole);
        } else if !input.read_past(SAMPLE_BYTES)? {
            return input.into_head_text().map(Self::whole);
        }
        // The sample may end within a character, so it is decoded as if a little more followed.
        let (start, end) = input.head.split_at(SAMPLE_BYTES);
        let mut blocks = Blocks::new(start, end, BLOCK_BYTES);
        let sample = blocks.next().and_then(Result::ok).unwrap_or_default();
        if !has_puzzle_lines(&sample) {
            let is_text = sample.len() > SAMPLE_BYTES / 4;
            let advice = if is_text { ADVICE.into() } else { Error::BinaryFile.to_string() };
            return input.into_text(&advice).map(Self::whole);
        }
        let length = input.length.map(|length| length * sample.len() as u64 / SAMPLE_BYTES as u64);
        Ok(Self { length, blocks: Box::new(Blocks::new(&input.head, input.rest, BLOCK_BYTES)) })
    }
}

/// Fails if nothing of the file can be read. Tells the progress line how many puzzles to expect.
pub fn read(path: &Path) -> Result<impl Iterator<Item = Item> + Send + use<>, Failure> {
    let input = Input::open(path)?;
    let name = input.name.clone();
    let Text { blocks, length } = Text::of(input)?;
    let mut outcomes = Outcomes::new(workers::map(Chunks::new(blocks, CHUNK_BYTES), Chunk::draft));
    let (mut number, mut estimated_at) = (0, 0);
    let items = std::iter::from_fn(move || {
        let outcome = outcomes.next()?;
        if let Some(length) = length.filter(|_| outcomes.bytes > estimated_at) {
            estimated_at = outcomes.bytes;
            progress::expect((outcomes.found as f64 * length as f64 / outcomes.bytes as f64).round() as u64);
        }
        number += 1;
        Some(outcome.map(|outcome| (number, outcome)).map_err(|stopped| explain(stopped, &name)))
    });
    let mut items = items.peekable();
    match items.next_if(Result::is_err) {
        Some(Err(message)) => Err(Failure::Input(message)),
        _ => Ok(items),
    }
}

fn explain(Stopped { cause, line }: Stopped, name: &str) -> String {
    let reason = match cause {
        Stop::Empty(error) => return Error::from(error).to_string(),
        Stop::Unreadable(error) => unreadable(name, &error),
        Stop::NotText => Error::BinaryFile.to_string(),
        Stop::LongLine => format!("{}; write one puzzle a line", over_the_limit("that line")),
        Stop::NoMorePuzzles => {
            format!("{}; write one puzzle a line", over_the_limit("the text since the last puzzle"))
        }
    };
    format!("stopped at line {line}: {reason}")
}

/// The puzzle, or what is wrong with it and on which line. Its clues may clash.
pub fn readable(outcome: Outcome) -> Result<Entry, String> {
    entry_of(outcome).map_err(|error| error.to_string())
}

pub fn without_clash(entry: Entry) -> Result<Entry, String> {
    match entry.puzzle.clues.clash() {
        Some(clash) => Err(format!("the puzzle on line {}: {clash}", entry.puzzle.line)),
        None => Ok(entry),
    }
}

/// How a command ends that has gone through `all` puzzles, and has named the damaged ones.
pub fn verdict(all: u64, damaged: u64, stop: Option<String>) -> Result<(), Failure> {
    let skipped = || format!("skipped {} of {}", grouped(damaged), counted(all, "puzzle", "puzzles"));
    stop.or_else(|| (damaged > 0).then(skipped)).map_or(Ok(()), |message| Err(Failure::Input(message)))
}
