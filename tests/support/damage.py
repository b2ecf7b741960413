"""Damage, as a disk does it to a SQLite file."""

import sqlite3
from contextlib import closing

PAGE = 4096


def overwrite(file, page):
    with file.open("r+b") as disk:
        disk.seek((page - 1) * PAGE)
        disk.write(b"\xa5" * PAGE)


def page_holding(file, text):
    return file.read_bytes().index(text.encode()) // PAGE + 1


def query(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def first_page_of(file, name):
    return query(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]
