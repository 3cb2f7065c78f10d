"""Every figure in docs/performance.md: `python -m tests.benchmarks`."""

import os
import platform
import subprocess
import sys
from importlib.metadata import version

PARTS = (
    "window",
    "par",
    "par_speed",
    "rounds",
    "review",
    "puzzles",
    "workshop",
    "guess_free",
    "giant",
    "long_games",
    "patterns",
    "records",
    "kills",
    "flips",
    "coop",
    "coach",
)

libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scipy", "pygame-ce", "websockets"))
print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, {libraries}")
for part in PARTS:
    print(f"\n== {part}", flush=True)
    # A process each, so that none starts with another's memory or caches.
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{part}"], check=True)
