// The full page's message tables, by language.
import type { Language } from "../index.js";
import { type PageMessages, pageEn } from "./en.js";

export const PAGE_MESSAGES: Record<Language, PageMessages> = { en: pageEn };
