//! Names the first wrong step of a run that is known to have gone wrong.

use crate::board::{Board, Piece, Slots};
use crate::tape::Op;
use crate::walk::{NEVER, Node, Walk};

const MOST_LEFTOVERS: usize = 8;
const MOST_LATER_NODES: usize = 40;

/// Each has the pieces of a [`Finding`] in the order in which it names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A piece clashes with another, and the search goes on from there.
    BuildsOn,
    /// A piece clashes with another, on a board that is taken for a solution.
    Accepts,
    /// A given is changed.
    ChangesClue,
    /// A failed piece stays, and keeps out a free one.
    Blocks,
    /// A failed piece stays.
    Stays,
    /// A call ends without trying a piece that leads to a solution.
    Skips,
    /// A call reports success without trying such a piece.
    StopsShort,
    /// A piece is taken back before another was tried that leads to a solution.
    Abandons,
    /// A piece of a solution is taken back, and the solution is nowhere.
    Undone,
    /// Placing a piece fills its whole column.
    SharedRows,
    /// The board itself is stored, and not a copy.
    LiveBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub cause: Cause,
    /// The index of its move.
    pub at: usize,
    pub pieces: Vec<Piece>,
    /// In a clash, which of [`Puzzle::groups`](crate::Puzzle::groups) the pieces share.
    pub group: Option<u8>,
}

pub fn finding(cause: Cause, at: usize, pieces: &[Piece]) -> Finding {
    Finding { cause, at, pieces: pieces.to_vec(), group: None }
}

