"""Ridge for many amounts at once, also on columns of wildly different sizes."""

import numpy as np

from linreg_gui.core.base.arrays import Floats

WIDEST_SPAN = 1e6  # of the singular values; beyond it, one SVD leaves the small ones few digits


class Ridge:
    """Minimises ‖Xw − y‖² + amount · ‖w‖². X has at least as many rows as columns."""

    def __init__(self, X: Floats, y: Floats) -> None:
        self._X, self._y = X, y
        self._svd = np.linalg.svd(X, full_matrices=False)

    def weights(self, amount: float) -> Floats:
        root, projected = self._solved(amount)
        return projected @ root

    def inverse(self, amount: float) -> Floats:
        """Of XᵀX + amount · I."""
        root, _ = self._solved(amount)
        return root.T @ root

    def _solved(self, amount: float) -> tuple[Floats, Floats]:
        """A root of the inverse, and that root times Xᵀy."""
        left, singular, right = self._svd
        lengths = np.hypot(singular, np.sqrt(amount))
        if not len(lengths) or lengths[0] <= WIDEST_SPAN * lengths[-1]:
            return right / lengths[:, None], singular / lengths * (self._y @ left)
        # With the penalty as more rows, each column can be given length 1.
        rows = np.vstack([self._X, np.sqrt(amount) * np.eye(len(singular))])
        sizes = np.hypot.reduce(rows, axis=0)
        left, singular, right = np.linalg.svd(rows / sizes, full_matrices=False)
        inverted = np.divide(
            1, singular, np.zeros(len(sizes)), where=singular > 1e-14 * singular[0]
        )
        return right * inverted[:, None] / sizes, self._y @ left[: len(self._y)]
