// The panels that an embedded figure can have, and the smallest script that shows it.
import { needsOfWhole } from "../elements/lacks.js";
import type { Attributes } from "../model/puzzle.js";
import type { Session } from "../model/session.js";
import { defaultSettings, PANEL_NAMES, type PanelName, writeSettings } from "../model/settings.js";
import type { Language } from "../text/catalog.js";
import { wholePuzzleOf } from "../workbench/whole-puzzle.js";

const WHOLE_SCRIPT = "backstep.js";

/** Those that would show in this figure, and those of them that it cannot do without. */
export function panelsOnOffer(session: Session): { offered: PanelName[]; needed: PanelName[] } {
  const puzzle = wholePuzzleOf(session);
  const missing = [!puzzle.listings && "code", !puzzle.inquire && "answers"];
  const shownOf = (named: readonly PanelName[]) =>
    PANEL_NAMES.filter((name) => session.kind.panels(named, puzzle).includes(name) && !missing.includes(name));
  return { offered: shownOf(PANEL_NAMES), needed: shownOf([]) };
}

export function writePanels({ puzzle }: Session, panels: readonly PanelName[]): Attributes {
  if (panels.length === PANEL_NAMES.length) return { panels: "all" };
  return writeSettings({ ...defaultSettings(puzzle), panels }, ["panels"], puzzle);
}

/** `attributes` are those of the embedded element. */
export function smallestScript(
  session: Session,
  attributes: Attributes,
  panels: readonly PanelName[],
  language: Language,
): string {
  const isEnough = language === "en" && needsOfWhole(panels, attributes).length === 0;
  return (isEnough && wholePuzzleOf(session).smallScript) || WHOLE_SCRIPT;
}
