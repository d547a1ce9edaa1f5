"""Recording a GIF; and ticking features on and off on a large table. Linux only."""

import tempfile
from pathlib import Path
from time import perf_counter

from PySide6.QtWidgets import QFileDialog

from tests.benchmarks.soak import resident_mb
from tests.benchmarks.stage import Stage


def main():
    stage = Stage()
    views, exporter = stage.window.parts.tabs.visible_views(), stage.window.parts.exporter
    with tempfile.TemporaryDirectory() as folder:
        QFileDialog.getSaveFileName = lambda *_: (f"{folder}/a.gif", "")
        before = resident_mb()
        exporter.record(views)
        stage.settle()
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1000
    print(f"recording four views as a GIF: {before:.0f} MB before, {peak:.0f} MB at the peak")
    stage.load(10**6, 20)
    names, before, slowest = stage.session.run.spec.features, resident_mb(), 0.0
    for tick in range(22):
        stage.controller.seek(3)
        stage.settle()
        began = perf_counter()
        stage.window.parts.choices.choose("y", [n for n in names if n != names[tick % 20]])
        stage.settle()
        slowest = max(slowest, perf_counter() - began)
    print(f"1,000,000 × 20: {before:.0f} MB; after 22 ticks {resident_mb():.0f} MB")
    print(f"  kept runs: {len(stage.session.project.kept)}; slowest tick {1000 * slowest:.0f} ms")
    stage.window.close_without_asking()


if __name__ == "__main__":
    main()
