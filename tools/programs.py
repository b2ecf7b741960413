"""Finds the browsers and servers that the tests drive and, run as a script, installs them.

That takes root on Debian. Elsewhere Playwright fetches its own Chromium, and the tests that need
one of the others are skipped.
"""

import os
import platform
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path


def _first_on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def chromium() -> str | None:
    """`CHROMIUM`, or the one on PATH. With neither, Playwright uses its own."""
    # The shell has no interface of its own to draw, and takes a third less time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or _first_on_path(*names)


def firefox() -> str | None:
    return shutil.which("firefox-esr")


def webkit_driver() -> str | None:
    return shutil.which("WebKitWebDriver")


def xvfb() -> str | None:
    """A screen for WebKitGTK, which has no headless mode."""
    return shutil.which("Xvfb")


def postgres_folder() -> Path | None:
    """Where `initdb` and `pg_ctl` are. Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in reversed(found) if path), None)


def nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def ip() -> str | None:
    return shutil.which("ip") or shutil.which("ip", path="/usr/sbin")


def system_dds() -> str | None:
    return find_library("dds")


def _missing_packages() -> list[str]:
    found = {
        "chromium-headless-shell": shutil.which("chromium-headless-shell"),
        # Chromium recommends it, and the tests of layout measure text.
        "fonts-liberation": chromium(),
        "firefox-esr": firefox(),
        "webkit2gtk-driver": webkit_driver(),
        # With no font for the symbols at Cuadrado's table, WebKitGTK crashes.
        "fonts-dejavu-core": webkit_driver(),
        "xvfb": xvfb(),
        "postgresql": postgres_folder(),
        "nginx-light": nginx(),
        "iproute2": ip(),
        "libdds0": system_dds(),
    }
    return [package for package, path in found.items() if path is None]


def _is_root_on_debian() -> bool:
    """Ubuntu has apt too, but not these packages."""
    if not shutil.which("apt-get"):
        return False
    return os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian"


def _install(packages: list[str]) -> None:
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    # Run level 1 keeps Debian from starting the servers: the tests start their own.
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "RUNLEVEL": "1"}
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, check=True, env=quiet)


if __name__ == "__main__":
    if _is_root_on_debian() and (missing := _missing_packages()):
        _install(missing)
    if chromium() is None:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
