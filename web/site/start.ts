import { send } from "../package/src/pool";
import { sendThrough } from "../src/engine";

sendThrough(async (route, request, signal) => (await send(route, request, signal)).text);

async function keepForOffline(): Promise<void> {
  const folder = new URL(".", import.meta.url).href;
  // The lock is held for as long as this page lives, and keeps its version's files from being cleared away.
  await new Promise((held) => navigator.locks.request(folder, { mode: "shared" }, () => new Promise(held)));
  const registration = await navigator.serviceWorker.register("service-worker.js");
  registration.active?.postMessage("tidy");
  // An installed app may go for weeks without a reload, which is when a browser would look.
  document.addEventListener("visibilitychange", () => void registration.update().catch(() => undefined));
}

// A browser offers this only over HTTPS and on localhost. Elsewhere the page works online.
if ("serviceWorker" in navigator)
  keepForOffline().catch((error) => console.warn("This page will not work offline:", error));
