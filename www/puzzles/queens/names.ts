// The names of a queens board's squares, rows and columns, under a figure's conventions. `Names` shows their use.
import { type Names, namesOf, type Voice } from "../../text/conventions.js";

export const queensNames = (text: Voice): Names => namesOf(text, 0, (row, col) => `(${row},${col})`);
