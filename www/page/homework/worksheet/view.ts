// What `#worksheet` opens: the choices, and under them the pages as they will print.
import { GRADES } from "../../../core/generate.js";
import { BackstepError } from "../../../core/index.js";
import { explain } from "../../../model/errors.js";
import type { Attributes } from "../../../model/puzzle.js";
import { SIZES } from "../../../puzzles/sudoku/puzzle.js";
import { button, h, setChildren, setEnabled, setShown, setText } from "../../../ui/dom.js";
import { labelled, select } from "../../../ui/fields.js";
import { ifAllowed } from "../../if-allowed.js";
import { newPuzzleText } from "../../new-puzzle/messages.js";
import { type Pace, startWork } from "../../pace.js";
import { isCount } from "../model/links.js";
import { LONGEST_NAME, tidy } from "../model/names.js";
import { textFor } from "../views/describe.js";
import { problem, type ViewContext } from "../views/view.js";
import { puzzlePages, tracingPages } from "./pages.js";
import {
  type Generated,
  generated,
  KINDS,
  MOST_BOARDS,
  mostBoards,
  type Plan,
  readPlan,
  tracing,
  worksheetLink,
} from "./plan.js";

/** The pages, or why there are none. */
async function pagesFor(plan: Plan, context: ViewContext, pace: Pace): Promise<HTMLElement[] | string> {
  const { words } = context;
  if (!isCount(plan.kind === "trace" ? plan.decisions : plan.count, 1, mostBoards(plan)))
    return words.sheet.badCount(mostBoards(plan));
  if (plan.kind === "trace") {
    const traced = await tracing(plan, pace);
    return traced ? tracingPages(traced, plan, context) : words.set.refusals.noDecisions;
  }
  const puzzles: Generated[] = [];
  try {
    while (puzzles.length < plan.count) puzzles.push(await generated(plan, puzzles.length + 1, pace));
  } catch (error) {
    if (!(error instanceof BackstepError)) throw error;
    const text = textFor(plan.figure, context);
    return text.asSentence(explain(error, text));
  }
  return puzzlePages(puzzles, plan, context);
}

/** `onChange` is called after `plan` has been changed in place. */
function choices(plan: Plan, context: ViewContext, onChange: () => void): HTMLElement[] {
  const { sheet } = context.words;
  const { difficulty, grades } = newPuzzleText(textFor(plan.figure, context));
  function change(changes: Partial<Plan>): void {
    Object.assign(plan, changes);
    for (const field of toTrace) setShown(field, plan.kind === "trace");
    for (const field of toSolve) setShown(field, plan.kind === "puzzles");
    onChange();
  }
  function list<T>(
    label: string,
    values: readonly T[],
    value: T,
    name: (each: T) => string,
    take: (each: T) => Partial<Plan>,
  ) {
    const field = select(values, name, (chosen) => change(take(chosen)));
    field.show(value);
    return labelled(label, field.element);
  }
  function input(attributes: Parameters<typeof h>[1], take: (field: HTMLInputElement) => Partial<Plan>) {
    const field = h("input", attributes);
    field.addEventListener("input", () => change(take(field)));
    return field;
  }
  const number = { type: "number", inputmode: "numeric", min: 1, max: MOST_BOARDS };
  const toTrace = [
    labelled(
      sheet.boards,
      input({ ...number, value: plan.decisions }, (field) => ({ decisions: field.valueAsNumber })),
    ),
  ];
  const toSolve = [
    labelled(
      sheet.puzzles,
      input({ ...number, value: plan.count }, (field) => ({ count: field.valueAsNumber })),
    ),
    list(
      sheet.size,
      SIZES,
      plan.grid,
      (size) => `${size}×${size}`,
      (grid) => ({ grid }),
    ),
    list(
      difficulty,
      GRADES,
      plan.needs,
      (needs) => grades[needs].name,
      (needs) => ({ needs }),
    ),
    labelled(
      sheet.seed,
      input({ type: "text", maxlength: LONGEST_NAME, value: plan.seed }, ({ value }) => ({ seed: tidy(value) })),
    ),
  ];
  const key = input({ type: "checkbox", checked: plan.hasKey }, ({ checked }) => ({ hasKey: checked }));
  const kind = list(
    sheet.kind,
    KINDS,
    plan.kind,
    (each) => sheet.kinds[each],
    (chosen) => ({ kind: chosen }),
  );
  change({});
  return [kind, ...toTrace, ...toSolve, h("label", { class: "tick" }, key, sheet.withKey)];
}

export function worksheetView(attributes: Attributes, context: ViewContext): HTMLElement {
  const { words, signal } = context;
  const plan = readPlan(attributes);
  if (!plan) return problem(words.sheet.damaged);
  const [status, pages] = [h("p", { role: "status" }), h("div", { class: "sheets" })];
  const printer = button({ class: "primary" }, () => print(), words.sheet.print);
  let making: AbortController | undefined;

  const remake = () => {
    making?.abort();
    making = new AbortController();
    // Pages of an earlier choice must not be printed for this one.
    pages.replaceChildren();
    setEnabled(printer, false);
    status.className = "";
    setText(status, words.working);
    startWork(making.signal, async (pace) => {
      const made = await pagesFor({ ...plan }, context, pace);
      await pace();
      const isRefused = typeof made === "string";
      status.className = isRefused ? "problem" : "";
      setText(status, isRefused ? made : "");
      setEnabled(printer, !isRefused);
      if (isRefused) return;
      setChildren(pages, ...made);
      ifAllowed(() => history.replaceState(null, "", worksheetLink(plan)));
    });
  };
  signal.addEventListener("abort", () => making?.abort());
  const bar = h("div", { class: "line" }, ...choices(plan, context, remake), printer);
  return h(
    "div",
    { class: "worksheet" },
    h("div", { class: "options" }, h("h2", {}, words.sheet.title), bar, status),
    pages,
  );
}
