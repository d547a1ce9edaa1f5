"""Ten minutes of play, reset and reload, watching the resident memory. Linux only."""

import os
import tempfile
from itertools import count
from math import inf
from pathlib import Path
from time import monotonic

from tests.benchmarks.stage import Stage
from tests.reference import uneven, write_csv

MINUTES = 10


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def main():
    stage = Stage()
    window, began, reported = stage.window, monotonic(), 0
    stage.controller.set_speed(inf)
    with tempfile.TemporaryDirectory() as folder:
        path = write_csv(Path(folder) / "data.csv", *uneven(5000))
        for loop in count():
            window.parts.documents.open(path) if loop % 2 else window.parts.loader.open_sample(
                "penguins"
            )
            stage.settle()
            window.parts.tabs.turn_to(
                ("train", "steps", "train", "results", "predict", "table", "train")[loop % 7]
            )
            window.parts.choices.change(epochs=30_000)
            for _ in range(2):
                stage.controller.play()
                stage.wait(0.3)
                window.parts.commands.reset()
            stage.paints.clear()
            if (minute := int((monotonic() - began) / 60)) > reported:
                reported = minute
                print(f"minute {minute}, {loop + 1} loops: {resident_mb():.0f} MB", flush=True)
                if minute >= MINUTES:
                    break
    window.close_without_asking()


if __name__ == "__main__":
    main()
