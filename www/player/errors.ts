// Errors that the front end raises itself, and the words for any error in the reader's language.
import { BackstepError, type ErrorCode } from "../core/index.js";
import { en, type Messages } from "../text/en.js";

export class InputError extends BackstepError {
  readonly #say: (text: Messages) => string;

  constructor(say: (text: Messages) => string, code: ErrorCode = "invalid") {
    super(code, say(en));
    this.#say = say;
  }

  say(text: Messages): string {
    return this.#say(text);
  }
}

export function explain(error: BackstepError, text: Messages): string {
  if (error instanceof InputError) return error.say(text);
  return error.fault ? text.fault(error.fault, error.message) : error.message;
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
