// What a figure has in the whole script, on screen and in `backstep/figure` alike.
import "./lang/zh.js";
import "./lang/ja.js";
import { predictMode } from "../activities/predict/mode.js";
import { Growth } from "../activities/race/growth.js";
import { raceMode } from "../activities/race/mode.js";
import raceStyles from "../activities/race/race.css";
import { watchMode } from "../activities/watch/mode.js";
import type { CompanionClass } from "../model/companion.js";
import type { Kit } from "../view/kit.js";
import { workbench } from "../workbench/kit.js";

/** The full page adds its own, before it makes a figure. */
export const companions: CompanionClass[] = [...workbench.companions, Growth];

export const wholeKit: Omit<Kit, "puzzle"> = {
  ...workbench,
  companions,
  styles: workbench.styles + raceStyles,
  modes: [watchMode, predictMode, raceMode],
  isWhole: true,
};
