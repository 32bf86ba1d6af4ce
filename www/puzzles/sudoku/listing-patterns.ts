// The helpers that find a person's patterns in a listing, in the engine's order. A mark is one candidate of one cell.

export const PATTERNS_PYTHON = `

class Grid(list):
    def __init__(self, cells, out=()):
        super().__init__(cells)
        self.out = list(out)

CELL, DIGIT, ROW, COL = range(4)

def struck(grid, cell):
    return {m[DIGIT] for m in grid.out
            if m[CELL] == cell}

def pattern(grid):
    if not stuck(grid):
        for out in patterns(grid):
            if out:
                return out

def patterns(grid):
    marks = [(c, d, row(c), col(c))
             for c in empty(grid)
             for d in candidates(grid, c)]
    def where(key, values):
        return [m for m in marks
                if m[key] in values]
    # Pointing, claiming
    for unit in UNITS[2 * N:] + UNITS[:2 * N]:
        for d in sorted(DIGITS):
            yield from locked(
                where(DIGIT, [d]), unit)
    # Naked, hidden: pairs, triples
    for k in (2, 3):
        for key in (CELL, DIGIT):
            for unit in UNITS:
                yield from confined(
                    where(CELL, unit), k, key)
    # X-wing
    for key in (ROW, COL):
        for d in sorted(DIGITS):
            yield from confined(
                where(DIGIT, [d]), 2, key)

def locked(marks, unit):
    own = [m for m in marks
           if m[CELL] in unit]
    for other in UNITS:
        if own and all(m[CELL] in other
                       for m in own):
            yield [m for m in marks
                   if m[CELL] in other
                   and m not in own]

def confined(marks, k, key):
    value = (DIGIT, CELL, COL, ROW)[key]
    keys = sorted({m[key] for m in marks})
    for chosen in combinations(keys, k):
        own = [m for m in marks
               if m[key] in chosen]
        taken = {m[value] for m in own}
        if len(taken) == k:
            yield [m for m in marks
                   if m[value] in taken
                   and m not in own]`;

export const PATTERNS_JAVASCRIPT = `

function Grid(cells, out = []) {
  return Object.assign([...cells],
    { out: [...out] });
}

const [CELL, DIGIT, ROW, COL] = range(4);

function struck(grid, cell, digit) {
  return grid.out.some((m) =>
    m[CELL] === cell && m[DIGIT] === digit);
}

function pattern(grid) {
  if (!stuck(grid))
    for (const out of patterns(grid))
      if (out.length) return out;
}

function where(marks, key, values) {
  return marks.filter((m) =>
    values.includes(m[key]));
}

function* patterns(grid) {
  const marks = empty(grid).flatMap((c) =>
    candidates(grid, c).map((d) =>
      [c, d, row(c), col(c)]));
  // Pointing, claiming
  for (const i of range(3 * N))
    for (const d of DIGITS)
      yield* locked(where(marks, DIGIT, [d]),
        UNITS.at(i - N));
  // Naked, hidden: pairs, triples
  for (const k of [2, 3])
    for (const key of [CELL, DIGIT])
      for (const unit of UNITS)
        yield* confined(
          where(marks, CELL, unit), k, key);
  // X-wing
  for (const key of [ROW, COL])
    for (const d of DIGITS)
      yield* confined(
        where(marks, DIGIT, [d]), 2, key);
}

function* locked(marks, unit) {
  const own = where(marks, CELL, unit);
  for (const other of UNITS)
    if (own.length && own.every((m) =>
      other.includes(m[CELL])))
      yield where(marks, CELL, other)
        .filter((m) => !own.includes(m));
}

function* confined(marks, k, key, keys = []) {
  const value = [DIGIT, CELL, COL, ROW][key];
  const own = where(marks, key, keys);
  const taken = own.map((m) => m[value]);
  if (new Set(taken).size > k) return;
  if (keys.length === k)
    yield where(marks, value, taken)
      .filter((m) => !own.includes(m));
  else
    for (const next of range(N * N))
      if (keys.every((c) => c < next) &&
        where(marks, key, [next]).length)
        yield* confined(
          marks, k, key, [...keys, next]);
}`;
