import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ADMIN_TOKEN, job, shareServer } from "./harness.js";

shareServer("--private", "--no-seed");

job(
  "a private server asks for a key, and then shows the view that the link named",
  async (user) => {
    await user.open("#/mtg/search?q=bolt");
    await user.sees("This server asks for a key");
    await user.audit();
    await user.press("Enter a key");
    await user.page.getByRole("dialog").getByLabel("Key", { exact: true }).fill(ADMIN_TOKEN);
    await user.press("Use this key");
    await user.sees("No card matches");
    await user.press("API", "link");
    const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Schema")]);
    assert.match(readFileSync(await download.path(), "utf8"), /type Query/);
  },
  { expectedErrors: /status of 401/ },
);
