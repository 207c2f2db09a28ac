// A plain static host on loopback, with the site under a sub-path as on GitHub Pages.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { DIST } from "./paths.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `dir` at `base`. While it runs, a test may change `site.dir` to deploy another build, or
 * set `site.refuse` to a function that picks the files whose download fails.
 */
export async function serveSite({ dir = DIST, base = "/some/where/" } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(base.length) || "index.html";
    if (site.refuse(file)) return response.destroy();
    const body =
      pathname.startsWith(base) && (await readFile(path.join(site.dir, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    dir,
    refuse: () => false,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return site;
}
