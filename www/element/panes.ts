// Shares the room beside or under the board between the panels: side by side where they fit, else as tabs.
import { codePanel } from "../panels/code.js";
import { growthPanel } from "../panels/growth.js";
import { stackPanel } from "../panels/stack.js";
import { statsPanel } from "../panels/stats.js";
import { tracePanel } from "../panels/trace.js";
import { treePanel } from "../panels/tree.js";
import type { Context, Part } from "../player/context.js";
import { activityOf, type PanelName } from "../player/settings.js";
import { button, consume, h, setAttribute, setChildren } from "../ui/dom.js";

const PANES = {
  growth: growthPanel,
  tree: treePanel,
  code: codePanel,
  stack: stackPanel,
  trace: tracePanel,
  stats: statsPanel,
};
type PaneName = keyof typeof PANES;

/** While steps rush by, panels are redrawn this often: enough to follow, and cheap. */
const RUSHING_INTERVAL_MS = 120;

/** From these widths on, in ems, there is room for two panes and for three. layout.css has the same. */
const TWO_PANES_EM = 43;
const THREE_PANES_EM = 64;

export function paneNames({ player }: Context): PaneName[] {
  // A race has its own trees, and the other panels could speak for only one of its two searches.
  if (activityOf(player.settings) === "race") return player.puzzle.hasGrowth ? ["growth"] : [];
  const names = player.settings.panels.filter((name): name is PaneName & PanelName => name in PANES);
  return names.filter((name) => name !== "code" || player.puzzle.listings);
}

/** `container` is the element whose width decides. */
export function panes(context: Context, container: HTMLElement): Part {
  const element = h("div", { class: "panes" });
  const panels = paneNames(context).map((name) => ({ name, part: PANES[name](context) }));
  let groups: Part[] = [];
  let turnTimer: ReturnType<typeof setTimeout> | undefined;
  let turn = 0;

  /** One pane at a time, and in a task of its own, so that no frame pays for the board and a pane together. */
  function takeTurn(): void {
    turnTimer = undefined;
    groups[turn++ % groups.length]?.update();
  }

  function arrange(): void {
    const ems = container.clientWidth / Number.parseFloat(getComputedStyle(container).fontSize);
    const count = Math.min(panels.length, ems >= THREE_PANES_EM ? 3 : ems >= TWO_PANES_EM ? 2 : 1);
    if (count === groups.length) return;
    const members = (index: number) => panels.slice(index, index === count - 1 ? undefined : index + 1);
    groups = Array.from({ length: count }, (_, index) => tabGroup(context, members(index)));
    setAttribute(element, "data-count", count);
    setChildren(element, ...groups.map((group) => group.element));
    for (const group of groups) group.update();
  }

  // Rearranging inside the observer's callback would resize what it observes, which browsers report as an error.
  let frame = 0;
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(arrange);
  });
  sizes.observe(container);
  context.signal.addEventListener("abort", () => {
    sizes.disconnect();
    clearTimeout(turnTimer);
    cancelAnimationFrame(frame);
  });

  return {
    element,
    update() {
      if (groups.length === 0) arrange();
      else if (!context.player.playback?.isRushing) for (const group of groups) group.update();
      else turnTimer ??= setTimeout(takeTurn, RUSHING_INTERVAL_MS / groups.length);
    },
  };
}

/** One pane. With a single panel its tab is just a title. */
function tabGroup({ text }: Context, panels: { name: PaneName; part: Part }[]): Part {
  const body = h("div", { class: "pane-body", role: panels.length > 1 && "tabpanel" });
  let selected = 0;
  const tabs = panels.map(({ name }, index) => button({ role: "tab" }, () => select(index), text.panels[name]));
  const title =
    panels.length > 1
      ? h("div", { class: "pane-title", role: "tablist" }, ...tabs)
      : h("div", { class: "pane-title" }, h("span", {}, tabs[0]?.textContent));
  title.addEventListener("keydown", (event) => {
    const to = { ArrowRight: selected + 1, ArrowLeft: selected - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    consume(event);
    select((to + tabs.length) % tabs.length);
    tabs[selected]?.focus();
  });

  const update = () => panels[selected]?.part.update();

  function show(index: number): void {
    selected = index;
    tabs.forEach((tab, other) => {
      tab.setAttribute("aria-selected", String(other === index));
      tab.tabIndex = other === index ? 0 : -1;
    });
    const panel = panels[index];
    setAttribute(body, "aria-label", panels.length > 1 && panel && text.panels[panel.name]);
    setAttribute(body, "part", panel?.name);
    setChildren(body, panel?.part.element);
  }

  function select(index: number): void {
    show(index);
    update();
  }

  show(0);
  return { element: h("div", { class: "pane", part: "pane" }, title, body), update };
}
