// What every test has: a visitor to a site of its own, and the terminal's Parlour to compare with.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { DOWNLOADS } from "../tools/firefox.js";
import { serve } from "../tools/site.js";

export { expect };
export const DATA = join(import.meta.dirname, "../../parlour/tests/data");
const PARLOUR = join(import.meta.dirname, "../../../target/debug/parlour");

/** The path of the next download, once it is whole. Until then it is empty, or has a `.part` beside it. */
async function nextInFirefoxsFolder() {
  mkdirSync(DOWNLOADS, { recursive: true });
  const earlier = readdirSync(DOWNLOADS);
  const added = () =>
    readdirSync(DOWNLOADS)
      .filter((name) => !earlier.includes(name))
      .map((name) => join(DOWNLOADS, name));
  const isWhole = (path) => !path.endsWith(".part") && statSync(path).size > 0;
  await expect.poll(() => added().map(isWhole), "a download").toEqual([true]);
  return added()[0];
}

/** Someone at one tab. */
export class Visitor {
  constructor(page, site, hasTouch) {
    Object.assign(this, { page, site, hasTouch, main: page.locator("main") });
    this.isInFirefox = page.context().browser()?.browserType().name() === "firefox";
  }

  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site.url}#/${link}`);
    await this.page.waitForSelector("h1");
  }

  /** Taps or clicks the button or the link of this name. */
  async press(name, within = this.page) {
    const named = (role) => within.getByRole(role, { name, exact: true });
    await named("button").or(named("link")).first()[this.hasTouch ? "tap" : "click"]();
  }

  async confirm(name) {
    await this.press(name);
    await this.press(name, this.page.getByRole("dialog"));
  }

  /** Types each guess, and Enter after it. */
  async guess(...guesses) {
    await this.page.waitForSelector(".palette");
    for (const guess of guesses) await this.page.keyboard.type(`${guess}\n`);
  }

  async sees(...texts) {
    for (const text of texts) await expect(this.main).toContainText(text);
  }

  /** Picks files, given as their names and texts. */
  async pick(files) {
    const file = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await this.page
      .locator("input[type=file]")
      .first()
      .setInputFiles(Object.entries(files).map(file));
  }

  /** The path and the text of what a button downloads. */
  async download(name) {
    const download = this.isInFirefox
      ? nextInFirefoxsFolder()
      : this.page.waitForEvent("download").then((it) => it.path());
    const [path] = await Promise.all([download, this.press(name)]);
    return { path, text: readFileSync(path, "utf8") };
  }

  /** The screen is no wider than the window, and axe finds nothing in it, light or dark. */
  async findsItSound() {
    await expect(this.page.locator(".waiting")).toHaveCount(0);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
    // Playwright cannot change Firefox's colour scheme.
    for (const colorScheme of this.isInFirefox ? ["light"] : ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`))).toEqual(
        [],
      );
    }
  }
}

export const test = base.extend({
  site: async ({ context }, use) => {
    const site = await serve();
    const faults = [];
    context.on("weberror", (it) => faults.push(it.error().message));
    context.on("console", (it) => it.type() === "error" && faults.push(it.text()));
    context.on("request", (it) => {
      const isOurs = it.url().startsWith(site.url) && it.method() === "GET";
      if (!isOurs) faults.push(`${it.method()} ${it.url()}`);
    });
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },
  you: ({ page, site, hasTouch }, use) => use(new Visitor(page, site, hasTouch)),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  parlour: ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const options = {
      cwd: outputDir,
      env: { PARLOUR_HOME: outputDir, PATH: process.env.PATH },
      encoding: "utf8",
    };
    return use((words, input = "") => {
      const { stdout, error } = spawnSync(PARLOUR, words.split(" "), { ...options, input });
      expect(error, "the tests need `cargo build`").toBeUndefined();
      return stdout;
    });
  },
});
