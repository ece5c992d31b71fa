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
  },
  { expectedErrors: /status of 401/ },
);
