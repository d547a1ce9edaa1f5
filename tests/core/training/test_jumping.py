import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.training.advance import Cursor, update
from tests.reference import awkward, plane, run_of


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("optimizer", ["gd", "momentum", "nesterov"])
def test_jumping_equals_the_loop_on_badly_conditioned_data(seed, optimizer):
    more = [{}, {"standardize": False}, {"l2": 0.01}, {"fit_intercept": False}][seed % 4]
    run = run_of(*awkward(seed), optimizer=optimizer, epochs=3000, **more)
    assert run.plan.jumps()
    looped = update(run.plan, run.state, Cursor(3000))[1][:, : run.problem.size]
    jumped = run.train().weight_history(1, units=run.problem.scaling)
    assert (abs(jumped - looped) <= 1e-9 * abs(looped).max(axis=0)).all()


def test_jumping_follows_a_divergence_up_to_its_overflow():
    run = run_of(*plane(), learning_rate=0.2, standardize=False, epochs=3000)
    history = run.train().weight_history(1)
    assert 300 < len(history) < 3000
    assert_allclose(history, update(run.plan, run.state, Cursor(len(history)))[1], 1e-9)
