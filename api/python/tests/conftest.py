"""The tests run against the installed package, and read the checkout only for fixtures and the manual."""

from pathlib import Path

import pytest

import cardwright


@pytest.fixture(scope="session")
def project() -> Path:
    return Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def library() -> cardwright.Library:
    return cardwright.Library()
