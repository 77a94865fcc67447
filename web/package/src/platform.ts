// The same files run in Node and in a browser.

export const inNode = globalThis.process?.versions?.node !== undefined;

interface NodeModules {
  fs: typeof import("node:fs");
  worker_threads: typeof import("node:worker_threads");
}

/** By a name that bundlers cannot follow. */
export function importFromNode<Name extends keyof NodeModules>(name: Name): Promise<NodeModules[Name]> {
  const specifier = `node:${name}`;
  return import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
}
