"""Everything the user can choose about training."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Literal

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.base.messages import say
from linreg_gui.core.base.text import listing
from linreg_gui.core.descent.optimizers import OPTIMIZERS

LOSS_FACTORS = {"mse": 1.0, "half-mse": 0.5}
SOLVERS = ("descent", "exact")
MAX_DEGREE = 20
MAX_SEED = 2**32 - 1


@dataclass(frozen=True, kw_only=True)
class Settings:
    learning_rate: float | Literal["auto"] = "auto"
    epochs: int | None = None  # None runs until converged
    loss: str = "mse"
    standardize: bool = True
    fit_intercept: bool = True
    solver: str = "descent"
    optimizer: str = "gd"
    momentum: float = 0.9
    batch_size: int | None = None  # None uses every row in every update
    decay: float = 0.0
    l2: float = 0.0
    l1: float = 0.0
    degree: int = 1
    test_fraction: float = 0.0
    seed: int = 0

    def __post_init__(self) -> None:
        self._require_choice("loss", tuple(LOSS_FACTORS))
        self._require_choice("solver", SOLVERS)
        self._require_choice("optimizer", tuple(OPTIMIZERS))
        for name in ("standardize", "fit_intercept"):
            self._require_choice(name, (True, False))
            object.__setattr__(self, name, bool(getattr(self, name)))
        if self.learning_rate != "auto":
            if isinstance(self.learning_rate, Real) and self.learning_rate <= 0:
                raise InputError(say("{setting} must be above 0.", setting="learning_rate"))
            self._require_number("learning_rate", float, 1e-300, 1e308)
        if self.epochs is not None:
            self._require_number("epochs", int, 0, 10**9)
        if self.batch_size is not None:
            self._require_number("batch_size", int, 1, 10**9)
        self._require_number("momentum", float, 0, 0.999)
        for name in ("decay", "l2", "l1"):
            self._require_number(name, float, 0, 1e100)
        self._require_number("degree", int, 1, MAX_DEGREE)
        self._require_number("test_fraction", float, 0, 0.95)
        self._require_number("seed", int, 0, MAX_SEED)

    @property
    def penalised(self) -> bool:
        return self.l1 > 0 or self.l2 > 0

    @property
    def data_recipe(self) -> tuple[int, float, int]:
        """The settings that decide the terms and the rows; a run cannot outlive a change."""
        return self.degree, self.test_fraction, self.seed if self.test_fraction else 0

    def _require_choice(self, name: str, choices: tuple[object, ...]) -> None:
        if getattr(self, name) not in choices:
            raise InputError(
                say(
                    "{setting} must be one of {choices}, not {value}.",
                    setting=name,
                    choices=listing([str(choice) for choice in choices]),
                    value=repr(getattr(self, name)),
                )
            )

    def _require_number(self, name: str, kind: type, low: float, high: float) -> None:
        value = getattr(self, name)
        if not isinstance(value, Integral if kind is int else Real) or not (
            low <= value <= high  # type: ignore[operator]
        ):
            details = {"setting": name, "low": low, "high": high, "value": repr(value)}
            raise InputError(
                say(
                    "{setting} must be a whole number from {low} to {high}, not {value}.", **details
                )
                if kind is int
                else say("{setting} must be a number from {low} to {high}, not {value}.", **details)
            )
        object.__setattr__(self, name, kind(value))  # NumPy scalars cannot be saved as JSON
