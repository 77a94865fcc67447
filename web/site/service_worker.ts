// Keeps the site for use offline. Each version has a cache of its own, which is filled whole or not at all, and only
// then does it answer the door. A page that is open goes on with the files of its own version. Saved games are in the
// page's local storage, which nothing here can touch.

declare const self: ServiceWorkerGlobalScope;

interface Release {
  /** Also the name of its folder. */
  version: string;
  /** The text of the files whose address never changes. They travel in this script, so they are of its version. */
  door: Record<string, string>;
  /** The hash of every other file, by its path. */
  integrity: Record<string, string>;
}

const { scope } = self.registration;

/** A cache, and the lock that an open page holds, are named by the address of their version's folder. */
const folderOf = (version: string): string => `${scope}${version}/`;
const isOurs = (name: string): boolean => name.startsWith(scope) && /^[0-9a-f]+\/$/.test(name.slice(scope.length));

async function install({ version, integrity }: Release): Promise<void> {
  const cache = await caches.open(folderOf(version));
  await cache.addAll(Object.entries(integrity).map(([path, hash]) => new Request(path, { integrity: hash })));
  await self.skipWaiting();
}

/** Clears away the earlier versions that no page is using. */
async function tidy({ version }: Release): Promise<void> {
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  const earlier = names.slice(0, Math.max(0, names.indexOf(folderOf(version)))).filter(isOurs);
  await Promise.all(
    earlier.filter((name) => !held.some((lock) => lock.name === name)).map((name) => caches.delete(name)),
  );
}

async function respond({ door }: Release, request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index.html";
  if (!Object.hasOwn(door, path)) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const type = path.endsWith(".html") ? "text/html" : "application/manifest+json";
  return new Response(door[path], { headers: { "Content-Type": `${type}; charset=utf-8` } });
}

export function serve(release: Release): void {
  self.addEventListener("install", (event) => event.waitUntil(install(release)));
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
  self.addEventListener("message", (event) => event.waitUntil(tidy(release)));
  self.addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(scope)) event.respondWith(respond(release, event.request));
  });
}
