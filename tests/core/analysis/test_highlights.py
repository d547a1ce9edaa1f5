"""What the pictures choose to show, and how much of it."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_gui.core.analysis.framing import box_around, least_range
from linreg_gui.core.analysis.highlights import is_front_loaded, telling_features, telling_pair
from linreg_gui.core.analysis.landscape import penalty_ring, slice_of
from linreg_gui.core.analysis.partial import PartialFit
from linreg_gui.core.training.run import Run
from tests.reference import run_of, uneven

RANDOM = np.random.RandomState(0)
WHITE = RANDOM.randn(400, 4)


def problem_with(weights, bias, **settings):
    return run_of(WHITE, WHITE @ weights + bias, **settings).problem


@pytest.mark.parametrize(
    ("weights", "bias", "settings", "pair"),
    [
        ([1, 9, 0, 5], 2, {}, (1, 3)),
        ([1, 5, 0, -9], 2, {}, (3, 1)),
        ([1, 9, 0, 5], 20, {}, (4, 1)),
        ([1, 9, 0, 5], 20, {"l2": 0.1}, (1, 3)),  # a penalty's shape shows only between weights
        ([1, 9, 0, 5], 20, {"fit_intercept": False, "l2": 0.1}, (1, 3)),
    ],
)
def test_the_landscape_shows_the_weights_with_the_longest_way(weights, bias, settings, pair):
    problem = problem_with(weights, bias, **settings)
    assert telling_pair(problem, np.zeros(5)) == pair
    assert sorted(telling_pair(problem, problem.optimum)) == sorted(pair)


def test_a_slow_weight_is_shown_before_one_that_arrives_at_once():
    X = WHITE * [30, 1, 1, 1]
    problem = run_of(X, X @ [3, 2, 1.5, 0], standardize=False).problem
    assert telling_pair(problem, np.zeros(5)) == (1, 2)


def test_one_feature_under_a_penalty_is_shown_with_b():
    problem = run_of(WHITE[:, 0], 3 * WHITE[:, 0] + 1, l2=0.1).problem
    assert telling_pair(problem, np.zeros(2)) == (0, 1)


def test_the_fit_is_drawn_along_a_bend_and_else_along_the_largest_effects():
    run = run_of(WHITE, WHITE @ [1, -9, 0.1, 5])
    assert telling_features(run.problem) == [1, 3] and telling_features(run.problem, 1) == [1]
    bent = run.restarted(features=(*run.spec.features, "x3^2"))
    assert telling_features(bent.problem) == [1, 2]
    product = run.restarted(features=(*run.spec.features, "x1:x3", "x4^2"))
    assert telling_features(product.problem) == [0, 2]
    flat = [PartialFit(each.problem, [1, 2]).flat for each in (run, bent, product)]
    assert flat == [True, False, True] and not PartialFit(product.problem, [0, 2]).flat


@pytest.mark.parametrize("epochs", [20, 40, 100, 140, 400, None])
@pytest.mark.parametrize("rate", [0.005, 0.05, 0.3, 1.5])
def test_front_loading_is_foreseen(rate, epochs):
    run = run_of(*uneven(), learning_rate=rate, epochs=epochs)
    trained = run.train()
    excess = trained.loss_history()[:, 0] - run.problem.objective.floor
    last = trained.last_epoch
    expected = trained.outcome != "diverged" and last > 30 and excess[last // 5] < excess[0] / 100
    assert is_front_loaded(run) == expected
    if trained.outcome == "converged":
        assert is_front_loaded(Run.recorded(run.spec, trained.weight_history())) == expected


@pytest.mark.parametrize("optimizer", ["momentum", "adam", "newton"])
def test_without_a_formula_only_a_long_run_is_taken_as_front_loaded(optimizer):
    settings = {"optimizer": optimizer, "learning_rate": 0.01}
    runs = [run_of(*uneven(), epochs=epochs, **settings) for epochs in (140, 160)]
    assert list(map(is_front_loaded, runs)) == [False, True]


def test_the_box_holds_the_start_and_room_around_the_optimum():
    centre, start, least = np.array([10.0, 1]), np.array([[0.0, 1]]), np.array([0.5, 0.5])
    box = box_around(centre, start, least, [], None)
    assert_allclose(box, [[-1, 0.5], [12.8, 1.5]])
    assert_allclose(box_around(-centre, -start, least, [], None), -box[::-1], atol=0.3)
    for stray in ([13.0, 1], [5, -1.0], [-20, 3.0]):
        wider = box_around(centre, start, least, [np.array([[5, 1], stray])], None)
        assert (wider[0] < stray).all() and (stray < wider[1]).all()
        assert (wider[0] <= box[0] + 1e-9).all() and (wider[1] >= box[1] - 1e-9).all()
    assert_allclose(box_around(centre, start, least, [np.array([[5.0, 1]])], None), box)


def test_similar_spans_share_one_scale_so_that_angles_are_true():
    centre, room = np.zeros(2), np.array([400.0, 100])
    alike = box_around(centre, centre, np.array([1.0, 2]), [], room)
    assert_allclose(alike, [[-8, -2], [8, 2]])
    unlike = box_around(centre, centre, np.array([1.0, 50]), [], room)
    assert_allclose(unlike, [[-1, -50], [1, 50]])


def test_the_least_range_changes_the_predictions_by_a_tenth_of_the_spread():
    X, y = uneven()
    assert_allclose(least_range(run_of(X, y).problem, np.array([4.0, 0])), [y.std() / 20, 1])


@pytest.mark.parametrize("penalty", [{"l2": 0.5}, {"l1": 0.4}, {"l2": 0.5, "l1": 0.4}])
def test_the_penalty_is_the_optimums_all_along_its_ring(penalty):
    problem = problem_with([1, 9, 0, 5], 2, **penalty)

    def charge(points):
        return penalty.get("l2", 0) * (points**2).sum(-1) + penalty.get("l1", 0) * abs(points).sum(
            -1
        )

    ring = penalty_ring(problem, (1, 3), 100)
    assert_allclose(charge(ring), charge(problem.optimum[[1, 3]]))
    assert_allclose(ring[0], ring[-1], atol=1e-9)
    assert len(np.unique(np.sign(ring.round(9)), axis=0)) == 8  # it goes all the way round
    band = penalty_ring(problem, (1, 4), 100)  # b is free
    assert abs(band[:, 0]).max() == pytest.approx(problem.optimum[1])
    assert abs(band[:, 1]).max() == pytest.approx(100)


def test_contours_lie_at_round_losses_and_crowd_towards_the_bottom():
    problem = run_of(*uneven()).problem
    ground = slice_of(problem, (0, 1), problem.optimum)
    rises = ground.rises_up_to(100, 8)
    assert len(rises) == 8 and 75 < rises[0] < 100 and 0 < rises[-1] < 1
    assert (np.diff(rises) < 0).all()
    losses = problem.objective.floor + rises
    assert_allclose([float(f"{loss:.2g}") for loss in losses], losses)


@pytest.mark.parametrize("loss", ["huber", "mae"])
def test_a_slice_of_many_rows_is_exact_where_it_is_held_and_close_elsewhere(loss):
    problem = run_of(*uneven(5000), loss=loss, l2=0.2).problem
    held = problem.optimum + 0.4
    ground = slice_of(problem, (0, 1), held)
    points = held[:2] + np.array([[0, 0], [1e-4, -1e-4], [1, -1]])
    exact = [problem.objective.value(ground.weights(point)) for point in points]
    assert ground.rows_used == 1000
    assert (abs(ground.loss(points) / exact - 1) < [1e-12, 1e-6, 0.03]).all()
    around = ground.lowest + 0.02 * np.r_[np.eye(2), -np.eye(2)]
    assert (ground.loss(around) > ground.loss(ground.lowest)).all()


def test_the_rings_of_a_narrow_valley_are_smooth_at_its_ends():
    """Their points are spread evenly around the ellipse, and not around a circle."""
    X = WHITE[:, :2] * [1, 20]
    problem = run_of(X, X @ [1, 1] + WHITE[:, 2], standardize=False).problem
    (ring,) = slice_of(problem, (0, 1), problem.optimum).contours(np.array([9.0]), np.ones(2))
    sides = np.linalg.norm(np.diff(ring, axis=0) @ X.T, axis=1)
    assert_allclose(sides, sides[0], rtol=0.05)
