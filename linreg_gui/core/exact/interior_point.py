"""The exact minimum of Σ|Aw − y| + ½ wᵀQw, by Mehrotra's predictor and corrector.

Each error is split into its parts above and below zero, e = over − under, and each row has a slope
u between −1 and 1. At the optimum Aᵀu + Qw = 0, and a row has a part above only if u = 1, and one
below only if u = −1. Newton steps approach that from within, in about 15 passes over the rows.
"""

import numpy as np

from linreg_gui.core.base.arrays import EPSILON, Floats
from linreg_gui.core.base.progress import checkpoint

MOST_STEPS = 150
SIDES = np.array([[1.0], [-1.0]])


@np.errstate(all="ignore")
def least_absolute(A: Floats, y: Floats, Q: Floats, start: Floats) -> Floats:
    weights = start
    error = A @ start - y
    gap = float(np.abs(error).mean())
    least = 1e-8 * gap
    if not gap:
        return weights
    # The rows of `parts` are over and under; those of `room` are 1 − u and 1 + u.
    parts = (gap + np.hypot(gap, error) + SIDES * error) / 2
    room = gap / parts
    for _ in range(MOST_STEPS):
        gap = float(np.vdot(parts, room)) / parts.size
        sizes = np.abs(error)
        usual = np.quantile(sizes[:: 1 + len(sizes) // 1000], 0.75, method="lower")
        if gap <= 1e-12 * usual + EPSILON * (np.abs(error + y).mean() / 100 + least):
            break
        slope = (room[1] - room[0]) / 2
        ease = 1 / (parts / room).sum(axis=0)
        inverse = _inverse((A.T * ease) @ A + Q)
        pull = Q @ weights + slope @ A
        wanted = np.zeros_like(parts)
        for correcting in (False, True):
            checkpoint()
            aim = (wanted[0] / room[0] - wanted[1] / room[1] - error) * ease
            step = inverse @ (aim @ A - pull)
            room_step = SIDES * (aim - ease * (A @ step))
            parts_step = (wanted - parts * room_step) / room - parts
            share = 1 / max(1.0, -(room_step / room).min(), -(parts_step / parts).min())
            if not correcting:
                reached = np.vdot(parts + share * parts_step, room + share * room_step) / parts.size
                wanted = gap * (reached / gap) ** 3 - parts_step * room_step
        if not np.isfinite(step).all():
            break
        share *= 0.9995
        weights = weights + share * step
        parts = parts + share * parts_step
        room = room + share * room_step
        error = A @ weights - y
    return weights


def _inverse(matrix: Floats) -> Floats:
    """Where the minimum is not unique, the matrix ends up singular along it."""
    sizes = np.sqrt(np.diag(matrix)) + 1e-300
    scales = np.outer(sizes, sizes)
    scaled = matrix / scales + 8 * EPSILON * np.eye(len(matrix))
    try:
        return np.linalg.inv(scaled) / scales
    except np.linalg.LinAlgError:
        return np.linalg.pinv(scaled, hermitian=True) / scales
