// Small screens, zoom, forced colours and translators do no harm.

import { gunzipSync } from "node:zlib";
import { expect, test } from "./visit.js";

/** Whether the middle of an element is in the window, with nothing over it. */
function isUncovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

test("a long notice can be read from its top, and dismissed from its end", async ({
  you,
  page,
}) => {
  await you.open("games");
  const names = Array.from({ length: 30 }, (_, number) => `${number}.txt`);
  await you.pick(Object.fromEntries(names.map((name) => [name, "hello"])));
  const notice = page.locator(".notice");
  await expect(notice).toContainText("29.txt");
  const [box, words] = [await notice.boundingBox(), await notice.locator("p").boundingBox()];
  expect(words.height).toBeGreaterThan(box.height);
  expect(words.y).toBeGreaterThanOrEqual(box.y);
  await notice.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  expect(await notice.getByRole("button").evaluate(isUncovered)).toBe(true);
});

test("Memory's rows are named, and the card just turned is not lost", async ({ you, page }) => {
  await you.open("memory?pairs=50&seed=a");
  const second = page.getByRole("group", { name: "Second row" });
  await expect(second).toContainText(/^Second row\s*51/);
  await page.locator("#card-100").scrollIntoViewIfNeeded();
  await you.press("Card 1");
  await you.sees("Turn a card in the second row");
  await expect(page.locator("#card-1")).toBeInViewport({ ratio: 1 });

  // A key moves the focus to the other row, so the prompt says what the card was.
  await page.locator("#card-100").press("Enter");
  await expect(page.locator("#card-50")).toBeFocused();
  expect(await page.locator("#card-50").evaluate(isUncovered)).toBe(true);
  await expect(page.locator(".prompt")).toContainText(/Card 100: \d+/);
  await expect(page.locator(".prompt")).toBeInViewport({ ratio: 1 });
});

test("at 400% zoom the pegs keep their size, and the row stays in view", async ({ you, page }) => {
  for (const [width, height] of [
    [480, 270],
    [320, 256],
  ]) {
    await page.setViewportSize({ width, height });
    await you.open("mastermind?code=9999");
    await you.guess("0123");
    await you.press("4");
    for (const part of [".row.next .peg", ".palette button >> nth=0"]) {
      await expect.poll(() => page.locator(part).evaluate(isUncovered), part).toBe(true);
      expect((await page.locator(part).boundingBox()).width).toBeGreaterThan(36);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("in forced colours, holes, the cursor and colours can be seen", async ({ you, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await you.open("mastermind?rules=classic");
  const holes = page.locator(".row.next .hole");
  await expect(holes.last()).toHaveCSS("border-top-width", "2px");
  await expect(holes.last()).toHaveCSS("outline-style", "none");
  await expect(holes.first()).toHaveCSS("outline-style", "dashed");
  const red = page.locator('.palette [data-colour="red"]');
  await expect(red).toHaveCSS("background-color", "rgb(207, 42, 63)");
});

/**
 * Puts the page into capitals as a translator would, by replacing its text nodes. It joins neighbouring ones, and
 * puts the words in a `font` element or in a new text node.
 */
function translate(usesFont) {
  for (const element of document.querySelectorAll("main *:not(font, [hidden])")) {
    if (element.translate === false) continue;
    let translation = null;
    for (const node of [...element.childNodes]) {
      if (node instanceof Element) translation = null;
      if (!(node instanceof Text) || node.isTranslation) continue;
      translation ??= element.insertBefore(
        usesFont ? document.createElement("font") : new Text(),
        node,
      );
      translation.isTranslation = true;
      translation.textContent += node.data.toUpperCase();
      node.remove();
    }
  }
}

test("a translated page goes on changing", { tag: "@firefox" }, async ({ you, page }) => {
  const shows = (selector, words) =>
    expect(page.locator(selector)).toHaveText(words, { useInnerText: true });
  for (const usesFont of [true, false]) {
    await you.open("mastermind?rules=classic&code=PPPP");
    for (const turn of [1, 2]) {
      await page.evaluate(translate, usesFont);
      await shows(".top p", `GUESS ${turn} OF 10`);
      await you.guess("RGBY");
      await shows(".top p", `Guess ${turn + 1} of 10`);
      await shows(".row.next .number", `${turn + 1}`);
    }
    expect(await page.$$eval(".peg", (pegs) => pegs.some((peg) => peg.translate))).toBe(false);

    await you.open("memory?deal=1+2+/+2+1");
    for (const [card, words] of [
      [1, "Card 1: 1. Turn a card in the second row."],
      [3, "Card 3: 2. No match! Turn a card in the first row."],
    ]) {
      await page.evaluate(translate, usesFont);
      await page.click(`#card-${card}`);
      await shows(".prompt", words);
    }
  }
});

test("a phone and a link's preview get a picture", async ({ you, page, site }) => {
  await you.open("");
  const icon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect(preview.endsWith(icon)).toBe(true);
  expect(gunzipSync(site.files.get(icon)).toString("latin1", 1, 4)).toBe("PNG");
});

test("the browser's Unicode tables read text as the terminal's do", { tag: "@firefox" }, async ({
  you,
}) => {
  await you.open("genie?tries=1&secret=ｔｗｏ+of+ＳＰＡＤＥＳ");
  await you.press("hearts");
  await you.sees("My card was the two of spades");
  await you.open("mastermind?alphabet=ab\u0301");
  await you.sees("cannot be a symbol");
});
