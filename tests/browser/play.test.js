// Whole games against the search player.

import assert from "node:assert/strict";
import { job, settled, shareServer } from "./harness.js";

/** @import { User } from "./harness.js" */

shareServer();

/** The other side's moves then come with no pause. */
const UNWATCHED = /** @type {const} */ ({ reducedMotion: "reduce" });

/** @param {User} user @param {number} seed */
async function begin(user, seed) {
  await user.page.getByLabel("Opponent").selectOption("Quick");
  await user.type("Seed", `${seed}`);
  await user.press("Start the game");
}

/** Presses the first button that the question offers, or else one of these. @param {User} user @param {RegExp} otherwise */
async function goOn(user, otherwise) {
  const answers = user.page.locator(".space, .asking button");
  const other = user.page.locator(".prompt").getByRole("button", { name: otherwise });
  await ((await answers.count()) ? answers : other).first().click();
  await settled(user.page);
}

job(
  "a list is played to the end of a game of Magic, which outlasts a reload and hides the other hand",
  async (user) => {
    await user.open("#/mtg/deck");
    await user.type("Deck list", "20 Mountain\n20 Lightning Bolt");
    await user.press("Play it");
    await user.type("Their deck", "40 Forest");
    await begin(user, 2);
    await user.seesPiece(/^Lightning Bolt, p1 in hand/);
    await user.press("Hand 7");
    await user.seesPiece(/^Hidden card, p2 in hand, 7 copies$/);
    await user.audit();
    const action = (/** @type {RegExp} */ name) => user.page.getByLabel("Legal actions").getByRole("button", { name });
    await user.page
      .getByRole("button", { name: /^Lightning Bolt, p1 in hand/ })
      .first()
      .click();
    await user.page.getByText("Why it cannot be used now").waitFor();
    let hasMisaimed = false;
    for (let presses = 0; !(await user.page.getByText("You win.").count()); presses++) {
      assert.ok(presses < 80, "the game does not end");
      if (await action(/^Play Mountain$/).count()) await user.press("Play Mountain");
      else if (await action(/^Play Lightning Bolt$/).count()) {
        await user.press("Play Lightning Bolt");
        if (!hasMisaimed) {
          hasMisaimed = true;
          await user.page
            .getByRole("button", { name: /^Mountain, p1 in battlefield/ })
            .first()
            .click();
          await user.page.getByText(/Mountain cannot be picked\. .*target/).waitFor();
        }
        await user.press(/^Player p2.*pickable/);
      } else await goOn(user, /^Skip ahead$/);
      if (presses === 5) await user.page.reload().then(() => settled(user.page));
    }
    await user.seesPiece(/^Player p2, lost, life -1/);
    await user.seesPiece(/^Forest, p2 in battlefield/);
    assert.doesNotMatch(await user.page.locator("main").innerText(), /#\d/);
  },
  UNWATCHED,
);

job(
  "in Duelyst a unit is moved on the board, a hint is taken, and the program beats one who only passes",
  async (user) => {
    await user.open("#/duelyst/play");
    await begin(user, 2);
    await user.press("None");
    await user.press(/^Move /, "button", "Legal actions");
    await user.press("Space 1, 1");
    await user.seesPiece(/p1 at 1, 1/);
    await user.press("Hint");
    await user.page.getByLabel("Hints, best first").getByRole("button").first().click();
    await settled(user.page);
    for (let presses = 0; !(await user.page.getByText("p2 wins.").count()); presses++) {
      assert.ok(presses < 40, "the game does not end");
      await goOn(user, /^End the turn$/);
    }
    await user.sees(/deals \d+ damage/, ".log");
  },
  UNWATCHED,
);

job(
  "a game goes on after the connection was lost, and a list that cannot be played says why",
  async (user) => {
    await user.open("#/azurlane/play");
    await user.type("Your deck", "4 Sandpipper");
    await user.press("Start the game");
    await user.sees(/Sandpipper/, "[role=alert]");
    await user.type("Your deck", "");
    await begin(user, 2);
    await user.page.route("**/graphql", (route) => route.abort(), { times: 1 });
    await goOn(user, /^Pass$/);
    await user.sees("cannot be reached");
    await user.press("Try again");
    while (!(await user.page.getByText(/^Turn 3/).count())) await goOn(user, /^(Pass|End the turn)$/);
    await user.sees(/^p2 .*plays/, ".log");
  },
  { ...UNWATCHED, expectedErrors: /ERR_FAILED/ },
);

job(
  "an area spell shows its area in a game too",
  async (user) => {
    await user.open("#/duelyst/play");
    await user.type("Your deck", "1 Argeon Highmayne\n39 Tremor");
    await begin(user, 2);
    await user.press("None");
    await user.press("Play Tremor");
    await user.seesArea(12, [12, 13, 21, 22]);
  },
  UNWATCHED,
);
