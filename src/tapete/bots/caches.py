"""Where the bots keep what is slow to work out and safe to delete."""

import os
from pathlib import Path

from platformdirs import user_cache_path

VARIABLE = "TAPETE_CACHE"


def cache_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_cache_path("tapete", appauthor=False))
