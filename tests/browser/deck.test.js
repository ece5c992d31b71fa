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
  await user.sees("Not run in full: Jewel.");
  await user.type("Cards that match", "does:draw");
  await user.sees("1 more cannot be judged");
  assert.equal(await user.page.getByLabel("Draw odds").getByRole("listitem").first().textContent(), "Hand: 0% to 12%");
});

job("the report pictures roles, sources and first turns, and makes a swap", async (user) => {
  const bars = (/** @type {string} */ chart) => user.page.getByLabel(chart).getByRole("listitem").allTextContents();
  await user.open("#/mtg/deck");
  await user.type("Deck list", "12 Forest\n5 Mountain\n19 Craw Wurm\n4 Lightning Bolt");
  assert.ok((await bars("Roles")).includes("Removal: 4Lightning Bolt"));
  assert.deepEqual((await bars("Sources")).sort(), ["Lands: 12", "Lands: 5", "Symbols: 38", "Symbols: 4"]);
  await user.press("Play the first turns");
  assert.equal((await bars("Lands in play, by turn")).length, 8);
  const wurm = await user.page
    .getByRole("row", { name: /^Craw Wurm/ })
    .locator("td")
    .allTextContents();
  assert.match(wurm.join(" "), /^· · · · · \d+% \d+% \d+%$/);
  await user.audit();
  await user.press("Search", "link");
  await user.press("Deck", "link");
  await user.sees("games by a simple player");

  await importCards(
    "{game: mtg, cards: [{name: Slow Bolt, cost: '{3}{R}', types: instant, text: Slow Bolt deals 3 damage to any target.}]}",
  );
  await user.type("Deck list", "36 Mountain\n4 Slow Bolt");
  assert.equal(await user.page.getByText("games by a simple player").count(), 0);
  await user.page.getByLabel("In place of").selectOption("Slow Bolt");
  await user.press("Swap in Lightning Bolt");
  assert.equal(await user.typed("Deck list"), "36 Mountain\n4 Lightning Bolt");
});

job("a deck's combo opens in the simulator", async (user) => {
  await importCards(`{game: mtg, cards: [
    {name: Digger, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, text: "{T}: Add {G}{G}."},
    {name: Charm, cost: "{2}", types: artifact, text: "{G}: Untap target creature."}]}`);
  await user.open("#/mtg/deck");
  await user.type("Deck list", "4 Digger\n4 Charm");
  await user.press("Look for combos");
  await user.press("Open in the simulator", "link");
  await user.sees(/Digger/, ".trace");
});

job("formats and sections are named in words", async (user) => {
  await importCards(
    "{game: mtg, cards: [{name: Relic, types: artifact, details: {legalities: {paupercommander: banned}}}]}",
  );
  await user.open("#/mtg/deck");
  await user.page.getByRole("combobox", { name: "Format" }).selectOption("Pauper Commander");
  await user.type("Deck list", "1 Relic");
  await user.sees("Relic is banned in Pauper Commander", ".findings");
  await user.open("#/mtg/card?key=relic");
  await user.sees("Pauper Commander");
  await user.open("#/duelyst/deck");
  await user.type("Deck list", "General\n1 Argeon Highmayne\n\nDeck\n1 Kaleos Xaan");
  await user.sees("which takes no token, tile or second general", ".findings");
});
