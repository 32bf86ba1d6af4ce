// The figure inside <backstep-program>: the usual controller and screen, with a kit that replays one run.
import type { Position } from "../../core/index.js";
import { Controller } from "../../elements/controller.js";
import type { PuzzleName } from "../../program/types.js";
import { h } from "../../ui/dom.js";
import type { Mode } from "../../view/context.js";
import type { Outcome } from "../desk.js";
import { studioText } from "../messages/index.js";
import { REPLAY_STYLES } from "../styles.js";
import { replayOf } from "./activity.js";
import { outputPanel } from "./output.js";
import { callsPanel, codePanel } from "./panels.js";
import { replayPuzzle } from "./puzzle.js";

const PARTS = "board, narration, controls, timeline, button, jumps, counters, pane, tree, code, stack, stats, output";

export interface ReplayFigure {
  host: HTMLElement;
  controller: Controller;
}

/** With no outcome, the figure shows `position` and waits. */
export function replayFigure(name: PuzzleName, position: Position, outcome: Outcome | null): ReplayFigure {
  const report = outcome?.report ?? null;
  const host = h("div", { class: "figure", exportparts: PARTS, readonly: true });
  const mode: Mode = {
    ...replayOf(report),
    className: "replay",
    // For a reader who has asked for every tool.
    get showsJumps() {
      return host.matches("[panels~=stats]");
    },
    panes: {
      code: (context) => codePanel(context, outcome),
      stack: callsPanel,
      output: (context) => outputPanel(context, report),
    },
  };
  if (report?.replay && !report.search) {
    mode.boards = ({ text }, board) => ({
      element: h("div", { class: "board-column unseen" }, board, h("p", {}, studioText(text).replay.noBoard)),
      update() {},
    });
  }
  const kit = {
    puzzle: replayPuzzle(name, position),
    modes: [mode],
    companions: [],
    panels: {},
    watchArrivals() {},
    styles: REPLAY_STYLES,
    isWhole: true,
  };
  return { host, controller: new Controller(host.attachShadow({ mode: "open" }), kit, null) };
}
