import assert from "node:assert/strict";
import { administer, importCards, job, running, settled, shareServer } from "./harness.js";

shareServer();

const NAME = "<script>alert(1)</script>";
const TEXT = '<img src=x onerror="alert(2)">';
const PICTURE = "https://pictures.invalid/bear.svg";

job("a card's name, text and picture address are never markup or script", async (user) => {
  const card = {
    key: "hostile",
    name: NAME,
    text: TEXT,
    cost: "{1}",
    types: ["creature"],
    stats: { power: 1, toughness: 1 },
  };
  await importCards(
    JSON.stringify({ game: "mtg", cards: [{ ...card, printings: [{ set: "<b>", image: "javascript:alert(3)" }] }] }),
  );
  const isInert = async () =>
    assert.equal(await user.page.locator("main script, main img, [href^=javascript]").count(), 0);
  await user.open("#/mtg/search?q=alert");
  await user.sees(TEXT);
  await isInert();
  await user.press("Table");
  await user.press(NAME, "link");
  await user.sees(NAME, "h1");
  await user.sees(TEXT, "[aria-label=Text]");
  await isInert();
  await user.press("Put it on a board", "link");
  await user.sees(NAME, ".table");
  await isInert();
  await user.press("Deck", "link");
  await user.type("Deck list", `9 ${NAME}\n1 ${TEXT}`);
  await user.sees(NAME, ".findings");
  await isInert();
  await user.open(`#/${encodeURIComponent(NAME)}/search`);
  await user.sees(NAME);
  await isInert();
});

job(
  "a picture is shown, and the drawn card where it cannot be fetched",
  async (user) => {
    await importCards(
      JSON.stringify({
        game: "mtg",
        cards: [{ name: "Pictured Bear", types: ["creature"], printings: [{ set: "T", image: PICTURE }] }],
      }),
    );
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>';
    await user.page.route(PICTURE, (route) => route.fulfill({ contentType: "image/svg+xml", body }));
    await user.open("#/mtg/search?q=pictured");
    await user.page.locator(".tile img.arrived").waitFor();
    await user.page.route(PICTURE, (route) => route.abort());
    await user.open("#/mtg/search?q=pictured");
    await user.page.locator(".tile img").waitFor({ state: "detached" });
    await user.sees("Pictured Bear", ".tile");
    await administer('mutation { deleteCard(game: "mtg", key: "pictured-bear") { revision } }');
  },
  { expectedErrors: /Failed to load resource/ },
);

job(
  "the policy stops inline script and markup from strings",
  async (user) => {
    await user.open("#/mtg/search");
    await assert.rejects(user.page.evaluate("document.body.insertAdjacentHTML('beforeend', '<b>')"), /TrustedHTML/);
    const page = await fetch(running.origin);
    assert.match(page.headers.get("content-security-policy") ?? "", /^default-src 'none'; script-src 'self';/);
    assert.doesNotMatch(page.headers.get("content-security-policy") ?? "", /unsafe/);
    const again = await fetch(running.origin, { headers: { "If-None-Match": page.headers.get("etag") ?? "" } });
    assert.equal(again.status, 304);
    assert.equal((await fetch(`${running.origin}/workbench/..%2fCargo.toml`)).status, 404);
  },
  { expectedErrors: /TrustedHTML/ },
);

job(
  "a lost connection or a failing server is shown, and what was typed stays",
  async (user) => {
    const typing = [
      ["search", "Search cards", "t:instant"],
      ["deck", "Deck list", "4 Lightning Bolt"],
      ["validate", "Card file", "name: Unsent"],
    ];
    for (const [view, label, text] of typing) {
      await user.open(`#/mtg/${view}`);
      await user.page.route("**/graphql", (route) => route.abort());
      await user.type(label, text);
      await user.sees("The server cannot be reached");
      await user.page.route("**/graphql", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }));
      await user.press("Try again");
      await user.sees("status 502");
      await user.page.unrouteAll();
      await user.press("Try again");
      assert.equal(await user.page.getByRole("alert").count(), 0);
      assert.equal(await user.typed(label), text);
      await user.page.reload();
      await settled(user.page);
      assert.equal(await user.typed(label), text);
    }
  },
  { expectedErrors: /Failed to load resource/ },
);

job(
  "GraphiQL has its own policy, and with no internet points to the console",
  async (user) => {
    await user.page.route(
      (url) => url.protocol === "https:",
      (route) => route.abort(),
    );
    const response = await user.page.goto(`${running.origin}/graphiql`);
    assert.match(response?.headers()["content-security-policy"] ?? "", /script-src 'self' https:/);
    await user.press("The workbench's own console", "link");
    await user.sees("GraphiQL (needs the internet)");
  },
  { expectedErrors: /Failed to load resource/ },
);
