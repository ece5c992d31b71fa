import { graphql } from "./generated";
import type { TypedDocumentString } from "./generated/graphql";

const url = process.env.CARDWRIGHT_URL ?? "http://127.0.0.1:4000";

async function ask<Data, Variables>(query: TypedDocumentString<Data, Variables>, variables: Variables): Promise<Data> {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(`${url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = (await reply.json()) as { data: Data; errors?: { message: string }[] };
  if (errors) throw new Error(errors[0].message);
  return data;
}

const Search = graphql(`
  query Search($filter: CardFilter!) {
    searchCards(game: "mtg", filter: $filter) { nodes { name cost } }
  }
`);

ask(Search, { filter: { types: ["instant"], abilities: [{ does: ["damage"] }] } }).then(({ searchCards }) => {
  for (const card of searchCards.nodes) console.log(card.name, card.cost);
});
