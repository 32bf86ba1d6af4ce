// `backstep`: registers every element with all that it can have, and offers the core API.
import "./lang/zh.js";
import "./lang/ja.js";
import { predictMode } from "../activities/predict/mode.js";
import { Growth } from "../activities/race/growth.js";
import { raceMode } from "../activities/race/mode.js";
import raceStyles from "../activities/race/race.css";
import { watchMode } from "../activities/watch/mode.js";
import { defineElement } from "../elements/define.js";
import { workbench } from "../workbench/kit.js";
import pageViews from "../workbench/page-views.css";
import * as puzzles from "./puzzles.js";

export * from "../core/index.js";
export type { BackstepElement } from "../elements/element.js";
export type { Result } from "../model/activity.js";

const equipment = {
  ...workbench,
  companions: [...workbench.companions, Growth],
  styles: workbench.styles + raceStyles + pageViews,
  modes: [watchMode, predictMode, raceMode],
  isWhole: true,
};

for (const puzzle of Object.values(puzzles)) defineElement({ ...equipment, puzzle });
