// An element's shadow tree while it is on a page: builds the interface, and keeps it up to date.

import type { BackstepError } from "../core/index.js";
import type { Session } from "../model/session.js";
import { LOOKS } from "../model/settings.js";
import { languageOf } from "../text/catalog.js";
import { messagesIn, textOf } from "../text/en.js";
import { h, hasFocus, setAttribute } from "../ui/dom.js";
import { inheritedLanguage } from "../ui/host-page.js";
import type { Context, Part } from "../view/context.js";
import { containDrags } from "../view/drags.js";
import { containKeys, handleKey } from "../view/keys.js";
import type { Kit } from "../view/kit.js";
import { layout } from "../view/layout.js";
import { Stage } from "../view/stage.js";
import { openKeyHelp } from "../view/widgets/key-help.js";
import { Appearance } from "./appearance.js";

/** Shows, in place of the board, what the host must allow. */
export function showUnavailable(root: ShadowRoot): void {
  const text = messagesIn(languageOf(inheritedLanguage(root.host)));
  const alert = h("p", { class: "alert", part: "alert", role: "alert" }, text.errors.engineUnavailable);
  root.replaceChildren(h("div", { class: "frame", part: "frame", lang: text.languageTag }, alert));
}

/**
 * A size container has no width of its own, so in a flex row or a table cell the frame would collapse. This asks
 * such a parent for room, and gives way in a narrow one.
 */
const strut = (): HTMLElement => h("div", { class: "strut" });

/** Gives a function that puts the focus on the same field of a new interface, or on the button that a key pressed. */
function rememberFocus(frame: HTMLElement): () => void {
  const id = frame.querySelector("select[id]:focus,[id]:focus-visible")?.id;
  return () => id && frame.querySelector<HTMLElement>(`#${id}`)?.focus({ preventScroll: true });
}

export class Screen {
  readonly #host: Element;
  readonly #session: Session;
  readonly #kit: Kit;
  readonly #frame = h("div", { class: "frame", part: "frame", role: "group", tabindex: -1 });
  readonly #stage = new Stage(this.#frame);
  readonly #appearance: Appearance;
  #lacks: readonly BackstepError[] = [];
  /** The interface, and the choices that it was built for. */
  #built: { key: string; context: Context; part: Part; lifetime: AbortController } | null = null;

  /** Shows the session in `root` until `signal` aborts. `onChange` asks for an `update`. */
  constructor(root: ShadowRoot, session: Session, kit: Kit, signal: AbortSignal, onChange: () => void) {
    this.#host = root.host;
    this.#session = session;
    this.#kit = kit;
    this.#appearance = new Appearance(this.#frame, this.#stage, signal, onChange);
    root.replaceChildren(strut(), this.#frame);
    this.#frame.addEventListener("keydown", (event) =>
      handleKey(event, session, () => this.context && openKeyHelp(this.context)),
    );
    containKeys(root, signal);
    containDrags(this.#frame);
    signal.addEventListener("abort", () => {
      this.#stage.setAwake(false);
      this.#built?.lifetime.abort();
      root.replaceChildren();
    });
  }

  get context(): Context | undefined {
    return this.#built?.context;
  }

  focus(options?: FocusOptions): void {
    this.#frame.focus(options);
  }

  /** For when the colours may have changed, and no transition says so. */
  invalidate(): void {
    this.#appearance.invalidate();
  }

  /** Draws everything now, at its present size. */
  measure(): void {
    this.#stage.measure();
  }

  update(lacks: readonly BackstepError[]): void {
    const session = this.#session;
    const { language } = messagesIn(languageOf(inheritedLanguage(this.#host)));
    const { settings } = session.figure;
    const key = [language, session.kind.name, settings.panels, ...LOOKS.map((name) => settings[name])].join(";");
    let goBack: (() => void) | undefined;
    this.#lacks = lacks;
    this.#stage.setAwake(session.isNear);
    if (this.#built?.key !== key) {
      const text = textOf(session, language);
      const lifetime = new AbortController();
      goBack = rememberFocus(this.#frame);
      if (hasFocus(this.#frame)) this.focus({ preventScroll: true });
      this.#built?.lifetime.abort();
      this.#built?.part.element.remove();
      const context: Context = {
        session,
        text,
        palette: () => this.#appearance.palette(session.figure.settings.theme),
        lacks: () => this.#lacks,
        frame: this.#frame,
        stage: this.#stage,
        signal: lifetime.signal,
      };
      this.#built = { key, context, lifetime, part: layout(context, this.#kit) };
      this.#frame.append(this.#built.part.element);
      setAttribute(this.#frame, "lang", text.languageTag);
      setAttribute(this.#frame, "aria-label", session.puzzle.words(text).title);
    }
    this.#built.part.update();
    goBack?.();
  }
}
