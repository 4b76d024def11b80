// The grading screens, with the real compiler. That takes seconds to start, so a student's round runs
// only at a phone's size, and the rest only at a desktop's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { storedValues } from "../tools/grading.js";
import { drop, write, zip } from "./files.js";
import { DATA, expect, test } from "./visit.js";

const program = (path) => readFileSync(join(DATA, "../programs", path), "utf8");
const SLOWLY = { timeout: 150_000 };

const comesTo = (you, text) => expect(you.main).toContainText(text, SLOWLY);

test("a student goes from a broken program to full marks", async ({ you, page, hasTouch }) => {
  test.skip(!hasTouch);
  await you.open("students");
  await page.getByRole("link", { name: "Grade a program" }).tap();
  await page.getByRole("link", { name: "Two-row Memory" }).tap();
  await you.sees("Two rows of ten cards lie face down.", "Comment main and every other function.");
  await you.findsItSound();

  const sound = program("memory/full.cpp");
  const unseeded = sound.replace(/srand\(.*\);/, "");
  const source = page.getByLabel("Source code");
  await source.fill(unseeded.replace("using namespace std;", "using namespace std"));
  await you.press("Grade");
  await comesTo(you, "it does not build yet");
  const line = sound.split("\n").indexOf("using namespace std;") + 1;
  await expect(page.locator(".remark").first()).toContainText("expected ';'");
  await you.findsItSound();
  await you.press(`main.cpp:${line}`);
  await expect(source).toBeFocused();
  await page.keyboard.type(";");
  await page.reload();
  await expect(source).toHaveValue(unseeded);
  await you.press("Grade again");
  await comesTo(you, "Now passes: builds. Now fails: random. Last time: it does not build yet.");

  // From here the report is out of sight, and it is taller than the window.
  await page.evaluate(() => scrollTo(0, 0));
  await you.pick({ "memory.cpp": sound });
  await comesTo(you, "Now passes: random. Last time: 11 of 12 points.");
  await expect(page.getByText("Your program: 12 of 12 points")).toBeInViewport();
  await page.reload();
  await you.sees("Your program: 12 of 12 points", "memory.cpp builds.");
  expect((await you.download("Download the report")).text).toContain("12 of 12 points");
  expect((await you.download("Download the test runs")).text).toContain("Game Over!");

  await you.press("Run it by hand");
  await page.getByLabel("Type a line").fill("7", SLOWLY);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("first row? 7\n7 is a(n)");
  await you.press("End the input");
  await you.sees("The program has ended");
  await you.findsItSound();
});

