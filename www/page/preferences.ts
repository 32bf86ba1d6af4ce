// The reader's language, theme and view: from the link, else as they last chose, else from the browser.
import type { Attributes } from "../model/puzzle.js";
import { type Language, languageOf } from "../text/catalog.js";
import { messagesIn } from "../text/en.js";
import { ifAllowed } from "./if-allowed.js";
import { type PageView, VIEWS } from "./views.js";
import { navigationType } from "./visit.js";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const load = (name: string, storage = () => localStorage): string | null =>
  ifAllowed(() => storage().getItem(`backstep.${name}`));

/** Without storage, the choice holds for this visit. */
function save(name: string, value: string, storage = () => localStorage): void {
  ifAllowed(() => storage().setItem(`backstep.${name}`, value));
}

const asTheme = (name: string | null | undefined): Theme | undefined => THEMES.find((theme) => theme === name);

export class Preferences {
  readonly #darkSystem = matchMedia("(prefers-color-scheme: dark)");
  language: Language = languageOf(load("lang") ?? navigator.language);
  theme: Theme = asTheme(load("theme")) ?? "auto";
  view: PageView;

  /** A link opens the full view, as it was made in. A visit that began with none stays calm through reloads. */
  constructor(hasLink: boolean) {
    const thisVisit = () => sessionStorage;
    if (navigationType() === "navigate" || !hasLink) save("view", hasLink ? "full" : "calm", thisVisit);
    const chosen = load("view") ?? load("view", thisVisit);
    this.view = VIEWS.find((view) => view === chosen) ?? (hasLink ? "full" : "calm");
    this.#darkSystem.addEventListener("change", () => this.#apply());
  }

  /** A link's choices hold for this visit, and are not saved. */
  follow({ lang, theme }: Attributes): void {
    if (lang) this.language = languageOf(lang);
    this.theme = asTheme(theme) ?? this.theme;
    this.#apply();
  }

  choose(name: "lang" | "theme", value: string): void {
    save(name, value);
    this.follow({ [name]: value });
  }

  chooseView(view: PageView): void {
    save("view", view);
    this.view = view;
  }

  #apply(): void {
    const root = document.documentElement;
    root.lang = messagesIn(this.language).languageTag;
    root.dataset.theme = this.theme === "auto" ? (this.#darkSystem.matches ? "dark" : "light") : this.theme;
  }
}
