// The checker of printed tables.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { drop, write, zip } from "./files.js";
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

  await page.evaluate((text) => navigator.clipboard.writeText(text), parlour("table --code 0120"));
  await page.getByLabel("output").press("ControlOrMeta+v");
  await you.sees("RIGHT: all 10000 rows", "To check: pasted text");
  await expect(page.getByLabel("output")).toBeEmpty();
  await expect(you.main).not.toContainText("WRONG");

  await page.getByLabel("output").fill("<img src=x> 1 2");
  await expect(you.main).not.toContainText("RIGHT");
  await you.press("Check", you.main);
  await you.sees("UNREADABLE");
  await you.findsItSound();
  await page.getByLabel("output").clear();
  await you.press("Check", you.main);
  await you.sees("There is nothing to check yet");
  await expect(page.getByRole("region", { name: "Report" })).toBeEmpty();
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
  await you.sees("To check: 3 files");
  await page.evaluate(() => location.assign("#/students"));
  await you.sees("For students");
  await page.goBack();
  await you.sees("Right: 1 of 3 files", "<b>ann.txtRIGHT", "=bob.txtWRONG", "empty.txtUNREADABLE");
  const sheet = parlour(`check ${Object.keys(files).join(" ")} --format csv`);
  expect((await you.download("Download the sheet")).text.trim()).toBe(sheet.trim());
  await page.getByText("=bob.txt").click();
  await you.sees("The simplest wrong row");
  await you.findsItSound();
});

test("other rules are recognised, chosen and remembered", async ({ you, page, parlour }) => {
  await you.open("check");
  await you.pick({ "out.txt": parlour("table --rules classic --code RGBR") });
  await you.sees("OTHER RULES: this is a table for 4 pegs of R G B Y O P");
  await you.press("Check by its own rules");
  await you.sees("RIGHT: all 1296 rows");
  await page.getByLabel("Pegs").fill("9");
  await you.press("Check", you.main);
  await you.sees("1 to 8 pegs, not 9");
  await expect(you.main).not.toContainText("RIGHT");
  await page.evaluate(() => location.assign("#/check"));
  await expect(page).toHaveURL(/#\/check\?rules=classic$/);
  await you.sees("RIGHT: all 1296 rows");
});

test("a folder or a zip gets a sheet", async ({ you, page, parlour }) => {
  const files = {
    "ann/out.txt": parlour("table --code 0120"),
    "bob/out.txt": parlour("memory --seed a", "1\n11\n"),
    "__MACOSX/ann/._out.txt": "",
  };
  for (const path of [write("folder", files), zip("class", files)]) {
    await you.open("check");
    await drop(page, path);
    await you.sees("Right: 1 of 2 files", "ann/out.txtRIGHT");
    await page.getByText("bob/out.txt").click();
    const link = page.getByRole("link", { name: "Grade the program" });
    await expect(link).toHaveAttribute("href", "#/grade?exercise=memory");
  }
});

test("a check that is stopped keeps its lines", async ({ you, page, parlour }) => {
  const table = parlour("table --code 0120");
  await you.open("check");
  await page.evaluate((table) => {
    const [dataTransfer, whole] = [new DataTransfer(), new Blob([table])];
    dataTransfer.items.add(new File([whole], "ann.txt"));
    dataTransfer.items.add(new File(Array(2000).fill(whole), "bob.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, table);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0.5");
  await you.press("Stop");
  await you.sees("Right: 1 of 1 file", "1 more file not checked", "ann.txtRIGHT");
  expect((await you.download("Download the sheet")).text).toContain("ann.txt,'0120,10000");
});
