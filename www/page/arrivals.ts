// Lets a puzzle be pasted or dropped anywhere on the page. It belongs to the tab on screen, unless only another can read it.
import { BackstepError } from "../core/index.js";
import { explain } from "../model/errors.js";
import { welcomesPuzzle } from "../view/clipboard-keys.js";
import { watchArrivals } from "../workbench/intake/arrivals.js";
import { intakeText } from "../workbench/intake/messages.js";
import { type Arrival, Shelf } from "../workbench/intake/shelf.js";
import type { Collection } from "../workbench/whole-puzzle.js";
import type { App } from "./app.js";
import type { Tab } from "./tab.js";

const PROGRAM = /^\s*(def|function\*?) \w+\s*\(|=> \{$/m;

function openIn(tab: Tab, collection: Collection): void {
  const open = () => {
    const session = tab.session();
    if (!session) return;
    session.companion(Shelf).put(collection);
    const { refusal, notice } = session;
    const moved = (text: App["text"]) => intakeText(text).otherTab(tab.puzzle.words(text).title);
    if (!refusal) session.remark((text) => (notice ? text.sentences(moved(text), notice(text)) : moved(text)));
  };
  addEventListener("hashchange", open, { once: true });
  location.hash = tab.link();
}

function receiveCode(app: App, arrival: Arrival): void {
  if (typeof arrival === "string") void app.code.receive(arrival);
  else app.code.refuse(() => app.text.asSentence(explain(arrival, app.text)));
}

async function receive(app: App, arrival: Arrival): Promise<void> {
  if (app.code.isShown) return receiveCode(app, arrival);
  const { current } = app;
  const session = current.session();
  current.controller.context?.frame.querySelector("dialog")?.close();
  if (!session || !welcomesPuzzle(session)) return;
  const shelf = session.companion(Shelf);
  const own = await shelf.read(arrival);
  for (const tab of own instanceof BackstepError ? app.tabs : []) {
    const other = tab === current ? null : tab.session();
    if (!other?.takesEdits) continue;
    const reading = await shelf.read(arrival, other);
    if (reading instanceof BackstepError) continue;
    if (reading) openIn(tab, reading);
    return session.remark(null);
  }
  if (!(own instanceof BackstepError && typeof arrival === "string" && PROGRAM.test(arrival)) || app.isEmbedded) {
    shelf.put(own);
    return;
  }
  session.remark(null);
  addEventListener("hashchange", () => receiveCode(app, arrival), { once: true });
  location.hash = app.code.link();
}

export function watchPageArrivals(app: App): void {
  const isOpen = () =>
    !document.querySelector("dialog") &&
    !app.homework.isShown &&
    (app.code.isShown || app.current.session()?.figure.settings.readonly === false);
  watchArrivals(document.documentElement, { capture: true }, isOpen, (arrival) => void receive(app, arrival));
}
