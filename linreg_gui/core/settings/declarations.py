"""Everything the user can choose about training.

A setting is declared here and nowhere else. Its flag, keyword, lesson key, saved form, check and
control all come from its declaration.
"""

from dataclasses import dataclass, fields
from typing import Any, Final, Literal, TypeVar

from linreg_gui.core.base.messages import say
from linreg_gui.core.data.features import Origins, Rules
from linreg_gui.core.data.splits import Split
from linreg_gui.core.data.terms import MAX_POWER
from linreg_gui.core.descent.losses import LOSSES
from linreg_gui.core.descent.optimizers import OPTIMIZERS
from linreg_gui.core.settings.options import (
    SWITCH,
    Number,
    Numbers,
    OneOf,
    Option,
    Other,
    Pairs,
    SettingError,
    decades,
    setting,
)

AUTO: Final = "auto"
CV: Final = "cv"
BY_CV = (Other(CV, CV, say("cv")),)
TUNABLE = ("degree", "l2", "l1")
_MEASURING: tuple[str, ...] = ("loss", "huber_delta", "l2", "l1", "standardize", "fit_intercept")
_MEASURING += ("degree", "gaps", "baseline", "test_fraction", "seed")
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Settings:
    learning_rate: float | Literal["auto"] = setting(
        "auto",
        Option(
            say("Learning rate"),
            say("The step size η, as in W ← W − η · gradient."),
            Number(0, 1e308, above=True, others=(Other("auto", "auto", say("auto")),)),
            "R",
        ),
    )
    epochs: int | None = setting(
        None,
        Option(
            say("Epochs"),
            say("How many epochs to train; auto goes on until converged."),
            Number(0, 10**9, whole=True, others=(Other(None, "auto", say("auto")),)),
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
            panel=None,
        ),
    )
    loss: str = setting(
        "mse",
        Option(
            say("Loss"),
            say("What an error costs. The factor ½ halves the loss and the gradient."),
            OneOf({key: loss.label for key, loss in LOSSES.items()}),
            panel="model",
        ),
    )
    huber_delta: float | Literal["auto"] = setting(
        AUTO,
        Option(
            say("Huber δ"),
            say(
                "Errors larger than this, in the target's units, are not squared. With auto, it "
                "is 1.345 robust standard deviations of the errors."
            ),
            Number(0, 1e100, above=True, others=(Other(AUTO, AUTO, say("auto")),)),
            "D",
            stops=decades(-2, 5),
            panel="model",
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
            Number(1, 10**9, whole=True, others=(Other(None, "all", say("all rows")),)),
            "B",
        ),
    )
    decay: float = setting(
        0.0,
        Option(
            say("Rate decay"),
            say("After k epochs or updates, the rate is η / (1 + decay · k)."),
            Number(0, 1e100),
            "D",
        ),
    )
    decay_every: str = setting(
        "epoch",
        Option(
            say("Decay every"),
            say("Whether the decay counts epochs or single updates."),
            OneOf({"epoch": say("epoch"), "update": say("update")}),
        ),
    )
    initial: tuple[float, ...] | None = setting(
        None,
        Option(
            say("Initial weights"),
            say("Where training starts, in the data's own units: each weight, and then b."),
            Numbers(say("zeros")),
            "W",
        ),
    )
    patience: int | None = setting(
        None,
        Option(
            say("Patience"),
            say(
                "Stop when the held-out rows' loss has not improved for this many epochs, and "
                "keep the best epoch's weights."
            ),
            Number(1, 10**9, whole=True, others=(Other(None, "none", say("no early stop")),)),
            "N",
        ),
    )
    degree: int | Literal["cv"] = setting(
        1,
        Option(
            say("Degree"),
            say("Add each numeric feature's powers up to this one."),
            Number(1, MAX_POWER, whole=True, others=BY_CV, stepped=True),
            "K",
            stops=tuple(range(1, MAX_POWER + 1)),
            panel="model",
        ),
    )
    l2: float | Literal["cv"] = setting(
        0.0,
        Option(
            say("Ridge (L2)"),
            say("Adds this times Σw² to the loss."),
            Number(0, 1e100, others=BY_CV),
            "A",
            stops=(0, *decades(-6, 3)),
            panel="model",
        ),
    )
    l1: float | Literal["cv"] = setting(
        0.0,
        Option(
            say("Lasso (L1)"),
            say("Adds this times Σ|w| to the loss."),
            Number(0, 1e100, others=BY_CV),
            "A",
            stops=(0, *decades(-6, 5)),
            panel="model",
        ),
    )
    gaps: str = setting(
        "drop",
        Option(
            say("Gaps"),
            say(
                "Leave out the rows with gaps, or give numbers the training median and "
                "categories a level of their own."
            ),
            OneOf({"drop": say("leave the row out"), "fill": say("fill")}),
            panel="model",
        ),
    )
    baseline: tuple[str, ...] | dict[str, str] = setting(  # noqa: RUF009
        (),
        Option(
            say("Baseline"),
            say("The level of a category that the others are compared with."),
            Pairs(),
            "COL=LEVEL",
            panel=None,
        ),
    )
    folds: int | Literal["loo", "holdout"] | None = setting(
        None,
        Option(
            say("Folds"),
            say("Validate in this many folds of the training rows, or on the held-out rows."),
            Number(
                2,
                10**9,
                whole=True,
                others=(
                    Other(None, "none", say("none")),
                    Other("loo", "loo", say("leave one out")),
                    Other("holdout", "holdout", say("the held-out rows")),
                ),
                usual=(*range(2, 11), 20),
            ),
            "K",
            panel="model",
        ),
    )
    test_fraction: float = setting(
        0.0,
        Option(
            say("Test rows"),
            say("The share of the rows that is held out of training."),
            Number(0, 0.95, stepped=True),
            "F",
            panel="model",
        ),
    )
    seed: int = setting(
        0,
        Option(
            say("Seed"),
            say("Decides the test rows, the folds and the shuffling."),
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
            panel="model",
        ),
    )

    def __post_init__(self) -> None:
        for keyword, option in OPTIONS.items():
            value = option.values.checked(keyword, getattr(self, keyword))
            object.__setattr__(self, keyword, value)
        if self.l1 == self.l2 == CV:
            problem = say("{setting} and ridge cannot both be chosen by cross-validation.")
            raise SettingError("l1", problem)

    @property
    def to_choose(self) -> tuple[str, ...]:
        """The settings that are left to cross-validation. A problem's have their numbers."""
        return tuple(keyword for keyword in TUNABLE if getattr(self, keyword) == CV)

    @property
    def validates(self) -> bool:
        return self.folds is not None or bool(self.to_choose)

    def rules(self, origins: Origins = ()) -> Rules:
        degree = self.degree if isinstance(self.degree, int) else 1
        return Rules(degree, self.fit_intercept, self.gaps == "fill", (*self.baseline,), origins)

    @property
    def split(self) -> Split:
        return Split(self.test_fraction, self.seed if self.test_fraction else 0)

    def for_measuring(self) -> "Settings":
        """Only those that decide the rows, the terms and the loss. None says how to train."""
        chosen = {keyword: getattr(self, keyword) for keyword in _MEASURING}
        return Settings(**{key: value for key, value in chosen.items() if value != CV})

    def build(self, kind: type[T]) -> T:
        """A loss, optimiser or penalty, with its fields taken from the settings."""
        return kind(**{keyword: getattr(self, keyword) for keyword in settings_of(kind)})


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Settings)}


def settings_of(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.name in OPTIONS]


def flag_of(keyword: str) -> str:
    return OPTIONS[keyword].flag or "--" + keyword.replace("_", "-")
