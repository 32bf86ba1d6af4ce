// A short hash of text, and the dice that follow from it. Both are part of the links' format, and never change.

/** FNV-1a, 32 bits, over UTF-8. */
function hash(text: string): number {
  return new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Eight hexadecimal digits. */
export const digest = (text: string): string => hash(text).toString(16).padStart(8, "0");

export class Dice {
  #state: number;

  constructor(seed: string) {
    this.#state = hash(seed);
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    // Two rounds of shifting and multiplying spread a counter's every bit over the whole word.
    const mixed = [16, 15].reduce((word, shift) => Math.imul(word ^ (word >>> shift), 0x45d9f3b), this.#state);
    return Math.floor(((mixed >>> 0) / 2 ** 32) * count);
  }

  /** The numbers below `count`, in some order. */
  order(count: number): number[] {
    const numbers: number[] = [];
    for (let number = 0; number < count; number++) numbers.splice(this.below(number + 1), 0, number);
    return numbers;
  }
}
