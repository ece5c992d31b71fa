import json
import os
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("CARDWRIGHT_URL", "http://127.0.0.1:4000")


def ask(query: str, **variables: Any) -> Any:
    body = json.dumps({"query": query, "variables": variables}).encode()
    try:
        reply = json.load(urlopen(Request(f"{URL}/graphql", body, {"Content-Type": "application/json"})))
    except HTTPError as refusal:  # A refused request has `errors` too.
        reply = json.load(refusal)
    if "errors" in reply:
        raise RuntimeError(reply["errors"][0]["message"])
    return reply["data"]


scenario = {
    "game": "mtg",
    "state": {
        "players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2"}],
        "objects": [
            {"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"},
            {"id": "bear", "card": "Grizzly Bears", "owner": "p2", "zone": "battlefield"},
        ],
    },
    "actions": [{"play": {"object": "bolt", "targets": ["bear"]}}],
}
if __name__ == "__main__":
    result = ask("mutation($s: Scenario!) { simulate(input: $s) { trace { depth kind text } } }", s=scenario)
    for entry in result["simulate"]["trace"]:
        print(f"{'  ' * entry['depth']}{entry['kind']}: {entry['text']}")
