// Finds an owner's words in a language. English is built in; another language may come from a script of its own.

import type { Fault } from "../core/index.js";
import { announce, sharedTable } from "../ui/commons.js";
import { USUAL, type Voice } from "./conventions.js";

export const LANGUAGES = ["en", "zh", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A table may word the engine's errors about its owner. */
interface Table {
  fault?(fault: Fault, text: Voice): string | undefined;
}

const TABLES = Object.fromEntries(LANGUAGES.map((language) => [language, sharedTable<Table>(`words.${language}`)]));
const tablesIn = (language: Language) => TABLES[language] as Map<string, Table>;

/** The language for a `lang` attribute such as `zh-CN`; English for any that Backstep does not speak. */
export function languageOf(tag: string): Language {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === primary) ?? "en";
}

/** `tables` is keyed by owner. */
export function addLanguage(language: Language, tables: Record<string, object>): void {
  for (const [owner, table] of Object.entries(tables)) tablesIn(language).set(owner, table);
  announce("added");
}

/** An owner that the small scripts have leaves `translations` to `entries/lang/`. */
export function catalog<Words extends object>(
  owner: string,
  english: Words,
  translations?: Record<Exclude<Language, "en">, Words>,
): (text: { language: Language }) => Words {
  for (const [language, table] of Object.entries(translations ?? {}))
    addLanguage(language as Language, { [owner]: table });
  return ({ language }) => (tablesIn(language).get(owner) as Words | undefined) ?? english;
}

export function translateFault(fault: Fault, language: Language, conventions = USUAL): string | undefined {
  return Array.from(tablesIn(language).values(), (table) => table.fault?.(fault, { conventions })).find(Boolean);
}
