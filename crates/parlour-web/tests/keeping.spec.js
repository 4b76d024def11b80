// Nothing is lost: to a reload, a second tab, a move to the terminal, or the network.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { DATA, expect, test, Visitor } from "./visit.js";

const sample = (name) => readFileSync(join(DATA, name), "utf8");
const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a game outlasts a reload and the back button", async ({ you, page }) => {
  await you.open("");
  await page.locator('.tile[href="#/mastermind"]').click();
  await you.guess("0000");
  await you.press("Hint");
  const hint = await page.locator(".hint").innerText();
  await page.reload();
  await you.sees("Guess 2 of 12, 1 hint", hint.trim());
  await page.goBack();
  await page.getByText("Resume", { exact: true }).click();
  await you.sees("Guess 2 of 12, 1 hint");
});

test("the back button returns to the place that was left", async ({ you, page }) => {
  await you.open("");
  await page.getByText("For students and solvers").click();
  await you.sees("Solve Mastermind");
  await page.goBack();
  await expect(page.getByText("For students and solvers")).toBeInViewport();
});

test("two tabs play one game, and it counts once", async ({ you, page, context, site }) => {
  await you.open("mastermind?pegs=8");
  const other = new Visitor(await context.newPage(), site);
  await other.page.goto(page.url());
  await other.guess("00000000");
  await you.sees("Guess 2 of 12");
  await you.guess("11111111");
  await other.sees("Guess 3 of 12");
  await other.confirm("Give up");
  await you.sees("You lost");
  await you.press("Record");
  await you.sees("1 game, 0 wins");
});

test("a tab that has missed a move does not write over it", async ({ you, page }) => {
  await you.open("mastermind?code=9999");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.includes("dealt/"));
    localStorage[key] = localStorage[key].replace("end\n", "move: 1234\nend\n");
  });
  await you.guess("0000");
  await you.sees("moved on in another tab", "1234", "Guess 2 of 12");
});

test("a discarded game is a loss, and can be reviewed", async ({ you }) => {
  await you.open("memory");
  await you.press("Card 1");
  await you.press("Saved");
  await you.press("Discard");
  await you.findsItSound();
  await you.press("Cancel");
  await you.confirm("Discard");
  await you.press("Review");
  await you.sees("You gave up");
  await you.press("Record");
  await you.sees("1 game, 0 wins");
});

test("a save goes to the terminal and comes back", async ({ you, page, parlour }, {
  outputDir,
}) => {
  await you.open("mastermind?code=7305");
  await you.guess("0123");
  await you.press("Saved");
  const [path, { text }] = [join(outputDir, "game.txt"), await you.download("Download")];
  writeFileSync(path, text);
  expect(parlour("resume game.txt", "4502")).toContain("Guess 2 of 12");
  await you.pick({ "later.txt": readFileSync(path), "earlier.txt": text });
  await you.sees("later.txt: Mastermind (digits), after 2 turns");
  await expect(page.locator(".games-list li")).toContainText(["after 2 turns"]);
  const anotherWay = text.replace("end\n", "move: 9999\nend\n");
  await you.pick({ "another way.txt": anotherWay, "again.txt": anotherWay });
  await expect(page.locator(".games-list li")).toHaveCount(2);
  await you.confirm("Remove");
  await expect(page.getByRole("button", { name: "Discard" })).toHaveCount(1);
});

test("a deck of your own comes in with a save", async ({ you, parlour }, { outputDir }) => {
  writeFileSync(join(outputDir, "deck.txt"), "suits: <b>cups (🏆), wands\nvalues: page, king");
  parlour("genie --deck deck.txt --save game.txt");
  await you.open("games");
  await you.pick({ "game.txt": readFileSync(join(outputDir, "game.txt")) });
  await you.press("Resume");
  await you.sees("🏆<b>cups", "wands");
});

