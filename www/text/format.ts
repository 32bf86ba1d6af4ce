// How numbers and lists are written.

/** With thousands separators, which are commas in all three languages. `Intl` would take longer to start than a figure. */
export const num = (amount: number): string =>
  amount === Infinity ? "∞" : `${+amount.toFixed(3)}`.replace(/\d+/, (whole) => whole.replace(/\B(?=(...)+$)/g, ","));

/** An amount with its English noun. */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${num(amount)} ${amount === 1 ? one : many}`;

export type Items = readonly (string | number)[];

/** "1, 2 and 3"; a long list ends "and 5 more". */
export function list(items: Items, conjunction = "and"): string {
  if (items.length > 9) return `${items.slice(0, 6).join(", ")} and ${items.length - 6} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join();
}

/** "1、2、3"; a long list ends with its length. */
export const listZh = (items: Items): string =>
  items.length > 9 ? `${items.slice(0, 6).join("、")} 等 ${items.length} 个` : items.join("、");

/** "1、2、3"; a long list ends with the number left out. */
export const listJa = (items: Items): string =>
  items.length > 9 ? `${items.slice(0, 6).join("、")}ほか${items.length - 6}個` : items.join("、");

/** The engine spells a bad value as it is, but names these three in English. Gives such a one's name from `names`. */
export function valueName(got: string, names: Record<"array" | "object" | "function", string>): string | undefined {
  const kind = /^an? (array|object|function)$/.exec(got)?.[1];
  return kind && names[kind as keyof typeof names];
}
