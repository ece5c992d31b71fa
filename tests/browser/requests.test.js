// Every request that the pages can build fits the schema, whether or not another test leads to it.

import { parse, validate } from "graphql";
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT, SCHEMA, job, shareServer } from "./harness.js";

shareServer("--no-seed");

const PAGES = join(ROOT, "api/server/web");

/** The requests that a function puts together: its module, its name, and arguments that reach each of its branches. */
const BUILT = {
  Search: ["views/search/view.js", "searchFor", ["type", "role"]],
  DrawOdds: ["views/deck/view.js", "oddsFor", [0, 1]],
  Theirs: [
    "views/validator/conflicts.js",
    "storedQuery",
    "mtg",
    ["card", "rules", "effect", "keyword", "grammar"].map((kind) => ({ kind, key: 'a "name"' })),
  ],
};

/** @param {ts.Node} node @returns {ts.Node[]} */
const within = (node) => [node, ...node.getChildren().flatMap(within)];

/** Each request in the pages' source, with its text unless that is known only when it is sent. */
function written() {
  const files = readdirSync(PAGES, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const nodes = files.flatMap((name) =>
    within(ts.createSourceFile(name, readFileSync(join(PAGES, name), "utf8"), ts.ScriptTarget.Latest, true)),
  );
  const constants = nodes.filter(ts.isVariableDeclaration);
  /** @param {ts.Node | undefined} node @returns {string | undefined} */
  const textOf = (node) => {
    if (!node || ts.isStringLiteralLike(node)) return node?.text;
    if (ts.isIdentifier(node)) {
      const named = constants.filter(({ name }) => name.getText() === node.text && /^[A-Z_]+$/.test(node.text));
      return textOf((named.find((it) => it.getSourceFile() === node.getSourceFile()) ?? named.at(0))?.initializer);
    }
    if (!ts.isTemplateExpression(node)) return undefined;
    const parts = node.templateSpans.flatMap(({ expression, literal }) => [textOf(expression), literal.text]);
    return parts.includes(undefined) ? undefined : node.head.text + parts.join("");
  };
  return nodes.flatMap((node) => {
    const start = ts.isTemplateExpression(node) ? node.head.text : ts.isStringLiteralLike(node) ? node.text : "";
    const name = /^(?:query|mutation) (\w+)/.exec(start)?.[1];
    return name ? { name, text: textOf(node) } : [];
  });
}

job("every request of the pages fits the schema", async (user) => {
  await user.open("#/");
  const requests = written();
  assert.ok(requests.length > 40, `only ${requests.length} were found`);
  const unknown = requests.filter(({ text }) => text === undefined).map(({ name }) => name);
  assert.deepEqual(unknown.sort(), Object.keys(BUILT).sort());
  for (const [name, call] of Object.entries(BUILT)) {
    const text = await user.page.evaluate(
      async ([module, builder, ...given]) => (await import(`/workbench/${module}`))[`${builder}`](...given),
      call,
    );
    requests.push({ name, text });
  }
  const faults = requests.flatMap(({ name, text }) =>
    text ? validate(SCHEMA, parse(text)).map(({ message }) => `${name}: ${message}`) : [],
  );
  assert.deepEqual(faults, []);
});
