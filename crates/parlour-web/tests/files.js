// Files, folders and zips to drop on the page.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "./visit.js";

/** Writes files, given as their paths and texts, into a folder of the test's, and gives that. */
export function write(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The same files as a zip, whose path it gives. */
export function zip(name, files) {
  const cwd = write(name, files);
  execFileSync("python3", ["-m", "zipfile", "-c", `${cwd}.zip`, ...readdirSync(cwd)], { cwd });
  return `${cwd}.zip`;
}

/** Drags a file or a folder onto the page. */
export async function drop(page, path) {
  const tools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}
