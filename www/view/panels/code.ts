// The `code` panel: the strategy as a program, with the lines that this step ran and their values.

import { blamedBy } from "../../model/blame.js";
import { ARRIVALS, type Beat, type Lines, linesOf, RETURNS, TESTING } from "../../model/lines.js";
import { compose, LANGUAGES, type Language, type Task } from "../../model/listing.js";
import { toneOf } from "../../model/scene.js";
import { copyText } from "../../ui/clipboard.js";
import { button, h, setAttribute, setChildren, setEnabled, setText } from "../../ui/dom.js";
import { styled } from "../../ui/syntax.js";
import { afterUpdate, type Context, type Part } from "../context.js";

const NOTICE_MS = 2000;

interface Row {
  element: HTMLElement;
  /** Its band, and its arrowhead or number. Only this and the values change, so that the code is never laid out again. */
  sign: HTMLElement;
  values: HTMLElement;
  marks: string[];
}

function row(code: string, marks: string[] = []): Row {
  const values = h("span", { class: "code-values" });
  const sign = h("i", { class: "code-sign", "aria-hidden": "true" });
  const runs = marks.length > 0;
  const element = h(
    "div",
    { class: "code-line" },
    runs && sign,
    code && h("code", {}, ...styled(code)),
    runs && values,
  );
  return { element, sign, values, marks };
}

