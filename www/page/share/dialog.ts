// The share dialog: a choice of steps, then links and embed code, then files.
import type { Context } from "../../view/context.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { Greeting } from "../greeting.js";
import { classSection } from "../homework/homework.js";
import { parseLink } from "../link.js";
import type { ShareWords } from "../messages/en.js";
import { Tasks } from "../tasks.js";
import { shareCode } from "./code.js";
import { fileSection } from "./exports.js";
import { linkSection } from "./links.js";
import { type Moment, momentField } from "./moment.js";

export interface Sharing {
  context: Context;
  words: ShareWords;
  moment: Moment;
  tasks: Tasks;
  /** Those that the page's link names. Any others are the reader's own view of the page, and are not passed on. */
  namedPanels: string | undefined;
}

export function openShare(app: App): void {
  if (app.code.isShown) {
    shareCode(app);
    return;
  }
  const { context } = app.current.controller;
  if (!context) return;
  const words = app.words.share;
  context.session.player.pause();
  // It is for this reader, and no caption for a file.
  context.session.companion(Greeting).dismiss();
  const [moment, tasks] = [momentField(context, words), new Tasks(context.session, words)];
  const sharing = { context, words, moment, tasks, namedPanels: parseLink(app.current.link()).attributes.panels };
  const [usual, forClass] = [[moment.element, ...linkSection(sharing), ...fileSection(sharing)], classSection(app)];
  const content = [
    ...(context.session.takesAnswers ? [...forClass, ...usual] : [...usual, ...forClass]),
    tasks.element,
  ];
  const dialog = openDialog(app, words.title, ...content);
  dialog.addEventListener("input", () => tasks.clear());
  dialog.addEventListener("close", () => tasks.cancel());
}
