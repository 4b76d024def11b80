// Serves the built page on loopback as a static host would: compressed, and under a sub-path.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = join(import.meta.dirname, "../dist");
const FOLDER = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * The compiler's files are compressed already, so no time is spent on them.
 * @type {(path: string) => Buffer}
 */
const compressed = (path) =>
  gzipSync(readFileSync(path), path.endsWith(".bin") ? { level: 0 } : {});

/** The compressed bytes of each file, by its path. */
const BUILT = readdirSync(DIST, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => /** @type {const} */ ([relative(DIST, path), compressed(path)]));

/**
 * Starts a site. A change to its `files` is a new version of it.
 * @returns {Promise<{url: string, files: Map<string, Buffer>, close: () => void}>}
 */
export async function serve() {
  const files = new Map(BUILT);
  const server = createServer(({ url = "" }, response) => {
    const path = url.replace(FOLDER, "") || "index.html";
    const headers = { "Content-Type": TYPES[extname(path)], "Content-Encoding": "gzip" };
    if (files.has(path)) {
      response.writeHead(200, { ...headers, "Cache-Control": "max-age=600" }).end(files.get(path));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${FOLDER}`, files, close };
}
