"""The tables of the database. A change here needs a migration, and a test holds them together.

Times are seconds since 1970.
"""

import sqlalchemy as sa

metadata = sa.MetaData()

_TIMED = sa.text("deadline IS NOT NULL")
_PLAYED = sa.text("player IS NOT NULL")

# A row for each log: a table, a tournament, a pad, a group or a night.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    # Set free when the match ends. That of a group's table or night only says that it has not.
    sa.Column("code", sa.String(16), unique=True),
    sa.Column("updated", sa.BigInteger, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    # Raised by each process that claims it. Only the latest may write.
    sa.Column("epoch", sa.Integer, nullable=False, server_default="0"),
    sa.Column("visited", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("kind", sa.String(16), nullable=False, server_default="table"),
    sa.Column("parent", sa.String(64)),
    # The number of entries.
    sa.Column("seq", sa.Integer, nullable=False, server_default="0"),
    # The seats that it waits for, with spaces between, and until when.
    sa.Column("turn", sa.Text, nullable=False, server_default=""),
    sa.Column("deadline", sa.Double),
    sa.Index("ix_tables_parent", "parent", "kind", "code"),
    sa.Index("ix_tables_deadline", "deadline", sqlite_where=_TIMED, postgresql_where=_TIMED),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# Who has a table or a tournament in their list, and who is or was in a group.
members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.String(64), nullable=False, index=True),
)

hidden = sa.Table(
    "hidden",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True, index=True),
)

# The fields of `SeatResult`, in its order.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("ended", sa.BigInteger, nullable=False),
    sa.Column("player", sa.String(64), index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.String(64)),
    sa.Column("points", sa.BigInteger, nullable=False),
    sa.Column("won", sa.Boolean),
    sa.Column("hinted", sa.Boolean, nullable=False),
    sa.Column("took_back", sa.Boolean, nullable=False),
    sa.Column("stand_in", sa.Boolean, nullable=False),
    sa.Column("known_cards", sa.Boolean, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("in_event", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_results_ended", "ended", sqlite_where=_PLAYED, postgresql_where=_PLAYED),
)

# A row for each `MemberResult` of a `GroupResult`.
group_results = sa.Table(
    "group_results",
    metadata,
    sa.Column("group_id", sa.String(64), primary_key=True),
    sa.Column("season", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("source", sa.String(64), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("member", sa.Integer, nullable=False),
    sa.Column("side", sa.Integer, nullable=False),
    sa.Column("score", sa.Double, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("ended", sa.BigInteger, nullable=False),
    # Standings are added up from this alone, with no sorting.
    sa.Index("ix_group_results_member", "group_id", "season", "member", "game", "score", "won"),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("name", sa.String(16), primary_key=True),
    sa.Column("subject", sa.String(64), primary_key=True),
    sa.Column("due", sa.Double, nullable=False, index=True),
)

# Notices that have yet to be sent: the log's id, and then the fields of `Notice`, in its order.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True, index=True),
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("path", sa.Text, nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("starts", sa.Double),
    sa.Column("due", sa.Double, nullable=False, index=True),
)

# The devices that have asked for notices: the fields of `Subscription`.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("token", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), nullable=False, index=True),
    sa.Column("endpoint", sa.Text, nullable=False, index=True),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("contact", sa.Text, nullable=False),
)

# One row: when any process was last known to be running.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("alive", sa.Double, nullable=False),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

# Logs from before results were stored, which have yet to be read for theirs.
unindexed = sa.Table("unindexed", metadata, sa.Column("table_id", sa.String(64), primary_key=True))

# One seat's review of one deal, as far as it has been judged.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    # The verdicts of another edition of the coach are computed again.
    sa.Column("edition", sa.String(64), nullable=False),
    sa.Column("verdicts", sa.Text, nullable=False),
    # These three are null until every decision has been judged, and then outlast the edition.
    sa.Column("mistakes", sa.Text),
    sa.Column("accuracy", sa.Double),
    sa.Column("variant", sa.Text),
    # Until then no process reviews it in idle time: one is doing so, or has failed to.
    sa.Column("reserved_until", sa.Double),
)

# A player needs no row until they have a name, or delete themselves.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
)

# A token with no row is the first device of the player whose id is its hash.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("token", sa.String(64), primary_key=True),
    sa.Column("player", sa.String(64), nullable=False, index=True),
    # Shared by the tokens that one browser uses together.
    sa.Column("id", sa.String(16), nullable=False),
    sa.Column("label", sa.String(64), nullable=False),
    sa.Column("seen", sa.BigInteger, nullable=False),
    sa.Column("signed_out", sa.BigInteger, index=True),
)

private_links = sa.Table(
    "private_links",
    metadata,
    sa.Column("secret", sa.String(64), primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.String(64), nullable=False, index=True),
    sa.Column("expires", sa.BigInteger, nullable=False, index=True),
)

# A player's house rules, lessons and pads, a row each, so that two devices never undo each other.
kept = sa.Table(
    "kept",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("name", sa.String(128), primary_key=True, index=True),
    sa.Column("value", sa.Text, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
)
