import assert from "node:assert/strict";

import { pageTest, phone, puzzle } from "./browser";
import { recordOf } from "./host";

pageTest(
  "Sudoku: marks, undo, checking, staged hints and a reload",
  `sudoku?puzzle=${puzzle}`,
  async (page, { press, cell, hears, sees }) => {
    await hears("This one is easy");
    await press("Pencil");
    await cell("r1c1").click();
    await page.keyboard.type("71");
    await sees("[data-cell=r1c1][aria-label$='marks 1 7']");
    await press("Undo");
    await press("Check");
    await sees("[data-cell=r1c1].wrong");
    await press("Undo");

    await press("Hint");
    await sees(".look");
    assert.equal(await page.locator(".placed").count(), 0);
    await press("Name the technique");
    await press("Show the step");
    await sees(".placed");

    await press("Pen");
    await cell("r1c1").click();
    await page.keyboard.press("1");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("2");
    await page.reload();
    await sees("[data-cell=r1c2][aria-label$=', 2']");
    await cell("r9c9").click();
    await press("2");
    await hears("Solved");
  },
);

pageTest(
  "Sudoku: a pasted and a daily puzzle, and an error beside its cause",
  "sudoku",
  async (page, { press, type, hears }) => {
    await hears("This one is");
    await type("Paste a puzzle", puzzle.slice(1));
    await press("Open");
    await page.getByRole("region", { name: "Another puzzle" }).getByText("80 cells").waitFor();
    await type("Paste a puzzle", puzzle.replaceAll(".", "0"));
    await press("Open");
    await page.waitForURL((url) => url.hash.endsWith(puzzle));
    await page.getByRole("button", { name: "Today's" }).click();
    await page.waitForURL((url) => !url.hash.endsWith(puzzle));
    const daily = page.url();
    await press("New");
    await page.waitForURL((url) => url.href !== daily);
    await page.getByRole("button", { name: "Today's" }).click();
    await page.waitForURL((url) => url.href === daily);
  },
);

pageTest("Sudoku: the strategies race", `sudoku/race?puzzle=${puzzle}`, async (page, { press, sees }) => {
  await sees(".given");
  await press("Play");
  await page.getByText("Finished: 3 moves").nth(1).waitFor();
});

pageTest(
  "nonogram: dragging, a hint, a mistake and the finish",
  "nonogram?puzzle=3x3:1/3/1/3/1/1",
  async (page, { press, cell, drag, hears, sees }) => {
    await hears("This one is");
    await press("Hint");
    await sees(".look");
    await press("Name the reasoning");
    await press("Show the step");
    await sees(".to-be-filled");
    await cell("r3c1").click();
    await press("Check");
    await sees("[data-cell=r3c1].wrong");
    await press("Undo");
    await drag("r1c1", "r1c3");
    await page.reload();
    await sees("[data-cell=r1c2].filled");
    await drag("r2c2", "r3c2");
    await hears("Solved");
  },
);

pageTest(
  "nonogram: drawing, undecided cells, repair, a dropped picture and export",
  "nonogram/make",
  async (page, { press, cell, hears, sees, downloadBy }) => {
    await cell("r2c2").click();
    await cell("r5c5").click();
    await hears("4 cells undecided");
    await sees("[data-cell=r2c5].undecided");
    await press("Repair");
    await hears("The repair changed");
    assert.match(await downloadBy("Download"), /width 15/);

    const dataTransfer = await page.evaluateHandle(async () => {
      const canvas = new OffscreenCanvas(90, 90);
      canvas.getContext("2d").fillRect(30, 0, 30, 90);
      const transfer = new DataTransfer();
      transfer.items.add(new File([await canvas.convertToBlob()], "bar.png"));
      return transfer;
    });
    await page.dispatchEvent(".layout", "drop", { dataTransfer });
    await sees("[data-cell=r15c8].filled");
    await page.getByLabel("Format").selectOption("pdf");
    assert.match(await downloadBy("Download"), /^%PDF/);
    await press("Play it");
    await sees("[aria-label='column 8: 15']");
  },
);

pageTest(
  "queens: attacks, completion, backtracking and the distinct solutions",
  "queens",
  async (page, { press, cell, go, hears }) => {
    await cell("r1c1").tap();
    await cell("r3c3").tap();
    await hears("r1c1 attacks r3c3");
    await cell("r3c3").tap();
    await press("Complete it");
    await hears("Solved");

    await go("queens/trace?size=4");
    await hears("The board is empty");
    await press("Step");
    await press("Step");
    await hears("Skip r1c2");

    await go("queens/distinct");
    await hears("12 distinct solutions, which turning and mirroring make into 92");
    assert.equal(await page.locator("figure").count(), 12);
  },
  phone,
);

pageTest(
  "ladder: playing against par, hints, and any pair",
  "ladder?start=cold&end=warm",
  async (page, { press, type, hears, sees }) => {
    await page.getByText("0 steps · par 4").waitFor();
    await type("Next word", "cxld");
    await press("Add");
    await hears("not in the word list");
    await press("Hint");
    await hears("4 steps to go");
    for (const word of ["cord", "card", "ward", "warm"]) {
      await type("Next word", word);
      await page.keyboard.press("Enter");
      await sees(`li[aria-label=${word}] .changed`);
    }
    await page.reload();
    await hears("Solved in par");

    await press("Solve");
    await sees("li[aria-label=bread]");
    await type("From", "<b>hi");
    await press("Solve");
    await hears("hi");
    assert.equal(await page.locator(".status b").count(), 0);
  },
);

