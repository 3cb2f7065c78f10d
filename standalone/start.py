"""Where the built program begins."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads for linear algebra would only slow the start

from lifesweeper.cli import from_icon

raise SystemExit(from_icon())
