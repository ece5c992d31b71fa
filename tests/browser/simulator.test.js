import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PATIENCE_MS, PHONE, PROGRAM, ROOT, importCards, job, running, settled, shareServer } from "./harness.js";

shareServer();

/** @param {import("./harness.js").User} user @param {string} card @param {string} owner @param {string} zone */
async function add(user, card, owner, zone) {
  await user.page.getByRole("combobox", { name: "For" }).selectOption(owner);
  await user.page.getByRole("combobox", { name: "In", exact: true }).selectOption(zone);
  await user.type("Card name", card);
  await user.page.keyboard.press("Enter");
  await settled(user.page);
}

/** @param {import("./harness.js").User} user @param {string} name */
async function example(user, name) {
  await user.press(name, "link");
  await user.page.locator("[aria-current=true]", { hasText: name }).waitFor();
  await settled(user.page);
}

job("stepping through two Taygetes moves the board, and a stat says why", async (user) => {
  await user.open("#/duelyst/simulate");
  await user.seesPiece(/^Earth Sister Taygete, p2 at 4, 2, attack 3, health 2/);
  await user.sees(/ignores what it caused itself/, ".trace");
  await user.press(/^Ghost Lightning.* deals 1 damage/, "button", "Trace");
  await user.seesPiece(/^Earth Sister Taygete, p2.*target$/);
  await user.seesPiece(/^Ghost Lightning.*source$/);
  await user.press("Next step");
  await user.seesPiece(/^Earth Sister Taygete, p2.*health 3/);
  await user.seesPiece(/^Earth Sister Taygete, p1.*health 4/);

  await user.press(/^Effects of:/);
  assert.equal(await user.page.locator(".entry").count(), 1);
  await user.press("End");
  await user.page.locator("[data-id=theirs] [data-stat=health]").click();
  await user.sees("2 damage taken");

  await example(user, "An aura dies with its source");
  await user.press("Undo");
  await user.page.locator("[data-id=charger] [data-stat=attack]").click();
  await user.sees("from First Sword of Akrane");
});

job("a board is set up, played on, shared, and saved as a test that passes", async (user) => {
  await user.open("#/duelyst/simulate");
  await user.press("Restart");
  await user.press("Set up");
  await add(user, "komodo charger", "p2", "board");
  await user.press("Space 6, 0");
  await user.press(/^Komodo Charger, p2 at 6, 0/);
  await user.press("Move");
  await user.press("Space 2, 0");
  await user.press("Play");
  await user.press(/^Phoenix Fire, p1 in hand/);
  await user.press(/^Play Phoenix Fire/, "button", "Chosen card");
  await user.audit();
  await user.press(/^Komodo Charger, p2 at 2, 0.*pickable/);
  await user.sees(/Komodo Charger.* dies/, ".trace");
  await user.press(/^Move Kaleos Xaan/);
  await user.press("Space 1, 0");
  await user.seesPiece(/^Kaleos Xaan, p1 at 1, 0/);

  await user.press("Save as test");
  await user.type("Name", "Fire kills a Charger");
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Download")]);
  const file = join(running.folder, download.suggestedFilename());
  await download.saveAs(file);
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")).expect.events[0], {
    kind: "DAMAGE",
    target: "komodo-charger",
    amount: 3,
  });
  execFileSync(PROGRAM, ["test", file], { cwd: running.folder });

  const shared = await user.copy("Copy link");
  await user.page.goBack();
  await user.seesPiece(/^Kaleos Xaan, p1 at 1, 2/);
  await user.open(shared);
  await user.seesPiece(/^Kaleos Xaan, p1 at 1, 0/);
});

job("choices are answered by clicking, and taken back", async (user) => {
  await user.open("#/azurlane/simulate");
  await example(user, "Defend it yourself");
  await user.press(/^Sandpiper, p2 in hand.*pickable/);
  await user.press("Yes");
  await user.seesPiece(/^Fouled Screws, p2 in retreat/);
  await user.press("Undo");
  await user.press("No");
  await user.seesPiece(/^Fouled Screws, p2 in hand/);
});

job("Chain of Vapor goes on for as long as the players pay", async (user) => {
  await user.open("#/mtg/simulate");
  await user.press("Yes");
  await user.seesPiece(/^Island, p1 in graveyard/);
  await user.press("Yes");
  await user.press("Yes");
  await user.press(/^Gray Ogre, p2 in battlefield.*pickable/);
  await user.press("No");
  await user.seesPiece(/^Gray Ogre, p2 in hand/);
  await user.press(/^End the turn/);
  await user.sees(/Turn 6 · p2/);
});

job("a spell left on the stack is answered, from the keyboard", async (user) => {
  /** @param {RegExp} name @param {string} [region] */
  const enter = async (name, region = "Legal actions") => {
    await user.page.getByLabel(region, { exact: true }).getByRole("button", { name }).first().press("Enter");
    await settled(user.page);
  };
  await user.open("#/mtg/simulate");
  await example(user, "Growth in answer to a Bolt");
  await user.press("Restart");
  await enter(/Lightning Bolt/);
  await user.page.keyboard.press("Escape");
  await user.sees("Pick a card to see what it can do");
  await user.page.getByLabel(/Leave it on the stack/).press("Space");
  await enter(/Lightning Bolt/);
  await enter(/^Grizzly Bears, p2 in battlefield/, "Table");
  await user.seesPiece(/^Lightning Bolt, p1 in stack/);
  await user.page.getByLabel(/Leave it on the stack/).press("Space");
  await enter(/Giant Growth/);
  await enter(/^Grizzly Bears, p2 in battlefield/, "Table");
  await user.seesPiece(/^Grizzly Bears, p2 in battlefield, power 5, toughness 5, 3 damage/);
  assert.ok(
    await user.page.evaluate(() => document.activeElement?.closest(".simulator") !== null),
    "the focus was lost",
  );
});

