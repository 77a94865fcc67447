// The main path in Firefox, through WebDriver BiDi.

import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { firefox } from "playwright-core";

import { startHost } from "./host";

test("Firefox: a new Sudoku, a hint, a reload, and a nonogram to its end", async (context) => {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  // Debian 12 has such a version unless its security updates are on.
  const [version] = /\d+/.exec(execFileSync(executablePath, ["--version"], { encoding: "utf8" }));
  if (Number(version) <= 140) return context.skip(`Playwright cannot drive Firefox ${version}; update it`);
  const host = await startHost();
  context.after(host.stop);
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const hears = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  const entry = page.locator(".sudoku [role=gridcell]:not(.given, [aria-label*=empty])");

  await page.goto(host.address);
  await hears("This one is");
  for (const name of ["Hint", "Name the technique", "Show the step", "Apply the step"])
    await page.getByRole("button", { name, exact: true }).click();
  await entry.waitFor();
  await page.reload();
  await entry.waitFor();

  await page.goto(`${host.address}#/nonogram?puzzle=2x2:2/1/2/1`);
  for (const name of ["r1c1", "r1c2", "r2c1"]) await page.locator(`.nonogram [data-cell=${name}]`).click();
  await hears("Solved");
});
