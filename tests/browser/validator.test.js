import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_TOKEN, ROOT, administer, importCards, job, settled, shareServer } from "./harness.js";

shareServer();

const NEWT = `name: Cinder Newt
cost: 2
types: minion
stats: {attack: 2, helth: 1}
abilities:
  - when: takes_damage
    do: [damage: {to: enemy general, amount: 2}]
`;

job(
  "a dropped card is mended, saved with a key, edited, and has a history",
  async (user) => {
    await user.open("#/duelyst/validate");
    await user.drop(".workspace", Buffer.from(`\ufeff${NEWT.replaceAll("\n", "\r\n")}`));
    await user.sees("Cannot be stored");
    await user.sees(/unknown stat helth/, ".marks");
    await user.press("Change to health");
    await user.sees(/^Sound$/);
    assert.equal(await user.typed("Card file"), NEWT.replace("helth", "health"));

    await user.sees(/takes damage.*2 damage/, "[aria-label='Generated text']");

    await user.sees("Saving needs an editor's key");
    await user.useKey("not-a-key");
    await user.page.getByRole("dialog").getByRole("alert").waitFor();
    await user.press("Close");
    await user.useKey(ADMIN_TOKEN);
    await user.press("Save");
    await user.press("cinder-newt", "link");
    await user.sees("Created by admin token");
    await user.setNumber("Card file", "attack", 5);
    await user.press("Save");
    await user.page.getByText("Updated by admin token").click();
    await user.sees("$.stats.attack");
    await user.audit();
    const { card } = await administer('{ card(game: "duelyst", key: "cinder-newt") { faces { stats } } }');
    assert.deepEqual(card.faces[0].stats, { attack: 5, health: 1 });

    await user.press("Request");
    assert.doesNotMatch(await user.copy("Copy as curl"), new RegExp(ADMIN_TOKEN));
  },
  { expectedErrors: /status of 401/ },
);

job("a name that nothing reads is taken out, and the rest of the text stays", async (user) => {
  const card = (/** @type {string} */ named) =>
    `name: Newt # keep this\ncost: 2\ntypes: spell\nabilities:\n  - spell: [draw: {count: 1${named}}]\n`;
  await user.open("#/duelyst/validate");
  await user.type("Card file", card(", as: drawn"));
  await user.press("Remove the name");
  await user.sees("Nothing was found");
  assert.equal(await user.typed("Card file"), card(""));
});

for (const game of ["azurlane", "duelyst", "mtg"]) {
  job(`the example to start from is sound in ${game}`, async (user) => {
    await user.open(`#/${game}/validate`);
    await user.press("Start from an example");
    await user.sees(/^Sound$/);
  });
}

job("every starter card and awkward word reads back from the editor's YAML as it was", async (user) => {
  const awkward = [
    "",
    " a",
    "a ",
    "no",
    "No",
    "y",
    "null",
    "1",
    "1e3",
    "~",
    "a: b",
    "a #b",
    "a, b",
    "{G}",
    "*",
    "a\nb",
    "é",
  ];
  /** @type {unknown[]} */
  const values = [awkward, Object.fromEntries(awkward.map((word) => [word, [[], {}, null, -1.5]]))];
  const query = `query($after: String) {
    searchCards(query: "include:extras", first: 200, after: $after) { nodes { source } pageInfo { endCursor } }
  }`;
  for (let after = undefined; after !== null;) {
    const { searchCards } = await administer(query, { after });
    values.push(...searchCards.nodes);
    after = searchCards.pageInfo.endCursor;
  }
  await user.open("#/mtg/validate");
  const readBack = await user.page.evaluate(
    async ({ values, module }) => {
      const { readData, writeData } = await import(module);
      return readData(writeData(values));
    },
    { values, module: "/workbench/core/data.js" },
  );
  assert.ok(values.length > 100);
  assert.deepEqual(readBack, values);
});

job("an effect stands beside its chain, and a counterexample opens in the simulator", async (user) => {
  await user.open("#/mtg/decompose");
  await user.drop(
    ".heading",
    Buffer.from(
      JSON.stringify([
        { name: "LootEffect", description: "Draw two cards, then discard a card.", owner: "rules team" },
      ]),
    ),
  );
  await user.sees("1 effect: 1 to decompose");
  const chain = await user.page.getByLabel("To decompose").locator(".chain li").allTextContents();
  assert.match(chain.join(), /draw.*discard/i);

  await user.press("Compare", "link");
  await user.type("Start from a stored card", "Lightning Bolt");
  await user.page.keyboard.press("Enter");
  await settled(user.page);
  await user.press("Compare");
  await user.sees("No difference found");
  await user.setNumber("Rewrite", "amount", 2);
  await user.press("Compare");
  await user.sees("They differ");
  await user.press("Open the rewrite in the simulator", "link");
  await user.sees(/deals 2 damage/, ".trace");
  await user.press(/^Lightning Bolt, p1/);
  assert.doesNotMatch(await user.page.getByLabel("Chosen card").innerText(), /3 damage/);
});

