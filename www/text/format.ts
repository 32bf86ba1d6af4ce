// Formatting that all the languages share.

const grouped = new Intl.NumberFormat("en");

/** A count with thousands separators, which are commas in all three languages. */
export const num = (count: number): string => grouped.format(count);

export type Items = readonly (string | number)[];
