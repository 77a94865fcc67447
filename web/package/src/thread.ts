// A worker, as Node or a browser starts it.

import type { Question, Reply } from "./messages";
import { importFromNode, inNode } from "./platform";

export interface Thread {
  ask(question: Question): void;
  end(): void;
}

export interface Listener {
  replied(reply: Reply): void;
  failed(error: Error): void;
}

const script = "worker.js";

async function startInNode({ replied, failed }: Listener): Promise<Thread> {
  const { Worker } = await importFromNode("worker_threads");
  // The program's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL(script, import.meta.url), { execArgv: [] });
  worker.on("error", failed);
  // An idle worker lets the program end.
  worker.on("message", (reply: Reply) => (worker.unref(), replied(reply)));
  return { ask: (question) => (worker.ref(), worker.postMessage(question)), end: () => void worker.terminate() };
}

function browserWorker(): Worker {
  const here = import.meta.url;
  // Vite's development server moves this file, but not its neighbours.
  const moved = /\/node_modules\/\.vite\/deps\/.*/;
  const url = new URL(script, here.replace(moved, "/node_modules/unriddle/"));
  // A worker's script must have the page's origin, but may import one from a content delivery network.
  if (url.origin !== location.origin) {
    const importer = new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(importer), { type: "module" });
  }
  if (moved.test(here)) return new Worker(url, { type: "module" });
  // Bundlers find the worker by this very form.
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
}

function startInBrowser({ replied, failed }: Listener): Thread {
  const worker = browserWorker();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => replied(data);
  worker.onerror = ({ message }) => failed(new Error(`the engine failed: ${message || `cannot load its ${script}`}`));
  return { ask: (question) => worker.postMessage(question), end: () => worker.terminate() };
}

export async function startThread(listener: Listener): Promise<Thread> {
  return inNode ? startInNode(listener) : startInBrowser(listener);
}
