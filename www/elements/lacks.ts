// What an element is asked for that a small script does not have, and which script has it.
import { InputError } from "../model/errors.js";
import { PANEL_NAMES, type Settings } from "../model/settings.js";
import type { Language } from "../text/catalog.js";
import { messagesIn } from "../text/en.js";
import type { Kit } from "../view/kit.js";

const lack = (what: string, script: string) => new InputError((text) => text.errors.needsScript(what, script));

type Asked = Partial<Record<"versus" | "show" | "seed", string | null>>;

/** Of these attributes, the ones that only the whole script has. */
export function needsOfWhole(panels: readonly string[], { versus, show, seed }: Asked): string[] {
  return [
    ...panels.filter((name) => name === "settings" || name === "answers").map((name) => `panels="${name}"`),
    ...(versus ? ["versus"] : []),
    ...(show ? ["show"] : []),
    ...(seed ? ["seed"] : []),
  ];
}

export function lacksOf(
  kit: Kit,
  { panels, versus, show }: Settings,
  seed: string | null,
  language: Language,
): InputError[] {
  // The missing script may be further down the page.
  if (kit.isWhole || document.readyState !== "complete") return [];
  // `all` is all that there is.
  const asked = needsOfWhole(panels.length === PANEL_NAMES.length ? [] : panels, { versus, show, seed });
  return [
    ...(asked.length > 0 ? [lack(asked.join(", "), "backstep.js")] : []),
    ...(messagesIn(language).language === language ? [] : [lack(`lang="${language}"`, `lang/${language}.js`)]),
  ];
}
