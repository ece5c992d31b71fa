// Nothing that was typed or chosen is lost, and nothing stale is shown.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ADMIN_TOKEN, PHONE, administer, importCards, job, settled, shareServer } from "./harness.js";

/** @import { User } from "./harness.js" */

shareServer();

/** @param {string} name @param {number} attack @param {string} [more] */
const saveMinion = (name, attack, more = "") =>
  importCards(
    `{game: duelyst, cards: [{name: ${name}, cost: 1, types: minion, stats: {attack: ${attack}, health: 1}${more}}]}`,
  );

/** @param {User} user @param {string} key */
async function edit(user, key) {
  await user.open("#/duelyst/validate");
  await user.useKey(ADMIN_TOKEN);
  await user.open(`#/duelyst/validate?card=${key}`);
}

/** @param {User} user */
async function reload(user) {
  await user.page.reload();
  await settled(user.page);
}

/** @param {User} user */
const focused = (user) => user.page.evaluate(() => document.activeElement?.getAttribute("href"));

job("the console keeps edits that were made after a run", async (user) => {
  await user.open("#/duelyst/api");
  await user.press("Run");
  await user.type("Query", "{ games { key } }");
  await reload(user);
  assert.equal(await user.typed("Query"), "{ games { key } }");
});

job("a copied command carries a large request, and names the variable that it needs", async (user) => {
  await user.open("#/duelyst/api");
  await user.useKey(ADMIN_TOKEN);
  await user.type("Query", "query($text: String!) { readYaml(text: $text) }");
  await user.type("Variables", JSON.stringify({ text: "a".repeat(200_000) }));
  await user.press("Run");
  const input = await user.copy("Copy as curl");
  assert.throws(() => execFileSync("sh", { input, stdio: "pipe" }), /CARDWRIGHT_KEY: set it to your key/);
  const reply = execFileSync("sh", { input, encoding: "utf8", env: { ...process.env, CARDWRIGHT_KEY: ADMIN_TOKEN } });
  assert.equal(JSON.parse(reply).data.readYaml.length, 200_000);
});

job(
  "a deck's format outlasts a visit to another view, and its verdict does not outlast an error",
  async (user) => {
    await user.open("#/mtg/deck");
    await user.page.getByLabel("Format").selectOption("modern");
    await user.type("Deck list", "4 Shock");
    await user.press("Search", "link");
    await user.press("Deck", "link");
    await user.sees("Not legal in Modern");
    await user.page.route("**/graphql", (route) => route.abort());
    await user.type("Deck list", "60 Mountain");
    await user.sees("cannot be reached");
    assert.equal(await user.page.getByText("Not legal").count(), 0);
  },
  { expectedErrors: /ERR_FAILED/ },
);

job("Back returns to each earlier search, and to the result that was opened", async (user) => {
  await user.open("#/duelyst/search");
  await user.type("Search cards", "golem");
  await user.type("Search cards", "t:minion");
  await user.press("Show more");
  const opened = await focused(user);
  assert.equal(opened, await user.page.locator(".tile").nth(48).getAttribute("href"));
  await user.page.keyboard.press("Enter");
  await user.sees("Put it on a board");
  await user.page.goBack();
  await user.page.locator(".tile:focus").waitFor();
  assert.equal(await focused(user), opened);
  await user.page.evaluate(() => scrollTo(0, 3000));
  await user.page.reload();
  await user.page.waitForFunction(() => scrollY === 3000 && document.querySelectorAll(".tile").length === 96);
  await user.page.goBack();
  await settled(user.page);
  assert.equal(await user.typed("Search cards"), "golem");
  await user.page.getByLabel("Search cards").press("Tab");
  await user.page.keyboard.press("Enter");
  assert.equal(await focused(user), await user.page.locator(".tile").first().getAttribute("href"));
});

job(
  "a completed name with quotation marks is found, and so is something by each example of the syntax",
  async (user) => {
    await saveMinion(`"Otter's \\"Pal\\""`, 1);
    await user.open("#/duelyst/search");
    await user.page.getByLabel("Search cards").fill("otters pal");
    await user.page.getByRole("option", { name: /Otter/ }).click();
    await user.sees(/^1 card$/);
    await user.open("#/azurlane/search");
    await user.press("Syntax");
    for (const query of await user.page.getByRole("dialog").locator(".chip").allTextContents()) {
      const counting = 'query($query: String!) { searchCards(game: "azurlane", query: $query) { totalCount } }';
      assert.ok((await administer(counting, { query })).searchCards.totalCount > 0, query);
    }
    await user.sees("is:playable", "dialog");
  },
);

job("the editor opens a colleague's save, unless it holds edits, which discarding sets aside", async (user) => {
  await saveMinion("Marten", 1);
  await edit(user, "marten");
  await user.setNumber("Card file", "attack", 2);
  await user.setNumber("Card file", "attack", 1);
  await saveMinion("Marten", 3);
  await reload(user);
  assert.match(await user.typed("Card file"), /attack: 3/);
  await user.setNumber("Card file", "attack", 4);
  await saveMinion("Marten", 5);
  await reload(user);
  await user.sees("has been saved since");
  await user.press("Save");
  await user.press("Go on editing");
  assert.match(await user.typed("Card file"), /attack: 4/);
  await user.page.getByRole("button", { name: "Discard my edits" }).click();
  await user.sees(/attack: 4/, "[aria-label='Your discarded edits']");
  assert.match(await user.typed("Card file"), /attack: 5/);
  await user.press("Discard it");
  assert.equal(await user.page.getByLabel("Set aside").count(), 0);
});

job(
  "a save whose reply is lost is no conflict, and its outcome is in sight on a phone",
  async (user) => {
    await saveMinion("Ferret", 1);
    await edit(user, "ferret");
    await user.setNumber("Card file", "attack", 2);
    await user.page.route("**/graphql", async (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await user.press("Save");
    await user.sees("cannot be reached");
    await user.setNumber("Card file", "attack", 3);
    await user.press("Save");
    const box = await user.page.getByText(/Saved as revision/).boundingBox();
    assert.ok(box && box.y > 0 && box.y + box.height <= PHONE.height, JSON.stringify(box));
  },
  { expectedErrors: /ERR_FAILED/, viewport: PHONE },
);

job("text that is typed after leaving and coming back, while a save is under way, stays", async (user) => {
  await saveMinion("Mink", 1);
  await edit(user, "mink");
  await user.setNumber("Card file", "attack", 2);
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => user.page.route("**/graphql", resolve, { times: 1 }));
  await user.page.getByRole("button", { name: "Save", exact: true }).click();
  const route = await held;
  await user.press("Search", "link");
  await user.page.goBack();
  await user.setNumber("Card file", "attack", 9);
  await Promise.all([user.page.waitForResponse((reply) => reply.request() === route.request()), route.continue()]);
  await user.type("Edit a stored card", "");
  await reload(user);
  assert.match(await user.typed("Card file"), /attack: 9/);
});

job("history shows publishing, a dropped file opens by itself, and no draft outlasts the key", async (user) => {
  await saveMinion("Sable", 1, ", draft: true");
  await administer('mutation { updateCard(game: "duelyst", key: "sable", draft: false) { published } }');
  await edit(user, "sable");
  await user.sees("Created as a draft by");
  await user.sees("Published by");
  await user.drop("textarea", Buffer.from("name: Secret Plan"));
  await user.sees("See what is wrong with a card file");
  assert.equal(await user.typed("Card file"), "name: Secret Plan");
  await user.press("Key in use");
  await user.press("Forget my key");
  await user.sees("Saving needs an editor's key.");
  assert.equal(await user.typed("Card file"), "");
});
