"""Frame times and response times of the real window."""

from math import inf
from time import perf_counter, process_time

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from tests.benchmarks.stage import Stage

SECONDS = 4


def report(name, seconds, extra=""):
    p50, p99 = 1000 * np.percentile(seconds, [50, 99])
    print(f"{name:58} p50 {p50:5.1f} ms  p99 {p99:5.1f} ms  {extra}")


def play(stage, name, speed=inf):
    stage.controller.set_speed(speed)
    stage.paints.clear()
    began = perf_counter()
    stage.controller.play()
    stage.wait(SECONDS)
    speed = stage.session.epoch / (stage.paints[-1] - began)  # it may have ended early
    stage.controller.pause()
    report(name, np.diff(stage.paints), f"{speed:,.0f} epochs/s")


def repeat(stage, name, move):
    """From the input to the end of its painting."""
    times = []
    for step in range(250):
        stage.wait(0.002)
        began = perf_counter()
        move(step)
        stage.qt.processEvents()
        times.append(perf_counter() - began)
    report(name, times)


def orbit_and_scrub(stage, name):
    last = stage.session.run.last_epoch
    repeat(stage, f"orbit, {name}", lambda _: stage.fit.orbit(np.array([3.0, 0.0])))
    repeat(
        stage,
        f"scrub, {name}",
        lambda step: stage.controller.seek(round(last ** (step / 249)) + step % 2),
    )


def drag(stage, name):
    """A point and then the rate's slider, by the mouse, with the cursor at the end."""
    stage.controller.run_to_end()
    stage.settle()
    plot, slider = stage.fit.plot, stage.window.sidebar.training.slider
    point = plot.mapFromScene(plot.box.mapToScene(QPointF(*stage.fit.spots()[0][0].tolist())))
    for what, target, start, way in (
        ("a point", plot.viewport(), point, QPoint(0, 1)),
        ("the rate", slider, QPoint(110, 10), QPoint(1, 0)),
    ):
        places = [start + way * (5 + 2 * abs(step % 40 - 20)) for step in range(250)]

        def move(step, target=target, places=places):
            QTest.mouseMove(target, places[step])

        QTest.mousePress(target, Qt.MouseButton.LeftButton, pos=start)
        repeat(stage, f"drag {what}, {name}", move)
        QTest.mouseRelease(target, Qt.MouseButton.LeftButton, pos=start)
        while stage.window.parts.jobs.busy:
            stage.wait(0.01)


def response_ms(stage, start, stop, shown):
    """The worst of ten: from when `stop` is due, in mid-work, until it has been painted."""
    worst = 0.0
    for attempt in range(10):
        start()
        delay = 30 + 3 * attempt
        due, done = perf_counter() + delay / 1000, []

        def act(done=done):
            stop()
            done.append(True)

        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(act)
        timer.start(delay)
        stage.paints.clear()
        while not (done and shown(due)):
            stage.wait(0.001)
        stage.qt.processEvents()
        worst = max(worst, perf_counter() - due)
        stage.controller.pause()
    return 1000 * worst


def responses(stage, name):
    controller, actions, jobs = (
        stage.controller,
        stage.window.named_actions,
        stage.window.parts.jobs,
    )
    pause = response_ms(stage, controller.play, controller.pause, lambda _: not controller.active)
    step = response_ms(
        stage,
        lambda: None,
        actions["step_forward"].trigger,
        lambda due: stage.paints and stage.paints[-1] > due,
    )
    cancel = response_ms(
        stage,
        actions["compare_optimizers"].trigger,
        stage.window.parts.navigator.escape,
        lambda _: not jobs.busy,
    )
    print(f"{name:58} pause {pause:.0f} ms, step {step:.0f} ms, cancel {cancel:.0f} ms")


def main():
    stage = Stage()
    print(f"{stage.qt.platformName()}, {stage.window.width()} × {stage.window.height()}")
    for width, height in ((1920, 1080), (1366, 768)):
        stage.window.resize(width, height)
        for speed in (60, inf):
            stage.load(1000, 15, epochs=3 * 10**6)
            play(stage, f"{width} × {height}, 15 features, speed {speed}", speed)
    stage.load(200, 2, epochs=10**6)
    stage.controller.run_to_end()
    stage.settle()
    orbit_and_scrub(stage, "1,000,000 epochs")

    for features in (1, 2):
        stage.load(1000, features, epochs=3000)
        drag(stage, f"1,000 × {features} and 3,000 epochs")
    stage.load(1000, 1, epochs=300, loss="huber")
    drag(stage, "1,000 × 1 under Huber")
    stage.load(10**6, 20, epochs=3000)
    drag(stage, "1,000,000 × 20")

    stage.load(10**6, 20, epochs=10**6)
    play(stage, "unlimited speed, 1,000,000 × 20")
    stage.controller.run_to_end()
    stage.settle()
    orbit_and_scrub(stage, "1,000,000 × 20 and 1,000,000 epochs")
    stage.window.parts.commands.reset()
    responses(stage, "1,000,000 × 20, full batch")
    stage.window.parts.choices.change(optimizer="adam", batch_size=1)
    responses(stage, "1,000,000 × 20, Adam, batch size 1")

    stage.load(200, 20, epochs=10**5, batch_size=20, learning_rate=0.1)
    play(stage, "unlimited speed, 21 noisy curves")

    stage.settle()
    stage.paints.clear()
    began = process_time()
    stage.wait(5)
    load = (process_time() - began) / 5
    print(f"paused for 5 s: {len(stage.paints)} repaints, {load:.2%} of a core")
    stage.window.close_without_asking()


if __name__ == "__main__":
    main()
