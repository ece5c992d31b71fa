import assert from "node:assert/strict";
import { ADMIN_TOKEN, administer, importCards, job, running, settled, shareServer } from "./harness.js";

/** @import { User } from "./harness.js" */

shareServer();

/** @param {string} name @param {number} [attack] @param {number} [cost] */
const minion = (name, attack = 1, cost = 1) =>
  `{name: ${name}, cost: ${cost}, types: minion, stats: {attack: ${attack}, health: 1}}`;

/** What a colleague does meanwhile. @param {string} card */
const colleagueSaves = (card) => importCards(`{game: duelyst, cards: [${card}]}`);

/** Its attack and cost, and whether it is a draft. @param {string} key */
async function stored(key) {
  const { card } = await administer(`{ card(game: "duelyst", key: "${key}") { cost draft faces { stats } } }`);
  return card && `${card.faces[0].stats.attack} for ${card.cost}${card.draft ? ", a draft" : ""}`;
}

/** @param {User} user @param {string} [address] @param {string} [key] */
async function openAsEditor(user, address = "", key = ADMIN_TOKEN) {
  await user.open(`#/duelyst/validate${address}`);
  await user.useKey(key);
  await user.sees("As a draft");
}

/** @param {User} user @param {string} text */
async function save(user, text) {
  await user.type("Card file", text);
  await user.press("Save");
}

/** @param {User} user */
async function reload(user) {
  await user.page.reload();
  await settled(user.page);
}

/** @param {User} user */
const draftBox = (user) => user.page.getByLabel("As a draft");

job("a new card under a stored card's name is a conflict, and can be kept beside it", async (user) => {
  await colleagueSaves(minion("Stoat", 2));
  await openAsEditor(user);
  await save(user, minion("stoat", 7));
  await user.sees("the card “stoat”, which is already stored");
  await user.sees(/attack: 2/, "[aria-label^='Their version']");
  await user.audit();
  assert.deepEqual([await stored("stoat"), await user.typed("Card file")], ["2 for 1", minion("stoat", 7)]);
  await save(user, minion("Weasel", 7));
  assert.deepEqual([await stored("stoat"), await stored("weasel")], ["2 for 1", "7 for 1"]);
});

job("replacing theirs keeps their text, and replaces only the version that was shown", async (user) => {
  await colleagueSaves(minion("Vole", 2));
  await openAsEditor(user);
  await save(user, minion("Vole", 7));
  await colleagueSaves(minion("Vole", 3));
  await user.press("Replace theirs with mine");
  await user.sees("Someone has changed the card “vole”");
  assert.equal(await stored("vole"), "3 for 1");
  await user.press("Replace theirs with mine");
  await user.sees("1 changed");
  assert.equal(await stored("vole"), "7 for 1");
  await user.sees(/attack: 3/, "[aria-label='Set aside']");
});

job("a second save of a new card goes through, unless a colleague has edited it: then both merge", async (user) => {
  await openAsEditor(user);
  await save(user, minion("Shrew", 1));
  await save(user, minion("Shrew", 2));
  assert.equal(await stored("shrew"), "2 for 1");
  await colleagueSaves(minion("Shrew", 2, 4));
  await reload(user);
  await save(user, minion("Shrew", 9));
  await user.sees("Someone has changed the card “shrew”");
  assert.equal(await stored("shrew"), "2 for 4");
  await user.press("Merge both");
  await user.press("Save");
  assert.equal(await stored("shrew"), "9 for 4");
});

job("edits to a stored card outlive a reload, a conflict, and starting from theirs", async (user) => {
  await colleagueSaves(minion("Toad"));
  await openAsEditor(user, "?card=toad");
  await user.setNumber("Card file", "attack", 9);
  await colleagueSaves(minion("Toad", 3));
  await reload(user);
  await user.press("Save");
  await user.sees("Someone has changed the card “toad”");
  assert.equal(await user.page.getByRole("button", { name: "Merge both" }).count(), 0);
  await user.press("Start from theirs");
  assert.match(await user.typed("Card file"), /attack: 3/);
  await reload(user);
  await user.press("Put it in the editor");
  assert.match(await user.typed("Card file"), /attack: 9/);
  assert.equal(await stored("toad"), "3 for 1");
});

