import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { importCards, job, settled, shareServer } from "./harness.js";

shareServer();

job("a search by behaviour leads to a card, and the card to a board", async (user) => {
  await user.open("#/duelyst/search");
  await user.type("Search cards", "when:dies does:create");
  await user.press(/^Abyssian \d+$/);
  assert.equal(await user.typed("Search cards"), "when:dies does:create faction:Abyssian");
  await user.press("Table");
  await user.press("Bloodtide Priestess", "link");
  await user.sees("Runs in full");
  await user.sees("random(empty space near self)", "[aria-label='Effect tree']");
  await settled(user.page);
  assert.ok(await user.page.getByLabel("Similar cards").getByRole("link").count());
  assert.ok(await user.page.getByLabel("Partners").getByRole("link").count());
  await user.press("Put it on a board", "link");
  await user.seesPiece(/^Bloodtide Priestess, p1 in hand/);

  await user.page.goBack();
  await user.sees("Effect tree");
  await user.page.goBack();
  await user.page.getByRole("table").waitFor();
  assert.equal(await user.typed("Search cards"), "when:dies does:create faction:Abyssian");
});

job("keywords, values and names are completed from the keyboard", async (user) => {
  const { keyboard } = user.page;
  /** @param {string} typed @param {string} option */
  const complete = async (typed, option) => {
    await keyboard.type(typed);
    await user.page.getByRole("option", { name: option }).first().waitFor();
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
  };
  await user.open("#/duelyst/search");
  await user.page.getByLabel("Search cards").focus();
  await complete("facti", "faction:");
  await complete("ma", "Magmar");
  assert.equal(await user.typed("Search cards"), "faction:Magmar ");
  await user.type("Search cards", "");
  await complete("bludtide pristess", "Bloodtide Priestess");
  await user.sees(/^1 card$/);
});

job("a mistake is marked in place, and no match says so", async (user) => {
  await user.open("#/mtg/search");
  await user.type("Search cards", "t:instant wen:dies cost<3");
  assert.equal(await user.page.locator("mark").textContent(), "wen:dies");
  await user.sees(/did you mean when/);
  await user.audit();
  await user.type("Search cards", "cost>99");
  await user.sees("No card matches");
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

job("a facet narrows both sides of an `or`, and a second press takes it off", async (user) => {
  await user.open("#/mtg/search");
  await user.type("Search cards", '(!"Lightning Bolt") or (!"Giant Growth")');
  await user.press("Green 1");
  await user.sees(/^1 card$/);
  await user.press("Green 1");
  await user.sees(/^2 cards$/);
});

job("more results follow on request, Back finds the same place, and costs are symbols with names", async (user) => {
  await user.open("#/duelyst/search");
  await user.press("Show more");
  assert.equal(
    new Set(await user.page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.getAttribute("href")))).size,
    96,
  );
  await user.page.locator(".tile").nth(80).click();
  await user.sees("Effect tree");
  await user.page.goBack();
  await user.page.waitForFunction(() => {
    const box = document.querySelectorAll(".tile")[80]?.getBoundingClientRect();
    return box && box.bottom > 0 && box.top < innerHeight;
  });
  await user.open("#/mtg/search?q=grizzly+bears");
  assert.equal(await user.page.locator(".tile").getByRole("img", { name: "green" }).count(), 1);
});

for (const game of ["azurlane", "duelyst", "mtg"]) {
  job(`every example in the syntax help is a valid search of ${game}`, async (user) => {
    await user.open(`#/${game}/search`);
    await user.press("Syntax");
    const examples = await user.page.locator("dialog .chip").allTextContents();
    await user.press(examples[0]);
    assert.equal(await user.typed("Search cards"), examples[0]);
    await user.type("Search cards", examples.join(" "));
    assert.deepEqual(await user.page.getByRole("alert").allTextContents(), []);
  });
}

job("a view's request can be copied for a shell, or edited and run", async (user) => {
  await user.open("#/mtg/search");
  await user.type("Search cards", `!"Lightning Bolt" or o:"can't $HOME"`);
  await user.press("Request");
  const reply = JSON.parse(execFileSync("sh", ["-c", await user.copy("Copy as curl")], { encoding: "utf8" }));
  assert.equal(reply.data.searchCards.matches[0].card.name, "Lightning Bolt");
  await user.press("Edit and run", "link");
  await user.sees("Nothing sent yet");
  await user.press("Run");
  await user.sees('"name": "Lightning Bolt"', ".reply");
  for (const sample of ["Search by behaviour", "Run a scenario", "Validate a card", "List the triggers"]) {
    await user.press(sample);
    await settled(user.page);
    assert.deepEqual(Object.keys(JSON.parse(await user.page.locator(".reply").innerText())), ["data"], sample);
  }
});

job("results are put in order, narrowed by role, and a near name is offered", async (user) => {
  const names = () => user.page.locator(".face-name strong").allTextContents();
  await user.open("#/mtg/search");
  await user.type("Search cards", '!"Craw Wurm" or !"Hill Giant" or !Shock');
  await user.page.getByLabel("Order").selectOption("By cost");
  await settled(user.page);
  assert.deepEqual(await names(), ["Shock", "Hill Giant", "Craw Wurm"]);
  await user.press("Reverse");
  assert.deepEqual(await names(), ["Craw Wurm", "Hill Giant", "Shock"]);
  await user.press("Removal 1");
  assert.deepEqual(await names(), ["Shock"]);
  assert.equal(await user.typed("Order"), "cost");
  await user.type("Search cards", "lightnig blot");
  await user.press("Lightning Bolt");
  assert.deepEqual(await names(), ["Lightning Bolt"]);
});

job("each printing is named, and a card that is not run in full is marked in both layouts", async (user) => {
  const printings = "[{set: one, set_name: First Light, number: '7'}, {set: two}]";
  await importCards(
    `{game: mtg, cards: [{name: Twice Told, types: sorcery, text: Ponder the moon., printings: ${printings}}]}`,
  );
  await user.open("#/mtg/search?q=twice+unique:prints");
  for (const layout of ["Table", "Cards"]) {
    await user.press(layout);
    for (const words of ["2 printings", "First Light, no. 7", /^TWO$/, "Not run in full"]) await user.sees(words);
  }
});

job("what similar cards share is said in words", async (user) => {
  const tonic = (/** @type {string} */ name) =>
    `{name: ${name}, types: sorcery, text: Put a +1/+1 counter on target creature.}`;
  await importCards(`{game: mtg, cards: [${tonic("Tonic")}, ${tonic("Elixir")}]}`);
  await user.open("#/mtg/card?key=tonic");
  await user.sees(/can change the \+1\/\+1 counters on a target creature/, "[aria-label='Similar cards']");
  await user.open("#/duelyst/search?q=kw:BattlePet");
  await user.page.locator(".tile").first().click();
  await user.sees(/has Battle Pet/, "[aria-label='Similar cards']");
});
