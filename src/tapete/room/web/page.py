"""The built page, served from memory."""

import gzip
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from fastapi import Request, Response

from tapete.room.errors import CannotStart

STATIC = Path(__file__).parent.parent / "static"

# Our own table: on Windows, `mimetypes` reads a registry that is often wrong about scripts.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


@dataclass
class _File:
    content: bytes
    media_type: str
    caching: str

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(self, request: Request, status: int = 200) -> Response:
        headers = {"cache-control": self.caching, "vary": "accept-encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self.content, status, headers, self.media_type)
        headers["content-encoding"] = "gzip"
        return Response(self.compressed, status, headers, self.media_type)


class Page:
    def __init__(self, root_path: str, folder: Path = STATIC) -> None:
        if not (folder / "index.html").is_file():
            raise CannotStart("page-not-built")
        html = (folder / "index.html").read_text("utf-8")
        # The index names every other file by its hash, so its own hash names the build.
        self.build = sha256(html.encode()).hexdigest()[:16]
        html = html.replace("{root}", root_path).replace("{build}", self.build)
        self.index = _File(html.encode(), "text/html", "no-cache")
        self.files = {
            path.relative_to(folder).as_posix(): _File(
                path.read_bytes(),
                _TYPES[path.suffix],
                "max-age=31536000, immutable" if path.parent.name == "assets" else "no-cache",
            )
            for path in folder.rglob("*")
            if path.suffix in _TYPES and path.name != "index.html"
        }