test.describe("at a desk", { tag: "@desk" }, () => {
  test.skip(({ hasTouch }) => hasTouch);

  test("an instructor gets the terminal's files", async ({ you, page, parlour }) => {
    await you.open("grade?exercise=memory&class");
    await page.getByRole("checkbox", { name: "arrays" }).uncheck();
    await page.getByLabel("Points for layout").fill("2,5");
    await page.keyboard.press("Tab");
    await page.getByText("The whole profile").click();
    const profile = page.getByLabel("The profile, as for");
    await profile.fill(
      `${await profile.inputValue()}[checks.flowchart]\n[students.studenta]\nstart = []\n`,
    );
    await page.keyboard.press("Tab");
    await you.sees("out of 13.5 points");
    const link = await page.locator(".share pre").innerText();
    expect(link).not.toContain("studenta");

    const game = program("memory/memory.c");
    const work = {
      "studenta_11_501_main.c": game,
      "studentb_LATE_12_502_main.c": game.replace("srand(time(NULL));", ""),
      "studentc_13_503_<img src=x>.c": "int main() { return }",
    };
    const download = zip("class", work);
    await page.getByLabel("Choose the download").setInputFiles(download);
    await comesTo(you, "Graded 3 of 3.");
    await you.sees("Read as a download from Canvas: 3 students.", "<img src=x>.c");
    await page.getByText("studenta:").click();
    await page.getByLabel("flowchart, of 1").fill("2");
    await page.getByLabel("Comment on flowchart").fill("One arrow is <b>missing</b>.");
    await you.sees("2 is more than the 1 point");
    await page.getByLabel("flowchart, of 1").fill("0.5");
    await page.keyboard.press("Tab");
    await you.sees("studenta: 12 of 13.5", "Comment on flowchart: One arrow is <b>missing</b>.");
    await you.press("Show the source");
    await you.sees("void deal(int first)");
    await you.press("Run it by hand");
    await expect(page.getByRole("log")).toContainText("from the first row?", SLOWLY);
    await you.findsItSound();

    await page.reload();
    await you.sees("Graded 3 of 3.", "studenta: 12 of 13.5");
    await page.getByText("The whole profile").click();
    const exported = `Student,ID,SIS User ID,SIS Login ID,Section,Memory (8)
    Points Possible,,,,,13.50\n"A, Student",11,,a,One,\n"B, Student",12,,b,One,\n`;
    const folder = write("round", {
      "profile.toml": (await you.download("Download the profile")).text,
      "marks.csv": (await you.download("Download the marks")).text,
      "export.csv": exported,
    });
    await page.getByLabel("Choose the export").setInputFiles(join(folder, "export.csv"));
    await page.getByLabel("Column").fill("Memory");
    const imported = (await you.download("Download the gradebook")).text;
    await you.sees("Left blank, as they are undecided: B, Student (12).");
    const flags =
      "--profile round/profile.toml --marks round/marks.csv --gradebook round/export.csv";
    const sheet = parlour(
      `grade memory --class class.zip --no-sandbox --format csv ${flags} --column Memory --out import.csv`,
    );
    expect((await you.download("Download the sheet")).text).toBe(`\ufeff${sheet}`);
    expect(imported).toBe(readFileSync(test.info().outputPath("import.csv"), "utf8"));

    const resubmitted = zip("later", { ...work, "studenta_11_501_main.c": `${game}\n` });
    await page.getByLabel("Choose the download").setInputFiles(resubmitted);
    await you.sees("Your marks still count, but the work has changed.");
    await comesTo(you, "Graded 3 of 3.");
    await you.confirm("Forget the class");
    await expect(page.getByText("studenta:")).toHaveCount(0);
    expect(await storedValues(page, "class/memory/")).toHaveLength(1);

    await page.goto(link);
    await you.sees("Your instructor's checks and points", "flowchart");
    await expect(you.main).not.toContainText("Keep the two decks");
  });

  test("a program does what it does on Linux, or the page says why not", async ({ you, page }) => {
    const inC = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`;
    const cases = {
      // The first numbers of the GNU C library's generator for this seed.
      rand: [
        inC('srand(1); int a = rand(); printf("ok %d", a == 1804289383 && rand() == 846930886);'),
        "pass",
      ],
      late: [
        '#include <stdio.h>\nint main() { srand(time(0)); say(); }\nvoid say() { puts("ok 1"); }',
        "pass",
      ],
      files: [
        inC(
          'FILE *f = fopen("a.txt", "w+"); fputs("ok 1", f); rewind(f); char t[9]; puts(fgets(t, 9, f));',
        ),
        "pass",
      ],
      outside: [inC('printf("ok %d", !fopen("../rand/main.c", "r"));'), "pass"],
      windows: [
        `#include <windows.h>\n#include <conio.h>\nint time = 1;\n${inC('Sleep(99999); system("cls"); printf("ok %d", time); getch();')}`,
        "pass",
      ],
      crash: [inC("volatile int zero = 0; return 1 / zero;"), "fail: an arithmetic error"],
      flood: [inC('for (;;) puts("again");'), "fail: printed without end"],
      loop: [inC("for (;;);"), "unknown: perhaps in an endless loop"],
      memory: [inC("while (malloc(1 << 24));"), "unknown: over 256 MB"],
      command: [inC('system("ls");'), "unknown: system()"],
      fork: [`#include <unistd.h>\n${inC("fork();")}`, "unknown: another may not"],
      typo: [inC("prinf();"), "fail: prinf"],
      "catch.cpp": ["int main() { try { throw 1; } catch (int) {} }", "unknown: cannot be caught"],
      "throw.cpp": ["int main() { throw 1; }", "fail: an abort"],
      "python.py": ["print('ok 1')", "unknown: parlour grade mastermind main.py"],
    };
    const path = (name) => `${name}/main.${name.split(".")[1] ?? "c"}`;
    const files = Object.entries(cases).map(([name, [text]]) => [path(name), text]);
    const profile = encodeURIComponent("[checks.own]\nexpect = 'ok 1'");
    await you.open(`grade?exercise=mastermind&class&profile=${profile}`);
    await expect(page.locator(".progress")).toHaveCount(0);
    await drop(page, write("class", Object.fromEntries(files)));
    await comesTo(you, `Graded ${files.length} of ${files.length}.`);
    const grades = (await storedValues(page, "class/mastermind/grade/")).map((text) =>
      JSON.parse(text),
    );
    expect(grades).toHaveLength(files.length);
    for (const { student, findings } of grades) {
      const { result, why } = findings.own.was_run ? findings.own : findings.builds;
      const [expected, words = ""] = cases[student][1].split(": ");
      expect.soft(`${result} ${why}`, student).toMatch(new RegExp(`^${expected} `));
      expect.soft(why, student).toContain(words);
    }
  });

  test("only those who grade fetch the grader, and they then need no network", async ({
    you,
    page,
    site,
  }) => {
    const fetched = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    await you.open("check");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await you.pick({ "main.c": "#include <stdio.h>\nint main() { return }" });
    await you.sees("This is a program, not its output.");
    expect(fetched.filter((url) => /grading|clang/.test(url))).toEqual([]);
    await you.press("Grade its table");
    await comesTo(you, "it does not build yet");

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await you.open("grade?exercise=table");
    await page.getByLabel("Source code").fill("int main() {}");
    await you.press("Grade again");
    await comesTo(you, "Now passes: builds");
  });

  test("what version 1 has stored opens", async ({ you, page }) => {
    await you.open("grade?exercise=mastermind");
    const sample = JSON.parse(readFileSync(join(DATA, "page-grading-1.json"), "utf8"));
    await page.evaluate(async (sample) => {
      const { save } = await import(
        new URL("store.js", new URL(document.body.dataset.grader, location))
      );
      for (const [key, value] of Object.entries(sample)) {
        await save(
          key,
          Array.isArray(value) ? value.map(([name, text]) => new File([text], name)) : value,
        );
      }
    }, sample);
    await page.reload();
    await you.sees("it does not build yet", "main.c:1");
    await expect(page.getByLabel("Source code")).toHaveValue("int main() { return } // edited");
    await you.open("grade?exercise=mastermind&class");
    await you.sees("Graded 1 of 1.", "studenta: 1.5 to 5.5 of 6");
  });

  test("a link with a command is refused, and a copy without the grader says so", async ({
    you,
    site,
  }) => {
    await you.open(`grade?exercise=genie&profile=${encodeURIComponent("students.a.run = 'ls'")}`);
    await you.sees("the page runs no command");
    const page = gunzipSync(site.files.get("index.html")).toString();
    site.files.set("index.html", gzipSync(page.replace(/data-grader=".*"/, 'data-grader=""')));
    await you.page.reload();
    await you.sees("The grader is not included");
  });
});
