//! Makes a short exercise from a seed: takes queens off a random solution until `skip` has to backtrack.

use super::{Board, check_size};
use crate::dice::Dice;
use crate::{Error, Square, bits};

const FEWEST_BACKTRACKS: u32 = 2;
const MOST_BACKTRACKS: u32 = 8;
/// A smaller board has no solution, or one with no wrong turn on the way.
const SMALLEST_N: u8 = 4;
/// A figure may go column by column. A smaller board has too few givens that suit both directions.
const SMALLEST_N_BOTH_WAYS: u8 = 6;
const MOST_ATTEMPTS: u32 = 100_000;

/// Givens that can be completed, in row order, on which `skip` backtracks 2 to 8 times before its first solution.
/// From n = 6 up, it also does on their mirror image. A seed gives the same ones in every release and on
/// every platform.
///
/// ```
/// assert_eq!(backstep::queens::generate("7", 8)?, [(3, 0), (5, 7)]);
/// # Ok::<(), backstep::Error>(())
/// ```
pub fn generate(seed: &str, n: u8) -> Result<Vec<Square>, Error> {
    check_size(n)?;
    if n < SMALLEST_N {
        return Err(Error::NoSuchGivens { n });
    }
    let mut dice = Dice::new(seed, [n, 0]);
    let found = (0..MOST_ATTEMPTS).find_map(|_| attempt(n, &mut dice));
    found.ok_or(Error::NoneGenerated { attempts: MOST_ATTEMPTS })
}

fn attempt(n: u8, dice: &mut Dice) -> Option<Vec<Square>> {
    let mut given = random_solution(n, dice)?;
    // The last row of the order keeps its queen, as an empty board would be the same for every seed.
    for &row in &dice.shuffled(n - 1)[1..] {
        let mut fewer = given.clone();
        fewer.retain(|queen| queen.0 != row);
        let mirrored: Vec<_> = fewer.iter().map(|&(row, col)| (col, row)).collect();
        let (mut by_row, mut by_column) = (0, 0);
        if completes(Board::with(n, &fewer), &mut by_row)
            && completes(Board::with(n, &mirrored), &mut by_column)
        {
            given = fewer;
            if by_row >= FEWEST_BACKTRACKS && (by_column >= FEWEST_BACKTRACKS || n < SMALLEST_N_BOTH_WAYS) {
                return Some(given);
            }
        }
    }
    None
}

/// Guesses at random in the tightest row. `None` at a dead end: starting again is quicker than backing up.
fn random_solution(n: u8, dice: &mut Dice) -> Option<Vec<Square>> {
    let (mut board, mut queens) = (Board::with(n, &[]), vec![(0, 0); n.into()]);
    while let Some(row) =
        bits::members(board.open_rows()).min_by_key(|&row| board.free_squares(row).count_ones())
    {
        let queen = (row, dice.pick(board.free_squares(row))?);
        board.place(queen);
        queens[usize::from(row)] = queen;
    }
    Some(queens)
}

/// Whether `skip` finds a solution within the most backtracks.
fn completes(board: Board, backtracks: &mut u32) -> bool {
    let Some(row) = bits::members(board.open_rows()).next() else { return true };
    for col in bits::members(board.free_squares(row)) {
        let mut next = board;
        next.place((row, col));
        if completes(next, backtracks) {
            return true;
        }
        *backtracks += 1;
        if *backtracks > MOST_BACKTRACKS {
            break;
        }
    }
    false
}