job("a comparison of steps that changed nothing is inconclusive", async (user) => {
  await user.open("#/mtg/compare");
  await user.type("Original", "- {if: any(Zubera non Zubera), gain_life: 1}");
  await user.type("Rewrite", "- {if: any(Zubera non Zubera), gain_life: 4}");
  await user.press("Compare");
  await user.sees(/^Inconclusive$/);
  await user.sees(/the rewrite's step.*gain_life.*changed nothing/);
});

job("a comparison's result outlasts another view, and not an edit", async (user) => {
  await user.open("#/mtg/compare");
  await user.press("Compare");
  await user.sees("Write a card or some steps on both sides.");
  await user.type("Original", "- gain_life: 1");
  await user.type("Rewrite", "- gain_life: 2");
  await user.press("Compare");
  await user.press("Open the rewrite in the simulator", "link");
  await user.page.goBack();
  await user.sees("They differ");
  await user.type("Rewrite", "- gain_life: 1");
  await user.page.reload();
  await settled(user.page);
  assert.equal(await user.page.getByText("They differ").count(), 0);
});

job("Decompose reads the manual's CSV and the other lists of `audit`, and says where one is wrong", async (user) => {
  const manual = readFileSync(join(ROOT, "docs/decomposition.md"), "utf8");
  const csv = /```csv effects.csv\n(.*?)```/s.exec(manual)?.[1] ?? "";
  await user.open("#/azurlane/decompose");
  for (const [text, words] of [
    [csv, `${csv.trim().split("\n").length - 1} effects:`],
    ["effects:\n  - {name: Loot, uses: '3'}", "1 effect:"],
    ['{"name": "A"}\n{"name": "B", "uses": 2.0}', "2 effects:"],
    ["name,uses\nLoot,many", "must be a whole number"],
  ]) {
    await user.drop(".heading", Buffer.from(text));
    await user.sees(words);
  }
  await user.sees(/line 2/, "[role=alert]");
  assert.equal(await user.page.getByText("2 effects:").count(), 0);
});

job("rules text shows its abilities, or the word at which reading stopped", async (user) => {
  const reading = "[aria-label='Read from the text']";
  await user.open("#/mtg/validate");
  await user.press("Start from rules text");
  await user.page.keyboard.type("When this creature dies, draw two cards.");
  await user.sees("draw", `${reading} .effect-tree`);
  await user.type("Card file", "{name: Smash, types: sorcery, text: Destroy target teapot now.}");
  assert.equal(await user.page.locator(`${reading} mark`).textContent(), "teapot");
  await user.sees("Not run in full");
  await user.audit();
});

job("what a change touches is shown before it is saved", async (user) => {
  const revision = async () => (await administer("{ revision }")).revision;
  const before = await revision();
  await user.open("#/mtg/validate?card=shock");
  await user.useKey(ADMIN_TOKEN);
  await user.setNumber("Card file", "amount", 1);
  await user.press("What changes?");
  await user.sees("p2: life 18 → 19");
  await user.audit();
  await user.press("Open the new version in the simulator", "link");
  await user.sees(/deals 1 damage/, ".trace");
  assert.equal(await revision(), before);
});

job("a new game's file is checked and saved, and a change to its definition names the cards", async (user) => {
  const file = (/** @type {number} */ count) => `game: brook
rules: {zones: {hand: {seen_by: owner}, bank: {in_play: true}}, resources: {fish: {}}, phases: {day: {main: true}}}
effects: {angle: {text: angle, description: Catches fish., do: [set: {on: you, fish: it.fish + ${count}}]}}
cards: [{name: Otter, abilities: [{activate: [], do: angle}]}]`;
  await user.open("#/mtg/validate");
  await user.type("Card file", file(1));
  await user.sees(/^Sound$/);
  await user.sees("as part of “brook”");
  await user.useKey(ADMIN_TOKEN);
  await user.press("Save");
  await user.sees("Saved: 1 new card");
  await user.type("Card file", file(2));
  await user.press("What changes?");
  await user.sees("Through the effect angle.");
  await user.press("Save");
  await user.sees("1 definition");
});

job("an exported workbook is dropped, checked by its cells, saved and closed", async (user) => {
  await importCards(
    "{game: mtg, cards: [{name: Tally Bear, types: creature, stats: {power: 2, toughness: 2}, private: {Count: '4'}}]}",
  );
  await user.open("#/mtg/search?q=tally");
  await user.useKey(ADMIN_TOKEN);
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Export")]);
  const workbook = readFileSync(await download.path());
  await user.open("#/duelyst/validate");
  await user.drop(".workspace", workbook);
  await user.sees("Cannot be stored");
  await user.sees(/, [A-Z]+\d+$/, ".findings");
  await user.open("#/mtg/validate");
  await user.type("Card file", "name: Half Done");
  await user.drop(".workspace", workbook);
  await user.sees("Tally Bear", "[aria-label='Generated text']");
  await user.audit();
  await user.press("Save");
  await user.sees("All of this is already stored.");
  await user.press("Close the workbook");
  await user.press("Put it in the editor");
  assert.equal(await user.typed("Card file"), "name: Half Done");
  await user.press("Deck", "link");
  await user.drop(".workspace", workbook);
  await user.sees(/4 cards, of which/);
  assert.match(await user.typed("Deck list"), /^4 Tally Bear/m);
});
