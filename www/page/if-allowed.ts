// Storage and the history throw in a sandboxed frame, where the reader has turned them off, and when they are full.

/** Null if the action throws. */
export function ifAllowed<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}
