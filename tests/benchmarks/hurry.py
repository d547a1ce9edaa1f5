"""A user who does not wait, on 300,000 × 8: how long changes take, and how soon work stops."""

from time import perf_counter

from linreg_gui.core.base.messages import say
from tests.benchmarks.stage import Stage

ROWS, FEATURES = 300_000, 8


def report(name, began):
    print(f"{name:58} {perf_counter() - began:6.2f} s", flush=True)


def prepare(stage, **settings):
    stage.load(ROWS, FEATURES, **settings)
    stage.controller.run_to_end()
    stage.settle()


def type_cells(stage, count):
    for number in range(1, count + 1):
        stage.window.parts.rows.set_cells(say("Type in a cell"), number, {"y": float(count)})
        stage.wait(0.1)


def edit_during_a_race(stage):
    prepare(stage)
    stage.window.parts.commands.compare("losses")
    while stage.window.parts.jobs.busy:
        stage.wait(0.02)
    stage.controller.run_to_end()
    stage.settle()
    type_cells(stage, 1)
    stage.wait(1.0)
    assert stage.window.parts.jobs.busy


def main():
    stage = Stage()
    parts = stage.window.parts
    for loss in ("mse", "mae"):
        prepare(stage, loss=loss)
        for count in (1, 10):
            began = perf_counter()
            type_cells(stage, count)
            stage.settle()
            report(f"{loss}: {count} cells, a tenth of a second apart", began)

    edit_during_a_race(stage)
    began = perf_counter()
    parts.navigator.escape()
    parts.choices.change(loss="mse", l2=0.1)
    stage.settle()
    report("an edit during the Losses race: Esc, and the next change", began)

    edit_during_a_race(stage)
    began = perf_counter()
    stage.window.close_without_asking()
    report("… closing", began)


if __name__ == "__main__":
    main()
