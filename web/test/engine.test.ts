// What the page knows by itself is held to the engine.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { bands, pencils, themes, variants } from "../src/choices";
import { channelsOf } from "../src/views/nonogram/paint";
import { cluesOf } from "../src/views/sudoku/clues";
import { Sheet } from "../src/views/sudoku/entries";
import { Puzzle } from "../src/views/sudoku/puzzle";
import { program, recordOf } from "./host";

test("the page offers every band, variant and theme", () => {
  for (const [subject, option, offered] of [
    ["sudoku", "--difficulty", bands],
    ["sudoku", "--variant", variants],
    ["nonogram", "--theme", themes],
  ]) {
    const { stderr } = spawnSync(program, [subject, "generate", option, "other"], { encoding: "utf8" });
    const [known] = /([\w-]+, )+[\w-]+ or [\w-]+/.exec(stderr);
    assert.deepEqual([...offered].sort(), known.split(/, | or /).sort());
  }
});

test("the page has the engine's twelve pencils", () => {
  const pixels = ["#ffffff", ...Object.values(pencils)].flatMap(channelsOf).join(" ");
  const { palette } = recordOf(["nonogram", "make", "--colours", "12", "--pencils"], `P3 13 1 255 ${pixels}\n`);
  assert.deepEqual(Object.fromEntries(palette.slice(1).map(({ name, rgb }) => [name, rgb])), pencils);
});

// In these a glance sees all that the engine's search does.
for (const [clue, digits] of [
  [".Thermo~R1C1~R1C2~R1C3", "..4"],
  [".SlowThermo~R1C3~R2C4", "..3"],
  [".Cage~6~R1C1~R1C2", ""],
  [".Cage~10~R1C1~R1C2~R1C3", "1"],
  [".Arrow~R1C1~R1C2~R1C3", "5.2"],
  [".WhiteDot~R1C1~R1C2", "3"],
  [".BlackDot~R1C1~R1C2", ""],
  [".X~R1C1~R1C2", ""],
  [".V~R1C1~R1C2", "1"],
  [".Renban~R1C1~R1C2~R1C3", "1"],
  [".Whisper~4~R1C1~R1C2", "2"],
  [".Palindrome~R1C3~R2C4", "..2"],
  [".Quad~R1C1~1~2~3", "6"],
  [".LittleKiller~4~R1C2", ".1"],
]) {
  test(`all the marks of ${clue} are true candidates`, () => {
    const word = `.Shape~6x6${clue}`;
    const puzzle = new Puzzle(word, JSON.parse(recordOf(["sudoku", "convert", word, "--to", "fpuzzles"]).text));
    const clues = cluesOf(puzzle);
    const { marks } = new Sheet(puzzle, clues, { digits: digits.padEnd(36, "."), marks: [] }).fillMarks();
    const givens = [...digits].map((digit, i) => (digit === "." ? "" : `.~R1C${i + 1}_${digit}`)).join("");
    const { candidates } = recordOf(["sudoku", "candidates", word + givens]);
    const open = clues.flatMap(({ cells }) => cells).filter((cell) => (digits[cell] ?? ".") === ".");
    assert.notEqual(open.length, 0);
    for (const cell of open) assert.equal(marks[cell], candidates[cell].join(""), `cell ${cell}`);
  });
}
