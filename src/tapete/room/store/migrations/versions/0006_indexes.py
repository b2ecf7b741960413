"""Indexes for the two writes that read a whole table, while moves waited behind them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    timed = sa.text("deadline IS NOT NULL")
    op.create_index(
        "ix_tables_deadline", "tables", ["deadline"], sqlite_where=timed, postgresql_where=timed
    )
    op.create_index("ix_hidden_player", "hidden", ["player"])
