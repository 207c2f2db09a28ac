// Serves a site from memory on loopback, and reloads its pages when there is a new one.
import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
};
const RELOAD = `<script>new EventSource("/builds").onmessage = () => location.reload();</script>`;

/** @param {number} port */
export async function serve(port) {
  /** @type {import("./assemble.js").Files} */
  let site = new Map([["index.html", "<!doctype html><title>Veranda</title>The first build is under way."]]);
  /** @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();

  const server = createServer((request, response) => {
    const file = (request.url ?? "").slice(1).split("?")[0] || "index.html";
    if (file === "builds") {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      pages.add(response.on("close", () => pages.delete(response)));
    } else if (site.has(file)) {
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
      response.end(file === "index.html" ? site.get(file) + RELOAD : site.get(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
    /** @param {import("./assemble.js").Files} next */
    show(next) {
      site = next;
      for (const page of pages) page.write("data: built\n\n");
    },
  };
}
