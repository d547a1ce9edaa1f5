"""Random data, terms and settings. The settings come from their declarations."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from linreg_gui.core.base.errors import InputError
from linreg_gui.core.data.table import Column, Table
from linreg_gui.core.data.terms import FUNCTIONS, parse_terms
from linreg_gui.core.descent.state import Cursor
from linreg_gui.core.project.project import Data, new_project
from linreg_gui.core.settings.declarations import OPTIONS, Settings
from linreg_gui.core.settings.options import Numbers, OneOf, Pairs

LEVELS = {"g": ("p", "q", "r"), "h": ("no", "yes")}
NO_EFFECT = "z"  # the target never depends on this column
CHANCES = {"loss": 0.8, "gaps": 0.5, "l1": 0.25, "l2": 0.25, "degree": 0.25}
USUAL_CHANCE = 0.15  # that any other setting is drawn, and not left at its default


@dataclass(frozen=True)
class Case:
    columns: dict
    target: str
    terms: list
    settings: Settings

    @property
    def table(self):
        made = [
            Column(name, values, "category" if name in LEVELS else "number", LEVELS.get(name, ()))
            for name, values in self.columns.items()
        ]
        return Table.of("data", made)

    @property
    def factors(self):
        return parse_terms(self.table, self.terms)

    def under(self, **settings):
        return replace(self, settings=replace(self.settings, **settings))

    def with_column(self, name, values):
        return replace(self, columns=self.columns | {name: values})

    def trained(self):
        project = new_project(Data(self.table), self.settings, (self.target, self.terms))
        run = project.run.train()
        return replace(project, attempt=run, cursor=Cursor(run.final_epoch))


def draw(seed):
    random = np.random.default_rng(seed)
    rows = random.choice([40, 80, 160])
    a, b, own = random.uniform(1, 5, (3, rows))
    columns = {"a": a, "b": b * 10.0 ** random.integers(-2, 4), NO_EFFECT: a + own / 2}
    columns |= {"c": a + columns["b"], "t": random.uniform(0, 600, rows).round()}
    for name, levels in LEVELS.items():
        columns[name] = random.permutation(np.arange(rows) % len(levels)).astype(float)
    terms = [NO_EFFECT, *(_term(random) for _ in range(random.integers(1, 4)))]
    terms += ["a", "b", "c"] if random.random() < 0.1 else []  # exactly collinear
    case = Case(columns | {"y": a}, "y", terms, _settings(random))
    case = _with_target(case, random)
    for name in ("a", "g") if random.random() < 0.3 else ():
        case = case.with_column(name, np.where(random.random(rows) < 0.12, np.nan, columns[name]))
    if random.random() < 0.5 and can_move(case, "t"):  # a start of small weights would be far off
        return case.with_column("t", columns["t"] + 1.7e9)
    for keyword, option in OPTIONS.items():
        if isinstance(option.values, Numbers) and random.random() < USUAL_CHANCE:
            with suppress(InputError):
                count = case.under(solver="exact").trained().run.problem.free_weights
                case = case.under(**{keyword: tuple(random.normal(size=count))})
    return case


def all_columns(case, term):
    """Of one term, with a column for every level. Nothing is shifted or left out."""
    parts = [
        [case.columns[factor.name] == level for level in range(len(LEVELS[factor.name]))]
        if factor.name in LEVELS
        else [FUNCTIONS.get(factor.function, np.array)(case.columns[factor.name]) ** factor.power]
        for factor in term
    ]
    return [np.prod(each, axis=0, dtype=float) for each in product(*parts)]


def can_move(case, name):
    """Whether the model stays the same when this column gets another origin."""
    present = {frozenset(term) for term in case.factors}
    present |= {frozenset()} if case.settings.fit_intercept else set()
    for term in case.factors:
        for factor in (each for each in term if each.name == name):
            lower = {replace(factor, power=factor.power - 1)} if factor.power > 1 else set()
            if factor.function or frozenset(term) - {factor} | lower not in present:
                return False
    return True


def _term(random):
    def factor(name):
        if name in LEVELS or random.random() < 0.65:
            return name
        forms = [f"{name}^2", *(f"{function}({name})" for function in FUNCTIONS if name != "t")]
        return random.choice(forms)

    names = random.choice(["a", "b", "t", *LEVELS], random.choice([1, 1, 2, 2, 3]), replace=False)
    return str(random.choice(["*", "*", ":"])).join(map(factor, map(str, names)))


def _settings(random):
    drawn = {
        keyword: _value(option, random)
        for keyword, option in OPTIONS.items()
        if random.random() < CHANCES.get(keyword, USUAL_CHANCE)
    }
    if drawn.get("patience") or drawn.get("folds") == "holdout":
        drawn["test_fraction"] = 0.3
    try:
        settings = Settings(**drawn)
    except InputError:
        return _settings(random)
    # Under a robust loss, each fold of each value is a search. Thousands would take minutes.
    many_folds = settings.folds == "loo" or (isinstance(settings.folds, int) and settings.folds > 5)
    too_slow = "mse" not in settings.loss and len(settings.to_choose) + many_folds > 1
    return _settings(random) if too_slow else settings


def _value(option, random):
    def pick(choices):
        return list(choices)[random.integers(len(choices))]

    values = option.values
    if isinstance(values, OneOf):
        return pick(values.labels)
    if isinstance(values, Pairs):
        return [f"g={pick(LEVELS['g'])}"]
    if isinstance(values, Numbers):
        return None  # how many it takes is known only later
    if values.others and random.random() < 0.45:
        return pick(values.others).value
    if values.whole:
        step = random.geometric(0.5 if values.stepped else 0.1)
        return pick(values.usual) if values.usual else min(values.low + int(step), values.high)
    return pick(option.stops) if option.stops else values.low + 10 ** random.uniform(-3, -0.4)


def _with_target(case, random):
    """The terms are the truth, so that a test of the one without an effect is fair."""
    rows, terms = len(case.columns["a"]), case.factors[1:]
    X = np.array([column for term in terms for column in all_columns(case, term)])
    noise = random.normal(size=rows) * random.choice([0.02, 0.3])
    noise *= np.where(random.random(rows) < random.choice([0, 0.1]), 15, 1)  # wild rows
    y = random.normal(size=len(X)) / (X.std(axis=1) + 1e-300).clip(1e-30) @ X + noise
    y += 3 * case.settings.fit_intercept
    if random.random() < 0.15:
        return replace(case.with_column("y", np.exp(y / np.abs(y).max())), target="log(y)")
    return case.with_column("y", y * 10.0 ** random.integers(-3, 5))
