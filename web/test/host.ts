// Where the page is, on a free loopback port: the real server, or the static site in the folder UNRIDDLE_SITE.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

export const program = process.env.UNRIDDLE ?? "../build/release/unriddle";

/** The command's one record. */
export function recordOf(words, input = "") {
  return JSON.parse(execFileSync(program, [...words, "--json"], { input, encoding: "utf8" }));
}

export async function startHost() {
  const site = process.env.UNRIDDLE_SITE;
  const stdio = ["ignore", "pipe", "ignore"];
  const host = site
    ? spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", `${site}/..`], { stdio })
    : spawn(program, ["serve", "--port", "0", "--json"], { stdio });
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(host.stdout, "data")));
  return {
    origin,
    address: `${origin}/${site ? site.split("/").filter(Boolean).at(-1) + "/" : ""}`,
    stop: () => host.kill("SIGINT"),
  };
}
