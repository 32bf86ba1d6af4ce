// The ways in which a puzzle reaches an element: a file, a paste or a drop; and copying it back out by key.
import type { BackstepError } from "../core/index.js";
import { checkSize } from "../core/read.js";
import type { Context } from "../player/context.js";
import { attempt, InputError } from "../player/errors.js";
import type { Player } from "../player/player.js";
import { consume } from "../ui/dom.js";

/** What arrived, or why it could not be read. */
export type Arrival = string | Uint8Array | BackstepError;

/** Refuses a file that is too large without reading it. */
export async function readFile(file: File): Promise<Arrival> {
  const unreadable = () => new InputError((text) => text.transfer.unreadable(file.name));
  return attempt(() => checkSize(file.size)) ?? file.arrayBuffer().then((bytes) => new Uint8Array(bytes), unreadable);
}

/** The content of a paste or a drop. It must be asked for before the event's handler returns. */
async function readTransfer(transfer: DataTransfer): Promise<Arrival> {
  const [file] = transfer.files;
  const text = transfer.getData("text/plain") || transfer.getData("text/uri-list");
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (!file || (text && file.type.startsWith("image/"))) return text;
  return transfer.files.length > 1 ? new InputError((text) => text.transfer.oneFile) : readFile(file);
}

/** Puts what arrived on the board, and says whether that worked. If not, the element says why. */
export function take(player: Player, arrival: Arrival): boolean {
  let isTaken = false;
  player.guard(() => {
    if (arrival instanceof Error) throw arrival;
    const damage = player.shelf.load(arrival);
    isTaken = true;
    if (damage) throw damage;
  });
  return isTaken;
}

const isField = (event: Event): boolean => (event.composedPath()[0] as Element).matches?.("input, textarea") ?? false;

/** Gives `onArrival` what is pasted or dropped on a part of a page, while `isOpen` holds. */
export function watchArrivals(
  area: HTMLElement,
  listening: AddEventListenerOptions,
  isOpen: () => boolean,
  onArrival: (arrival: Arrival) => void,
): void {
  const receive = (event: Event, transfer: DataTransfer | null) => {
    if (!transfer || !isOpen() || (isField(event) && transfer.files.length === 0)) return;
    consume(event);
    void readTransfer(transfer).then(onArrival);
  };
  const hover = (event: DragEvent) => {
    const isWelcome = event.type === "dragover" && isOpen();
    if (isWelcome) consume(event);
    area.toggleAttribute("data-dropping", isWelcome);
  };
  area.addEventListener("paste", (event) => receive(event, event.clipboardData), listening);
  area.addEventListener("drop", (event) => receive(event, event.dataTransfer), listening);
  for (const type of ["dragover", "dragleave", "drop"] as const) area.addEventListener(type, hover, listening);
}

export function watchTransfers({ player, frame, signal }: Context): void {
  const onArrival = (arrival: Arrival) => {
    frame.querySelector("dialog")?.close();
    if (!signal.aborted) take(player, arrival);
  };
  watchArrivals(frame, { signal }, () => !player.settings.readonly, onArrival);
  const onCopy = (event: ClipboardEvent) => {
    if (!(event.target as Element).matches?.("[role=gridcell]")) return;
    consume(event);
    event.clipboardData?.setData("text/plain", player.puzzle.spell(player.givens, "line"));
  };
  frame.addEventListener("copy", onCopy, { signal });
}
