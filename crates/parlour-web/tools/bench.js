// Measures the built page on a phone-sized Chromium: npm run bench [-- sizes start taps check]

import { chromium } from "@playwright/test";
import { LAUNCH, PHONE } from "./chromium.js";
import { serve } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {[what: string, milliseconds: number]} Timing */
/** @typedef {[kind: string, selector: string]} Tap */

const RUNS = 7;
const PARTS = { sizes, start, taps, check };
const chosen = process.argv.slice(2);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`usage: npm run bench [-- PART...], with parts among ${Object.keys(PARTS)}`);
  process.exit(2);
}
const site = await serve();
const browser = await chromium.launch(LAUNCH);

/**
 * Prints the median and the worst of each thing that `measure` times, over first visits. The slowest is first.
 * @param {number} slowdown How many times slower the page's thread is made.
 * @param {(page: Page) => Promise<Timing[]>} measure
 * @returns {Promise<void>}
 */
async function report(slowdown, measure) {
  /** @type {Map<string, number[]>} */
  const times = new Map();
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage(PHONE);
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    // Opening a tab keeps the browser busy for a moment, which is not the page's doing.
    await page.waitForTimeout(1000);
    for (const [what, time] of await measure(page)) {
      times.set(what, [...(times.get(what) ?? []), Math.round(time)]);
    }
    await page.context().close();
  }
  const lines = [...times].map(([what, all]) => {
    const median = all.toSorted((a, b) => a - b)[all.length >> 1];
    return { what, median, worst: Math.max(...all) };
  });
  for (const { what, median, worst } of lines.sort((a, b) => b.median - a.median)) {
    console.log(`ms ${what}, CPU slowed ${slowdown}x: median ${median}, worst ${worst}`);
  }
}

/**
 * The page's own time when the frame that first has `selector` is done.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>}
 */
function timeOf(page, selector) {
  return page.evaluate(async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((done) => setTimeout(done));
    return performance.now();
  }, selector);
}

/**
 * Makes each tap, and gives the time from the finger's lifting to the finished frame. The first tap of a kind
 * is timed apart, since the browser compiles its code then.
 * @param {Page} page
 * @param {string} link
 * @param {Tap[]} taps
 * @returns {Promise<Timing[]>}
 */
async function timeTaps(page, link, taps) {
  await page.goto(site.url + link);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const heard = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    addEventListener("click", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))),
    );
    return times;
  });
  for (const [, selector] of taps) {
    // By place, since `page.tap` adds listeners of its own to each tap.
    await page.locator(selector).scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await page.locator(selector).boundingBox()) ?? {};
    await page.waitForTimeout(300);
    await page.touchscreen.tap(x + 20, y + 20);
    await page.waitForTimeout(200);
  }
  await page.waitForTimeout(500);
  const times = await heard.jsonValue();
  if (times.length !== taps.length) throw new Error(`${link} heard only ${times.length} taps`);
  const kinds = taps.map(([kind]) => kind);
  return kinds.map((kind, place) => [
    `for ${kinds.indexOf(kind) === place ? "the first" : "a later"} tap on ${kind}`,
    times[place],
  ]);
}

/** @returns {Promise<void>} */
async function sizes() {
  /** @type {(paths: string[]) => number} */
  const kilobytes = (paths) =>
    Math.round(paths.reduce((sum, path) => sum + (site.files.get(path)?.length ?? 0), 0) / 1000);
  /** @type {(path: string) => boolean} */
  const isTheGraders = (path) => /^clang-|\/grading\//.test(path);
  const first = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const needed = ["index.html"];
  first.on("request", (request) => needed.push(request.url().replace(site.url, "")));
  await first.goto(`${site.url}#/mastermind`);
  await first.tap(".palette button");
  console.log(`kB compressed: ${kilobytes(needed)} for the first move`);
  console.log(
    `kB compressed: ${kilobytes([...site.files.keys()].filter((path) => !isTheGraders(path)))} in all, for use offline`,
  );
  console.log(
    `kB compressed: ${kilobytes([...site.files.keys()].filter(isTheGraders))} for the grader`,
  );

  await first.context().close();
}

/** @returns {Promise<void>} */
async function start() {
  for (const slowdown of [1, 4]) {
    await report(slowdown, async (page) => {
      await page.goto(`${site.url}#/mastermind`, { waitUntil: "commit" });
      return [["until a game is playable", await timeOf(page, ".palette")]];
    });
  }
}

/** @returns {Promise<void>} */
async function taps() {
  /** @type {(code: string) => Tap[]} */
  const pegs = (code) => [...code].map((digit) => ["a peg", `.palette > [aria-label="${digit}"]`]);
  /** @type {Tap[]} */
  const mastermind = [
    ["Skip, in the example", ".example button:last-child"],
    ...pegs("0123"),
    ["Guess", "#guess"],
    ...pegs("4567"),
    ["Guess", "#guess"],
    ...pegs("8899"),
    ["Guess that wins", "#guess"],
  ];
  /** @type {Tap[]} */
  const memory = [1, 11, 2, 12, 3, 13].map((card) => ["a card in Memory", `#card-${card}`]);
  for (const slowdown of [1, 4]) {
    await report(slowdown, (page) => timeTaps(page, "#/mastermind?code=8899", mastermind));
    await report(slowdown, (page) => timeTaps(page, "#/memory?seed=a", memory));
  }
}

/** @returns {Promise<void>} */
async function check() {
  const source = await browser.newPage(PHONE);
  await source.goto(`${site.url}#/table?code=0120`);
  const download = source.waitForEvent("download");
  await source.getByText("Download the whole table").click();
  const table = await (await download).path();
  await report(1, async (page) => {
    await page.goto(`${site.url}#/check`);
    const start = await timeOf(page, "textarea");
    await page.setInputFiles("input[type=file]", table);
    return [["to check 10,000 rows", (await timeOf(page, "#report h2")) - start]];
  });
}

for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
await browser.close();
site.close();
