// How the tests and the tools start a browser.

import { execSync } from "node:child_process";

/** The system's Chromium or Chrome, or the one that CHROMIUM names. */
export const LAUNCH = {
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium || command -v google-chrome").toString().trim(),
};

/** The narrowest phone that the page is made for. */
export const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
