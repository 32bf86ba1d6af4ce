// Searches that outlast any measurement.

/** @typedef {typeof import("../dist/types/core/index.js")} Core */

/** @type {Record<string, (core: Core) => import("../dist/types/core/index.js").Search>} */
export const ENDLESS = {
  "30 queens, `skip`": ({ queens }) => queens({ n: 30, maxSolutions: Infinity }),
  "64 queens, `plain`": ({ queens }) => queens({ n: 64, strategy: "plain", maxSolutions: Infinity }),
  "Empty 16×16, `plain`": ({ sudoku }) =>
    sudoku({ puzzle: ".".repeat(256), strategy: "plain", maxSolutions: Infinity }),
};
