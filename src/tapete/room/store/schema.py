"""The tables of the database. A change here needs a migration, and a test holds them together."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A row for each log: a table, or an event.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    # Set free when the match ends.
    sa.Column("code", sa.String(16), unique=True),
    sa.Column("updated", sa.BigInteger, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    # Raised by each process that loads it. Only the latest may write.
    sa.Column("epoch", sa.Integer, nullable=False, server_default="0"),
    sa.Column("visited", sa.BigInteger, nullable=False, server_default="0"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.String(64), nullable=False, index=True),
)

# Every version is kept, so no correction loses anything.
pads = sa.Table(
    "pads",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("content", sa.Text, nullable=False),
    sa.Column("visited", sa.BigInteger, nullable=False, server_default="0"),
)

# One seat's review of one deal, as far as it has been judged.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("table_id", sa.String(64), primary_key=True),
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.String(64), index=True),
    sa.Column("game", sa.String(32), nullable=False),
    # The verdicts of another edition of the coach are computed again.
    sa.Column("edition", sa.String(64), nullable=False),
    sa.Column("verdicts", sa.Text, nullable=False),
    # Null until every decision has been judged.
    sa.Column("mistakes", sa.Text),
)

# Tables made from a record. Their cards were known, so they are no part of anyone's progress.
copies = sa.Table("copies", metadata, sa.Column("table_id", sa.String(64), primary_key=True))
