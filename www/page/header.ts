// The page's header: the puzzles' tabs, the way to the lesson, and the actions, which fold into a menu on a phone.
import { LANGUAGES } from "../text/catalog.js";
import { button, h, hasFocus, setAttribute, setShown, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import type { App } from "./app.js";
import { present, showKeys } from "./classroom.js";
import { openCompare } from "./compare/dialog.js";
import { compareText } from "./compare/messages.js";
import { currentLessonUrl } from "./lesson-link.js";
import { PAGE_MESSAGES } from "./messages/index.js";
import { THEMES } from "./preferences.js";
import { openShare } from "./share/dialog.js";

/** As in header.css. */
const PHONE = "(max-width: 600px)";

/** Fills the header, and gives the function that brings it up to date. */
export function header(app: App, element: HTMLElement): () => void {
  const updates: (() => void)[] = [];
  /** Keeps an element's words, or one of its attributes, in the current language. */
  function worded<T extends HTMLElement>(target: T, words: () => string, attribute?: string): T {
    updates.push(() => (attribute ? setAttribute(target, attribute, words()) : setText(target, words())));
    return target;
  }

  const links = [...app.tabs, app.code].map((tab) => {
    const link = worded(h("a"), () => ("puzzle" in tab ? tab.puzzle.words(app.text) : app.words.code).title);
    const point = () => setAttribute(link, "href", tab.link());
    // The link must be the latest by the time that it is followed or copied.
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, point);
    updates.push(point, () => setAttribute(link, "aria-current", tab.element === app.element && "page"));
    return link;
  });

  function preference<T extends string>(
    name: "lang" | "theme",
    choices: readonly T[],
    nameOf: (choice: T) => string,
    chosen: () => T,
  ) {
    const list = h("select", {}, ...choices.map((value) => worded(h("option", { value }), () => nameOf(value))));
    list.addEventListener("change", () => app.choose(name, list.value));
    updates.push(() => {
      list.value = chosen();
    });
    return worded(list, () => (name === "lang" ? app.words.language : app.words.theme), "aria-label");
  }

  const action = (words: () => string, run: (app: App) => void) =>
    worded(
      button({}, () => run(app)),
      words,
    );
  const lesson = worded(h("a", { id: "lesson" }), () => app.words.lesson);
  worded(lesson, () => currentLessonUrl(app), "href");
  for (const { controller } of app.tabs)
    controller.addEventListener("update", () => setAttribute(lesson, "href", currentLessonUrl(app)));
  updates.push(() => setShown(lesson, Boolean(app.current.puzzle.hasLesson)));
  const view = action(
    () => app.words.views[app.preferences.view],
    () => app.toggleView(),
  );
  view.id = "view";
  const compare = action(() => compareText(app.text).action, openCompare);
  updates.push(() => setShown(compare, !app.code.isShown));
  const leave = button({ id: "leave" }, () => present(app, false), icon("close"));
  const actions = h(
    "div",
    { id: "actions" },
    compare,
    action(() => app.words.present, present),
    action(() => app.words.share.title, openShare),
    action(() => app.text.keyHelp.title, showKeys),
    preference(
      "lang",
      LANGUAGES,
      (language) => PAGE_MESSAGES[language].languageName,
      () => app.preferences.language,
    ),
    preference(
      "theme",
      THEMES,
      (theme) => app.words.themes[theme],
      () => app.preferences.theme,
    ),
  );

  const tagline = worded(h("p", { id: "tagline" }), () => app.words.tagline);
  const menu = worded(menuButton(actions), () => app.words.menu, "aria-label");
  /** The full view needs all of a phone's height, so there these two give up their line and go into the menu. */
  function fold(): void {
    const isFolded = phone.matches && app.preferences.view === "full";
    if (isFolded === actions.contains(view)) return;
    const hadFocus = hasFocus(view);
    if (isFolded) actions.prepend(lesson, view);
    else tagline.after(lesson, view);
    if (hadFocus) (isFolded ? menu : view).focus();
  }
  const phone = matchMedia(PHONE);
  phone.addEventListener("change", fold);
  updates.push(fold);

  element.append(
    worded(h("nav", { id: "puzzles" }, ...links), () => app.words.puzzles, "aria-label"),
    tagline,
    lesson,
    view,
    menu,
    actions,
    worded(leave, () => app.words.leavePresenting, "aria-label"),
  );
  return () => {
    for (const update of updates) update();
  };
}

function menuButton(menu: HTMLElement): HTMLElement {
  const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
  const show = (isShown: boolean) => toggle.setAttribute("aria-expanded", String(isShown));
  const toggle = button({ id: "menu", "aria-expanded": "false" }, () => show(!isOpen()), icon("menu"));
  function close(): void {
    if (isOpen() && hasFocus(menu)) toggle.focus({ preventScroll: true });
    show(false);
  }
  const isOn = ({ target }: Event, selector: string) => (target as Element).closest(selector) !== null;
  // Before the action runs, so that a dialog which it opens has the menu's button to return to.
  document.addEventListener("click", (event) => isOn(event, "#menu, #actions select") || close(), { capture: true });
  document.addEventListener("focusin", (event) => isOn(event, "#menu, #actions") || close());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return toggle;
}
