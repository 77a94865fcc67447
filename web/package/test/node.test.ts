// The package in Node: the shapes of calls, their limits, and their types.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { getEventListeners } from "node:events";
import { test } from "node:test";

import { fromReadme, project, puzzle, root, solution, unriddle } from "./installed";

const { arith, configure, hexapawn, ladder, nonogram, queens, sudoku } = unriddle;
const quiet = { onNote() {} };

function runScript(script: string, ...flags: string[]): string {
  return execFileSync("node", [...flags, "--input-type=module", "-e", script], { cwd: project, encoding: "utf8" });
}

test("one puzzle gives one result, and an array gives an array", async () => {
  const cells = [...puzzle].map((cell) => Number(cell) || null);
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  const forms = [puzzle, `${puzzle}\r\n`, cells, rows, Buffer.from(puzzle, "utf16le"), new Blob([puzzle])];
  for (const form of forms) assert.equal((await sudoku.solve(form)).solution, solution);
  const many = await sudoku.solve([puzzle, ...forms, puzzle, puzzle]);
  assert.deepEqual(
    many.map((each) => each.solution),
    Array(9).fill(solution),
  );

  assert.equal((await sudoku.solve([puzzle])).length, 1);
  assert.equal((await sudoku.generate({ n: 1 })).length, 1);
  assert.deepEqual([await sudoku.solve([]), await queens.count([]), await ladder.solve([])], [[], [], []]);
  assert.deepEqual(
    (await queens.count([4, 5, 6])).map(({ all }) => all),
    [2, 10, 4],
  );
  assert.deepEqual(
    (await arith.solve([25], { using: 5 })).map(({ cost }) => cost),
    [2],
  );
  assert.equal((await nonogram.solve({ rows: [[2], [1]], columns: [[2], [1]] })).verdict, "unique");
  const words = ["cat", "cot", "dot", "dog"];
  assert.deepEqual((await ladder.solve("cat", "dog", { words })).ladder, words);
  assert.deepEqual(
    (
      await ladder.solve(
        [
          ["cat", "dog"],
          ["cot", "dot"],
        ],
        { words },
      )
    ).map(({ steps }) => steps),
    [3, 1],
  );
});

test("bad input names its place and cause, and keeps its place in a list", async () => {
  await assert.rejects(sudoku.solve(puzzle.slice(1)), { name: "InputError", message: /80/ });
  await assert.rejects(sudoku.solve(undefined), { name: "InputError" });
  await assert.rejects(sudoku.generate({ dificulty: "hard" }), /did you mean difficulty/);
  await assert.rejects(sudoku.solve(puzzle, { timeout: NaN }), /timeout/);
  await assert.rejects(sudoku.solve(puzzle, { unique: "yes" }), /true or false/);
  const notes = [];
  const results = await sudoku.solve([puzzle, "12", puzzle], { onNote: (note) => notes.push(note) });
  assert.deepEqual(
    results.map(({ verdict, error }) => verdict ?? typeof error.message),
    ["unique", "string", "unique"],
  );
  assert.equal(notes.length, 1);
});

test("text in Windows-1252 is read as such", async () => {
  const words = Buffer.from("bär\nbar\n", "latin1");
  assert.deepEqual((await ladder.solve("bär", "bar", { words })).ladder, ["bär", "bar"]);
});

test("without a seed the puzzles differ", async () => {
  assert.notEqual((await sudoku.generate()).puzzle, (await sudoku.generate()).puzzle);
});

test("a state comes back, and can be passed on", async () => {
  const first = [await hexapawn.train({ games: 200, seed: 1 })].flat().at(-1);
  const fresh = await hexapawn.boxes();
  assert.notDeepEqual(await hexapawn.boxes({ robot: first.robot }), fresh);
});

