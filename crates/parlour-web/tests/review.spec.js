// The review under a game that is over.

import { expect, test } from "./visit.js";

const GUESSES = ["0123", "4502", "1111", "7305"];

test("the review has the terminal's figures, and a move can be tried again", async ({
  you,
  page,
  parlour,
}) => {
  parlour("mastermind --code 7305 --save game.txt", GUESSES.join("\n"));
  const review = JSON.parse(parlour("review game.txt --format json"));
  await you.open("mastermind?code=7305");
  await you.guess(...GUESSES);
  await expect(page.locator(".ring .value")).toHaveText([
    `${review.skill}`,
    `${review.luck_score}`,
  ]);
  const labels = review.moves.map((move) => move.label);
  await expect(page.locator(".move .label")).toHaveText(labels, { ignoreCase: true });
  const mistake = page.locator(".move", { hasText: "Mistake" });
  await expect(mistake.locator(".reached")).toHaveText(`${review.moves[2].after}`);

  await expect(page.locator(".review table")).toHaveCount(0);
  await page.getByText("All the figures").click();
  const costs = review.moves.map((move) => move.lost.toFixed(2));
  await expect(page.locator(".review td:nth-child(4)")).toContainText(costs);
  await you.findsItSound();

  await you.press("Try again from here", mistake);
  await you.sees("Guess 3 of 12");
  await you.guess("7305");
  await you.sees("Won in 3 guesses");
  await page.goBack();
  await you.sees("Won in 4 guesses");
});

test("the review comes to the top even while it is worked out", async ({ you, page }) => {
  await you.open("mastermind?code=7305");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await you.guess("7305");
  await you.sees("Judging your moves");
  await you.press("Review");
  const top = async () => (await page.locator(".review > h2").boundingBox()).y;
  await expect.poll(top).toBeLessThan(30);
});
