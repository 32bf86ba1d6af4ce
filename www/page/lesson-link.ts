// Where the page's links to the lessons lead.
import type { App } from "./app.js";

/** The strategies that only "Searching less" teaches, and their figures in it. */
const FIGURES: Partial<Record<string, string>> = {
  least: "kindest",
  arc: "propagate",
  logic: "logic",
  backjump: "jump",
};

const lessonUrl = (app: App, name: string) => `www/lessons/${name}.${app.preferences.language}.html`;

export const searchingLessUrl = (app: App) => lessonUrl(app, "searching-less");

/** The lesson on the strategy that is on screen. */
export function currentLessonUrl(app: App): string {
  const { controller, puzzle } = app.current;
  const figure = FIGURES[controller.context?.session.figure.spec.strategy ?? ""];
  return figure ? `${searchingLessUrl(app)}#${figure}` : lessonUrl(app, puzzle.name);
}
