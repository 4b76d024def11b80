// The tests drive the built page in the system's Chromium, at a phone's size. Those tagged @desk run
// at a desktop's too, and the main ones in the system's Firefox.

import { defineConfig } from "@playwright/test";
import { LAUNCH, PHONE } from "./tools/chromium.js";
import { FIREFOX } from "./tools/firefox.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** A test runs in Firefox if its title or its tags have one of these. */
const IN_FIREFOX = [
  /@firefox/,
  /the genie gloats/,
  /Memory is played by keyboard/,
  /classic, played by its hints/,
  /the daily code counts once/,
  /a game outlasts a reload/,
  /a save goes to the terminal/,
  /several files get the command's sheet/,
];

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/page-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, actionTimeout: 30_000, reducedMotion: "reduce" },
  projects: [
    { name: "phone", use: PHONE },
    { name: "desktop", grep: /@desk/, use: DESKTOP },
    { name: "firefox", grep: IN_FIREFOX, use: { ...FIREFOX, ...DESKTOP } },
  ],
});
