// Redoes the README's picture, docs/page.webp, from the built page: npm run picture

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE } from "./chromium.js";
import { serve } from "./site.js";

/** Each screen's link, the keys pressed there, and what is scrolled to the top. */
const SCREENS = [
  ["genie?secret=queen+of+hearts", "Tab Enter Enter", "header"],
  ["memory?seed=tea", "Tab Enter Enter ArrowRight Enter", "header"],
  ["mastermind?rules=classic&code=OBGR", "r r g b Enter y o r b Enter p y g r Enter o b", "header"],
  ["mastermind?code=7305", "0 1 2 3 Enter 4 5 0 2 Enter 2 2 0 6 Enter 7 3 0 5 Enter", ".review"],
];

const site = await serve();
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage(PHONE);
/** @type {string[]} */
const shots = [];
for (const [link, keys, top] of SCREENS) {
  await page.goto(`${site.url}#/${link}`);
  await page.waitForSelector(".game");
  if (await page.locator(".example").count()) await page.getByText("Skip").click();
  await page.focus("h1");
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 150 });
  await (await page.waitForSelector(top)).evaluate((element) =>
    scrollBy(0, element.getBoundingClientRect().top - 10),
  );
  shots.push((await page.screenshot({ animations: "disabled" })).toString("base64"));
}

await page.goto("about:blank");
const picture = await page.evaluate(async (shots) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1488, height: 700 });
  for (const [place, shot] of shots.entries()) {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
    await image.decode();
    canvas.getContext("2d")?.drawImage(image, place * 376, 0);
  }
  return canvas.toDataURL("image/webp", 0.9).split(",")[1];
}, shots);
writeFileSync(new URL("../../../docs/page.webp", import.meta.url), picture, "base64");
await browser.close();
site.close();
