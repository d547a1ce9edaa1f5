"""Every action on 1,000,000 × 20: how long it takes, and the longest that the GUI thread stalls."""

import tempfile
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from linreg_gui.core.data.generate import Recipe, default_weight
from linreg_gui.files.exports import FORMATS
from tests.benchmarks.stage import Stage

ACTIONS = """to_end step_back to_start step_forward keep tab_steps next_stage tab_explore
    tab_results step_forward tab_predict step_forward tab_table tab_train show_fan show_fan
    show_confidence show_confidence panes_1 panes_4 hide_answers hide_answers theme_dark present
    present reset undo redo compare_rates compare_optimizers compare_scaling clear_runs to_end"""


def jobs(stage, folder):
    parts, actions = stage.window.parts, stage.window.named_actions

    def with_file(act, name):
        QFileDialog.getSaveFileName = lambda *_: (str(folder / name), "")
        act()

    recipe = Recipe(rows=10**6, weights=tuple(map(default_weight, range(20))))
    yield "generate", lambda: parts.loader.generate(recipe)
    yield from ((name, actions[name].trigger) for name in ACTIONS.split())
    yield "move a point", lambda: parts.rows.set_cells("", 5, {"y": 1.0})
    yield "undo", actions["undo"].trigger
    yield "select a row", lambda: parts.rows.select([7])
    yield from ((name, actions[name].trigger) for name in ("exclude_rows", "delete_rows"))
    yield "untick a feature", lambda: parts.choices.choose("y", stage.session.run.spec.features[1:])
    for setting in (
        {"l2": 0.1},
        {"l2": "cv"},
        {"l2": 0},
        {"test_fraction": 0.2},
        {"degree": 2},
        {"degree": 1},
    ):
        yield f"set {setting}", lambda setting=setting: parts.choices.change(**setting)
    yield "to_end", actions["to_end"].trigger
    for key, kind in FORMATS.items():
        if key != "script":  # past its limit
            yield (
                f"export {kind.suffix}",
                lambda k=key: with_file(actions[f"export_{k}"].trigger, "a" + FORMATS[k].suffix),
            )
    views = parts.tabs.visible_views()
    yield "export .png", lambda: with_file(lambda: parts.exporter.save_picture(views), "a.png")
    yield "export .gif", lambda: with_file(lambda: parts.exporter.record(views), "a.gif")
    yield "save", lambda: with_file(actions["save"].trigger, "a.linreg")
    yield "open", lambda: parts.documents.open(folder / "a.linreg")
    for setting in ({"batch_size": 32, "epochs": 2}, {"batch_size": None, "loss": "huber"}):
        yield f"set {setting}", lambda setting=setting: parts.choices.change(**setting)
        yield "to_end", actions["to_end"].trigger


def main():
    stage, ticks, stalls = Stage(), [], []
    stage.controller.set_speed(np.inf)
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    with tempfile.TemporaryDirectory() as folder:
        for name, act in jobs(stage, Path(folder)):
            ticks[:] = [perf_counter()]
            act()
            stage.settle()
            stalls.append(1000 * np.diff(ticks).max())
            print(
                f"{name:44} {ticks[-1] - ticks[0]:6.2f} s, stall {stalls[-1]:4.0f} ms", flush=True
            )
    over = np.count_nonzero(np.array(stalls) > 50)
    print(f"median stall {np.median(stalls):.0f} ms, longest {max(stalls):.0f} ms")
    print(f"{over} of {len(stalls)} over 50 ms")
    stage.window.close_without_asking()


if __name__ == "__main__":
    main()
