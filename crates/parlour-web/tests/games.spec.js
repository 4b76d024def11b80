// Whole games, by touch, mouse and keyboard.

import { expect, test } from "./visit.js";

const row = (you) => you.page.locator(".row.next .peg");

test("the genie gloats, hints and pays up", { tag: "@desk" }, async ({ you, page }) => {
  await you.open("genie?secret=queen+of+hearts");
  await you.press("clubs");
  await you.sees("The wrong suit: not clubs");
  await expect(page.locator(".when-gloating")).toBeVisible();
  await you.press("hearts");
  await you.press("Hint");
  await you.sees("Try two.");
  await you.findsItSound();
  await you.press("queen");
  await you.sees("The queen of hearts, in 2 guesses. What is your wish?", "pure chance");
  await you.findsItSound();
  await page.getByLabel("Your wish").fill("<b>a pony");
  await you.press("Wish");
  await you.sees('"<b>a pony?" Your wish is granted.');
  await page.reload();
  await you.sees("in 2 guesses. Your wish is granted.");
});

test("the genie wins when the tries run out", async ({ you }) => {
  await you.open("genie?tries=1&secret=two+of+spades");
  await you.press("hearts");
  await you.sees("My card was the two of spades");
});

test("Memory, played by its hints, loses nothing", async ({ you, page }) => {
  await you.open("memory?pairs=6");
  while (await page.locator(".prompt").count()) {
    await you.press("Hint");
    await page.click(`#card-${(await page.locator(".hint").innerText()).match(/\d+/)}`);
  }
  await you.sees("You found every pair", "perfect play", "The coach wins in");
  await you.findsItSound();
});

