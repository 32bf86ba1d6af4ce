// Work that a script's first search would have to do at once, and that a page can do ahead of it, a little at a time.

/** Works for a moment, and says whether more is left. */
export type Chore = () => unknown;

export const chores: Chore[] = [];
