import assert from "node:assert/strict";

import { pageTest, puzzle } from "./browser";
import { recordOf } from "./host";

for (const options of [
  ["--difficulty", "expert"],
  ["--variant", "killer", "--size", "6", "--difficulty", "medium"],
]) {
  const made = recordOf(["sudoku", "generate", "--seed", "3", ...options]);
  pageTest(
    `hints lead to the end: ${options.join(" ")}`,
    `sudoku?${new URLSearchParams({ puzzle: made.puzzle })}`,
    async (page, { press, hears, idle }) => {
      await hears("This one is");
      // A few right marks, which once made a hint return for ever.
      const open = page.locator("[role=gridcell]:not(.given)").last();
      const size = Math.sqrt(made.solution.length);
      const [row, column] = (await open.getAttribute("data-cell")).slice(1).split("c").map(Number);
      await open.click();
      await page.keyboard.press(`Shift+Digit${made.solution[(row - 1) * size + column - 1]}`);
      for (let presses = 0; presses < 1000 && !(await page.locator(".solved").count()); presses++) {
        await page.locator(".hint").dispatchEvent("click");
        await idle();
      }
      await press("Check");
      await hears("Solved");
    },
  );
}

pageTest(
  "highlights, conflicts, marks and digits left",
  `sudoku?puzzle=${puzzle}`,
  async (page, { press, hears, sees }) => {
    await hears("This one is");
    assert.equal(await page.locator(".seen").count(), 20);
    await press("All marks");
    await sees("[data-cell=r1c2][aria-label$='marks 2']");
    await page.keyboard.press("2");
    await sees("[data-cell=r1c1].wrong");
    await sees("[data-cell=r1c2][aria-label$=empty]");
    assert.equal(await page.locator(".alike").count(), 8);
    assert.equal(await page.locator(".pad button").nth(1).getAttribute("data-left"), "1");
  },
);

pageTest(
  "conflicts and marks heed a variant's clues",
  "sudoku?puzzle=.Shape~4x4.Thermo~R1C1~R1C2~R1C3.~R2C1_4~R3C2_1~R4C4_1~R3C3_2~R1C4_3",
  async (page, { press, hears, sees }) => {
    await hears("This one is");
    await press("All marks");
    await sees("[data-cell=r1c1][aria-label$='marks 1 2']");
    await sees("[data-cell=r1c3][aria-label$='marks 4']");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("4");
    await sees("[data-cell=r1c2].wrong");
  },
);

pageTest("a puzzle whose rules are in prose says so", "sudoku", async (page, { press, type, hears }) => {
  await hears("This one is");
  const grid = Array(4).fill(Array(4).fill({}));
  await type("Paste a puzzle", JSON.stringify({ size: 4, grid, ruleset: "Corners are prime." }));
  await press("Open");
  await hears(/more than one solution[^]*Corners are prime/);
});

pageTest("a forum's layout is pasted with its line breaks", "sudoku", async (page, { press, type, hears }) => {
  await hears("This one is");
  const rows = puzzle.match(/.{9}/g).map(
    (row) =>
      `| ${row
        .match(/.../g)
        .map((three) => [...three].join(" "))
        .join(" | ")} |`,
  );
  await type(
    "Paste a puzzle",
    ["Puzzle 12, by a friend", "*-----------------------*", ...rows, "*-----------------------*"].join("\n"),
  );
  await press("Open");
  await page.waitForURL((url) => url.hash.endsWith(puzzle));
});

pageTest(
  "a setter sees each change judged, and can play the result",
  "sudoku/set",
  async (page, { press, type, drag, cell, hears, sees, idle, downloadBy }) => {
    await hears("Several solutions: 81 cells");
    await page.getByLabel("anti-king").press("Space");
    await page.keyboard.press("Space");
    assert.equal(await page.locator("[aria-label=anti-king]:focus:not(:checked)").count(), 1);
    await idle();
    await drag("r1c1", "r1c2");
    await type("Cage's sum", "3");
    await press("Add");
    await sees("[data-cell=r1c1][aria-label*='marks 1 2,']");
    await cell("r1c9").click();
    await page.keyboard.press("1");
    await hears("No solution");
    await type("Paste a puzzle", puzzle);
    await press("Open");
    await hears("Unique, and easy");
    assert.match(await downloadBy("Print"), /^%PDF/);
    await press("Links");
    await sees("a[href*=sudokupad]");
    await press("Play it");
    await hears("This one is easy");
  },
);

pageTest(
  "a race on an unsolvable puzzle does not end in green",
  `sudoku/race?puzzle=.23456789${"1".padEnd(72, ".")}`,
  async (page, { press, hears, sees }) => {
    await sees(".given");
    await press("Play");
    await hears("no solution");
    assert.equal(await page.locator(".won, [data-tone=good]").count(), 0);
  },
);

pageTest("a puzzle that is not graded in time is played", "sudoku", async (page, { press, type, hears, hurry }) => {
  await hears("This one is");
  await hurry();
  await type("Paste a puzzle", recordOf(["sudoku", "generate", "--seed", "3", "--difficulty", "expert"]).puzzle);
  await press("Open");
  await hears("The time ran out before this one was graded");
  await press("Check");
  await hears("No mistakes");
});
