// A plain file server on a free loopback port.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `sent` gathers the paths of the files that it has sent. */
export async function serveFiles(folder: string, headers = {}) {
  const sent: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(folder + path).catch(() => undefined);
    if (file) sent.push(path);
    response
      .writeHead(file ? 200 : 404, { "Content-Type": types[extname(path)] ?? "text/plain", ...headers })
      .end(file);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    sent,
    stop: () => (server.close(), server.closeAllConnections()),
  };
}