job("a user's own game gets a table", async (user) => {
  await importCards(readFileSync(join(ROOT, "tests/fixtures/pond.yaml"), "utf8"));
  await user.open("#/pond/simulate");
  await add(user, "frog", "p1", "hand");
  await user.press("Play");
  await user.press(/^Play Frog/);
  await user.seesPiece(/^Frog, p1 in water, size 1/);
  await user.seesPiece(/^Player p1, active, flies 4/);
});

job("a game made by `cardwright new` is imported while the server runs, and played", async (user) => {
  const options = { cwd: running.folder, stdio: /** @type {const} */ ("pipe") };
  execFileSync(PROGRAM, ["new", "skirmish"], options);
  execFileSync(PROGRAM, ["import", "skirmish", "--database", "sqlite://cards.db"], options);
  // The server learns of another program's write in its own time.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
    await user.open("#/skirmish/search?q=does:damage");
    if (await user.page.getByLabel("Search cards").count()) break;
  }
  await user.press(/^Slinger/, "link");
  await user.press("Put it on a board", "link");
  await user.press("Play Slinger", "button", "Chosen card");
  await user.sees(/^Slinger deals 1 damage to Courier/, ".trace");
  await user.seesPiece(/^Recruit, p2 in hand/);
  await user.press(/^Attack with Recruit/);
  await user.press(/^Player p2.*pickable/);
  await user.seesPiece(/^Player p2, life 14/);
  await user.audit();
  await user.press("Deck", "link");
  await user.type("Deck list", "1 Spark\n19 Gatekeeper");
  await user.type("Cards that match", "cost<=2");
  assert.equal(await user.page.getByLabel("Draw odds").getByRole("listitem").first().textContent(), "Hand: 20%");
});

job("each target is offered as the modes and the targets before it allow", async (user) => {
  const scenario = `
    game: mtg
    cards:
      - name: Three Ways
        cost: "{X}"
        types: instant
        abilities:
          - spell: []
            choose: 2
            modes:
              - do: [gain_life: 1]
              - do: [gain_life: 2]
              - targets: {one: creature, two: creature where not(it is $one)}
                do: [damage: [$one, X], damage: [$two, 1]]
    state:
      players: [{id: p1, resources: {R: 3}}, {id: p2}]
      objects:
        - {id: ways, card: Three Ways, owner: p1, zone: hand}
        - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
        - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
  `;
  const answers = () => user.page.locator(".asking").getByRole("button").allTextContents();
  await user.open("#/mtg/simulate?new=1");
  await user.press("Play");
  await user.press("Load");
  await user.type("Scenario", scenario);
  await user.press("Load", "button", "Load or edit a scenario");
  await user.press("Play Three Ways");
  await user.page.locator("[data-key='answer 2']").click();
  await user.page.locator("[data-key='answer 0']").click();
  await user.press(/^Done/);
  await user.type("From 0 to 3", "3");
  await user.press("Choose");
  assert.deepEqual(await answers(), ["Grizzly Bears", "Hill Giant", "Cancel"]);
  await user.press("Hill Giant");
  assert.deepEqual(await answers(), ["Grizzly Bears", "Cancel"]);
  await user.press("Grizzly Bears");
  await user.seesPiece(/^Hill Giant, p2 in graveyard/);
  await user.seesPiece(/^Grizzly Bears, p2 in battlefield.*1 damage/);
  await user.seesPiece(/^Player p1, active, life 21/);
});

job(
  "on a phone, pressing a trace entry brings its moment into sight",
  async (user) => {
    await user.open("#/duelyst/simulate");
    await user.press(/^Earth Sister Taygete \(ours\) deals/, "button", "Trace");
    const box = await user.page.locator(".piece.target").boundingBox();
    assert.ok(box && box.y > 0 && box.y + box.height < PHONE.height, JSON.stringify(box));
  },
  { viewport: PHONE },
);

job("a file of scenarios is loaded, and one that is wrong says why", async (user) => {
  const scenario = (/** @type {string} */ name, /** @type {string} */ card) => ({
    name,
    game: "mtg",
    state: { players: [{ id: "p1" }, { id: "p2" }], objects: [{ id: "bolt", card, owner: "p1", zone: "hand" }] },
    actions: [{ play: { object: "bolt", targets: ["p2"] } }],
  });
  const lines = [scenario("No mana", "Lightning Bolt"), scenario("Misspelled", "Lightning Blot")].map((one) =>
    JSON.stringify(one),
  );
  await user.open("#/duelyst/simulate");
  await user.drop(".simulator", Buffer.from(`\ufeff${lines.join("\r\n\r\n")}\r\n`));
  await user.press("No mana");
  await user.sees("Action 1 is illegal");

  await user.press("Load");
  await user.type("Scenario", lines[1]);
  await user.press("Load", "button", "Load or edit a scenario");
  await user.sees(/unknown card.*Lightning Bolt/);
  await user.press("Undo");
  await user.sees("Action 1 is illegal");

  await user.drop(".simulator", readFileSync(join(ROOT, "tests/scenarios/azurlane/starter.yaml")));
  await user.press("A counter event saves a ship");
  await user.seesPiece(/^Smoke Curtain, p2 in retreat/);

  await user.open("#/mtg/simulate?scenario=eJyrVkpPzE1V");
  await user.sees("This link is damaged");
});
