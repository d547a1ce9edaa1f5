"""The shape of the squared error in the units that training uses."""

from functools import cached_property

import numpy as np

from linreg_gui.core.base.arrays import Floats
from linreg_gui.core.data.scaling import Scaling
from linreg_gui.core.descent.steps import Batch
from linreg_gui.core.quadratic.least_squares import LeastSquares, least_squares
from linreg_gui.core.quadratic.summary import Summary


class Geometry:
    def __init__(
        self, train: Summary, test: Summary | None, intercept: bool, standard: "Geometry | None"
    ) -> None:
        """Standardised; or raw, if the standardised geometry is given to borrow from."""
        self.exact: LeastSquares = standard.exact if standard else least_squares(train, intercept)
        self.scaling = Scaling.learn(train, False, intercept) if standard else self.exact.scaling
        self.batch = self.scaling.equivalent_batch(train)
        self.test_batch = self.scaling.equivalent_batch(test) if test else None
        flat = self.scaling.convert(self.exact.flat, self.exact.scaling)
        self.flat = np.linalg.qr(flat.T)[0].T if len(flat) else flat  # orthonormal rows

    def flat_part(self, weights: Floats) -> Floats:
        """The part that changes no prediction, and that plain descent therefore never changes."""
        return weights @ self.flat.T @ self.flat

    @cached_property
    def optimum(self) -> Floats:
        """The least-squares weights that descent from zero arrives at."""
        weights = self.scaling.convert(self.exact.weights, self.exact.scaling)
        return weights - self.flat_part(weights)

    @cached_property
    def axes(self) -> tuple[Floats, Floats]:
        return principal_axes(self.batch.X / np.sqrt(self.batch.n), self.exact.rank)


def principal_axes(X: Floats, rank: int) -> tuple[Floats, Floats]:
    """The `rank` largest eigenvalues of XᵀX, and their directions as rows."""
    # Taken from X itself, the small ones keep twice the digits.
    _, singular, directions = np.linalg.svd(X, full_matrices=False)
    return np.maximum(singular[:rank] ** 2, 1e-300), directions[:rank]


def mean_squared_error(batch: Batch, weights: Floats) -> Floats:
    """For one set of weights, or one set a row."""
    with np.errstate(all="ignore"):  # a diverging run may overflow
        error = weights @ batch.X.T - batch.y
        return np.vecdot(error, error) / batch.n
