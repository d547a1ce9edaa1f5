"""Watch linear regression learn. Importing this package loads no Qt."""

from linreg_gui.core.base.errors import ConvergenceWarning, DivergedError, InputError
from linreg_gui.estimator import LinearRegression

__all__ = ["ConvergenceWarning", "DivergedError", "InputError", "LinearRegression"]
