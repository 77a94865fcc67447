// The static site. All but its door lies in a folder that is named for a hash of the content, so that no cache on the
// way can ever join one version's page to another's engine.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { type Files, type Folders, bundle, writeFolder } from "./folders";

const policy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
  "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const siteHead = `<meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="theme-color" content="#1668b0" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="license" href="NOTICES.txt" />
    <title>`;

const hashOf = (content: string | Uint8Array): Buffer => createHash("sha256").update(content).digest();

function pageFilesOf({ root, build }: Folders): Files {
  const options = ["--bundle", "--minify", "--target=es2022", "--format=esm", "--log-level=warning"];
  execFileSync("esbuild", [`${root}/web/site/main.ts`, ...options, `--outdir=${build}/page`]);
  const icons = ["icon-192.png", "icon-512.png"].map((name) => [name, readFileSync(`${root}/web/site/${name}`)]);
  return {
    "main.js": readFileSync(`${build}/page/main.js`),
    "main.css": readFileSync(`${build}/page/main.css`),
    "icon.svg": readFileSync(`${root}/web/icon.svg`),
    ...Object.fromEntries(icons),
  };
}

export function makeSite(folders: Folders, engineFiles: Files, site: string): void {
  const web = `${folders.root}/web`;
  const files = { ...engineFiles, ...pageFilesOf(folders) };
  const html = readFileSync(`${web}/index.html`, "utf8").replace("<title>", siteHead);
  const manifest = readFileSync(`${web}/site/manifest.json`, "utf8");
  const hash = hashOf(Buffer.concat([html, manifest, ...Object.values(files)].map(hashOf)));
  const version = hash.toString("hex").slice(0, 12);

  const relocated = (text: string): string =>
    text.replace(/"([\w.-]+)"/g, (quoted, name: string) =>
      Object.hasOwn(files, name) ? `"${version}/${name}"` : quoted,
    );
  const placed: Files = Object.fromEntries(Object.entries(files).map(([name, file]) => [`${version}/${name}`, file]));
  const integrity = Object.entries(placed).map(([path, file]) => [path, `sha256-${hashOf(file).toString("base64")}`]);
  const door = { "index.html": relocated(html), "manifest.json": relocated(manifest) };
  const release = JSON.stringify({ version, door, integrity: Object.fromEntries(integrity) });
  const worker = `import { serve } from "./service_worker"; serve(${release});`;
  writeFolder(site, { ...placed, ...door, "service-worker.js": bundle(`${web}/site`, worker) });
}
