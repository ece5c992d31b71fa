import assert from "node:assert/strict";
import { importCards, job, shareServer } from "./harness.js";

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

job("with no format the verdict names the formats, and odds that cannot be known are a range", async (user) => {
  await importCards(`{game: mtg, cards: [
    {name: Crag, types: [basic, land], details: {legalities: {vintage: legal, modern: legal}}},
    {name: Jewel, types: artifact, text: Win., details: {legalities: {vintage: restricted}}}]}`);
  await user.open("#/mtg/deck");
  await user.type("Deck list", "4 Jewel\n56 Crag");
  await user.sees(/^Not legal$/);
  await user.sees("legal in no constructed format");
  await user.type("Deck list", "1 Jewel\n59 Crag");
  await user.sees("Formats that allow it: Vintage, Limited");
  await user.type("Cards that match", "does:draw");
  await user.sees("1 more cannot be judged");
  assert.equal(await user.page.getByLabel("Draw odds").getByRole("listitem").first().textContent(), "Hand: 0% to 12%");
});
