"""Time the real game in a pseudo-terminal: first frame, key to frame (saving included), memory.

Each house is played by its careful route as far as the prize, one key a turn.
A frame is timed to its last byte.
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time

import psutil

from cutpurse.sites.generator import generate
from cutpurse.ui.keys import DIRECTION_KEYS

SEEDS = range(5)
QUIET = 0.04  # seconds without output that end a frame
KEYS = {way: key for key, way in DIRECTION_KEYS.items() if key.isalpha() and len(key) == 1}


def frame_time(terminal: int, since: float, expected: str) -> float:
    output, last = b"", since
    while select.select([terminal], [], [], QUIET if expected.encode() in output else 10)[0]:
        output += os.read(terminal, 1 << 16)
        last = time.perf_counter()
    if expected.encode() not in output:
        raise SystemExit(f"The screen never showed {expected!r}.")
    return last - since


def rob(seed: int, width: int, height: int) -> tuple[float, list[float], int]:
    route = generate("house", seed, 3).route
    route = route[: max(turn for turn, line in enumerate(route) if line.startswith("close"))]
    terminal, child_end = pty.openpty()
    fcntl.ioctl(child_end, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
    with tempfile.TemporaryDirectory(dir=".") as home:  # here, as /tmp may be in memory
        env = os.environ | {"CUTPURSE_HOME": home, "TERM": "xterm", "COLORTERM": "truecolor"}
        command = [sys.executable, "-m", "cutpurse", "play", "--new", "--seed", str(seed)]
        started = time.perf_counter()
        game = subprocess.Popen(
            command, stdin=child_end, stdout=child_end, stderr=child_end, env=env
        )
        try:
            first, frames = frame_time(terminal, started, "Turn 0"), []
            for turn, line in enumerate(route, 1):
                verb, _, way = line.partition(" ")
                pressed = time.perf_counter()
                os.write(terminal, (KEYS[way] if verb in ("move", "open") else ".").encode())
                frames.append(frame_time(terminal, pressed, f"Turn {turn}"))
            return first, frames, psutil.Process(game.pid).memory_info().rss
        finally:
            game.kill()
            game.wait()


def main() -> None:
    for width, height in ((80, 24), (160, 50)):
        firsts, frames, sizes = zip(*(rob(seed, width, height) for seed in SEEDS), strict=True)
        keys = [1000 * frame for run in frames for frame in run]
        print(
            f"{width}x{height}: first frame {statistics.median(firsts):.2f} s"
            f" (slowest {max(firsts):.2f}); {len(keys)} keys,"
            f" median {statistics.median(keys):.1f} ms,"
            f" p99 {statistics.quantiles(keys, n=100)[-1]:.1f} ms; {max(sizes) / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    main()
