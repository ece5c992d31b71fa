// API: a console that needs no internet, with requests to start from.

/** @import { Game, Visit } from "../core/types.js" */
/** @import { Operation } from "../core/api.js" */
import { link, pack, record, unpack } from "../core/address.js";
import { post, schemaText } from "../core/api.js";
import { button, empty, fill, h, heading } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { Task } from "../core/task.js";
import { copyButton } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { download } from "../parts/files.js";
import { asCurl, codeBlock } from "../parts/requests.js";
import { examplesOf } from "./simulator/scenario.js";

const SEARCH = `query Search($game: String!, $query: String!) {
  searchCards(game: $game, query: $query, first: 3) {
    totalCount
    nodes {
      name
      text
      abilities { effects { name arguments } }
    }
  }
}`;

const SIMULATE = `mutation Simulate($scenario: Scenario!) {
  simulate(input: $scenario) {
    status
    trace { index parent kind text }
  }
}`;

const VALIDATE = `query Validate($source: CardSource!) {
  validateCards(source: $source) {
    ok
    findings { code message line suggestion }
  }
}`;

const VOCABULARY = `query Vocabulary($game: String!) {
  triggers(game: $game) { name description cardCount }
}`;

/** @param {Game} game @returns {[string, Operation][]} */
function samples(game) {
  const scenario = examplesOf(game)[0]?.scenario ?? {
    game: game.key,
    state: { players: [{ id: "p1" }, { id: "p2" }] },
  };
  return [
    ["Search by behaviour", { query: SEARCH, variables: { game: game.key, query: "does:draw" } }],
    ["Run a scenario", { query: SIMULATE, variables: { scenario } }],
    ["Validate a card", { query: VALIDATE, variables: { source: { game: game.key, text: "name: Test\ncots: 2" } } }],
    ["List the triggers", { query: VOCABULARY, variables: { game: game.key } }],
  ];
}

/** @param {Visit} visit */
export async function apiView({ game, parameters, signal }) {
  const shared = parameters.get("request");
  /** @type {Operation} */
  const first = shared ? JSON.parse(await unpack(shared)) : samples(game)[0][1];
  // The address holds the request that was last sent, which an edit outdates.
  const keep = () => {
    remember(`Query ${game.key}`, query.text);
    remember(`Variables ${game.key}`, variables.text);
    record(link(game.key, "api"));
  };
  /** @param {string} label @param {string} text @returns {Editor} */
  const editorOf = (label, text) => new Editor(label, (shared ? null : recall(`${label} ${game.key}`)) ?? text, keep);
  const query = editorOf("Query", `${first.query}`);
  const variables = editorOf("Variables", JSON.stringify(first.variables ?? {}, null, 2));
  const [reply, tools] = [
    h("div", "stack reply", empty("Nothing sent yet", "Run the request, or press Ctrl+Enter.")),
    h("div", "row"),
  ];

  // A request from a link is never sent unasked: it could be a write, and would carry this tab's key.
  const task = new Task(
    signal,
    async (signal) => {
      const [operation, typed] = [{ query: query.text, variables: {} }, query.text + variables.text];
      try {
        operation.variables = JSON.parse(variables.text.trim() || "{}");
      } catch (cause) {
        throw new Error(`The variables are not JSON: ${/** @type {Error} */ (cause).message}`, { cause });
      }
      const request = await pack(JSON.stringify(operation));
      const answer = await post(operation, signal);
      if (query.text + variables.text === typed) record(link(game.key, "api", { request }));
      fill(reply, codeBlock("Reply", JSON.stringify(answer, null, 2)));
      fill(
        tools,
        copyButton("Copy as curl", () => asCurl(operation)),
      );
    },
    reply,
    tools,
  );
  const schema = new Task(signal, async (signal) => download("schema.graphql", await schemaText(signal)));
  const chips = samples(game).map(([label, operation]) => {
    const load = () => {
      variables.replace(JSON.stringify(operation.variables, null, 2));
      query.replace(operation.query);
      void task.run();
    };
    return button(label, load, { class: "chip" });
  });
  const page = h(
    "div",
    "stack",
    heading(
      "API",
      ["Everything here is ", h("code", "", "POST /graphql"), ". In any view, Request shows what it sent."],
      button("Schema", schema.run),
      h("a", { class: "button", href: "graphiql", target: "_blank", rel: "noopener" }, "GraphiQL (needs the internet)"),
    ),
    schema.status,
    h("div", "chips", chips),
    h(
      "div",
      "workspace console",
      h(
        "div",
        "stack",
        h("h2", "eyebrow", "Query"),
        query.element,
        h("h2", "eyebrow", "Variables"),
        variables.element,
        h("div", "row", button("Run", task.run, "primary"), tools),
      ),
      h("div", "stack", h("h2", "eyebrow", "Reply"), task.status, reply),
    ),
  );
  page.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && task.run());
  return page;
}
