"""Which process holds a table, and when tables and pads were last used."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("epoch", sa.Integer, nullable=False, server_default="0"))
    for name in ("tables", "pads"):
        op.add_column(name, sa.Column("visited", sa.BigInteger, nullable=False, server_default="0"))
        # What is older has no such date, and its time starts now.
        op.execute(sa.table(name, sa.column("visited")).update().values(visited=int(time.time())))
