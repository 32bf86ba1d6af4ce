// The full-screen view for a projector, and the keys that the page adds to the element's.

import { consume } from "../ui/dom.js";
import { type KeyRow, openKeyHelp } from "../view/widgets/key-help.js";
import type { App } from "./app.js";

type Move = "step" | "back" | "play";

/** What a presentation clicker sends: its two arrows, and its "start" and "blank screen" buttons. */
const CLICKER: Record<string, Move> = { PageDown: "step", PageUp: "back" };
const CLICKER_WHILE_PRESENTING: Record<string, Move> = {
  ...CLICKER,
  ArrowDown: "step",
  ArrowUp: "back",
  F5: "play",
  ".": "play",
  b: "play",
  B: "play",
};

const isPresenting = (): boolean => document.body.classList.contains("presenting");

export function present(app: App, isOn = true): void {
  for (const element of [document.body, app.code.element, ...app.tabs.map((tab) => tab.element)])
    element.classList.toggle("presenting", isOn);
  // Where full screen is refused or missing, as on an iPhone, the large view fills the window.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
  app.element.focus({ preventScroll: true });
}

export function showKeys(app: App): void {
  const { context } = app.current.controller;
  const { commands } = app.text;
  const clicker = (action: string) => app.words.clicker(action);
  const rows: KeyRow[] = [
    [app.words.present, ["V"]],
    [clicker(commands.step), ["PageDown"]],
    [clicker(commands.back), ["PageUp"]],
    [clicker(commands.play), ["F5", "."]],
  ];
  if (app.code.isShown) app.code.hooks?.showKeys(rows);
  else if (context) openKeyHelp(context, rows);
}

function move(app: App, name: Move): void {
  if (app.code.isShown) {
    app.code.hooks?.command(name);
    return;
  }
  const session = app.current.session();
  // Where there is no stepping, "next" has the move made.
  session?.run(name === "step" && !session.commands.step ? "skip" : name);
}

function actionFor(app: App, key: string, target: Element): (() => void) | null {
  if (app.homework.isShown) return null;
  // In the editor every key is the editor's.
  if (target.matches("[role=textbox][contenteditable=true]")) return null;
  const isTyping = target.matches("select, textarea, input:not([type=range])");
  // On a board the arrows move, and where it takes digits "." and "b" edit. The page keys and F5 work everywhere.
  const isBoardKey = /^(Arrow|Escape)/.test(key) && target.matches("[role=gridcell]");
  const hasOwnKeys = isTyping || isBoardKey || target.matches("[contenteditable]");
  const clicked = (isPresenting() && (!hasOwnKeys || key === "F5") ? CLICKER_WHILE_PRESENTING : CLICKER)[key];
  if (clicked) return () => move(app, clicked);
  if (key === "Escape" && isPresenting() && !hasOwnKeys) return () => present(app, false);
  if (isTyping || app.isEmbedded) return null;
  if (key === "?") return () => showKeys(app);
  return key.toUpperCase() === "V" ? () => present(app, !isPresenting()) : null;
}

export function watchClassroomKeys(app: App): void {
  document.addEventListener("fullscreenchange", () => !document.fullscreenElement && present(app, false));
  const onKey = (event: KeyboardEvent) => {
    const target = event.composedPath()[0];
    if (!(target instanceof Element) || target.closest("dialog") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    // Without NumLock, the number pad's 3 and 9 call themselves PageDown and PageUp.
    if (event.code.startsWith("Numpad") && target.matches("[contenteditable]")) return;
    const action = actionFor(app, event.key, target);
    if (!action) return;
    consume(event);
    action();
  };
  document.addEventListener("keydown", onKey, { capture: true });
}
