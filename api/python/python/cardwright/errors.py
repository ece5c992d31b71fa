"""The one exception that Cardwright raises."""

import json

from .results import Finding


class CardwrightError(Exception):
    """Bad input, a limit that was passed, or a database that failed."""

    def __init__(self, message: str, code: str, findings: str = "[]") -> None:
        super().__init__(message, code, findings)
        self.message = message
        #: One of the API's error codes, such as `INVALID_INPUT`.
        self.code = code
        #: The places concerned, where there are any.
        self.findings: list[Finding] = json.loads(findings)

    def __str__(self) -> str:
        return self.message
