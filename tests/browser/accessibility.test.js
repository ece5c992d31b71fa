import { DESKTOP, PHONE, job, shareServer } from "./harness.js";
import { VIEWS } from "./views.js";

shareServer();

for (const [viewport, colorScheme] of /** @type {const} */ ([
  [DESKTOP, "light"],
  [PHONE, "dark"],
])) {
  for (const [name, show] of Object.entries(VIEWS)) {
    job(
      `${name} is accessible, ${viewport.width} wide and ${colorScheme}`,
      (user) => show(user).then(() => user.audit()),
      { viewport, colorScheme },
    );
  }
}
