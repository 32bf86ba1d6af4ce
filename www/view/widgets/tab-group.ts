// One pane: its panels as tabs, after the ARIA pattern. With a single panel its tab is just a title.
import { button, consume, h, setAttribute, setChildren } from "../../ui/dom.js";
import type { Context, Part } from "../context.js";

export interface Tab {
  name: string;
  title: string;
  part: Part;
}

export function tabGroup({ session, text }: Context, panels: readonly Tab[]): Part {
  const hasTabs = panels.length > 1;
  // Ids hold within one shadow root, and a panel is in one pane only.
  const id = `pane-${panels[0]?.name}`;
  const body = h("div", { class: "pane-body", id, role: hasTabs && "tabpanel", tabindex: hasTabs && 0 });
  let selected = 0;
  const tabs = panels.map(({ name, title }, index) =>
    button({ role: "tab", id: `tab-${name}`, "aria-controls": id }, () => select(index), title),
  );
  const title = hasTabs
    ? h("div", { class: "pane-title", role: "tablist", "aria-label": text.panelTabs }, ...tabs)
    : h("div", { class: "pane-title" }, h("span", {}, panels[0]?.title));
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
    setAttribute(body, "aria-labelledby", hasTabs && `tab-${panel?.name}`);
    setAttribute(body, "part", panel?.name);
    setChildren(body, panel?.part.element);
  }

  function select(index: number): void {
    session.chosenTab = panels[index]?.name;
    show(index);
    update();
  }

  show(
    Math.max(
      0,
      panels.findIndex(({ name }) => name === session.chosenTab),
    ),
  );
  return { element: h("div", { class: "pane", part: "pane" }, title, body), update };
}
