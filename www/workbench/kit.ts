// All that an element has in the whole script, besides its puzzle and its activities.
import type { Equipment } from "../view/kit.js";
import { Answering } from "./answers/answering.js";
import answersStyles from "./answers/answers.css";
import { Hinting } from "./answers/hinting.js";
import { answersPanel } from "./answers/panel.js";
import { inherit } from "./inherit.js";
import { watchFiles } from "./intake/arrivals.js";
import { picker, readingProgress } from "./intake/picker.js";
import { Shelf } from "./intake/shelf.js";
import { Resizing } from "./resizing.js";
import { Seeding } from "./seeding.js";
import { settingsPanel } from "./settings-panel.js";
import styles from "./workbench.css";

export const workbench: Equipment = {
  companions: [Seeding, Hinting, Answering, Shelf, Resizing],
  panels: { settings: settingsPanel, answers: answersPanel },
  picker,
  inherit,
  progress: readingProgress,
  watchArrivals: watchFiles,
  styles: styles + answersStyles,
};
