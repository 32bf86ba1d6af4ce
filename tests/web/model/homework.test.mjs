// Exercises, from the teacher's link to the class's table. The right moves are the 22 steps of 4-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { queens as searchQueens, sudoku as searchSudoku } from "../../../dist/core.mjs";
import { importSources } from "../api/sources.mjs";
import { model, open } from "./rig.mjs";

const files = ["draft", "hash", "links", "marking", "names", "roll", "tally", "task"];
const homework = await importSources(
  "page/link",
  "page/pace",
  "page/homework/worksheet/plan",
  ...files.map((name) => `page/homework/model/${name}`),
);
const { draftAssignment, exerciseLink, figureOf, keyOf, mark, parseLink, readExercise, resultLink, taskFor } = homework;
const pace = homework.pacing();
const readRoll = (text) => homework.readRoll(text, { page: "https://example.org/index.html" }, pace);

const PERFECT = "G0G6BG7G9BBBG1G7G8Ge";
/** Arto Inkala's puzzle of 2012. */
const HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

const draft = (link, choice) =>
  draftAssignment(figureOf(parseLink(link)), { title: "", from: 0, decisions: 20, isEach: false, ...choice }, pace);
const { assignment: FOUR } = await draft("#queens?n=4");
const linkOf = (name, answers, attempt = 1, assignment = FOUR) =>
  `https://example.org/index.html${resultLink({ assignment, work: { name, attempt, answers } })}`;
const rowsOf = ({ groups }) =>
  groups.flatMap(({ rows }) => rows.map(({ work, marks }) => `${work.name} ${marks.score}`));

/** A link as docs/teaching.md describes it, made without the code under test but for the checksum. */
function sealed(values) {
  const body = deflateRawSync(JSON.stringify(values)).toString("base64url");
  return `#result?v=1&r=${body}.${homework.digest(body)}`;
}

test("the links have the documented form, and hold no score", () => {
  const { v, r } = parseLink(new URL(linkOf("Åsa", "G0H")).hash).attributes;
  const values = JSON.parse(inflateRawSync(Buffer.from(r.split(".")[0], "base64url")));
  assert.deepEqual([v, values], ["1", ["Åsa", 1, "G0H", "queens?n=4", 0, 12, ""]]);
  // The FNV-1a test vector.
  assert.equal(homework.digest("foobar"), "bf9cf968");
  assert.ok(new URL(linkOf("Ada Lovelace", PERFECT)).hash.length < 120);
  const { attributes } = parseLink(exerciseLink(FOUR));
  assert.deepEqual(readExercise({ ...attributes, e: `${attributes.e}).` }), FOUR);
  assert.equal(readExercise({ ...attributes, e: attributes.e.slice(0, -1) }), "damaged");
  assert.equal(readExercise({ ...attributes, v: "2" }), "newer");
});

test("every kind of mistake is found at its decision and its move", async () => {
  const task = await taskFor(FOUR, "", pace);
  const { slips, ...marks } = await mark(task, "G0G0G5G7G9BG6GdBG6HG7SBGeB", pace);
  assert.deepEqual(marks, { score: 2, hints: 1, made: 7, total: 12 });
  assert.deepEqual(
    slips.map(({ kind, decision, move }) => `${kind} ${decision} ${move}`),
    ["taken 2 2", "clash 2 3", "notFirst 2 4", "elsewhere 2 5", "tooEarly 2 6", "deadEnd 3 8"].concat([
      "alreadyTried 4 10",
      "hint 4 11",
      "skip 5 13",
      "exhausted 7 15",
    ]),
  );
});

test("answers that leave decisions out, or go on past the end, are no attempt", async () => {
  const task = await taskFor(FOUR, "", pace);
  for (const answers of ["J4B", "G0J6G9", `${PERFECT}S`, "G0HH", "12", "Gg", "Jzzzzzzzzzz"])
    assert.equal(await mark(task, answers, pace), null, answers);
  const { assignment } = await draft("#queens?n=4", { from: 4, decisions: 2 });
  const later = await taskFor(assignment, "", pace);
  assert.deepEqual([(await mark(later, "J4BG7", pace)).score, await mark(later, "G0", pace)], [2, null]);
});

