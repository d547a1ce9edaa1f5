"""Everything the user can choose about training.

A setting is declared here and nowhere else. Its flag, keyword, lesson key, saved form, check and
control all come from its declaration.
"""

from dataclasses import dataclass, fields
from typing import Any, Literal, TypeVar

from linreg_gui.core.base.messages import say
from linreg_gui.core.data.dataset import Split
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.training.options import SWITCH, Number, OneOf, Option, Other, decades, setting

MAX_DEGREE = 20
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Settings:
    learning_rate: float | Literal["auto"] = setting(
        "auto",
        Option(
            say("Learning rate"),
            say("The step size η, as in W ← W − η · gradient."),
            Number(0, 1e308, above=True, other=Other("auto", "auto", say("auto"))),
            "R",
        ),
    )
    epochs: int | None = setting(
        None,
        Option(
            say("Epochs"),
            say("How many epochs to train; auto goes on until converged."),
            Number(0, 10**9, whole=True, other=Other(None, "auto", say("auto"))),
            "N",
        ),
    )
    standardize: bool = setting(
        True,
        Option(
            say("standardise"),
            say("Give every feature mean 0 and spread 1 before training."),
            SWITCH,
        ),
    )
    solver: str = setting(
        "descent",
        Option(
            say("Solver"),
            say("Train by descent, or go straight to the exact answer."),
            OneOf({"descent": say("descent"), "exact": say("exact")}),
        ),
    )
    loss: str = setting(
        "mse",
        Option(
            say("Loss"),
            say("What an error costs. The factor ½ halves the loss and the gradient."),
            OneOf({key: loss.label for key, loss in LOSSES.items()}),
        ),
    )
    huber_delta: float = setting(
        1.0,
        Option(
            say("Huber δ"),
            say("Errors larger than this, in the target's units, are not squared."),
            Number(0, 1e100, above=True),
            "D",
            stops=decades(-2, 5),
        ),
    )
    optimizer: str = setting(
        "auto",
        Option(
            say("Optimiser"),
            say("The rule that turns the gradient into a step."),
            OneOf({"auto": say("auto"), **{key: rule.label for key, rule in OPTIMIZERS.items()}}),
        ),
    )
    momentum: float = setting(
        0.9,
        Option(
            say("Momentum β"),
            say("How much of the last step carries on."),
            Number(0, 0.999),
            "BETA",
            stops=tuple(step / 100 for step in range(100)),
        ),
    )
    batch_size: int | None = setting(
        None,
        Option(
            say("Batch size"),
            say("Rows in each update; 1 is stochastic descent."),
            Number(1, 10**9, whole=True, other=Other(None, "all", say("all rows"))),
            "B",
        ),
    )
    decay: float = setting(
        0.0,
        Option(
            say("Rate decay"),
            say("Epoch k uses the rate η / (1 + decay · k)."),
            Number(0, 1e100),
            "D",
        ),
    )
    l2: float = setting(
        0.0,
        Option(
            say("Ridge (L2)"),
            say("Adds this times Σw² to the loss."),
            Number(0, 1e100),
            "A",
            stops=(0, *decades(-6, 3)),
        ),
    )
    l1: float = setting(
        0.0,
        Option(
            say("Lasso (L1)"),
            say("Adds this times Σ|w| to the loss."),
            Number(0, 1e100),
            "A",
            stops=(0, *decades(-6, 3)),
        ),
    )
    degree: int = setting(
        1,
        Option(
            say("Degree"),
            say("Add each numeric feature's powers up to this one."),
            Number(1, MAX_DEGREE, whole=True, stepped=True),
            "K",
            stops=tuple(range(1, MAX_DEGREE + 1)),
        ),
    )
    test_fraction: float = setting(
        0.0,
        Option(
            say("Test rows"),
            say("The share of the rows that is held out of training."),
            Number(0, 0.95, stepped=True),
            "F",
        ),
    )
    seed: int = setting(
        0,
        Option(
            say("Seed"),
            say("Decides the test rows and the shuffling."),
            Number(0, 2**32 - 1, whole=True),
            "S",
        ),
    )
    fit_intercept: bool = setting(
        True,
        Option(
            say("fit the intercept b"),
            say("Without it, the fit passes through the origin."),
            SWITCH,
            flag="--intercept",
        ),
    )

    def __post_init__(self) -> None:
        for keyword, option in OPTIONS.items():
            value = option.values.checked(keyword, getattr(self, keyword))
            object.__setattr__(self, keyword, value)

    @property
    def split(self) -> Split:
        return Split(self.test_fraction, self.seed if self.test_fraction else 0)

    def build(self, kind: type[T]) -> T:
        """A loss, optimiser or penalty, with its fields taken from the settings."""
        return kind(**{keyword: getattr(self, keyword) for keyword in settings_of(kind)})


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Settings)}


def settings_of(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.name in OPTIONS]


def flag_of(keyword: str) -> str:
    return OPTIONS[keyword].flag or "--" + keyword.replace("_", "-")
