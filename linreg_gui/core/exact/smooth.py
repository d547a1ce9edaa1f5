"""The exact optimum of a smooth loss that is not squared, such as Huber's, by Newton's method."""

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.data.rows import Batch
from linreg_gui.core.descent.losses import Loss
from linreg_gui.core.descent.penalties import Penalty
from linreg_gui.core.exact.geometry import Geometry
from linreg_gui.core.exact.hessian import Hessian

MOST_STEPS = 1000
SHORT_STEP = 1e-7  # of the predictions' size
MOST_IDLE_STEPS = 8  # short ones in a row that bring neither a lower loss nor a shorter step
# Caution is the share of the bounding curvature in the Hessian. The rest is the true curvature.
LEAST_CAUTION = 1e-9
LITTLE_CAUTION = 1e-6
GOOD_SHARE = 0.1  # if this much of a step could be taken, the next one needs less caution
SHARE_PRECISION = 1e-3
SMALLEST_SHARE = 1e-12


def hessian_over_rows(
    rows: Batch, geometry: Geometry, loss: Loss, l2: float, weights: Floats, exactness: float
) -> Hessian:
    """The curvature at `weights`: of a parabola above each row's loss (0), or its own (1)."""
    error = rows.X @ weights - rows.y
    bounding = (1 - exactness) * loss.bounding_curvature(error)
    curvature = np.nan_to_num(bounding + exactness * loss.second_derivative(error))

    # On uncorrelated columns, a matrix of sums of products loses no digits.
    whiten = geometry.from_standardized(geometry.exact.root).T
    gram = np.zeros((whiten.shape[1], whiten.shape[1]))
    for index, block in rows.blocks(len(weights)):
        white = block.X @ whiten
        gram += (white.T * block.weighted(curvature[index])) @ white

    values, vectors = np.linalg.eigh(gram / rows.n)
    root = np.sqrt(np.maximum(values, 0))[:, None] * vectors.T
    solid = values > 100 * EPSILON * values[-1]
    inverse_root = (root[solid] / values[solid, None]) @ geometry.exact.root
    return Hessian(geometry, root @ geometry.white_columns, l2, inverse_root)


@np.errstate(all="ignore")
def smooth_optimum(
    rows: Batch, geometry: Geometry, loss: Loss, penalty: Penalty, start: Floats
) -> Floats:
    """Newton steps from `start`, which come ever closer to the true curvature."""
    weights = start
    caution = 1.0
    lowest_loss = shortest_step = np.inf
    idle_steps = 0
    for _ in range(MOST_STEPS):
        hessian = hessian_over_rows(rows, geometry, loss, penalty.l2, weights, 1 - caution)
        gradient = rows.mean_times_row(loss.derivative(rows.X @ weights - rows.y))
        goal = weights - hessian.solve(gradient + penalty.ridge_gradient(weights))
        if penalty.l1:
            goal = hessian.shrink(goal, penalty.l1)
        share = _best_share(rows, loss, penalty, weights, goal - weights)
        before = weights
        weights = goal if share == 1 else weights + share * (goal - weights)

        step = float(geometry.prediction_change(weights - before))
        size = geometry.prediction_change(weights)
        if step <= 8 * EPSILON * size and (caution <= LITTLE_CAUTION or share == 0):
            break

        # In a narrow valley, rounding keeps the steps from getting as short as that.
        gains = True
        if step <= SHORT_STEP * size:
            value = rows.mean(loss.value(rows.X @ weights - rows.y)) + penalty.value(weights)
            gains = value < lowest_loss or step < shortest_step
            lowest_loss = min(lowest_loss, value)
        shortest_step = min(shortest_step, step)
        idle_steps = 0 if gains else idle_steps + 1
        if idle_steps == MOST_IDLE_STEPS:
            break
        caution = max(caution / 10, LEAST_CAUTION) if share > GOOD_SHARE else min(caution * 3, 1.0)
    return weights


def _best_share(rows: Batch, loss: Loss, penalty: Penalty, weights: Floats, step: Floats) -> float:
    """How much of the step to take: all, or as far as the objective falls."""
    error = rows.X @ weights - rows.y
    along = rows.X @ step
    weighted_along = rows.weighted(along)

    def slope(share: float) -> float:
        at = (weights + share * step)[:-1]
        pull = 2 * penalty.l2 * at + penalty.l1 * np.sign(at)
        of_loss = loss.derivative(error + share * along) @ weighted_along / rows.n
        return float(of_loss + pull @ step[:-1])

    if slope(1 - 1e-6) <= 0:  # just short of the end, where the lasso may have a kink
        return 1.0
    low, high = 0.0, 1.0
    while high - low > SHARE_PRECISION * high and high > SMALLEST_SHARE:
        middle = (low + high) / 2
        if slope(middle) < 0:
            low = middle
        else:
            high = middle
    return low
