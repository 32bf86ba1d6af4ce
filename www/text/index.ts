// The message tables, by language.
import { en, type Messages } from "./en.js";
import { ja } from "./ja.js";
import { zh } from "./zh.js";

export const MESSAGES = { en, zh, ja } satisfies Record<string, Messages>;
export type Language = keyof typeof MESSAGES;

/** The language for a `lang` attribute such as `zh-CN`; English for any that has no table. */
export function languageOf(tag: string): Language {
  const primary = tag.toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.hasOwn(MESSAGES, primary) ? (primary as Language) : "en";
}
