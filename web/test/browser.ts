// The real server on a free loopback port, and Chromium to drive its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const program = process.env.UNRIDDLE ?? "../build/release/unriddle";
let server, browser, address;

before(async () => {
  server = spawn(program, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  address = JSON.parse(await once(server.stdout, "data")).address;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
});

after(async () => {
  await browser?.close();
  server.kill("SIGINT");
});

/** A test in a fresh profile. It also fails on any script error, broken policy or request to another site. */
export function pageTest(name, route, act, device = {}) {
  test(name, async () => {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(address.slice(0, -1)) || faults.push(request.url()));
    await page.goto(`${address}#/${route}`);
    await act(page, toolsFor(page));
    assert.deepEqual(faults, []);
    await context.close();
  });
}

function toolsFor(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const cell = (name) => page.locator(`[data-cell=${name}]`).first();
  const centre = async (name) => {
    const { x, y, width, height } = await cell(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    press,
    cell,
    go: (route) => page.goto(`${address}#/${route}`),
    hears: (text) => page.getByRole("status").filter({ hasText: text }).first().waitFor(),
    sees: (selector) => page.locator(selector).first().waitFor(),
    type: (label, text) => page.getByLabel(label, { exact: true }).fill(text),
    async drag(from, to) {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)));
      await page.mouse.up();
    },
    async downloadBy(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
      return readFile(await download.path(), "latin1");
    },
  };
}
