// Follows a variable through the calls and lines of a search, and says which pieces are on the board.
import type { Value, Write } from "../recording/tracer.js";
import { colOf, itemsOf, type Piece, piece, rowOf, without } from "./pieces.js";
import type { Shape } from "./shapes.js";

export class Follower {
  /** The board after the latest `see`. */
  pieces: Piece[] = [];

  constructor(protected readonly shape: Shape) {}

  see(value: Value | undefined): void {
    this.pieces = this.shape.decode(value) ?? this.pieces;
  }

  /** A line of the search has run. Any value that it made has been seen. */
  ran(_line: number): void {}
  /** A call of the search starts. */
  enter(): void {}
  leave(): void {}
}

/**
 * A vector that is never undone holds stale entries past the row in hand. The entry that was written last ends the part
 * in use, and a call's entries go out of use when it returns.
 */
class PrefixFollower extends Follower {
  #all: Piece[] | null = null;
  #length = 0;
  #used: number;
  /** How much was in use when each open call started. */
  readonly #atEntry: number[] = [];
  readonly #writes: Map<number, Write["kind"]>;

  constructor(shape: Shape, writes: Write[]) {
    super(shape);
    this.#used = shape.start ?? 0;
    this.#writes = new Map(writes.map(({ line, kind }) => [line, kind]));
  }

  override see(value: Value | undefined): void {
    const [before, all] = [this.#all, this.shape.decode(value) ?? []];
    this.#all = all;
    this.#length = itemsOf(value)?.length ?? 0;
    const changed = before ? [...without(all, before), ...without(before, all)].map((each) => this.#place(each)) : [];
    if (this.shape.kind === "order") return;
    // Of several changes, those before the entry in hand are a caller's.
    const own = changed.filter((place) => place >= (this.#atEntry.at(-1) ?? 0));
    this.#use(changed.length ? Math.min(...(own.length ? own : changed)) + 1 : this.#used);
  }

  // Writing the value that an entry already has changes nothing, so only the line shows it.
  override ran(line: number): void {
    const [kind, first] = [this.#writes.get(line), this.#atEntry.at(-1) ?? 0];
    if (this.shape.kind === "order") return;
    if (kind === "store") this.#use(Math.max(this.#used, first + 1));
    if (kind === "reset") this.#use(first);
  }

  override enter(): void {
    const first = this.#atEntry.at(-1);
    const isWriteUnseen = this.shape.kind === "order" || this.#writes.size === 0;
    this.#use(first !== undefined && isWriteUnseen ? first + 1 : this.#used);
    this.#atEntry.push(this.#used);
  }

  override leave(): void {
    this.#use(Math.min(this.#used, this.#atEntry.pop() ?? 0));
  }

  #place(of: Piece): number {
    return this.shape.isReversed ? this.#length - 1 - rowOf(of) : rowOf(of);
  }

  #use(count: number): void {
    this.#used = count;
    this.pieces = (this.#all ?? []).filter((each) => this.#place(each) < count);
  }
}

/** A set of columns names no rows. A new column goes in the row after the one that led to this call. */
class ColumnsFollower extends Follower {
  readonly #nextRows: number[] = [];
  #added: Piece | null = null;

  override see(value: Value | undefined): void {
    const columns = this.shape.decode(value)?.map(colOf);
    if (!columns) return;
    const kept = this.pieces.filter((each) => columns.includes(colOf(each)));
    let row = this.#nextRows.at(-1) ?? 0;
    for (const col of columns.filter((each) => !kept.some((other) => colOf(other) === each))) {
      this.#added = piece(row++, col);
      kept.push(this.#added);
    }
    this.pieces = kept;
  }

  override enter(): void {
    const row = this.#nextRows.at(-1) ?? 0;
    const isPlaced = this.#added !== null && this.pieces.includes(this.#added);
    const hasOwn = this.pieces.some((each) => rowOf(each) === row);
    this.#nextRows.push(isPlaced ? Math.max(row, rowOf(this.#added ?? 0) + 1) : row + Number(hasOwn));
  }

  override leave(): void {
    this.#nextRows.pop();
    this.#added = null;
  }
}

/** `writes` are the search's own, to this variable. */
export function follower(shape: Shape, writes: Write[]): Follower {
  if (shape.kind === "prefix" || shape.kind === "order") return new PrefixFollower(shape, writes);
  return shape.kind === "columns" ? new ColumnsFollower(shape) : new Follower(shape);
}
