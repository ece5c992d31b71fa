curl --silent --show-error --fail-with-body "${CARDWRIGHT_URL:-http://127.0.0.1:4000}/graphql" \
    --header 'Content-Type: application/json' --data @- <<'JSON'
{
  "query": "query($q: String!) { searchCards(game: \"mtg\", query: $q) { nodes { name text } } }",
  "variables": {"q": "t:instant does:damage"}
}
JSON
