// The dialog for bringing a puzzle in, from a file or as text, and for copying it or its solution out.
import type { Context } from "../player/context.js";
import { explain } from "../player/errors.js";
import type { Givens } from "../player/puzzle.js";
import { copyText } from "../ui/clipboard.js";
import { button, h, setText } from "../ui/dom.js";
import { openDialog } from "./dialog.js";
import { type Arrival, readFile, take } from "./intake.js";

/** The button that opens the dialog, and the unseen file input behind its "Open file". */
export function transferButton(context: Context): HTMLElement {
  const { player, text } = context;
  const words = text.transfer;
  const files = h("input", { type: "file", hidden: true, "aria-label": words.openFile });
  // These outlive the dialog, so that text with a mistake in it is still there to be mended.
  const box = h("textarea", {
    rows: 9,
    spellcheck: "false",
    wrap: "off",
    "aria-label": words.text,
    placeholder: player.puzzle.messages(text).pasteHint,
  });
  const status = h("p", { class: "dialog-status", "aria-live": "polite" });
  let dialog: HTMLDialogElement | null = null;

  function say(message: string, isError: boolean): void {
    setText(status, message);
    status.classList.toggle("refused", isError);
  }

  function load(arrival: Arrival): void {
    if (take(player, arrival)) dialog?.close();
    else if (player.refusal) say(text.asSentence(explain(player.refusal, text)), true);
  }

  files.addEventListener("change", async () => {
    const file = files.files?.[0];
    if (file) load(await readFile(file));
    // Or choosing the same file again, after mending it, would be no change.
    files.value = "";
  });

  function copier(title: string, board: () => Givens | string): HTMLElement {
    const copy = (layout: "line" | "grid") => {
      const element = button(
        {},
        async () => {
          const found = board();
          if (typeof found === "string") return say(found, true);
          const spelled = player.puzzle.spell(found, layout);
          if (await copyText(spelled, element)) return say(words.copied, false);
          say(`${words.notCopied}\n${spelled}`, true);
        },
        words[layout],
      );
      return element;
    };
    return h(
      "div",
      { class: "dialog-row", role: "group", "aria-label": title },
      h("span", {}, title),
      copy("line"),
      copy("grid"),
    );
  }

  function solution(): Givens | string {
    const { solved, isKnown } = player.playback ? player.puzzle.solve(player.givens) : { solved: null, isKnown: true };
    return solved ?? (isKnown ? text.answers.noSolution : text.answers.unknown);
  }

  function open(): void {
    say("", false);
    const openFile = button({}, () => files.click(), words.openFile);
    dialog = openDialog(
      context,
      words.title,
      box,
      h(
        "div",
        { class: "dialog-row" },
        h("span", { class: "note" }, words.shortcut),
        openFile,
        button({ class: "primary" }, () => load(box.value), words.load),
      ),
      status,
      copier(words.copyPuzzle, () => player.givens),
      copier(words.copySolution, solution),
    );
    box.focus();
  }

  return h("span", { class: "transfer" }, button({ title: words.title }, open, words.open), files);
}
