import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { bookKind, bookOf, settled, specOf } from "../src/views/book/spec";
import { pageTest } from "./browser";
import { program } from "./host";

pageTest(
  "the form gives a preview, a PDF, its cover and a spec that the command takes",
  "book?sudoku=2&nonogram=1&ladder=0",
  async (page, { press, type, hears, sees, downloadBy }) => {
    await type("Title", '<i>"Ours"</i>');
    await page.getByLabel("Kind").selectOption("killer");
    assert.match(await downloadBy("Download the PDF"), /^%PDF/);
    await hears("3 puzzles");
    assert.match(await downloadBy("Download the cover"), /^%PDF/);
    await sees(".cover img");
    await sees(".spread canvas");
    const spec = await downloadBy("Save the spec");
    assert.match(spec, /title = "<i>\\"Ours\\"<\/i>"[^]*generator = 2[^]*variant = "killer"/);
    assert.match(
      execFileSync(program, ["book", "make", "-", "-o", "/dev/stdout"], { input: spec, encoding: "latin1" }),
      /^%PDF/,
    );
    await page.getByLabel("How many").first().fill("many");
    await press("Download the PDF");
    await hears("must be a whole number");
  },
);

pageTest(
  "the preview turns pages without the engine, and follows a book that shrinks",
  "book?sudoku=14&nonogram=0&ladder=0&difficulty=easy&seed=1",
  async (page, { press, type, sees, idle, hold, release }) => {
    await sees(".cover img");
    await hold();
    for (let turns = 0; turns < 4; turns++) await press("Later pages");
    await sees("[aria-label='Page 11']");
    await release();
    await press("Later pages");
    await sees("[aria-label='Page 12']");
    await type("How many", "1");
    await page.keyboard.press("Tab");
    await sees("[aria-label='Page 3']");
    await idle();
    assert.equal(await page.locator("[data-tone=bad]").count(), 0);
    // The grey on which the engine lays the pages is cut away.
    const greyAt = await page
      .locator(".spread canvas")
      .last()
      .evaluate((leaf) => {
        const at = (x, y) => leaf.getContext("2d").getImageData(x, y, 1, 1).data[0];
        return [at(1, 1), at(leaf.width - 2, leaf.height - 2)];
      });
    assert.deepEqual(greyAt, [255, 255]);
  },
);

pageTest(
  "a spec file opens whole, and gets a seed",
  "book?sudoku=1&nonogram=0&ladder=0",
  async (page, { hears, sees, upload, downloadBy }) => {
    const spec = '# Mine\nper_page = 1\n\n[[section]]\nkind = "sudoku"\nseed = 4\nsize = 4\ncount = 2\n';
    await upload("Open a spec", "mine.toml", spec);
    await sees("[aria-label='Your spec']:visible");
    await page.reload();
    assert.equal((await downloadBy("Save the spec")).replace(/^seed = \d+\n/, "seed\n"), `seed\n${spec}`);
    await downloadBy("Download the PDF");
    await hears("2 puzzles");
  },
);

test("the form's own spec fills it again, and any other stays as it is", () => {
  const sections = JSON.stringify([{ kind: "nonogram", count: "3", size: "15x15" }]);
  const texts = { title: 'A "b"', welcome: "One.\n\n[cover]\ntwo = 2", colour: "red", seed: "7", generator: "2" };
  const book = { ...bookKind.fresh, ...texts, sections, print: "large", bookmarks: "none" };
  assert.deepEqual(bookOf("a.toml", specOf(book)), book);
  const others = [readFileSync("../examples/book/seniors.toml", "utf8"), specOf({ ...book, more: "[words]" })];
  for (const spec of others) {
    const opened = bookOf("a.toml", spec);
    assert.equal(specOf({ ...opened, ...settled(opened) }), spec);
  }
});
