// A plain static host on loopback, with the site under a sub-path as on GitHub Pages.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { DIST } from "./paths.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * Serves `dir` at `base`, with `headers` on every answer and `types` in place of the right ones.
 * While it runs, a test may change `site.dir` to deploy another build, or set one of these to a
 * function that picks files:
 *
 * - `site.refuse`: the connection drops before any answer;
 * - `site.cut`: it drops after half of the body;
 * - `site.halve`: half of the file is served as if it were all, as during an upload.
 */
export async function serveSite({ dir = DIST, base = "/some/where/", headers, types } = {}) {
  const server = createServer(async (request, response) => {
    const address = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const file = address.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    if (site.refuse(file)) return response.destroy();
    const inside = address.startsWith(base) && !file.split("/").includes("..");
    const whole = inside && (await readFile(path.join(site.dir, file)).catch(() => null));
    if (!whole) return response.writeHead(404, headers).end();

    const half = whole.subarray(0, whole.length >> 1);
    const body = site.halve(file) ? half : whole;
    const type = { ...TYPES, ...types }[path.extname(file)] ?? "text/plain";
    response.writeHead(200, { ...headers, "content-type": type, "content-length": body.length });
    if (site.cut(file)) response.write(half, () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}${encodeURI(base)}`,
    dir,
    refuse: () => false,
    cut: () => false,
    halve: () => false,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return site;
}