test("a name is the same in any case, width, spacing or Unicode form", () => {
  for (const names of [
    ["José Núñez", " JOSE\u0301  nu\u0301n\u0303ez ", "José\u00a0Núñez\u200b"],
    ["山田 太郎", "山田\u3000太郎", "山田太郎"],
    ["s1234", "Ｓ１２３４"],
    ["Weiß", "WEISS", "WEIẞ"],
    ["İpek", "ipek"],
    ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
  ])
    assert.equal(new Set(names.map(keyOf)).size, 1, names[0]);
  assert.notEqual(keyOf("José"), keyOf("Jose"));
});

test("links are found however they were pasted, and a damaged one is named", async () => {
  const wrapped = (link) => link.match(/.{1,27}/g).join("\r\n> ");
  const text = [
    `Hi, here is mine (${linkOf("Ann", PERFECT)}). Thanks`,
    `Bob\t${linkOf("Bob", "G0S")}\t2026`,
    `<a href="${linkOf("Cy", "G0G6").replace("&", "&amp;")}">mine</a>`,
    `https://mail.example/?url=${encodeURIComponent(linkOf("Di", "G0G6B"))}&data=05`,
    linkOf("Eve Longname", PERFECT).slice(0, -30),
    `Fay: ${linkOf("Fay", PERFECT).replace("v=1", "v=2")}`,
    `Gus: https://example.org/${exerciseLink(FOUR)}`,
    "Hal: https://example.org/#result?v=1&r",
    `> ${wrapped(linkOf('=Ivy, "I"', "S"))}`,
    "and 2 more to come",
  ].join("\n");
  const roll = await readRoll(text);
  assert.deepEqual(rowsOf(roll), ['=Ivy, "I" 0', "Ann 12", "Bob 1", "Cy 2", "Di 3"]);
  assert.deepEqual(
    roll.unread.map(({ line, label, trouble }) => `${line} ${label.slice(0, 3)} ${trouble}`),
    ["5 Eve damaged", "6 Fay newer", "7 Gus other", "8 Hal damaged"],
  );
});

