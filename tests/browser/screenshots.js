// Makes the manual's pictures from the starter cards. Given a folder, it puts there every view at both widths and in
// both themes instead.

import { join, resolve } from "node:path";
import { DESKTOP, PHONE, ROOT, User, start } from "./harness.js";
import { VIEWS } from "./views.js";

const MANUAL = { simulator: "workbench.png", search: "search.png", game: "game.png", report: "deck.png" };

const [folder] = process.argv.slice(2);
const { browser, origin, stop } = await start();

/** @param {string} view @param {string} path @param {import("playwright-core").BrowserContextOptions} options */
async function shoot(view, path, options) {
  const page = await browser.newPage(options);
  await VIEWS[view](new User(page, origin));
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
  await page.close();
}

try {
  if (folder) {
    for (const view of Object.keys(VIEWS)) {
      for (const viewport of [DESKTOP, PHONE]) {
        for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
          await shoot(view, resolve(folder, `${view}-${viewport.width}-${colorScheme}.png`), { viewport, colorScheme });
        }
      }
    }
  } else {
    for (const [view, name] of Object.entries(MANUAL))
      await shoot(view, join(ROOT, "docs/images", name), { viewport: DESKTOP });
  }
} finally {
  await stop();
}
