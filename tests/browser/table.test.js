// Setting up a table, and playing Magic on it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM, importCards, job, running, settled, shareServer } from "./harness.js";

/** @import { User } from "./harness.js" */

shareServer();

/** @param {User} user @param {string} name */
async function add(user, name) {
  await user.type("Card name", name);
  await user.press("Add");
}

/** @param {User} user @param {string} objects @param {string} [rest] */
async function load(user, objects, rest = "") {
  await user.open("#/mtg/simulate");
  await user.press("Load");
  await user.type("Scenario", `{game: mtg, state: {players: [id: p1, id: p2], objects: [${objects}]}, ${rest}}`);
  await user.press("Load", "button", "Load or edit a scenario");
}

/** @param {string} id @param {string} card @param {string} [zone] @param {string} [owner] */
const placed = (id, card, zone = "battlefield", owner = "p1") =>
  `{id: ${id}, card: ${card}, owner: ${owner}, zone: ${zone}}`;

job("a new board is empty, takes only the card that was typed, and is there after another view", async (user) => {
  await user.open("#/mtg/simulate?new=1");
  assert.equal(await user.page.locator(".piece").count(), 0);
  await add(user, "Bolt");
  await user.sees(/No card is called “Bolt”. Did you mean “Lightning Bolt”/);
  await add(user, "lightning bolt");
  await add(user, "Grizzly Bears");
  await user.press("Deck", "link");
  await user.press("Simulate", "link");
  await user.seesPiece(/^Lightning Bolt, p1 in hand/);
  await user.seesPiece(/^Grizzly Bears, p1 in battlefield/);
  assert.equal(await user.page.locator(".piece").count(), 2);
});

job("the Tab and the click after a number both count", async (user) => {
  await user.open("#/mtg/simulate?new=1");
  await add(user, "Grizzly Bears");
  await user.page.getByLabel("Life", { exact: true }).first().fill("7");
  await user.page.keyboard.press("Tab");
  await user.page.keyboard.type("1");
  await settled(user.page);
  await user.page.keyboard.type("2");
  await user.press(/^Grizzly Bears/);
  await user.seesPiece(/^Player p1, active, life 7, \w+ 12/);
  await user.page.getByLabel("Damage", { exact: true }).fill("1");
  await user.page.getByLabel("Tapped", { exact: true }).click();
  await user.seesPiece(/^Grizzly Bears.*tapped, 1 damage/);
});

job("a unit cannot be put on a space that is taken, and setting up goes on", async (user) => {
  await user.open("#/duelyst/simulate?new=1");
  for (const space of ["Space 1, 1", "Space 1, 1"]) {
    await add(user, "Komodo Charger");
    await user.press(space);
  }
  await user.sees("That cannot be set up");
  await add(user, "Komodo Charger");
  await user.press("Space 2, 1");
  await user.seesPiece(/^Komodo Charger, p1 at 2, 1/);
  assert.equal(await user.page.locator(".piece").count(), 2);
});

job("the stack shows its targets and resolves from the top, and a link keeps the step", async (user) => {
  const lands = [placed("a", "Mountain"), placed("b", "Mountain")];
  const spells = [placed("shock", "Shock", "hand"), placed("bolt", "Lightning Bolt", "hand")];
  const plays =
    "actions: [play: {object: shock, targets: [p2], hold: true}, play: {object: bolt, targets: [p1], hold: true}]";
  await load(user, [...lands, ...spells].join(), plays);
  const items = () => user.page.getByLabel("Stack", { exact: true }).locator("li").allTextContents();
  assert.match((await items()).join("|"), /^Lightning Bolt.*Targets p1\|Shock.*Targets p2$/);
  await user.audit();
  await user.press("Let the top resolve");
  await user.seesPiece(/^Player p1, active, life 17/);
  assert.equal((await items()).length, 1);
  await user.press("First step");
  await user.press("Next step");
  await user.open(await user.copy("Copy link"));
  await user.sees(/^2 of \d+$/);
});

job("combat is drawn, steps can be gone to, and a card says why it cannot be used", async (user) => {
  await importCards("{game: mtg, cards: [{name: Riddle, cost: '{9}', types: sorcery, text: Ponder the moon.}]}");
  const objects = [
    placed("bear", "Grizzly Bears"),
    placed("giant", "Hill Giant", "battlefield", "p2"),
    placed("riddle", "Riddle", "hand"),
  ];
  await load(user, objects.join());
  await user.seesPiece(/^Riddle.*Not run in full/);
  await user.press(/^Riddle/);
  await user.sees("Why it cannot be used now");
  await user.press("End", "button", "Steps of the turn");
  await user.page.locator(".steps [aria-current=step]", { hasText: "End" }).waitFor();
  await load(
    user,
    objects.join(),
    "actions: [advance: {phase: combat}, attack: {attacker: bear, target: p2}, block: {blocker: giant, attacker: bear}]",
  );
  await user.seesPiece(/^Grizzly Bears.*attacking p2/);
  await user.seesPiece(/^Hill Giant.*blocking Grizzly Bears/);
  assert.equal(await user.page.locator(".arrows .blocks").count(), 1);
});

