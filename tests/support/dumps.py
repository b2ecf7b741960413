"""Databases as earlier versions left them, from SQLite's dumps."""

import sqlite3
from contextlib import closing

import sqlalchemy as sa

from tapete.room.store.opening import FILE_NAME, migrate, sqlite_url


def restore(dump, folder, postgres_url=None):
    """The URL of a database with the dump's rows, at the dump's schema."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(dump.read_text("utf-8"))
    if postgres_url is None:
        return sqlite_url(folder)
    source, target = sa.create_engine(sqlite_url(folder)), engine_at(postgres_url)
    with source.connect() as old, target.begin() as new:
        migrate(new, old.scalar(sa.text("SELECT version_num FROM alembic_version")))
        schema = sa.MetaData()
        schema.reflect(old)
        for table in schema.tables.values():
            if table.name != "alembic_version" and (rows := old.execute(table.select()).all()):
                new.execute(table.delete())
                new.execute(table.insert(), [row._asdict() for row in rows])
    source.dispose()
    target.dispose()
    return postgres_url


def engine_at(url):
    """An engine that migrates nothing."""
    return sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))


def with_keys_of(old, new):
    """A reply, without the keys that have been added to it since an older one."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_keys_of(value, new[key]) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list):
        return [with_keys_of(a, b) for a, b in zip(old, new, strict=True)]
    return new
