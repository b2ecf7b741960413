"""Computers for a test, each a network namespace. They reach each other and nothing else."""

import secrets
import subprocess
from contextlib import ExitStack

import pytest

from tests.support.servers import require
from tools import programs


class Computer:
    def __init__(self, stack):
        self._ip, self.name = require(programs.ip(), "ip"), f"tapete-{secrets.token_hex(6)}"
        # What runs a command on it.
        self.prefix = [self._ip, "netns", "exec", self.name]
        self._or_skip([self._ip, "netns", "add", self.name])
        stack.callback(subprocess.run, [self._ip, "netns", "delete", self.name], check=True)
        self._or_skip([*self.prefix, self._ip, "link", "set", "lo", "up"])

    def ip(self, command):
        subprocess.run([self._ip, "-n", self.name, *command.split()], check=True)

    def connect(self, adapter, address, other, its_address):
        """A cable to another computer, with an adapter of this name at each end."""
        pair = f"link add {adapter} type veth peer name {adapter} netns {other.name}"
        self._or_skip([self._ip, "-n", self.name, *pair.split()])
        for computer, own in ((self, address), (other, its_address)):
            # An IPv6 address comes a moment later, and Chromium then drops its requests.
            computer.ip(f"link set {adapter} addrgenmode none")
            computer.ip(f"address add {own}/24 dev {adapter}")
            computer.ip(f"link set {adapter} up")

    @staticmethod
    def _or_skip(command):
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            pytest.skip(f"a network namespace cannot be made here: {done.stderr.strip()}")


class Network(ExitStack):
    def computer(self):
        return Computer(self)
