// The page never loses work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { pageTest, phone, puzzle, solution, toolsFor } from "./browser";

const another = `...${solution.slice(3)}`;
const holds = (name, digit) => `[data-cell=${name}][aria-label$=', ${digit}']`;
const storedSample = (name) => JSON.parse(readFileSync(`../tests/release/stored/${name}`, "utf8"));

pageTest(
  "links, New, Back and Forward leave a game and its history whole",
  `sudoku?puzzle=${puzzle}`,
  async (page, { go, press, hears, sees }) => {
    await hears("This one is");
    await page.keyboard.press("1");
    await go(`sudoku?puzzle=${another}`);
    await sees(holds("r1c3", "empty"));
    await go(`sudoku?puzzle=${another.slice(0, 50)}`);
    await sees(".status[data-tone=bad]");
    await press("New");
    await hears("This one is");
    for (let steps = 0; steps < 3; steps++) await page.goBack();
    await sees(holds("r1c1", 1));
    await page.goForward();
    await sees(holds("r1c3", "empty"));
    await page.locator(".recent button").first().click();
    await sees(holds("r1c1", 1));
    await press("Undo");
    await sees(holds("r1c1", "empty"));
    await page.keyboard.press("Control+y");
    await sees(holds("r1c1", 1));
  },
);

pageTest(
  "two tabs follow each other, and a move in the older one loses nothing",
  `sudoku?puzzle=${puzzle}`,
  async (page, older) => {
    await older.hears("This one is");
    const second = await page.context().newPage();
    const newer = toolsFor(second);
    await newer.go(`sudoku?puzzle=${puzzle}`);
    await newer.cell("r1c2").click();
    await second.keyboard.press("2");
    await older.sees(holds("r1c2", 2));
    await page.keyboard.press("1");
    await newer.sees(holds("r1c1", 1));
    await newer.sees(holds("r1c2", 2));
  },
);

pageTest(
  "a slow answer shows progress, can be stopped, and is dropped if the board has changed",
  "nonogram/make",
  async (page, { press, cell, hears, sees, hold, release, idle }) => {
    await cell("r2c2").click();
    await cell("r5c5").click();
    await hears("4 cells undecided");
    await hold();
    await press("Repair");
    await press("Stop");
    await hears("Stopped");
    await release();
    await idle();
    await hold();
    await press("Repair");
    await cell("r9c9").click();
    await release();
    await idle();
    await sees("[data-cell=r9c9].filled");
    assert.equal(await page.locator(".filled").count(), 3);
  },
);

pageTest(
  "a removed game can be put back, and an exported one imported",
  `sudoku?puzzle=${puzzle}`,
  async (page, { go, press, hears, sees, upload, downloadBy }) => {
    await hears("This one is");
    await page.keyboard.press("1");
    await go(`sudoku?puzzle=${another}`);
    await page.getByRole("button", { name: "Remove" }).click();
    await press("Put it back");
    const exported = await downloadBy("Export");
    await page.evaluate(() => localStorage.clear());
    await upload("Import", "games.json", "{}");
    await hears("not a file of exported games");
    await upload("Import", "games.json", Buffer.from(exported, "latin1"));
    await hears("Imported 1 game");
    await page.locator(".recent button").first().click();
    await sees(holds("r1c1", 1));
  },
);

pageTest("forgetting a robot can be undone", "hexapawn", async (page, { press, hears }) => {
  await press("Train 10 games");
  await hears("10 games");
  await press("Forget everything");
  await hears("0 games, 0 lost");
  await press("Undo");
  await hears("10 games");
});

pageTest(
  "a swipe over the graph draws nothing",
  "munch",
  async (page, { touch, hears, idle }) => {
    await hears("Ready");
    await touch(["r9c3", "r3c3"]);
    await idle();
    assert.equal(await page.locator(".node.present").count(), 25);
  },
  phone,
);

pageTest(
  "a damaged or newer game is left untouched, and saving goes on",
  "queens",
  async (page, { cell, hears, sees }) => {
    await hears("8 queens to place");
    const strangers = { "unriddle/queens": '{"format":1,"sta', "unriddle/games/queens#1": '{"format":3}' };
    await page.evaluate((all) => void Object.assign(localStorage, all), strangers);
    await page.reload();
    await sees("[role=alert]");
    await cell("r1c1").click();
    await hears("7 queens to place");
    await page.goto(page.url().split("?")[0]);
    await page.reload();
    await hears("7 queens to place");
    for (const [key, text] of Object.entries(strangers))
      assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), text);
  },
);

pageTest("the games that 1.0 saved all open whole", "arith", async (page, { go, hears, sees, idle }) => {
  await hears("on average");
  const shown = {
    sudoku: () => sees(holds("r1c2", 2)),
    queens: () => sees("[data-cell=r4c8][aria-label*=queen]"),
    ladder: () => page.getByRole("list", { name: "Your ladder" }).getByText("ward").waitFor(),
    hexapawn: () => hears("95 games, 11 lost"),
  };
  for (const [key, game] of Object.entries(storedSample("saved-games.1.json"))) {
    const route = key.replace("unriddle/", "");
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, JSON.stringify(game)]);
    await go(route);
    await page.reload();
    await shown[route]?.();
    await idle();
    assert.equal(await page.locator("[data-tone=bad][role=alert]").count(), 0, route);
    const store = await page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(JSON.parse(store[key]), game, route);
    const { history, ...fields } = game.state;
    const wanted = Object.entries({ ...fields, ...history?.at(-1) }).filter(([, value]) => value !== "");
    const states = Object.keys(store)
      .filter((name) => name.startsWith(`unriddle/games/${route}#`))
      .map((name) => JSON.parse(JSON.parse(store[name]).state));
    assert.ok(
      states.some((state) => wanted.every(([name, value]) => JSON.stringify(state[name]) === JSON.stringify(value))),
      route,
    );
  }
});

pageTest("the games that 1.1 saved open, with their history", "arith", async (page, { go, press, hears, sees }) => {
  await hears("on average");
  await page.evaluate((all) => void Object.assign(localStorage, all), storedSample("saved-games.2.json"));
  await go("hexapawn");
  await hears("10 games");
  await go("sudoku");
  await sees(holds("r1c1", 1));
  await press("Undo");
  await sees(holds("r1c1", "empty"));
});
