// Every kind of action of every starter game, taken by clicking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { administer, job, shareServer } from "./harness.js";

shareServer();

/** @param {string} id @param {string} card @param {string} owner @param {string} zone @param {object} [more] */
const placed = (id, card, owner, zone, more) => ({ id, card, owner, zone, ...more });
/** @param {number} x @param {number} y */
const at = (x, y) => ({ position: { x, y } });
/** @param {string} name @param {object} more */
const creature = (name, more) => ({ name, cost: "{1}", types: "creature", stats: { power: 3, toughness: 3 }, ...more });
/** @param {string} name @param {number} life */
const sorcery = (name, life) => ({
  name,
  cost: "{1}",
  types: "sorcery",
  abilities: [{ spell: [{ gain_life: life }] }],
});

const twoSpells = {
  name: "This // That",
  faces: [{ ...sorcery("This", 1), keywords: "TwoSpells" }, sorcery("That", 5)],
};
/** A Magic table on which life can pay in place of mana. */
const bleeding = {
  cards: [
    { ...sorcery("Oath", 7), cost: "{R/P}" },
    { name: "Font", types: "artifact", text: "{R/P}: You gain 9 life." },
  ],
  state: {
    players: [{ id: "p1", resources: { R: 5 } }, { id: "p2" }],
    objects: [placed("oath", "Oath", "p1", "hand"), placed("font", "Font", "p1", "battlefield")],
  },
};
/** A Magic table on which p1 can use only what is p2's. */
const borrowing = {
  cards: [
    twoSpells,
    { name: "Lender", types: "enchantment", text: "You may cast spells from among cards in exile your opponents own." },
    { name: "Well", types: "artifact", text: "{0}: You gain 3 life. Any player may activate this ability." },
  ],
  state: {
    players: [{ id: "p1", resources: { R: 5 } }, { id: "p2" }],
    objects: [
      placed("lender", "Lender", "p1", "battlefield"),
      placed("well", "Well", "p2", "battlefield"),
      placed("spell", "This // That", "p2", "exile"),
    ],
  },
};

/**
 * Each game's table, and for each action what is pressed and the piece or text that then shows.
 * @type {Record<string, { table: any, actions: Record<string, { from?: object, press: (string | RegExp)[], piece?: RegExp, text?: RegExp }> }>}
 */
