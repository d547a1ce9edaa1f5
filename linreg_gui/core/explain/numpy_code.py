"""The five steps as lines of NumPy, for the given settings.

The step-by-step view shows these lines, and the exported script runs them.
"""

from dataclasses import astuple, replace

from linreg_gui.core.problem.problem import Problem
from linreg_gui.core.settings.declarations import Settings


def scaling_lines(settings: Settings) -> list[str]:
    """From `raw` to `X`."""
    if not settings.standardize:
        return ["centre, scale = np.zeros(raw.shape[1]), 1", "X = raw"]
    if settings.fit_intercept:
        learn = "raw.mean(axis=0), np.where(np.ptp(raw, axis=0), raw.std(axis=0), 1)"
    else:
        learn = "np.zeros(raw.shape[1]), np.where(raw.any(axis=0), (raw**2).mean(axis=0) ** 0.5, 1)"
    return [f"centre, scale = {learn}", "X = (raw - centre) / scale"]


def batch_lines(batched: bool) -> list[str]:
    return ["Xb, yb, n = X[rows], y[rows], len(rows)" if batched else "n = len(y)"]


def prediction_lines(batched: bool) -> list[str]:
    return [f"y_hat = {'Xb' if batched else 'X'} @ W + b"]


def loss_lines(problem: Problem, batched: bool) -> list[str]:
    settings = problem.settings
    loss = problem.loss
    divisor = f"({loss.divisor} * n)" if loss.divisor > 1 else "n"
    value = f"np.sum({loss.summand_code.format(*astuple(loss))}) / {divisor}"
    if settings.l2:
        value += f" + {settings.l2!r} * np.sum(W**2)"
    if settings.l1:
        value += f" + {settings.l1!r} * np.sum(np.abs(W))"
    return [f"error = y_hat - {'yb' if batched else 'y'}", f"loss = {value}"]


def gradient_lines(problem: Problem, batched: bool) -> list[str]:
    settings = problem.settings
    factor = f"{problem.loss.multiplier} / n"
    slope = _slope(problem)
    ridge = f" + 2 * {settings.l2!r} * W" if settings.l2 else ""
    return [
        f"dW = {factor} * ({'Xb' if batched else 'X'}.T @ {slope}){ridge}",
        f"db = {factor} * np.sum({slope})" if settings.fit_intercept else "db = 0",
    ]


def update_lines(problem: Problem) -> list[str]:
    optimizer = problem.optimizer
    l1 = problem.settings.l1
    if problem.method == "gd":
        lines = ["W = W - rate * dW", "b = b - rate * db"]
    else:
        apply = "W, b = W - change[:-1], b - change[-1]"
        rule = [line.format(*astuple(optimizer)) for line in optimizer.code]
        lines = ["g = np.append(dW, db)", *rule, apply]
    if l1 and problem.uses_hessian:
        lines.append(f"W, b = lasso(A, A @ np.append(W, b), rate * {l1!r})")
    elif l1:
        amount = f"{optimizer.step_size_code} * {l1!r}"
        lines.append(f"W = np.sign(W) * np.maximum(np.abs(W) - {amount}, 0)")
    return lines


def with_ones(settings: Settings) -> str:
    """X with a column for b."""
    return f"np.c_[X, np.{'ones' if settings.fit_intercept else 'zeros'}(len(X))]"


def hessian_lines(problem: Problem) -> list[str]:
    """They leave `A` and `root`. Where the loss is not quadratic, they depend on W and b."""
    settings = problem.settings
    loss = problem.loss
    columns = with_ones(settings)
    lines = [f"A = {columns} * np.sqrt({loss.steepest:g} / len(X))  # H = A.T @ A"]
    if not problem.objective.quadratic:
        factor = f"{loss.multiplier} * " if loss.multiplier != 1 else ""
        lines = [
            "error = X @ W + b - y" + ("" if loss.bend_code else " + 1e-300  # never 0"),
            "bend = " + (loss.bend_code or f"{factor}{_slope(problem)} / error"),
            f"A = {columns} * np.sqrt(bend / len(X))[:, None]  # H = A.T @ A",
        ]
    if settings.l2:
        lines += [f"A = np.vstack([A, np.sqrt(2 * {settings.l2!r}) * np.eye(A.shape[1])[:-1]])"]
    inverse = "np.linalg.pinv(A)"
    if len(problem.least_squares.flat) and not settings.l2:
        if not settings.standardize:
            return [*lines, *_collinear_root_lines(problem)]
        inverse = "np.linalg.pinv(A, 1e-12)"
    elif not settings.standardize:
        lines += ["size = np.linalg.norm(A, axis=0) + ~A.any(axis=0)"]
        inverse = "np.linalg.pinv(A / size) / size[:, None]"
    return [*lines, f"root = {inverse}  # the inverse of H is root @ root.T"]


def _collinear_root_lines(problem: Problem) -> list[str]:
    """On raw columns, a small column could not be told from one that is collinear."""
    rank = problem.least_squares.rank
    standardized = replace(problem.settings, standardize=True)
    lines = [
        scaling_lines(standardized)[0],
        "T = np.diag(1 / np.append(scale, 1))  # from standardised weights to raw ones",
        "T[-1, :-1] = -centre / scale",
        "_, s, V = np.linalg.svd(np.linalg.qr(A @ T, mode='r'))",
        f"root = T @ V[:{rank}].T / s[:{rank}]  # the inverse of H is root @ root.T",
    ]
    if problem.objective.geometry.flat_at_right_angles:
        lines += [
            f"flat = np.linalg.qr(T @ np.where(abs(V[{rank}:]) > 1e-10, V[{rank}:], 0).T)[0]",
            "root -= flat @ (flat.T @ root)  # no step along what changes no prediction",
        ]
    return lines


def _slope(problem: Problem) -> str:
    return problem.loss.slope_code.format(*astuple(problem.loss))
