// The model behind <backstep-program>: drafts, their storage and links, the examples, and the replay's sentences.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { checkProgram } from "../../../dist/code.mjs";
import { decode, readLesson, viewAt } from "../api/lesson-facts.mjs";
import { importSources } from "../api/sources.mjs";
import { HandClock } from "./rig.mjs";

// The build defines this. These tests run programs with the built script, and logs with the sources.
globalThis.WORKER_SCRIPT = "";
const studio = await importSources(
  "model/figure",
  "model/session",
  "page/code/link",
  "page/lesson/mistaken-program",
  "studio/check",
  "studio/desk",
  "studio/examples",
  "studio/guess",
  "studio/keeper",
  "studio/replay/activity",
  "studio/replay/marks",
  "studio/replay/puzzle",
  "text/en",
);
const { BUG_KINDS, buggy, Desk, en, guessFrom, Keeper, packDraft, STARTERS, unpackDraft } = studio;

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

function openDesk(store = storage()) {
  const desk = new Desk({ changed() {}, edited() {}, reported() {}, failed() {} });
  desk.author({ source: "starter" }, new Keeper("test", () => store));
  return desk;
}

const kept = (desk) => desk.keeper.drafts().map(({ source }) => source);

function replay(t, report) {
  const { size, board } = report.replay.peek(0);
  const clock = new HandClock();
  const host = { clock, kinds: [studio.replayOf(report)], companions: [], changed() {}, edited() {}, failed() {} };
  const figure = studio.Figure.of(studio.replayPuzzle(report.puzzle, { size, cells: board }));
  const session = new studio.Session(figure, host);
  session.setNearness("visible");
  t.after(() => session.close());
  const sentences = [];
  for (let step = 0; !report.replay.peek(Math.max(0, step - 1)).finished; step++)
    sentences.push(session.sceneOf([report.replay.peek(step)]).sentence(en));
  return { session, clock, sentences };
}

for (const language of ["python", "javascript"]) {
  test(`the ${language} starters are correct, and each program of the gallery has its bug`, async () => {
    for (const puzzle of ["queens", "sudoku"]) {
      const source = STARTERS[puzzle][language];
      assert.deepEqual(guessFrom(source), { language, puzzle });
      assert.equal((await checkProgram({ source })).verdict, "correct", puzzle);
    }
    assert.equal(BUG_KINDS.length, 7);
    for (const kind of BUG_KINDS) {
      const { findings, search } = await checkProgram({ source: buggy(kind, language) });
      assert.equal(findings[0]?.kind, kind);
      assert.ok(search && findings[0].step > 0 && findings[0].line > 0, kind);
    }
  });
}

test("the lessons' wrong programs are judged as the lessons describe them", async () => {
  for (const [puzzle, kind] of [
    ["queens", "endless"],
    ["sudoku", "no-undo"],
  ]) {
    const { html, figures } = readLesson(puzzle, "en");
    const [, mistake, figure] = /<pre data-mistake[^>]*>(.*?)<\/pre>\s*<p data-runs="(\w+)"/s.exec(html);
    const { size, board } = viewAt(figures[figure], "start");
    const source = studio.mistakenProgram(puzzle, { size, cells: board }, decode(mistake.replace(/<[^>]*>/g, "")), en);
    assert.equal((await checkProgram({ source })).findings[0]?.kind, kind);
  }
});

test("a log is told from a program, and its puzzle from its moves or its boards", () => {
  for (const [text, puzzle] of [
    ["starting\nplace 0 0\nremove 0 0\n", "queens"],
    ["place 0 2 4\n", "sudoku"],
    ["Q . . .\n. . . .\n. . . .\n. . . .\n", "queens"],
    ["[0, 1, 0, 0]\n[0, 0, 0, 1]\n[0, 0, 0, 0]\n[0, 0, 0, 0]\n", "queens"],
    ["1 2 0 4\n3 0 0 2\n0 0 2 0\n0 3 0 0\n", "sudoku"],
  ])
    assert.deepEqual(guessFrom(text), { language: "log", puzzle }, text);
  assert.equal(guessFrom("def f():\n    pass\n'''\nplace 0 0\n'''").language, "python");
});

test("what cannot be run says why", async () => {
  for (const [draft, why] of [
    [{ source: " \n" }, /no code yet/],
    [{ source: "public class Queens {\n}" }, /In another language, print/],
    [{ source: "place 0 0" }, /Fill in the board size/],
    [{ source: "place 0 0 5" }, /Fill in the clues/],
    [{ source: "place 0 0\nplace 1 7", n: "4" }, /^Line 2 of the log does not fit/],
    [{ source: "place 0 0", n: "four" }, /n must be a whole number/],
    [{ source: "x".repeat(100_001) }, /at most 100,000 characters/],
  ]) {
    const desk = openDesk();
    desk.edit(draft);
    assert.equal(await desk.run(), null);
    assert.match(studio.wordFailure(desk.status.error)(en), why);
  }
});

test("an edit puts a run out of date, and undoing it brings the run back; a stopped run leaves no report", async () => {
  const desk = openDesk();
  desk.edit({ source: "place 0 0\nremove 0 0", n: "4" });
  assert.equal((await desk.run()).findings[0].kind, "missed");
  desk.edit({ n: "5" });
  assert.equal(desk.isStale, true);
  desk.edit({ n: "4" });
  assert.equal(desk.isStale, false);
  const running = desk.run();
  desk.stop();
  assert.deepEqual([await running, desk.status.is], [null, "stopped"]);
});

