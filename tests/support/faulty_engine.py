"""Gives its first legal move a number of times, and then goes wrong as it is told to."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

folder, fault, sound_answers = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
(folder / f"{os.getpid()}.pid").touch()
for number, line in enumerate(sys.stdin):
    move = json.loads(line)["legal"][0]
    if number < sound_answers:
        print(move, flush=True)
        continue
    print("feeling \x1b[31munwell", file=sys.stderr, flush=True)
    if fault == "crash":
        sys.exit(3)
    if fault == "hang":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
        (folder / f"{child.pid}.pid").touch()
        (folder / "hanging").touch()
        time.sleep(120)
    while fault == "flood":
        sys.stdout.buffer.write(b"\xff" * 4096)
    print(fault, flush=True)
