// The first screen, the daily code and challenges.

import { expect, test } from "./visit.js";

test("the first screen leads to every other", { tag: "@desk" }, async ({ you, page }) => {
  await you.open("");
  await you.findsItSound();
  const links = await page.locator(".tile").evaluateAll((all) => all.map((it) => it.hash));
  expect(links).toHaveLength(17);
  for (const link of links) {
    await page.locator(`.tile[href="${link}"]`).click();
    await expect(page.locator("h1")).not.toHaveText(/Three guessing|nowhere/);
    await expect(page.locator("h1")).toBeFocused();
    await you.findsItSound();
    await expect(page.locator(".fault")).toHaveCount(0);
    await page.goBack();
  }
});

test("the daily code counts once, and keeps a streak", async ({ you, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-25T12:00");
  await you.open("daily");
  await you.guess("3645");
  await you.open("daily?hard");
  await you.sees("the mode that it was begun in");
  await you.guess("2633");
  await you.sees("Streak: 1 day");
  await you.press("Copy to share");
  const shared = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(shared).toContain("Parlour daily 2026-12-25: 2/12\n●○··\n●●●●\n");
  await you.open("daily");
  await you.sees("You win!");
  await you.open("daily?date=2026-12-24");
  await you.sees("for practice");
});

test("a set-up's link deals what the terminal deals", async ({ you, page, parlour }) => {
  await you.open("set-up");
  await page.getByLabel("Game").selectOption("Bulls and Cows");
  await page.getByLabel("Symbols").fill("3");
  await expect(page.locator(".fault")).toBeVisible();
  await page.getByLabel("Pegs").fill("3");
  await page.getByLabel("Symbols").fill("12");
  await page.getByLabel("Seed").fill("tea&cake");
  await you.findsItSound();
  await page.reload();
  await page.goto(await page.locator(".share pre").innerText());
  await you.confirm("Give up");
  const dialog = parlour(
    "mastermind --rules bulls --pegs 3 --symbols 12 --seed tea&cake --turns 1",
    "012",
  );
  await you.sees(dialog.match(/The code was \w+/)[0]);
});

test("the set-up leaves a number alone while it is typed", async ({ you, page }) => {
  await you.open("set-up");
  await page.getByLabel("Game").selectOption("Memory");
  await page.getByLabel("Pairs").focus();
  for (const key of ["Home", "Delete", "2"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Pairs")).toHaveValue("20");
});
