// The share dialog of the reader's own code: a link, embed code and an iframe.
import { iframeCode } from "../../export/html.js";
import { escapeText, tag } from "../../export/markup.js";
import type { Draft } from "../../studio/draft.js";
import { copyText } from "../../ui/clipboard.js";
import { button, h, setText } from "../../ui/dom.js";
import { addressOf, isPublic } from "../address.js";
import type { App } from "../app.js";
import { packDraft } from "../code/link.js";
import { CODE } from "../code/tab.js";
import { openDialog } from "../dialog.js";
import { scriptUrl } from "../files.js";
import { writeLink } from "../link.js";

function embedCode({ source, ...settings }: Draft): string {
  const script = tag("script", { src: isPublic() ? scriptUrl("code.js") : "code.js" });
  const listing = tag("pre", {}, `\n${escapeText(source)}`);
  return `${script}\n${tag("backstep-program", settings as Record<string, string>, listing)}`;
}

export function shareCode(app: App): void {
  const { element, hooks } = app.code;
  if (!hooks) return;
  element.pause();
  const { draft } = element;
  const { share: words, code } = app.words;
  const attributes = packDraft(draft);
  const address = (search: string) => attributes && addressOf(writeLink({ puzzle: CODE, attributes }), search);
  const [link, framed] = [address(""), address("embed")];
  const box = h("textarea", { readonly: true, rows: 5, spellcheck: "false", "aria-label": words.title }, link);
  const status = h("p", { role: "status" });

  function copier(label: string, text: string | null): HTMLElement {
    async function copy(): Promise<void> {
      box.value = text ?? "";
      const isCopied = text !== null && (await copyText(text, source));
      if (!isCopied) box.select();
      status.classList.toggle("refused", !isCopied);
      setText(status, text === null ? code.tooLong : isCopied ? words.copied : words.notCopied);
    }
    const source = button({}, copy, label);
    return source;
  }

  openDialog(
    app,
    words.title,
    h("p", {}, code.shareNote),
    h(
      "div",
      { class: "row" },
      copier(words.copyLink, link),
      copier(words.copyEmbed, embedCode(draft)),
      copier(words.copyIframe, framed && iframeCode(framed, code.title)),
    ),
    box,
    !isPublic() && h("p", { class: "minor" }, code.embedNote),
    h("div", { class: "status" }, status),
  );
}