pageTest(
  "ladder: the player's own list, of numbers",
  "ladder?start=cold&end=warm",
  async (page, { press, type, hears, sees }) => {
    await type("Your own list", "111 911 991 999");
    await type("From", "111");
    await type("To", "999");
    await press("Play it");
    await page.getByText("0 steps · par 3").waitFor();
    for (const word of ["911", "991", "999"]) {
      await type("Next word", word);
      await press("Add");
      await sees(`li[aria-label='${word}'] .changed`);
    }
    await hears("Solved in par");
    assert.equal(await page.getByLabel("Next word").isVisible(), false);
  },
);

pageTest("queens: backtracking runs on to the next solution", "queens/trace?size=8", async (page, { press, hears }) => {
  for (let found = 0; found < 12; found++) await press("Next solution");
  await hears(/Move [3-9],\d{3}\. A solution/);
});

pageTest(
  "Hexapawn: a bead is drawn, a bead is removed, and training ends unbeatable",
  "hexapawn",
  async (page, { press, cell, hears, sees, upload }) => {
    await hears("Your move");
    assert.equal(await page.locator(".matchbox").count(), 24);
    // A robot with one bead, for a move that loses.
    const { robot } = recordOf(["hexapawn", "move"]);
    for (const { board, beads } of robot.boxes) {
      for (const move of Object.keys(beads)) beads[move] = board === "BBB/W../.WW" && move === "c3-c2" ? 1 : 0;
    }
    const first = await page.evaluate(() => history.state.id);
    await upload("Open a robot's file", "robot.json", JSON.stringify(robot));
    await page.waitForFunction((id) => history.state.id !== id, first);
    await hears("Your move");
    await cell("r3c1").click();
    await cell("r2c1").click();
    await sees(".matchbox.open .bead.yellow.drawn");
    await cell("r2c1").click();
    await cell("r1c2").click();
    await sees(".matchbox.taught .bead.removed");
    await page.reload();
    await hears("1 game, 1 lost");

    await press("Forget everything");
    await press("Train 10 games");
    await hears("10 games");
    await press("Train until unbeatable");
    await hears("now unbeatable");
    assert.ok((await page.locator(".chart polyline").getAttribute("points")).split(" ").length > 18);
  },
);

pageTest(
  "Nanomunchers: drawing a graph, running a muncher, and asking for a plan",
  "munch",
  async (page, { press, cell, drag, type, hears }) => {
    await press("Clear");
    await drag("r3c3", "r3c7");
    await press("Start");
    await cell("r3c5").click();
    await type("Loop 1", "LLRD");
    await page.keyboard.press("Tab");
    await page.locator(".status[data-tone=bad]").getByText("LLRD").waitFor();
    await type("Loop 1", "LURD");
    await page.keyboard.press("Tab");
    await hears("Ready");
    await press("Play");
    await hears("1 node left");
    await press("Find a winning plan");
    await hears("Every node is eaten");

    await press("Draw");
    await cell("r5c5").click();
    await press("Find a winning plan");
    await hears("No plan wins");
    await page.getByRole("combobox", { name: "Munchers" }).selectOption("2");
    await press("Find a winning plan");
    await hears("whatever their speeds");
  },
);

pageTest("one digit: an expression against the best, and the table", "arith", async (page, { press, type, hears }) => {
  await hears("on average");
  assert.match(await page.locator("tbody tr").nth(56).innerText(), /^57\t.*\t4\.98$/);
  await type("Expression", "5+5+5+5/5+5/5+5/5");
  await press("Try it");
  await hears("The best needs only 6");
  await type("Expression", "5×5-5-(5+5)÷5");
  await press("Try it");
  await hears("as few as the best");
  await type("Make", "3,125");
  await type("Expression", "5x5x5x5x5");
  await press("Try it");
  await hears("3125 with 5 copies");
});

pageTest(
  "every page fits a phone, and every control has a name",
  "sudoku",
  async (page, { go }) => {
    for (const route of [
      "sudoku/race",
      "sudoku/set",
      "nonogram",
      "nonogram/make",
      "queens",
      "queens/trace",
      "queens/distinct",
      "ladder",
      "hexapawn",
      "munch",
      "arith",
      "book",
      "sudoku",
    ]) {
      await go(route);
      await page.waitForFunction(() => !document.querySelector(".working"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width, route);
      const lowest = await page.evaluate(() => document.querySelector(".tools")?.getBoundingClientRect().bottom ?? 0);
      assert.ok(lowest <= phone.viewport.height, `${route}: the tools end at ${lowest}`);
      assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]/, route);
      assert.equal(
        await page.locator(":is(input, select, [role=gridcell]):not([aria-label]), .status[data-tone=bad]").count(),
        0,
        route,
      );
    }
  },
  phone,
);
