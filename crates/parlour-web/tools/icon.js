// Redoes static/icon.png from static/icon.svg, for iOS and for previews of links: npm run icon

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH } from "./chromium.js";

const STATIC = join(import.meta.dirname, "../static");

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 512, height: 512 } });
await page.setContent(readFileSync(join(STATIC, "icon.svg"), "utf8"));
// iOS rounds the corners itself, and paints clear ones black.
await page.addStyleTag({ content: "svg { position: fixed; inset: 0 } rect { rx: 0 }" });
await page.screenshot({ path: join(STATIC, "icon.png") });
await browser.close();
