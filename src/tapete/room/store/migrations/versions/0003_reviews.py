"""Reviews, and the tables that are copies of a record."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.String(64), primary_key=True),
        sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.String(64), index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("edition", sa.String(64), nullable=False),
        sa.Column("verdicts", sa.Text, nullable=False),
        sa.Column("mistakes", sa.Text),
    )
    op.create_table("copies", sa.Column("table_id", sa.String(64), primary_key=True))
