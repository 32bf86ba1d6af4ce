// The share dialog's ways to the live figure: a link, embed code, an iframe and an HTML file.
import { embedCode, iframeCode, type Markup, toHtml } from "../../export/html.js";
import { panelsOnOffer, smallestScript, writePanels } from "../../export/panels.js";
import { attributesOf, type Selection } from "../../export/selection.js";
import { defaultSettings, type PanelName } from "../../model/settings.js";
import { copyText } from "../../ui/clipboard.js";
import { type Child, h, setAttribute, setText } from "../../ui/dom.js";
import { addressOf, isPublic } from "../address.js";
import { scriptSource, scriptUrl } from "../files.js";
import { measureFrames } from "../frame-height.js";
import { writeLink } from "../link.js";
import { Refusal, refuse } from "../tasks.js";
import type { Sharing } from "./dialog.js";

function panelsField({ context, words, namedPanels }: Sharing): { element: HTMLElement; chosen(): PanelName[] } {
  const { session, text } = context;
  const { offered, needed } = panelsOnOffer(session);
  const usual = (namedPanels === undefined ? defaultSettings(session.puzzle) : session.figure.settings).panels;
  const titles = { ...text.panels, ...words.panelNames };
  const choices = offered.map((name) => {
    const disabled = needed.includes(name);
    return { name, box: h("input", { type: "checkbox", checked: disabled || usual.includes(name), disabled }) };
  });
  const labels = choices.map(({ name, box }) => h("label", {}, box, titles[name]));
  return {
    element: h("fieldset", {}, h("legend", {}, words.panels), h("div", { class: "choices panels" }, ...labels)),
    chosen: () => choices.filter(({ box }) => box.checked).map(({ name }) => name),
  };
}

export function linkSection(sharing: Sharing): Child[] {
  const { context, words, moment, tasks, namedPanels } = sharing;
  const { session, text } = context;
  const { title } = session.puzzle.words(text);
  const panels = panelsField(sharing);

  const { answers } = session.figure.settings;
  // Whoever skips ahead to set an exercise does not mean to pass on their score; whoever was sent an attempt may.
  const withAnswers = h("input", { type: "checkbox", checked: answers === session.figure.data.authored.answers });

  const markup = (selection: Selection, more: Markup["attributes"]): Markup => ({
    puzzle: session.puzzle.name,
    attributes: { ...attributesOf(session, selection), ...(answers && withAnswers.checked && { answers }), ...more },
  });
  const linked = (selection: Selection) => markup(selection, namedPanels === undefined ? {} : { panels: namedPanels });
  const embedded = (selection: Selection) => markup(selection, writePanels(session, panels.chosen()));
  // No choice of steps needs another script.
  const script = () => smallestScript(session, attributesOf(session, "step"), panels.chosen(), text.language);
  const source = async () => (await scriptSource(script())) ?? refuse(words.scriptMissing(script()));
  const code = (selection: Selection) => embedCode(embedded(selection), isPublic() ? scriptUrl(script()) : script());

  const box = h("textarea", { readonly: true, rows: 3, spellcheck: "false", "aria-label": words.embedCode });
  // A plain link would not do: on a page opened as a file, a browser ignores `download` and goes to the script.
  const saveScript = tasks.saving(script, async () => new Blob([await source()], { type: "text/javascript" }));
  const scriptLink = tasks.bind(h("a"), saveScript);
  function preview(): void {
    setText(scriptLink, script());
    setAttribute(scriptLink, "href", scriptUrl(script()));
    try {
      box.value = code(moment.draft());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      box.value = error.message;
    }
  }
  for (const field of [moment.element, panels.element, withAnswers]) field.addEventListener("input", preview);
  preview();

  async function framed(selection: Selection): Promise<string> {
    const url = addressOf(writeLink(embedded(selection)), "embed");
    return iframeCode(url, title, await measureFrames(url));
  }

  const copier = (label: string, write: (selection: Selection) => string | Promise<string>) =>
    tasks.button(label, async (job, pressed) => {
      box.value = await write(await moment.selection(job).finally(preview));
      if (await copyText(box.value, pressed)) return words.copied;
      box.select();
      return refuse(words.notCopied);
    });

  return [
    answers && h("label", {}, withAnswers, words.withAnswers),
    panels.element,
    h(
      "div",
      { class: "row" },
      copier(words.copyLink, (selection) => addressOf(writeLink(linked(selection)))),
      copier(words.copyEmbed, code),
      copier(words.copyIframe, framed),
      tasks.saver(words.downloadHtml, "figure.html", async (job) =>
        toHtml(embedded(await moment.selection(job)), await source(), title, text.languageTag),
      ),
    ),
    box,
    h("p", { class: "minor" }, isPublic() ? words.publicScriptNote : words.scriptNote, " ", scriptLink),
  ];
}
