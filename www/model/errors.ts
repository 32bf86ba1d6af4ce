// Errors that the front end raises itself, and the words for any error in the reader's language.
import { BackstepError } from "../core/error.js";
import type { ErrorCode, Fault } from "../core/index.js";
import { translateFault } from "../text/catalog.js";
import { en, type Messages } from "../text/en.js";

/** Words that are not yet in any language. */
export type Saying = (text: Messages) => string;

export class InputError extends BackstepError {
  readonly #say: Saying;

  constructor(say: Saying, code: ErrorCode = "invalid", fault: Fault | null = null, english = en) {
    super(code, say(english), fault);
    this.#say = say;
  }

  say(text: Messages): string {
    return this.#say(text);
  }
}

/** Throws the error about an attribute's value. */
export function refuse(name: string, value: string, wanted: Saying): never {
  const shown = value.length > 24 ? `${value.slice(0, 24)}…` : value;
  throw new InputError((text) => text.errors.attribute(name, wanted(text), shown));
}

export function explain(error: BackstepError, text: Messages): string {
  // Not `instanceof`: the error may come from another of the page's scripts.
  if ("say" in error) return (error as InputError).say(text);
  return (error.fault && translateFault(error.fault, text.language, text.conventions)) ?? error.message;
}

/** Runs an action, and gives back the error if its input was bad. */
export function attempt(action: () => void): BackstepError | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof BackstepError) return error;
    throw error;
  }
}
