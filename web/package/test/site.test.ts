// What the static site adds to the page: installing, working offline, and updates. web/test tries its screens.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";

import { launchChromium } from "../../test/chromium";
import { makeSite } from "../build/site";
import { serveFiles } from "./files";

const root = resolve("..");
const built = `${root}/build/wasm/site`;
const browser = await launchChromium();
after(() => browser.close());

const versionIn = (site: string): string => readdirSync(site).find((name) => !name.includes("."));

/** A first visit to a copy of the site, which waits until it is kept. */
async function visit(context) {
  const folder = mkdtempSync(`${tmpdir()}/unriddle-`);
  const site = `${folder}/some/path`;
  cpSync(built, site, { recursive: true });
  const server = await serveFiles(folder, { "Cache-Control": "no-store" });
  const profile = await browser.newContext();
  context.after(async () => (await profile.close(), rmSync(folder, { recursive: true })));
  const page = await profile.newPage();
  await page.goto(`${server.address}some/path/`);
  await page.evaluate(async () => {
    while (!navigator.serviceWorker.controller) await new Promise((later) => setTimeout(later, 50));
  });
  return { folder, site, server, profile, page };
}

const versionOf = (page) => page.evaluate(() => document.querySelector("script").getAttribute("src").split("/")[0]);
const showsSudoku = (page) => page.locator("[data-cell]", { hasText: /\d/ }).first().waitFor();
const saved = (page) =>
  page.evaluate(() => Object.entries(localStorage).map(([key, game]) => [key, JSON.parse(game).state]));

/** Resolves with what becomes of the new service worker. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((later) => setTimeout(later, 50));
    return worker.state;
  });

test("it can be installed, and after one visit all of it works offline", async (context) => {
  const { server, profile, page, site } = await visit(context);
  const session = await profile.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  server.stop();
  await page.close();
  const offline = await profile.newPage();
  await offline.goto(`${server.address}some/path/?from=home`);
  await showsSudoku(offline);
  const paths = readdirSync(`${site}/${versionIn(site)}`).map((name) => `${versionIn(site)}/${name}`);
  const found = await offline.evaluate((all) => Promise.all(all.map(async (path) => (await fetch(path)).ok)), paths);
  assert.deepEqual(
    found,
    paths.map(() => true),
  );
});

test("an update comes whole or not at all, and keeps the saved game and the open page", async (context) => {
  const { folder, site, profile, page } = await visit(context);
  await showsSudoku(page);
  const old = versionIn(site);
  const game = await saved(page);
  assert.notDeepEqual(game, []);

  const files = readdirSync(`${built}/${old}`).map((name) => [name, readFileSync(`${built}/${old}/${name}`)]);
  makeSite({ root, build: folder }, { ...Object.fromEntries(files), LICENSE: "another version" }, site);
  const next = versionIn(site);
  writeFileSync(`${site}/${next}/LICENSE`, "an upload that was cut short");
  assert.equal(await update(page), "redundant");
  await page.reload();
  await showsSudoku(page);
  assert.equal(await versionOf(page), old);

  writeFileSync(`${site}/${next}/LICENSE`, "another version");
  assert.equal(await update(page), "activated");
  const second = await profile.newPage();
  await second.goto(page.url());
  await showsSudoku(second);
  assert.equal(await versionOf(second), next);
  assert.ok(await page.evaluate(async (path) => (await fetch(path)).ok, `${old}/print.wasm`));
  assert.deepEqual(await saved(second), game);

  await page.close();
  await second.reload();
  await second.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise((later) => setTimeout(later, 50));
  });
});
