import assert from "node:assert/strict";
import { job, shareServer } from "./harness.js";

shareServer();

job("the sample deck is legal where the game has a recipe for one", async (user) => {
  await user.open("#/duelyst/deck");
  await user.press("Try a sample");
  await user.sees(/^Legal$/);
});

job("a dropped list is checked, mended, charted and shared", async (user) => {
  await user.open("#/mtg/deck");
  await user.sees("No list yet");
  await user.page.getByRole("combobox", { name: "Format" }).selectOption("limited");
  await user.drop(".workspace", Buffer.from("\ufeff36 Grizzly Bears\r\n4 Lightning Blot\r\n", "utf16le"));
  await user.sees("Not legal");
  await user.press("Line 2");
  assert.equal(await user.page.evaluate(() => getSelection()?.toString()), "4 Lightning Blot");
  await user.press("Change to Lightning Bolt");
  await user.sees(/^Legal in Limited/);
  const bars = (/** @type {string} */ chart) => user.page.getByLabel(chart).getByRole("listitem").allTextContents();
  assert.deepEqual(await bars("Cost curve"), ["0: 0", "1: 4", "2: 36"]);
  assert.deepEqual(await bars("Colours"), ["Green: 36", "Red: 4"]);

  await user.type("Cards that match", "t:instant");
  // 1 - C(36, 7) / C(40, 7) is 0.552.
  assert.equal((await bars("Draw odds"))[0], "Hand: 55%");
  await user.open(user.page.url());
  assert.equal(await user.typed("Deck list"), "36 Grizzly Bears\n4 Lightning Bolt\n");
  assert.equal((await bars("Draw odds"))[0], "Hand: 55%");
});