const GAMES = {
  duelyst: {
    table: {
      state: {
        players: [{ id: "p1", resources: { mana: 9, maxMana: 9 } }, { id: "p2" }],
        objects: [
          placed("argeon", "Argeon Highmayne", "p1", "board", at(3, 2)),
          placed("kaleos", "Kaleos Xaan", "p2", "board", at(4, 3)),
          placed("theirs", "Portal Guardian", "p2", "board", at(4, 2)),
          placed("charger", "Komodo Charger", "p1", "hand"),
          placed("ours", "Ghost Lightning", "p1", "deck"),
        ],
      },
    },
    actions: {
      play: { press: ["Play Komodo Charger", "Space 2, 1"], piece: /^Komodo Charger, p1 at 2, 1/ },
      move: { press: [/^Move Argeon/, "Space 2, 2"], piece: /^Argeon Highmayne, p1 at 2, 2/ },
      attack: { press: [/^Attack with Argeon/, /^Portal Guardian.*pickable/], piece: /^Portal Guardian.*health 6/ },
      replace: { press: ["Replace Komodo Charger"], piece: /^Ghost Lightning, p1 in hand/ },
      endTurn: { press: [/^End the turn/], text: /Turn 6 · p2/ },
    },
  },
  azurlane: {
    table: {
      cards: [
        {
          name: "Clerk",
          cost: 2,
          types: "ship",
          stats: { power: 400, support: 100 },
          text: "■【主階段啟動】【每回合1次】本回合中，此卡戰力+700。",
        },
      ],
      state: {
        players: [{ id: "p1" }, { id: "p2" }],
        objects: [
          placed("flag", "CW01-001", "p1", "board", at(1, 1)),
          placed("other", "CW01-001", "p2", "board", at(1, 1)),
          placed("theirs", "Sandpiper", "p2", "board", at(0, 0)),
          placed("ship", "Sandpiper", "p1", "hand"),
          placed("clerk", "Clerk", "p1", "board", at(0, 0)),
          { card: "CW01-000", owner: "p1", zone: "cost", copies: 4 },
          { card: "Sandpiper", owner: "p2", zone: "deck", copies: 4 },
        ],
      },
    },
    actions: {
      play: { press: [/^Play Sandpiper/, /^Space 2, 0/], piece: /^Sandpiper, p1 at 2, 0/ },
      activate: { press: [/Clerk/], piece: /^Clerk, p1 at 0, 0.*power 1100/ },
      attack: {
        from: { actions: [{ advance: { phase: "battle" } }] },
        press: [/^Attack with Northlight/, /^Sandpiper, p2 at 0, 0.*pickable/],
        piece: /^Sandpiper, p2 in retreat/,
      },
      advance: { press: ["Play on to the battle phase"], text: /^Attack with Northlight/ },
      endTurn: { press: [/^End the turn/], piece: /^Sandpiper, p2 in hand/ },
    },
  },
  mtg: {
    table: {
      cards: [
        creature("Eager", { keywords: [{ Kicker: [{ gain_life: 2 }] }] }),
        creature("Fleeting", { keywords: [{ Evoke: "{0}" }] }),
        creature("Masked", { keywords: [{ Morph: [{ gain_life: 4 }] }] }),
        twoSpells,
        creature("Healer", {
          abilities: [{ activate: [], targets: { who: "player" }, do: [{ gain_life: { who: "$who", amount: 6 } }] }],
        }),
      ],
      state: {
        players: [{ id: "p1", resources: { R: 5 } }, { id: "p2" }],
        objects: [
          ...["Shock", "Eager", "Fleeting", "Masked", "This // That"].map((card) =>
            placed(card.slice(0, 4), card, "p1", "hand"),
          ),
          placed("healer", "Healer", "p1", "battlefield"),
          placed("bears", "Grizzly Bears", "p1", "battlefield"),
          placed("giant", "Hill Giant", "p2", "battlefield"),
          placed("land", "Mountain", "p2", "library"),
        ],
      },
    },
    actions: {
      play: { press: ["Play Shock", /^Player p2.*pickable/], piece: /^Player p2, life 18/ },
      play_kicked: { press: [/^Play kicked.* Eager/], piece: /^Player p1, active, life 22/ },
      play_alternative: { press: [/^Play alternative.* Fleeting/], piece: /^Fleeting, p1 in graveyard/ },
      play_face_down: { press: [/^Play face down.* Masked/], piece: /p1 in battlefield.*face down/ },
      turn_face_up: {
        from: { actions: [{ act: { name: "play_face_down", object: "Mask" } }] },
        press: [/^Turn face up/],
        piece: /^Player p1, active, life 24/,
      },
      play_second_face: { press: [/^Play second face/], piece: /^Player p1, active, life 25/ },
      play_borrowed: { from: borrowing, press: [/^Play borrowed(?!.second)/], piece: /^Player p1, active, life 21/ },
      play_borrowed_second_face: {
        from: borrowing,
        press: [/^Play borrowed second/],
        piece: /^Player p1, active, life 25/,
      },
      play_with_life: { from: bleeding, press: [/^Play with life/], piece: /^Player p1, active, life 25/ },
      activate_with_life: { from: bleeding, press: [/^Activate with life/], piece: /^Player p1, active, life 27/ },
      activate_shared: { from: borrowing, press: [/^(?!.*p2).*Well/], piece: /^Player p1, active, life 23/ },
      activate: { press: [/Healer.*life/, /^Player p2.*pickable/], piece: /^Player p2, life 26/ },
      advance: { press: ["Play on to the combat phase"], text: /^Attack with Grizzly Bears/ },
      attack: {
        from: { actions: [{ advance: { phase: "combat" } }] },
        press: [/^Attack with Grizzly Bears/, /^Player p2.*pickable/, /^End the turn/],
        piece: /^Player p2, active, life 18/,
      },
      block: {
        from: {
          actions: [
            { advance: { phase: "combat" } },
            ...["healer", "bears"].map((attacker) => ({ attack: { attacker, target: "p2" } })),
          ],
        },
        press: [/Block with Hill Giant/, /^Grizzly Bears.*pickable/, /^End the turn/],
        piece: /^Grizzly Bears, p1 in graveyard/,
      },
      endTurn: { press: [/^End the turn/], piece: /^Mountain, p2 in hand/ },
    },
  },
};

test("no action of a starter game is left out", async () => {
  for (const { key, rules } of (await administer("{ games { key rules } }")).games) {
    const untried = Object.keys(rules.actions).filter((name) => !GAMES[key].actions[name]);
    assert.deepEqual(untried, [], key);
  }
});

for (const [game, { table, actions }] of Object.entries(GAMES)) {
  job(`every kind of action can be taken in ${game}`, async (user) => {
    await user.open(`#/${game}/simulate?new=1`);
    for (const [name, { from, press, piece, text }] of Object.entries(actions)) {
      const address = await user.page.evaluate(
        async ({ scenario, module }) => (await import(module)).scenarioAddress(scenario),
        { scenario: { game, ...table, ...from }, module: "/workbench/views/simulator/scenario.js" },
      );
      await user.open(address);
      for (const [step, label] of press.entries())
        await user.press(label, "button", step === 0 ? "Legal actions" : undefined);
      if (piece) await user.seesPiece(piece);
      if (text) await user.sees(text);
      assert.deepEqual(await user.page.locator(".notice.error").allTextContents(), [], name);
    }
  });
}
