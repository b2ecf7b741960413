"""The two kinds of answer that the routes give."""

from fastapi import Response

from tapete.room import replies

UNCACHED = {"cache-control": "no-store"}


def json_response(reply: object, status: int = 200) -> Response:
    return Response(replies.encode(reply), status, UNCACHED, "application/json")


def download(text: str, name: str) -> Response:
    """A file to save. Its name is ours, never a visitor's."""
    headers = {**UNCACHED, "content-disposition": f'attachment; filename="{name}"'}
    return Response(text, 200, headers, "text/csv" if name.endswith(".csv") else "text/plain")
