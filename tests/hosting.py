"""Real servers on loopback, for the tests."""

import re
import subprocess
import sys
from contextlib import contextmanager

CUTPURSE = [sys.executable, "-m", "cutpurse"]
PATIENCE = 60  # seconds; only a failing test waits so long


@contextmanager
def serving(*arguments):
    """The process, with the `url` that it printed."""
    command = [*CUTPURSE, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = re.search(r"\w+://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()
