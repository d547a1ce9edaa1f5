import time
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QObject

from linreg_gui.core.base.errors import Cancelled
from linreg_gui.core.base.progress import checkpoint, interruptible
from linreg_gui.gui.kit import jobs
from linreg_gui.gui.kit.jobs import Job, Jobs, Outdated
from tests.reference import project_of, uneven


@pytest.fixture
def runner(qapp):
    parent = QObject()
    made = Jobs(parent)
    yield made
    made.stop()


def endless(progress):
    while True:
        time.sleep(0.001)
        checkpoint()


def test_an_outdated_job_is_shown_if_it_is_quick_and_stopped_if_not(runner, monkeypatch):
    outcomes = []
    for work, allowed in ((lambda progress: progress(0.5) or "quick", 60), (endless, 0.01)):
        monkeypatch.setattr(jobs, "WORTH_FINISHING", allowed)
        runner.start(Job(work, outcomes.append, outcomes.append, "a", outdated=True), "lane")
        assert runner.wait_until(lambda: not runner.busy, 30)
    assert outcomes[0] == "quick" and isinstance(outcomes[1], Outdated)


@pytest.mark.parametrize("writes", [False, True])
def test_a_cancel_that_comes_too_late_for_a_write_does_not_hide_that_it_was_written(runner, writes):
    outcomes, begun, cancelled = [], Event(), Event()
    job = Job(lambda _: begun.set() or cancelled.wait(30), *[outcomes.append] * 2, "a", writes)
    runner.start(job, "lane")
    begun.wait(30)
    runner.cancel(job)
    cancelled.set()
    runner.wait_until(lambda: not runner.busy, 30)
    (outcome,) = outcomes
    assert outcome is True if writes else isinstance(outcome, Cancelled)


@pytest.mark.parametrize("settings", [{}, {"loss": "mae"}, {"loss": "huber"}, {"l1": 0.1}])
def test_preparing_and_training_can_be_stopped_between_any_two_passes(settings):
    """The optimum is a cached property, so it takes no progress."""
    calls = []
    with interruptible(lambda: calls.append(1)):
        wanted = project_of(*uneven(), **settings).run.train().weight_history()
    least = {"mae": 20, "huber": 8}.get(settings.get("loss"), 2)
    assert len(calls) >= least
    for stop_at in (0, least // 2, least - 1):
        left = iter(range(stop_at))

        def check(left=left):
            if next(left, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled), interruptible(check):
            project_of(*uneven(), **settings).run.train()
    np.testing.assert_allclose(
        project_of(*uneven(), **settings).run.train().weight_history(), wanted
    )