test("links survive mail filters, Office and JSON, and one that has lost all from its # on is named", async () => {
  const dashed = (link) => link.replace(/[^a-z\d./]/gi, (char) => `-${char.charCodeAt(0).toString(16).toUpperCase()}`);
  const ways = [
    (link) => `https://urldefense.com/v3/__${link.replace("#", "*")}__;Iw!!abc$`,
    (link) => `https://urldefense.proofpoint.com/v2/url?u=${dashed(link).replaceAll("/", "_")}&d=Dw`,
    (link) => link.replace("#", " - "),
    (link) => link.replace("#", "%20-%20"),
    (link) => link.replace("#", "?fbclid=Iw-1#"),
    (link) => link.replace("&", "&#38;"),
    (link) => JSON.stringify({ link }).replace("&", "\\u0026").replaceAll("/", "\\/"),
    (link) => `| a | ${link.replaceAll("_", "\\_")} |`,
    (link) => `https://a.example/?u=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}`)}`,
  ];
  const lost = ["Yan https://example.org/index.html", "Zed\thttps://example.org/#res", "Zoe"];
  const roll = await readRoll([...lost, ...ways.map((way, index) => way(linkOf(`ÿþ${index}`, PERFECT)))].join("\n"));
  assert.deepEqual(
    [rowsOf(roll), roll.unread.map(({ line, label, trouble }) => `${line} ${label} ${trouble}`)],
    [ways.map((_, index) => `ÿþ${index} 12`), ["1 Yan damaged", "2 Zed damaged"]],
  );
});

test("repeats count once, attempts and exercises stay apart, and misses are those of first attempts", async () => {
  const links = [
    linkOf("ann", PERFECT, 2),
    linkOf("Ann", "G0G7"),
    linkOf("ANN", "G0G7G6B"),
    linkOf("Bob", "G0G7G6H"),
    linkOf("Bob", "G0G7G6H"),
    linkOf("Bob", "S", 1, { ...FOUR, title: "Week 2" }),
  ];
  const roll = await readRoll(links.join(" "));
  assert.deepEqual([rowsOf(roll), roll.groups.length, roll.repeats], [["ANN 2", "ann 12", "Bob 1", "Bob 0"], 2, 2]);
  const tally = (keyAt) =>
    homework
      .mostMissed(homework.firstAttempts(roll.groups[0]), keyAt)
      .map(({ key, missed, met, commonest }) => `${key} ${missed}/${met} ${commonest}`);
  assert.deepEqual(
    tally((_, number) => number),
    ["2 2/2 notFirst", "3 1/2 hint"],
  );
  assert.deepEqual(tally(homework.situationOf), ["first 2/4 notFirst", "deadEnd 1/2 hint"]);
});

test("a link that asks for the impossible is damaged, and the rest are read", async () => {
  const links = [
    ["A", 1, "S", "queens?n=64&strategy=plain", 1e15, 12, ""],
    ["B", 1, "S", "queens?n=64", 0, 1e9, ""],
    ["C", 1, "S".repeat(5e6), "queens?n=4", 0, 12, ""],
    ["D", 1, "S", "queens?n=4&given=0,0 1,1", 0, 12, ""],
    ["E", 1, "S", "constructor", 0, 12, ""],
    ["F", 1, "S", "queens?n=4", 0, 200, "", 200, 1, 0],
    ["G", 1, "Jzzzzzzzzzz", "queens?n=64", 0, 12, ""],
    [{}, 1, "S", "queens?n=4", 0, 12, ""],
    ["Ok", 1, PERFECT, "queens?n=4&show=most&panels=all", 0, 12, ""],
  ];
  const roll = await readRoll(links.map(sealed).join("\n"));
  assert.deepEqual([rowsOf(roll), roll.unread.length], [["Ok 12"], 8]);
  assert.equal(roll.groups[0].rows[0].task.figure.settings.show, null);
});

for (const [link, choice, leastDifferent] of [
  ["#queens?n=8", {}, 9],
  ["#queens?n=7&by=column&strategy=plain&given=1,0&max-solutions=2&labels=chess", { from: 12, decisions: 9 }, 9],
  [`#sudoku?puzzle=${HARD}&strategy=fewest`, { decisions: 24 }, 12],
  ["#sudoku?size=4&strategy=plain", { decisions: 10 }, 11],
]) {
  test(`each student gets a position of their own, with as many decisions: ${link.slice(0, 40)}`, async () => {
    const { assignment, backtracks } = await draft(link, { ...choice, isEach: true });
    const positionOf = async (name) => homework.markupOf((await taskFor(assignment, name, pace)).figure).attributes;
    const positions = new Set();
    assert.ok(assignment.decisions >= 0.7 * (choice.decisions ?? 20), `${assignment.decisions} decisions`);
    for (let student = 0; student < 12; student++) {
      const { figure, from, to } = await taskFor(assignment, `s${student}`, pace);
      const options = { ...figure.puzzle.format.options(figure.spec.position), strategy: figure.spec.strategy };
      const search = (options.n ? searchQueens : searchSudoku)({
        ...options,
        maxSolutions: figure.spec["max-solutions"],
      });
      const [first, last] = [from, to].map((step) => search.peek(step).stats);
      assert.equal(last.guesses + last.backtracks - first.guesses - first.backtracks, assignment.decisions);
      assert.ok(Math.abs(last.backtracks - first.backtracks - backtracks) <= assignment.decisions / 12);
      positions.add(JSON.stringify(options));
    }
    assert.ok(positions.size >= leastDifferent, `${positions.size} positions`);
    const { given: _, puzzle: _clues, size: _size, ...carried } = parseLink(link).attributes;
    const own = await positionOf("Zoë Li");
    assert.deepEqual([await positionOf(" zoe\u0308 LI"), own], [own, { ...own, ...carried }]);
  });
}

test("a search with no decision cannot be set, and a board with few positions gives way to a larger one", async () => {
  assert.equal(await draft("#queens?n=4&given=0,1 1,3 2,0 3,2"), "noDecisions");
  const { assignment, size } = await draft("#queens?n=4", { isEach: true });
  const positions = new Set();
  for (let student = 1; student <= 30; student++)
    positions.add((await taskFor(assignment, `${student}`, pace)).figure.position.cells.join(""));
  assert.deepEqual([assignment.decisions, size], [12, 7]);
  assert.ok(positions.size >= 25, `${positions.size} positions`);
  const kept = await draft("#queens?n=6", { isEach: true, keepsSize: true });
  assert.ok(kept.size === 6 && kept.few < 30, `${kept.few} positions`);
});

