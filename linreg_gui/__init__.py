"""Watch linear regression learn. Importing this package loads no Qt."""

from linreg_gui.api.estimator import LinearRegression
from linreg_gui.core.base.errors import ConvergenceWarning, DivergedError, InputError

__all__ = ["ConvergenceWarning", "DivergedError", "InputError", "LinearRegression"]
