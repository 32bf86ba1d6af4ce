// Which decisions, and which kinds of decision, a class missed most.
import { isSpared } from "../../../model/blame.js";
import type { Slip, SlipKind } from "./marking.js";
import type { Row } from "./roll.js";
import type { Posed } from "./task.js";

/** What a decision asks of the student. Different positions have these in common. */
export type Situation = "first" | "next" | "deadEnd" | "usedUp" | "jump" | "solved";

export function situationOf({ entry, finding, view }: Posed): Situation {
  if (entry.event.type === "guess") return finding ? "first" : "next";
  if (finding) return "deadEnd";
  if (view.event?.type === "backtrack" && isSpared(view)) return "jump";
  return view.event?.type === "solution" ? "solved" : "usedUp";
}

export interface Tally<Key> {
  key: Key;
  /** How often such a decision was missed, of how often it was met. */
  missed: number;
  met: number;
  /** The most common way to miss it, and one student's moment of that. */
  commonest: SlipKind;
  example: { row: Row; slip: Slip };
}

/** Those that were missed at all, the largest share first. `keyAt` is given a decision and its number. */
export function mostMissed<Key>(rows: readonly Row[], keyAt: (posed: Posed, number: number) => Key): Tally<Key>[] {
  const tallies = new Map<Key, { met: number; firstSlips: Tally<Key>["example"][] }>();
  for (const row of rows) {
    const { made, slips } = row.marks;
    const firstAt = new Map(slips.toReversed().map((slip) => [slip.decision, slip]));
    const met = Math.max(made, ...firstAt.keys());
    for (const [index, posed] of row.task.decisions.slice(0, met).entries()) {
      const key = keyAt(posed, index + 1);
      const tally = tallies.get(key) ?? { met: 0, firstSlips: [] };
      const slip = firstAt.get(index + 1);
      tallies.set(key, tally);
      tally.met++;
      if (slip) tally.firstSlips.push({ row, slip });
    }
  }
  const missed = [...tallies].flatMap(([key, { met, firstSlips }]) => {
    const kinds = [...new Set(firstSlips.map(({ slip }) => slip.kind))];
    const byKind = kinds.map((kind) => firstSlips.filter(({ slip }) => slip.kind === kind));
    const example = byKind.sort((a, b) => b.length - a.length)[0]?.[0];
    return example ? [{ key, missed: firstSlips.length, met, commonest: example.slip.kind, example }] : [];
  });
  return missed.sort((a, b) => b.missed / b.met - a.missed / a.met || b.missed - a.missed);
}