test("every released save opens, and downloads as it was", async ({ you, page }) => {
  for (const name of readdirSync(DATA).filter((it) => it.startsWith("save-"))) {
    await you.open("games");
    await you.pick({
      [name]: Buffer.from(`\ufeff${sample(name).replaceAll("\n", "\r\n")}`, "utf16le"),
    });
    await you.sees("is among your games");
    expect((await you.download("Download")).text).toBe(sample(name));
    await page.locator(".games-list a").click();
    await page.waitForSelector(".game");
    await you.findsItSound();
    await page.evaluate(() => localStorage.clear());
  }
});

test("the record goes both ways, and no game counts twice", async ({ you, parlour }) => {
  parlour(`stats --import ${join(DATA, "record-1.tsv")}`);
  const games = () => JSON.parse(parlour("stats --format json")).reduce((n, it) => n + it.games, 0);
  const before = games();
  await you.open("genie");
  await you.confirm("Give up");
  await you.press("Record");
  const record = sample("record-1.tsv");
  await you.pick({ "a.tsv": record, "b.tsv": record, "<i>c.txt": "hello" });
  await you.sees(`a.tsv: Added ${before} games`, "b.tsv: Added 0", "<i>c.txt: It is no record");
  await you.findsItSound();
  parlour(`stats --import ${(await you.download("Download")).path}`);
  expect(games()).toBe(before + 1);
});

test("one file backs up everything", async ({ you, page, parlour }) => {
  await you.open("games");
  await you.pick({ "won elsewhere.txt": sample("save-3-mastermind.txt") });
  await you.sees("added 1 game to your record", "2026-12-25");
  await you.open("memory");
  await you.press("Card 1");
  await you.press("Record");
  const { path, text } = await you.download("Back up everything");
  await page.evaluate(() => localStorage.clear());
  await you.pick({ "backup.txt": text });
  await you.sees("2 saves are among your games", "1 game, 1 win");
  expect(parlour(`stats --import ${path}`)).toContain("1 game, 1 win");
  expect(parlour("resume")).toContain("second row");
});

const REFUSALS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, there is one warning and play goes on`, async ({ you, page }) => {
    await page.addInitScript(`if (location.host) (${refuse})()`);
    await you.open("mastermind?pegs=1&symbols=1");
    await you.sees("blocked or full");
    await you.findsItSound();
    await you.press("Dismiss");
    await you.guess("0");
    await you.sees("Streak: 1 win");
    await you.press("Record");
    await you.sees("1 game, 1 win");
    await expect(page.locator(".warning")).toBeEmpty();
  });
}

test("it works offline after one visit", async ({ you, page, site }) => {
  await you.open("");
  await isKeptOffline(page);
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await you.open("mastermind?rules=classic");
  await you.press("Hint");
  await you.sees("1296 codes still possible");
});

test("it picks up a new version, and keeps that offline", async ({ you, page, site }) => {
  await you.open("");
  await isKeptOffline(page);
  const version = (await page.getAttribute("body", "data-worker")).split("/")[0];
  for (const [path, bytes] of [...site.files]) {
    const renamed = () => gzipSync(gunzipSync(bytes).toString().replaceAll(version, "v2"));
    site.files.delete(path);
    site.files.set(path.replace(version, "v2"), path.includes("/") ? bytes : renamed());
  }
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-worker", /^v2\//);
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise(requestAnimationFrame);
  });
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(1000);
    await you.open("");
    expect(await page.evaluate(() => caches.keys())).toEqual([`parlour ${site.url} v2`]);
  }).toPass();
  site.close();
  await you.open("score?code=0120&guess=0012");
  await you.sees("1 right, 3 in the wrong spot");
});

test("a failing host does no harm, and a cleared copy is made again", async ({
  you,
  page,
  site,
}) => {
  await you.open("");
  await isKeptOffline(page);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await you.open("");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.files.clear();
  await you.open("mastermind");
  await you.sees("Guess 1 of 12");
});
