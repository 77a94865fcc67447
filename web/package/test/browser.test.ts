// The README's app in Chromium, in each way that a developer might serve it.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, createServer } from "vite";

import { launchChromium } from "../../test/chromium";
import { serveFiles } from "./files";
import { fromReadme, project } from "./installed";

const browser = await launchChromium();
after(() => browser.close());

// The line that we add lets a test make calls of its own.
const app = `${fromReadme("html")}<script type="module">import * as all from "unriddle"; window.unriddle = all;</script>`;
writeFileSync(`${project}/index.html`, app);

async function showsHint(address: string) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("input:disabled").first().waitFor();
  await page.getByRole("button").click();
  await page.locator("figure svg").waitFor();
  assert.match(await page.locator("output").textContent(), /r\dc\d/);
  return page;
}

async function usesTheOtherParts(page) {
  const outcomes = await page.evaluate(async () => {
    const { ladder, nonogram, queens } = window.unriddle;
    return [
      await queens.count(24, { signal: AbortSignal.timeout(200) }).catch(({ name }) => name),
      (await ladder.solve("cat", "dog")).steps,
      typeof (await nonogram.generate({ theme: "food", seed: 1 })).title,
      new TextDecoder().decode((await queens.draw(8, { to: "pdf" })).data.subarray(0, 4)),
    ];
  });
  assert.deepEqual(outcomes, ["TimeoutError", 3, "string", "%PDF"]);
  await page.close();
}

test("as a plain module, a Sudoku app downloads under 1.5 MB, and the rest on demand", async () => {
  const { address, sent } = await serveFiles(project);
  const page = await showsHint(address);
  assert.deepEqual(
    sent.map((path) => basename(path)),
    ["index.html", "index.js", "worker.js", "sudoku.wasm"],
  );
  const bytes = sent.reduce((sum, path) => sum + gzipSync(readFileSync(project + path)).length, 0);
  assert.ok(bytes < 1.5e6, `${bytes} bytes`);
  await usesTheOtherParts(page);
});

test("from another origin, as from a content delivery network", async () => {
  const network = await serveFiles(project, { "Access-Control-Allow-Origin": "*" });
  mkdirSync(`${project}/elsewhere`);
  writeFileSync(`${project}/elsewhere/index.html`, app.replace("./node_modules", `${network.address}node_modules`));
  await (await showsHint((await serveFiles(`${project}/elsewhere`)).address)).close();
});

test("built by Vite, under a path", async () => {
  await build({ root: project, base: "./", logLevel: "error" });
  await usesTheOtherParts(await showsHint(`${(await serveFiles(project)).address}dist/`));
});

test("from Vite's development server", async (context) => {
  const server = await createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await usesTheOtherParts(await showsHint(server.resolvedUrls.local[0]));
});
