// Scenarios to and from text.

/** @import { Scenario } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { writeData } from "../../core/data.js";
import { button, field, fill, form, h } from "../../core/dom.js";
import { Task } from "../../core/task.js";
import { copyButton, openDialog } from "../../parts/dialog.js";
import { Editor } from "../../parts/editor.js";
import { acceptDrops, download, openButton, readList } from "../../parts/files.js";
import { asTest, isScenario, scenarioAddress, slug } from "./scenario.js";

/** @param {string} text @returns {Promise<Scenario[]>} */
async function readScenarios(text) {
  const values = await readList(text);
  if (values.every(isScenario) && values.every(({ game }) => game)) return values;
  throw new Error("A scenario needs a `game`, and a `state` with a list of `players`.");
}

/** Shows a scenario's text, to be changed or replaced. @param {Session} session @param {string} [text] From a file, to be loaded at once. */
export function showSource(session, text) {
  const choices = h("div", "chips");
  const editor = new Editor("Scenario", text ?? writeData(session.scenario), () => fill(choices));
  /** @param {Scenario} scenario */
  const open = async (scenario) => {
    if (scenario.game === session.game.key) session.change(scenario);
    else location.hash = await scenarioAddress(scenario);
    dialog.close();
  };
  const load = new Task(session.lifetime, async (signal) => {
    const scenarios = await readScenarios(editor.text);
    signal.throwIfAborted();
    if (!scenarios.length) throw new Error("There is no scenario in this text.");
    if (scenarios.length === 1) return open(scenarios[0]);
    fill(
      choices,
      scenarios.map((scenario, at) => button(scenario.name ?? `Scenario ${at + 1}`, () => open(scenario), "action")),
    );
  });
  /** @param {string} text */
  const loadFile = (text) => {
    editor.replace(text);
    void load.run();
  };
  const dialog = openDialog(
    "Load or edit a scenario",
    h("p", "muted", "Paste, drop or open one. If the text holds several, you pick among them."),
    acceptDrops(editor.element, loadFile),
    h("div", "row", button("Load", load.run, "primary"), openButton(loadFile)),
    load.status,
    choices,
  );
  if (text !== undefined) void load.run();
}

/** @param {Session} session */
export function saveAsTest({ scenario, outcome: result }) {
  if (!result) return;
  const name = h("input", { value: scenario.name, required: true, autofocus: true, placeholder: "What it shows" });
  const text = () => `${JSON.stringify({ ...asTest(scenario, result), name: name.value || undefined }, null, 2)}\n`;
  const save = () => {
    download(`${slug(name.value)}.json`, text());
    dialog.close();
  };
  const dialog = openDialog(
    "Save as a test",
    h(
      "p",
      "muted",
      "The file has this outcome as its ",
      h("code", "", "expect"),
      ", so ",
      h("code", "", "cardwright test"),
      " fails if that ever changes. If it uses cards that were imported or saved, add ",
      h("code", "", "--database"),
      " with this server's database.",
    ),
    form(
      "stack",
      save,
      field("Name", name),
      h("div", "row", h("button", "button primary", "Download"), copyButton("Copy", text)),
    ),
  );
}
