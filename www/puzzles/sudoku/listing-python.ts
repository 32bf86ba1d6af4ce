// The Sudoku listings in Python.
import { listLiteral, type Source, type Task, when } from "../../model/listing.js";
import { gridLiterals } from "./listing-grid.js";
import { type Parts, PYTHON_IDEAS } from "./listing-ideas.js";
import type { SudokuStrategyRow } from "./strategies.js";

const REDUCING = `
    reduce(grid) @reduce
    if stuck(grid): @stuck
        return False @hopeless`;

const EVERY_DIGIT = `
    for digit in range(1, N + 1): @loop
        if digit not in seen(grid, cell): @safe
            if test(grid, cell, digit): @test @answer
                return True @success
    return False @failure`;

const loopOver = (digits: string): string => `
    for digit in ${digits}: @loop
        if test(grid, cell, digit): @test @answer
            return True @success
    return False @failure`;

const SINGLES = `
    while forced(grid): @forced
        cell, digit = forced(grid) @move
        grid[cell] = digit @deduce`;

const NO_PLACE = `
    for digit, cells in places(grid):
        if not cells:
            return True`;

const ONLY_PLACE = `
    for digit, cells in places(grid):
        if len(cells) == 1:
            return cells[0], digit

def places(grid):
    fits = {cell: candidates(grid, cell)
            for cell in empty(grid)}
    for unit in UNITS:
        used = {grid[c] for c in unit}
        for digit in sorted(DIGITS - used):
            yield digit, [
                c for c in unit
                if digit in fits.get(c, [])]`;

const TIGHTEST = `

def tightest_cell(grid):
    def room(cell):
        return len(candidates(grid, cell))
    return min(empty(grid), key=room)`;

const deductions = (isHidden: boolean, strikes: boolean): string => `

def candidates(grid, cell):
    return sorted(DIGITS - seen(grid, cell)${when(strikes, "\n                  - struck(grid, cell)")})

def empty(grid):
    return [c for c in CELLS if not grid[c]]

def stuck(grid):
    for cell in empty(grid):
        if not candidates(grid, cell):
            return True${when(isHidden, NO_PLACE)}
    return False

def forced(grid):
    if stuck(grid):
        return None
    for cell in empty(grid):
        digits = candidates(grid, cell)
        if len(digits) == 1:
            return cell, digits[0]${when(isHidden, ONLY_PLACE)}`;

export function python({ position, strategy }: Task<SudokuStrategyRow>): Source {
  const { rows, symbols, height, width } = gridLiterals(position);
  const isPlain = strategy.triesAll;
  const isFewest = strategy.picks === "fewest";
  const idea = strategy.idea && PYTHON_IDEAS[strategy.idea];
  const parts: Omit<Parts, "digits"> = {
    otherwise: "",
    loop: isPlain ? EVERY_DIGIT : loopOver(idea?.digits ?? "candidates(grid, cell)"),
    first: "read(PUZZLE)",
    copy: "grid.copy()",
    reducing: SINGLES,
    imports: "",
    helpers: "",
    ...idea,
  };
  return {
    core: `def solve(grid): @start${when(!isPlain, REDUCING)}
    if 0 not in grid: @full
        return report(grid)${parts.otherwise} @solution
    cell = ${isFewest ? "tightest_cell(grid)" : "grid.index(0)"} @slot${parts.loop}

def test(grid, cell, digit):
    copy = ${parts.copy} @copy
    copy[cell] = digit @guess
    return solve(copy) @call @relay${when(!isPlain, `\n\ndef reduce(grid):${parts.reducing}`)}

solve(${parts.first}) @launch @end`,
    setUp: `${parts.imports}PUZZLE = ${listLiteral(rows, 1, "    ")}
SYMBOLS = ${symbols}
N, HEIGHT, WIDTH = ${position.size}, ${height}, ${width}${when(!isPlain, "\nDIGITS = set(range(1, N + 1))")}
CELLS = range(N * N)

def row(cell):
    return cell // N

def col(cell):
    return cell % N

def box(cell):
    band = row(cell) // HEIGHT
    return band * HEIGHT + col(cell) // WIDTH

UNITS = [[c for c in CELLS if kind(c) == i]
         for kind in (row, col, box)
         for i in range(N)]
PEERS = [{p for unit in UNITS if c in unit
          for p in unit if p != c}
         for c in CELLS]

def seen(grid, cell):
    return {grid[p] for p in PEERS[cell]}${when(!isPlain, deductions(strategy.deduces.includes("only-place"), strategy.idea === "eliminate"))}${when(isFewest, TIGHTEST)}${parts.helpers}

def read(rows):
    return [SYMBOLS.index(symbol)
            for symbol in "".join(rows)]

def show(grid):
    return "".join(SYMBOLS[d] for d in grid)`,
  };
}
