// Sets of the tiles into which a picture is cut.

/** Across and down. A row of so many is the bits of one number. */
export const TILES = 31;

/** For each row, a bit for each column. */
export type Tiles = number[];

export const noTiles = (): Tiles => Array(TILES).fill(0);

/** The tiles as rectangles that do not overlap. */
export function* blocksOf(tiles: Tiles): Generator<[column: number, row: number, columns: number, rows: number]> {
  for (let top = 0, bottom = 0; top < TILES; top = bottom) {
    const columns = tiles[top] as number;
    while (tiles[bottom] === columns) bottom++;
    for (let left = 0, right = 0; left < TILES; left = ++right) {
      while (right < TILES && columns & (1 << right)) right++;
      if (right > left) yield [left, top, right - left, bottom - top];
    }
  }
}