job("edits to a card that a colleague deletes can still be saved", async (user) => {
  await colleagueSaves(minion("Dodo"));
  await openAsEditor(user, "?card=dodo");
  await user.setNumber("Card file", "attack", 9);
  await administer('mutation { deleteCard(game: "duelyst", key: "dodo") { revision } }');
  await user.press("Save");
  await user.sees("Someone has deleted the card “dodo”");
  await reload(user);
  await user.press("Save");
  await user.press("Save mine all the same");
  assert.equal(await stored("dodo"), "9 for 1");
});

job("a stored definition, and the game's rules, are not replaced unasked either", async (user) => {
  const file = (/** @type {number} */ count) =>
    `{game: duelyst, rules: {name: Duelyst ${count}}, effects: {study: {description: Draws., text: study, do: [draw: ${count}]}}}`;
  await importCards(file(1));
  await openAsEditor(user);
  await save(user, file(2));
  await user.sees(/the game's rules.*the effect “study”/);
  await user.press("Replace theirs with mine");
  await user.sees("2 definitions");
});

job("As a draft is remembered, and unticking it publishes", async (user) => {
  await openAsEditor(user);
  await user.type("Card file", minion("Mole"));
  await draftBox(user).check();
  await user.press("Search", "link");
  await user.press("Validate", "link");
  await reload(user);
  await user.press("Save");
  await user.sees("Published 0 cards; kept 1 draft.");
  assert.equal(await stored("mole"), "1 for 1, a draft");
  await draftBox(user).uncheck();
  await user.press("Save");
  await user.sees("Published 1 card.");
  assert.equal(await stored("mole"), "1 for 1");

  // That was a decision about the Mole.
  await save(user, `{draft: true, cards: [${minion("Hare")}]}`);
  assert.equal(await stored("hare"), "1 for 1, a draft");
  assert.ok(await draftBox(user).isChecked());

  await user.press("hare", "link");
  await user.sees("History");
  assert.doesNotMatch(await user.typed("Card file"), /draft/);
  await draftBox(user).uncheck();
  await reload(user);
  await user.press("Save");
  assert.equal(await stored("hare"), "1 for 1");
  await draftBox(user).check();
  await reload(user);
  await user.press("Save");
  assert.equal(await stored("hare"), "1 for 1, a draft");
});

job("what the server says of a save is shown, whether it warns or refuses", async (user) => {
  const wordy = minion("Lark").replace("types:", "text: Sings., types:");
  await openAsEditor(user);
  await save(user, wordy);
  await user.sees("text-without-data", "[role=status]");
  await user.press("lark", "link");
  await user.sees("History");
  await user.setNumber("Card file", "attack", 2);
  await user.press("Save");
  await user.sees("text-without-data", "[role=status]");

  await user.open("#/duelyst/validate?card=token-wraithling");
  await draftBox(user).check();
  await user.press("Save");
  await user.sees("Nothing was saved");
  await user.sees(/^Error$/, "[role=status]");
});

job("a key for one game saves with no error, and only editors see a card's notes", async (user) => {
  const mint = 'mutation { createApiKey(name: "Ann", role: EDITOR, game: "duelyst") { token } }';
  await openAsEditor(user, "", (await administer(mint)).createApiKey.token);
  await save(user, minion("Wren").replace("types:", "notes: Too weak?, types:"));
  await user.sees("Saved: 1 new card");
  await user.press("wren", "link");
  await user.sees("Created by Ann");
  await user.setNumber("Card file", "attack", 2);
  await user.press("Save");
  await user.sees("Saved as revision");
  assert.equal(await user.page.getByRole("alert").count(), 0);
  await user.press("Wren", "link");
  await user.sees("Too weak?", "[aria-label='Notes for editors']");

  const stranger = await running.browser.newPage();
  await stranger.goto(user.page.url());
  await settled(stranger);
  assert.doesNotMatch(await stranger.locator("main").innerText(), /Too weak/);
  await stranger.close();
});