export function codePanel({ session, text, stage, signal }: Context): Part {
  // A puzzle without listings is not given this panel.
  const lines = () => linesOf(session.figure) as Lines;
  let listed: (Task & { language: Language }) | undefined;
  let program = "";
  let rows: Row[] = [];
  let current: HTMLElement | undefined;
  /** What the marks were made from; undefined when the rows are new. */
  let marked: unknown;
  let noticeTimer: ReturnType<typeof setTimeout> | undefined;

  const switches = (Object.keys(LANGUAGES) as Language[]).map((name) => ({
    name,
    element: button({}, () => switchTo(name), LANGUAGES[name]),
  }));
  const byLine = button(
    { class: "code-by-line", title: text.code.byLineHint },
    () => session.choose({ "by-line": !session.figure.settings["by-line"] }),
    text.code.byLine,
  );
  const copy = button(
    { class: "quiet", title: text.code.copyHint, "aria-live": "polite" },
    copyProgram,
    text.code.copy,
  );
  const core = h("div", { class: "code-core", translate: "no" });
  const rest = h("div", { translate: "no" });
  const region = h(
    "div",
    { class: "code-listing", tabindex: 0, role: "group", "aria-label": text.code.listing },
    core,
    h("details", {}, h("summary", {}, text.code.rest), rest),
  );
  const group = h(
    "div",
    { role: "group", "aria-label": text.code.language },
    ...switches.map(({ element }) => element),
  );
  const element = h(
    "div",
    { class: "code", part: "code" },
    h("div", { class: "code-bar" }, group, session.commands.step && byLine, copy),
    region,
  );

  // A panel in a closed tab has no size, and so cannot scroll until it opens.
  stage.watchSize(region, signal, reveal);

  function switchTo(name: Language): void {
    session.listingLanguage = name;
    session.changed();
  }

  async function copyProgram(): Promise<void> {
    setText(copy, (await copyText(program, copy)) ? text.code.copied : text.code.copyFailed);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => setText(copy, text.code.copy), NOTICE_MS);
  }

  /** Scrolls no further from the recursive function's head than it takes to show the running line and the next. */
  function reveal(): void {
    if (current) region.scrollTop = current.offsetTop + 2 * current.offsetHeight - region.clientHeight;
  }

  function list(task: Task): void {
    const language = session.listingLanguage;
    const listing = compose(lines().listings, language, task, text);
    listed = { ...task, language };
    program = listing.program;
    rows = listing.core.map(({ code, marks }) => row(code, marks));
    marked = undefined;
    setChildren(core, ...rows.map(({ element }) => element));
    // A blank line is half as high.
    core.style.setProperty("--lines", String(listing.core.reduce((sum, { code }) => sum + (code ? 1 : 0.5), 0)));
    core.style.setProperty("--columns", String(Math.max(...listing.core.map(({ code }) => code.length))));
    setChildren(rest, ...listing.rest.map((code) => row(code).element));
    for (const { name, element } of switches) setAttribute(element, "aria-pressed", String(name === language));
    // From givens that clash, the program would print boards that are no solutions.
    setEnabled(copy, !session.player.isBlocked);
  }

  /** What a line that ran has beside it. */
  function note(beat: Beat, isRunning: boolean): string {
    const [{ mark, value }, { event, stats }] = [beat, beat.view];
    const { notation } = session.puzzle;
    const answer = lines().answer(beat, session.listingLanguage);
    if (ARRIVALS.includes(mark)) return `← ${answer}`;
    // An earlier line may have run in another call than the one whose variables are shown.
    if (!isRunning) return "";
    if (mark === "solution") return text.code.solution(stats.solutions);
    if (event?.type === "guess" || event?.type === "deduce" || event?.type === "backtrack")
      return notation.guess(event, text);
    if (event?.type === "reject" && event.culprits) return lines().set(event.culprits);
    return value === undefined || mark === "loop" || RETURNS.includes(mark) ? "" : answer;
  }

  /** The running call's variables, by the marks of the lines that set them. */
  function variables({ view, option }: Beat): Record<string, string | false | undefined> {
    const { stack } = view;
    const frame = stack.at(-1);
    return {
      start: frame && lines().call(stack.length - 1),
      slot: frame && frame.row !== null && lines().slot(frame),
      blame: frame?.blame && frame.row !== null && lines().set(blamedBy(frame, view)),
      loop: option !== undefined && lines().variable(option),
    };
  }

  /** The marks of the lines that wait for a call to return. */
  function waitingAt({ mark, view }: Beat): string[] {
    const waiting = view.stack.length > 1 ? ["test", "call"] : [];
    if (TESTING.includes(mark)) waiting.push("test");
    if (["forced", "progress", "single", "move", "deduce", "eliminate"].includes(mark)) waiting.push("reduce");
    return waiting;
  }

  function mark(beats: readonly Beat[], tone: string | null): void {
    const running = beats.at(-1);
    const [values, waiting] = running ? [variables(running), waitingAt(running)] : [{}, []];
    const rowOf = (beat: Beat) => rows.find(({ marks }) => marks.includes(beat.mark));
    // A line that ran more than once is numbered by its first time.
    const order = [...new Set(beats.map(rowOf))];
    current = running && rowOf(running)?.element;
    for (const row of rows) {
      const { element, marks } = row;
      const isCurrent = element === current;
      const latest = beats.findLast(({ mark }) => marks.includes(mark));
      setAttribute(element, "aria-current", isCurrent && "step");
      setAttribute(row.sign, "data-order", !isCurrent && latest && order.indexOf(row) + 1);
      setAttribute(row.sign, "data-event", (latest && tone) ?? false);
      setAttribute(row.values, "data-event", (isCurrent && tone) ?? false);
      setAttribute(element, "data-waiting", !latest && marks.some((name) => waiting.includes(name)));
      setText(row.values, (latest && note(latest, isCurrent)) || values[marks[0] ?? ""] || "");
    }
    afterUpdate(reveal);
  }

  function update(): void {
    const { player, figure, scene } = session;
    const { task } = lines();
    const isListed =
      listed?.position === task.position &&
      listed.strategy === task.strategy &&
      listed.limit === task.limit &&
      listed.language === session.listingLanguage;
    if (!isListed) list(task);
    setAttribute(byLine, "aria-pressed", String(figure.settings["by-line"]));
    const { view } = scene.lanes[0];
    const source = player.isBlocked || player.isRushing ? null : (scene.beats ?? view);
    if (source === marked) return;
    marked = source;
    mark(source ? (scene.beats ?? [lines().last(view)]) : [], scene.beats ? scene.tone : toneOf(view));
  }

  return { element, update };
}
