import assert from "node:assert/strict";

import { pageTest, phone } from "./browser";

const stripes = (side) =>
  `nonogram?puzzle=${side}x${side}:${[...Array(side).fill(1), side, ...Array(side - 1).fill(0)].join("/")}`;

pageTest(
  "a drag holds to its line, spares other marks, and ticks its clue off",
  stripes(6),
  async (page, { press, cell, drag, hears }) => {
    await hears("This one is");
    await cell("r1c3").click({ button: "right" });
    await drag("r1c1", "r2c6");
    assert.deepEqual(await page.locator(".filled").evaluateAll((all) => all.map(({ dataset }) => dataset.cell)), [
      "r1c1",
      "r1c2",
      "r1c4",
      "r1c5",
      "r1c6",
    ]);
    assert.equal(await page.locator(".column-clues .done").count(), 5);
    await press("Undo");
    await press("Undo");
    await drag("r1c1", "r1c6");
    await hears("Solved");
  },
);

pageTest(
  "a 100×100 keeps its clues in view, and a pinch zooms without painting",
  stripes(100),
  async (page, { cell, touch, hears }) => {
    await hears("This one is");
    const width = async () => (await cell("r1c1").boundingBox()).width;
    const before = await width();
    await touch(["r8c8", "r5c5"], ["r11c11", "r15c15"]);
    assert.ok((await width()) > before);
    assert.equal(await page.locator(".filled").count(), 0);
    await page.locator(".viewport").evaluate((element) => element.scrollTo(9999, 9999));
    for (const clue of ["row 100: 0", "column 100: 1"]) {
      const { x, y } = await page.getByLabel(clue, { exact: true }).boundingBox();
      assert.ok(x >= 0 && x < phone.viewport.width && y >= 0 && y < phone.viewport.height, clue);
    }
  },
  phone,
);

pageTest(
  "a real picture in colour is solved by hints, and then tells its title",
  "nonogram",
  async (page, { press, hears, sees, idle }) => {
    await hears("This one is");
    await page.getByLabel("Ink").selectOption("colour");
    await press("New");
    await sees(".board.coloured");
    for (let presses = 0; presses < 1000 && !(await page.locator(".solved").count()); presses++) {
      await page.locator(".hint").dispatchEvent("click");
      await idle();
    }
    await hears(/^Solved: \w+/);
  },
);

pageTest(
  "a file's given cells are shown, and the studio opens it as a puzzle",
  "nonogram",
  async (page, { go, hears, sees, upload }) => {
    const file = "2x2:1/1/1/1,Ad";
    await hears("This one is");
    await upload("Open a puzzle file", "given.txt", file);
    await sees("[data-cell=r1c1].filled.given");
    await go("nonogram/make");
    await upload("A picture or a puzzle file", "given.txt", file);
    await sees("[data-cell=r2c2].filled");
    assert.equal(await page.locator("[role=gridcell]").count(), 4);
  },
);

pageTest(
  "a picture that is not proved in time is played ungraded",
  "nonogram/make?picture=%23../.../..%23",
  async (page, { press, cell, hears, sees, hurry }) => {
    await hears("Another picture");
    await hurry();
    await cell("r2c2").click();
    await hears("The time ran out before it was known");
    await press("Play it");
    await hears("The time ran out before this one was graded");
    await cell("r1c1").click();
    await sees("[data-cell=r1c1].filled");
  },
);

pageTest(
  "a repair keeps a drawing's only colour",
  "nonogram/make?picture=a../.../..a&inks=a%23dd2a28",
  async (page, { press, hears }) => {
    await hears("Another picture");
    await press("Repair");
    await hears("The repair changed");
    const paints = await page
      .locator("[role=gridcell].filled")
      .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
    assert.deepEqual([...new Set(paints)], ["rgb(221, 42, 40)"]);
  },
);
