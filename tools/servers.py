"""Finds PostgreSQL and nginx for the tests and, run as root on Debian, installs what is missing."""

import os
import shutil
import subprocess
from pathlib import Path


def postgres_folder() -> Path | None:
    """Where `initdb` and `pg_ctl` are. Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in reversed(found) if path), None)


def nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def _install(packages: list[str]) -> None:
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        # Run level 1 keeps Debian from starting them: the tests start their own.
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "RUNLEVEL": "1"}
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        subprocess.run(install, check=True, env=quiet)


if __name__ == "__main__":
    found = {"postgresql": postgres_folder(), "nginx-light": nginx()}
    _install([package for package, path in found.items() if path is None])
