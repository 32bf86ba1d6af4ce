// What bad input throws.
import { EASY, load } from "../checkout.mjs";
import { setOf } from "../golden.mjs";

function freed({ queens }) {
  const search = queens({ n: 4 });
  search.free();
  return search;
}

const CALLS = {
  "no options": ({ queens }) => queens(),
  "a size of 0": ({ queens }) => queens({ n: 0 }),
  "a size as text": ({ queens }) => queens({ n: "8" }),
  "a size of 65": ({ queens }) => queens({ n: 65 }),
  "a queen off the board": ({ queens }) => queens({ n: 4, given: [[4, 0]] }),
  "givens of the wrong type": ({ queens }) => queens({ n: 4, given: 5 }),
  "a chess square on a large board": ({ queens }) => queens({ n: 30, given: "b4" }),
  "two queens that clash": ({ queens }) => queens({ n: 4, given: "0,0 2,2" }),
  "a limit of 0": ({ queens }) => queens({ n: 4, maxSolutions: 0 }),
  "a negative step": ({ queens }) => queens({ n: 4 }).seek(-1),
  "a negative budget": ({ queens }) => queens({ n: 4 }).advance(1, -1),
  "an unknown target": ({ queens }) => queens({ n: 4 }).runTo("lunch"),
  "a freed search": (core) => freed(core).step(),
  "a puzzle that is not text": ({ sudoku }) => sudoku({ puzzle: 53 }),
  "two clues that clash": ({ sudoku }) => sudoku({ puzzle: "1..1".padEnd(16, ".") }),
  "two puzzles for one search": ({ sudoku }) => sudoku({ puzzle: `${EASY}\n${EASY}` }),
  "a line of 80 cells": ({ sudoku }) => sudoku({ puzzle: EASY.slice(1) }),
  "a digit too high": ({ sudoku }) => sudoku({ puzzle: "5".padEnd(16, ".") }),
  "empty text": ({ parseSudoku }) => parseSudoku(""),
  "neither text nor bytes": ({ parseSudoku }) => parseSudoku(7),
  "over 16 MiB": ({ parseSudoku }) => parseSudoku(new Uint8Array(2 ** 24 + 1)),
  "a count of 33-queens": ({ countQueens }) => countQueens({ n: 33 }),
  "progress that is no function": ({ countQueens }) => countQueens({ n: 4, onProgress: 1 }),
  "a signal that is none": ({ countQueens }) => countQueens({ n: 4, signal: 1 }),
};

/** Their messages list what is accepted, which may grow. */
const CALLS_WITH_OPEN_CHOICES = {
  "an unknown queens strategy": ({ queens }) => queens({ n: 4, strategy: "luck" }),
  "an unknown Sudoku strategy": ({ sudoku }) => sudoku({ puzzle: EASY, strategy: "luck" }),
  "an unreadable square": ({ queens }) => queens({ n: 4, given: "here" }),
};

async function thrownBy(call, checkout) {
  const core = await load(checkout, "dist/core.mjs");
  try {
    await call(core);
  } catch (error) {
    if (!(error instanceof core.BackstepError)) throw error;
    const { name, code, message, fault, cells } = error;
    // This one has since gained a remedy, after the words that it had.
    const cause = fault?.kind === "text-too-large" ? message.split(";")[0] : message;
    return { name, code, message: cause, fault, cells };
  }
  throw new Error("Nothing was thrown.");
}

export const observations = {};
for (const [name, call] of Object.entries(CALLS)) {
  observations[`the error for ${name}`] = (checkout) => thrownBy(call, checkout);
}
for (const [name, call] of Object.entries(CALLS_WITH_OPEN_CHOICES)) {
  observations[`the error for ${name}`] = async (checkout) => {
    const { code, fault } = await thrownBy(call, checkout);
    return { code, fault: { ...fault, choices: fault.choices && setOf(fault.choices) } };
  };
}
