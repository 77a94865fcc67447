// Chromium, to drive the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";

import { launchChromium } from "./chromium";
import { startHost } from "./host";

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const solution = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
export const puzzle = `..${solution.slice(2, 80)}.`;
let host, browser;

before(async () => {
  host = await startHost();
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  host.stop();
});

/** In the page: while `held` is a promise, questions wait for it, on their way to the server or to a worker. */
function letQuestionsBeHeld() {
  const [ask, post] = [window.fetch, Worker.prototype.postMessage];
  window.fetch = async (...request) => (await window.held, ask(...request));
  Worker.prototype.postMessage = async function (...message) {
    await window.held;
    post.apply(this, message);
  };
}

/** A test in a fresh profile. It also fails on any script error, broken policy or request to another site. */
export function pageTest(name, route, act, device = {}) {
  test(name, async () => {
    const context = await browser.newContext(device);
    await context.addInitScript(letQuestionsBeHeld);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(host.origin) || faults.push(request.url()));
    await page.goto(`${host.address}#/${route}`);
    await act(page, toolsFor(page));
    assert.deepEqual(faults, []);
    await context.close();
  });
}

export function toolsFor(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const cell = (name) => page.locator(`[data-cell=${name}]`).first();
  const centre = async (name) => {
    const { x, y, width, height } = await cell(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    press,
    cell,
    go: (route) => page.goto(`${host.address}#/${route}`),
    hears: (text) => page.getByRole("status").filter({ hasText: text }).first().waitFor(),
    sees: (selector) => page.locator(selector).first().waitFor(),
    type: (label, text) => page.getByLabel(label, { exact: true }).fill(text),
    idle: () => page.waitForFunction(() => !document.querySelector(".working")),
    hold: () => page.evaluate(() => void (window.held = new Promise((resolve) => (window.release = resolve)))),
    release: () => page.evaluate(() => window.release()),
    /**
     * From now on, a question that has a time limit is out of time at once. A browser's clock moves in steps of 0.1 ms,
     * which a small puzzle fits between, so the limit is too small to change the reading that it is added to.
     */
    hurry: () =>
      page.evaluate(() => {
        const { stringify } = JSON;
        JSON.stringify = (value, ...rest) =>
          stringify(
            value?.options?.timeout ? { ...value, options: { ...value.options, timeout: 1e-300 } } : value,
            ...rest,
          );
      }),
    /** Each finger goes from one cell to another. */
    async touch(...fingers) {
      const session = await page.context().newCDPSession(page);
      const pointsAt = (end) =>
        Promise.all(fingers.map(async (way, id) => centre(way[end]).then(([x, y]) => ({ x, y, id }))));
      const [starts, ends] = [await pointsAt(0), await pointsAt(1)];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: starts });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: ends });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    upload: (label, name, content) =>
      page
        .getByLabel(label, { exact: true })
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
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