test("timeout and signal end endless work, and the next call works", { timeout: 120_000 }, async () => {
  assert.equal((await sudoku.count(".".repeat(81), { limit: 2 ** 50, timeout: 0.1, ...quiet })).verdict, "timeout");
  // More than there are workers, so that some are called off while they wait.
  const signal = AbortSignal.timeout(500);
  const calls = Array.from({ length: 6 }, () => queens.count(24, { signal }));
  await Promise.all(calls.map((call) => assert.rejects(call, { name: "TimeoutError" })));
  await assert.rejects(queens.count(8, { signal }), { name: "TimeoutError" });
  assert.equal((await queens.count(8)).all, 92);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("a quick call does not wait for a long one", { timeout: 120_000 }, async () => {
  const controller = new AbortController();
  const long = queens.count(24, { signal: controller.signal });
  assert.equal((await sudoku.solve(puzzle)).verdict, "unique");
  controller.abort();
  await assert.rejects(long, { name: "AbortError" });
});

test("running out of memory is a clear error, and the next call works", async () => {
  configure({ megabytes: 64 });
  await assert.rejects(sudoku.draw(puzzle, { to: "png", dpi: 1200, inches: 8 }), {
    name: "RangeError",
    message: /64 MB/,
  });
  assert.equal((await sudoku.draw(puzzle, { to: "png" })).mediaType, "image/png");
  configure({ megabytes: 2048 });
  assert.throws(() => configure({ workers: 0 }), RangeError);
});

test("memory stays flat over 100,000 calls, good and bad", () => {
  // Within the least limit, a leak of 200 bytes a call in the engine would be an error.
  const growth = runScript(
    `import { configure, sudoku } from "unriddle";
    configure({ megabytes: 32 });
    async function heapAfter(calls) {
      for (let call = 0; call < calls; call++) {
        if (call % 10) await sudoku.solve("${puzzle}");
        else await sudoku.solve("12").catch((error) => { if (error.name !== "InputError") throw error; });
      }
      gc();
      return process.memoryUsage().heapUsed;
    }
    const early = await heapAfter(5_000);
    console.log((await heapAfter(95_000)) - early);`,
    "--expose-gc",
  );
  assert.ok(Number(growth) < 2e6, growth);
});

test("the README's script runs, and then lets Node exit", () => {
  assert.match(runScript(fromReadme("js")), /^[.\d]{81} unique \d{81} \d+\n$/);
});

test("a Sudoku needs none of the other parts, and a part that is lacking is named", async () => {
  cpSync(`${project}/node_modules/unriddle`, `${project}/bare`, { recursive: true });
  for (const part of ["print.wasm", "puzzles.wasm", "words.txt", "pictures.bin", "titles.txt"])
    rmSync(`${project}/bare/${part}`);
  const bare = await import(`${project}/bare/index.js`);
  await assert.rejects(bare.ladder.solve("cat", "dog"), /cannot load .*puzzles\.wasm/);
  assert.match((await bare.sudoku.draw(puzzle, { hint: true })).svg, /<svg/);
});

test("the types accept what works, and refuse what does not", () => {
  writeFileSync(
    `${project}/typed.ts`,
    `${fromReadme("js")}
    import { arith, book, hexapawn, nonogram, queens } from "unriddle";
    const known: "unique" | "multiple" | "none" | "timeout" | "found" = verdict;
    const made = await sudoku.generate({ number: 2, minRating: 2, signal: AbortSignal.timeout(9) });
    const verdicts: string[] = (await sudoku.solve(made.map((each) => each.puzzle))).map((each) => each.verdict);
    const cell: string | undefined = (await sudoku.hint([[1, 0], [0, null]])).step?.place?.[0]?.cell;
    const pdf: Uint8Array | undefined = (await book.make({ sudoku: 4, difficulty: ["easy", "hard"] })).data;
    await nonogram.solve({ rows: [[1]], columns: [[1]] });
    await hexapawn.boxes({ robot: {} });
    await ladder.solve("cat", "dog", { words: ["cat", "dog"] });
    (await queens.count([4, 5])).length + (await arith.solve([25], { using: 5 })).length;
    // @ts-expect-error
    await sudoku.generate({ difficulty: "fiendish" });
    // @ts-expect-error
    await sudoku.solve("", { timout: 1 });
    // @ts-expect-error
    (await sudoku.solve("")).steps;
    // @ts-expect-error
    hexapawn.play;`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  const { stdout, status } = spawnSync(`${root}/web/node_modules/.bin/tsc`, options, {
    cwd: project,
    encoding: "utf8",
  });
  assert.deepEqual([stdout, status], ["", 0]);
});
