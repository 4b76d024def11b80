// The first screen, the daily code and challenges.

import { expect, test } from "./visit.js";

test("the first screen leads to every other", async ({ you, page }) => {
  for (const [screen, tiles] of [
    ["", 12],
    ["students", 6],
  ]) {
    await you.open(screen);
    await you.findsItSound();
    const heading = await page.locator("h1").innerText();
    const links = await page.locator(".tile").evaluateAll((all) => all.map((it) => it.hash));
    expect(links).toHaveLength(tiles);
    for (const link of links) {
      await page.locator(`.tile[href="${link}"]`).click();
      await expect(page.locator("h1")).not.toHaveText(new RegExp(`${heading}|nowhere`));
      await expect(page.locator("h1")).toBeFocused();
      await you.findsItSound();
      await expect(page.locator(".fault")).toHaveCount(0);
      await page.goBack();
    }
  }
});

test("a first game starts with an example, which is shown once", async ({ you, page }) => {
  await you.open("mastermind?rules=classic");
  await you.press("Next");
  await you.sees("2 right, 2 in the wrong spot", "They never say which peg earned them");
  await you.press("Skip");
  await you.open("daily");
  await expect(page.locator(".example")).toHaveCount(0);
  await you.press("How to play");
  await you.guess("0000");
  await expect(page.locator(".example")).toHaveCount(0);
});

test("the daily code counts once, and keeps a streak", async ({ you, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    navigator.share = async ({ text }) => {
      window.shared = text;
    };
  });
  await page.clock.setFixedTime("2026-12-25T12:00");
  await you.open("daily");
  await you.guess("3645");
  await you.open("daily?hard");
  await you.sees("the mode that it was begun in");
  await you.guess("2633");
  await you.sees("Streak: 1 day", "Next code in 12h 00m", ", skill ");
  await you.press("Share");
  expect(await page.evaluate(() => window.shared)).toMatch(
    /^Parlour daily 2026-12-25: 2\/12, skill \d+\n🟩🟨⬜⬜\n🟩🟩🟩🟩\nhttp.*#\/daily\?date=2026-12-25&beat=2$/,
  );
  await you.press("Parlour");
  await you.sees("Today: solved in 2 guesses", "Streak: 1 day");
  await you.press("Daily");
  await you.sees("You win!");

  await page.clock.setFixedTime("2026-12-26T08:00");
  await page.reload();
  await you.guess("0000");
  await page.clock.setFixedTime("2026-12-27T08:00");
  await page.reload();
  await you.sees("2026-12-26", "for practice");
  await you.confirm("Give up");
  await you.press("Calendar");
  await you.sees("Streak: 0 days. Longest streak: 1 day.");
  await expect(page.getByRole("link", { name: "2026-12-25, solved in 2 guesses" })).toBeVisible();
  await expect(page.getByRole("link", { name: "2026-12-26, not played" })).toBeVisible();
  await you.findsItSound();
  await you.press("Earlier");
  await you.press("2026-11-30, not played");
  await you.sees("for practice");
});

test("hard mode for today's code keeps the notes, and is kept", async ({ you, page }) => {
  await you.open("daily");
  await you.press("Cross out");
  await you.press("7");
  await you.press("Play in hard mode");
  await you.press("Saved");
  await expect(page.locator(".games-list li")).toHaveCount(0);
  await you.press("Daily");
  await expect(page.locator("h1")).toContainText("hard mode");
  await expect(page.getByRole("button", { name: "7, crossed out" })).toBeVisible();
});

test("a challenge carries the score to beat, and not the code", async ({ you, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await you.open("mastermind?code=7305");
  await you.guess("0123", "7305");
  await you.press("Challenge a friend");
  await you.sees("copy it yourself");
  const address = await page.locator(".share pre").innerText();
  expect(address.split("#")[1]).not.toContain("7305");
  await page.goto(address);
  await page.reload();
  await you.sees("Your friend took 2 guesses");
  await you.guess("7305");
  await you.sees("You beat your friend's 2 guesses!");
});

test("a set-up's link deals what the terminal deals", async ({ you, page, parlour }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await you.open("set-up");
  await page.getByLabel("Game").selectOption("Bulls and Cows");
  await page.getByLabel("Digits").fill("3");
  await expect(page.locator(".fault")).toBeVisible();
  await page.getByLabel("Pegs").fill("3");
  await page.getByLabel("Digits").fill("12");
  await page.getByLabel("Shared word").fill("tea&cake");
  await you.findsItSound();
  await page.reload();
  await you.press("Challenge a friend");
  await you.sees("copy it yourself");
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
