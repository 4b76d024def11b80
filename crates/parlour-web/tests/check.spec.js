// The checker of printed tables.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./visit.js";

/** The table of a scorer that counts a symbol wherever the code has it. */
function faultyTable(code) {
  const row = (_, number) => {
    const guess = [...String(number).padStart(4, "0")];
    const right = guess.filter((digit, spot) => digit === code[spot]).length;
    const sum = guess.filter((digit) => code.includes(digit)).length;
    return `${code} ${guess.join("")} ${right} ${sum - right} ${sum}\n`;
  };
  return Array.from({ length: 10000 }, row).join("");
}

test("pasted output gets the command's report", async ({ you, page, context, parlour }) => {
  const table = faultyTable("0120");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await you.open("check");
  await you.sees("Nothing leaves your browser");
  await page.evaluate((text) => navigator.clipboard.writeText(text), table);
  await page.getByLabel("output").press("ControlOrMeta+v");
  const report = parlour("check -", table);
  await you.sees(report.match(/WRONG.*/)[0], report.match(/Hint: \S+ \S+ \S+/)[0]);
  await expect(page.locator(".pairing .pegs")).toHaveText(["0120", "1133"]);
  await page.reload();
  await you.sees("anywhere-in-code");
  await page.getByLabel("output").fill("<img src=x> 1 2");
  await you.press("Check", you.main);
  await you.sees("UNREADABLE");
  await you.findsItSound();
});

test("several files get the command's sheet", async ({ you, page, parlour }, { outputDir }) => {
  const files = {
    "<b>ann.txt": parlour("table --code 0120"),
    "=bob.txt": faultyTable("0120"),
    "empty.txt": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(outputDir, name), text);
  await you.open("check");
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  await you.press("Record");
  await page.goBack();
  await you.sees("Right: 1 of 3 files", "<b>ann.txtRIGHT", "=bob.txtWRONG", "empty.txtUNREADABLE");
  const sheet = parlour(`check ${Object.keys(files).join(" ")} --format csv`);
  expect((await you.download("Download the sheet")).text.trim()).toBe(sheet.trim());
  await page.getByText("=bob.txt").click();
  await you.sees("The simplest wrong row");
  await you.findsItSound();
});

test("a file is checked under the rules that are chosen", async ({ you, page, parlour }) => {
  await you.open("check");
  await you.pick({ "out.txt": parlour("table --rules classic --code RGBR") });
  await you.sees("UNREADABLE");
  await page.getByText("Other rules").click();
  await page.getByLabel("Rules").selectOption("classic");
  await you.press("Check", you.main);
  await you.sees("RIGHT: all 1296 rows");
});