test("no link, example, paste or other window takes the place of the reader's draft", () => {
  const store = storage();
  const desk = openDesk(store);
  desk.edit({ source: "min" });
  desk.edit({ source: "mine" });
  desk.open({ source: "linked" }, "link");
  desk.open({ source: "example" }, "example");
  assert.deepEqual([kept(desk), desk.displaced.source, desk.status.is], [["mine"], "mine", "idle"]);
  assert.equal(openDesk(store).draft.source, "mine");
  desk.edit({ source: "example, edited" });
  const other = openDesk(store);
  desk.replace("pasted");
  other.edit({ source: "elsewhere" });
  assert.deepEqual(kept(desk), ["elsewhere", "pasted", "mine"]);
  desk.open(desk.displaced, "reader");
  assert.equal(openDesk(store).draft.source, "mine");
});

test("another program drops the corrections made for the last, and a pasted Sudoku becomes the clues", () => {
  const desk = openDesk();
  desk.edit({ language: "javascript", call: "go()", board: "b", n: "6" });
  desk.replace("def solve_sudoku(grid): pass");
  desk.receive("1..4......2..3..");
  const expected = { source: "def solve_sudoku(grid): pass", n: "6", clues: "1..4......2..3.." };
  assert.deepEqual(desk.draft, expected);
});

test("storage that is damaged or refuses leaves the editor working, and a refusal is known", () => {
  const desk = openDesk({ getItem: () => "{oops", setItem: () => assert.fail("full") });
  desk.edit({ source: "mine" });
  assert.deepEqual([kept(desk), desk.keeper.hasFailed], [["mine"], true]);
});

test("a link is zlib's form of the draft, and any cut or changed letter is noticed", () => {
  const draft = { source: 'print("皇后 <&> 🙂")\n'.repeat(3), n: "6" };
  const link = packDraft(draft);
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(link.draft, "base64url"))), draft);
  const linkTo = (json) => ({ v: "1", draft: deflateSync(JSON.stringify(json)).toString("base64url") });
  assert.deepEqual(unpackDraft(linkTo({ ...draft, later: 1 })), draft);
  for (let at = 4; at < link.draft.length - 1; at++) {
    const changed = link.draft.slice(0, at) + (link.draft[at] === "A" ? "g" : "A") + link.draft.slice(at + 1);
    assert.equal(unpackDraft({ v: "1", draft: link.draft.slice(0, at) }), "damaged");
    // A few bits are padding.
    const read = unpackDraft({ v: "1", draft: changed });
    if (read !== "damaged") assert.deepEqual(read, draft);
  }
  for (const json of [null, { source: 1 }, { source: "", language: "ruby" }, { source: "x".repeat(600_000) }])
    assert.equal(unpackDraft(linkTo(json)), "damaged");
  assert.equal(unpackDraft({ ...link, v: "2" }), "newer");
  assert.equal(packDraft({ source: "x".repeat(600_000) }), null);
});

test("each step is told as it happened, with the program's own names, lines and output", async (t) => {
  const { sentences } = replay(t, await checkProgram({ source: STARTERS.queens.javascript }));
  const told = [
    "Line 30: the program calls placeQueens(board, row=0, found).",
    "Line 19: a queen goes on (0,0).",
    "Line 20: the program calls placeQueens(board, row=1, found).",
    "Every square of row 2 is attacked: a dead end.",
    "Line 21: the queen on (1,2) comes off the board.",
    "The board is full and breaks no rule: solution 1.",
    "Line 32: the program prints “[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]”.",
    "The run ends here, after 16 guesses.",
  ];
  assert.deepEqual([...new Set(sentences.filter((sentence) => told.includes(sentence)))], told);
});

test("a placement that breaks the rules names what it clashes with, in both puzzles", async (t) => {
  for (const [draft, sentence] of [
    [
      { source: "place 0 0\nplace 1 1", n: "4" },
      "Line 2: a queen goes on (1,1). That clashes with the queen on (0,0).",
    ],
    [{ source: "place 0 1 4", clues: "1..4......2..3.." }, "Line 1: 4 goes in r1c2. That clashes with the 4 in r1c4."],
  ]) {
    const { sentences } = replay(t, await studio.checkDraft(draft, {}));
    assert.ok(sentences.includes(sentence), sentences.join("\n"));
  }
});

test("play stops at the finding, at any speed, with its line and squares marked; and then goes on", async (t) => {
  const report = await checkProgram({ source: buggy("no-undo", "javascript") });
  const { session, clock } = replay(t, report);
  const [{ step, line }] = report.findings;
  for (const speed of [8, 1000, Infinity]) {
    session.choose({ speed });
    session.visit(0);
    session.run("play");
    clock.pass(20_000);
    assert.deepEqual([session.player.step, session.player.isPlaying], [step, false], String(speed));
  }
  assert.equal(studio.marksOf(session, report).running, line);
  const marked = [];
  session.scene.lanes[0].board.annotation.draw({ highlight: (row, col) => marked.push(`${row},${col}`) }, {});
  assert.deepEqual(marked, ["1,2", "2,1"]);
  session.run("play");
  clock.pass(1000);
  assert.equal(session.player.isAtEnd, true);
});
