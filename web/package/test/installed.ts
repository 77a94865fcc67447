// The packed package, installed into a project outside the checkout; and the command to compare it with.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

export const root = resolve("..");
export const build = `${root}/build/wasm`;
export const project = mkdtempSync(`${tmpdir()}/unriddle-`);
process.on("exit", () => rmSync(project, { recursive: true }));

const { version } = JSON.parse(readFileSync(`${build}/package/package.json`, "utf8"));
writeFileSync(`${project}/package.json`, `{ "type": "module" }`);
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", `${build}/unriddle-${version}.tgz`], {
  cwd: project,
});
writeFileSync(`${project}/importer.js`, `export * from "unriddle";`);

export const unriddle = await import(`${project}/importer.js`);

export const puzzle = ".1...76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3.";
export const solution = "518437629372169458946285713853691274697542381124873596231954867789326145465718932";

/** The first block of that language in the package's README. */
export function fromReadme(language: string): string {
  const readme = readFileSync(`${project}/node_modules/unriddle/README.md`, "utf8");
  return readme.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** WebAssembly has 128-bit vectors, as the command's baseline does. */
export function command(...words: string[]) {
  const program = resolve(process.env.UNRIDDLE ?? `${root}/build/release/unriddle`);
  const env = { ...process.env, UNRIDDLE_ISA: "baseline" };
  const { stdout, stderr } = spawnSync(program, [...words, "--json", "--threads", "1"], {
    cwd: root,
    env,
    encoding: "utf8",
  });
  return {
    records: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    stderr,
  };
}

export function withoutTimes(value: unknown) {
  return JSON.parse(JSON.stringify(value, (name, inner) => (name === "seconds" ? undefined : inner)));
}
