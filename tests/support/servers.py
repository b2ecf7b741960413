"""A real PostgreSQL and a real nginx, on loopback, in folders of their own."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.process import ROOT
from tools import programs


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def require(program, name):
    if program is None:
        assert not os.environ.get("CI"), f"{name} is not installed"
        pytest.skip(f"{name} is not installed")
    return program


class Postgres:
    def __init__(self):
        self._bin = require(programs.postgres_folder(), "PostgreSQL")
        # It refuses to run as root, and no other user can enter pytest's folders.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = tempfile.mkdtemp(prefix="tapete-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port, self._names = free_port(), count()
        self._run("initdb", "-U", "tapete", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        # Only a crash of the machine needs fsync, and no test makes one.
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self._folder}/log")

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        """A schema, which is as separate as a database and far quicker to make and delete."""
        url, name = f"postgresql://tapete@127.0.0.1:{self._port}/postgres", f"r{next(self._names)}"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)


class Nginx:
    """The shipped configuration, with only its ports and its path changed."""

    def __init__(self, folder, ports, root_path=""):
        program, port = require(programs.nginx(), "nginx"), free_port()
        site = (ROOT / "deploy/nginx.conf").read_text()
        changes = {
            "listen 80;": f"listen 127.0.0.1:{port};",
            "127.0.0.1:8642 ": f"127.0.0.1:{ports[0]} ",
            "127.0.0.1:8643 ": f"127.0.0.1:{ports[-1]} ",
            "/var/log/nginx/": f"{folder}/",
            "location / {": f"location {root_path}/ {{",
        }
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        advised = "\n".join(re.findall(r"^#     (.+)", site, re.MULTILINE))
        main = f"daemon off; master_process off; pid {folder}/pid; {advised}"
        # As in Debian's nginx.conf, but with all that it can be told to say.
        logs = f"access_log {folder}/access.log; error_log {folder}/nginx.log info;"
        Path(folder, "nginx.conf").write_text(f"{main} http {{ {paths} {logs}\n{site} }}")
        command = [program, "-c", f"{folder}/nginx.conf", "-e", f"{folder}/nginx.log"]
        self._process = subprocess.Popen(command)
        self.url = f"http://127.0.0.1:{port}{root_path}"
        while not Path(folder, "pid").exists():
            assert self._process.poll() is None, Path(folder, "nginx.log").read_text()
            time.sleep(0.02)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