impl Walk<'_> {
    fn piece_of(&self, at: usize) -> Option<Piece> {
        match self.tape.moves.get(at)?.op {
            Op::Place(piece) | Op::Remove(piece) => Some(piece),
            _ => None,
        }
    }

    /// The causes that show on the board, earliest first. `accepted` is where the clash of a wrong answer began.
    pub fn faults(&self, accepted: Option<usize>) -> Vec<Finding> {
        if let Some(rows) = self.shared_rows() {
            return vec![rows];
        }
        let clash = match accepted.filter(|&at| at < self.built_on || !self.has_pruned) {
            Some(at) => self.clash_at(at, Cause::Accepts),
            None => self.clash_at(self.built_on, Cause::BuildsOn),
        };
        let clue = self
            .piece_of(self.changed_given)
            .map(|clue| finding(Cause::ChangesClue, self.changed_given, &[clue]));
        let mut faults: Vec<Finding> = Vec::new();
        for fault in [clash, clue, self.no_undo()].into_iter().flatten() {
            // What comes after the first fault is mostly its effect.
            if faults.first().is_none_or(|first| fault.at < first.at) {
                faults.insert(0, fault);
            }
        }
        // A piece that was left behind explains any clash with it.
        faults.truncate(
            if faults.first().is_some_and(|first| matches!(first.cause, Cause::Blocks | Cause::Stays)) {
                1
            } else {
                2
            },
        );
        faults
    }

    fn shared_rows(&self) -> Option<Finding> {
        let size = usize::from(self.board.size);
        let (first, column) = (self.nodes.get(1)?, self.nodes.get(1..=size)?);
        let is_at_once = |(row, node): (usize, &Node)| {
            let is_same_line = self.tape.moves[node.start].line == self.tape.moves[first.start].line;
            node.start == first.start + row
                && is_same_line
                && node.piece == Piece { row: row as u8, ..first.piece }
        };
        (size > 1 && column.iter().enumerate().all(is_at_once))
            .then(|| finding(Cause::SharedRows, first.start + size - 1, &[first.piece]))
    }

    fn clash_at(&self, at: usize, cause: Cause) -> Option<Finding> {
        let (piece, mut walk) = (self.piece_of(at)?, Walk::start(self.tape, self.board.puzzle));
        (0..at).for_each(|earlier| walk.take(earlier));
        let clash = |other| Some((other, self.board.shared(piece, other)?));
        let (other, group) = walk.board.pieces().into_iter().find_map(clash)?;
        Some(Finding { group: Some(group), ..finding(cause, at, &[piece, other]) })
    }

    fn no_undo(&self) -> Option<Finding> {
        let step = |left: usize| self.nodes[left].back.min(self.nodes[left].end);
        let blocks = |&left: &usize| {
            Some(finding(Cause::Blocks, step(left), &[self.nodes[left].piece, self.blocked_by(left)?]))
        };
        let &first = self.leftovers.first()?;
        let blocking = self.leftovers.iter().take(MOST_LEFTOVERS).find_map(blocks);
        let is_early = |found: &Finding| found.at < self.built_on || step(first) > self.built_on;
        blocking
            .filter(is_early)
            .or_else(|| Some(finding(Cause::Stays, step(first), &[self.nodes[first].piece])))
    }

    /// A free option that a later call did not try, and that a leftover piece attacks.
    fn blocked_by(&self, left: usize) -> Option<Piece> {
        let left = &self.nodes[left];
        let later = (left.next..self.nodes.len()).take_while(|&node| self.nodes[node].start < left.gone);
        let own = Some(left.parent).filter(|_| self.slots != Slots::Cells);
        later.take(MOST_LATER_NODES).chain(own).find_map(|node| {
            let is_blocked = |option: Piece| {
                (option.row, option.col) != (left.piece.row, left.piece.col)
                    && self.board.shared(option, left.piece).is_some()
            };
            self.untried(node).into_iter().find(|&option| is_blocked(option))
        })
    }

    /// The legal options that a node's call did not try, in the slot that it worked on.
    fn untried(&self, node: usize) -> Vec<Piece> {
        let board = Board::new(self.board.puzzle, &self.pieces_at(node));
        let tried: Vec<Piece> = self.children(node).iter().map(|&child| self.nodes[child].piece).collect();
        let Some(slot) = tried.first().copied().or_else(|| self.slots.find_open(&board, &|_| true)) else {
            return Vec::new();
        };
        let options = (0..board.size).map(|index| self.slots.option(slot, index));
        options
            .filter(|option| board.clashes == 0 && board.allows(*option) && !tried.contains(option))
            .collect()
    }

    /// Whether the root alone has options left, as when a right search is cut off between two of them.
    pub fn may_go_on(&self) -> bool {
        (0..self.nodes.len()).all(|node| self.untried(node).is_empty() == (node > 0))
    }

    fn has_more(&self, pieces: &[Piece], than: u64) -> bool {
        self.board.puzzle.completions(pieces, than + 1).is_some_and(|count| count > than)
    }

    /// The deepest node that closed by move `horizon` with a solution that it had not reached. At `NEVER`, the root
    /// and all that is still open count as closed.
    pub fn missed_node(&self, horizon: usize) -> Option<usize> {
        let (mut found, mut index, mut limit) = (None, 0, self.nodes.len());
        while index < limit {
            let node = &self.nodes[index];
            if node.is_legal && node.end > horizon {
                index += 1;
            } else if node.is_legal && self.has_more(&self.pieces_at(index), node.solutions) {
                (found, limit, index) = (Some(index), node.next, index + 1);
            } else {
                index = node.next;
            }
        }
        found
    }

    pub fn missed(&self, index: usize) -> Option<Finding> {
        let (node, pieces) = (&self.nodes[index], self.pieces_at(index));
        let leads_on = |option: &Piece| self.has_more(&[&pieces[..], &[*option]].concat(), 0);
        let option = self.untried(index).into_iter().find(leads_on)?;
        let last = self.tape.moves.len().checked_sub(1)?;
        Some(match node.exit {
            NEVER if node.gone != NEVER => finding(Cause::Abandons, node.gone, &[node.piece, option]),
            NEVER => finding(Cause::Skips, node.end.min(last), &[option]),
            // A return is a step of the caller's line. The one before it is the last of the call itself.
            exit if self.tape.moves[exit].op == Op::Succeed && node.solutions == 0 => {
                finding(Cause::StopsShort, exit - 1, &[option])
            }
            exit => finding(Cause::Skips, exit - 1, &[option]),
        })
    }

    pub fn undone(&self) -> Option<Finding> {
        let removal = (self.first_solution..self.tape.moves.len())
            .find(|&at| matches!(self.tape.moves[at].op, Op::Remove(_)))?;
        Some(finding(Cause::Undone, removal, &[self.piece_of(removal)?]))
    }
}
