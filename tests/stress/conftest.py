"""These tests have a short form for every run, and a full one with TAPETE_STRESS=full."""

import os

import pytest


@pytest.fixture
def size():
    return lambda short, full: full if os.environ.get("TAPETE_STRESS") == "full" else short
