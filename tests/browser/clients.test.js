// Common GraphQL clients, each with its default settings.

import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { cacheExchange, Client, fetchExchange } from "@urql/core";
import { auditServer } from "graphql-http";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import relay from "relay-runtime";

import { running, shareServer } from "./harness.js";

shareServer("--cors-origin", "*");

const require = createRequire(import.meta.url);
const endpoint = () => `${running.origin}/graphql`;
const CARD = 'query Card($name: String!) { card(game: "mtg", name: $name) { cost } }';
const SIMULATE = 'mutation Run { simulate(input: {game: "mtg", state: {players: [{id: "a"}, {id: "b"}]}}) { status } }';

test("the audit of GraphQL over HTTP finds nothing", async () => {
  const results = await auditServer({ url: endpoint() });
  assert.ok(results.length > 50);
  assert.deepEqual(
    results.flatMap((result) => (result.status === "ok" ? [] : `${result.name}: ${result.reason}`)),
    [],
  );
});

test("urql queries, mutates and is told of a mistake", async () => {
  const client = new Client({ url: endpoint(), exchanges: [cacheExchange, fetchExchange] });
  assert.equal((await client.query(CARD, { name: "Lightning Bolt" })).data.card.cost, "{R}");
  assert.equal((await client.mutation(SIMULATE, {})).data.simulate.status, "COMPLETED");
  const { error } = await client.query("{ nothing }", {});
  assert.equal(error?.graphQLErrors[0].extensions.code, "BAD_REQUEST");
});

test("Apollo Client queries and mutates", async () => {
  const client = new ApolloClient({ link: new HttpLink({ uri: endpoint() }), cache: new InMemoryCache() });
  const found = await client.query({ query: gql(CARD), variables: { name: "Lightning Bolt" } });
  assert.deepEqual(found.data, { card: { __typename: "Card", cost: "{R}" } });
  const ran = await client.mutate({ mutation: gql(SIMULATE) });
  assert.deepEqual(ran.data, { simulate: { __typename: "Simulation", status: "COMPLETED" } });
});

test("Relay compiles a connection and pages through it", async () => {
  const project = join(running.folder, "relay");
  mkdirSync(project);
  writeFileSync(join(project, "schema.graphql"), await (await fetch(`${running.origin}/schema.graphql`)).text());
  const settings = { src: ".", schema: "schema.graphql", language: "javascript", eagerEsModules: false };
  writeFileSync(join(project, "relay.config.json"), JSON.stringify(settings));
  const cards = 'searchCards(game: "duelyst", first: 2, after: $after) @connection(key: "Cards_searchCards")';
  const source = `query CardsQuery($after: String) { ${cards} { edges { node { key } } } }`;
  writeFileSync(join(project, "Cards.js"), `graphql\`${source}\`;`);
  execFileSync(require("relay-compiler"), { cwd: project });

  const query = require(join(project, "__generated__/CardsQuery.graphql.js"));
  const network = relay.Network.create(async ({ text }, variables) => {
    const request = {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ query: text, variables }),
    };
    return (await fetch(endpoint(), { method: "POST", ...request })).json();
  });
  const environment = new relay.Environment({ network, store: new relay.Store(new relay.RecordSource()) });
  /** @param {string | null} after @returns {Promise<any>} */
  const page = (after) => relay.fetchQuery(environment, query, { after }).toPromise();
  const { edges } = (await page((await page(null)).searchCards.pageInfo.endCursor)).searchCards;
  assert.equal(new Set(edges.map((/** @type {any} */ edge) => edge.node.key)).size, 4);
});

test("a page of another site may send the headers that clients and tracers add", async () => {
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<title>x</title>"));
  await new Promise((listening) => site.listen(0, "127.0.0.1", () => listening(null)));
  const page = await running.browser.newPage();
  try {
    await page.goto(`http://localhost:${/** @type {import("node:net").AddressInfo} */ (site.address()).port}`);
    const headers = { "apollographql-client-name": "decks", traceparent: `00-${"a".repeat(32)}-${"b".repeat(16)}-01` };
    const request = { url: `${endpoint()}?query={__typename}`, headers };
    const reply = await page.evaluate(async ({ url, headers }) => (await fetch(url, { headers })).json(), request);
    assert.deepEqual(reply, { data: { __typename: "Query" } });
  } finally {
    await page.close();
    site.close();
  }
});
