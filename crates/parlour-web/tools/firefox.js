// How the tests start Firefox. Playwright drives an ordinary copy of it over WebDriver BiDi.
//
// Playwright is held at 1.64 for this. Later versions begin with the command
// `emulation.setMediaFeaturesOverride`, which Firefox 153 ESR does not know.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Where this process's Firefox puts downloads. Playwright does not hear of those that a script starts. */
export const DOWNLOADS = join(
  import.meta.dirname,
  `../../../target/page-tests/downloads-${process.pid}`,
);

const found = spawnSync("command -v firefox-esr || command -v firefox", { shell: true });

/**
 * The system's Firefox, or the one that FIREFOX names. With neither, Playwright looks in its usual place.
 * @type {import("@playwright/test").PlaywrightTestConfig["use"]}
 */
export const FIREFOX = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: process.env.FIREFOX ?? (found.stdout.toString().trim() || undefined),
    downloadsPath: DOWNLOADS,
    // Playwright's own `reducedMotion` does not reach it.
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  },
};
