// Formatting that all the languages share.

const grouped = new Intl.NumberFormat("en");

/** A count with thousands separators, which are commas in all three languages. */
export const num = (count: number): string => grouped.format(count);

export type Items = readonly (string | number)[];

/** The engine spells a bad value as it is, but names these three in English. Gives such a one's name from `names`. */
export function valueName(got: string, names: Record<"array" | "object" | "function", string>): string | undefined {
  const kind = /^an? (array|object|function)$/.exec(got)?.[1];
  return kind && names[kind as keyof typeof names];
}
