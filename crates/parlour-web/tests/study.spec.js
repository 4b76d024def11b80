// The table and its key, the solver, and bad links.

import { expect, test } from "./visit.js";

test("the table, its key and a score, for any code", async ({ you, page, parlour }) => {
  await you.open("table");
  await page.getByLabel("Code", { exact: true }).fill("0120");
  await you.press("Show");
  await expect(page.locator("tbody tr").first()).toHaveText("01200000202");
  await you.press("Later rows");
  await expect(page.locator("tbody tr").first()).toHaveText("01200050202");
  const { text } = await you.download("Download the whole table");
  expect(text).toBe(parlour("table --code 0120 --format csv").replace(/\b0\d{3}\b/g, "'$&"));
  await you.press("Answer key");
  await you.sees("agrees with every expected count", "4549");
  await you.open("score?pegs=8&symbols=16&code=0123abcd&guess=1023dcbb");
  await you.sees("2 right, 5 in the wrong spot");
  await you.findsItSound();
});

test("a strategy is solved, walked and verified", async ({ you, page, parlour }) => {
  await you.open("solve");
  await page.getByLabel("Symbols").fill("6");
  await page.getByLabel("Strategy").selectOption("knuth");
  await you.press("Solve", you.main);
  await you.sees("Total5801");
  await page.getByLabel("Strategy").selectOption("optimal");
  await you.press("Solve", you.main);
  await you.sees("yes; the lower bound is 5625");
  await page.getByText("Walk the tree").click();
  await page.getByText("81 codes").click();
  await page
    .locator(".tree ul ul")
    .getByText(/^2 codes/)
    .first()
    .click();
  await expect(page.locator(".tree ul ul ul")).toContainText("the code");
  await you.findsItSound();
  const { path } = await you.download("Download the strategy");
  expect(parlour(`verify ${path}`)).toContain("5625");
});

test("a search can be stopped, and keeps its best", async ({ you, page }) => {
  await you.open("solve?strategy=optimal");
  await you.sees("the best found");
  await you.findsItSound();
  await you.press("Stop");
  await you.sees("no; the lower bound", "Walk the tree");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole("region", { name: "Result" })).toBeFocused();
  await page.reload();
  await you.sees("no; the lower bound", "Walk the tree");
  await you.press("Solve", you.main);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await you.press("Parlour");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a size that is too large gets its command", async ({ you }) => {
  await you.open("solve?strategy=knuth&pegs=6&possible-only");
  await you.sees("parlour solve --pegs 6 --strategy knuth --possible-only");
  await you.open("solve?strategy=knuth&pegs=8");
  await you.sees("the solver's limit is 16777216");
});

test("a bad link gets its cause, as text", async ({ you }) => {
  for (const [link, cause] of Object.entries({
    "mastermind?pegs=9": "8",
    "memory?<img+src%3Dx>=1": '"<img src=x>" means nothing',
    "game?id=gone": "not in this browser",
    "daily?date=2026-02-30": "must be on the calendar",
    "set-up?game=6": "from 0 to 5",
    "assist?clues=0123=3,1": "3",
    "table?code=012": "Code: ",
    "answers?pegs=8&symbols=16": "limit",
    "solve?strategy=luck": "strategies are",
    chess: 'no screen called "chess"',
  })) {
    await you.open(link);
    await expect(you.page.locator(".fault")).toContainText(cause);
  }
  await you.findsItSound();
});

test("the study screens hand on the code as it is typed, and no guess", async ({ you, page }) => {
  await you.open("score?code=0120");
  await page.getByLabel("Code", { exact: true }).fill("4567");
  await you.press("Table");
  await expect(page).toHaveURL(/#\/table\?code=4567$/);
});

test("a result outlasts Back and Forward, and is not solved again", async ({ you, page }) => {
  await you.open("solve");
  await page.getByLabel("Strategy").selectOption("optimal");
  await you.press("Solve", you.main);
  await you.sees("the best found");
  await you.press("Stop");
  await you.sees("Walk the tree");
  const result = page.getByRole("region", { name: "Result" });
  const text = await result.textContent();
  await page.goBack();
  await expect(result).toHaveCount(0);
  await page.goForward();
  await expect(result).toHaveText(text);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("impossible rules leave the form as it is, and name no flag", async ({ you, page }) => {
  for (const screen of ["assist", "table", "solve"]) {
    await you.open(`${screen}?symbols=4`);
    await page.getByLabel("Alphabet").fill("RGB");
    await page.getByLabel("Alphabet").press("Enter");
    await you.sees("There are to be 4 symbols, but the alphabet names 3.");
    await expect(page.getByLabel("Alphabet")).toHaveValue("RGB");
  }
});
