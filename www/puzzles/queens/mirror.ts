// Mirrors a view or an event in the main diagonal. It goes by the shape of the data, so a new field needs no code here.
import type { Line } from "../../core/index.js";
import { turnedCell } from "../../text/conventions.js";

export const MIRRORED_LINES: Record<Line, Line> = { row: "column", column: "row", diagonal: "diagonal" };

const MIRRORED_KEYS: Partial<Record<string, string>> = { row: "col", col: "row" };

const isSquare = (item: unknown): item is number[] => Array.isArray(item) && item.length === 2;

export function mirror<Data>(data: Data, size: number): Data {
  function mirrored(value: unknown, key?: string): unknown {
    if (value === "row" || value === "column") return MIRRORED_LINES[value];
    if (typeof value !== "object" || value === null) return value;
    if (!Array.isArray(value)) {
      const fields = Object.entries(value).map(([name, field]) => [MIRRORED_KEYS[name] ?? name, mirrored(field, name)]);
      return Object.fromEntries(fields);
    }
    // The column of each row's queen.
    if (key === "solution") return value.map((_, row) => value.indexOf(row));
    // A value for each square, in reading order.
    if (value.length === size * size && typeof value[0] !== "object")
      return value.map((_, cell) => value[turnedCell(cell, { by: "column", size })]);
    return value.map((item) => (isSquare(item) ? item.toReversed() : mirrored(item)));
  }
  return mirrored(data) as Data;
}
