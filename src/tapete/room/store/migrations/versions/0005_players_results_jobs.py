"""Players, results and jobs. Pads join the other logs, and a log's kind becomes a column.

The results of existing logs need the rules, so `store/backfill.py` works them out afterwards.
"""

import json
import time
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# The coach that wrote these verdicts is the one that the new editions name.
_OLD_EDITION = "0.1.0/2c7edb34/0"
_NEW_EDITIONS = {
    "hearts": "1/56992ab5d88d9e98/search",
    "cuadrado": "1/e3b0c44298fc1c14/search",
    "bridge": "1/20ac40af3d14d857/search",
    "spades": "1/11f0c9a7d5ef9985/search",
}
_KNOWN_CARDS = '{"kind":"policy","policy":{"known_cards":true}}'


def upgrade() -> None:
    _create_tables()
    _describe_logs()
    _mark_copies()
    _run("INSERT INTO unindexed SELECT id FROM tables")
    _move_pads()
    _run(
        "UPDATE tables SET seq = COALESCE("
        "(SELECT MAX(seq) FROM entries WHERE entries.table_id = tables.id), 0)"
    )
    _run("INSERT INTO uptime VALUES (1, :now)", now=time.time())
    for game, edition in _NEW_EDITIONS.items():
        statement = "UPDATE reviews SET edition = :new WHERE edition = :old AND game = :game"
        _run(statement, new=edition, old=_OLD_EDITION, game=game)
    op.drop_index("ix_reviews_player", "reviews")
    with op.batch_alter_table("reviews") as reviews:
        reviews.drop_column("player")
        reviews.drop_column("game")


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _key(name: str, length: int = 64) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), primary_key=True)


def _number_key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, index=index)


def _create_tables() -> None:
    op.create_table("hidden", _key("table_id"), _key("player"))
    op.create_table(
        "results",
        *(_key("table_id"), _number_key("deal"), _number_key("seat")),
        *(_required("game", sa.String(32)), _required("ended", sa.BigInteger)),
        sa.Column("player", sa.String(64), index=True),
        *(_required("name", sa.Text), sa.Column("bot", sa.String(64))),
        *(_required("points", sa.BigInteger), sa.Column("won", sa.Boolean)),
        *(_required(x, sa.Boolean) for x in ("hinted", "took_back", "stand_in", "known_cards")),
    )
    op.create_table(
        "jobs",
        *(_key("table_id"), _key("name", 16), _key("subject")),
        _required("due", sa.Double, index=True),
    )
    op.create_table("uptime", _number_key("id"), _required("alive", sa.Double))
    op.create_table("unindexed", _key("table_id"))
    op.create_table(
        "players", _key("id"), _required("name", sa.Text), _required("deleted", sa.Boolean)
    )
    op.create_table(
        "devices",
        *(_key("token"), _required("player", sa.String(64), index=True)),
        *(_required("id", sa.String(16)), _required("label", sa.String(64))),
        *(_required("seen", sa.BigInteger), sa.Column("signed_out", sa.BigInteger, index=True)),
    )
    op.create_table(
        "private_links",
        *(_key("secret"), _number_key("place"), _required("player", sa.String(64), index=True)),
        _required("expires", sa.BigInteger, index=True),
    )
    op.create_table(
        "kept",
        *(_key("player"), _key("kind", 16), _key("name", 128)),
        *(_required("value", sa.Text), _required("updated", sa.Double)),
    )


def _describe_logs() -> None:
    for column in (
        sa.Column("kind", sa.String(16), nullable=False, server_default="table"),
        sa.Column("parent", sa.String(64), index=True),
        sa.Column("seq", sa.Integer, nullable=False, server_default="0"),
        sa.Column("turn", sa.Text, nullable=False, server_default=""),
        sa.Column("deadline", sa.Double),
    ):
        op.add_column("tables", column)
    for (log_id,) in _run("SELECT id FROM tables WHERE id LIKE :event", event="ev-%").all():
        event, dot, _ = log_id.partition(".")
        kind, parent = ("table", event) if dot else ("tournament", None)
        statement = "UPDATE tables SET kind = :kind, parent = :parent WHERE id = :id"
        _run(statement, kind=kind, parent=parent, id=log_id)


def _mark_copies() -> None:
    _run(
        "INSERT INTO entries SELECT table_id, MAX(seq) + 1, :entry FROM entries"
        " WHERE table_id IN (SELECT table_id FROM copies) GROUP BY table_id",
        entry=_KNOWN_CARDS,
    )
    op.drop_table("copies")


def _move_pads() -> None:
    """Each stored version becomes an entry that replaces all the deals before it."""
    rows = _run("SELECT id, version, content, visited FROM pads ORDER BY id, version").all()
    for pad_id, versions in groupby(rows, lambda row: row.id):
        deals, summary, visited = 0, {}, 0
        for row in versions:
            line = row.content
            visited = max(visited, row.visited if isinstance(row.visited, int) else 0)
            try:
                content = json.loads(line)
                names, header = content["names"], content["header"]
                edit = {"kind": "edit", "start": 0, "removed": deals, "added": content["deals"]}
                entry = {"kind": "pad", "header": header} if row.version == 1 else edit
                line, deals = json.dumps({**entry, "names": names}), len(content["deals"])
                summary = {"game": header["game"], "names": names}
            except (ValueError, LookupError, TypeError):
                # A damaged version is kept as it is, and its pad says that it cannot be read.
                pass
            _run(
                "INSERT INTO entries VALUES (:id, :seq, :line)",
                id=pad_id,
                seq=row.version,
                line=line,
            )
        _run(
            "INSERT INTO tables (id, updated, visited, summary, kind)"
            " VALUES (:id, :visited, :visited, :summary, 'pad')",
            id=pad_id,
            visited=visited,
            summary=json.dumps(summary or {"game": "", "names": []}),
        )
    op.drop_table("pads")