job("an assumed payment is shown, and can be asked instead", async (user) => {
  const objects = [
    placed("a", "Forest"),
    placed("b", "Mountain"),
    placed("c", "Plains"),
    placed("bear", "Grizzly Bears", "hand"),
  ];
  await load(user, objects.join(), "actions: [play: {object: bear}]");
  await user.press("Ask me about payment", "button", "Assumed");
  await user.page.locator(".asking").waitFor();
});

job("playing on after an illegal action keeps the earlier answers", async (user) => {
  const card = "{name: Whim, cost: '{0}', types: instant, abilities: [spell: [may: [gain_life: 3]]]}";
  const rest = `cards: [${card}], actions: [play: {object: whim}, play: {object: bolt, targets: [p2]}], choices: [{player: p1, accept: true}]`;
  await load(
    user,
    [
      placed("whim", "Whim", "hand"),
      placed("bolt", "Lightning Bolt", "hand"),
      placed("land", "Mountain", "hand"),
    ].join(),
    rest,
  );
  await user.sees("Action 2 is illegal.");
  await user.press("Play Mountain");
  await user.seesPiece(/^Mountain, p1 in battlefield/);
  await user.seesPiece(/^Player p1, active, life 23/);
});

job("a position is solved, and its line played", async (user) => {
  await load(user, [placed("a", "Mountain"), placed("bolt", "Lightning Bolt", "hand")].join());
  await user.press("Solve");
  await user.sees("p1 cannot win this turn.");
  await user.press("Set up");
  await user.page.getByLabel("Life", { exact: true }).last().fill("3");
  await user.press("Play");
  assert.equal(await user.page.getByText("cannot win").count(), 0);
  await user.press("Solve");
  await user.sees("p1 can win in 1 move.");
  await user.audit();
  await user.press("Play this line");
  await user.sees("p1 wins.", ".prompt");
});

job("a target that cannot be picked says why, and made-up ids are not shown", async (user) => {
  const warded = "{name: Warded, types: creature, stats: {power: 1, toughness: 1}, keywords: [Hexproof]}";
  const bears = [placed("o11", "Grizzly Bears"), placed("o12", "Grizzly Bears", "battlefield", "p2")];
  const objects = [placed("a", "Mountain"), placed("s", "Shock", "hand"), placed("w", "Warded", "battlefield", "p2")];
  await load(user, [...objects, ...bears].join(), `cards: [${warded}]`);
  await user.press("Play Shock");
  await user.press(/^Warded/);
  await user.sees(/^Warded cannot be picked. .*target/, ".asking");
  await user.press(/^Grizzly Bears, p2/);
  await user.sees(/^Grizzly Bears \(p2\) dies/, ".trace");
  assert.doesNotMatch(await user.page.locator("main").innerText(), /o1\d/);
});

job("a scenario of the wrong form is refused in its own words", async (user) => {
  for (const [objects, rest, words] of [
    ["{card: Shock, zone: hand}", "", "state.objects[0] needs owner."],
    ["", "actions: [plya: {}]", "actions[0] has an unknown field, plya."],
    ["", "seed: many", "seed must be a whole number."],
  ]) {
    await load(user, objects, rest);
    assert.equal(await user.page.getByRole("alert").innerText(), words);
  }
});

job("an area spell shows its area before it is cast, whatever its wording", async (user) => {
  await importCards(`{game: duelyst, cards: [{name: Cross, cost: 0, types: spell, abilities: [
    {targets: {spot: space}, spell: [damage: {to: minion beside $spot, amount: 1}], text: Cross them.}]}]}`);
  for (const [card, spaces] of Object.entries({
    "shadow-nova": [12, 13, 21, 22],
    "kinetic-equilibrium": [2, 3, 4, 11, 12, 13, 20, 21, 22],
    sunstrike: [9, 10, 11, 12, 13, 14, 15, 16, 17],
    cross: [3, 11, 13, 21],
  })) {
    await user.open(`#/duelyst/simulate?card=${card}`);
    await user.press(/^Play /, "button", "Chosen card");
    await user.seesArea(12, spaces);
  }
  await user.open("#/duelyst/simulate?card=thunderbomb");
  await user.press(/^Play /, "button", "Chosen card");
  await user.seesArea(22, [12, 13, 14, 21, 22, 23, 30, 31, 32]);
});

job("a card that can only be replaced says why it cannot be played", async (user) => {
  await user.open("#/duelyst/simulate?card=shadow-nova");
  await user.press("Set up");
  await user.page.getByLabel("Mana", { exact: true }).first().fill("1");
  await user.press("Play");
  await user.sees(/costs 4, and p1 has 1 mana/, ".inspector");
  await user.sees("Replace Shadow Nova", ".inspector");
});

job("a test with a stored card passes under the command that its dialog names", async (user) => {
  await importCards("{game: mtg, cards: [{name: Pebble, cost: '{0}', types: artifact}]}");
  await load(user, placed("pebble", "Pebble", "hand"), "actions: [play: {object: pebble}]");
  await user.press("Save as test");
  await user.sees("--database", "dialog");
  writeFileSync(join(running.folder, "pebble.json"), await user.copy("Copy"));
  const flags = ["test", "pebble.json", "--database", "sqlite://cards.db"];
  assert.match(execFileSync(PROGRAM, flags, { cwd: running.folder, encoding: "utf8" }), /1 passed/);
});