test("Memory is played by keyboard, and a missed pair turns back", { tag: "@desk" }, async ({
  you,
  page,
}) => {
  await you.open("memory?deal=1+2+/+2+1");
  await page.focus("#card-1");
  await page.keyboard.type("\n\n");
  await you.sees("Card 3: 2. No match!");
  await expect(page.locator("#card-3")).toHaveAccessibleName("Card 3: 2");
  await you.findsItSound();
  await page.keyboard.type("\n");
  await expect(page.locator("#card-3")).toHaveAccessibleName("Card 3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("\n");
  await you.sees("Match!");
  await page.keyboard.type("\n\n");
  await you.sees("You found every pair in 3 turns");
  await expect(page.locator(".ending h2")).toBeFocused();
});

for (const rules of ["digits", "beginner", "classic", "bulls"]) {
  test(`${rules}, played by its hints, goes on the record`, async ({ you, page }) => {
    await you.open(`mastermind?rules=${rules}`);
    while (await page.locator(".tray").count()) {
      for (let hint = 0; hint < 3; hint++) await you.press("Hint");
      const hint = await page.getByText("A good guess is").innerText();
      for (const letter of hint.match(/is (\w+)/)[1]) {
        await page.locator(".palette button", { hasText: letter }).click();
      }
      await you.press("Guess");
    }
    await you.sees("You win!", "perfect play", "Streak: 1 win");
    await you.findsItSound();
    await you.press("Record");
    await you.sees(`Mastermind, ${rules}`, "With hints", "0.00 turns given away");
  });
}

test("a refused guess costs nothing, and hard mode names the clue", async ({ you }) => {
  await you.open("mastermind?code=7305&turns=2");
  await you.press("Play in hard mode");
  await you.sees("hard mode");
  await you.guess("01");
  await expect(you.page.locator(".notice")).toContainText("4");
  await you.guess("23", "0123");
  await you.sees("guess 1 (0123)", "Guess 2 of 2");
  await you.findsItSound();
  for (let peg = 0; peg < 4; peg++) await you.press("Back");
  await you.guess("3045");
  await you.sees("You lost. The code was 7305.");
});

test("notes cross out, hold and copy, and outlast a reload", { tag: "@desk" }, async ({
  you,
  page,
}) => {
  await you.open("mastermind?rules=classic&code=PPPP");
  await you.press("Cross out");
  await you.press("blue");
  for (const peg of ["red", "green", "yellow", "orange"]) await you.press(peg);
  await you.press("Hold spot 2");
  await you.press("Guess");
  await you.press("purple");
  await page.reload();
  await expect(row(you)).toHaveText(["P", "G"]);
  await expect(page.getByRole("button", { name: "blue, crossed out" })).toBeVisible();
  await you.press("red green yellow orange, copy this row");
  await you.press("Spot 3: yellow, take it out");
  await expect(row(you)).toHaveText(["R", "G", "O"]);
  await you.findsItSound();
});

test("a peg can be dragged to a hole", { tag: "@desk" }, async ({ you, page, hasTouch }) => {
  test.skip(hasTouch, "Playwright drags only with a mouse");
  await you.open("mastermind");
  await page.dragAndDrop(".palette >> text=7", ".spot:nth-child(3) .hole");
  await expect(page.getByRole("button", { name: "Spot 3: 7" })).toBeVisible();
});

test("the largest games fit", async ({ you }) => {
  await you.open("mastermind?pegs=8&symbols=16&turns=1000");
  await you.guess("0123abcd", "4567ef89");
  await you.findsItSound();
  await you.confirm("Give up");
  await you.sees("estimated");
  await you.findsItSound();
  await you.open("memory?pairs=50");
  await you.findsItSound();
});

test("it guesses your code, and finds a slip", async ({ you, page }) => {
  await you.open("assist");
  await you.press("0 right, 0 in the wrong spot");
  await you.sees("1296 codes");
  await page.getByLabel("guess of your own").fill("0123");
  await you.press("Go on");
  await expect(page.locator(".asked")).toHaveText("0123");
  await you.press("1 right, 0 in the wrong spot");
  await you.sees("contradict each other");
  await you.findsItSound();
  await you.press("Undo");
  await you.press("4 right, 0 in the wrong spot");
  await you.sees("Found it, in 2 guesses!");
});

test("it guesses a code of the board game", async ({ you, page }) => {
  await you.open("assist");
  await page.getByText("Other rules").click();
  await page.getByLabel("Rules").selectOption("classic");
  await you.press("Go on");
  await expect(page.locator(".asked")).toHaveText("RRGB");
  await you.press("0 right, 0 in the wrong spot");
  await you.sees("81 codes");
  await expect(page.getByRole("region", { name: "My guess" })).toBeFocused();
  await you.open("assist?pegs=6");
  await you.sees("run parlour assist --pegs 6");
});

test("the row and the pegs stay in view on any screen", async ({ you, page }) => {
  for (const [width, height] of [
    [360, 640],
    [667, 375],
    [1280, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await you.open("mastermind?code=9999");
    await you.guess(..."012345678".split("").map((digit) => digit.repeat(4)));
    for (let hint = 0; hint < 3; hint++) await you.press("Hint");
    await you.sees("A good guess is");
    for (const part of [".row.next .hole >> nth=3", ".palette button >> nth=0", "#guess"]) {
      const isOnTop = (it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height - 4));
      };
      await expect.poll(() => page.locator(part).evaluate(isOnTop), part).toBe(true);
    }
  }
});

test("motion stops for those who ask", async ({ you, page }) => {
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await you.open("genie");
  expect(await moving()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await moving()).toBeGreaterThan(0);
});

test.describe("no move is made unseen", { tag: "@desk" }, () => {
  /** Clicks twice at one place, as a double tap does. The clicks carry their times, as a busy machine delivers them late. */
  async function twice(page, control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const browser = await page.context().newCDPSession(page);
    const click = { x: x + width / 2, y: y + height / 2, button: "left" };
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const timestamp = start + 0.04 * (clickCount - 1);
      for (const type of ["mousePressed", "mouseReleased"]) {
        await browser.send("Input.dispatchMouseEvent", { ...click, type, clickCount, timestamp });
      }
    }
  }

  test("by the second half of a double tap", async ({ you, page }) => {
    await you.open("genie?secret=queen+of+hearts");
    await twice(page, page.getByRole("button", { name: "hearts" }));
    await expect(page.locator(".choices .value")).toHaveCount(13);
    await expect(page.locator('.choices [aria-disabled="true"]')).toHaveCount(0);

    await you.open("mastermind?pegs=1&code=9");
    await you.press("1");
    await you.press("Hold spot 1");
    // The Guess button goes by the clock, and not by a click's time.
    await page.clock.setFixedTime(new Date());
    await twice(page, page.locator("#guess"));
    await you.sees("Guess 2 of 12");
  });

  test("by Enter after a click, or by Space", async ({ you, page }) => {
    await you.open("mastermind?code=9999");
    await page.waitForSelector(".palette");
    await page.keyboard.type("0123 ");
    await you.press("Hint");
    await you.sees("Guess 1 of 12, 1 hint");
    await page.keyboard.press("Enter");
    await you.sees("Guess 2 of 12, 1 hint");
  });
});

test("keys of other layouts place pegs", async ({ you, page }) => {
  for (const [rules, key, code, peg] of [
    ["digits", "۳", "Digit3", "3"],
    ["digits", "-", "Digit6", "6"],
    ["classic", "к", "KeyR", "R"],
  ]) {
    await you.open(`mastermind?rules=${rules}`);
    await page.locator(".palette").dispatchEvent("keydown", { key, code });
    await expect(row(you)).toHaveText([peg]);
  }
});

test("a hint that fails is not counted", async ({ you, page }) => {
  await you.open("mastermind");
  await page.evaluate(() => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.onerror());
    };
  });
  await you.press("Hint");
  await you.sees("That hint is not counted");
  await expect(page.locator(".top p")).toHaveText("Guess 1 of 12");
});

test("a slip is found, and mended in place", async ({ you, page }) => {
  const link = "assist?clues=0123=0,1+1456=0,0+2787=1,0+3739=0,1+8980=0,2";
  await you.open(link);
  await you.sees("Guess 3 should have", "Guess 4 should have");
  await page.getByLabel("tell me your code").fill("9097");
  await you.press("Find the slip");
  await expect(page.getByRole("link", { name: "should have" })).toHaveCount(1);
  await you.findsItSound();
  await you.press("Guess 4 should have 0 right, 2 in the wrong spot");
  await you.sees("still possible", "9097");

  await you.open(link);
  await page.getByRole("link", { name: "Change score 4" }).click();
  await expect(page.locator(".asked")).toHaveText("3739");
  await you.press("0 right, 2 in the wrong spot");
  await you.sees("still possible", "9097");
});
