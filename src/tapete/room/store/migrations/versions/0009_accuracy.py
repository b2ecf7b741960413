"""Reviews keep their accuracy, and are made in idle time, the latest deals first."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("accuracy", sa.Double))
    op.add_column("reviews", sa.Column("variant", sa.Text))
    op.add_column("reviews", sa.Column("reserved_until", sa.Double))
    played = sa.text("player IS NOT NULL")
    op.create_index(
        "ix_results_ended", "results", ["ended"], sqlite_where=played, postgresql_where=played
    )
