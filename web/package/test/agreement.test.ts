// The package against the command.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { build, command, project, root, unriddle, withoutTimes } from "./installed";

const table = JSON.parse(readFileSync(`${build}/table.json`, "utf8"));

/** cairo tags a PDF's fonts by a hash that is as wide as the machine's words. */
const withoutTags = (file: Uint8Array): string =>
  Buffer.from(file)
    .toString("latin1")
    .replace(/\/[A-Z]{6}\+/g, "/");

/** Takes the arguments as the command does, with "" for a flag's value. Returns the records. */
async function agree(subject: string, verb: string, inputs: string[], options: Record<string, string>) {
  const row = table[subject].operations[verb];
  const { output, ...given } = { ...("seed" in row.options && { seed: "1" }), ...options };
  if (output) given.to = output.split(".").at(-1);
  const flags = Object.entries({ ...given, ...(output && { output: `${project}/${output}` }) });
  const words = flags.flatMap(([name, value]) => (value ? [`--${name}`, value] : [`--${name}`]));
  const { records, stderr } = command(subject, verb, ...inputs, ...words);
  assert.notEqual(records.length, 0, stderr);

  const valueOf = (text: string) => (/^(examples|fuzz)\//.test(text) ? readFileSync(`${root}/${text}`) : text || true);
  const named = Object.fromEntries(Object.entries(given).map(([name, text]) => [name, valueOf(text)]));
  const results = [await unriddle[subject][verb](...inputs.map(valueOf), { ...named, onNote() {} })].flat();
  const { data } = results.at(-1);
  if (output) assert.ok(withoutTags(readFileSync(`${project}/${output}`)) === withoutTags(data), "the files differ");

  const states = Object.keys(row.options).filter((name) => row.options[name].kind === "state");
  for (const name of ["data", "mediaType", "svg", ...states]) {
    if (!(name in records.at(-1))) Reflect.deleteProperty(results.at(-1), name);
  }
  assert.deepEqual(withoutTimes(results), withoutTimes(records));
  return records;
}

for (const [subject, { operations }] of Object.entries(table)) {
  for (const [verb, { example, makesFile }] of Object.entries(operations)) {
    test(`${subject} ${verb} answers its example as the command does`, () =>
      agree(subject, verb, example.inputs, example.options));
    if (verb !== "draw" || !makesFile) continue;
    for (const output of ["drawn.pdf", "drawn.png"]) {
      test(`${subject} draw makes the command's ${output}`, () =>
        agree(subject, verb, example.inputs, { ...example.options, output }));
    }
  }
}

const made = (...words: string[]): string[] => command(...words, "--seed", "5").records.map(({ puzzle }) => puzzle);

/** The clues of a sparse random picture, which takes a search. */
function scatteredNonogram(side: number): string {
  let state = 1;
  const cell = (): string => ((state = (state * 48271) % 2147483647) % 100 < 35 ? "#" : ".");
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell));
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  const clueOf = (line: string[]): string => (line.join("").match(/#+/g) ?? [""]).map((run) => run.length).join(".");
  return `${side}x${side}:${[...columns, ...rows].map(clueOf).join("/")}`;
}

test("each search visits as many nodes as the command's", async () => {
  const searches: [string, string, string[], object?][] = [
    ["sudoku", "solve", made("sudoku", "generate", "--givens", "22", "-n", "20")],
    ["sudoku", "count", [`123456789${".".repeat(72)}`], { limit: "2000" }],
    ["sudoku", "count", [".".repeat(256)], { limit: "200" }],
    ["sudoku", "solve", made("sudoku", "generate", "--size", "16")],
    ["sudoku", "count", [`123456789${".".repeat(72)}`], { limit: "200", rules: "anti-king" }],
    ["sudoku", "solve", made("sudoku", "generate", "--variant", "killer")],
    ["nonogram", "count", [`7x7:${Array(14).fill("1").join("/")}`]],
    ["nonogram", "count", [scatteredNonogram(24)], { limit: "500" }],
    ["nonogram", "solve", [scatteredNonogram(40)]],
    ["queens", "count", ["13"]],
    ["queens", "solve", ["40"], { place: "r3c7" }],
    ["ladder", "solve", ["flour", "bread"]],
    ["hexapawn", "solve", [], { rows: "4", cols: "4" }],
    ["munch", "solve", ["examples/munch/eighteen.txt"]],
    ["arith", "solve", ["2026"], { using: "7" }],
  ];
  const searched = new Set();
  for (const [subject, verb, inputs, options] of searches) {
    const [{ nodes }] = await agree(subject, verb, inputs, { ...options, stats: "" });
    if (nodes > 0) searched.add(subject);
  }
  assert.deepEqual(searched, new Set(searches.map(([subject]) => subject)));
});

test("seeds give the command's puzzles, from every generator", async () => {
  await agree("sudoku", "generate", [], { generator: "1", number: "3" });
  await agree("sudoku", "generate", [], { variant: "jigsaw,thermometer" });
  await agree("sudoku", "generate", [], { variant: "killer", difficulty: "hard" });
  await agree("sudoku", "generate", [], { givens: "21" });
  await agree("sudoku", "generate", [], { size: "12" });
  await agree("nonogram", "generate", [], { theme: "animals", colours: "3" });
  await agree("nonogram", "notices", [], {});
});

test("picture files are read as by the command", async () => {
  for (const file of ["photo.jpg", "photo.progressive.jpg", "photo.png", "pixels.ppm"])
    await agree("nonogram", "make", [`fuzz/samples/${file}`], {});
});

test("a book of variants and pictures in another language is the command's", () =>
  agree("book", "make", [], { sudoku: "2", variant: "kropki", nonogram: "2", language: "de", output: "book.pdf" }));

test("bad input rejects with the command's message", async () => {
  const { stderr } = command("ladder", "solve", "cat", "horse");
  await assert.rejects(unriddle.ladder.solve("cat", "horse"), (error) => {
    assert.ok(error instanceof unriddle.InputError && stderr.includes(error.message), `${error} against ${stderr}`);
    return true;
  });
});
