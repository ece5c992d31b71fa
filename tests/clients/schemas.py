"""Reads a JSON Schema and some documents, one on each line, and prints each document's most telling error."""

import json
import sys

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

schema, *documents = map(json.loads, sys.stdin)
Draft202012Validator.check_schema(schema)
for document in documents:
    error = best_match(Draft202012Validator(schema).iter_errors(document))
    print(error.message[:60] if error else "sound")
