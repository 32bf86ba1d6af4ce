// The dialog for bringing a puzzle in, from a file or as text, and for copying it or its solution out.
import type { Position } from "../../core/index.js";
import { explain } from "../../model/errors.js";
import { copyText } from "../../ui/clipboard.js";
import { button, h, setText } from "../../ui/dom.js";
import type { Context } from "../../view/context.js";
import { openDialog } from "../../view/widgets/dialog.js";
import { answersText } from "../answers/messages.js";
import { revealBoard } from "../reveal.js";
import { wholePuzzleOf } from "../whole-puzzle.js";
import { readFile } from "./arrivals.js";
import { intakeText } from "./messages.js";
import { type Arrival, Shelf } from "./shelf.js";

/** Even a slow phone reads this much before anybody looks for a Cancel. */
const SHORT_TEXT_CHARS = 10_000;

/** The button that opens the dialog, and the unseen file input behind its "Open file". */
export function openButton(context: Context): HTMLElement {
  const { session, text } = context;
  const [puzzle, shelf, words] = [wholePuzzleOf(session), session.companion(Shelf), intakeText(text)];
  const files = h("input", { type: "file", hidden: true, "aria-label": words.openFile });
  // These outlive the dialog, so that text with a mistake in it is still there to be mended.
  const box = h("textarea", {
    rows: 9,
    spellcheck: "false",
    wrap: "off",
    "aria-label": words.text,
    placeholder: puzzle.pasteHint(text),
  });
  const status = h("p", { class: "dialog-status", "aria-live": "polite" });
  let dialog: HTMLDialogElement | null = null;

  function say(message: string, isError: boolean): void {
    setText(status, message);
    status.classList.toggle("refused", isError);
  }

  /** Says whether a puzzle is now on the board. */
  async function load(arrival: Arrival): Promise<boolean> {
    const loading = shelf.load(arrival);
    // The progress and its Cancel are behind the dialog.
    if (shelf.progress !== null && String(arrival).length > SHORT_TEXT_CHARS) dialog?.close();
    const isLoaded = await loading;
    if (isLoaded) box.value = "";
    else if (session.refusal) say(text.asSentence(explain(session.refusal, text)), true);
    return isLoaded;
  }

  const loadAndClose = async (arrival: Arrival) => (await load(arrival)) && dialog?.close();

  files.addEventListener("change", async () => {
    const file = files.files?.[0];
    if (file) await loadAndClose(await readFile(file));
    // Or choosing the same file again, after mending it, would be no change.
    files.value = "";
  });

  function copier(title: string, board: () => Position | string): HTMLElement {
    const copy = (label: string, spell: (position: Position) => string) => {
      const press = async () => {
        // With text in the box, "the puzzle" is that one.
        if (box.value.trim() && !(await load(box.value))) return;
        const found = board();
        if (typeof found === "string") return say(found, true);
        if (await copyText(spell(found), element)) return say(words.copied, false);
        say(`${words.notCopied}\n${spell(found)}`, true);
      };
      const element = button({}, press, label);
      return element;
    };
    return h(
      "div",
      { class: "dialog-row", role: "group", "aria-label": title },
      h("span", {}, title),
      copy(words.line, puzzle.format.spell),
      copy(words.grid, puzzle.spellGrid),
    );
  }

  function solution(): Position | string {
    const { noSolution, unknown } = answersText(text);
    if (session.player.isBlocked) return noSolution;
    const { solved, isKnown } = puzzle.solve(session.figure.position);
    return solved ?? (isKnown ? noSolution : unknown);
  }

  function open(): void {
    say("", false);
    dialog = openDialog(
      context,
      words.title,
      box,
      h(
        "div",
        { class: "dialog-row" },
        h("span", { class: "note" }, words.shortcut),
        button({}, () => files.click(), words.openFile),
        button({ class: "primary" }, () => loadAndClose(box.value), words.load),
      ),
      status,
      copier(words.copyPuzzle, () => session.figure.position),
      copier(words.copySolution, solution),
    );
    const { position } = session.figure;
    dialog.addEventListener(
      "close",
      () => (session.figure.position !== position || shelf.progress !== null) && revealBoard(context),
    );
    box.focus();
    // Or a paste would be added to the text that was left here.
    box.select();
  }

  return h("span", { class: "transfer" }, button({ title: words.title }, open, words.open), files);
}
