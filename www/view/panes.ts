// Shares the room beside or under the board between the panels: side by side where they fit, else as tabs.
import type { Messages } from "../text/en.js";
import { h, passFocusUp, setAttribute, setChildren } from "../ui/dom.js";
import { awaitNextTurn } from "../ui/turns.js";
import type { Context, Mode, Part, PartMaker } from "./context.js";
import { onBeats } from "./pacing.js";
import { codePanel } from "./panels/code.js";
import { stackPanel } from "./panels/stack.js";
import { statsPanel } from "./panels/stats.js";
import { tracePanel } from "./panels/trace.js";
import { treePanel } from "./panels/tree.js";
import { type Tab, tabGroup } from "./widgets/tab-group.js";

type PaneMaker = [name: keyof Messages["panels"], make: PartMaker];

/** On a board of more cells, no one task should pay for the board and a pane together. */
const MOST_CELLS_AT_ONCE = 100;

/** From these widths on, in ems, there is room for two panes and for three. layout.css has the same. */
const TWO_PANES_EM = 43;
const THREE_PANES_EM = 64;
/** The least width of panes that stand abreast. */
const PANE_EM = 20;
/** As in phone.css. */
const PHONE_SIDEWAYS = "(orientation: landscape) and (max-height: 480px)";

/** Of the session's panels, those that go into panes. */
export function paneMakers({ session }: Context, mode: Mode): PaneMaker[] {
  const known: Record<string, PartMaker | undefined> = {
    tree: treePanel,
    code: session.puzzle.listings && codePanel,
    stack: stackPanel,
    trace: tracePanel,
    stats: statsPanel,
    ...mode.panes,
  };
  return session.panels.flatMap((name) => (known[name] ? [[name, known[name]] as PaneMaker] : []));
}

/** The width of `layout` decides; without one, the panes stand abreast as far as their own box has room. The panels are made at the first update. */
export function panes(context: Context, makers: readonly PaneMaker[], layout: HTMLElement | null): Part {
  const { session, stage, signal, text } = context;
  const element = h("div", { class: "panes", "data-first-tab": makers.length > 1 && makers[0]?.[0] });
  const container = layout ?? element;
  let tabs: Tab[] | undefined;
  let groups: Part[] = [];
  let turnTimer: ReturnType<typeof setTimeout> | undefined;
  let turn = 0;
  let isWaiting: boolean | undefined;

  /** While steps rush by, the first pane and the others take turns. */
  function takeTurn(): void {
    if (stage.isAwake) for (const group of turn++ % 2 ? groups.slice(1) : groups.slice(0, 1)) group.update();
  }

  function arrange(): void {
    // While the script starts, the board gets a frame to itself.
    isWaiting ??= awaitNextTurn(() => {
      isWaiting = false;
      if (!signal.aborted) arrange();
    });
    if (isWaiting) return;
    const ems = container.clientWidth / Number.parseFloat(getComputedStyle(container).fontSize);
    const most = matchMedia(PHONE_SIDEWAYS).matches ? 1 : makers.length;
    const [two, three] = layout ? [TWO_PANES_EM, THREE_PANES_EM] : [2 * PANE_EM, 3 * PANE_EM];
    const count = Math.min(most, ems >= three ? 3 : ems >= two ? 2 : 1);
    if (count === groups.length || !stage.isAwake) return;
    tabs ??= makers.map(([name, make]) => ({ name, title: text.panels[name], part: make(context) }));
    const members = (index: number) => tabs?.slice(index, index === count - 1 ? undefined : index + 1) ?? [];
    passFocusUp(element);
    groups = Array.from({ length: count }, (_, index) => tabGroup(context, members(index)));
    setAttribute(element, "data-count", count);
    setChildren(element, ...groups.map((group) => group.element));
    for (const group of groups) group.update();
  }

  // Rearranging inside the observer's callback would resize what it observes, which browsers report as an error.
  let frame = 0;
  stage.watchSize(container, signal, () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(arrange);
  });
  signal.addEventListener("abort", () => {
    clearTimeout(turnTimer);
    cancelAnimationFrame(frame);
  });

  return onBeats(context, {
    element,
    update() {
      clearTimeout(turnTimer);
      if (groups.length === 0) arrange();
      else if (!session.player.isRushing) for (const group of groups) group.update();
      else if (session.figure.position.cells.length > MOST_CELLS_AT_ONCE) turnTimer = setTimeout(takeTurn);
      else takeTurn();
    },
  });
}
