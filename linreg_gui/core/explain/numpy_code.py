"""The five steps as lines of NumPy, for the given settings.

The step-by-step view shows these lines, and the exported script runs them.
"""

from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.training.settings import Settings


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


def loss_lines(settings: Settings, batched: bool) -> list[str]:
    loss = "np.sum(error**2) / " + ("n" if settings.loss == "mse" else "(2 * n)")
    if settings.l2:
        loss += f" + {settings.l2!r} * np.sum(W**2)"
    if settings.l1:
        loss += f" + {settings.l1!r} * np.sum(np.abs(W))"
    return [f"error = y_hat - {'yb' if batched else 'y'}", f"loss = {loss}"]


def gradient_lines(settings: Settings, batched: bool) -> list[str]:
    factor = "2 / n" if settings.loss == "mse" else "1 / n"
    ridge = f" + 2 * {settings.l2!r} * W" if settings.l2 else ""
    return [
        f"dW = {factor} * ({'Xb' if batched else 'X'}.T @ error){ridge}",
        f"db = {factor} * np.sum(error)" if settings.fit_intercept else "db = 0",
    ]


def update_lines(settings: Settings) -> list[str]:
    optimizer = OPTIMIZERS[settings.optimizer]
    if optimizer.memory:
        apply = "W, b = W - change[:-1], b - change[-1]"
        lines = ["g = np.append(dW, db)", *optimizer.code, apply]
    else:
        lines = ["W = W - rate * dW", "b = b - rate * db"]
    if settings.l1:
        gain = optimizer.gain_code + ("[:-1]" if optimizer.adaptive else "")
        lines.append(f"W = np.sign(W) * np.maximum(np.abs(W) - {gain} * {settings.l1!r}, 0)")
    return lines