test("a name keeps the position that version 1 first gave it, or result links would no longer open", async () => {
  const positions = [];
  for (const link of ["#queens?n=8", `#sudoku?puzzle=${HARD}`]) {
    const likeness = { backtracks: 4, ends: false, lead: 5 };
    const assignment = { figure: parseLink(link), from: 0, decisions: 12, title: "Week 1", likeness };
    const { figure, from } = await taskFor(assignment, "Ada", pace);
    positions.push(`${figure.puzzle.format.spell(figure.position)} @${from}`);
  }
  assert.deepEqual(positions, [
    "3,3 7,5 @6",
    "9.....42....2...9..1......54..7......5...6..2.86..5........1..83..9..7......6.... @6",
  ]);
});

test("with every strategy, by row and by column, a link is marked as the student saw it scored", async (t) => {
  const figures = [
    [model.wholeQueens, { n: "7", by: "column", given: "2,0", "max-solutions": "2" }],
    [model.wholeQueens, { n: "8" }],
    [model.wholeSudoku, { puzzle: HARD }],
  ].flatMap(([puzzle, position]) => puzzle.strategies.map(({ name }) => [puzzle, { ...position, strategy: name }]));
  for (const [puzzle, attributes] of figures) {
    const link = homework.writeLink({ puzzle: puzzle.name, attributes });
    const { assignment } = await draft(link, { from: 3, decisions: 14 });
    const { from, to, decisions } = await taskFor(assignment, "", pace);
    const { session } = open(t, puzzle, { ...attributes, mode: "predict", at: `${from}`, to: `${to}` });
    // Every third decision starts with the wrong kind of move, and every fifth with a hint.
    for (const [index, { entry, view }] of decisions.entries()) {
      const guess = (placement) => session.activity.answer(placement, false);
      const [row, col] = [Math.floor(view.board.lastIndexOf(0) / view.size), view.board.lastIndexOf(0) % view.size];
      if (index % 5 === 0) session.run("hint");
      if (index % 3 === 0 && entry.event.type === "guess") session.run("backtrack");
      else if (index % 3 === 0) guess(puzzle.notation.placementAt(row, col, 1));
      if (entry.event.type === "guess") guess(entry.event);
      else session.run("backtrack");
    }
    const { answers, ...result } = session.activity.result();
    const { marks } = (await readRoll(linkOf("A", answers, 1, assignment))).groups[0].rows[0];
    const score = decisions.filter((_, index) => index % 3 && index % 5).length;
    const hints = Math.ceil(decisions.length / 5);
    assert.deepEqual(result, { score, decisions: decisions.length, hints, finished: true }, link);
    assert.deepEqual(
      [marks.score, marks.hints, marks.made - homework.missedIn(marks).length],
      [score, hints, score],
      link,
    );
  }
});

test("an exercise waits for a seeded puzzle, and covers as much of a long range as it may", async (t) => {
  const { session, clock } = open(t, model.wholeSudoku, { size: "6", seed: "a", needs: "guess", mode: "predict" });
  const clues = homework.settled(session, pace).then(() => session.figure.position.cells.filter(Boolean).length);
  assert.equal(session.takesAnswers, false);
  clock.settle();
  assert.ok((await clues) > 0);
  const ranged = open(t, model.wholeQueens, { n: "8", at: "10", to: "800", strategy: "skip", "max-solutions": "9" });
  assert.deepEqual(await homework.offerOf(ranged.session, pace), { from: 10, decisions: 200 });
});

test("the tree and the stack have no untried options while a move is asked for, unless with a hint", (t) => {
  const { session } = open(t, model.wholeQueens, { n: "4", mode: "predict", answers: "G0G6B" });
  const left = () => session.scene.lanes[0].view.stack.map((frame) => frame.left);
  assert.deepEqual(left(), [[], []]);
  session.run("hint");
  assert.deepEqual(left(), [[1, 2, 3], [3]]);
});

test("a worksheet that starts after a backtrack says what was last tried", async () => {
  const lastTried = async (at) =>
    (await homework.tracing(homework.readPlan({ of: "queens", n: "4", at }), pace)).lastTried;
  assert.deepEqual(await Promise.all(["0", "4", "6", "7"].map(lastTried)), [null, null, { row: 1, col: 2 }, null]);
});
